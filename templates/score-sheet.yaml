format: 1
description: "The tile game: a score sheet for one round, or a numbered pad of them"
title: "$title: $score-sheet"
use: [tile-game]

parameters:
  players: {default: 4, min: 2, max: 4, aliases: [spillere, antal spillere], help: How many play}
  names:
    fills: [player1, player2, player3, player4]
    counted-by: players
    numbered-by: table
    aliases: [navne]
    help: The players, with commas between them. It sets their number too
  player1: {aliases: [spiller 1], help: The first player's name}
  player2: {aliases: [spiller 2], help: The second player's name}
  player3: {aliases: [spiller 3], help: The third player's name}
  player4: {aliases: [spiller 4], help: The fourth player's name}
  event: {aliases: [turnering], help: The tournament or the occasion}
  date: {aliases: [dato], help: "The date, printed as it is typed"}
  round: {aliases: [runde], help: The round}
  table: {aliases: [bord], help: The table}
  cover: {default: no, type: yes-no, help: A cover for the pad}
  binding: {default: 0mm, type: length, help: Extra room at the top for glue or staples}
  logo: {type: file, help: An image for the top right corner}

piece: {size: paper, orientation: portrait, margin: 8mm, smallest: 135x200mm}

pieces:
  - once: yes
    when: {cover: yes}
    front:
      - {part: cover, height: fill, padding: [$binding, 0mm, 0mm, 0mm]}
  - front:
      # On large paper everything grows, but never at the cost of a row.
      - part: sheet
        height: fill
        gap: 2.2mm
        padding: [$binding, 0mm, 0mm, 0mm]
        style: small
        zoom: [100%, 120%]

parts:
  sheet:
    - row:
        - {label: $title, style: title, valign: baseline}
        - label: {by: number, given: "$score-sheet $score-number $number", else: $score-sheet}
          style: {size: 11pt, colour: quiet}
          width: 38mm
          align: right
          valign: baseline
        - {image: $logo, when: {logo: given}, width: auto, height: 9mm}
    # With three or four players the table takes the width, and the key goes below it.
    - when: {players: [3, 4]}
      group:
        - row:
            - {field: $score-event, value: $event, value-style: heading, width: fill 10}
            - {field: $score-date, value: $date, value-style: heading, width: fill 7}
            - {field: $score-round, value: $round, value-style: heading, width: fill 4}
            - {field: $score-table, value: $table, value-style: heading, width: fill 4}
          gap: 3mm
        - part: scores
        - row:
            - column:
                - {text: $tile-scoring, style: heading}
                - part: key
              gap: 0.5mm
            - row:
                - {part: for-each-bonus, with: {part: bonus-picture}}
              gap: 1mm
              width: 47%
    # With two, the table takes the height, and the rest goes beside it.
    - when: {players: 2}
      height: fill
      gap: 5mm
      row:
        - part: scores
        - width: 32%
          height: fill
          column:
            - {field: $score-event, value: $event, value-style: heading}
            - {field: $score-date, value: $date, value-style: heading}
            - row:
                - {field: $score-round, value: $round, value-style: heading}
                - {field: $score-table, value: $table, value-style: heading}
              gap: 2mm
            - height: fill
              padding: [3mm, 0mm, 0mm, 0mm]
              gap: 2.5mm
              style: {size: 9pt}
              column:
                - {text: $tile-scoring, style: heading}
                - part: key
                - {text: $tile-bonuses, style: heading, padding: [2mm, 0mm, 0mm, 0mm]}
                - {part: for-each-bonus, with: {part: bonus-line}}
  scores:
    - height: fill
      align: centre
      table:
        cell-padding: [0.4mm, 1.2mm]
        columns:
          - {width: {by: players, 2: 26%, else: 17%}}
          - repeat: $players
            group:
              - {rule: heavy}
              - {rule: thin}
        rows:
          - height: 9.5mm
            cells:
              - {text: $score-player, align: right, style: {bold: yes}}
              - repeat: $players
                span: 2
                content:
                  - field: ""
                    value: {by: item, 1: $player1, 2: $player2, 3: $player3, 4: $player4}
                    value-style: {size: 11pt, bold: yes}
                    padding: [0mm, 0mm, 1mm, 0mm]
          - height: 4.5mm
            fill: tint
            cells:
              - {text: $score-turn, align: right}
              - repeat: $players
                group: [$score-points, $score-total]
          # Enough turns for 99 rounds in 100.
          - repeat: {by: players, 2: 30, 3: 20, 4: 15}
            optional: yes
            rule: {by: item, 1: heavy}
            cells:
              - {text: $item, align: right, style: caption}
          - rule: heavy
            cells:
              - {text: $score-closing, align: right}
          - repeat: [$score-result, $score-carried]
            cells:
              - {text: $item, align: right}
              - {repeat: $players, span: 2}
          - rule: heavy
            fill: tint
            cells:
              - content: ["**$score-game-total**", $score-target]
                align: right
              - {repeat: $players, span: 2}
        if-short: {text: $score-few-rows, style: caption, align: left, padding: [0.6mm, 0mm, 0mm, 0mm]}
  key:
    - list: [$key-laid, $key-drawn, $key-stuck, $key-going-out, $key-blocked]
      gap: 0.3mm
  bonus-line:
    - row:
        - {tile-figure: $figure, shows: $kind, numbers: no, width: 46%, align: centre, valign: middle}
        - valign: middle
          gap: 0mm
          column:
            - {label: +$points, style: heading}
            - text: $name
      gap: 2.5mm
      height: fill
  cover:
    - height: fill
      border: 1.2pt
      border-colour: accent
      padding: 12mm
      align: centre
      gap: 3mm
      column:
        - {image: $logo, when: {logo: given}, height: 18mm}
        - space: {height: fill}
        - {label: $title, style: {size: 40pt, leading: 110%, bold: yes, colour: accent}}
        - {label: $score-pad, style: {size: 20pt, colour: quiet}}
        - {part: for-each-bonus, with: {part: cover-figure}, height: 42%, padding: [4mm, 0mm]}
        - {field: $score-event, value: $event, value-style: heading, width: 80%, height: 9mm}
        - {field: $score-date, value: $date, value-style: heading, width: 80%, height: 9mm}
        - space: {height: fill}
        - {label: $score-sheets $first-number–$last-number, when: {number: given}, style: {colour: quiet}}
  cover-figure:
    - {tile-figure: $figure, shows: $kind, when: {kind: triple-hexagon}}
