format: 1
label: The 56 tiles
game: The tile game
description: "The tile game: all 56 tiles, to cut out of card"
title: "$title: $set-name"
default-language: da
use: [tile-game]

parameters:
  size: {default: 50mm, type: length, label: Size of the tiles, help: "The length of a tile's side, such as 50mm"}

piece: {size: paper, orientation: portrait, margin: 10mm, check-rule: yes}

styles:
  set-name: {size: 11pt, colour: quiet}

front:
  - row:
      - {part: tile-mark, with: {side: 13mm}}
      - {label: $title, style: display, valign: middle}
      - {label: $set-name, style: set-name, width: auto, valign: middle, when: {pages: 1}}
      - when: {pages: {min: 2}}
        label: $set-name · $tile-sheet $page $tile-of $pages
        style: set-name
        width: 46mm
        align: right
        valign: middle
    gap: 2.5mm
  - text: $set-advice
  # The tiles that do not fit run on to further sheets.
  - tile-set: {side: $size}
    height: fill
    align: centre
    valign: middle
