format: 1
label: Player cards
game: For a tournament in any game
description: A card for each player, with their table and opponents in each round, and room for points
title: $tournament-player-card
default-language: da
use: [tournament, emblems]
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
  type-in-large-print:
    by: opponents
    1: {by: round-count, 11: 14pt, 12: 14pt, 13: 14pt, 14: 14pt, else: 18pt}
    3: {by: round-count, 5: 16pt, 6: 14pt, 7: 14pt, else: 18pt}
    5: {by: round-count, 3: 14pt, 4: 14pt, else: 18pt}
  roomy-half: {by: opponents, 1: 20, 3: 10, 5: 6}
  # A round with fewer opponents gets a row of about the same height as the others.
  row-on-a-quarter:
    by: opponents
    1: 6.5mm
    3: {by: round-count, 7: 11.5mm, 6: 13mm, 5: 15mm, else: 18mm}
    5: {by: round-count, 4: 20mm, else: 24.5mm}
  total-caption:
    by: standing-left
    yes: $tournament-total ($tournament-left)
    no: {by: results-ranked-by, places: $tournament-total, else: $points-caption}
    else: $tournament-total
  points-caption: {by: results-are-final, yes: $tournament-total, else: $tournament-so-far}

styles:
  card-heading: {size: {by: large-print, yes: 14pt, else: 9pt}, leading: 100%, heavy: yes, colour: ink}

piece: {size: paper, orientation: portrait, margin: 7mm, gap: 2mm}

pieces:
  - when: {round-count: {max: $on-a-quarter}}
    up: auto
    smallest: 100x135mm
    front: [{part: card, with: {type: $type-on-a-quarter, least: $row-on-a-quarter}}]
  - when: {round-count: {not: {max: $on-a-quarter}, max: $on-a-half}}
    up: auto
    smallest: 135x205mm
    front: [part: half-card]
  - when: {round-count: {not: {max: $on-a-half}}}
    front: [{part: card, with: {type: {by: large-print, yes: 14pt, else: 10pt}, least: 9mm}}]

parts:
  half-card:
    - part: card
      when: {large-print: yes}
      with: {type: $type-in-large-print, least: {by: opponents, 1: 6.5mm, 3: 18mm, 5: 28mm}}
    - part: card
      when: {large-print: no, round-count: {max: $roomy-half}}
      with: {type: 12pt, least: {by: opponents, 1: 6.5mm, else: 11mm}}
    - part: card
      when: {large-print: no, round-count: {not: {max: $roomy-half}}}
      with: {type: 9pt, least: 8mm}
  # With the opponents in the size $type, in rows that are at $least so high.
  card:
    - row:
        - {part: emblem-mark, with: {side: {by: large-print, yes: 22mm, else: 13mm}}, when: {logo: empty}}
        - column:
            - {text: {by: occasion, given: $occasion, else: $tournament-player-card}, style: aside}
            - {label: $name, when: {name: given, large-print: no}, style: display}
            - {text: $name, when: {name: given, large-print: yes}, style: display, zoom: 125%}
            - {field: $tournament-name, when: {name: empty}, height: 8.2mm, style: aside}
          gap: 1.1mm
        - {image: $logo, when: {logo: given}, width: 14mm, height: 11mm, align: right}
      gap: 2mm
    - part: rounds
      with:
        numeral: {by: type, 18pt: 26pt, 16pt: 22pt, 14pt: 20pt, else: 15pt}
        plain: {by: type, 18pt: 18pt, 16pt: 16pt, 14pt: 14pt, else: 12pt}
        names-width: {by: type, 9pt: 40mm, 10pt: 40mm, 12pt: 42mm, else: 58mm}
        names-gap: {by: type, 9pt: 0.3mm, 10pt: 0.4mm, 12pt: 0.5mm, else: 0.9mm}
    - when: {round-count: {max: 2}}
      group:
        - {field: $tournament-notes, style: aside}
        - {field: "", repeat: {by: round-count, 1: 5, else: 1}}
    - part: note-line
    - part: page-foot
  rounds:
    - table:
        columns:
          - {width: {by: large-print, yes: 20mm, else: 13mm}, align: centre, when: {round: {not: {like: $words}}}}
          - {width: {by: large-print, yes: 34mm, else: 19mm}, align: centre, when: {round: {like: $words}}}
          - width: {by: large-print, yes: 17mm, else: 11mm}
            when: {table: {not: {like: $words}}}
            fill: warm-tint
            align: centre
            style: {size: $numeral, leading: 100%, heavy: yes, colour: accent}
          - width: {by: large-print, yes: 34mm, else: 21mm}
            when: {table: {like: $words}}
            fill: warm-tint
            align: centre
            style: {size: $numeral, leading: 100%, heavy: yes, colour: accent}
          - {width: fill, style: {size: $type, leading: 102%}}
          - {width: {by: large-print, yes: 22mm, else: 14.5mm}, align: centre, rule: gap}
        rows:
          - cells: [$tournament-round, {text: $tournament-table, fill: pastel-1}, $tournament-opponents, {text: $tournament-points, fill: pastel-4}]
            heading: yes
            style: card-heading
            fill: pastel-3
            height: {by: large-print, yes: 8mm, else: 6mm}
          - repeat: {each: row, sort: $order-of-rounds}
            cells:
              - {text: $item-number, when: {round: empty}}
              - when: {round: given}
                group:
                  - {text: $round, when: {round: {not: $results-deciding-round}}}
                  - {text: $tournament-final, when: {round: $results-deciding-round}, style: card-heading}
              - {text: {by: sits-out, given: –, else: $table}, when: {table: {not: {like: "* *"}}}}
              - {content: [text: $table], when: {table: {like: "* *"}}, style: card-heading}
              - when: {sits-out: empty}
                content:
                  - flow: [{text: $item, repeat: $others}]
                    column-width: $names-width
                    column-gap: 2mm
                    gap: $names-gap
                    padding: {by: type, 9pt: 0mm, 10pt: 0mm, 12pt: 0mm, else: [0mm, 0mm, 0mm, 1mm]}
              - {text: $tournament-sits-out, when: {sits-out: given}, style: {italic: yes}}
              - {text: $round-points, when: {results-after: given}}
          # The rounds that are left to fill in by hand.
          - when: {round: empty}
            group: [{repeat: $rounds, when: {item: {not: {max: $rows}}}, cells: [$item]}]
          - cells:
              - when: {results-ranked-by: {not: places}}
                group: [{text: $total-caption, span: 3, align: right, fill: tint}]
              - when: {results-ranked-by: places}
                content:
                  - row:
                      - {label: "$tournament-place-points: $standing-place-points", align: left}
                      - {label: $total-caption, width: auto}
                    style: {size: {by: large-print, yes: 14pt, else: 12pt}}
                span: 3
                fill: tint
              - {text: $standing-points, when: {results-after: given}}
            style: {heavy: yes, colour: accent}
            rule: heavy
            height: {by: type, 18pt: 14mm, 16pt: 12mm, 14pt: 10mm, else: 8mm}
        corners: 2mm
        rule-colour: accent
        thin-colour: {by: large-print, no: soft-line}
        run-on: yes
        row-height: $least
        max-row-height: {by: large-print, yes: 110mm, else: 56mm}
      height: fill
      style: {size: $plain, leading: 110%}
