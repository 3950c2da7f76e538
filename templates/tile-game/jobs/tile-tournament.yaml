format: 1
label: All the paper for a tournament
game: The tile game
description: All the paper for a tournament in the tile game, from a seating plan

# Each output takes the options of `printgen build`. Its own `up` stands, so --up serves the sheets and the rules.
outputs:
  - layout: score-sheet
    set: {tournament: yes}
    gather: {each: row, sort: [round, table]}   # in piles by round, however the plan is sorted
  - layout: tile-rules
    set: {tournament: yes}
    gather: table                               # one for each table, and not for each row
  - {layout: bonus-cards, up: auto, gather: table, set: {tournament: yes}}
  - {layout: seating-list, up: 1, set: {emblem: tiles}}
  - {layout: player-card, up: auto, set: {emblem: tiles}}
  - {layout: table-card, up: 1, set: {emblem: tiles}}
  - {layout: standings, up: 1, set: {emblem: tiles}}
  - {layout: diploma, up: 1, gather: all, set: {places: 3, place: "", emblem: tiles}}   # the first three places
