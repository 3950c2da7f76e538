format: 1
label: Score sheet
game: The tile game
description: "The tile game: a score sheet for one round, or a numbered pad of them"
title: "$title: $score-sheet"
default-language: da
use: [tile-game, score-keeping]

values:
  asks-round: {by: tournament, yes: yes, else: {by: round, given: yes, else: $has-rounds}}
  # Pocket sheets and large print set this to no: they have no height for a row of headings or for labels on two lines.
  is-headed: yes
  label-size: 8pt
  shows-mark: {by: player, empty: yes, else: {by: players, 6: {by: label-size, 7pt: no, else: yes}, else: yes}}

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
        - part: sheet-head
          with: {name: $score-sheet, side: 13mm, size: 24pt, name-size: 12pt, name-width: 42mm, logo-height: 11mm}
        - {part: table-above-key, when: {players: {min: 3}}}
        - {part: table-beside-key, when: {players: 2}}
        - part: note-line
      height: fill
      gap: 2.2mm
  table-above-key:
    - {part: sheet-fields, with: {height: 7mm, value-style: heading}, style: {size: 9pt}}
    - {part: points-table, with: {labels: 22mm}}
    - {part: winners, style: {size: 9pt}, padding: [0mm, 0mm, 0.8mm, 0mm]}
    - column:
        - row:
            - column:
                - {text: $key-heading, style: key-heading}
                - {part: scoring-rules, with: {margin: 8mm}}
              width: fill 8
              gap: 0.7mm
            - column:
                - {text: $key-writing-heading, style: key-heading}
                - part: how-to-write
              width: fill 6
              gap: 1.2mm
          gap: 5mm
        - {part: bonus-rule, when: {any-bonus: yes}}
        - {part: bonus-strip, with: {side: 4.4mm, points-size: 13pt, bonus-columns: even}}
      gap: 1.8mm
      style: {size: {by: scores-the-end, yes: 8pt, no: 9.5pt}}
      padding: [2.5mm, 3mm]
      border: 0.8pt
      border-colour: accent
      radius: 2mm
  how-to-write:
    - {part: steps, with: {after-turn: $key-write-both, after-round: $key-next-sheet}}
  # Two players take many turns, so their table gets all the height.
  table-beside-key:
    - {part: sheet-fields, with: {height: 6mm, value-style: heading}, style: {size: 9pt}}
    - row:
        - {part: points-table, with: {labels: 22mm}}
        - column:
            - column:
                - {text: $key-heading, style: key-heading}
                - {part: scoring-rules, with: {margin: 9mm}}
                - group:
                    - {text: $key-bonus-heading, style: key-heading, padding: [3mm, 0mm, 0mm, 0mm]}
                    - text: $key-one-bonus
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
              border-colour: accent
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
        - part: compact-head
          with:
            room: half
            name: $score-sheet
            side: ""
            size: 16pt
            name-size: 11pt
            name-width: 32mm
            logo-height: 7mm
            height: 5.4mm
            value-style: {bold: yes}
        - part: steps-abreast
          with:
            after-turn: {by: players, 2: $brief-write-across, 3: $brief-write-across, 4: $brief-write-both, else: $brief-write}
            after-round: $key-next-sheet
            first-step-width: {by: players, 2: fill 10, 3: fill 10, else: fill 8}
            last-step-width: fill 12
          style: small-print
          padding: [1.2mm, 0mm, 0.6mm, 0mm]
        - {part: points-table, when: {players: 4}, with: {labels: 18mm, label-size: 7pt}}
        - part: totals-table
          when: {players: {not: 4}}
          with: {labels: 18mm, label-size: 7pt, across: {by: players, 2: 2, 3: 2, else: 1}, sum: long, least: 6.5mm}
        - {part: winners, padding: [0mm, 0mm, {by: note, empty: 1.9mm, else: 0.6mm}, 0mm]}
        - row:
            - column:
                - {text: $key-heading, style: small-heading}
                - {part: scoring-rules, with: {margin: 6.2mm}}
              gap: {by: note, empty: 0.5mm, else: 0mm}
            - {part: bonus-block, when: {any-bonus: yes}, width: 52mm, gap: 0.4mm}
          gap: 2mm
          padding: [1.5mm, 2.2mm]
          border: 0.8pt
          border-colour: accent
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
          with: {labels: 23mm, across: {by: players, 2: 3, 3: 2, else: 1}, sum: short, is-headed: no, least: 6.5mm}
        - text:
            by: players
            2: $brief-key $brief-write-across $brief-end
            3: $brief-key $brief-write-across $brief-end
            else: $brief-key $brief-write $brief-end
          style: {size: 7pt, leading: 108%}
        - part: note-line
      height: fill
      gap: 0.7mm
      style: small-print
  large-print-sheet:
    - column:
        - row:
            - {part: tile-mark, with: {side: 22mm}}
            - part: sheet-head
              with: {name: $score-sheet, side: "", size: 32pt, name-size: 14pt, name-width: 48mm, logo-height: 10mm}
              valign: middle
          gap: 3mm
        - part: large-fields
        - {part: totals-table, with: {labels: 54mm, across: {by: players, 2: 2, 3: 2, else: 1}, sum: long, is-headed: no, least: 9mm}}
        - text: {by: players, 2: $brief-write-across, 3: $brief-write-across, else: $brief-write $key-overleaf}
        - part: winners
        - part: note-line
      height: fill
      gap: $air
      padding: $air
      style: large-print
  large-print-key:
    - column:
        - {text: $key-heading, style: large-heading}
        - {column: [{part: scoring-rules, with: {margin: 18mm}}], gap: 2.5mm}
        - group:
            - space: {height: fill}
            - {text: $key-bonus-heading, style: large-heading}
            - text: $key-one-bonus
            - {part: tall-bonuses, with: {side: 13mm, tall: 36mm, points-size: 24pt}, style: {leading: 105%}}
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
      gap: 3mm
      padding: 5mm
      style: {size: 18pt, leading: 125%}

  # Two columns for each player: the turn's points, and the game's total.
  points-table:
    - table:
        corners: 2mm
        rule-colour: accent
        cell-padding: [0.3mm, 0.4mm]
        columns:
          - {width: $labels}
          - {group: [rule: heavy, rule: dotted], repeat: $players}
        rows:
          - {part: names-row, with: {across: 2}}
          - {part: total-before, with: {across: 2, sum: long}}
          - cells: [$score-turn, {group: [$score-points, {text: $score-total, style: strong}], repeat: $players}]
            height: 4.2mm
            fill: tint
            rule: heavy
          - {part: turn-rows, with: {across: 1}}
          - {part: sums, with: {across: 2, closing-span: 1, sum: long}}
      height: fill
      align: centre
  # Where room is short, only the total is written, and a row holds the turns that go $across.
  totals-table:
    - table:
        corners: 2mm
        rule-colour: accent
        row-height: $least
        cell-padding: [0.3mm, 0.3mm]
        columns:
          - {width: $labels}
          - group: [{rule: {by: item, 1: heavy, else: thin}, repeat: $across}]
            repeat: $players
        rows:
          - part: names-row
          - part: total-before
          - cells: [{by: across, 1: $score-turn, else: $score-turns}, {group: [{text: $score-total, style: strong, repeat: $across}], repeat: $players}]
            when: {is-headed: yes}
            height: 4.2mm
            fill: tint
            rule: heavy
          - part: turn-rows
          - {part: sums, with: {closing-span: $across}}
      height: fill
      align: centre
  names-row:
    - cells:
        - {part: row-label, with: {words: "**$score-player**"}}
        - {content: [part: {by: is-headed, yes: marked-name, no: name-line}], span: $across, repeat: $names, as: player}
      height: {by: large-print, yes: 12mm, else: 8.4mm}
  marked-name:
    - row:
        # Six printed names need all the width of a half sheet.
        - {part: player-mark, with: {place: $player-number}, width: 5.5mm, valign: middle, when: {shows-mark: yes}}
        - {part: name-line, when: {player: given}}
      gap: 0mm
      align: {by: player, empty: left}
      padding: [0mm, 0.5mm]
  total-before:
    - cells: [{part: sum-cells, with: {words: {by: is-headed, yes: $score-total-before, no: $score-before-short}}}]
      when: {has-rounds: yes}
      rule: {by: is-headed, yes: thin, no: heavy}
      fill: {by: is-headed, no: tint}
      style: {heavy: $large-print}
  # Enough turns for 99 rounds in 100.
  turn-rows:
    - cells:
        - {text: $item, when: {is-headed: yes}}
        - {part: row-label, with: {words: {by: across, 1: $score-turn $item, else: $score-turns $item}}, when: {is-headed: no}}
      optional: yes
      rule: {by: large-print, yes: heavy, else: {by: item, 6: heavy, 11: heavy, 16: heavy, 21: heavy, 26: heavy, 11–12: heavy, 21–22: heavy}}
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
        - {part: row-label, with: {words: {by: is-headed, yes: $score-end-points, no: $score-last-points}}}
        - {span: $closing-span, repeat: $players}
      when: {scores-the-end: yes}
      rule: heavy
      style: {leading: 100%}
    - cells:
        - part: sum-cells
          with: {words: {by: has-rounds, no: $score-game-total, yes: {by: is-headed, yes: $score-total-after, no: $score-after-short}}}
      rule: heavy
      border: 2.2pt
      fill: warm-tint
      style: {heavy: yes, colour: {by: large-print, yes: ink, else: accent}}
    - cells: [{part: sum-cells, with: {words: {by: is-headed, yes: $score-points-in-round, no: $score-round-gain}}}]
      when: {has-rounds: yes, sum: long}
      rule: heavy
  sum-cells:
    - part: row-label
    - {span: $across, repeat: $players}
  row-label:
    - content: [{text: $words, padding: {by: is-headed, yes: 0mm, no: [0mm, {by: large-print, yes: 3mm, else: 1mm}, 0mm, 0.5mm]}}]
      style: {by: is-headed, yes: {size: $label-size, leading: 100%}}
      align: {by: is-headed, yes: centre, no: right}

  winners:
    - row: [part: winner-lines]
  winner-lines:
    - {part: winner-line, with: {caption: $score-round-winner}, when: {has-rounds: yes}}
    - {part: winner-line, with: {caption: $score-game-winner}}
  winner-line:
    - {field: $caption, height: 6.2mm, when: {large-print: no}}
    - {part: large-field, with: {value: ""}, when: {large-print: yes}}
