format: 1
label: Player cards
game: For a tournament in any game
description: A card for each player, with their table and opponents in each round, and room for points
title: $tournament-player-card
default-language: da
use: [tournament]
gather: {each: [names, sits-out], as: name, sort: name}

parameters:
  rounds:
    default: 4
    min: 1
    max: 20
    aliases: [runder]
    label: Rounds
    help: How many rounds, if there is no seating plan

values:
  round-count: {by: round, given: $rows, else: $rounds}
  # The most at any of the player's tables, rounded up so that uneven tables give like cards.
  opponents: {by: player5, given: 5, else: {by: player3, given: 3, else: {by: rows, 0: 3, else: 1}}}
  # How many rounds each kind of card holds.
  in-large-type: {by: opponents, 1: 8, 3: 5, 5: 3}
  on-a-quarter: {by: opponents, 1: 12, 3: 7, 5: 4}
  on-a-half: {by: opponents, 1: 20, 3: 20, 5: 13}

piece: {size: paper, orientation: portrait, margin: 7mm, gap: 2mm}

pieces:
  - when: {round-count: {max: $in-large-type}}
    up: auto
    smallest: 100x135mm
    front: [{part: card, with: {type: 11pt, least: {by: opponents, 1: 6.5mm, 3: 15mm, 5: 24.5mm}}}]
  - when: {round-count: {not: {max: $in-large-type}, max: $on-a-quarter}}
    up: auto
    smallest: 100x135mm
    front: [{part: card, with: {type: 9pt, least: {by: opponents, 1: 6.5mm, 3: 11.5mm, 5: 18.5mm}}}]
  - when: {round-count: {not: {max: $on-a-quarter}, max: $on-a-half}}
    up: auto
    smallest: 135x205mm
    front: [{part: card, with: {type: 9pt, least: {by: opponents, 1: 6.5mm, 3: 8mm, 5: 11.5mm}}}]
  - when: {round-count: {not: {max: $on-a-half}}}
    front: [{part: card, with: {type: 10pt, least: 9mm}}]

parts:
  # With the opponents in the size $type, in rows that are at $least so high.
  card:
    - row:
        - column:
            - {text: {by: occasion, given: $occasion, else: $tournament-player-card}, style: {size: 9pt, colour: quiet}}
            - {label: $name, when: {name: given}, style: title}
            - {field: $tournament-name, when: {name: empty}, height: 7.7mm}
          gap: 0.8mm
        - {image: $logo, when: {logo: given}, width: 14mm, height: 11mm, align: right}
      gap: 2mm
    - table:
        columns:
          - {width: 12mm, align: centre, when: {round: {not: {like: $words}}}}
          - {width: 18mm, align: centre, when: {round: {like: $words}}}
          - {width: 11mm, align: centre, when: {table: {not: {like: $words}}}}
          - {width: 21mm, align: centre, when: {table: {like: $words}}}
          - fill
          - {width: 17mm, align: centre, rule: heavy}
        rows:
          - cells: [$tournament-round, $tournament-table, $tournament-opponents, $tournament-points]
            heading: yes
            style: {size: 9pt, bold: yes, colour: accent}
            fill: tint
            height: 6mm
          - repeat: {each: row, sort: $order-of-rounds}
            cells:
              - {by: round, given: $round, else: $item-number}
              - text: {by: sits-out, given: –, else: $table}
                when: {table: {not: {like: "* *"}}}
                style: {size: 14pt, leading: 100%, bold: yes}
              - {content: [text: $table], when: {table: {like: "* *"}}, style: {size: 8pt, bold: yes}}
              - when: {sits-out: empty}
                content:
                  - flow: [{text: $item, repeat: $others}]
                    column-width: 40mm
                    column-gap: 2mm
                    gap: {by: type, 9pt: 0.3mm, else: 0.9mm}
                style: {size: $type, leading: 102%}
              - {text: $tournament-sits-out, when: {sits-out: given}, style: {size: $type, italic: yes}}
          # The rounds that are left to fill in by hand.
          - when: {round: empty}
            group: [{repeat: $rounds, when: {item: {not: {max: $rows}}}, cells: [$item]}]
          - cells: [{text: $tournament-total, span: 3, align: right}]
            style: {bold: yes}
            rule: heavy
            height: {by: type, 11pt: 12mm, else: 8mm}
        run-on: yes
        row-height: $least
        max-row-height: 34mm
      height: fill
      style: {size: 11pt}
    - when: {round-count: {max: 2}}
      group:
        - {field: $tournament-notes, style: caption}
        - {field: "", repeat: {by: round-count, 1: 6, else: 2}}
    - part: page-foot
