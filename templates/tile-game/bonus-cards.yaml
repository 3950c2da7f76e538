format: 1
label: Bonus cards
game: The tile game
description: "The tile game: a card for each of the four bonuses, one for a turn and one for scoring"
title: "$title: $tile-bonus-cards"
default-language: da
use: [tile-game]

parameters:
  shape:
    default: all
    choices: [all, bridge, hexagon, double-hexagon, triple-hexagon, turn, scoring]
    choice-labels: [All six, Bridge, Hexagon, Double hexagon, Triple hexagon, Your turn, Scoring]
    label: Cards
    help: All six cards, or one alone
  backs: {default: no, type: yes-no, label: Card backs, help: "A back for each card, for two-sided printing"}

# A set size is never scaled. This one fits common card sleeves.
piece:
  size: 63x88mm
  margin: 4mm
  gap: 1.2mm
  check-rule: yes
  back:
    - {part: card-back, when: {backs: yes}}

pieces:
  - {part: for-each-bonus, with: {part: bonus-card}}
  - {part: turn-card}
  - {part: scoring-card}

styles:
  card-text: {size: 9.5pt, leading: 112%}
  card-remark: {size: 8pt, leading: 100%, colour: quiet}
  card-name: {size: 14pt, leading: 95%, bold: yes}
  card-points: {size: 28pt, leading: 95%, bold: yes, colour: accent}

parts:
  card-head:
    - {text: $name, style: card-name, height: 10mm, valign: middle}
    - {shape: line, line-colour: accent}
  card-foot:
    - {shape: line, line: 0.5pt, line-colour: accent}
    - row:
        - {text: $title, style: {bold: yes, colour: accent}}
        - {text: $remark, width: auto, when: {remark: given}}
      style: {size: 7.5pt, leading: 100%}
      gap: 1.5mm
  bonus-card:
    - when: {shape: [all, $kind]}
      front:
        - row:
            - {text: $name, style: card-name, valign: middle}
            - {label: +$points, style: card-points, width: 46%, align: right, valign: middle}
          gap: 1mm
          height: 10mm
        - {shape: line, line-colour: accent}
        - {text: $rule, style: card-text}
        - tile-figure: $figure
          shows: $kind
          sum: yes
          bonus: $points
          # All four have one scale, but the tall ones give way to a long title.
          side: {by: kind, hexagon: 14mm, double-hexagon: 14mm}
          width: 42.5mm
          style: {size: 11pt, leading: 100%}
          height: fill
          align: centre
          valign: middle
        - row:
            - {shape: circle, line: 0.5pt, width: 1.9mm, height: 1.9mm, valign: middle}
            - {text: {by: kind, bridge: $card-ring-bridge, else: $card-ring-hexagon}, width: auto}
          style: card-remark
          gap: 1mm
          width: auto
          align: centre
        - {part: card-foot, with: {remark: $card-one-bonus}}
  turn-card:
    - when: {shape: [all, turn]}
      front:
        - {part: card-head, with: {name: $rules-your-turn}}
        - flow: [$card-lay, $card-draw, $rules-no-luck, $rules-empty-pool]
          style: {size: 10pt, leading: 120%}
          padding: [0.5mm, 0mm, 1.5mm, 0mm]
          spread: yes
          height: fill
        - {part: card-foot, with: {remark: ""}}
  scoring-card:
    - when: {shape: [all, scoring]}
      front:
        - {part: card-head, with: {name: $tile-scoring}}
        - column:
            - {part: score-line, with: {what: $card-laid, points: $card-sum}}
            - {part: for-each-bonus, with: {part: bonus-score-line}}
            - {part: score-divider}
            - {part: score-line, with: {what: $card-drawn, points: −$draw-penalty}}
            - {part: score-line, with: {what: $card-stuck, points: −$pass-penalty}}
            - {text: $card-on-top, style: card-remark, height: 3.3mm}
            - {part: score-line, with: {what: $card-empty-pool, points: 0}}
            - {part: score-divider}
            - {part: score-line, with: {what: $card-going-out, points: +$going-out}}
            - {text: $card-closing, style: card-remark, height: 3.3mm}
            - {part: score-line, with: {what: $card-blocked, points: $card-minus-sum}}
            - {text: $card-own-sum, style: card-remark, height: 3.3mm}
            - {part: score-divider}
            - {part: score-line, with: {what: $card-target, points: $target}}
            - {text: $card-finish, style: card-remark, height: 3.3mm}
          gap: 0mm
          height: fill
        - {part: card-foot, with: {remark: $card-one-bonus}}
  bonus-score-line:
    - {part: score-line, with: {what: $name, points: +$points}}
  score-line:
    - row:
        - {label: $what, style: {size: 9.5pt, leading: 100%}, valign: middle}
        - {label: $points, style: {size: 10pt, leading: 100%, bold: yes, colour: accent}, width: auto, valign: middle}
      gap: 2mm
      height: fill
  score-divider:
    - {shape: line, line: 0.5pt, line-colour: line, padding: [0.4mm, 0mm]}
  # Nothing lies near the cut, where it would show how far the printer misses the front.
  card-back:
    - height: fill
      padding: 4mm
      align: centre
      valign: middle
      gap: 4mm
      column:
        - {part: for-each-bonus, with: {part: back-figure}}
        - {text: $title, style: {size: 16pt, leading: 105%, bold: yes, colour: accent}}
  back-figure:
    - {tile-figure: $figure, shows: $kind, numbers: no, side: 11mm, when: {kind: triple-hexagon}}
