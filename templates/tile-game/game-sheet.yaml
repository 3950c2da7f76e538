format: 1
description: "The tile game: a whole game on one sheet, or a numbered pad of them"
title: "$title: $game-sheet"
default-language: da
use: [tile-game, score-keeping]

piece: {size: paper, orientation: portrait, margin: 7mm, smallest: 190x270mm}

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
        if-narrow: [part: sheet]
  # Large type leaves no room for the key, which goes on the back.
  - when: {large-print: yes}
    front:
      - column:
          - {part: sheet-title, with: {name: $game-sheet}}
          - part: sheet-details
          - {part: blocks, with: {columns: 1}}
        height: fill
        padding: [$binding, 0mm, 0mm, 0mm]
        style: large-print
    back:
      - column:
          - part: rounds
          - {field: $score-game-winner, height: 12mm}
          - {text: $tile-scoring, style: title, padding: [4mm, 0mm, 0mm, 0mm]}
          - list: [$key-in-short, $key-totals, $game-closing, $game-new-round, $key-target, $key-continue]
            gap: 4mm
          - {part: bonus-pictures, zoom: [175%, 320%], padding: [10mm, 0mm, 0mm, 0mm]}
        padding: [$binding, 0mm, 0mm, 0mm]
        style: large-print

parts:
  sheet:
    - column:
        - {part: sheet-title, with: {name: $game-sheet}}
        - part: sheet-details
        # Points and total get a column each where both can be wide enough to write in.
        - column: [{part: blocks-and-foot, with: {columns: {by: players, 2: 2, 4: 2, else: 1}}}]
          height: fill
          narrow: 180mm
          if-narrow: [{part: blocks-and-foot, with: {columns: 1}}]
      height: fill
      gap: 1.5mm
  blocks:
    - row:
        - {part: block, repeat: {by: players, 2: 3, 3: 3, else: 2}}
      height: fill
      gap: 2.5mm
  block:
    - table:
        row-height: {by: large-print, yes: 9mm, else: 6.5mm}
        cell-padding: [0.3mm, 0.3mm]
        columns:
          - {width: {by: large-print, yes: 9mm, else: 6.5mm}}
          - group: [rule: heavy, {rule: thin, when: {columns: 2}}]
            repeat: $players
        rows:
          - cells:
              - $game-round-short
              - {content: [part: name-line], span: $columns, repeat: $names, as: player, when: {players: {max: 4}}}
              # Five or six names are too wide here, so they are numbered in the table of rounds.
              - text: {by: large-print, yes: $item, else: $score-player $item}
                style: {bold: yes}
                repeat: $players
                when: {players: {min: 5}}
            height: {by: large-print, yes: 12mm, else: 8.4mm}
          - cells: ["", {group: [{text: $score-points, when: {columns: 2}}, $score-total], repeat: $players}]
            height: 4mm
            fill: tint
          # Together, the blocks have enough rows for 95 games in 100.
          - repeat: {by: players, 2: 34, 3: 25, 4: 29, 5: 26, 6: 24}
            optional: yes
            rule: {by: item, 1: heavy}
      height: fill
      align: centre
  blocks-and-foot:
    - part: blocks
    - row:
        - column:
            - part: rounds
            - field: $score-game-winner
          gap: 0.5mm
        - column:
            - text: $key-in-short
            - text: {by: columns, 1: $key-totals $game-closing, 2: $key-net. $game-closing}
            - text: $game-new-round $key-target $key-continue
            - {part: bonus-pictures, when: {players: {min: 5}}, align: centre, padding: [2mm, 0mm, 0mm, 0mm]}
          gap: 0.5mm
          style: {size: {by: players, 2: 7pt, else: 8pt}, leading: 115%}
      gap: 2.5mm
      padding: [0.5mm, 0mm, 0mm, 0mm]
  # Everyone's total after each round.
  rounds:
    - table:
        row-height: {by: large-print, yes: 14mm, else: 6.5mm}
        cell-padding: [0.2mm, 1.2mm]
        columns: [{width: 31%, align: left}, {rule: {by: item, 1: heavy}, align: centre, repeat: 7}]
        rows:
          - cells: ["**$game-standings**", {text: $item, repeat: 7}]
            height: 4.5mm
            fill: tint
          - cells:
              - content:
                  - field: {by: players, 5: "**$seat-number**", 6: "**$seat-number**", else: ""}
                    value: $seat
                    value-style: {bold: yes}
                    ruled: no
                    height: {by: large-print, yes: 9mm, else: 6.1mm}
                    padding: [0mm, 0mm, 0.5mm, 0mm]
            repeat: $names
            as: seat
