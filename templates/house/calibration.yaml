format: 1
label: Printer test
game: For your printer
description: A two-sided test sheet that shows what --back-offset your printer needs, and whether it scales
title: $calibration-name
default-language: da

parameters:
  orientation:
    default: portrait
    choices: [portrait, landscape]
    choice-labels: [Portrait, Landscape]
    label: Orientation
    help: The same as the sheets that you mean to print

piece: {size: paper, orientation: $orientation, margin: 12mm}

front:
  - {text: $calibration-name, style: title}
  - list: [$calibration-print, $calibration-measure, $calibration-turn]
    numbered: yes
    width: {by: orientation, portrait: 120mm, else: 80mm}
  # Both sides are built around the middle of the sheet, so they should meet there.
  - part: middle
    with:
      content:
        - {shape: line, line: 0.8pt, line-colour: black, at: [50%, 50%], width: 82%, valign: middle}
        - {shape: line, line: 0.8pt, line-colour: black, at: [50%, 50%], height: 82%, valign: middle, turn: 90}
  - space: {height: fill}
  - {text: $calibration-millimetres, style: caption}
  - ruler: {end: 100mm}
    style: small
  - {text: $calibration-inches, style: caption}
  - ruler: {end: 4in, unit: in}
    style: small

back:
  - {text: $calibration-back, style: title}
  - list:
      - $calibration-lamp
      - $calibration-read
      - {group: [$calibration-pass, $calibration-again], when: {back-offset: empty}}
      - {group: [$calibration-add], when: {back-offset: given}}
    numbered: yes
    width: {by: orientation, portrait: 120mm, else: 80mm}
  - part: middle
    with:
      content:
        - {text: X, style: heading, at: [50%, 4mm]}
        - {ruler: {start: -10mm, end: 10mm}, style: {size: 7pt}, at: [50%, 10mm]}
        - {text: Y, style: heading, at: [83mm, 50%], valign: middle}
        - {ruler: {start: -10mm, end: 10mm}, style: {size: 7pt}, at: [76mm, 50%], valign: middle, turn: 90}
        - {shape: circle, line: 0.5pt, at: [50%, 50%], width: 4mm, height: 4mm, valign: middle}
  - space: {height: fill}
  - {text: $calibration-built-plain, when: {back-offset: empty}}
  - {text: $calibration-built-with, when: {back-offset: given}}
  - space: {height: 4mm}
  - row:
      - {text: --back-offset, style: {bold: yes}, width: auto, valign: baseline}
      - {field: X, width: 25mm, valign: baseline}
      - {text: "mm,", width: auto, valign: baseline}
      - {field: Y, width: 25mm, valign: baseline}
      - {text: mm, width: auto, valign: baseline}
    gap: 2mm

parts:
  middle:
    - {column: $content, at: [50%, 50%], width: 90mm, height: 90mm, align: centre, valign: middle}
