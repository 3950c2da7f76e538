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
  has-players: {by: slip, attached: {by: filled-in, given: yes, else: no}, else: yes}
  # One or two grids leave the slip room to grow. On small paper, they are larger beside it than above it.
  is-one-sheet: {by: slip, attached: {by: fields, 1: yes, 2: yes, else: no}, else: no}
  is-roomy: {by: original, empty: {by: added-lines, empty: $is-one-sheet, else: no}, else: no}
  is-plain: {by: fields, 2: {by: logo, empty: $is-roomy, else: no}, else: no}
  shares-winner: $is-roomy
  pages-of-two-sheets: {by: slip, back: 3, else: {by: backs, yes: 3, else: 2}}
  # The title begins above the grid's left edge, unless the details need the width.
  title-inset: {by: details, given: 0mm, else: 5.5mm}
  player-height: {by: slip, attached: 8mm, else: 9mm}
  line-height: {by: slip, attached: 7mm, else: 9mm}

# The sheet follows the paper, so one file serves A4, Letter and the rest.
piece:
  size: paper
  orientation: {by: large-print, yes: portrait, else: landscape}
  margin: {by: large-print, yes: 11mm, else: {by: is-plain, yes: [6.5mm, 8mm], else: 8mm}}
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
  slip-title: {size: 12pt, leading: 110%, heavy: yes, colour: accent}
  entry: {size: {by: large-print, yes: 16pt, else: 11pt}, bold: yes, colour: ink}

parts:
  nothing: []
  usual-side:
    # On A3, type and lines grow with the cells.
    - column:
        - {part: {by: is-plain, yes: plain-board, else: board}, with: {four-terms-size: 8pt}, height: fill, gap: 0mm, zoom: 135%}
      narrow: 380mm
      if-narrow:
        - column: [part: {by: is-plain, yes: plain-board, else: board}]
          narrow: 230mm
          if-narrow: [part: {by: is-plain, yes: small-plain-board, else: {by: is-one-sheet, yes: board-beside-slip, else: board}}]
          height: fill
          gap: 0mm
      height: fill
      gap: 0mm
  large-side:
    - {part: large-board, height: fill, gap: 0mm, style: {size: 14pt}}
  board:
    - part: head
    - space: {height: {by: note, empty: 2mm, else: 1.2mm}}
    - space: {height: fill}
    - part: playing-fields
    - space: {height: fill}
    - part: {by: is-roomy, yes: players, else: {by: has-players, yes: players, else: nothing}}
    - part: four-note
    - group:
        - {cut-line: , padding: [1mm, 0mm, 1.5mm, 0mm]}
        - column: [part: {by: is-roomy, yes: strip, else: flowing-slip}]
          gap: 1.5mm
          style: slip
      when: {slip: attached}
  # The default sheet: two grids, and nothing filled in.
  plain-board:
    - part: head
    - space: {height: 2mm}
    - space: {height: fill}
    - row:
        - {part: grid, repeat: 2, width: fill}
      gap: 6mm
    # The players share both grids, and each grid has its winner at the outer corner.
    - row:
        - {part: winner-box, width: 40mm}
        - row:
            - {field: $four-player $item, height: 7mm}
            - {part: swatch, width: auto}
          repeat: $seats
          gap: 2mm
        - {part: winner-box, width: 40mm}
      gap: 6mm
      style: small
      padding: [2.5mm, 0mm, 0mm, 5.5mm]
    - space: {height: fill}
    - {cut-line: , padding: [3mm, 0mm, 1.5mm, 0mm]}
    - {column: [part: strip], style: slip}
  winner-box:
    - text: $four-won
      style: {heavy: yes, colour: accent}
      height: 7.6mm
      valign: middle
      padding: [0mm, 2mm]
      border: 0.8pt
      border-colour: accent
      radius: 2mm
  # A square in which a player draws a mark in their own colour.
  swatch:
    - row:
        - {label: $four-colour, width: auto, valign: bottom, padding: [0mm, 0mm, 0.3mm, 0mm]}
        - {space: , width: 6.5mm, height: 6.5mm, border: 0.6pt, radius: 1mm, valign: bottom}
      gap: 1.2mm
      height: 7mm
  # The same on A5, where the names stand beside the grids.
  small-plain-board:
    - {part: title-line, with: {shown: "", title-inset: 6.25mm}, zoom: 88%}
    - row:
        - column:
            - part: grid
            - {column: [{part: winner-box, width: 44mm}], padding: [0mm, 0mm, 0mm, 5.5mm]}
          repeat: 2
          gap: 1.5mm
        - column:
            - column:
                - {text: $four-player $item, style: {heavy: yes, colour: accent}}
                - {field: "", height: 7mm}
                - {column: [part: swatch], padding: [1.5mm, 0mm, 0mm, 0mm]}
              repeat: $seats
              gap: 0mm
          width: 34mm
          gap: 4.4mm
          padding: [0mm, 0mm, 0mm, 2mm]
      gap: 3mm
      style: slip
      height: fill
      padding: [2.3mm, 0mm, 0mm, 0mm]
    - {cut-line: , padding: [0.5mm, 0mm, 1.5mm, 0mm]}
    - column:
        - {part: instructions, with: {four-slip-form: strip, four-cell: 3.7mm, four-gutter: 5mm, four-terms-size: 8pt}}
      gap: 2.5mm
      style: slip
      zoom: 88%
  strip:
    - column:
        - {part: instructions, with: {four-slip-form: strip, four-cell: 4.2mm}}
      gap: 3mm
      # On Letter the width limits the grids, which leaves the rules more height.
      narrow: 270mm
      if-narrow:
        - column:
            - {part: instructions, with: {four-slip-form: strip, four-cell: 4.6mm}}
          gap: 3mm
          style: {size: 8.5pt, leading: 126%}
  flowing-slip:
    - flow:
        - {text: $four-slip-title, when: {original: empty}, style: slip-title}
        - {part: instructions, with: {four-slip-form: flow, four-cell: 4mm}}
      columns: {by: original, empty: 4}
      column-width: {by: original, given: 58mm}
      gap: 1.2mm
  board-beside-slip:
    - part: head
    - row:
        - column:
            - {part: grid, repeat: $count}
            - {part: tally, with: {row-height: 7mm}, when: {count: 1}, gap: 0mm, padding: [0mm, 0mm, 0mm, 5.5mm]}
          width: {by: filled-in, given: 32%, else: 39%}
          gap: 3mm
        - flow:
            - row:
                - {field: $four-player $item, repeat: $seats, height: 6mm}
                - {field: $four-won, height: 6mm, style: {heavy: yes, colour: accent}}
              when: {is-roomy: yes}
              gap: 2mm
              padding: [0mm, 0mm, 1.5mm, 0mm]
            - {part: instructions, with: {four-slip-form: columns, four-cell: 4.2mm, four-terms-size: {by: is-roomy, yes: 7pt, else: 8pt}}}
          columns: {by: original, given: 2}
          gap: 2mm
          style: slip
          zoom: [88%, 125%]
          height: fill
      height: fill
      gap: 5mm
      padding: [3mm, 0mm, 0mm, 0mm]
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
        - {part: four-emblem, when: {details: empty, logo: empty}, width: auto, valign: middle}
        - {part: name-as-logo, with: {size: 22pt, small-size: 13pt}, width: auto, valign: baseline}
        # The © line keeps away from a logo, which would pass for the owner's.
        - {notice: four-in-a-row, when: {logo: given}, style: caption, width: auto, valign: baseline}
        - {column: [part: {by: shown, given: details, else: tagline}], valign: baseline}
        - {notice: four-in-a-row, when: {logo: empty}, style: caption, width: auto, valign: baseline}
        - part: page-number
        - {image: $logo, when: {logo: given}, width: 20mm, height: 8.5mm, align: right}
      gap: 4mm
      padding: [0mm, 0mm, 0mm, $title-inset]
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
        - {part: playing-field, repeat: $count, as: field-number, width: fill}
      at-most: {by: count, 1: 1, else: 2}
      spare: {column: [part: {by: count, 2: nothing, else: spare}], height: fill}
      gap: 6mm
      align: centre
  playing-field:
    - column:
        - {part: result, when: {count: {min: 3}}}
        - part: grid
        - {part: result, when: {count: {max: 2}, slip: {not: attached}}}
      width: auto
      gap: 1.8mm
  grid:
    - grid:
        columns: 10
        rows: 9
        min-cell: {by: filled-in, given: 2.5mm, else: 3.5mm}
        good-cell: 8mm
        good-cell-hint: {by: slip, attached: {by: backs, yes: add --set slip=separate, else: add --set slip=back}}
        line-colour: accent
        outer-line: 1.6pt
        outer-colour: accent
        corners: 2mm
        start-row: bottom
        start-label: $four-start
        start-line: 3.6pt
        cells: [{at: A9:J9, fill: warm-tint}]
      style: small
  # Who started a grid, and who won it.
  result:
    - row:
        - {text: $four-field $field-number, when: {count: {min: 3}}, style: four-heading, width: auto, valign: baseline}
        - {field: $four-started, valign: baseline, height: $line-height}
        - {field: $four-won, valign: baseline, height: $line-height}
      padding: [0mm, 0mm, 0mm, 5.5mm]
      style: {by: slip, attached: small}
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
    - column:
        - row:
            - row:
                - part: name
                - {field: $four-colour, width: {by: filled-in, given: 19mm, else: {by: slip, attached: 29mm, else: 32%}}, height: $player-height, valign: baseline}
              repeat: $seats
              gap: 2mm
            - {part: winner, when: {details: given}, width: 52mm}
            - {field: $four-won, when: {shares-winner: yes}, width: 44mm, height: $player-height, valign: baseline, style: {heavy: yes, colour: accent}}
          gap: {by: slip, attached: 4mm, else: {by: filled-in, given: 4mm, else: 9mm}}
      style: {by: slip, attached: small, else: {by: filled-in, given: small}}
      padding: {by: slip, attached: {by: is-roomy, yes: [0mm, 0mm, 1mm, 5.5mm], else: 0mm}, else: [2mm, 0mm, 3mm, 5.5mm]}
      # On small paper, printed names need the whole width.
      narrow: {by: filled-in, given: 230mm}
      if-narrow:
        by: filled-in
        given:
          - row:
              - {part: name, repeat: $seats}
              - {part: winner, when: {details: given}}
            gap: 3mm
  winner:
    - {field: $four-table-winner, height: $player-height, style: {heavy: yes, colour: accent}}
  name:
    - field: $four-player $item
      value: {by: lead-player, given: $seated, else: ""}
      value-style: entry
      height: $player-height
      valign: baseline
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
      padding: [0mm, 0mm, 0mm, 5.5mm]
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
        - {part: name-as-logo, with: {size: 28pt, small-size: 18pt}}
        - {image: $logo, when: {logo: given}, width: auto, height: 11mm}
    - group:
        - row:
            - {part: large-line, with: {caption: $event-caption, value: $event}, width: fill 2}
            - {part: large-line, with: {caption: $score-round, value: $round}}
        - row:
            - {part: large-line, with: {caption: $score-date, value: $date}, width: fill 2}
            - {part: large-line, with: {caption: $score-table, value: $table}}
      when: {details: given}
    - row:
        - part: large-line
          with: {caption: $four-player $item, value: {by: lead-player, given: $seated, else: ""}}
          width: fill 2
        - {part: large-line, with: {caption: $four-colour, value: ""}}
      repeat: $seats
    - space: {height: 5mm}
    - space: {height: fill}
    - row:
        - column:
            - {text: $four-field $item, style: {size: 18pt, heavy: yes, colour: accent}, align: left, when: {count: {min: 2}}}
            - grid:
                columns: 10
                rows: 9
                good-cell: 10mm
                line: 0.9pt
                line-colour: black
                outer-line: 1.6pt
                corners: 1.2mm
                start-row: bottom
                start-label: $four-start
                start-line: 3pt
                cells: [{at: A9:J9, fill: warm-tint}]
              style: small
              zoom: 175%
            - row:
                - {part: large-line, with: {caption: $four-started, value: ""}}
                - {part: large-line, with: {caption: $four-won, value: ""}}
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
