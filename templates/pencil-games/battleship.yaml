format: 1
label: Battleship
game: Pencil games
description: "Battleship: a sheet for each player, with their fleet, their shots and the rules"
title: $battleship-name
default-language: da
use: [pencil-games]

parameters:
  name: {aliases: [navn], label: Name, help: "The player's name, to print in place of an empty line"}

values:
  fleet:
    - {ship: $battleship-carrier, squares: 5}
    - {ship: $battleship-battleship, squares: 4}
    - {ship: $battleship-cruiser, squares: 3}
    - {ship: $battleship-submarine, squares: 3}
    - {ship: $battleship-destroyer, squares: 2}

piece:
  size: paper
  margin: [8mm, 8mm, 10mm, 8mm]
  up: auto
  smallest: {by: large-print, yes: 190x270mm, else: 135x200mm}
  copies-needed: 2

front:
  - {part: pencil-page, with: {content: sheet}}

parts:
  sheet:
    - {part: pencil-head, with: {name: $battleship-name, mark: boat, aside: pencil-number}}
    - {part: sea, with: {heading: $battleship-my-fleet, beside: placing}}
    - space: {height: fill}
    - {part: sea, with: {heading: $battleship-my-shots, beside: shooting}}
    - space: {height: fill}
  boat:
    - column:
        - {path: [[4mm, 6mm], [4mm, 3.4mm], [6mm, 3.4mm], [6mm, 1mm], [8mm, 1mm], [8mm, 3.4mm], [10mm, 3.4mm], [10mm, 6mm]], at: [0mm, 0mm], closed: yes, fill: tint, line: 1pt, line-colour: accent}
        - {path: [[0.5mm, 6mm], [13.5mm, 6mm], [11.3mm, 9.5mm], [2.3mm, 9.5mm]], at: [0mm, 0mm], closed: yes, fill: pastel-1, line: 1pt, line-colour: accent}
      width: 14mm
      height: 10mm
  # A grid under its $heading, with the part $beside at its right.
  sea:
    - row:
        - column:
            - {label: $heading, style: pencil-heading}
            - grid: {columns: 10, rows: 10, column-labels: letters, row-labels: numbers}
              corners: 2mm
              line-colour: accent
              outer-colour: accent
              style: pencil-small
          gap: 0.5mm
          width: {by: room, page: {by: large-print, yes: 60%, else: 63%}, pocket: 60%}
        - {column: [part: $beside], height: fill, gap: {by: room, page: 1.5mm, pocket: 0.8mm}}
      gap: {by: room, page: 4mm, pocket: 2.5mm}
  placing:
    - {field: $pencil-name, value: $name, value-style: {bold: yes}}
    - space: {height: fill}
    - text: $battleship-place
    - text: $battleship-hide
    - space: {height: fill}
    - {part: ships, with: {caption: $battleship-my-ships}}
  shooting:
    - space: {height: fill}
    - text: $battleship-shoot
    - text: $battleship-mark
    - text: $battleship-win
    - space: {height: fill}
    - {part: ships, with: {caption: $battleship-sunk}, when: {room: page}}
  ships:
    - column:
        - {label: $caption, style: {heavy: yes, colour: accent}}
        - repeat: $fleet
          row:
            - {label: $ship, valign: middle}
            - grid: {columns: $squares, rows: 1, cell: {by: room, page: {by: large-print, yes: 6mm, else: 4.8mm}, pocket: 3.2mm}}
              corners: 1.5mm
              outer-line: 0.8pt
              line-colour: accent
              outer-colour: accent
              width: auto
              valign: middle
          gap: 1mm
      gap: {by: room, page: 1.2mm, pocket: 0.6mm}
      style: pencil-small
