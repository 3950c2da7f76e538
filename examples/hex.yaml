# The game of Hex:  printgen build hex.yaml --set size=9
format: 1
label: Hex
description: A board for the game of Hex, to play on with two pens
title: Hex

parameters:
  size: {default: 11, min: 3, max: 19, label: Size, help: Cells along each side}

piece: {size: paper, orientation: landscape, margin: 12mm}

front:
  - grid:
      lattice: hex-rhombus
      columns: $size
      rows: $size
      sides: [ink, accent]
      column-labels: letters
      row-labels: numbers
    height: fill
    align: centre
    valign: middle
  # "at" places an element freely, here in the two corners that the board leaves empty.
  - {text: Hex, style: {size: 44pt, bold: yes, colour: accent}, at: [100%, 0%], align: right}
  - text:
      en: Take turns to colour one cell. One of you must link the two **solid** sides with an unbroken chain,
        and the other the two **dotted** ones.
      da: Farv på skift ét felt. Den ene skal forbinde de to **fuldt optrukne** sider med en ubrudt kæde,
        og den anden de to **prikkede**.
    at: [0%, 100%]
    valign: bottom
    width: 52mm
