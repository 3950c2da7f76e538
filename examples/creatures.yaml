# A deck with art, factions and icons:
#   printgen build creatures.yaml --data creatures.csv
#   printgen build creatures.yaml --data creatures.csv --paper piece --bleed 3mm --format png    (for a card printer)
format: 1
label: Creature cards
description: A deck with art, factions and icons, from the spreadsheet creatures.csv
title: Creatures
languages: [en]

# Each column of the spreadsheet fills the parameter of the same name. With `required`, an empty cell is an error,
# and the default serves only for the sample card that prints without a spreadsheet.
parameters:
  name: {required: yes, default: Cinder Fox}
  faction: {label: Faction, required: yes, default: ember, choices: [ember, tide, grove]}
  cost: {label: Cost, required: yes, type: markup, default: "{ember}", help: "Icons such as {ember}, {tide} and {grove}"}
  attack: {label: Attack, required: yes, default: 2, min: 0, max: 99}
  life: {label: Life, required: yes, default: 1, min: 0, max: 99}
  art: {label: Picture, required: yes, type: file, default: art/fox.svg}
  rules: {required: yes, type: markup, default: "**Swift.** It may attack on the turn that you play it, with +1{sword}."}

icons: {ember: art/ember.svg, tide: art/tide.svg, grove: art/grove.svg, sword: art/sword.svg, heart: art/heart.svg}
colours:
  faction: {by: faction, ember: "#b5401a", tide: "#1b5e8c", grove: "#2e6b3a"}
texts:
  kind: {by: faction, ember: Ember creature, tide: Tide creature, grove: Grove creature}
styles:
  score: {size: 14pt, bold: yes, colour: faction, markup: yes}

# With no margin, the picture touches the edge, and so runs into any bleed.
piece: {size: 63x88mm, radius: 3mm, margin: 0, gap: 0, check-rule: yes}

front:
  - {image: $art, scale: fill, height: 45mm}
  - {space: , background: faction, height: 1mm}
  - height: fill
    padding: [2mm, 4.5mm, 3mm, 4.5mm]
    gap: 1mm
    column:
      - gap: 1mm
        row:
          - {label: $name, style: {size: 13pt, bold: yes, colour: faction}, valign: baseline}
          - {label: $cost, style: {size: 14pt}, width: 15mm, align: right, valign: baseline}
      - {text: $rules, shrink: yes, height: fill, style: {size: 10.5pt, leading: 120%}}
      - gap: 0
        row:
          - {label: "{sword} $attack", style: score, valign: baseline}
          - {label: $kind, style: caption, width: 26mm, align: centre, valign: baseline}
          - {label: "{heart} $life", style: score, align: right, valign: baseline}

back:
  - height: fill
    padding: 5mm
    column:
      - height: fill
        border: 1.2pt
        border-colour: accent
        radius: 2mm
        align: centre
        valign: middle
        column:
          - {text: "{ember} {tide} {grove}", style: {size: 32pt, markup: yes}}
          - {text: Creatures, style: {size: 22pt, bold: yes, colour: accent}}
