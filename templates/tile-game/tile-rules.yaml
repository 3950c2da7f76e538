format: 1
label: Rules
game: The tile game
description: "The tile game: the complete rules on a slip"
title: "$title: $rules-name"
default-language: da
use: [tile-game]

parameters:
  large-print: {default: no, type: yes-no, label: Large print, help: Type of at least 14 pt}

piece:
  size: paper
  orientation: portrait
  margin: {by: large-print, yes: 16mm, else: 9mm}
  up: {by: large-print, yes: 1, else: auto}
  smallest: 135x200mm

front:
  # The type grows until the slip is full.
  - height: fill
    zoom: {by: large-print, yes: 195%, else: [100%, 200%]}
    style: small
    padding: [0mm, 0.2mm]   # for a last letter that leans out of its line
    gap: 2mm
    column:
      - row:
          - {label: $title, style: title, valign: baseline}
          - {label: $rules-name, style: {size: 11pt, colour: quiet}, width: auto, valign: baseline, when: {pages: 1}}
          - when: {pages: {min: 2}}
            label: $rules-name · $tile-sheet $page $tile-of $pages
            style: {size: 9pt, colour: quiet}
            width: 29mm
            align: right
            valign: baseline
      - {shape: line, line-colour: accent}
      - column-width: 48mm
        column-gap: 5mm
        gap: 1.3mm
        spread: yes
        height: fill
        run-on: $large-print
        flow:
          - text: $rules-aim
          - {part: heading, with: {words: $rules-setting-up}}
          - list: [$rules-shuffle, $rules-first-player, $rules-deal, $rules-cards, $rules-opening]
            numbered: yes
          - {part: heading, with: {words: $rules-your-turn}}
          - text: $rules-lay
          # The rules check both figures: 4[5] is a 5 laid against a 4, at the corner that beginners overlook.
          - padding: [0mm, 0mm, 1mm, 0mm]
            gap: 2mm
            row:
              - part: example
                with:
                  claim: legal
                  words: $rules-legal
                  figure: |2
                       3*   [4]*
                    2    [1]*  [0]
                       1     0
              - part: example
                with:
                  claim: illegal
                  words: $rules-illegal
                  figure: |2
                      [3]    4[5]
                    2    [1]    0
                       1     0
          - text: $rules-drawing
          - text: $rules-no-luck
          - text: $rules-empty-pool
          # A column is never broken, so the pictures stay under their heading.
          - column:
              - {part: heading, with: {words: $tile-bonuses}}
              - text: $rules-bonuses
              - {part: for-each-bonus, with: {part: bonus-rule}}
            gap: 1.5mm
          - {part: heading, with: {words: $rules-round-end}}
          - list: [$rules-going-out, $rules-blocked]
          - text: $rules-round-winner
          - {part: heading, with: {words: $rules-game-end}}
          - text: $rules-target
          - {part: heading, with: {words: $rules-tips}}
          - list: [$rules-tip-options, $rules-tip-wait]

parts:
  heading:
    - {text: $words, style: heading, keep-with-next: yes}
  example:
    - column:
        - {tile-figure: $figure, shows: $claim, side: 11.2mm, height: 21.8mm, valign: bottom}
        - text: $words
      gap: 0.5mm
      align: centre
  bonus-rule:
    - row:
        - {tile-figure: $figure, shows: $kind, numbers: no, side: 4.2mm, width: 13.2mm, align: centre, valign: middle}
        - {text: "**$name +$points**\n$rule", valign: middle}
      gap: 2mm
