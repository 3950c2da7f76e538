// The same cards as cards.yaml.
#set page(paper: "a4", margin: (x: 10.5mm, y: 16mm))
#set text(font: "Source Sans 3", size: 8pt)
#set par(spacing: 2mm)

#let tint = rect(width: 100%, height: 30mm, fill: rgb("#dde6ee"))
#let card(row) = {
  [#text(weight: "bold", row.name)#h(1fr)#row.cost]
  if "photo" in row { image(row.photo, width: 53mm) } else { tint }
  row.text
}

#grid(columns: (63mm,) * 3, rows: 88mm, inset: 5mm, ..csv(sys.inputs.table, row-type: dictionary).map(card))
