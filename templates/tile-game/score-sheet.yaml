format: 1
label: Score sheet
game: The tile game
description: "The tile game: a score sheet for one round, or a numbered pad of them"
title: "$title: $score-sheet"
default-language: da
use: [tile-game, score-keeping]

piece: {size: paper, orientation: portrait, margin: 6mm, smallest: 135x200mm}

pieces:
  - once: yes
    when: {cover: yes}
    margin: 8mm
    front: [part: pad-cover]
  - front:
      - column:
          - {part: by-width, when: {large-print: no}}
          - {part: large-print-sheet, when: {large-print: yes}}
        height: fill
        padding: [$binding, 0mm, 0mm, 0mm]
        style: small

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
        - {part: sheet-title, with: {name: $score-sheet}}
        - {part: table-above-key, when: {players: {min: 3}}}
        - {part: table-beside-key, when: {players: 2}}
      height: fill
      gap: 2.2mm
  table-above-key:
    - part: sheet-details
    - {part: points-table, with: {labels: 26mm}}
    - part: winners
    - row:
        - {list: [part: key-lines], gap: 0.2mm}
        - {part: bonus-pictures, width: 72mm, zoom: 120%, valign: middle}
      gap: 2mm
      padding: [1mm, 0mm, 0mm, 0mm]
  # Two players take many turns, so their table gets all the height.
  table-beside-key:
    - row:
        - {part: points-table, with: {labels: 26mm}}
        - column:
            - {field: $score-event, value: $event, value-style: heading}
            - {field: $score-date, value: $date, value-style: heading}
            - row:
                - {field: $score-round, value: $round, value-style: heading}
                - {field: $score-table, value: $table, value-style: heading}
              gap: 2mm
            - {text: $tile-scoring, style: heading, padding: [3mm, 0mm, 0mm, 0mm]}
            - {list: [part: key-lines], gap: 0.6mm}
            - {text: $tile-bonuses, style: heading, padding: [2mm, 0mm, 0mm, 0mm]}
            - {part: for-each-bonus, with: {part: bonus-line}}
            - {field: $item, repeat: [$score-round-winner, $score-game-winner]}
          width: 32%
          height: fill
      height: fill
      gap: 5mm
  half-sheet:
    - column:
        - part: small-head
        - {part: points-table, when: {players: 4}, with: {labels: 26mm}}
        - part: totals-table
          when: {players: {not: 4}}
          with: {labels: 26mm, across: {by: players, 2: 2, 3: 2, else: 1}, sum: long, least: 6.5mm}
        - part: winners
        - row:
            - column:
                - text: $key-in-short
                - text:
                    by: players
                    2: $key-across $key-continue
                    3: $key-across $key-continue
                    4: $key-net. $key-continue
                    else: $key-totals $key-continue
                - text: $key-target
              gap: 0.5mm
              style: small-print
            - part: bonus-pictures
          gap: 2mm
          padding: [1mm, 0mm, 0mm, 0mm]
      height: fill
      gap: 1.2mm
      padding: 1mm
  pocket-sheet:
    - column:
        - part: small-head
        - part: totals-table
          with: {labels: 18mm, across: {by: players, 2: 3, 3: 2, else: 1}, sum: short, least: 6.5mm}
          style: small-print
        - text:
            by: players
            2: $key-in-short $key-across $key-ring
            3: $key-in-short $key-across $key-ring
            else: $key-in-short $key-totals $key-ring
          style: small-print
          padding: [0.5mm, 0mm, 0mm, 0mm]
      height: fill
      gap: 0.8mm
  large-print-sheet:
    - column:
        - {part: sheet-title, with: {name: $score-sheet}}
        - part: sheet-details
        - part: totals-table
          with: {labels: 46mm, across: {by: players, 2: 3, 3: 2, 4: 2, else: 1}, sum: long, least: 9mm}
        - part: winners
        - {text: $key-in-short, padding: [2mm, 0mm, 0mm, 0mm]}
        - text:
            by: players
            5: $key-totals $key-target $key-continue
            6: $key-totals $key-target $key-continue
            else: $key-across $key-target $key-continue
      height: fill
      padding: 2mm
      style: large-print

  # Two columns for each player: the turn's points, and the total.
  points-table:
    - table:
        cell-padding: [0.3mm, 0.4mm]
        columns:
          - {width: $labels}
          - {group: [rule: heavy, rule: thin], repeat: $players}
        rows:
          - {part: names-row, with: {across: 2}}
          - cells: ["", {group: [$score-points, $score-total], repeat: $players}]
            height: 4.5mm
            fill: tint
          - cells:
              - {part: row-label, with: {words: $score-so-far}}
              - {span: 2, repeat: $players}
            rule: heavy
            style: {leading: 100%}
          - {part: turn-rows, with: {across: 1}}
          - {part: long-sum, with: {across: 2}}
      height: fill
      align: centre
  # Where room is short, only the total is written, and a row holds the turns that go $across.
  totals-table:
    - table:
        row-height: $least
        cell-padding: [0.3mm, 0.3mm]
        columns:
          - {width: $labels}
          - group: [{rule: {by: item, 1: heavy, else: thin}, repeat: $across}]
            repeat: $players
        rows:
          - part: names-row
          - cells:
              - {part: row-label, with: {words: {by: sum, long: $score-so-far, short: $score-brought}}}
              - {span: $across, repeat: $players}
            rule: heavy
            style: {leading: 100%}
            fill: tint
          - part: turn-rows
          - {part: long-sum, when: {sum: long}}
          - {part: short-sum, when: {sum: short}}
      height: fill
      align: centre
  names-row:
    - cells:
        - {part: row-label, with: {words: "**$score-player**"}}
        - {content: [part: name-line], span: $across, repeat: $names, as: player}
      height: {by: large-print, yes: 12mm, else: 8.4mm}
  # Enough turns for 99 rounds in 100.
  turn-rows:
    - cells: [{part: row-label, with: {words: {by: across, 1: $score-turn $item, else: $score-turns $item}}}]
      optional: yes
      style: {colour: {by: large-print, yes: ink, else: quiet}}
      rule: {by: large-print, yes: heavy}
      repeat:
        by: across
        1: {by: players, 2: 30, 3: 20, 4: 15, 5: 12, 6: 10}
        2:
          by: players
          2: [1–2, 3–4, 5–6, 7–8, 9–10, 11–12, 13–14, 15–16, 17–18, 19–20, 21–22, 23–24, 25–26, 27–28, 29–30]
          3: [1–2, 3–4, 5–6, 7–8, 9–10, 11–12, 13–14, 15–16, 17–18, 19–20]
          4: [1–2, 3–4, 5–6, 7–8, 9–10, 11–12, 13–14, 15–16]
        3: [1–3, 4–6, 7–9, 10–12, 13–15, 16–18, 19–21, 22–24, 25–27, 28–30]
  long-sum:
    - {cells: [{part: sum-cells, with: {words: ± $score-closing}}], rule: heavy}
    - {cells: [{part: sum-cells, with: {words: "**= $score-result**"}}], rule: {by: large-print, yes: heavy}}
    - {cells: [{part: sum-cells, with: {words: + $score-carried}}], rule: {by: large-print, yes: heavy}}
    - {cells: [{part: sum-cells, with: {words: "**= $score-game-total**"}}], rule: heavy, fill: tint}
  # The earlier rounds are in the first row, so the totals are those of the game.
  short-sum:
    - {cells: [{part: sum-cells, with: {words: ± $score-closing}}], rule: heavy}
    - {cells: [{part: sum-cells, with: {words: "**= $score-game-total**"}}], fill: tint}
  sum-cells:
    - part: row-label
    - {span: $across, repeat: $players}
  row-label:
    - content: [{text: $words, padding: [0mm, 1mm, 0mm, 0.5mm]}]
      align: right

  small-head:
    - row:
        - {label: $title, style: {size: 14pt, leading: 110%, bold: yes, colour: accent}, valign: baseline}
        - {field: $score-round, value: $round, width: 22%, height: 5.6mm, valign: baseline}
        - {field: $score-table, value: $table, width: 20%, height: 5.6mm, valign: baseline}
        - {image: $logo, when: {logo: given}, width: auto, height: 5.6mm}
      gap: 2mm
    - row:
        - {field: $score-event, value: $event, width: fill 4, height: 5.6mm, valign: baseline}
        - {field: $score-date, value: $date, width: fill 3, height: 5.6mm, valign: baseline}
        - {label: $score-number $number, when: {number: given}, width: 12mm, align: right, valign: baseline}
      gap: 2mm
      padding: [0mm, 0mm, 0.5mm, 0mm]
  winners:
    - row:
        - field: $item
          repeat: [$score-round-winner, $score-game-winner]
          height: 6.5mm
      when: {large-print: no}
    - row:
        - {part: large-field, with: {caption: $item, value: ""}, repeat: [$score-round-winner, $score-game-winner]}
      when: {large-print: yes}
  key-lines:
    - $key-laid
    - $key-drawn
    - $key-stuck
    - $key-empty-pool
    - $key-net
    - $key-going-out
    - $key-blocked
    - $key-target
    - $key-continue
  bonus-line:
    - row:
        # The shapes differ in width, and their tiles should not.
        - column:
            - {tile-figure: $figure, shows: $kind, numbers: no, width: {by: kind, hexagon: 67%}}
          width: 40%
          align: centre
          valign: middle
        - column:
            - {label: +$points, style: heading}
            - text: $name
          valign: middle
          gap: 0mm
      gap: 2.5mm
      height: fill
