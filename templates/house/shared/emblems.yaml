# The picture that shows which game a tournament's paper is for.
format: 1

parameters:
  emblem:
    default: medal
    choices: [medal, tiles, counters]
    choice-labels: [A medal, Triangular tiles, Four counters]
    label: Picture
    section: Look
    by-heading: no
    help: A small picture that suits the game

parts:
  # The picture that `emblem` chooses, in a square with this $side.
  emblem-mark:
    - {tile: 1 3 4, numbers: {by: side, 10mm: no, else: yes}, side: $side, width: $side, valign: middle, when: {emblem: tiles}}
    - {shape: star, when: {emblem: medal}, fill: white, line: 0.8pt, line-colour: accent, padding: [1.2mm, 1.6mm, 2mm, 1.6mm], width: $side, height: $side, align: centre, valign: middle, background: pastel-1, border: 1.2pt, border-colour: accent, radius: round}
    - position: |
        . . . x
        . . x o
        . x o x
        x o o o
      when: {emblem: counters}
      shows: win
      counters: yes
      arrow: no
      cell: 15mm
      line-colour: soft-line
      highlight: pastel-1
      width: $side
      valign: middle
