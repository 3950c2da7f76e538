# Battleship, a sheet for each of two players:  printgen build battleship.yaml
format: 1
label: Battleship
description: A sheet for each of two players, with their fleet and their shots
title: Battleship

piece: {size: paper, orientation: landscape, margin: 10mm, up: 2}

front:
  - row:
      - {text: Battleship, style: title, valign: baseline}
      - {field: Admiral, valign: baseline}
    gap: 8mm
  - row:
      - {part: sea, with: {name: My fleet}}
      - {part: sea, with: {name: My shots}}
    gap: 8mm
    height: fill
  - row:
      - part: ship
        repeat:
          - {name: Carrier, squares: 5}
          - {name: Battleship, squares: 4}
          - {name: Cruiser, squares: 3}
          - {name: Submarine, squares: 3}
          - {name: Destroyer, squares: 2}
    spread: yes

parts:
  sea:
    - column:
        - {text: $name, style: heading}
        - grid: {columns: 10, rows: 10, column-labels: letters, row-labels: numbers}
          style: small
  ship:
    - column:
        - {text: $name, style: small}
        - grid: {columns: $squares, rows: 1, cell: 5mm}
      gap: 1mm
      width: auto
