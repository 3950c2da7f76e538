format: 1
label: Banko
game: Banko
description: "Danish banko: cards of 15 numbers that all differ, and the caller's sheet"
title: $banko-title
default-language: da
use: [extras]

parameters:
  event: {label: Occasion, help: "Printed on every card, such as Christmas banko"}
  caller: {default: yes, type: yes-no, label: The caller's sheet, help: "The rules, and the 90 numbers to cross off"}
  counters: {default: no, type: yes-no, label: Numbers to draw, help: A page of 90 numbers to cut out and draw from a bag}

piece: {size: paper}

pieces:
  - when: {caller: yes}
    once: yes
    gap: {by: large-print, yes: 2.5mm, else: 4mm}
    front:
      - {part: page-head, with: {name: $banko-caller}}
      - height: fill
        gap: {by: large-print, yes: 2.5mm, else: 4mm}
        column:
          - {part: rules, style: rules}
          - {part: all-numbers, with: {stop: "", type: 18pt}}
          - {part: winners}
        narrow: 110mm
        if-narrow:
          - {part: rules, style: {size: {by: large-print, yes: 14pt, else: 8.5pt}, leading: 110%}}
          - {part: all-numbers, with: {stop: "", type: 14pt}}
      - {part: note-line}

  - when: {counters: yes}
    once: yes
    front:
      - {part: page-head, with: {name: $banko-counters}}
      - {text: $banko-cut, style: rules}
      - {part: all-numbers, with: {stop: ".", type: 18pt}}
      - {part: note-line}

  - orientation: landscape
    up: 3
    margin: [7mm, 10mm]
    gap: 1.5mm
    valign: middle
    front:
      - row:
          - {label: $banko-title, style: display, width: auto, valign: middle}
          - {label: $event, style: aside, valign: middle}
          - {label: $banko-card $number, when: {number: given}, style: aside, width: 30mm, align: right, valign: middle}
          - {part: logo}
        gap: 4mm
      - grid:
          columns: 9
          rows: 3
          cell: {by: large-print, yes: 9mm}
          line-colour: accent
          outer-colour: accent
          corners: {by: large-print, yes: 1mm, else: 2mm}
          cells:
            - {at: A1:I3, fill: tint}
            - {part: columns, repeat: {from: 1, to: 32, pick: 1}, as: mix}
        style: number
        zoom: {by: large-print, yes: [100%, 600%]}  # Large numbers grow with their cells.
        align: centre
      - {part: note-line}

styles:
  number: {size: {by: large-print, yes: 17pt, else: 26pt}, leading: 100%, bold: yes}
  aside: {size: {by: large-print, yes: 14pt, else: 11pt}, colour: {by: large-print, yes: ink, else: quiet}}
  rules: {size: {by: large-print, yes: 14pt, else: 11pt}, leading: 115%}

parts:
  # The columns of the card's mix are shuffled, and each draws its numbers in rising order.
  columns:
    - repeat: {from: $mixed-columns, pick: 9}
      as: column
      group:
        - repeat: {from: $lowest, to: $highest, pick: $how-many, sort: yes}
          as: ball
          at: ${column-letter}${ball-row}
          text: $ball
          fill: white
  logo:
    - {image: $logo, when: {logo: given}, width: 18mm, height: 8mm, align: right, valign: middle}
  page-head:
    - row:
        - {label: $banko-title, style: display, width: auto, valign: middle}
        - {label: $name, style: aside, align: right, valign: middle}
        - {part: logo}
      gap: 4mm
    - {label: $event, when: {event: given}, style: aside}
  rules:
    - {list: [$banko-draw, $banko-cover, $banko-win, $banko-check], numbered: yes, gap: 1.2mm}
  all-numbers:
    - height: fill
      style: {size: {by: large-print, yes: 20pt, else: $type}, leading: 100%, bold: yes}
      table:
        columns: [{repeat: 10, align: centre}]
        rows:
          - repeat:
              - {first: 1, last: 10}
              - {first: 11, last: 20}
              - {first: 21, last: 30}
              - {first: 31, last: 40}
              - {first: 41, last: 50}
              - {first: 51, last: 60}
              - {first: 61, last: 70}
              - {first: 71, last: 80}
              - {first: 81, last: 90}
            cells: [{text: $item$stop, repeat: {from: $first, to: $last}}]
        row-height: 5mm
        cell-padding: 0.3mm
        corners: 2mm
        rule-colour: accent
  winners:
    - table:
        row-height: 8mm
        columns: [30%, fill, fill]
        rows:
          - {cells: ["", $banko-winner, $banko-prize], fill: tint}
          - {repeat: [$banko-one-row, $banko-two-rows, $banko-full-card], cells: [$item]}
        corners: 2mm
        rule-colour: accent
      style: {size: {by: large-print, yes: 14pt, else: 11pt}, bold: yes, colour: accent}

values:
  column-letter: {by: column-number, 1: A, 2: B, 3: C, 4: D, 5: E, 6: F, 7: G, 8: H, 9: I}
  lowest: {by: column-number, 1: 1, 2: 10, 3: 20, 4: 30, 5: 40, 6: 50, 7: 60, 8: 70, 9: 80}
  highest: {by: column-number, 1: 9, 2: 19, 3: 29, 4: 39, 5: 49, 6: 59, 7: 69, 8: 79, 9: 90}
  how-many: {by: column, a: 1, b: 1, c: 1, abc: 3, else: 2}
  # The row of a column's first, second and third number.
  ball-row:
    by: ball-number
    1: {by: column, b: 2, bc: 2, c: 3, else: 1}
    2: {by: column, ab: 2, abc: 2, else: 3}
    3: 3
  # Every mix of nine columns that has five numbers in each row. A column is named by the rows that
  # it fills: a is the top row, b the middle and c the bottom.
  mixed-columns:
    by: mix
    1: [a, a, a, ab, ac, bc, bc, bc, bc]
    2: [a, a, b, ab, ac, ac, bc, bc, bc]
    3: [a, b, b, ab, ac, ac, ac, bc, bc]
    4: [b, b, b, ab, ac, ac, ac, ac, bc]
    5: [a, a, c, ab, ab, ac, bc, bc, bc]
    6: [a, b, c, ab, ab, ac, ac, bc, bc]
    7: [b, b, c, ab, ab, ac, ac, ac, bc]
    8: [a, c, c, ab, ab, ab, ac, bc, bc]
    9: [b, c, c, ab, ab, ab, ac, ac, bc]
    10: [c, c, c, ab, ab, ab, ab, ac, bc]
    11: [a, a, a, a, bc, bc, bc, bc, abc]
    12: [a, a, a, b, ac, bc, bc, bc, abc]
    13: [a, a, b, b, ac, ac, bc, bc, abc]
    14: [a, b, b, b, ac, ac, ac, bc, abc]
    15: [b, b, b, b, ac, ac, ac, ac, abc]
    16: [a, a, a, c, ab, bc, bc, bc, abc]
    17: [a, a, b, c, ab, ac, bc, bc, abc]
    18: [a, b, b, c, ab, ac, ac, bc, abc]
    19: [b, b, b, c, ab, ac, ac, ac, abc]
    20: [a, a, c, c, ab, ab, bc, bc, abc]
    21: [a, b, c, c, ab, ab, ac, bc, abc]
    22: [b, b, c, c, ab, ab, ac, ac, abc]
    23: [a, c, c, c, ab, ab, ab, bc, abc]
    24: [b, c, c, c, ab, ab, ab, ac, abc]
    25: [c, c, c, c, ab, ab, ab, ab, abc]
    26: [a, a, a, b, c, bc, bc, abc, abc]
    27: [a, a, b, b, c, ac, bc, abc, abc]
    28: [a, b, b, b, c, ac, ac, abc, abc]
    29: [a, a, b, c, c, ab, bc, abc, abc]
    30: [a, b, b, c, c, ab, ac, abc, abc]
    31: [a, b, c, c, c, ab, ab, abc, abc]
    32: [a, a, b, b, c, c, abc, abc, abc]
