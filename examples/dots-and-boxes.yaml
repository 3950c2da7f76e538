# Dots and boxes:  printgen build dots-and-boxes.yaml --set dots=8
format: 1
label: Dots and boxes
description: A field of dots with the rules, for two players and a pencil
title: Dots and boxes

parameters:
  dots: {default: 11, min: 3, max: 30, help: Dots along each side}

piece: {size: paper, margin: 15mm, gap: 6mm}

front:
  - {text: Dots and boxes, style: title}
  - text: >-
      Take turns to join two neighbouring dots, across or down. If your line closes a box, put your initial
      in it and go again. When all lines are drawn, the player with the most boxes wins.
    width: 125mm
  - grid: {lattice: dots, columns: $dots, rows: $dots}
    height: fill
    align: centre
    valign: middle
  - repeat: 2
    row:
      - {field: Player $item, width: fill 3}
      - field: Boxes
