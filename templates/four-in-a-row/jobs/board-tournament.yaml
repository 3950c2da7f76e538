format: 1
label: All the paper for a tournament
game: 4 på stribe (10x9)
description: All the paper for a tournament in 4 på stribe (10x9), from a seating plan

# Each output takes the options of `printgen build`. Its own `up` stands, so --up serves the sheets and the rules.
outputs:
  - layout: board
    set: {tournament: yes}
    gather: {each: row, sort: [round, table]}   # in piles by round, however the plan is sorted
  - layout: board-slip
    gather: table                               # one for each table, and not for each row
  - {layout: seating-list, up: 1, set: {emblem: counters}}
  - {layout: player-card, up: auto, set: {emblem: counters}}
  - {layout: table-card, up: 1, set: {emblem: counters}}
  - {layout: standings, up: 1, set: {emblem: counters}}
  - {layout: diploma, up: 1, gather: all, set: {places: 3, place: "", emblem: counters}}   # the first three, so no single place
