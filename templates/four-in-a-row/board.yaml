format: 1
description: "4 på stribe (10x9): two fields, the copyright notice and the instruction slip"
title: $four-name
default-language: da
use: [four-in-a-row]

parameters:
  fields: {default: 2, min: 1, max: 99, help: "Fields in all; more than two come numbered, over several sheets"}
  slip: {default: attached, choices: [attached, back, separate], help: Where the instructions go}
  backs: {default: no, type: yes-no, help: Two more fields on the reverse}
  logo: {type: file, help: An image for the top right corner}

refuse:
  - when: {slip: back, backs: yes}
    message: the reverse cannot hold both the slip and more fields
    hint: use --set slip=separate, or leave out --set backs=yes

# The sheet follows the paper, so one file serves A4, Letter and the rest.
piece: {size: paper, orientation: landscape, margin: 8mm, gap: 0mm}

pieces:
  - front:
      - {part: board, with: {count: $fields}}
    back:
      - {part: board, with: {count: 2}, when: {backs: yes}}
      - {part: whole-page-slip, when: {slip: back}}
  - when: {slip: separate}
    front:
      - part: whole-page-slip

styles:
  # Smaller where the original's longer text, or the lines above numbered fields, need the room.
  slip: {size: {by: original, given: 8pt, else: {by: fields, 1: 8.5pt, 2: 8.5pt, else: 8pt}}, leading: 122%}

parts:
  board:
    - row:
        - {text: $four-name, style: title, width: auto, valign: baseline}
        - {text: $four-tagline, style: {colour: quiet}, valign: baseline}
        - {notice: four-in-a-row, style: small, width: auto, valign: baseline}
        - {image: $logo, when: {logo: given}, width: auto, height: 9mm}
    - space: {height: 2mm}
    - space: {height: fill}
    # Two fields go on a sheet, and the rest run on to further sheets.
    - row:
        - {part: playing-field, repeat: $count, as: field-number, width: fill}
      at-most: {by: count, 1: 1, else: 2}
      spare: {column: [part: tally], padding: [0mm, 0mm, 0mm, 5.5mm], align: left, height: fill}
      gap: 6mm
      align: centre
    - space: {height: fill}
    - row:
        - {part: player, repeat: 3}
      gap: 9mm
      padding: [2mm, 0mm, 4mm, 5.5mm]
      when: {slip: {not: attached}}
    - group:
        - {cut-line: , padding: [1.5mm, 0mm, 2.5mm, 0mm]}
        - flow:
            - part: instructions
          column-width: 58mm
          gap: 1.2mm
          spread: yes
          style: slip
      when: {slip: attached}
  playing-field:
    - column:
        - part: result
          when: {count: {min: 3}}
        - grid: {columns: 10, rows: 9, min-cell: 5mm, start-row: bottom, start-label: $four-start}
          style: small
        - part: result
          when: {count: {max: 2}, slip: {not: attached}}
      width: auto
      gap: 1.8mm
  # Who started a field, and who won it.
  result:
    - row:
        - text: $four-field $field-number
          when: {count: {min: 3}}
          style: heading
          width: auto
          valign: baseline
        - {field: $four-started, valign: baseline, height: {by: slip, attached: 6.5mm, else: 9mm}}
        - {field: $four-won, valign: baseline, height: {by: slip, attached: 6.5mm, else: 9mm}}
      padding: [0mm, 0mm, 0mm, 5.5mm]
      style: {by: slip, attached: small}
  player:
    - row:
        - {field: $four-player $item, height: 9mm, valign: baseline}
        - {field: $four-colour, width: 32%, height: 9mm, valign: baseline}
      gap: 3mm
  # Takes the empty place when the number of fields is odd.
  tally:
    - text: $four-tally
      style: heading
      height: {by: slip, attached: 6.3mm, else: 8.8mm}
      valign: bottom
    - table:
        columns: [fill 3, fill 2]
        rows:
          - {cells: [$four-player, $four-fields-won], fill: tint, height: 7mm, style: {bold: yes}}
          - {repeat: 3, height: 12mm}
      style: small
    - {text: $four-notes, style: heading, padding: [3mm, 0mm, 0mm, 0mm]}
    - {shape: rectangle, line: 0.5pt, line-colour: line, height: fill}
  whole-page-slip:
    - flow:
        - part: instructions
      column-width: 56mm
      column-gap: 6mm
      gap: 2mm
      style: small
      spread: yes
      zoom: [100%, 200%]
      padding: 4mm
      height: fill
      valign: middle
