# 4 på stribe (10x9): its instructions and its owner's notice.
format: 1

parameters:
  original:
    type: file
    label: The original slip
    section: Soran.dk's own text
    help: A text file with the original slip, to print word for word in place of ours

notices:
  four-in-a-row:
    line: © 2000- Soran.dk
    terms: $four-terms
    terms-begin: "Copyright:"
    part: instructions
    reminder: The owner's terms cover copies on paper only. Hand out what you print, but do not share the PDF.
    covers: [four-name, four-aim, four-goal, four-placing, four-building-up, four-all-games, four-three-players, four-two-players, four-several-fields]

values:
  # A layout that has the © line at the foot of the slip sets this to no, through `with`.
  four-slip-has-line: yes
  # How the rules are arranged: compact, or with more pictures, in a flow, two columns, rows, a strip or a page.
  four-slip-form: compact
  four-terms-size: 7pt
  four-cell: 4.5mm
  four-gutter: 6mm
  four-verdict-points:
    by: shows
    legal: [[0.8mm, 1.6mm], [1.35mm, 2.2mm], [2.3mm, 0.95mm]]
    else: [[1mm, 1mm], [2.2mm, 2.2mm], [1.6mm, 1.6mm], [2.2mm, 1mm], [1mm, 2.2mm]]

styles:
  four-caption: {bold: yes, colour: accent}
  four-heading: {size: 10pt, leading: 115%, heavy: yes, colour: accent}

parts:
  # The whole slip, to go in a flow.
  instructions:
    - when: {original: empty}
      group:
        - {part: four-compact-rules, when: {four-slip-form: {not: [flow, columns, strip, page, rows]}}}
        - {part: four-rules-in-a-strip, when: {four-slip-form: strip}}
        - {part: four-rules-in-a-flow, when: {four-slip-form: flow}}
        - {part: four-rules-in-two-columns, when: {four-slip-form: columns}}
        - {part: four-rules-in-rows, when: {four-slip-form: rows}}
        - {part: four-rules-on-a-page, when: {four-slip-form: page}}
    - when: {original: given}
      verbatim: $original
      language: da
      notice: four-in-a-row
      title-style: heading
      captions: [Her kan man, Her er der]
      figure:
        column:
          - part: four-example
        padding: [0.5mm, 0mm]
  # Only the marks are written here. The ticks follow from the rules.
  four-example:
    - position: |
        . . . . . . . . . .
        . . . . . . . x . .
        . x . x . . . x . .
      cell: 4.8mm
      highlight: pastel-1
  four-compact-rules:
    - text: $four-slip-title
      style: heading
      keep-with-next: yes
    - text: $four-aim
    - text: $four-all-games
    - column:
        - part: four-example
        - text: $four-example-caption
          style: {italic: yes}
      gap: 1mm
    - text: $four-two-players
    - text: $four-three-players
    - text: $four-several-fields
    - {notice: four-in-a-row, terms: yes, with-line: $four-slip-has-line}
  # The slip as a page of its own, for a layout that uses `extras`. The type grows until the page is full.
  four-slip-page:
    - column:
        - part: four-slip-head
        - flow:
            - {part: instructions, with: {four-slip-form: page}}
          column-width: {by: original, given: 56mm}
          style: small
      gap: 2mm
      zoom: [100%, 280%]
      height: fill
      valign: middle
    - part: four-note
  # The same in large print. With $runs-on, it may take several pages.
  four-large-slip-page:
    - column:
        - {part: four-slip-head, zoom: 165%}
        - {text: $four-tagline, when: {original: empty}, style: {size: 14pt, bold: yes, colour: accent}}
      gap: 2mm
      padding: [0mm, 0mm, 0.5mm, 0mm]
    - column:
        - {part: four-large-rules, with: {form: {by: original, empty: rows, else: flow}}}
      narrow: 180mm
      if-narrow:
        - {part: four-large-rules, with: {form: flow}}
      height: fill
    - part: four-note
  four-large-rules:
    - flow:
        - {part: instructions, with: {four-slip-form: $form, four-slip-has-line: no, four-terms-size: 8pt, four-cell: {by: form, rows: 3.9mm, else: 4.5mm}}}
      column-width: {by: form, flow: 56mm}
      gap: {by: form, flow: 1.4mm, else: 2mm}
      style: small
      spread: yes
      run-on: {by: form, flow: $runs-on}
      zoom: [175%, 280%]
      height: fill
  four-slip-head:
    - row:
        - {part: four-emblem, when: {original: empty, logo: empty}, width: auto, valign: middle, zoom: 85%}
        - {text: $four-slip-title, when: {original: empty}, style: {size: 16pt, leading: 110%, heavy: yes, colour: accent}, width: auto, valign: middle}
        - {text: $four-tagline, when: {original: empty, large-print: no}, style: {size: 10pt, bold: yes, colour: accent}, align: right, valign: middle}
        - {space: , width: fill, when: {original: empty, large-print: yes}}
        - {image: $logo, when: {logo: given}, width: 18mm, height: 6mm, align: right}
      align: {by: original, given: right}
  # A winning row, looped as in the figures.
  four-emblem:
    - row:
        - {shape: circle, line: 0pt, fill: accent, width: 4mm, height: 4mm, repeat: 4}
      gap: 1.1mm
      width: auto
      padding: 1.4mm
      background: pastel-1
      border: 1.4pt
      border-colour: accent
      radius: round
  # A rule's $step and its $heading.
  four-numbered:
    - row:
        - label: $step
          style: {size: 8pt, leading: 100%, heavy: yes, colour: white}
          width: 4mm
          height: 4mm
          align: centre
          valign: middle
          background: accent
          radius: round
        - {text: $heading, style: four-heading}
      gap: 1.3mm
  four-note:
    - {column: [part: note-line], when: {note: given}, padding: [{by: large-print, yes: 3mm, else: 1mm}, 0mm, 0mm, 0mm]}
  four-rules-in-a-flow:
    - text: $four-setting-up
    - part: four-how-to-win
    - part: four-where-to-mark
    - part: four-your-turn
    - part: four-advanced
    - part: four-small-print
  four-rules-in-two-columns:
    - text: $four-setting-up
    - {row: [part: four-how-to-win, part: four-where-to-mark], gap: 5mm}
    - {row: [part: four-your-turn, part: four-advanced], gap: 5mm}
    - part: four-small-print
  four-rules-in-rows:
    - text: $four-setting-up
    - {part: four-rule-in-a-row, with: {step: 1, heading: $four-win-heading, figures: four-wins, words: [$four-goal $four-dark-wins]}}
    - {part: four-rule-in-a-row, with: {step: 2, heading: $four-place-heading, figures: four-moves, words: [$four-building-up]}}
    - {part: four-rule-in-a-row, with: {step: 3, heading: $four-turn-heading, figures: four-turns, words: [$four-two-players, $four-three-players]}}
    - {part: four-advanced-box, with: {between: 0.4mm}}
    - part: four-small-print
  four-rule-in-a-row:
    - row:
        - {column: [part: $figures], width: 53mm}
        - {column: [part: four-numbered, {text: $item, repeat: $words}], gap: 0.8mm}
      gap: 4mm
  # A strip has room for three rules abreast. A whole page is magnified until it has room for two.
  four-rules-on-a-page:
    - column: [{part: four-rules-in-two-rows, with: {four-cell: 4.1mm, four-gutter: 6mm}}]
      gap: 2mm
      narrow: 178mm
      if-narrow:
        - {flow: [part: four-rules-in-a-flow], column-width: 50mm, gap: 2.5mm}
  four-rules-in-two-rows:
    - text: $four-setting-up
    - row: [{part: four-how-to-win, width: fill 9}, {part: four-where-to-mark, width: fill 9}, {part: four-your-turn, width: fill 10}]
      gap: $four-gutter
    - column:
        - {text: $four-several-heading, style: four-heading}
        - row: [{text: $four-several-grids, width: fill 5}, {text: $four-several-turns, width: fill 8}, {text: $four-several-winner, width: fill 5}]
          gap: 4mm
      gap: 0.5mm
      padding: [1.5mm, 2.5mm]
      border: 0.8pt
      border-colour: soft-line
      radius: 2mm
    - row:
        - {part: four-small-print, with: {four-slip-has-line: no}}
        - {notice: four-in-a-row, when: {four-slip-has-line: yes}, width: auto, valign: bottom, style: {size: $four-terms-size, colour: quiet}}
      gap: $four-gutter
  four-rules-in-a-strip:
    - row:
        - {text: $four-slip-title, style: {size: 12pt, leading: 100%, heavy: yes, colour: accent}, width: auto, valign: baseline}
        - {text: $four-setting-up, valign: baseline}
        - {notice: four-in-a-row, width: auto, valign: baseline, style: {size: $four-terms-size, colour: quiet}}
    - row:
        - part: four-how-to-win
        - part: four-where-to-mark
        - part: four-your-turn
        - {part: four-advanced-box, with: {between: 1.5mm}}
      gap: $four-gutter
    - {part: four-small-print, with: {four-slip-has-line: no}}
  # Each rule is a column, so that a flow never parts it from its figures. These come first, so that they line up.
  four-how-to-win:
    - column:
        - {part: four-numbered, with: {step: 1, heading: $four-win-heading}}
        - part: four-wins
        - text: $four-goal $four-dark-wins
      gap: 1.3mm
  four-where-to-mark:
    - column:
        - {part: four-numbered, with: {step: 2, heading: $four-place-heading}}
        - part: four-moves
        - text: $four-building-up
      gap: 1.3mm
  four-your-turn:
    - column:
        - {part: four-numbered, with: {step: 3, heading: $four-turn-heading}}
        - part: four-turns
        - {column: [text: $four-two-players, text: $four-three-players], gap: 0mm}
      gap: 1.3mm
  four-advanced:
    - column:
        - {text: $four-several-heading, style: four-heading}
        - {column: [part: four-advanced-points], gap: 1.6mm}
      gap: 1.3mm
  # The same in a frame, with this room $between its paragraphs.
  four-advanced-box:
    - column:
        - {text: $four-several-heading, style: four-heading}
        - part: four-advanced-points
      gap: $between
      padding: [2.2mm, 2.8mm]
      border: 0.8pt
      border-colour: soft-line
      radius: 2mm
  four-advanced-points:
    - text: $four-several-grids
    - text: $four-several-turns
    - text: $four-several-winner
  four-small-print:
    - column:
        - {notice: four-in-a-row, terms: yes, with-line: $four-slip-has-line}
      style: {size: $four-terms-size}
  four-wins:
    - row:
        - part: four-figure
          with:
            shows: win
            caption: $four-across
            picture: |
              . . . .
              . . . .
              o o . o
              x x x x
        - part: four-figure
          with:
            shows: win
            caption: $four-upright
            picture: |
              . x . .
              . x . .
              . x o .
              o x o .
        - part: four-figure
          with:
            shows: win
            caption: $four-diagonal
            picture: |
              . . . x
              . . x o
              . x o x
              x o o o
      gap: 1.5mm
  four-moves:
    - column:
        - position: |
            . . . . . . . . . .
            . . . . . . . x . .
            . x . o . . . o . .
          cell: $four-cell
          zoom: 132%
          counters: yes
          arrow: no
          line-colour: soft-line
          highlight: pastel-1
        - {text: $four-ticks-caption, style: four-caption}
      gap: 0.8mm
  # Three tries from one position: apart, side by side, and corner to corner.
  four-turns:
    - row:
        - part: four-figure
          with:
            shows: legal
            caption: $four-apart
            picture: |2
               .  .  .
               .  . [x]
              [x] .  o
        - part: four-figure
          with:
            shows: illegal
            caption: $four-at-a-side
            picture: |2
               .   .  .
               .   .  .
              [x] [x] o
        - part: four-figure
          with:
            shows: illegal
            caption: $four-at-a-corner
            picture: |
              .  .   .
              .  .  [x]
              . [x]  o
      gap: 1.5mm
  # A $picture that $shows something, above its $caption.
  four-figure:
    - column:
        - part: four-picture
        - row:
            # A tick or a cross, on a disc.
            - path: $four-verdict-points
              when: {shows: [legal, illegal]}
              line: 1.1pt
              line-colour: {by: shows, legal: white, else: ink}
              width: 3.2mm
              height: 3.2mm
              background: {by: shows, legal: accent, else: white}
              border: 0.6pt
              border-colour: {by: shows, legal: accent, else: ink}
              radius: round
            - {text: $caption, style: four-caption}
          gap: 0.7mm
      gap: 0.8mm
  # Three rows are magnified to the height of a win's four.
  four-picture:
    - position: $picture
      shows: $shows
      cell: $four-cell
      zoom: {by: shows, win: 100%, else: 132%}
      counters: yes
      arrow: no
      line-colour: soft-line
      highlight: {by: shows, legal: pastel-4, illegal: pastel-2, else: pastel-1}

  # This serves layouts that people have copied from earlier releases.
  four-tick:
    - path: [[12%, 55%], [38%, 84%], [88%, 14%]]
      line: 1.1pt
      line-colour: accent
      width: 2.2mm
      height: 2.2mm
      valign: middle
