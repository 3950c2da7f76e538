format: 1
label: Score sheet
game: The tile game
description: "The tile game: a score sheet for one round, or a numbered pad of them"
title: "$title: $score-sheet"
default-language: da
use: [tile-game, score-keeping]

values:
  asks-round: {by: tournament, yes: yes, else: {by: round, given: yes, else: $has-rounds}}
  # Pocket sheets and large print set this to no: they have no height for a row of headings.
  is-headed: yes
  label-size: 8pt
  heading-span: 1
  then-bonus-limit: {by: any-bonus, no: "", else: " $brief-one-bonus"}
  how-to-fill: {by: players, 2: $brief-write-across, 3: $brief-write-across, else: $brief-write}
  # A sheet has its target in a box, unless the lines for an event or a logo need the room.
  has-goal: {by: asks-event, yes: no, no: {by: logo, empty: $has-rounds, else: no}}
  then-carry: {by: has-rounds, no: " $key-highest-wins", yes: {by: has-goal, yes: " $key-next-sheet", no: " $key-next-sheet $key-last-round"}}
  shows-mark: {by: player, empty: yes, else: {by: is-headed, no: no, yes: {by: players, 6: {by: label-size, 7pt: no, else: yes}, else: yes}}}

styles:
  small-heading: {size: 8.5pt, leading: 115%, heavy: yes, colour: accent}

piece: {size: paper, orientation: portrait, margin: 6mm, smallest: 135x200mm}

pieces:
  - once: yes
    when: {cover: yes}
    margin: 8mm
    front: [part: pad-cover]
  - when: {large-print: no}
    front:
      - {column: [part: by-width], height: fill, padding: [$binding, 0mm, 0mm, 0mm], style: small}
  # Large type leaves no room for the key, which goes on the back.
  - when: {large-print: yes}
    front:
      # Letter is wider than A4, and shorter, so it has less height to spend on gaps.
      - column: [{part: large-print-sheet, with: {air: 2mm}}]
        height: fill
        padding: [$binding, 0mm, 0mm, 0mm]
        narrow: 200mm
        if-narrow: [{part: large-print-sheet, with: {air: {by: asks-event, yes: 3mm, no: 4mm}}}]
    back:
      - {column: [part: large-print-key], height: fill, padding: [$binding, 0mm, 0mm, 0mm]}

parts:
  # One design for each width: A3, A4, half of A4, and less. They grow, but never at the cost of a row.
  by-width:
    - column: [{part: full-sheet, padding: 5mm, zoom: [100%, 170%]}]
      height: fill
      narrow: 265mm
      if-narrow:
        - column: [{part: full-sheet, padding: 2mm, zoom: [100%, 120%]}]
          height: fill
          narrow: 175mm
          if-narrow:
            - column: [part: half-sheet]
              height: fill
              narrow: 116mm
              if-narrow: [part: pocket-sheet]

  full-sheet:
    - column:
        - row:
            - {part: tile-mark, with: {side: 18mm}}
            - column:
                - part: sheet-head
                  with: {name: $score-sheet, side: "", size: 24pt, name-size: 12pt, name-width: 36mm, logo-height: 9mm}
                - {part: sheet-fields, with: {height: 6.5mm, value-style: heading, shows-goal: $has-goal}, style: {size: 9pt}}
              gap: 0.5mm
            - {part: goal, with: {size: 15pt}, when: {has-goal: yes}, width: 40mm}
          padding: [0mm, 0mm, 1mm, 0mm]
        - {part: {by: players, 2: table-beside-key, else: table-above-key}, with: {shows-goal: $has-goal}}
        - part: note-line
      height: fill
      gap: 2.2mm
  table-above-key:
    - {part: points-table, with: {labels: 19mm}}
    - {part: winners, style: {size: 9pt}, padding: [0mm, 0mm, 0.8mm, 0mm]}
    - column:
        - row:
            - column:
                - {text: $key-heading, style: key-heading}
                - {part: scoring-rules, with: {margin: 9.5mm, rule-part: rule-with-chip}}
              width: fill 9
              gap: 0.8mm
            - column:
                - {text: $key-writing-heading, style: key-heading}
                - part: how-to-write
              width: fill 6
              gap: 1.2mm
          gap: 5mm
        - {part: bonus-rule, with: {has-room-for-limit: yes}, when: {any-bonus: yes}}
        - {part: bonus-strip, with: {side: 4.4mm, points-size: 13pt, bonus-columns: even}}
      gap: 1.8mm
      style: {size: {by: scores-the-end, yes: 8pt, no: 9.5pt}}
      padding: [2.5mm, 3mm]
      border: 0.8pt
      border-colour: soft-line
      radius: 2mm
  how-to-write:
    - {part: steps, with: {after-turn: $key-write-both, after-round: $key-next-sheet}}
    - {row: [{part: step-number, with: {step: 3}}, text: $key-round-points], gap: 1.4mm, when: {shows-goal: yes}}
  # Two players take many turns, so their table gets all the height.
  table-beside-key:
    - row:
        - {part: points-table, with: {labels: 19mm}}
        - column:
            - column:
                - {text: $key-heading, style: key-heading}
                - {part: scoring-rules, with: {margin: 10.5mm, rule-part: rule-with-chip}}
                - group:
                    - {text: $key-bonus-heading, style: key-heading, padding: [3mm, 0mm, 0mm, 0mm]}
                    - text: $key-dark-tile
                    - {part: for-each-bonus, with: {part: bonus-line}}
                  when: {any-bonus: yes}
                - {part: for-each-shape, with: {part: plain-figure}, when: {any-bonus: no}}
                - {text: $key-writing-heading, style: key-heading, padding: [2mm, 0mm, 0mm, 0mm]}
                - part: how-to-write
              height: fill
              gap: 1.6mm
              style: {size: {by: any-bonus, yes: 9pt, no: {by: scores-the-end, yes: 9pt, no: 12pt}}}
              padding: 3mm
              border: 0.8pt
              border-colour: soft-line
              radius: 2mm
            - {part: winner-lines, style: {size: 9pt}}
          width: 36%
          height: fill
      height: fill
      gap: 4mm
  bonus-line:
    - row:
        - {tile-figure: $figure, shows: $kind, numbers: no, side: 7.5mm, width: 25mm, align: centre, valign: middle}
        - column:
            - {label: +$points, style: {size: 14pt, heavy: yes, colour: accent}}
            - text: $name
          valign: middle
          gap: 0mm
      gap: 2.5mm
      height: fill
      valign: middle
  plain-figure:
    - {tile-figure: $figure, shows: $kind, highlight: no, when: {kind: hexagon}, height: fill, valign: middle}
  half-sheet:
    - column:
        - row:
            - part: compact-head
              with:
                room: half
                name: $score-sheet
                side: ""
                size: 17pt
                name-size: 9pt
                name-width: 29mm
                logo-height: 7mm
                height: 6mm
                value-style: {bold: yes}
                shows-goal: $has-goal
            - {part: goal, with: {size: 12pt}, when: {has-goal: yes}, width: 34mm, style: small-print}
        - text: {by: players, 2: $brief-write-across$then-carry, 3: $brief-write-across$then-carry, 4: $brief-write-both$then-carry, else: $brief-write$then-carry}
          style: {size: {by: has-goal, yes: 7.5pt, no: 7pt}, leading: 110%}
          padding: {by: note, empty: [1.2mm, 0mm, 0.6mm, 0mm], else: 0mm}
        - {part: points-table, when: {players: 4}, with: {labels: 16.5mm, label-size: 7pt}}
        - part: totals-table
          when: {players: {not: 4}}
          with: {labels: 16.5mm, label-size: 7pt, across: {by: players, 2: 2, 3: 2, else: 1}, sum: long, least: 6.5mm}
        - {part: winners, padding: [{by: note, empty: 0.5mm, else: 0mm}, 0mm]}
        - row:
            - column:
                - {text: $key-heading, style: small-heading}
                - {part: scoring-rules, with: {margin: 8mm, rule-part: rule-with-chip}}
              gap: {by: note, empty: 0.7mm, else: 0.3mm}
            - {part: bonus-block, when: {any-bonus: yes}, width: 51mm, gap: 0.8mm}
          gap: 1.5mm
          padding: [{by: note, empty: 2mm, else: 1.4mm}, 2.2mm]
          border: 0.8pt
          border-colour: soft-line
          radius: 2mm
          style: small-print
        - part: note-line
      height: fill
      gap: 1mm
  bonus-block:
    - part: bonus-rule
    - {part: bonus-pair, with: {kinds: [bridge, hexagon]}}
    - {part: bonus-pair, with: {kinds: [double-hexagon, triple-hexagon]}}
  bonus-pair:
    - row:
        - part: bonus-beside-figure
          with: {side: {by: note, empty: 3.8mm, else: 3.2mm}, points-size: 10pt, bonus-columns: stacked}
          repeat: $tile-shapes
          when: {kind: $kinds, points: {min: 1}}
      gap: 1mm
  pocket-sheet:
    - column:
        - part: compact-head
          with:
            room: pocket
            name: $score-sheet
            side: 6mm
            size: 13pt
            name-size: 7pt
            name-width: 22mm
            logo-height: 5mm
            height: 4.6mm
            value-style: {bold: yes}
        - part: totals-table
          with: {labels: 14mm, label-size: 7pt, across: {by: players, 2: 3, 3: 2, else: 1}, sum: short, is-headed: no, least: 6.5mm}
        - column: [part: pocket-key]
          narrow: 90mm
          if-narrow: [text: $brief-key $how-to-fill $brief-end]
          style: {size: 7pt, leading: 108%}
          gap: 0.8mm
        - part: note-line
      height: fill
      gap: 0.9mm
      style: small-print
  pocket-key:
    - row:
        - {part: short-rule, with: {sign: $key-sum-sign, words: $brief-tile, chip: pastel-4}}
        - part: short-rule
          with: {sign: {by: draw-penalty, 0: "0", else: −$draw-penalty}, words: $brief-each-draw, chip: {by: draw-penalty, 0: white, else: pastel-2}}
        - {part: short-rule, with: {sign: −$pass-penalty, words: $brief-none-fits, chip: pastel-2}, when: {pass-penalty: {min: 1}}}
      gap: 2.5mm
    - row:
        - {part: short-rule, with: {sign: +$points, words: $name, chip: pastel-1}, repeat: $tile-shapes, when: {points: {min: 1}}}
      when: {any-bonus: yes}
      gap: 2mm
    - text: $how-to-fill$then-opening$then-bonus-limit$then-free-pass$then-last-tile$then-all-pass $brief-end
  short-rule:
    - row:
        - {part: chip, with: {margin: 6.2mm}}
        - {label: $words, width: auto, valign: baseline}
      width: auto
      gap: 0.8mm
  large-print-sheet:
    - column:
        - row:
            - {part: tile-mark, with: {side: 22mm}}
            - part: sheet-head
              with: {name: $score-sheet, side: "", size: 32pt, name-size: 14pt, name-width: 48mm, logo-height: 10mm}
              valign: middle
          gap: 3mm
        - part: large-fields
        - {part: totals-table, with: {labels: 34mm, across: {by: players, 2: 2, 3: 2, else: 1}, sum: long, is-headed: no, least: 9mm}}
        - text: {by: players, 2: $brief-write-across, 3: $brief-write-across, else: $brief-write $key-overleaf}
        - part: winners
        - part: note-line
      height: fill
      gap: $air
      padding: $air
      style: large-print
  large-print-key:
    - column:
        - part: sheet-head
          with: {name: $score-sheet, side: "", size: 32pt, name-size: 18pt, name-width: 60mm, logo-height: 10mm}
        - space: {height: fill}
        - {text: $key-heading, style: large-heading}
        - {column: [{part: scoring-rules, with: {margin: 21mm, rule-part: rule-with-chip}}], gap: 2.5mm}
        - group:
            - space: {height: fill}
            - {text: $key-bonus-heading, style: large-heading}
            - text: $key-dark-tile
            - {part: tall-bonuses, with: {side: 14mm, tall: 38mm, points-size: 24pt}, style: {leading: 100%}}
            - space: {height: fill}
          when: {any-bonus: yes}
        - column: [{part: for-each-shape, with: {part: plain-figure}}]
          height: fill
          padding: 12mm
          align: centre
          when: {any-bonus: no}
        - {text: $key-writing-heading, style: large-heading}
        - text: {by: players, 2: $key-write-total $key-write-across, 3: $key-write-total $key-write-across, else: $key-write-total}
        - {text: $key-next-sheet, when: {has-rounds: yes}}
        - part: how-it-ends
      height: fill
      gap: 2.5mm
      padding: [3mm, 5mm]
      style: {size: 18pt, leading: 116%}

  # Each player has a panel with two columns: the turn's points, and the game's total.
  points-table:
    - table:
        corners: 2mm
        rule-colour: accent
        thin-colour: soft-line
        cell-padding: [0.3mm, 0mm]
        columns:
          - {width: $labels, ruled: no}
          - {group: [rule: gap, rule: dotted], repeat: $players}
        rows:
          - {part: names-row, with: {across: 2}}
          - cells: ["", {group: [{part: heading, with: {words: $score-points}}, {part: heading, with: {words: "**$score-total**"}}], repeat: $players, as: place}]
            height: 4.2mm
            rule: heavy
          - cells:
              - {part: row-label, with: {words: $score-total-before}}
              - {group: [{text: →, style: {size: 10pt, colour: accent}}, ""], repeat: $players}
            when: {has-rounds: yes}
          - {part: turn-rows, with: {across: 1}}
          - {part: sums, with: {across: 2, closing-span: 1, sum: long}}
      height: fill
      align: centre
  # Where room is short, only the total is written, and a row holds the turns that go $across.
  totals-table:
    - table:
        corners: 2mm
        rule-colour: accent
        thin-colour: {by: large-print, no: soft-line}
        row-height: $least
        cell-padding: [0.3mm, 0mm]
        columns:
          - {width: $labels, ruled: no}
          - group: [{rule: {by: item, 1: gap, else: thin}, repeat: $across}]
            repeat: $players
        rows:
          - part: names-row
          - cells: ["", {part: heading, with: {words: "**$score-total**", heading-span: $across}, repeat: $players, as: place}]
            when: {is-headed: yes}
            height: 4.2mm
            rule: heavy
          - cells:
              - {part: row-label, with: {words: $score-total-before}}
              - {span: $across, repeat: $players}
            when: {has-rounds: yes}
            rule: {by: is-headed, yes: thin, no: heavy}
          - part: turn-rows
          - {part: sums, with: {closing-span: $across}}
      height: fill
      align: centre
  heading:
    - {text: $words, span: $heading-span, fill: $pale-player-colour, style: {size: $label-size}}
  names-row:
    - cells:
        - {part: row-label, with: {words: "**$score-player**"}}
        - {part: name-cell, with: {place: $player-number}, repeat: $names, as: player}
      height: {by: large-print, yes: 12mm, else: 8.4mm}
  name-cell:
    - {content: [part: marked-name], span: $across, fill: $player-colour}
  marked-name:
    - row:
        # In a narrow cell, a printed name needs all the width.
        - {part: player-mark, with: {mark-colour: white}, zoom: {by: large-print, yes: 200%}, width: {by: large-print, yes: 11mm, else: 5.5mm}, valign: middle, when: {shows-mark: yes}}
        - {part: name-line, when: {player: given}}
      gap: 0mm
      align: {by: player, empty: left}
      padding: [0mm, 0.5mm, 0mm, {by: player, empty: 1.2mm, else: 0.5mm}]
  # Enough turns for 99 rounds in 100.
  turn-rows:
    - cells:
        - part: row-label
          with: {words: {by: item, 1: $score-turn **$item**, 1–2: $score-turns **$item**, 1–3: $score-turns **$item**, else: "**$item**"}}
      optional: yes
      rule: {by: large-print, yes: heavy, else: {by: item, 1: heavy, 1–2: heavy, 1–3: heavy}}
      repeat:
        by: across
        1: {by: players, 2: 30, 3: 20, 4: 15, 5: 12, 6: 10}
        2:
          by: players
          2: [1–2, 3–4, 5–6, 7–8, 9–10, 11–12, 13–14, 15–16, 17–18, 19–20, 21–22, 23–24, 25–26, 27–28, 29–30]
          3: [1–2, 3–4, 5–6, 7–8, 9–10, 11–12, 13–14, 15–16, 17–18, 19–20]
        3: [1–3, 4–6, 7–9, 10–12, 13–15, 16–18, 19–21, 22–24, 25–27, 28–30]
  sums:
    - cells:
        - {part: row-label, with: {words: $score-end-points}}
        - {span: $closing-span, repeat: $players}
      when: {scores-the-end: yes}
      rule: heavy
      style: {leading: 100%}
    - cells:
        - part: row-label
          with: {words: {by: has-rounds, no: $score-game-total, yes: $score-total-after}}
        - {span: $across, fill: $pale-player-colour, repeat: $players, as: place}
      rule: heavy
      border: {by: sum, long: 2pt}
      style: {heavy: yes, colour: {by: large-print, yes: ink, else: accent}}
    - cells:
        - {part: row-label, with: {words: $score-points-in-round}}
        - {span: $across, repeat: $players}
      when: {has-rounds: yes, sum: long}
      rule: heavy
  row-label:
    - content: [text: $words]
      style: {size: {by: large-print, yes: 14pt, no: $label-size}, leading: {by: large-print, yes: 100%, no: 105%}}
      align: right

  winners:
    - {row: [part: winner-lines], gap: 1.5mm}
  winner-lines:
    - {part: winner-line, with: {caption: $score-round-winner}, when: {has-rounds: yes}}
    - {part: winner-line, with: {caption: $score-game-winner}}
  winner-line:
    - {part: winner-box, with: {height: {by: large-print, yes: 10mm, else: 7mm}}}
