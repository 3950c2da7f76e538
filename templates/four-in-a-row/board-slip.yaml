format: 1
label: Instruction slip
game: 4 på stribe (10x9)
description: "4 på stribe (10x9): the instruction slip alone, several to a sheet"
title: $four-slip-title
default-language: da
use: [four-in-a-row]

parameters:
  large-print: {default: no, type: yes-no, label: Large print, help: Type of at least 14 pt}

# "up: auto" puts as many slips on a sheet as the text allows.
piece:
  size: paper
  orientation: {by: large-print, yes: portrait, else: landscape}
  margin: {by: large-print, yes: 16mm, else: 8mm}
  up: {by: large-print, yes: 1, else: auto}
  smallest: 90x200mm

front:
  # The type grows until the slip is full.
  - flow:
      - {part: instructions, with: {four-slip-has-line: {by: large-print, yes: no, else: yes}}}
    column-width: 56mm
    gap: 1.4mm
    spread: yes
    run-on: $large-print
    style: small
    zoom: {by: large-print, yes: [180%, 220%], else: [100%, 200%]}
    height: fill
    valign: {by: large-print, yes: top, else: middle}
  # Large print may run on, and each sheet must carry the © line.
  - column:
      - {shape: line, line: 0.5pt, line-colour: line}
      - row:
          - {text: $four-name, width: auto}
          - {label: $page/$pages, align: centre, when: {pages: {min: 2}}}
          - {space: , width: fill, when: {pages: 1}}
          - {notice: four-in-a-row, width: auto, when: {original: empty}}
          # The original ends with the line itself.
          - {notice: four-in-a-row, width: auto, when: {original: given, pages: {min: 2}}}
    when: {large-print: yes}
    style: {size: 14pt, colour: quiet}
    padding: [3mm, 0mm, 0mm, 0mm]
