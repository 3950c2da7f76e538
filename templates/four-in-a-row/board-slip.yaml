format: 1
label: Instruction slip
game: 4 på stribe (10x9)
description: "4 på stribe (10x9): the instruction slip alone, several to a sheet"
title: $four-slip-title
default-language: da
use: [four-in-a-row, extras]

# "up: auto" puts as many slips on a sheet as the text allows.
piece:
  size: paper
  orientation: {by: large-print, yes: portrait, else: landscape}
  margin: {by: large-print, yes: 12mm, else: 7mm}
  up: {by: large-print, yes: 1, else: auto}
  smallest: 90x200mm
  gap: 0mm

front:
  - {part: {by: large-print, yes: four-large-slip-page, else: four-slip-page}, with: {runs-on: yes}}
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
