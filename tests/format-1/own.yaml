format: 1
use: [common.yaml]
languages: [en]
translations: [sv.yaml]
texts: {welcome: Welcome}
notices: {club: {line: © The club}}
piece: {size: A5, margin: [8mm, 1cm]}
front:
  - {text: $welcome, style: loud, turn: 2}
  - grid: {columns: 4, rows: 3, lattice: hex, cell: 2cm, column-labels: letters, cells: [{at: A1, text: Start}]}
  - {list: [Throw, Move], numbered: yes}
  - {shape: star, fill: gold, width: 1in, height: 1in, at: [70%, 70%]}
  - ruler: {end: 50mm}
  - part: foot
back:
  - tile-set: {side: 18mm}
  - part: foot
