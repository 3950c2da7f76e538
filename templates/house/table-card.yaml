format: 1
label: Table cards
game: For a tournament in any game
description: A table's number, on a card to fold and stand up
title: $tournament-table-card
default-language: da
use: [tournament]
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
      - {label: $tournament-fold, width: auto, style: caption}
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
        - {part: number, when: {table: {not: {like: "????*"}}}, height: fill, valign: middle, zoom: [40%, 300%]}
        - {part: name, when: {table: {like: "????*"}}, height: fill, valign: middle, zoom: [30%, 125%]}
        - {shape: line, line-colour: accent, padding: [0mm, 0mm, 1mm, 0mm]}
        - row:
            - {text: $occasion, valign: middle, align: {by: logo, given: left, else: centre}, style: {size: 12pt}}
            - {image: $logo, when: {logo: given}, width: 20mm, height: 10mm, align: right}
          when: {occasion: given}
        - {image: $logo, when: {logo: given, occasion: empty}, height: 10mm}
      padding: [6mm, 0mm, 0mm, 0mm]
      gap: 1mm
  name:
    - {text: $table, style: {size: 48pt, leading: 105%, bold: yes}}
  number:
    - column:
        - {label: $tournament-table, style: title}
        - {label: $table-number, when: {table-number: given}, style: {size: 150pt, leading: 88%, bold: yes}}
        - {space: {height: 46mm}, when: {table-number: empty}}
      gap: 0mm
