format: 1
parameters:
  rules: {type: markup, default: "**Move** *twice* to {dot}"}
icons: {dot: dot.svg}
piece: {size: 90x130mm, radius: 3mm, up: 1}
front:
  - {image: dot.svg, scale: fill, height: 10mm, radius: round}
  - {text: $rules, shrink: yes, height: 5mm}
  - {label: "*No.* ${number:000}", style: {markup: yes}}
  - {label: "Drawn $item", repeat: {from: 1, to: 15, pick: 2}}
  - {qr: $number, width: 12mm}
  - {path: [[0%, 50%], [100%, 50%]], pattern: fold, end: arrow, height: 5mm}
  - grid:
      columns: 3
      rows: 2
      chequer: tint
      numbering: {start: bottom-left, snake: yes, first: 0}
      cells: [{at: 4, mark: disc}]
      paths: [{path: [0, 2, 3], smooth: 5mm, band: 20%, rungs: 30%}]
