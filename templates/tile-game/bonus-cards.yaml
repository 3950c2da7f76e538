format: 1
label: Bonus cards
game: The tile game
description: "The tile game: a card for each of the four bonuses, one for a turn and one for scoring"
title: "$title: $tile-bonus-cards"
default-language: da
use: [tile-game, extras]

parameters:
  shape:
    default: all
    choices: [all, bridge, hexagon, double-hexagon, triple-hexagon, turn, scoring]
    choice-labels: [All six, Bridge, Hexagon, Double hexagon, Triple hexagon, Your turn, Scoring]
    label: Cards
    help: All six cards, or one alone
  backs: {default: no, type: yes-no, label: Card backs, help: "A back for each card, for two-sided printing"}

refuse:
  - when: {shape: bridge, bridge: 0}
    message: a bonus of 0 has no card
    hint: choose another card, or give the bonus some points
  - when: {shape: hexagon, hexagon: 0}
    message: a bonus of 0 has no card
    hint: choose another card, or give the bonus some points
  - when: {shape: double-hexagon, double-hexagon: 0}
    message: a bonus of 0 has no card
    hint: choose another card, or give the bonus some points
  - when: {shape: triple-hexagon, triple-hexagon: 0}
    message: a bonus of 0 has no card
    hint: choose another card, or give the bonus some points

# A set size is never scaled. The usual one fits common card sleeves, and large print is half as large again.
piece:
  size: {by: large-print, yes: $large-size, else: 63x88mm}
  margin: {by: large-print, yes: 5mm, else: 4mm}
  gap: {by: large-print, yes: 1.6mm, else: 1.4mm}
  check-rule: yes
  back:
    - {part: card-back, when: {backs: yes}}

pieces:
  - {part: for-each-bonus, with: {part: bonus-card}}
  - {part: turn-card}
  - {part: scoring-card}

values:
  # Large type cannot give way to a logo or a note, so the card grows to A6.
  large-size: {by: logo, "": {by: note, "": 95x132mm, else: 105x148mm}, else: 105x148mm}
  # The foot has room for a remark unless it holds large type or a logo.
  remark-place: {by: large-print, yes: above, else: {by: logo, "": foot, else: above}}
  # A logo or a note takes the room that otherwise sets things apart.
  air: {by: logo, "": {by: note, "": 1mm, else: 0.3mm}, else: 0.3mm}
  head-colour: tint
  any-penalty: {by: draw-penalty, 0: {by: pass-penalty, 0: no, else: yes}, else: yes}
  # A short list of points leaves room to show how a tile is counted.
  short-list:
    by: any-bonus
    yes: no
    else: {by: simple, no: no, else: {by: blocked, nothing: yes, else: {by: any-penalty, yes: no, else: yes}}}

styles:
  card-text: {size: {by: large-print, yes: 14pt, else: 9.5pt}, leading: 112%}
  card-remark: {size: {by: large-print, yes: 14pt, else: 8pt}, leading: 100%, colour: quiet}
  card-explanation: {size: {by: large-print, yes: 14pt, else: 8.3pt}, leading: 100%}
  card-ending: {size: {by: large-print, yes: 14pt, else: 9pt}, leading: 105%}
  card-small: {size: {by: large-print, yes: 14pt, else: 7.5pt}, leading: 100%}
  card-name: {size: {by: large-print, yes: 19pt, else: 13pt}, leading: 90%, heavy: yes, colour: accent}
  card-points: {size: {by: large-print, yes: 34pt, else: 23pt}, leading: 95%, heavy: yes, colour: accent}
  card-back-title: {size: {by: large-print, yes: 25pt, else: 16pt}, leading: 100%, heavy: yes, colour: accent}
  card-back-name: {size: {by: large-print, yes: 16pt, else: 10pt}, heavy: yes}
  card-sum: {size: {by: large-print, yes: 17pt, else: 11.5pt}, leading: 100%}

parts:
  card-head:
    - row:
        - {text: $name, style: card-name, valign: middle}
        - {label: +$points, style: card-points, width: auto, valign: middle, when: {points: given}}
      gap: 2.5mm
      height: {by: large-print, yes: 14.5mm, else: 10mm}
      padding: {by: large-print, yes: [0mm, 3mm], else: [0mm, 2mm]}
      background: $head-colour
      border: 0.75pt
      border-colour: accent
      radius: 2mm
  card-foot:
    - {text: $remark, style: card-remark, align: centre, when: {remark: given, remark-place: above}}
    - {shape: line, line: 0.5pt, line-colour: accent}
    - row:
        - column:
            - row:
                - {text: $title, style: {heavy: yes, colour: accent}}
                - {text: $remark, style: {colour: quiet}, width: auto, when: {remark: given, remark-place: foot}}
              gap: 1.2mm
            - {text: $note, style: {colour: quiet}, when: {note: given}}
          gap: 0.3mm
          valign: middle
        - image: $logo
          when: {logo: given}
          width: {by: large-print, yes: 15mm, else: 11mm}
          height: {by: large-print, yes: 9mm, else: 6mm}
          align: right
          valign: middle
      style: card-small
      gap: 1.2mm

  bonus-card:
    - when: {shape: [all, $kind]}
      front:
        - {part: card-head, with: {head-colour: pastel-1}}
        - {text: {by: kind, bridge: $card-bridge-rule, else: $rule}, style: card-text}
        - tile-figure: $figure
          shows: $kind
          sum: yes
          bonus: $points
          style: card-sum
          padding: {by: kind, hexagon: [1.4mm, 3.5mm, 0.6mm, 3.5mm], bridge: [2mm, 4mm, 0.6mm, 4mm], else: [1.4mm, 1mm, 0.6mm, 1mm]}
          height: fill
          align: centre
          valign: middle
        - {part: card-foot, with: {remark: $card-one-bonus}}

  turn-card:
    - when: {shape: [all, turn]}
      front:
        - {part: card-head, with: {points: "", name: $rules-your-turn}}
        - {text: $card-play, style: card-text}
        - row:
            - {part: card-move, with: {sum: no}}
            - {text: {by: any-bonus, yes: $card-play-bonus, else: $card-play-score}, width: 40%, valign: middle}
          style: card-text
          gap: 2mm
          height: fill
          padding: [$air, 0mm]
        - column: [$card-draw-until $card-draw-cost, $card-no-fit-rule, $card-empty-pile]
          style: card-text
          gap: 1.4mm
          padding: [0mm, 0mm, $air, 0mm]
        - {part: card-foot, with: {remark: ""}}
  card-move:
    - tile-figure: |2
         2    [4]
           [1]   [5]
      shows: legal
      sum: $sum
      style: card-sum
      height: fill
      align: centre
      valign: middle

  scoring-card:
    - when: {shape: [all, scoring]}
      front:
        - {part: card-head, with: {points: "", name: $tile-scoring}}
        - when: {short-list: yes}
          group:
            - {text: $card-add-up, style: card-text}
            - {part: card-move, with: {sum: yes}}
        - column:
            - {part: score-line, with: {what: $card-laid, points: $card-sum}, when: {short-list: no}}
            - {part: score-line, with: {what: $card-opening, points: +$opening-bonus}, when: {opening-bonus: {min: 1}}}
            - when: {any-bonus: yes}
              group: [{row: [{part: for-each-bonus, with: {part: bonus-points}}], gap: 1mm}, part: score-gap]
            - {part: penalty-lines, when: {any-penalty: yes}}
            - {part: round-end-lines}
            - {part: game-end-lines}
          gap: 0mm
          padding: [0mm, 0mm, $air, 0mm]
          height: {by: short-list, no: fill}
          zoom: {by: large-print, no: {by: short-list, no: [85%, 100%]}}
        - {part: card-foot, with: {remark: {by: any-bonus, yes: $card-one-bonus, else: ""}}}
  penalty-lines:
    - {part: score-divider}
    - {part: score-line, with: {what: $card-drawn, points: −$draw-penalty}, when: {draw-penalty: {min: 1}}}
    - {part: score-line, with: {what: $card-none-fits, points: $card-pass-points}, when: {pass-penalty: {min: 1}}}
  round-end-lines:
    - {part: score-divider, when: {simple: no}}
    - part: explained-line
      when: {simple: no}
      with:
        what: $card-going-out
        points: {by: going-out, 0: $card-others-sum, else: +$going-out}
        words: {by: going-out, 0: $card-others-tiles, else: $card-others-tiles-too}
    - {part: score-line, with: {what: $card-going-out, points: +$going-out}, when: {going-out: {min: 1}, simple: yes}}
    - part: explained-line
      when: {blocked: subtract}
      with: {what: $card-all-pass, points: $card-minus-sum, words: $card-subtract-own}
    - part: explained-line
      when: {blocked: lowest-wins}
      with: {what: $card-all-pass, points: "", words: $card-lowest-wins}
  game-end-lines:
    - {part: score-divider}
    - text: {by: target, given: $card-last-round, else: $card-one-round}
      style: {by: blocked, nothing: card-text, else: card-ending}
  explained-line:
    - {part: points-row}
    - {text: $words, style: card-explanation, padding: [0.2mm, 0mm, 0mm, 0mm]}
    - {part: score-gap}
  bonus-points:
    - column:
        - tile-figure: $figure
          shows: $kind
          numbers: no
          height: {by: large-print, yes: 9.5mm, else: {by: air, 1mm: 8.5mm, else: 7mm}}
          valign: middle
        - {label: +$points, style: {heavy: yes, colour: accent, leading: 100%}}
      style: card-text
      gap: 0.4mm
      align: centre
  score-line: [part: points-row, part: score-gap]
  # The gaps share what room is left, so the list is evenly spaced under any rules.
  score-gap:
    - {space: {height: fill}, when: {short-list: no}}
  points-row:
    - row:
        - {label: $what, valign: middle}
        - {label: $points, style: {heavy: yes, colour: accent}, width: auto, valign: middle}
      style: {size: {by: large-print, yes: 14pt, else: 9.5pt}, leading: {by: short-list, yes: 110%, else: 100%}}
      gap: 2mm
  score-divider:
    - {shape: line, line: 0.5pt, line-colour: accent, padding: [0.3mm, 0mm]}
    - {part: score-gap}

  # The back has no frame, which would show how far the printer misses the front.
  card-back:
    - height: fill
      padding: [3mm, 5mm]
      align: centre
      column:
        - space: {height: fill}
        - {text: $title, style: card-back-title, shrink: yes}
        - tile-figure: |2
                [3]   [4]
              2    [1]    5
                 1     0
          shows: hexagon
          highlight: no
          side: {by: large-print, yes: 34mm, else: 21.5mm}
          padding: [2mm, 0mm]
        - label: $card-reference
          style: card-back-name
          width: auto
          padding: [0.6mm, 3.5mm]
          background: pastel-1
          border: 0.8pt
          border-colour: accent
          radius: round
        - {image: $logo, when: {logo: given}, height: {by: large-print, yes: 12mm, else: 7mm}}
        - space: {height: fill}
      gap: 1.5mm
