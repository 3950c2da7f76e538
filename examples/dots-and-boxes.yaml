# Dots and boxes:  printgen build dots-and-boxes.yaml --set dots=8
format: 1
label: Dots and boxes
description: A field of dots with the rules, for two players and a pencil
title: $game

texts:
  game: {en: Dots and boxes, da: Prikker og kasser}

parameters:
  dots: {default: 11, min: 3, max: 30, label: Size, help: Dots along each side}

piece: {size: paper, margin: 15mm, gap: 6mm}

front:
  - {text: $game, style: title}
  - text:
      en: Take turns to join two neighbouring dots, across or down. If your line closes a box, put your initial
        in it and go again. When all lines are drawn, the player with the most boxes wins.
      da: Forbind på skift to naboprikker, vandret eller lodret. Lukker din streg en kasse, skriver du dit forbogstav
        i den og får en tur til. Når alle streger er sat, vinder den, der har flest kasser.
    width: 125mm
  - grid: {lattice: dots, columns: $dots, rows: $dots}
    height: fill
    align: centre
    valign: middle
  - repeat: 2
    row:
      - {field: {en: Player $item, da: Spiller $item}, width: fill 3}
      - field: {en: Boxes, da: Kasser}
