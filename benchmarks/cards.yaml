# The same cards as cards.typ.
format: 1
parameters:
  name:
  cost:
  text:
  photo: {type: file}
  art: {default: tint, choices: [tint, photo]}
piece: {size: 63x88mm, margin: 5mm, gap: 2mm}
styles:
  body: {size: 8pt}
front:
  - row:
      - {label: "**$name**"}
      - {label: $cost, width: 6mm, align: right}
  - {image: $photo, width: 53mm, when: {art: photo}}
  - {shape: rectangle, height: 30mm, fill: "#dde6ee", line: 0, when: {art: tint}}
  - text: $text
