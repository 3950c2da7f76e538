format: 1
label: Seating list
game: For a tournament in any game
description: "A list for the wall: who sits at which table in each round"
title: $tournament-seating-list
default-language: da
use: [tournament, emblems]
gather: {each: round, sort: round}

parameters:
  round: {aliases: [runde], label: Round, help: "A number, or a name such as Final"}

values:
  # So many tables seat 16 at the most, who fit one page in large type.
  few-tables: {by: player5, given: 2, else: {by: player3, given: 4, else: 8}}
  # So many seat 28 at the most. Tall rows share them between two blocks, where they would leave one half empty.
  some-tables: {by: player5, given: 4, else: {by: player3, given: 7, else: 14}}
  numbered-heading: {by: round, given: $tournament-find-table · $tournament-round $round, else: $tournament-seating-list}
  tallest-row: {by: rows, 0: 12mm, else: 20mm}

piece: {size: paper, orientation: portrait, margin: 9mm, gap: 2.5mm}

front:
  - {part: head, when: {round: {not: {like: $words}}}, with: {heading: $numbered-heading}}
  - {part: head, when: {round: {like: $words}}, with: {heading: $tournament-find-table · $round}}
  - row: [part: occasion-lines, field: $tournament-round]
    when: {rows: 0, round: empty}
    style: aside
  - part: players
    when: {rows: {min: 1, max: $few-tables}}
    with: {type: 32pt, small-type: 20pt, numbers-width: 32mm, words-width: 56mm, inset: 4mm, lowest: 9.6mm, tallest: 34mm}
  - column: [{part: players, with: {type: 22pt, small-type: 14pt, numbers-width: 19mm, words-width: 32mm, inset: 2.5mm, lowest: 15mm, tallest: 26mm}}]
    when: {rows: {min: 1, max: $some-tables, not: {max: $few-tables}}}
    narrow: 180mm
    if-narrow: [part: many-players]
    height: fill
  - {part: many-players, when: {rows: {not: {min: 1, max: $some-tables}}}}
  - part: note-line
  - part: page-foot

parts:
  head:
    - row:
        - {part: emblem-mark, with: {side: 16mm}}
        - column:
            - {part: heading, when: {rows: {max: $few-tables}}, with: {type: 36pt}}
            - {part: heading, when: {rows: {not: {max: $few-tables}}}, with: {type: {by: occasion, "": 36pt, else: 25pt}}}
            - {part: occasion, when: {occasion: given}}
          gap: 0.6mm
        - {image: $logo, when: {logo: given}, width: 20mm, height: 10mm, align: right, valign: middle}
      padding: [0mm, 0mm, 1.2mm, 0mm]
  heading:
    - {label: $heading, style: {size: $type, leading: 105%, heavy: yes, colour: accent}}
  many-players:
    - part: players
      with: {type: 20pt, small-type: 14pt, numbers-width: 16mm, words-width: 32mm, inset: 1.8mm, lowest: 9.6mm, tallest: $tallest-row}
  players:
    - table:
        columns:
          - fill
          - {width: $numbers-width, align: centre, fill: warm-tint, when: {table: {not: {like: $words}}}}
          - {width: $words-width, align: centre, fill: warm-tint, when: {table: {like: $words}}}
        rows:
          - cells: [{text: $tournament-name, fill: pastel-3}, {text: $tournament-table, fill: pastel-1}]
            heading: yes
            style: {size: {by: type, 32pt: 16pt, else: 14pt}, heavy: yes}
            height: {by: type, 32pt: 10mm, else: 7.5mm}
          - repeat: {each: [names, sits-out, name], sort: player}
            as: player
            cells:
              - content: [text: $player]
              - text: $table
                when: {sits-out: empty, table: {not: {like: "* *"}}}
                style: {heavy: yes, colour: accent}
              - content: [text: $table]
                when: {sits-out: empty, table: {like: "* *"}}
                style: {size: $small-type, heavy: yes, colour: accent}
              - content: [text: $tournament-sits-out]
                when: {sits-out: given}
                style: {size: $small-type, leading: 85%, italic: yes}
          # Just too many for one block on A4. Spare rows fill the rest.
          - {repeat: 28, when: {rows: 0}, cells: []}
        corners: 2mm
        rule-colour: accent
        thin-colour: soft-line
        blocks: 2
        spare-rows: yes
        run-on: yes
        row-height: $lowest
        max-row-height: $tallest
        cell-padding: [0.7mm, $inset]
      height: fill
      style: {size: $type, leading: 100%}
