# What the pencil games have in common: a page that grows with its paper, its head, and its type.
format: 1
use: [extras]

styles:
  pencil-text: {size: {by: large-print, yes: 14pt, else: 9pt}, leading: 120%}
  pencil-small: {size: {by: large-print, yes: 14pt, else: 8pt}, leading: 115%}
  pencil-heading: {size: {by: large-print, yes: 16pt, else: 11pt}, leading: 115%, heavy: yes, colour: accent}

parts:
  # The part $content, drawn for A5 and magnified on more. Its $room is "pocket" on less than A5, and else "page".
  pencil-page:
    - column:
        - {part: pencil-content, with: {room: page}, padding: 2mm, zoom: {by: large-print, yes: 140%, else: 190%}}
      height: fill
      narrow: 255mm
      if-narrow:
        - column:
            - {part: pencil-content, with: {room: page}, padding: 1mm, zoom: {by: large-print, yes: 100%, else: 135%}}
          height: fill
          narrow: 180mm
          if-narrow:
            - column: [{part: pencil-content, with: {room: page}}]
              height: fill
              narrow: 115mm
              if-narrow: [{part: pencil-content, with: {room: pocket}}]
  pencil-content:
    - column: [part: $content, part: note-line]
      height: fill
      gap: {by: room, page: 3mm, pocket: 1.5mm}
      style: {by: room, page: pencil-text, pocket: pencil-small}
  # The part $mark and the game's $name, with the part $aside at the right.
  pencil-head:
    - row:
        - {part: $mark, zoom: {by: room, page: 100%, pocket: 70%}, width: auto, valign: middle}
        - label: $name
          style: {size: {by: room, page: 22pt, pocket: 16pt}, leading: 105%, heavy: yes, colour: accent}
          valign: middle
        - {part: $aside, width: auto, valign: middle}
        - {image: $logo, when: {logo: given}, width: 16mm, height: {by: room, page: 10mm, pocket: 7mm}, align: right, valign: middle}
      gap: 2.5mm
  pencil-number:
    - {label: $pencil-number, when: {number: given}, width: 20mm, align: right}
