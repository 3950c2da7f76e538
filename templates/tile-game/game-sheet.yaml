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

piece: {size: paper, orientation: portrait, margin: 6.5mm, smallest: 190x270mm}

pieces:
  - once: yes
    when: {cover: yes}
    margin: 8mm
    front: [part: pad-cover]
  - when: {large-print: no}
    front:
      - column: [{part: sheet, padding: 3mm, zoom: [100%, 141%]}]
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
          - part: rounds
          - {part: large-field, with: {caption: $score-game-winner, value: ""}}
          - space: {height: fill}
          - {text: $key-heading, style: {size: 18pt, heavy: yes, colour: accent}}
          - {column: [{part: scoring-rules, with: {margin: 14mm}}], gap: 1.5mm}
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
  sheet:
    - column:
        - part: sheet-head
          with: {name: $game-sheet-name, side: 13mm, size: 22pt, name-size: 11pt, name-width: 64mm, logo-height: 9mm}
        - {part: sheet-fields, with: {height: 6mm, value-style: heading}}
        - {part: blocks, with: {columns: $columns-with-room, room: whole}}
        # Letter is wider than A4, and shorter: the rows of four or more players leave less height for the foot.
        - column: [part: {by: players, 2: tall-foot, 3: tall-foot, else: low-foot}]
          narrow: 200mm
          if-narrow: [part: tall-foot]
          padding: [0.5mm, 0mm, 0mm, 0mm]
        - part: note-line
      height: fill
      gap: 1.5mm
  half-sheet:
    - column:
        - part: compact-head
          with:
            room: half
            name: $game-sheet-name
            side: 8mm
            size: 16pt
            name-size: 9pt
            name-width: 48mm
            logo-height: 7mm
            height: 5.4mm
            value-style: {bold: yes}
        - {part: blocks, with: {columns: 1, room: half}}
        - row:
            - {column: [part: rounds, {field: $score-game-winner, height: 6.5mm}], gap: 1mm}
            - column:
                - text: $brief-key
                - text: $brief-write $brief-end
                - {text: $key-round-end $key-next-round, when: {has-rounds: yes}}
              gap: 0.8mm
              style: small-print
          gap: 2.5mm
          padding: [0.5mm, 0mm, 0mm, 0mm]
        - part: note-line
      height: fill
      gap: 1.2mm
  blocks:
    - row:
        - part: block
          repeat: {by: players, 2: {by: large-print, yes: 3, else: 4}, 3: {by: room, whole: 3, half: 2}, else: 2}
          as: block
      height: fill
      gap: {by: large-print, yes: 2mm, else: {by: room, half: 2mm, whole: {by: players, 4: 4mm, else: 2.5mm}}}
  block:
    - table:
        corners: 2mm
        rule-colour: accent
        row-height: {by: large-print, yes: 9mm, else: 6.5mm}
        cell-padding: [0.3mm, 0.3mm]
        columns:
          - {width: {by: large-print, yes: 16mm, else: {by: room, whole: 9mm, half: 8.2mm}}, when: {has-rounds: yes}}
          - group: [rule: heavy, {rule: thin, when: {columns: 2}}]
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
              - text: {by: block, 1: "", else: {by: large-print, yes: "", else: →}}
                when: {has-rounds: yes}
                style: {size: 14pt, heavy: yes, colour: accent}
              - {content: [part: name-cell], span: $columns, repeat: $names, as: player, when: {players: {max: 4}}}
              # Five or six names are too wide here, so they are numbered in the table of rounds.
              - content:
                  - {label: {by: large-print, yes: $item, else: {by: room, half: $item, whole: $score-player $item}}, style: {bold: yes}}
                  - {label: $game-continued, style: small-print, when: {block: 2, large-print: no, room: whole}}
                repeat: $players
                when: {players: {min: 5}}
            height: {by: large-print, yes: 12mm, else: 8.4mm}
          - cells:
              - {text: $score-round, when: {has-rounds: yes}, style: {size: {by: large-print, yes: 14pt, else: 7pt}}}
              - {group: [{text: $score-points, when: {columns: 2}}, {text: $score-total, style: strong}], repeat: $players}
            height: 4mm
            fill: tint
          # Together, the blocks have enough rows for 95 games in 100.
          - repeat: {by: players, 2: {by: large-print, yes: 34, else: 26}, 3: 25, 4: 29, 5: 26, 6: 24}
            optional: yes
            rule: {by: large-print, yes: heavy, else: {by: item, 1: heavy, 6: heavy, 11: heavy, 16: heavy, 21: heavy, 26: heavy}}
      height: fill
      align: centre
  # A name, or a cue to write one.
  name-cell:
    - {part: name-line, when: {player: given}}
    - label:
        by: block
        1: $score-player $player-number
        else: {by: room, half: $score-player $player-number, whole: "$score-player $player-number, $game-continued-short"}
      when: {player: "", large-print: no}
      style: {size: 7pt, leading: 100%, colour: quiet}
      align: left
      padding: [0.6mm, 0mm, 4.6mm, 0.9mm]
  tall-foot:
    - row:
        - column:
            - part: rounds
            - {field: $score-game-winner, height: 7mm}
            - part: bonus-strip
              with: {side: 3.3mm, points-size: 10pt, bonus-columns: fitted}
              when: {players: {min: 4}}
              style: small-print
            - {part: tall-bonuses, with: {side: 5mm, tall: 14mm, points-size: 11pt}, when: {players: {max: 3}}, style: small-print}
          gap: {by: players, 4: 1.6mm, else: 2.2mm}
        - column:
            - {text: $key-heading, style: key-heading}
            - {column: [{part: scoring-rules, with: {margin: 7.5mm}}], gap: {by: players, 2: 0.1mm, 4: 0.5mm, else: 0.8mm}}
            - {text: $key-writing-heading, style: key-heading, padding: [0.6mm, 0mm, 0mm, 0mm]}
            - column: [{part: how-to-write, with: {columns: $columns-with-room}}]
              gap: {by: players, 2: 0.2mm, 4: 0.7mm, else: 1mm}
          gap: 0.5mm
          padding: [1.8mm, 2.2mm]
          border: 0.8pt
          border-colour: accent
          radius: 2mm
          style: {size: {by: players, 2: 7.5pt, 4: 7.5pt, else: 8pt}, leading: 115%}
      gap: 4mm
  low-foot:
    - row:
        - column: [part: rounds, {field: $score-game-winner, height: 6.5mm}]
          gap: 1mm
          width: 40%
        - column:
            - {column: [{part: scoring-rules, with: {margin: 6.5mm}}], gap: 0mm}
            - {part: bonus-strip, with: {side: 3.2mm, points-size: 10pt, bonus-columns: even}}
            - {column: [{part: how-to-write, with: {columns: $columns-with-room}}], gap: 0mm}
          gap: 0.8mm
          style: small-print
      gap: 3mm
  how-to-write:
    - text: {by: columns, 1: $key-write-total$then-one-bonus, 2: $key-write-both$then-one-bonus}
    - {text: $key-round-end, when: {has-rounds: yes}}
    - {text: $key-next-round, when: {has-rounds: yes}}
    - part: how-it-ends
  # Everyone's total after each round.
  rounds:
    - table:
        corners: 2mm
        rule-colour: accent
        row-height: {by: large-print, yes: {by: players, 2: 26mm, 3: 21mm, 4: 16mm, 5: 13mm, 6: 11mm}, else: 6.5mm}
        cell-padding: [0.2mm, 1.2mm]
        columns: [{width: {by: has-rounds, yes: 28%, else: 60%}, align: left}, {rule: {by: item, 1: heavy}, align: centre, repeat: $rounds}]
        rows:
          - cells: ["", {text: $game-total-after, style: strong, span: $rounds}]
            when: {has-rounds: yes}
            height: 3.4mm
            fill: tint
            style: {leading: 100%}
          - cells: ["**$score-player**", {text: {by: has-rounds, yes: $item, else: $score-game-total}, repeat: $rounds}]
            height: 3.4mm
            fill: tint
            style: {leading: 100%}
          - cells:
              - content:
                  - field: "**$seat-number**"
                    value: $seat
                    value-style: {bold: yes}
                    ruled: no
                    height: {by: large-print, yes: 9mm, else: 6.1mm}
                    padding: [0mm, 0mm, 0.5mm, 0mm]
            repeat: $names
            as: seat
            rule: {by: large-print, yes: heavy}
