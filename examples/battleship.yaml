# Battleship, a sheet for each of two players:  printgen build battleship.yaml
format: 1
label: Battleship
description: A sheet for each of two players, with their fleet and their shots
title: $game

texts:
  game: {en: Battleship, da: Sænke slagskibe}

piece: {size: paper, orientation: landscape, margin: 10mm, up: 2}

front:
  - row:
      - {text: $game, style: title, valign: baseline}
      - {field: Admiral, valign: baseline}
    gap: 8mm
  - row:
      - {part: sea, with: {name: {en: My fleet, da: Min flåde}}}
      - {part: sea, with: {name: {en: My shots, da: Mine skud}}}
    gap: 8mm
    height: fill
  - row:
      - part: ship
        repeat:
          - {name: {en: Carrier, da: Hangarskib}, squares: 5}
          - {name: {en: Battleship, da: Slagskib}, squares: 4}
          - {name: {en: Cruiser, da: Krydser}, squares: 3}
          - {name: {en: Submarine, da: Ubåd}, squares: 3}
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
