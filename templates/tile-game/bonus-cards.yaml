format: 1
description: "The tile game: a card for each of the four bonuses, and one for scoring"
title: "$title: $tile-bonus-cards"
default-language: da
use: [tile-game]

parameters:
  shape:
    default: all
    choices: [all, bridge, hexagon, double-hexagon, triple-hexagon, scoring]
    help: One card alone
  backs: {default: no, type: yes-no, help: Backs for the cards}

# A set size is never scaled. This one fits common card sleeves.
piece:
  size: 63x88mm
  margin: 4mm
  gap: 1.5mm
  check-rule: yes
  back:
    - {part: card-back, when: {backs: yes}}

pieces:
  - {part: for-each-bonus, with: {part: bonus-card}}
  - when: {shape: [all, scoring]}
    front:
      - {text: $tile-scoring, style: card-name, height: 12mm, valign: middle}
      - {shape: line, line-colour: accent}
      - column:
          - {part: score-line, with: {what: $card-laid, points: $card-sum}}
          - {part: for-each-bonus, with: {part: bonus-score-line}}
          - {shape: line, line: 0.5pt, line-colour: line}
          - {part: score-line, with: {what: $card-drawn, points: −$draw-penalty}}
          - {part: score-line, with: {what: $card-stuck, points: −$pass-penalty}}
          - {shape: line, line: 0.5pt, line-colour: line}
          - {part: score-line, with: {what: $card-going-out, points: +$going-out}}
          - {text: $card-closing, style: card-remark, height: 3.6mm}
          - {part: score-line, with: {what: $card-blocked, points: ""}}
          - {text: $card-own-tiles, style: card-remark, height: 3.8mm}
          - {shape: line, line: 0.5pt, line-colour: line}
          - {part: score-line, with: {what: $card-target, points: $target}}
        gap: 0mm
        height: fill

styles:
  card-remark: {size: 8pt, leading: 100%, colour: quiet}
  card-name: {size: 16pt, leading: 100%, bold: yes}
  card-points: {size: 32pt, leading: 100%, bold: yes, colour: accent}

parts:
  bonus-card:
    - when: {shape: [all, $kind]}
      front:
        - row:
            - {text: $name, style: card-name, valign: middle}
            - {label: +$points, style: card-points, width: 46%, align: right, valign: middle}
          gap: 1mm
          height: 12mm
        - {shape: line, line-colour: accent}
        - tile-figure: $figure
          shows: $kind
          sum: yes
          bonus: $points
          side: 16.6mm
          style: {size: 13pt}
          height: fill
          align: centre
          valign: middle
        - {text: $rule, style: small, align: centre, height: 7mm, padding: [0mm, {by: kind, bridge: 0mm, else: 5mm}]}
  bonus-score-line:
    - {part: score-line, with: {what: $name, points: +$points}}
  score-line:
    - row:
        - {label: $what, valign: middle}
        - {label: $points, style: {size: 12pt, leading: 100%, bold: yes, colour: accent}, width: auto, valign: middle}
      gap: 2mm
      height: fill
  card-back:
    - height: fill
      border: 1.2pt
      border-colour: accent
      radius: 2mm
      padding: 4mm
      align: centre
      valign: middle
      gap: 2.5mm
      column:
        - {part: for-each-bonus, with: {part: back-figure}}
        - {text: $title, style: {size: 16pt, leading: 105%, bold: yes, colour: accent}}
  back-figure:
    - {tile-figure: $figure, shows: $kind, numbers: no, side: 11mm, when: {kind: triple-hexagon}}
