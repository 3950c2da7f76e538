# 4 på stribe (10x9): its instructions and its owner's notice.
format: 1

parameters:
  original:
    type: file
    label: The original slip
    section: The owner's own text
    help: A text file with the original slip, to print word for word in place of ours

notices:
  four-in-a-row:
    line: © 2000- Soran.dk
    terms: $four-terms
    terms-begin: "Copyright:"
    part: instructions
    reminder: The owner's terms cover copies on paper only. Hand out what you print, but do not share the PDF.
    covers: [four-name, four-aim, four-all-games, four-three-players, four-two-players, four-several-fields]

values:
  # A layout that has the © line at the foot of the slip sets this to no, through `with`.
  four-slip-has-line: yes

parts:
  # The whole slip, to go in a flow.
  instructions:
    - when: {original: empty}
      group:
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
        - text: $four-three-players
        - text: $four-two-players
        - text: $four-several-fields
        - {notice: four-in-a-row, terms: yes, with-line: $four-slip-has-line}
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
      cell: 5.2mm
