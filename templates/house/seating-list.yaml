format: 1
label: Seating list
game: For a tournament in any game
description: "A list for the wall: who sits at which table in each round"
title: $tournament-seating-list
default-language: da
use: [tournament]
gather: {each: round, sort: round}

parameters:
  round: {aliases: [runde], label: Round, help: "A number, or a name such as Final"}

values:
  # So many tables seat 16 at the most, who fit one page in large type.
  few-tables: {by: player5, given: 2, else: {by: player3, given: 4, else: 8}}
  tallest-row: {by: rows, 0: 12mm, else: 20mm}

piece: {size: paper, orientation: portrait, margin: 9mm, gap: 2.5mm}

front:
  - part: page-head
    when: {round: {not: {like: $words}}}
    with: {type: 36pt, heading: {by: round, given: $tournament-round $round, else: $tournament-seating-list}}
  - {part: page-head, when: {round: {like: $words}}, with: {type: 36pt, heading: $round}}
  - row: [part: occasion-lines, field: $tournament-round]
    when: {rows: 0, round: empty}
    style: aside
  - part: players
    when: {rows: {min: 1, max: $few-tables}}
    with: {type: 32pt, small-type: 20pt, numbers-width: 32mm, words-width: 56mm, inset: 4mm, tallest: 34mm}
  - part: players
    when: {rows: {not: {min: 1, max: $few-tables}}}
    with: {type: 20pt, small-type: 14pt, numbers-width: 16mm, words-width: 32mm, inset: 1.8mm, tallest: $tallest-row}
  - part: note-line
  - part: page-foot

parts:
  players:
    - table:
        columns:
          - fill
          - {width: $numbers-width, align: centre, when: {table: {not: {like: $words}}}}
          - {width: $words-width, align: centre, when: {table: {like: $words}}}
        rows:
          - cells: [$tournament-name, $tournament-table]
            heading: yes
            style: {size: {by: type, 32pt: 16pt, else: 14pt}, heavy: yes, colour: accent}
            fill: tint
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
        blocks: 2
        spare-rows: yes
        run-on: yes
        row-height: 9.6mm
        max-row-height: $tallest
        cell-padding: [0.7mm, $inset]
      height: fill
      style: {size: $type, leading: 100%}
