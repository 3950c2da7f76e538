format: 1
label: Table cards
game: For a tournament in any game
description: A table's number, on a card to fold and stand up
title: $tournament-table-card
default-language: da
use: [tournament, emblems]
gather: {each: table, sort: table}

parameters:
  table: {aliases: [bord], label: Table, help: A number or a name}

values:
  table-number: {by: table, given: $table, else: $number}

piece: {size: paper, orientation: portrait, margin: 8mm, gap: 0mm, up: 2, align: centre}

front:
  - {part: face, height: fill, turn: 180}
  # Dots and words, as dashes mean a cut.
  - row:
      - part: dots
      - {label: $tournament-fold, width: auto, style: aside}
      - part: dots
    gap: 3mm
  - {part: face, height: fill}

parts:
  dots:
    - row:
        - {shape: circle, fill: line, line: 0, width: 0.6mm, height: 0.6mm, repeat: 16}
      gap: 0mm
      spread: yes
      valign: middle
  face:
    - column:
        - column:
            - {part: number, when: {table: {not: {like: "????*"}}}, height: fill, valign: middle, zoom: [30%, 300%]}
            - {part: name, when: {table: {like: "????*"}}, height: fill, valign: middle, zoom: [30%, 125%]}
            - {part: divider, padding: [1mm, 0mm]}
            - {text: $event, when: {event: given}, style: {size: 14pt, leading: 105%, bold: yes}}
            - {text: $date, when: {date: given}, style: {size: {by: large-print, yes: 14pt, else: 12pt}, leading: 105%}}
            - part: note-line
          height: fill
          border: 2.4pt
          border-colour: accent
          radius: 6mm
          padding: [4mm, 6mm, 6mm, 6mm]
          gap: 1mm
      padding: [5mm, 0mm, 0mm, 0mm]
  divider:
    - row:
        - {shape: line, line-colour: accent, valign: middle}
        - {image: $logo, when: {logo: given}, width: 18mm, height: 10mm}
        - {part: emblem-mark, when: {logo: empty}, with: {side: {by: large-print, yes: 10mm, else: 13mm}}}
        - {shape: line, line-colour: accent, valign: middle}
      gap: 2mm
  name:
    - {text: $table, style: {size: 48pt, leading: 105%, heavy: yes, colour: accent}}
  number:
    - column:
        - {label: $tournament-table, style: {size: 28pt, leading: 105%, heavy: yes, colour: accent}}
        - label: $table-number
          when: {table-number: given}
          style: {size: 150pt, leading: 84%, bold: yes, colour: accent}
        - {space: {height: 46mm}, when: {table-number: empty}}
      gap: 0mm
