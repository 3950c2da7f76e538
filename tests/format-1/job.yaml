format: 1
label: Club night
description: A job with every kind of key
lang: en
paper: A4
set: {event: Club night}
outputs:
  - {layout: score-sheet, data: plan.xlsx, only: {round: 2}, up: 2, stack: yes, output: night.pdf}
  - {layout: [seating-list, standings], data: plan.xlsx, margin: 8mm, output: night.pdf}
  - {layout: tile-rules, data: plan.xlsx, gather: table, output: night.pdf}
  - {layout: diploma, data: [{Winner: Liv}], column: {name: Winner}, output: night.pdf}
