format: 1
label: Bingo
game: Pencil games
description: "Bingo: cards that all differ, and the caller’s sheet with the numbers to draw"
title: $bingo-name
default-language: da
use: [pencil-games]

parameters:
  event: {aliases: [anledning], label: Occasion, help: Printed on every card}
  caller: {default: yes, type: yes-no, label: The caller’s sheet, help: A first page with the rules and the numbers to draw}

values:
  columns:
    - {letter: B, low: 1, high: 15, count: 5}
    - {letter: I, low: 16, high: 30, count: 5}
    - {letter: N, low: 31, high: 45, count: 4}
    - {letter: G, low: 46, high: 60, count: 5}
    - {letter: O, low: 61, high: 75, count: 5}

styles:
  letter: {size: 30pt, leading: 105%, heavy: yes, colour: accent}
  number: {size: {by: large-print, yes: 40pt, else: 26pt}, leading: 105%, bold: yes}

pieces:
  - once: yes
    when: {caller: yes}
    margin: [8mm, 8mm, 10mm, 8mm]
    front: [{part: pencil-page, with: {content: callers-sheet}}]
  - up: auto
    smallest: {by: large-print, yes: 135x200mm, else: 100x135mm}
    margin: [8mm, 8mm, 10mm, 8mm]
    gap: 1.5mm
    # Under `narrow`, each branch would have a draw of its own, and a card would get other numbers on other paper.
    front:
      - row:
          - repeat: $columns
            column:
              - {label: $letter, style: letter}
              - repeat: {from: $low, to: $high, pick: $count}
                group:
                  - {label: $item, style: number, height: fill, valign: middle, border: 0.8pt, border-colour: accent, radius: 2mm}
                  - {part: free-square, when: {letter: N, item-number: 2}}
            gap: 1.2mm
            height: fill
        gap: 1.2mm
        height: fill
        align: centre
      - row:
          - {field: $pencil-name, height: 8mm, valign: baseline}
          - {label: $bingo-card, when: {number: given}, width: 22%, align: right, valign: baseline}
          - {image: $logo, when: {logo: given}, width: 13mm, height: 8mm, align: right, valign: bottom}
        gap: 2mm
        style: pencil-text
      - {label: $event, when: {event: given}, style: pencil-heading}
      - part: note-line

parts:
  free-square:
    - column: [part: star]
      height: fill
      valign: middle
      border: 0.8pt
      border-colour: accent
      radius: 2mm
      background: tint
  star:
    - {shape: star, fill: pastel-1, line: 1pt, line-colour: accent, width: 10mm, height: 10mm}
  callers-name:
    - {label: $bingo-caller, width: auto, style: {colour: quiet}}
  callers-sheet:
    - {part: pencil-head, with: {name: $bingo-name, mark: star, aside: callers-name}}
    - column: [text: $bingo-call, text: $bingo-cross, text: $bingo-win]
      gap: 0.6mm
    - table:
        corners: 2mm
        rule-colour: accent
        row-height: {by: room, page: {by: large-print, yes: 9mm, else: 7.5mm}, pocket: 5mm}
        cell-padding: 0.3mm
        columns: [{repeat: 16, align: centre}]
        rows:
          - repeat: $columns
            cells: [{text: $letter, style: pencil-heading, fill: tint}, {text: $item, repeat: {from: $low, to: $high}}]
    - cut-line:
    - {text: $bingo-slips, style: pencil-small}
    - table:
        row-height: 3.5mm
        cell-padding: 0.1mm
        columns: [{repeat: 15, align: centre}]
        rows:
          - repeat: $columns
            cells:
              - repeat: {from: $low, to: $high}
                content:
                  - {label: $letter, style: pencil-heading}
                  - {label: $item, style: {size: {by: room, page: 14pt, pocket: 9pt}, leading: 105%, bold: yes}}
      height: fill
