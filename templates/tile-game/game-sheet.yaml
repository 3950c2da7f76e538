format: 1
label: Game sheet
game: The tile game
description: "The tile game: a whole game on one sheet, or a numbered pad of them"
title: "$title: $game-sheet"
default-language: da
use: [tile-game, score-keeping]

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
          - {part: large-field, with: {caption: $score-game-winner, value: ""}, padding: [3mm, 0mm, 0mm, 0mm]}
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
        - {part: block, repeat: {by: players, 2: 3, 3: 3, else: 2}, as: block}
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
          # Large type leaves no room for a cue in each name's cell.
          - cells:
              - text: {by: block, 1: $game-players, else: "$game-players, $game-continued"}
                span: {by: players, 2: 3, 3: 4, 4: 5, 5: 6, 6: 7}
            when: {large-print: yes}
            height: 6mm
            fill: tint
          - cells:
              - ""
              - {content: [part: name-cell], span: $columns, repeat: $names, as: player, when: {players: {max: 4}}}
              # Five or six names are too wide here, so they are numbered in the table of rounds.
              - content:
                  - {label: {by: large-print, yes: $item, else: $score-player $item}, style: {bold: yes}}
                  - {label: $game-continued, style: small-print, when: {block: 2, large-print: no}}
                repeat: $players
                when: {players: {min: 5}}
            height: {by: large-print, yes: 12mm, else: 8.4mm}
          - cells:
              - $game-round-short
              - {group: [{text: $score-points, when: {columns: 2}}, $score-total], repeat: $players}
            height: 4mm
            fill: tint
          # Together, the blocks have enough rows for 95 games in 100.
          - repeat: {by: players, 2: 34, 3: 25, 4: 29, 5: 26, 6: 24}
            optional: yes
            rule: {by: large-print, yes: heavy, else: {by: item, 1: heavy}}
      height: fill
      align: centre
  # A name, or a cue to write one.
  name-cell:
    - {part: name-line, when: {player: given}}
    - label: {by: block, 1: $score-player $player-number, else: "$score-player $player-number, $game-continued-short"}
      when: {player: "", large-print: no}
      style: {size: 7pt, leading: 100%, colour: quiet}
      align: left
      padding: [0mm, 0mm, 5.2mm, 0.3mm]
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
          - cells: ["", {text: "**$game-standings**", span: 7}]
            height: 3.4mm
            fill: tint
            style: {leading: 100%}
          - cells: ["**$score-player**", {text: $item, repeat: 7}]
            height: 3.4mm
            fill: tint
            style: {leading: 100%}
            rule: none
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
