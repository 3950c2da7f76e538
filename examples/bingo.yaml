# 30 bingo cards, no two alike, and the caller's sheet:  printgen build bingo.yaml --copies 30
format: 1
label: Bingo
description: Cards that all differ, and the caller’s sheet with the numbers to draw
title: Bingo
languages: [en, da]

parameters:
  event: {label: Occasion, help: Printed on every card}

values:
  columns:
    - {letter: B, low: 1, high: 15, count: 5}
    - {letter: I, low: 16, high: 30, count: 5}
    - {letter: N, low: 31, high: 45, count: 4}
    - {letter: G, low: 46, high: 60, count: 5}
    - {letter: O, low: 61, high: 75, count: 5}
styles:
  letter: {size: 34pt, bold: yes, colour: accent, leading: 110%}
  number: {size: 24pt, bold: yes}

pieces:
  - once: yes
    margin: 12mm
    gap: 4mm
    front:
      - {text: {en: The caller’s sheet, da: Opråberens ark}, style: title}
      - en: Draw a slip, call it out, and cross it off here. The first with five in a line across, down or from corner to corner shouts “Bingo!”
        da: Træk en seddel, råb den op, og streg den ud her. Den første med fem på række vandret, lodret eller på skrå råber »Bingo!«
      - table:
          row-height: 11mm
          columns: [{repeat: 16, align: centre}]
          rows:
            - repeat: $columns
              cells: [{text: $letter, style: heading, fill: tint}, {text: $item, repeat: {from: $low, to: $high}}]
        style: {size: 12pt}
      - cut-line:
      - {text: {en: "Cut these slips apart, and put them in a hat.", da: "Klip sedlerne ud, og læg dem i en hat."}, style: small}
      - gap: 0
        height: fill
        row:
          - repeat: $columns
            gap: 0
            height: fill
            column:
              - {label: $letter – $item, repeat: {from: $low, to: $high}, height: fill, border: 0.3pt, style: {size: 15pt, bold: yes}, align: centre, valign: middle}

  - up: 4
    margin: 9mm
    front:
      - gap: 1.2mm
        height: fill
        align: centre
        row:
          - repeat: $columns
            gap: 1.2mm
            height: fill
            column:
              - {label: $letter, style: letter}
              - repeat: {from: $low, to: $high, pick: $count}
                group:
                  - {label: $item, style: number, height: fill, valign: middle, border: 0.8pt, radius: 2mm}
                  - when: {letter: N, item-number: 2}  # the free square
                    column: [{shape: star, fill: accent, line: 0}]
                    height: fill
                    valign: middle
                    padding: 2.5mm
                    border: 0.8pt
                    radius: 2mm
                    background: tint
      - field: {en: Name, da: Navn}
        height: 9mm
      - style: small
        row:
          - {label: $event, width: fill 3}
          - {label: {en: "Card ${number:00}", da: "Plade ${number:00}"}, align: right, when: {number: given}}
