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
  on-a-quarter: {by: large-print, yes: 0, else: {by: opponents, 1: 12, 3: 7, 5: 4}}
  on-a-half: {by: large-print, yes: {by: opponents, 1: 14, 3: 7, 5: 4}, else: {by: opponents, 1: 20, 3: 20, 5: 13}}
  # The fewer the rounds, the larger the opponents' names.
  type-on-a-quarter:
    by: opponents
    1: {by: round-count, 7: 14pt, 8: 14pt, 9: 12pt, 10: 12pt, 11: 11pt, 12: 11pt, else: 16pt}
    3: {by: round-count, 5: 12pt, 6: 10pt, 7: 9pt, else: 14pt}
    5: {by: round-count, 3: 12pt, 4: 10pt, else: 14pt}
  # A round with fewer opponents gets a row of about the same height as the others.
  even-on-a-quarter:
    by: opponents
    5: {by: type-on-a-quarter, 10pt: 20mm, else: 24.5mm}
    else: {by: type-on-a-quarter, 9pt: 11.5mm, 10pt: 13mm, 12pt: 15mm, else: 18mm}
  large-on-a-half:
    by: opponents
    1: {by: round-count, 11: 14pt, 12: 14pt, 13: 14pt, 14: 14pt, else: 18pt}
    3: {by: round-count, 5: 16pt, 6: 14pt, 7: 14pt, else: 18pt}
    5: {by: round-count, 3: 14pt, 4: 14pt, else: 18pt}
  roomy-half: {by: opponents, 1: 20, 3: 10, 5: 6}
  small-type: {by: large-print, yes: 14pt, else: 9pt}

piece: {size: paper, orientation: portrait, margin: 7mm, gap: 2mm}

pieces:
  - when: {round-count: {max: $on-a-quarter}}
    up: auto
    smallest: 100x135mm
    front: [{part: card, with: {type: $type-on-a-quarter, name-type: 22pt, least: $even-on-a-quarter}}]
  - when: {round-count: {not: {max: $on-a-quarter}, max: $on-a-half}}
    up: auto
    smallest: 135x205mm
    front:
      - {part: card, when: {large-print: yes}, with: {type: $large-on-a-half, name-type: 28pt, least: {by: opponents, 3: 18mm, else: 28mm}}}
      - {part: card, when: {large-print: no, round-count: {max: $roomy-half}}, with: {type: 12pt, name-type: 24pt, least: 11mm}}
      - {part: card, when: {large-print: no, round-count: {not: {max: $roomy-half}}}, with: {type: 9pt, name-type: 22pt, least: 8mm}}
  - when: {round-count: {not: {max: $on-a-half}}}
    front: [{part: card, with: {type: {by: large-print, yes: 14pt, else: 10pt}, name-type: 28pt, least: 9mm}}]

parts:
  # With the player's name in the size $name-type, and the opponents in the size $type, in rows at $least so high.
  card:
    - row:
        - column:
            - {text: {by: occasion, given: $occasion, else: $tournament-player-card}, style: aside}
            - column:
                - {label: $name, when: {large-print: no}}
                - {text: $name, when: {large-print: yes}}
              when: {name: given}
              style: {size: $name-type, leading: 108%, heavy: yes, colour: accent}
            - {field: $tournament-name, when: {name: empty}, height: 9mm, style: aside}
          gap: 0.3mm
        - {image: $logo, when: {logo: given}, width: 14mm, height: 11mm, align: right}
      gap: 2mm
    - table:
        columns:
          - {width: {by: large-print, yes: 20mm, else: 13mm}, align: centre, when: {round: {not: {like: $words}}}}
          - {width: {by: large-print, yes: 34mm, else: 19mm}, align: centre, when: {round: {like: $words}}}
          - {width: {by: large-print, yes: 17mm, else: 11mm}, align: centre, when: {table: {not: {like: $words}}}}
          - {width: {by: large-print, yes: 32mm, else: 21mm}, align: centre, when: {table: {like: $words}}}
          - fill
          - {width: {by: large-print, yes: 22mm, else: 16mm}, align: centre, rule: heavy}
        rows:
          - cells: [$tournament-round, $tournament-table, $tournament-opponents, $tournament-points]
            heading: yes
            style: {size: $small-type, heavy: yes, colour: accent}
            fill: tint
            height: {by: large-print, yes: 8mm, else: 6mm}
          - repeat: {each: row, sort: $order-of-rounds}
            cells:
              - {by: round, given: $round, else: $item-number}
              - text: {by: sits-out, given: –, else: $table}
                when: {table: {not: {like: "* *"}}}
                style: {size: {by: type, 18pt: 26pt, 16pt: 24pt, 14pt: 20pt, else: 15pt}, leading: 100%, heavy: yes, colour: accent}
              - content: [text: $table]
                when: {table: {like: "* *"}}
                style: {size: $small-type, leading: 100%, heavy: yes, colour: accent}
              - when: {sits-out: empty}
                content:
                  - flow: [{text: $item, repeat: $others}]
                    column-width: {by: type, 9pt: 40mm, 10pt: 40mm, 12pt: 42mm, else: 58mm}
                    column-gap: 2mm
                    gap: {by: type, 9pt: 0.3mm, 10pt: 0.4mm, 12pt: 0.5mm, else: 0.9mm}
                style: {size: $type, leading: 102%}
              - {text: $tournament-sits-out, when: {sits-out: given}, style: {size: $type, italic: yes}}
          # The rounds that are left to fill in by hand.
          - when: {round: empty}
            group: [{repeat: $rounds, when: {item: {not: {max: $rows}}}, cells: [$item]}]
          - cells: [{text: $tournament-total, span: 3, align: right, fill: tint}]
            style: {heavy: yes, colour: accent}
            rule: heavy
            height: {by: type, 18pt: 14mm, 16pt: 12mm, 14pt: 10mm, else: 8mm}
        cell-padding: [0.5mm, {by: large-print, yes: 2mm, else: 1.5mm}]
        corners: 2mm
        rule-colour: accent
        run-on: yes
        row-height: {by: opponents, 1: 6.5mm, else: $least}
        max-row-height: {by: large-print, yes: 52mm, else: 36mm}
      height: fill
      style: {size: {by: type, 18pt: 18pt, 16pt: 16pt, 14pt: 14pt, else: 12pt}, leading: 110%}
    - when: {round-count: {max: 2}}
      group:
        - {field: $tournament-notes, style: aside}
        - {field: "", repeat: {by: round-count, 1: 5, else: 1}}
    - part: note-line
    - part: page-foot
