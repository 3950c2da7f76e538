format: 1
label: Board
game: 4 på stribe (10x9)
description: "4 på stribe (10x9): two fields, the copyright notice and the instruction slip"
title: $four-name
default-language: da
use: [four-in-a-row]

parameters:
  fields:
    default: 2
    min: 1
    max: 99
    label: Playing fields
    help: How many fields in all. More than two come numbered, over several sheets
  slip:
    default: attached
    choices: [attached, back, separate]
    choice-labels: [Below the fields, On the back, On a sheet of their own]
    label: Instructions
    help: Where the instructions go. They must come with the board
  backs:
    default: no
    type: yes-no
    label: Fields on the back
    section: Look
    help: More fields on the reverse, for two-sided printing
  large-print:
    default: no
    type: yes-no
    label: Large print
    help: One field a sheet, with heavy black lines and type of 14 pt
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
  logo: {type: file, label: Logo, section: Look, help: An image for the top right corner}

refuse:
  - when: {slip: back, backs: yes}
    message: the reverse cannot hold both the slip and more fields
    hint: use --set slip=separate, or leave out --set backs=yes

notes:
  - when: {players: {min: 4}}
    message: the game is for 2 or 3 players, so a board for more is printed without names
    hint: for names on the boards, build board with --group 3, or with at most three names

values:
  details: $event$date$round$table
  lead-player: {by: players, 1: $player1, 2: $player1, 3: $player1, else: ""}
  filled-in: $lead-player$details
  seats: {by: players, 2: 2, else: 3}
  seated: {by: item, 1: $player1, 2: $player2, else: $player3}
  # Large print leaves no room for the slip on the front.
  slip-place: {by: slip, attached: {by: large-print, yes: separate, else: attached}, else: $slip}
  has-panel: {by: filled-in, empty: no, else: {by: slip, attached: {by: fields, 1: yes, 2: yes, else: no}, else: no}}
  pages-of-two-sheets: {by: slip, back: 3, else: {by: backs, yes: 3, else: 2}}
  line-height: {by: slip, attached: 6.5mm, else: 9mm}

# The sheet follows the paper, so one file serves A4, Letter and the rest.
piece:
  size: paper
  orientation: {by: large-print, yes: portrait, else: landscape}
  margin: {by: large-print, yes: 11mm, else: 8mm}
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
  # Smaller where the original's longer text, or the lines around the fields, need the room.
  slip:
    size: {by: original, given: 8pt, else: {by: filled-in, given: 8pt, else: {by: fields, 1: 8.5pt, 2: 8.5pt, else: 8pt}}}
    leading: 122%
  entry: {size: {by: large-print, yes: 16pt, else: 11pt}, bold: yes, colour: ink}

parts:
  nothing: []
  usual-side:
    # On A3, type and lines grow with the cells.
    - column:
        - {part: board, height: fill, gap: 0mm, zoom: 135%}
      narrow: 380mm
      if-narrow: [part: board]
      height: fill
      gap: 0mm
  large-side:
    - {part: large-board, height: fill, gap: 0mm, style: {size: 14pt}}
  board:
    - row:
        - {text: $four-name, style: title, width: auto, valign: baseline}
        # The © line keeps away from a logo, which would pass for the owner's.
        - {text: $four-tagline, style: {colour: quiet}, width: {by: logo, given: auto}, valign: baseline}
        - {notice: four-in-a-row, style: small, width: {by: logo, empty: auto}, valign: baseline}
        - part: page-number
        - {image: $logo, when: {logo: given}, width: auto, height: 9mm}
    - part: {by: has-panel, yes: play-area-for-names, else: play-area}
    - group:
        - {cut-line: , padding: [1.5mm, 0mm, 2.5mm, 0mm]}
        - flow:
            - part: instructions
          column-width: 58mm
          gap: 1.2mm
          style: slip
      when: {slip: attached}
  play-area:
    - part: {by: details, given: details, else: nothing}
    - space: {height: 2mm}
    - space: {height: fill}
    - part: playing-fields
    - space: {height: fill}
    - part: {by: slip, attached: {by: lead-player, given: players, else: nothing}, else: players}
  # On small paper the slip leaves little height, so names and details go beside the fields.
  play-area-for-names:
    - {column: [part: play-area], narrow: 230mm, if-narrow: [part: play-area-with-panel], height: fill, gap: 0mm}
  play-area-with-panel:
    - row:
        - {column: [part: playing-fields], valign: middle}
        - column:
            - {part: detail, with: {caption: $score-event, value: $event, width: fill}}
            - {part: detail, with: {caption: $score-date, value: $date, width: fill}}
            - row:
                - {part: detail, with: {caption: $score-round, value: $round, width: fill}}
                - {part: detail, with: {caption: $score-table, value: $table, width: fill}}
              gap: 2mm
            - {part: name, repeat: $seats}
          width: 56mm
          gap: 1mm
          style: small
          valign: middle
      height: fill
      padding: [2mm, 0mm, 0mm, 0mm]
  playing-fields:
    # Two fields go on a sheet, and the rest run on to further sheets.
    - row:
        - {part: playing-field, repeat: $count, as: field-number, width: fill}
      at-most: {by: count, 1: 1, else: 2}
      spare: {column: [part: {by: count, 2: nothing, else: spare}], height: fill}
      gap: 6mm
      align: centre
  playing-field:
    - column:
        - {part: result, when: {count: {min: 3}}}
        - grid:
            columns: 10
            rows: 9
            min-cell: {by: filled-in, given: 2.5mm, else: 4.5mm}
            good-cell: 10mm
            good-cell-hint: {by: slip, attached: {by: backs, yes: add --set slip=separate, else: add --set slip=back}}
            start-row: bottom
            start-label: $four-start
          style: small
        - {part: result, when: {count: {max: 2}, slip: {not: attached}}}
      width: auto
      gap: 1.8mm
  # Who started a field, and who won it.
  result:
    - row:
        - {text: $four-field $field-number, when: {count: {min: 3}}, style: heading, width: auto, valign: baseline}
        - {field: $four-started, valign: baseline, height: $line-height}
        - {field: $four-won, valign: baseline, height: $line-height}
      padding: [0mm, 0mm, 0mm, 5.5mm]
      style: {by: slip, attached: small}
  details:
    - row:
        - {part: detail, with: {caption: $score-event, value: $event, width: fill 10}}
        - {part: detail, with: {caption: $score-date, value: $date, width: fill 7}}
        - {part: detail, with: {caption: $score-round, value: $round, width: fill 4}}
        - {part: detail, with: {caption: $score-table, value: $table, width: fill 4}}
      style: small
      padding: [0mm, 0mm, 1mm, 0mm]
  detail:
    - {field: $caption, value: $value, value-style: entry, width: $width, height: 7mm}
  players:
    - column:
        - row:
            - row:
                - part: name
                - {field: $four-colour, width: {by: lead-player, given: 21mm, else: 32%}, height: 9mm, valign: baseline}
              repeat: $seats
              gap: 3mm
          gap: {by: lead-player, given: 5mm, else: 9mm}
      style: {by: lead-player, given: small}
      padding: {by: slip, attached: [1mm, 0mm], else: [2mm, 0mm, 4mm, 5.5mm]}
      # On small paper, printed names need the whole width.
      narrow: {by: lead-player, given: 230mm}
      if-narrow:
        by: lead-player
        given:
          - row:
              - {part: name, repeat: $seats}
  name:
    - field: $four-player $item
      value: {by: lead-player, given: $seated, else: ""}
      value-style: entry
      height: 9mm
      valign: baseline
  page-number:
    - label: $page/$pages
      when: {pages: {min: $pages-of-two-sheets}}
      style: {by: large-print, no: small}
      width: {by: large-print, yes: 20mm, else: 9mm}
      align: right
      valign: baseline
  # Takes the empty place when the number of fields is odd.
  spare:
    - column:
        - {part: tally, with: {row-height: 12mm}}
        - {text: $four-notes, style: heading, padding: [3mm, 0mm, 0mm, 0mm]}
        - {shape: rectangle, line: 0.5pt, line-colour: line, height: fill}
      narrow: 105mm
      if-narrow:
        - {part: tally, with: {row-height: {by: filled-in, given: 5mm, else: 9mm}}}
      padding: [0mm, 0mm, 0mm, 5.5mm]
      align: left
      height: fill
  tally:
    - text: $four-tally
      style: heading
      height: {by: slip, attached: 6.3mm, else: 8.8mm}
      valign: bottom
    - table:
        columns: [fill 3, fill 2]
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
        - {text: $four-name, style: {size: 26pt, bold: yes, colour: accent}}
        - {image: $logo, when: {logo: given}, width: auto, height: 11mm}
    - group:
        - row:
            - {part: large-line, with: {caption: $score-event, value: $event}, width: fill 2}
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
            - {text: $four-field $item, style: {size: 18pt, bold: yes, colour: accent}, align: left, when: {count: {min: 2}}}
            - grid:
                columns: 10
                rows: 9
                good-cell: 10mm
                line: 0.9pt
                line-colour: black
                start-row: bottom
                start-label: $four-start
              style: small
              zoom: 175%
            - row:
                - {part: large-line, with: {caption: $four-started, value: ""}}
                - {part: large-line, with: {caption: $four-won, value: ""}}
          repeat: $count
      at-most: 1
      align: centre
    - space: {height: fill}
    - part: large-foot
  large-foot:
    - row:
        - notice: four-in-a-row
        - part: page-number
      style: {size: 14pt}
      padding: [4mm, 0mm, 0mm, 0mm]
  whole-slip:
    - flow:
        - {part: instructions, with: {four-slip-has-line: {by: large-print, yes: no, else: yes}}}
      column-width: 56mm
      column-gap: 6mm
      gap: {by: large-print, yes: 1.4mm, else: 2mm}
      style: small
      spread: yes
      run-on: {by: slip, back: no, else: $large-print}
      zoom: {by: large-print, yes: [175%, 280%], else: [100%, 280%]}
      padding: {by: large-print, yes: 0mm, else: {by: slip, back: 4mm, else: {by: number, given: 0mm, else: 4mm}}}
      height: fill
      valign: {by: large-print, yes: top, else: middle}
    - {part: large-foot, when: {large-print: yes}}
    - {row: [part: page-number], align: right, when: {large-print: no}}
