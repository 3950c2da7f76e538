format: 1
label: Game sheet
game: The tile game
description: "The tile game: a whole game on one sheet, or a numbered pad of them"
title: "$title: $game-sheet-name"
default-language: da
use: [tile-game, score-keeping]

values:
  # The sheet holds all of a game's rounds, so the round in its head is a tournament's.
  asks-round: {by: tournament, yes: yes, else: {by: round, given: yes, else: no}}
  # Points and total get a column each where both can be wide enough to write in.
  columns-with-room: {by: players, 2: 2, 4: 2, else: 1}
  rounds: {by: has-rounds, yes: 7, else: 1}
  asks-only-date: {by: asks-event, yes: no, no: {by: asks-table, yes: no, no: {by: asks-round, yes: no, no: yes}}}
  # A4 has height to spare for the names and the key, unless a note, a longer key, more lines or a binding take it.
  has-spare-height: {by: binding, 0mm: {by: note, empty: {by: has-usual-key, yes: $asks-only-date, no: no}, else: no}, else: no}
  has-usual-key: {by: opening-bonus, 0: {by: blocked, lowest-wins: no, else: yes}, else: no}
  is-airy: no
  after-turn: {by: columns-with-room, 1: $key-write-total, 2: $key-write-both}
  has-goal: {by: asks-only-date, yes: $has-rounds, no: no}
  seat-width: {by: large-print, yes: 29%, else: 27mm}
  rounds-head-height: 6mm
  block-gap: {by: players, 4: 5mm, else: 4mm}
  between-players: {by: large-print, yes: heavy, else: gap}

piece: {size: paper, orientation: portrait, margin: 6.5mm, smallest: 190x270mm}

pieces:
  - once: yes
    when: {cover: yes}
    margin: 8mm
    front: [part: pad-cover]
  - when: {large-print: no}
    front:
      - column: [{part: tall-sheet, with: {is-airy: $has-spare-height}, padding: 3mm, height: fill, zoom: [100%, 141%]}]
        height: fill
        padding: [$binding, 0mm, 0mm, 0mm]
        style: small
        narrow: 265mm
        if-narrow:
          - column: [part: sheet]
            height: fill
            narrow: 180mm
            if-narrow: [part: half-sheet]
  # Large type leaves no room for the key, which goes on the back.
  - when: {large-print: yes}
    front:
      - column:
          - part: sheet-head
            with: {name: $game-sheet-name, side: 11mm, size: 24pt, name-size: 14pt, name-width: 82mm, logo-height: 10mm}
          - part: large-fields
          - {part: blocks, with: {columns: 1, room: whole}}
          - part: note-line
        height: fill
        padding: [$binding, 0mm, 0mm, 0mm]
        style: large-print
    back:
      - column:
          - {part: rounds, with: {row-height: {by: players, 2: 26mm, 3: 21mm, 4: 16mm, 5: 13mm, 6: 11mm}}}
          - {part: large-field, with: {caption: $score-game-winner, value: ""}}
          - space: {height: fill}
          - {text: $key-heading, style: {size: 18pt, heavy: yes, colour: accent}}
          - {column: [{part: scoring-rules, with: {margin: 17mm, rule-part: rule-with-chip}}], gap: 1.5mm}
          - space: {height: fill}
          - {part: tall-bonuses, with: {side: 13mm, tall: 36mm, points-size: 22pt}}
          - space: {height: fill}
          - {text: $key-writing-heading, style: {size: 18pt, heavy: yes, colour: accent}}
          - {column: [{part: how-to-write, with: {columns: 1}}], gap: 1mm}
        height: fill
        gap: 2.5mm
        padding: [$binding, 0mm, 0mm, 0mm]
        style: large-print

parts:
  # Letter is wider than A4, and shorter: the rows of four players leave it less height for the foot.
  sheet:
    - column: [part: {by: players, 4: low-sheet, else: tall-sheet}]
      height: fill
      narrow: 200mm
      if-narrow: [{part: tall-sheet, with: {is-airy: $has-spare-height}, padding: [1mm, 0.5mm], height: fill}]
  tall-sheet:
    - column:
        - part: head
        - part: steps-abreast
          when: {has-goal: no}
          with: {after-turn: $after-turn, after-round: $key-after-round}
          style: {size: 7.5pt, leading: 118%}
        - row:
            - row: [{part: step-number, with: {step: $item-number}}, text: $item]
              repeat: [$after-turn, $key-round-end, $key-next-round]
              gap: 1.4mm
              width: {by: item-number, 3: fill 3, else: fill 4}
          when: {has-goal: yes}
          style: {size: 7.5pt, leading: 118%}
        - {part: blocks, with: {columns: $columns-with-room, room: whole}}
        - {part: tall-foot, padding: [{by: asks-only-date, yes: 1.5mm, no: 0.5mm}, 0mm, 0mm, 0mm]}
        - part: note-line
      height: fill
      gap: {by: asks-only-date, yes: 2.5mm, no: 1.5mm}
  low-sheet:
    - column:
        - part: head
        - {part: blocks, with: {columns: $columns-with-room, room: whole}}
        - part: low-foot
        - part: note-line
      height: fill
      gap: {by: asks-only-date, yes: 3mm, no: 1.5mm}
  head:
    - row:
        - {part: tile-mark, with: {side: {by: is-airy, yes: 15mm, no: 13mm}}}
        - column:
            - {label: $title, style: {size: {by: is-airy, yes: 24pt, no: 22pt}, leading: 100%, heavy: yes, colour: accent}}
            - label: {by: number, given: "$score-sheet $score-number $number", else: $game-sheet-name}
              style: {size: 9pt, colour: quiet}
          gap: 0mm
          valign: middle
        - {field: $score-date, value: $date, value-style: heading, width: 46mm, height: 6mm, valign: bottom}
        - {part: goal, with: {size: 13pt}, when: {has-goal: yes}, width: 38mm, style: small-print}
        - {image: $logo, when: {logo: given}, width: auto, height: 9mm, valign: middle}
      when: {asks-only-date: yes}
      gap: 3mm
    - group:
        - part: sheet-head
          with: {name: $game-sheet-name, side: 13mm, size: 22pt, name-size: 11pt, name-width: 64mm, logo-height: 9mm}
        - {part: sheet-fields, with: {height: 6mm, value-style: heading}}
      when: {asks-only-date: no}
  half-sheet:
    - column:
        - part: compact-head
          with:
            room: half
            name: $game-sheet-name
            side: ""
            size: 16pt
            name-size: 9pt
            name-width: 48mm
            logo-height: 7mm
            height: 5.4mm
            value-style: {bold: yes}
        - {part: blocks, with: {columns: 1, room: half}}
        - row:
            - {column: [{part: rounds, with: {row-height: 6.5mm, seat-width: 21mm, rounds-head-height: 7.2mm}}, {part: winner-box, with: {caption: $score-game-winner, height: 6.5mm}}], gap: 0mm}
            - column:
                - text: $brief-key
                - text: $brief-write $brief-end
                - {text: $key-round-end $key-next-round, when: {has-rounds: yes}}
              gap: 0.8mm
              style: small-print
          gap: 2.5mm
          padding: [{by: note, empty: 0.5mm, else: 0mm}, 0mm, 0mm, 0mm]
        - part: note-line
      height: fill
      gap: 1.2mm
  blocks:
    - row:
        - part: block
          repeat: {by: players, 2: {by: large-print, yes: 3, else: {by: room, whole: 4, half: 3}}, 3: {by: room, whole: 3, half: 2}, else: 2}
          as: block
      height: fill
      gap: {by: large-print, yes: 2mm, else: {by: room, half: 2mm, whole: $block-gap}}
  block:
    - table:
        corners: 2mm
        rule-colour: accent
        thin-colour: {by: large-print, no: soft-line}
        row-height: {by: large-print, yes: 9mm, else: 6.5mm}
        cell-padding: [0.3mm, 0.3mm]
        columns:
          - {width: {by: large-print, yes: 16mm, else: 10.4mm}, when: {has-rounds: yes}}
          - group: [rule: $between-players, {rule: dotted, when: {columns: 2}}]
            repeat: $players
        rows:
          # Large type leaves no room for a cue in each name's cell.
          - cells:
              - text: {by: block, 1: $game-players, else: "$game-players, $game-continued"}
                span: {by: has-rounds, yes: {by: players, 2: 3, 3: 4, 4: 5, 5: 6, 6: 7}, else: $players}
            when: {large-print: yes}
            height: 6mm
            fill: tint
          - cells:
              - content: [{part: corner, when: {large-print: no}}]
                when: {has-rounds: yes}
              - {part: name-cell, with: {place: $player-number, mark-colour: white}, repeat: $names, as: player, when: {players: {max: 4}}}
              # Five or six names are too wide here, so they stand in the table of rounds.
              - content:
                  - {label: $place, style: {bold: yes}, when: {large-print: yes}}
                  - {part: player-mark, with: {mark-colour: white}, when: {large-print: no}}
                  - {label: $game-continued-short, style: small-print, when: {block: 2, large-print: no, has-rounds: no}}
                fill: $player-colour
                repeat: $players
                as: place
                when: {players: {min: 5}}
            height: {by: large-print, yes: 12mm, else: {by: is-airy, yes: 11mm, else: 8.4mm}}
          - cells:
              - {text: $score-round, when: {has-rounds: yes}, fill: tint}
              - group:
                  - {text: $score-points, when: {columns: 2}, fill: $pale-player-colour}
                  - {text: "**$score-total**", fill: $pale-player-colour}
                repeat: $players
                as: place
            height: 4mm
            rule: heavy
            style: {size: {by: large-print, yes: 14pt, else: 7pt}}
          # Together, the blocks have enough rows for 95 games in 100.
          - repeat: {by: players, 2: {by: large-print, yes: 34, else: 26}, 3: 25, 4: 29, 5: 26, 6: 24}
            cells: [{text: "1", style: strong, when: {item: 1, block: 1, has-rounds: yes}}]
            optional: yes
            rule: {by: large-print, yes: heavy}
      height: fill
      align: centre
  corner:
    - {label: {by: block, 1: $score-player, else: $game-continue}, style: {size: 7pt, leading: 100%, colour: accent}}
    - {label: ↓, when: {block: {min: 2}}, style: {size: 10pt, leading: 100%, heavy: yes, colour: accent}}
  # A player's triangle and room for the name. A printed name needs the whole width, so it goes below or stands alone.
  name-cell:
    - content:
        - row:
            - part: player-mark
            - {label: $game-continued-short, when: {block: {min: 2}, has-rounds: no}, style: {size: 7pt, colour: quiet}, valign: middle}
          when: {player: "", large-print: no}
          gap: 0.5mm
          align: left
          padding: [0.5mm, 0mm, {by: is-airy, yes: 5mm, else: 2.4mm}, 0.6mm]
        - {part: player-mark, when: {player: given, is-airy: yes}}
        - {field: "", value: $player, value-style: {size: 10pt, bold: yes}, ruled: no, height: 5.6mm, when: {player: given, is-airy: yes}}
        - {part: name-line, when: {player: given, is-airy: no}}
      span: $columns
      fill: $player-colour
  tall-foot:
    - row:
        - column:
            - {part: rounds, with: {row-height: {by: players, 2: {by: is-airy, yes: 16.4mm, else: 13mm}, 3: {by: is-airy, yes: 10.9mm, else: 8.6mm}, 4: {by: is-airy, yes: 7.6mm, else: 6.5mm}, else: 6.5mm}}}
            - {part: winner-box, with: {caption: $score-game-winner, height: {by: is-airy, yes: 9mm, else: 7mm}}, style: {size: 9pt}}
          gap: 2.1mm
        - column:
            - {text: $key-heading, style: key-heading}
            - {column: [{part: scoring-rules, with: {margin: 9mm, rule-part: rule-with-chip}}], gap: {by: players, 5: 0.7mm, 6: 2mm, else: {by: is-airy, yes: 0.4mm, no: 0.15mm}}}
            - {part: bonus-rule, with: {has-room-for-limit: yes}, when: {any-bonus: yes}, style: {size: {by: is-airy, yes: 7.5pt, else: 7pt}, leading: 100%}, padding: [{by: players, 6: 3mm, else: {by: is-airy, yes: 0.8mm, else: 0mm}}, 0mm, 0mm, 0mm]}
            - part: bonus-strip
              with: {side: {by: is-airy, yes: 3.8mm, else: 3.3mm}, points-size: 10pt, bonus-columns: fitted}
              style: small-print
          gap: {by: is-airy, yes: 1.25mm, else: 0.6mm}
          padding: [{by: is-airy, yes: 2.2mm, else: 1.5mm}, 2.5mm]
          border: 0.8pt
          border-colour: soft-line
          radius: 2mm
          style: {size: 8pt, leading: 118%}
      gap: $block-gap
  low-foot:
    - row:
        - column: [{part: rounds, with: {row-height: 6.5mm}}, {part: winner-box, with: {caption: $score-game-winner, height: 6.5mm}}]
          gap: 1mm
          width: 40%
        - column:
            - {column: [{part: scoring-rules, with: {margin: 8mm, rule-part: rule-with-chip}}], gap: 0.3mm}
            - {part: bonus-rule, when: {any-bonus: yes}, style: {leading: 100%}}
            - {part: bonus-strip, with: {side: 3.2mm, points-size: 10pt, bonus-columns: even}}
            - {part: steps-abreast, with: {after-turn: $key-write-both, after-round: $key-after-round, shows-goal: $has-goal}, padding: [1mm, 0mm, 0mm, 0mm]}
          gap: 0.8mm
          style: small-print
      gap: 3mm
  how-to-write:
    - text: {by: columns, 1: $key-write-total$then-one-bonus, 2: $key-write-both$then-one-bonus}
    - {text: $key-round-end, when: {has-rounds: yes}}
    - {text: $key-next-round, when: {has-rounds: yes}}
    - part: how-it-ends
  # Everyone's total after each round, in rows of this $row-height.
  rounds:
    - table:
        corners: 2mm
        rule-colour: accent
        thin-colour: {by: large-print, no: soft-line}
        row-height: $row-height
        cell-padding: [0.2mm, 1.2mm]
        columns: [{width: {by: has-rounds, yes: $seat-width, else: 60%}, align: left}, {rule: {by: item, 1: heavy}, align: centre, repeat: $rounds}]
        rows:
          - cells:
              - content: [{text: {by: has-rounds, yes: $game-total-after, else: $score-player}, style: strong}]
              - {text: {by: has-rounds, yes: $item, else: $score-game-total}, style: {bold: yes}, repeat: $rounds}
            height: $rounds-head-height
            fill: tint
            style: {leading: 100%}
          - cells: [{part: seat-cell, with: {place: $seat-number}}]
            repeat: $names
            as: seat
            rule: {by: large-print, yes: heavy}
  seat-cell:
    - content: [part: {by: large-print, no: marked-seat, yes: {by: seat, given: seat-line, else: {by: players, 5: seat-line, 6: seat-line, else: seat-label}}}]
      fill: $pale-player-colour
  marked-seat:
    - row:
        - {part: player-mark, width: 5.5mm, valign: middle}
        - {field: "", value: $seat, value-style: {bold: yes}, ruled: no, height: 6.1mm, padding: [0mm, 0mm, 0.5mm, 0mm], when: {seat: given}}
      gap: 0.6mm
  seat-label:
    - label: $score-player $seat-number
  # In large print: a player's number, and the name or room to write it.
  seat-line:
    - {field: "**$seat-number**", value: $seat, value-style: {bold: yes}, ruled: no, height: 9mm, padding: [0mm, 0mm, 0.5mm, 0mm]}
