format: 1
description: A card for each player, with their table and opponents in each round, and room for points
title: $tournament-player-card
default-language: da
use: [tournament]
gather: {each: [names, sits-out], as: name, sort: name}

parameters:
  name: {aliases: [navn], help: The player's name}
  rounds: {default: 4, min: 1, max: 20, aliases: [runder], help: "How many rounds, where there is no plan"}

values:
  round-count: {by: rows, 0: $rounds, else: $rows}

piece: {size: paper, orientation: portrait, margin: 7mm, gap: 2mm}

# The number of rounds decides the size, and not the names, so that all cards come out alike.
pieces:
  - {when: {round-count: {max: 7}}, up: 4, front: [{part: card, with: {type: 9pt}}]}
  - {when: {round-count: {min: 8, max: 12}}, up: 2, front: [{part: card, with: {type: 10pt}}]}
  - {when: {round-count: {min: 13}}, up: 2, front: [{part: card, with: {type: 8pt}}]}

parts:
  # With the opponents in the size $type.
  card:
    - row:
        - column:
            - {label: {by: occasion, given: $occasion, else: $tournament-player-card}, style: {size: 9pt, colour: quiet}}
            - {label: $name, when: {name: given}, style: title}
            - {field: $tournament-name, when: {name: empty}, height: 9mm}
          gap: 0.5mm
        - {image: $logo, when: {logo: given}, width: 14mm, height: 11mm, align: right}
      gap: 2mm
    - table:
        columns:
          - {width: 12mm, align: centre}
          - {width: 12mm, align: centre}
          - fill
          - {width: 17mm, align: centre, rule: heavy}
        rows:
          - cells: [$tournament-round, $tournament-table, $tournament-opponents, $tournament-points]
            heading: yes
            style: {size: 9pt, bold: yes, colour: accent}
            fill: tint
            height: 6mm
          - repeat: {each: row, sort: [round, table]}
            cells:
              - {by: round, given: $round, else: $item-number}
              - {text: {by: sits-out, given: –, else: $table}, style: {size: 14pt, leading: 100%, bold: yes}}
              - {content: [text: $others], when: {sits-out: empty}, style: {size: $type, leading: 110%}}
              - {text: $tournament-sits-out, when: {sits-out: given}, style: {size: $type, italic: yes}}
          - {repeat: $rounds, when: {rows: 0}, cells: [$item]}
          - cells: [{text: $tournament-total, span: 3, align: right}]
            style: {bold: yes}
            rule: heavy
        run-on: yes
        max-row-height: 26mm
      height: fill
      style: {size: 11pt}
    - part: page-foot
