format: 1
label: Dots and boxes
game: Pencil games
description: "Dots and boxes: a field of dots with the rules, for two players and a pencil"
title: $dots-name
default-language: da
use: [pencil-games]

parameters:
  dots: {default: 11, min: 3, max: 30, aliases: [prikker], label: Size, help: Dots along each side}

piece: {size: paper, margin: [8mm, 8mm, 10mm, 8mm], smallest: 135x200mm}

front:
  - {part: pencil-page, with: {content: sheet}}

parts:
  sheet:
    - {part: pencil-head, with: {name: $dots-name, mark: box, aside: pencil-number}}
    - grid: {lattice: dots, columns: $dots, rows: $dots}
      line-colour: accent
      height: fill
      align: centre
      valign: middle
    - repeat: 2
      row: [{field: $dots-player, width: fill 3, height: 7mm}, {field: $dots-boxes, height: 7mm}]
    - row:
        - column: [text: $dots-turn, text: $dots-close, text: $dots-win]
          gap: 0.8mm
          valign: middle
        - {part: example, when: {room: page}}
      gap: 4mm
      padding: {by: room, page: 3mm, pocket: 2mm}
      border: 0.8pt
      border-colour: accent
      radius: 2mm
  box:
    - column:
        - {path: [[1mm, 1mm], [9mm, 1mm], [9mm, 9mm], [1mm, 9mm]], closed: yes, fill: pastel-1, line: 1pt, line-colour: accent, at: [0mm, 0mm]}
        - {part: dot, repeat: [{x: 1mm, y: 1mm}, {x: 9mm, y: 1mm}, {x: 1mm, y: 9mm}, {x: 9mm, y: 9mm}]}
      width: 10mm
      height: 10mm
  # One box is won, and the next lacks only the dashed line.
  example:
    - column:
        - {path: [[1mm, 1mm], [11mm, 1mm], [11mm, 11mm], [1mm, 11mm]], closed: yes, fill: pastel-1, line: 1.2pt, at: [0mm, 0mm]}
        - {path: [[11mm, 1mm], [21mm, 1mm]], line: 1.2pt, at: [0mm, 0mm]}
        - {path: [[11mm, 11mm], [21mm, 11mm]], line: 1.2pt, at: [0mm, 0mm]}
        - {path: [[21mm, 1mm], [21mm, 11mm]], line: 1.2pt, pattern: dashed, at: [0mm, 0mm]}
        - {label: A, style: {size: 14pt, heavy: yes}, width: 8mm, at: [6mm, 6mm], align: centre, valign: middle}
        - {repeat: [1mm, 11mm], as: y, group: [{part: dot, repeat: [1mm, 11mm, 21mm], as: x}]}
      width: 22mm
      height: 12mm
      valign: middle
  dot:
    - {shape: circle, fill: accent, line: 0, width: 2mm, height: 2mm, at: [$x, $y], align: centre, valign: middle}
