format: 1
description: "The tile game: a score sheet for one round, or a numbered pad of them"
title: "$title: $score-sheet"
default-language: da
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
      - height: fill
        padding: [$binding, 0mm, 0mm, 0mm]
        column: [part: cover]
        narrow: 112mm
        if-narrow:
          - {part: cover, height: fill, zoom: 70%}
  - front:
      - height: fill
        padding: [$binding, 0mm, 0mm, 0mm]
        style: small
        column:
          # On large paper everything grows, but never at the cost of a row.
          - {part: sheet, height: fill, gap: 2.2mm, zoom: [100%, 120%]}
        narrow: 112mm
        if-narrow:
          - {part: pocket-sheet, height: fill, gap: 1.2mm}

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
        - {part: scores, with: {labels: 17%, inset: 1.2mm}}
        - row:
            - column:
                - {text: $tile-scoring, style: heading}
                - part: key
              gap: 0.5mm
            - row:
                - {part: for-each-bonus, with: {part: bonus-picture}}
              gap: 1.6mm
              width: 60mm
          gap: 2mm
          padding: [0.8mm, 0mm, 0mm, 0mm]
    # With two, the table takes the height, and the rest goes beside it.
    - when: {players: 2}
      height: fill
      gap: 5mm
      row:
        - {part: scores, with: {labels: 26%, inset: 1.2mm}}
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
  # For a third or a quarter of A4, the key is in words alone.
  pocket-sheet:
    - row:
        - {label: $title, style: {size: 14pt, bold: yes, colour: accent}, valign: baseline}
        - {label: $score-number $number, when: {number: given}, width: 18mm, align: right, valign: baseline}
        - {image: $logo, when: {logo: given}, width: auto, height: 6mm}
    - row:
        - {field: $score-event, value: $event, width: fill 3}
        - {field: $score-table, value: $table}
      gap: 2mm
    - row:
        - {field: $score-date, value: $date, width: fill 3}
        - {field: $score-round, value: $round}
      gap: 2mm
      padding: [0mm, 0mm, 0.8mm, 0mm]
    - {part: scores, with: {labels: 16.5mm, inset: {by: players, 4: 0.4mm, else: 0.6mm}}}
    - {text: $key-in-short, style: {size: 7pt, leading: 115%}}
  scores:
    - height: fill
      align: centre
      table:
        cell-padding: [0.4mm, $inset]
        columns:
          - {width: $labels}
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
                    padding: [0mm, 0mm, 1.5mm, 0mm]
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
              - {repeat: $players, span: 2}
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
        # The shapes differ in width, and their tiles should not.
        - column:
            - {tile-figure: $figure, shows: $kind, numbers: no, width: {by: kind, bridge: 84%, hexagon: 67%}}
          width: 46%
          align: centre
          valign: middle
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
        - {part: for-each-bonus, with: {part: cover-figure}, height: fill 5, padding: [4mm, 0mm]}
        - repeat: [{caption: $score-event, value: $event}, {caption: $score-date, value: $date}]
          row:
            - {text: $caption, width: 17mm, align: right, valign: baseline}
            - {field: "", value: $value, value-style: heading, align: left, height: 9mm, valign: baseline}
          gap: 1.5mm
          width: 86%
        - space: {height: fill}
        - {label: $score-sheets $first-number–$last-number, when: {number: given}, style: {colour: quiet}}
  cover-figure:
    - {tile-figure: $figure, shows: $kind, when: {kind: triple-hexagon}}
