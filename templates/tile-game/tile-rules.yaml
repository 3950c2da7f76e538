format: 1
label: Rules
game: The tile game
description: "The tile game: the complete rules on a slip"
title: "$title: $rules-name"
default-language: da
use: [tile-game, extras]

piece:
  size: paper
  orientation: portrait
  margin: {by: large-print, yes: [11mm, 15mm], else: 8mm}
  gap: {by: large-print, yes: 5mm, else: 3mm}
  up: {by: large-print, yes: 1, else: auto}
  smallest: 135x200mm

styles:
  display: {size: {by: large-print, yes: 36pt, else: 24pt}, leading: 105%, heavy: yes, colour: accent}
  rules-text: {size: 8pt, leading: {by: large-print, yes: 124%, else: 119%}}
  rules-caption: {size: 8pt, leading: 110%, bold: yes, colour: accent}
  rules-choice: {size: 9pt, leading: 110%, heavy: yes}
  rules-heading: {size: 11pt, leading: 110%, heavy: yes, colour: accent}

values:
  # What a turn without a fit costs in all. A layout cannot add, so only the usual rules have it.
  lost: {by: draw-costs, 3 5 10: 25, else: ""}
  draw-costs: $max-draws $draw-penalty $pass-penalty

front:
  - {column: [{part: tile-head, with: {name: {by: simple, yes: $rules-simple-name, else: $rules-name}}}], padding: [0mm, 0.2mm]}
  - {part: full-rules, when: {simple: no}}
  - {part: simple-rules, when: {simple: yes}}
  - {part: note-line, when: {pages: 1}}
  - when: {pages: {min: 2}}
    gap: 5mm
    row:
      - {part: note-line}
      - {space: {}, when: {note: empty}}
      - label: $rules-page $page $tile-of $pages
        style: {size: 14pt}
        width: 32mm
        align: right
        valign: bottom

parts:
  full-rules:
    # The type grows until the slip is full.
    - zoom: {by: large-print, yes: 176%, else: [100%, 200%]}
      height: fill
      style: rules-text
      padding: [0mm, 0.2mm, 0.3mm, 0.2mm]   # for letters that reach out of their line
      # Without bonuses the type grows further, so the columns and figures start smaller.
      column-width: {by: large-print, yes: 66mm, else: {by: any-bonus, yes: 52.5mm, else: 49.5mm}}
      column-gap: 5mm
      gap: {by: any-bonus, yes: 1.2mm, else: 2mm}
      spread: yes
      run-on: $large-print
      flow:
        - text: {by: target, "": $rules-aim, else: $rules-aim $rules-length}
        - {part: heading, with: {words: $rules-setting-up}}
        - part: setting-up
          with: {shuffle: $rules-shuffle, first-player: $rules-first-player, opening: $rules-opening}
        - {part: your-turn}
        - {space: {}, height: 1.5mm, when: {large-print: yes, any-bonus: yes}}
        - {part: bonuses, when: {any-bonus: yes}}
        - {part: ending}
        - text:
            by: any-bonus
            yes: "**$rules-tips:** $rules-tip-options $rules-tip-wait $rules-cards"
            else: "**$rules-tips:** $rules-tip-options"
  heading:
    - {text: $words, style: rules-heading, keep-with-next: yes}
  setting-up:
    - list:
        - $shuffle
        - $first-player
        - {group: [$rules-deal], when: {hand-more: {max: 9}}}
        - {group: [$rules-deal $rules-deal-many], when: {hand-more: {min: 10}}}
        - {by: opening-bonus, 0: $opening, else: $opening $rules-opening-bonus}
      numbered: yes
      gap: 0.8mm
  your-turn:
    - {part: heading, with: {words: $rules-your-turn}}
    - {column: [{text: $rules-either, style: rules-choice}, {text: $rules-lay}], gap: 1mm}
    # The rules check both figures: 4[5] is a 5 played against a 4, at the corner that beginners overlook.
    - padding: [0.5mm, 0mm]
      gap: 2mm
      row:
        - part: example
          with:
            claim: legal
            words: $rules-legal-sum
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
    - column:
        - {text: $rules-or, style: rules-choice}
        - text: $rules-turn-draw
        - list:
            - $rules-drawn-fits
            - {by: lost, "": $rules-turn-none-fits, else: $rules-turn-none-fits $rules-none-fits-total}
            - {by: max-draws, 1: $rules-empty-pool, else: $rules-empty-pool $rules-pile-runs-out}
          gap: 0.8mm
      gap: 1mm
  example:
    - column:
        - column:
            - tile-figure: $figure
              shows: $claim
              side: {by: large-print, yes: 13.4mm, else: 11.4mm}
              height: fill
              valign: bottom
            - {part: tick, with: {where: [77%, 0.3mm], size: 3.7mm}, when: {claim: legal}}
          width: {by: large-print, yes: 27.8mm, else: 23.6mm}
          height: {by: large-print, yes: 26.1mm, else: 22.2mm}
        - text: $words
      gap: 0.8mm
      align: centre
  # The counterpart of the cross that an illegal figure has.
  tick:
    - at: $where
      align: left
      width: $size
      height: $size
      column:
        - {shape: circle, fill: accent, line-colour: accent, height: $size}
        - {path: [[26%, 52%], [44%, 70%], [75%, 32%]], at: [0%, 0%], line: 1.3pt, line-colour: white}
  cross:
    - at: $where
      align: left
      width: $size
      height: $size
      column:
        - {shape: circle, fill: ink, line-colour: ink, height: $size}
        - {path: [[32%, 32%], [68%, 68%]], at: [0%, 0%], line: 1.3pt, line-colour: white}
        - {path: [[68%, 32%], [32%, 68%]], at: [0%, 0%], line: 1.3pt, line-colour: white}
  bonuses:
    # A column is never broken, so the pictures stay under their heading.
    - column:
        - {part: heading, with: {words: $tile-bonuses}}
        - text: $rules-bonuses
        - {part: for-each-bonus, with: {part: bonus-rule}}
      gap: {by: large-print, yes: 2.6mm, else: 1.6mm}
      padding: 2mm
      border: 0.8pt
      border-colour: accent
      radius: 2mm
  bonus-rule:
    - row:
        - {tile-figure: $figure, shows: $kind, numbers: no, side: {by: large-print, yes: 5.4mm, else: 4.4mm}, width: {by: large-print, yes: 18mm, else: 14mm}, align: centre, valign: middle}
        - column:
            - row:
                - {part: chip, with: {sign: +$points, chip: pastel-1, margin: 7mm}}
                - {text: "**$name**", valign: baseline}
              gap: 1mm
            - text: $rule
          gap: 0.4mm
          valign: middle
      gap: 2mm
  ending:
    - {part: heading, with: {words: $rules-end-of-round}}
    - text: $rules-last-tile $rules-last-tile-hands
    - text: $rules-all-pass $rules-all-pass-scoring
    - text: $rules-round-winner
    - {part: heading, with: {words: $rules-game-end}}
    - text: {by: target, "": $rules-one-round, else: $rules-play-on}
    - text: $rules-winner $rules-tie

  simple-rules:
    - zoom: {by: large-print, yes: [175%, 300%], else: [100%, 300%]}
      height: fill
      style: rules-text
      padding: [0mm, 0.2mm, 0.3mm, 0.2mm]
      gap: {by: any-bonus, yes: 1.2mm, else: 3mm}
      spread: yes
      run-on: $large-print
      flow:
        - text: $rules-simple-aim
        - {part: simple-setting-up}
        - {part: simple-turn}
        - {part: simple-counting}
        - when: {any-bonus: yes}
          column:
            - text: $rules-bonuses
            - {flow: [{part: for-each-bonus, with: {part: bonus-rule}}], column-width: 55mm, gap: 1mm}
          gap: 1mm
        - {part: simple-drawing}
        - {part: simple-ending}
  simple-setting-up:
    - gap: 2.5mm
      row:
        - column:
            - {part: pile}
            - {label: $rules-simple-pile, style: rules-caption, align: centre}
            - column:
                - {tile: 0 2 5, side: 11mm, width: 11mm, height: 9.6mm, at: [0mm, 1.5mm]}
                - {tile: 2 3 4, side: 11mm, width: 11mm, height: 9.6mm, at: [12.4mm, 1.5mm]}
              height: 11.2mm
            - {label: $rules-simple-hand, style: rules-caption, align: centre}
          width: 23.5mm
          gap: 0.3mm
          valign: middle
        - column:
            - {part: heading, with: {words: $rules-setting-up}}
            - part: setting-up
              with:
                shuffle: $rules-simple-shuffle
                first-player: $rules-simple-first-player
                opening: $rules-simple-opening
          gap: 0.5mm
  # Three tiles, face down.
  pile:
    - column:
        - repeat: [3.8mm, 5.8mm, 7.8mm]
          at: [$item, 0mm]
          path: [[6mm, 0.3mm], [11.7mm, 10.4mm], [0.3mm, 10.4mm]]
          closed: yes
          smooth: 1.2mm
          fill: tint
          line: 0.6pt
          line-colour: accent
      height: 10.8mm
  # A tile leaves the pile, and is turned face up.
  drawing-a-tile:
    - column:
        - repeat: [0mm, 1.5mm]
          at: [$item, 5.4mm]
          path: [[5mm, 0.3mm], [9.7mm, 8.8mm], [0.3mm, 8.8mm]]
          closed: yes
          smooth: 1mm
          fill: tint
          line: 0.6pt
          line-colour: accent
        - {path: [[7mm, 4.4mm], [11.6mm, 1.2mm], [16.8mm, 4.2mm]], at: [0mm, 0mm], smooth: yes, end: arrow, line: 1pt, line-colour: accent}
        - {tile: 1 3 5, side: 11mm, width: 11mm, height: 9.6mm, at: [12.4mm, 4.8mm]}
      height: 14.5mm
  # The winner's cup: its handles, foot and bowl.
  cup:
    - column:
        - {path: [[8mm, 2mm], [4.2mm, 2mm], [4.8mm, 6mm], [9mm, 7.6mm]], at: [0mm, 0mm], smooth: 1.4mm, line: 1.2pt, line-colour: accent}
        - {path: [[15.5mm, 2mm], [19.3mm, 2mm], [18.7mm, 6mm], [14.5mm, 7.6mm]], at: [0mm, 0mm], smooth: 1.4mm, line: 1.2pt, line-colour: accent}
        - path: [[11mm, 9mm], [12.5mm, 9mm], [12.7mm, 12mm], [15.3mm, 12.4mm], [15.3mm, 14mm], [8.2mm, 14mm], [8.2mm, 12.4mm], [10.8mm, 12mm]]
          at: [0mm, 0mm]
          closed: yes
          smooth: 0.5mm
          fill: accent
          line-colour: accent
        - path: [[6.8mm, 0.4mm], [16.7mm, 0.4mm], [16.4mm, 5.4mm], [15mm, 8.4mm], [11.75mm, 10mm], [8.5mm, 8.4mm], [7.1mm, 5.4mm]]
          at: [0mm, 0mm]
          closed: yes
          smooth: 1.2mm
          fill: pastel-1
          line: 0.8pt
          line-colour: accent
        - {label: "1", at: [11.75mm, 1.8mm], width: 6mm, align: centre, style: {size: 15pt, leading: 110%, heavy: yes, colour: accent}}
      height: 14.4mm
  simple-turn:
    - padding: 2mm
      border: 0.8pt
      border-colour: accent
      radius: 2mm
      gap: 1mm
      column:
        - {part: heading, with: {words: $rules-simple-play-heading}}
        - text: $rules-simple-play
        - gap: 2mm
          padding: [0.5mm, 0mm, 0mm, 0mm]
          row:
            - part: simple-example
              with:
                claim: legal
                verdict: $rules-simple-yes
                words: $rules-simple-legal
                figure: |2
                    [1]   [2]
                  4    [4]
            - part: simple-example
              with:
                claim: illegal
                verdict: $rules-simple-no
                words: $rules-simple-illegal
                figure: |2
                    4[5]  [1]
                  4    [2]
  simple-example:
    - row:
        - column:
            - {tile-figure: $figure, shows: $claim, cross: no, side: 17mm, padding: [1mm, 0mm, 0mm, 0.3mm]}
            - {part: {by: claim, legal: tick, else: cross}, with: {where: [0.2mm, 0.2mm], size: 5.6mm}}
          width: 26.5mm
          height: 16.4mm
        - {column: [{text: $verdict, style: rules-heading}, {text: $words}], gap: 0mm, valign: middle}
      gap: 0.5mm
  simple-counting:
    - gap: 2.5mm
      row:
        - column:
            - {tile: 1 2 4, side: 13mm}
            - {label: 1 + 2 + 4 = 7, style: {heavy: yes, colour: accent}}
          width: 23.5mm
          gap: 0.5mm
          align: centre
        - column:
            - {part: heading, with: {words: $rules-simple-count-heading}}
            - text: $rules-simple-count
          gap: 0.5mm
          valign: middle
  simple-drawing:
    - gap: 2.5mm
      row:
        - {part: drawing-a-tile, width: 23.5mm, valign: middle}
        - column:
            - {part: heading, with: {words: $rules-simple-draw-heading}}
            - list: [$rules-simple-draw, $rules-simple-drawn, $rules-simple-draw-again $rules-simple-empty-pile]
              numbered: yes
              gap: 0.8mm
            - {text: $rules-simple-draw-cost, when: {draw-penalty: {min: 1}}}
            - {text: $rules-turn-none-fits, when: {pass-penalty: {min: 1}}}
          gap: 0.5mm
          valign: middle
  simple-ending:
    - gap: 2.5mm
      padding: {by: any-bonus, no: [1mm, 0mm, 0mm, 0mm]}
      row:
        - {part: cup, width: 23.5mm, valign: middle}
        - column:
            - {part: heading, with: {words: $rules-simple-end-heading}}
            - text: $rules-simple-end
            - {text: $rules-last-tile-bonus, when: {going-out: {min: 1}}}
            - {text: $rules-all-pass $rules-all-pass-scoring, when: {blocked: {not: nothing}}}
            - {text: $rules-play-on, when: {target: given}}
            - text: $rules-winner $rules-tie
          gap: 0.5mm
          valign: middle
