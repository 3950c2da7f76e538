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
    covers: [four-name, four-aim, four-goal, four-placing, four-all-games, four-three-players, four-two-players, four-several-fields]

values:
  # A layout that has the © line at the foot of the slip sets this to no, through `with`.
  four-slip-has-line: yes
  # How the rules are arranged: compact, or with more pictures, in a flow, in two columns, a strip or a page.
  four-slip-form: compact
  four-terms-size: 7pt
  four-cell: 4.5mm
  four-gutter: 6mm

styles:
  four-caption: {bold: yes, colour: accent}
  four-heading: {size: 10pt, leading: 115%, heavy: yes, colour: accent}

parts:
  # The whole slip, to go in a flow.
  instructions:
    - when: {original: empty}
      group:
        - {part: four-compact-rules, when: {four-slip-form: {not: [flow, columns, strip, page]}}}
        - {part: four-rules-in-a-strip, when: {four-slip-form: strip}}
        - {part: four-rules-in-a-flow, when: {four-slip-form: flow}}
        - {part: four-rules-in-two-columns, when: {four-slip-form: columns}}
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
      gap: 3mm
      zoom: [100%, 280%]
      height: fill
      valign: middle
    - part: four-note
  # The same in large print. With $runs-on, it may take several pages.
  four-large-slip-page:
    - column:
        - {part: four-slip-head, zoom: 165%}
        - {text: $four-tagline, when: {original: empty}, style: {size: 14pt, bold: yes, colour: accent}}
      gap: 0mm
      padding: [0mm, 0mm, 2mm, 0mm]
    - column:
        - {part: four-large-rules, with: {form: {by: original, empty: columns, else: flow}}}
      narrow: 180mm
      if-narrow:
        - {part: four-large-rules, with: {form: flow}}
      height: fill
    - part: four-note
  four-large-rules:
    - flow:
        - {part: instructions, with: {four-slip-form: $form, four-slip-has-line: no, four-terms-size: 8pt}}
      column-width: {by: form, flow: 56mm}
      gap: {by: form, flow: 1.4mm, else: 3mm}
      style: small
      spread: yes
      run-on: {by: form, flow: $runs-on}
      zoom: [175%, 280%]
      height: fill
  four-slip-head:
    - row:
        - {text: $four-slip-title, when: {original: empty}, style: {size: 16pt, leading: 110%, heavy: yes, colour: accent}, width: auto, valign: baseline}
        - {text: $four-tagline, when: {original: empty, large-print: no}, style: {size: 10pt, bold: yes, colour: accent}, valign: baseline}
        - {space: , width: fill, when: {original: empty, large-print: yes}}
        - {part: four-emblem, when: {original: empty, logo: empty, large-print: no}, width: auto, valign: middle}
        - {image: $logo, when: {logo: given}, width: 18mm, height: 6mm, align: right}
      align: {by: original, given: right}
  # A winning row, looped as in the figures.
  four-emblem:
    - row:
        - path: [[0mm, 0mm], [2.6mm, 2.6mm], [1.3mm, 1.3mm], [2.6mm, 0mm], [0mm, 2.6mm]]
          line: 2.2pt
          line-colour: accent
          width: auto
          repeat: 4
      gap: 1.6mm
      width: auto
      padding: [1.7mm, 2.2mm, 1.3mm, 2.6mm]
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
    - part: four-how-to-win
    - part: four-where-to-mark
    - part: four-your-turn
    - part: four-advanced
    - part: four-small-print
  four-rules-in-two-columns:
    - row:
        - {column: [part: four-how-to-win, part: four-where-to-mark], gap: 3mm}
        - {column: [part: four-your-turn, part: four-advanced], gap: 3mm}
      gap: 4mm
    - part: four-small-print
  # A strip has room for three rules abreast. A whole page is magnified until it has room for two.
  four-rules-on-a-page:
    - column: [{part: four-rules-in-two-rows, with: {four-cell: 4.2mm, four-gutter: 5mm}}]
      narrow: 178mm
      if-narrow:
        - {flow: [part: four-rules-in-a-flow], column-width: 50mm, gap: 2.5mm}
  four-rules-in-two-rows:
    - row: [part: four-how-to-win, part: four-where-to-mark, part: four-your-turn]
      gap: $four-gutter
    - column:
        - {text: $four-several-heading, style: four-heading}
        - {row: [part: four-advanced-points], gap: $four-gutter}
      gap: 0.6mm
      padding: [1mm, 0mm]
    - row:
        - {part: four-small-print, with: {four-slip-has-line: no}}
        - {notice: four-in-a-row, when: {four-slip-has-line: yes}, width: auto, valign: bottom, style: {size: $four-terms-size, colour: quiet}}
      gap: $four-gutter
  four-rules-in-a-strip:
    - row: [part: four-how-to-win, part: four-where-to-mark, part: four-your-turn, part: four-advanced]
      gap: $four-gutter
    # The slip's name stands under the last of the four columns.
    - row:
        - {part: four-small-print, with: {four-slip-has-line: no}, width: fill 32}
        - column:
            - {text: $four-slip-title, style: {bold: yes, colour: accent}}
            - notice: four-in-a-row
          width: fill 10
          gap: 0mm
          style: {size: $four-terms-size, colour: quiet}
      gap: $four-gutter
  # Each rule is a column, so that a flow never parts it from its figures. These come first, so that they line up.
  four-how-to-win:
    - column:
        - {part: four-numbered, with: {step: 1, heading: $four-win-heading}}
        - part: four-wins
        - text: $four-goal $four-own-colours
      gap: 1.3mm
  four-where-to-mark:
    - column:
        - {part: four-numbered, with: {step: 2, heading: $four-place-heading}}
        - column:
            - position: |
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . . . . x . .
                . x . o . . . o . .
              cell: $four-cell
              ticks: no
              highlight: pastel-1
            - {text: $four-free-caption, style: four-caption}
          gap: 0.8mm
        - text: $four-placing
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
  four-advanced-points:
    - text: $four-several-grids
    - text: $four-several-turns
    - text: $four-several-winner
  four-small-print:
    - column:
        - {notice: four-in-a-row, terms: yes, with-line: $four-slip-has-line}
      style: {size: $four-terms-size, colour: quiet}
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
      gap: 2mm
  # Three tries from one position: apart, side by side, and corner to corner. The strike passes clear of the marks.
  four-turns:
    - row:
        - part: four-figure
          with:
            shows: legal
            caption: $four-allowed
            picture: |
              .  .  .  .
              .  .  .  .
              .  .  . [x]
              . [x] x  o
        - part: four-figure
          with:
            shows: illegal
            caption: $four-sides-touch
            picture: |
              . .  .   .
              . .  .   .
              . . [x] [x]
              . .  x   o
        - part: four-figure
          with:
            shows: illegal
            caption: $four-corners-touch
            picture: |
              .  .   .  .
              .  .   .  .
              .  .  [x] .
              . [x]  x  o
      gap: 2mm
  # A $picture that $shows something, above its $caption.
  four-figure:
    - column:
        - part: four-picture
        - row:
            - {part: four-tick, when: {shows: legal}}
            - {text: $caption, style: four-caption}
          gap: 0.6mm
      # A narrow figure has room for the words alone.
      narrow: 17.6mm
      if-narrow: [part: four-picture, {text: $caption, style: four-caption}]
      gap: 0.8mm
  four-picture:
    - {position: $picture, shows: $shows, cell: $four-cell, arrow: no, highlight: {by: shows, illegal: white, else: pastel-1}}
  four-tick:
    - path: [[12%, 55%], [38%, 84%], [88%, 14%]]
      line: 1.1pt
      line-colour: accent
      width: 2.2mm
      height: 2.2mm
      valign: middle
