format: 1
label: Board
game: 4 på stribe (10x9)
description: "4 på stribe (10x9): two grids, the copyright notice and the instruction slip"
title: $four-name
default-language: da
use: [four-in-a-row, extras]

parameters:
  fields:
    default: 2
    min: 1
    max: 99
    label: Grids
    help: How many grids in all. More than two come numbered, over several sheets
  slip:
    default: attached
    choices: [attached, back, separate]
    choice-labels: [Below the grids, On the back, On a sheet of their own]
    label: Instructions
    help: Where the instructions go. They must come with the board
  backs:
    default: no
    type: yes-no
    label: Grids on the back
    section: Look
    help: More grids on the reverse, for two-sided printing
  large-print:
    default: no
    type: yes-no
    label: Large print
    help: One grid a sheet, with heavy black lines and type of 14 pt
  players:
    default: 3
    min: 1
    max: 99
    aliases: [spillere, antal spillere]
    label: Players at a table
    help: How many play. The game is for 2 or 3
  # A score sheet's roster has up to six. The last three are read so that no group prints with some of its names missing.
  names:
    fills: [player1, player2, player3, player4, player5, player6]
    open-ended: yes
    counted-by: players
    numbered-by: table
    aliases: [navne]
    label: Names
    help: The players' names. A board has room for three
  player1: {aliases: [spiller 1], help: The first player's name}
  player2: {aliases: [spiller 2], help: The second player's name}
  player3: {aliases: [spiller 3], help: The third player's name}
  player4: {aliases: [spiller 4], help: "With a fourth player, no names are printed"}
  player5: {aliases: [spiller 5], help: As player4}
  player6: {aliases: [spiller 6], help: As player4}
  event:
    aliases: [turnering]
    label: Event
    section: Event and table
    help: The name of the tournament or the occasion
  date: {aliases: [dato], label: Date, section: Event and table, help: Printed just as you type it}
  round: {aliases: [runde], label: Round, section: Event and table, help: "A number, or a name such as Final"}
  table: {aliases: [bord], label: Table, section: Event and table, help: A number or a name}
  tournament:
    default: no
    type: yes-no
    label: For a tournament
    section: Event and table
    help: Adds lines for the event, the round, the table and its winner
  logo: {type: file, label: Logo, section: Look, help: An image for the top right corner}

refuse:
  - when: {slip: back, backs: yes}
    message: the reverse cannot hold both the slip and more grids
    hint: use --set slip=separate, or leave out --set backs=yes

notes:
  - when: {players: {min: 4}}
    message: the game is for 2 or 3 players, so a board for more is printed without names
    hint: for names on the boards, build board with --group 3, or with at most three names

values:
  event-caption: {by: tournament, yes: $score-event, else: $score-occasion}
  details: {by: tournament, yes: yes, else: $event$date$round$table}
  lead-player: {by: players, 1: $player1, 2: $player1, 3: $player1, else: ""}
  filled-in: $lead-player$details
  added-lines: $filled-in$note
  seats: {by: players, 2: 2, else: 3}
  seated: {by: item, 1: $player1, 2: $player2, else: $player3}
  # Large print leaves no room for the slip on the front.
  slip-place: {by: slip, attached: {by: large-print, yes: separate, else: attached}, else: $slip}
  # One or two grids leave the slip room to grow. On small paper, they are larger beside it than above it.
  is-one-sheet: {by: slip, attached: {by: fields, 1: yes, 2: yes, else: no}, else: no}
  is-roomy: {by: original, empty: {by: added-lines, empty: $is-one-sheet, else: no}, else: no}
  is-plain: {by: fields, 2: {by: logo, empty: $is-roomy, else: no}, else: no}
  has-players: {by: slip, attached: {by: filled-in, given: yes, else: $is-roomy}, else: yes}
  pages-of-two-sheets: {by: slip, back: 3, else: {by: backs, yes: 3, else: 2}}
  # Other papers, large print and numbered grids give these other values.
  name-size: 11pt
  seat-caption-size: 7pt
  field-number: 1
  shows-colour: yes
  rounding: 1.5mm
  start-words: $four-start-here
  box-height: {by: slip, attached: 7.6mm, else: 10mm}
  # Whether a grid's base has a box for its winner. Above the slip, a note takes that height.
  base-has-winner: {by: is-one-sheet, yes: {by: note, empty: yes, else: no}, no: yes}
  base-height: {by: base-has-winner, no: 4mm, yes: 6.6mm}

# The sheet follows the paper, so one file serves A4, Letter and the rest.
piece:
  size: paper
  orientation: {by: large-print, yes: portrait, else: landscape}
  margin: {by: large-print, yes: 11mm, else: {by: slip, attached: [6.5mm, 8mm], else: 8mm}}
  gap: 0mm

# Large parts are chosen by name and not by `when`, so that a build checks only those that it prints.
pieces:
  - front:
      - {part: {by: large-print, yes: large-side, else: usual-side}, with: {count: $fields}}
    back:
      - part: {by: slip, back: whole-slip, else: {by: backs, yes: {by: large-print, yes: large-side, else: usual-side}, else: nothing}}
        with: {count: {by: large-print, yes: 1, else: 2}}
  # The slips of several copies share their sheets.
  - when: {slip-place: separate}
    up: {by: large-print, yes: 1, else: {by: number, given: auto, else: 1}}
    smallest: 90x200mm
    front:
      - part: {by: slip-place, separate: whole-slip, else: nothing}

styles:
  slip: {size: 8pt, leading: 119%}
  entry: {size: {by: large-print, yes: 16pt, else: 11pt}, bold: yes, colour: ink}

parts:
  nothing: []
  usual-side:
    # On A3, type and lines grow with the cells.
    - column:
        - {part: {by: is-plain, yes: plain-board, else: board}, with: {four-terms-size: 8pt, seat-caption-size: 8pt, gutter: 8mm}, height: fill, gap: 0mm, zoom: 135%}
      narrow: 380mm
      if-narrow:
        # On A4 the height limits the grids, so the margins are wider than on Letter.
        - column:
            - {part: {by: is-plain, yes: plain-board, else: board}, with: {gutter: 8mm}, height: fill, gap: 0mm, padding: [0mm, {by: slip, attached: 5mm, else: 3mm}]}
          narrow: 275mm
          if-narrow: [part: narrow-side]
          height: fill
      height: fill
      gap: 0mm
  narrow-side:
    - column: [{part: {by: is-plain, yes: plain-board, else: board}, with: {gutter: 6mm}}]
      narrow: 230mm
      if-narrow:
        - part: {by: is-plain, yes: small-plain-board, else: {by: is-one-sheet, yes: board-beside-slip, else: board}}
          with:
            rounding: 1mm
            shows-colour: no
            base-has-winner: {by: is-plain, yes: yes, no: {by: is-one-sheet, yes: no, no: yes}}
            start-words: {by: slip, attached: {by: is-one-sheet, yes: $four-start-here, no: $four-start}, else: $four-start-here}
      height: fill
      gap: 0mm
  large-side:
    - {part: large-board, height: fill, gap: 0mm, style: {size: 14pt}}
  board:
    - part: head
    - space: {height: 1.2mm}
    - space: {height: fill}
    - part: playing-fields
    - space: {height: fill}
    - part: {by: has-players, yes: players, else: nothing}
    - part: four-note
    - {cut-line: , when: {slip: attached}, padding: [{by: note, empty: 1.5mm, else: 0.3mm}, 0mm, 0.5mm, 0mm]}
    - part: {by: slip, attached: {by: original, empty: low-strip, else: flowing-slip}, else: nothing}
  # The default sheet: two grids, and nothing filled in.
  plain-board:
    - row:
        - row:
            - {part: four-emblem, width: auto, valign: middle}
            - {part: name-as-logo, with: {size: 26pt, small-size: 13pt}, width: auto, valign: middle}
            - column:
                - {text: $four-tagline, style: {size: 8pt, bold: yes, colour: accent}}
                - {notice: four-in-a-row, style: caption}
              gap: 0mm
              align: right
              valign: middle
          gap: 3mm
        - {row: [{part: seat, repeat: $seats, with: {box-height: 10.6mm}}], gap: 2mm}
      gap: $gutter
    - space: {height: 2mm}
    - space: {height: fill}
    - part: plain-grids
    - space: {height: fill}
    - {cut-line: , padding: [2.5mm, 0mm, 1.5mm, 0mm]}
    - column:
        - {part: instructions, with: {four-slip-form: strip, four-cell: 4.2mm, four-gutter: $gutter}}
      gap: 2mm
      style: slip
  # The same on A5, where the title and the names stand beside the grids.
  small-plain-board:
    - row:
        - column:
            - {part: four-emblem, width: auto, zoom: 85%}
            - {text: $four-name-words, style: {size: 19pt, leading: 105%, heavy: yes, colour: accent}}
            - {text: $four-name-size, style: {size: 11pt, leading: 100%, colour: accent}}
            - {text: $four-tagline, style: {size: 7pt, bold: yes, colour: accent}}
            - {notice: four-in-a-row, style: {size: 7pt, colour: quiet}, padding: [0mm, 0mm, 1.5mm, 0mm]}
            - {part: seat, repeat: $seats, with: {box-height: 12mm}}
          width: 37mm
          gap: 1.3mm
        - {part: plain-grids, with: {gutter: 4mm}}
      gap: 4mm
    - space: {height: fill}
    - {cut-line: , padding: [1mm, 0mm, 1mm, 0mm]}
    - column:
        - {part: instructions, with: {four-slip-form: strip, four-cell: 3.7mm, four-gutter: 4mm, four-terms-size: 8pt}}
      gap: 2.4mm
      style: slip
      zoom: 88%
  plain-grids:
    - row:
        - {part: grid-on-base, repeat: 2, with: {base-height: 7mm}, width: fill}
      gap: $gutter
      align: centre
  low-strip:
    - column:
        - {part: instructions, with: {four-slip-form: strip, four-cell: 3.8mm, four-gutter: 4mm}}
      gap: 1.2mm
      style: slip
  flowing-slip:
    - {flow: [part: instructions], column-width: 58mm, gap: 1.2mm, style: slip}
  board-beside-slip:
    - part: head
    - row:
        - column:
            - {part: grid-on-base, repeat: $count}
            - {part: tally, with: {row-height: 7mm}, when: {count: 1}, gap: 0mm}
          width: {by: filled-in, given: 30%, else: 36%}
          gap: 2mm
        - flow:
            - {part: instructions, with: {four-slip-form: columns, four-cell: 4mm, four-terms-size: 8pt}}
          columns: {by: original, given: 2}
          gap: 2mm
          style: slip
          zoom: [88%, 125%]
          height: fill
      height: fill
      gap: 5mm
      padding: [2mm, 0mm, 0mm, 0mm]
    - part: {by: has-players, yes: players, else: nothing}
    - part: four-note
  # On wide paper the details share the title's line, which leaves the grids their height.
  head:
    - column:
        - {part: title-line, with: {shown: $details}}
      narrow: 230mm
      if-narrow:
        - {part: title-line, with: {shown: ""}}
        - part: {by: details, given: details, else: nothing}
      gap: 0mm
  title-line:
    - row:
        - {part: four-emblem, when: {logo: empty}, width: auto, valign: middle}
        - {part: name-as-logo, with: {size: 22pt, small-size: 13pt}, width: auto, valign: baseline}
        # The © line keeps away from a logo, which would pass for the owner's.
        - {notice: four-in-a-row, when: {logo: given}, style: caption, width: auto, valign: baseline}
        - {column: [part: {by: shown, given: details, else: tagline}], valign: baseline}
        - {notice: four-in-a-row, when: {logo: empty}, style: caption, width: auto, valign: baseline}
        - part: page-number
        - {image: $logo, when: {logo: given}, width: 20mm, height: 8.5mm, align: right}
      gap: 4mm
  name-as-logo:
    - row:
        - {text: $four-name-words, style: {size: $size, leading: 105%, heavy: yes, colour: accent}, width: auto, valign: baseline}
        - {text: $four-name-size, style: {size: $small-size, leading: 105%, colour: accent}, width: auto, valign: baseline}
      gap: 1.6mm
  tagline:
    - {text: $four-tagline, style: {size: 10pt, bold: yes, colour: accent}, padding: [0mm, 0mm, 0mm, 3mm]}
  playing-fields:
    # Two grids go on a sheet, and the rest run on to further sheets.
    - row:
        - {part: grid-on-base, repeat: $count, as: field-number, width: fill}
      at-most: {by: count, 1: 1, else: 2}
      spare: {column: [part: {by: count, 2: nothing, else: spare}], height: fill}
      gap: 8mm
      align: centre
  grid-on-base:
    - column:
        - {part: grid-head, when: {is-one-sheet: no}}
        - grid:
            columns: 10
            rows: 9
            min-cell: {by: filled-in, given: 2.5mm, else: 3.5mm}
            good-cell: 8mm
            good-cell-hint: {by: slip, attached: {by: backs, yes: add --set slip=separate, else: add --set slip=back}}
            line: 0.6pt
            line-colour: soft-line
            cell-corners: $rounding
            outer-line: 1.8pt
            outer-colour: accent
            corners: 2mm
        - part: base
      width: auto
      gap: 0.9mm
  grid-head:
    - row:
        - {text: $four-field $field-number, when: {count: {min: 3}}, style: four-heading, width: auto, valign: baseline}
        - {field: $four-started, valign: baseline, height: 6.5mm, style: small}
  # The base points at the start row, and may have a box for the grid's winner.
  base:
    - row:
        - {shape: triangle, line: 0pt, fill: accent, width: 2.8mm, height: 2.5mm, valign: middle}
        - {label: $start-words, style: {size: {by: base-has-winner, no: 8pt, else: 9pt}, leading: 100%, heavy: yes}, width: fill 6, align: left, valign: middle}
        - {part: box, with: {caption: $four-won, box-height: $base-height}, when: {base-has-winner: yes}, width: fill 5}
      height: $base-height
      gap: 1.5mm
      padding: [0mm, 0mm, 0mm, 2.5mm]
      background: pastel-1
      border: 0.8pt
      border-colour: accent
      radius: 2mm
  # Room to write in, after its $caption.
  box:
    - label: $caption
      style: {size: 8pt, heavy: yes, colour: accent}
      height: $box-height
      align: left
      valign: middle
      padding: [0mm, 2mm]
      background: white
      border: 0.8pt
      border-colour: accent
      radius: 2mm
  details:
    - row:
        - {part: detail, with: {caption: $event-caption, value: $event, width: fill 11}}
        - {part: detail, with: {caption: $score-date, value: $date, width: fill 7}}
        - {part: detail, with: {caption: $score-round, value: $round, width: fill 4}}
        - {part: detail, with: {caption: $score-table, value: $table, width: fill 4}}
      style: small
  detail:
    - {field: $caption, value: $value, value-style: entry, width: $width, height: 7mm}
  players:
    - row:
        - {part: seat, repeat: $seats}
        - {part: box, with: {caption: $four-table-winner}, when: {details: given}}
        - {part: box, with: {caption: $four-won}, when: {details: empty, base-has-winner: no}}
      gap: 2mm
      padding: [{by: slip, attached: 1.5mm, else: 3mm}, 0mm, 0mm, 0mm]
  # A player's name or room for it, and a ring to fill with their colour.
  seat:
    - row:
        - label: {by: lead-player, empty: "**$four-player $item:** $four-name-and-colour", else: "**$four-player $item**"}
          style: {size: $seat-caption-size, colour: accent}
          width: {by: lead-player, given: auto}
          valign: {by: lead-player, given: middle, else: top}
        - {field: "", value: $seated, style: {size: $name-size, bold: yes}, when: {lead-player: given}, ruled: no, height: 6mm, padding: [0mm, 0mm, 0.6mm, 0.8mm]}
        - {label: $four-colour, when: {lead-player: given, shows-colour: yes}, style: {size: $seat-caption-size, colour: accent}, width: auto, valign: middle}
        - {shape: circle, line: 0.6pt, line-colour: accent, width: 5.8mm, height: 5.8mm, valign: middle}
      height: $box-height
      gap: 0.6mm
      padding: [0.7mm, 1mm, 0.7mm, 1.5mm]
      border: 0.8pt
      border-colour: accent
      radius: 2mm
  page-number:
    - label: $page/$pages
      when: {pages: {min: $pages-of-two-sheets}}
      style: {by: large-print, no: small}
      width: {by: large-print, yes: 20mm, else: 9mm}
      align: right
      valign: baseline
  # Takes the empty place when the number of grids is odd.
  spare:
    - column:
        - {part: tally, with: {row-height: 12mm}}
        - {text: $four-notes, style: four-heading, padding: [3mm, 0mm, 0mm, 0mm]}
        - {space: , border: 1.2pt, border-colour: accent, radius: 2mm, height: fill}
      narrow: 105mm
      if-narrow:
        - {part: tally, with: {row-height: {by: filled-in, given: 5mm, else: 9mm}}}
      align: left
      height: fill
  tally:
    - text: $four-tally
      style: four-heading
      height: {by: slip, attached: 6.3mm, else: 8.8mm}
      valign: bottom
    - table:
        columns: [fill, fill]
        corners: 2mm
        rule-colour: accent
        rows:
          - {cells: [$four-player, $four-fields-won], fill: tint, height: 7mm, style: {bold: yes}}
          - {repeat: $seats, height: $row-height}
      style: small
  # A $caption, and its $value on a heavy black line.
  large-line:
    - row:
        - {label: $caption, width: auto, valign: baseline}
        - column:
            - {field: "", value: $value, value-style: entry, ruled: no, height: 10.6mm}
            - {shape: line, line: 1pt, line-colour: ink}
          gap: 0mm
          valign: baseline
      gap: 1.5mm
  large-board:
    - row:
        - {part: four-emblem, width: auto, zoom: 150%, valign: middle}
        - {part: name-as-logo, with: {size: 34pt, small-size: 18pt}, valign: middle}
        - {image: $logo, when: {logo: given}, width: auto, height: 11mm}
    - group:
        - row:
            - {part: large-line, with: {caption: $event-caption, value: $event}, width: fill 2}
            - {part: large-line, with: {caption: $score-round, value: $round}}
        - row:
            - {part: large-line, with: {caption: $score-date, value: $date}, width: fill 2}
            - {part: large-line, with: {caption: $score-table, value: $table}}
      when: {details: given}
    - space: {height: 2mm}
    - space: {height: fill}
    - {column: [{part: seat, repeat: $seats, with: {box-height: 7.4mm, name-size: 9pt}}], gap: 0.6mm, zoom: 200%}
    - space: {height: fill}
    - row:
        - column:
            - row:
                - {text: $four-field $item, style: {size: 18pt, heavy: yes, colour: accent}, width: auto, valign: baseline, when: {count: {min: 2}}}
                - {part: large-line, with: {caption: $four-started, value: ""}, valign: baseline}
              gap: 8mm
            - column:
                - grid: {columns: 10, rows: 9, good-cell: 10mm, line: 0.9pt, line-colour: black, outer-line: 1.6pt, corners: 2mm, cell-corners: 1.4mm}
                - {part: base, with: {base-has-winner: yes, base-height: 7.5mm}}
              gap: 1mm
              width: auto
              zoom: 175%
          gap: 4mm
          repeat: $count
      at-most: 1
      align: centre
    - {part: large-line, with: {caption: $four-table-winner, value: ""}, when: {details: given}}
    - space: {height: fill}
    - part: four-note
    - part: large-foot
  large-foot:
    - row:
        - notice: four-in-a-row
        - part: page-number
      style: {size: 14pt}
      padding: [4mm, 0mm, 0mm, 0mm]
  whole-slip:
    - part: {by: large-print, yes: four-large-slip-page, else: four-slip-page}
      with: {runs-on: {by: slip, back: no, else: yes}}
    - {part: large-foot, when: {large-print: yes}}
    - {row: [part: page-number], align: right, when: {large-print: no}}
