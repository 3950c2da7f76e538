# yaml-language-server: $schema=printgen.schema.json
# A copy of printgen's "board", to change as you like. Indent with spaces, not tabs.
#   printgen preview board.yaml --watch    draws it anew each time you save
#   printgen build board.yaml              writes the PDF, in Danish unless you add --lang en

format: 1
description: "4 på stribe (10x9): two fields, the copyright notice and the instruction slip"
title: $four-name
# This brings the game's copyright notice, which must be printed with its material.
# Its owner asks that copies look like the original, so leave the fields and the slip as they are.
# For a game of your own, remove this line, the notice, and the game's title and rules.
use: [four-in-a-row]

# What --set NAME=VALUE, or a spreadsheet's column, can change.
parameters:
  original: {type: file, help: "A text file with the original slip, to print word for word in place of ours"}
  fields: {default: 2, min: 1, max: 99, help: "Fields in all; more than two come numbered, over several sheets"}
  slip: {default: attached, choices: [attached, back, separate], help: Where the instructions go}
  backs: {default: no, type: yes-no, help: Two more fields on the reverse}
  logo: {type: file, help: An image for the top right corner}

refuse:
  - when: {slip: back, backs: yes}
    message: the reverse cannot hold both the slip and more fields
    hint: use --set slip=separate, or leave out --set backs=yes

# The sheet follows the paper, so one file serves A4, Letter and the rest.
piece: {size: paper, orientation: landscape, margin: 8mm, gap: 0mm}

pieces:
  - front:
      - {part: board, with: {count: $fields}}
    back:
      - {part: board, with: {count: 2}, when: {backs: yes}}
      - {part: whole-page-slip, when: {slip: back}}
  - when: {slip: separate}
    front:
      - part: whole-page-slip

# Names for colours. Put a code such as "#c0392b" in quotes.
colours:
  ink: "#111111"       # text and outer borders
  line: "#606060"      # lines between cells, and lines to write on
  quiet: "#4d4d4d"     # captions
  accent: "#17596e"
  tint: "#e9f1f3"

# How text is set. All text starts from "body".
styles:
  body: {size: 10pt, leading: 125%, colour: ink}
  title: {size: 20pt, leading: 110%, bold: yes, colour: accent}
  heading: {size: 11pt, leading: 115%, bold: yes, colour: accent}
  small: {size: 8pt, leading: 122%}
  caption: {size: 8pt, leading: 122%, colour: quiet}
  # Smaller where the original's longer text, or the lines above numbered fields, need the room.
  slip: {size: {by: original, given: 8pt, else: {by: fields, 1: 8.5pt, 2: 8.5pt, else: 8pt}}, leading: 122%}

# The words, used above as $NAME. **Two stars** make them bold.
texts:
  four-name:
    da: 4 på stribe (10x9)
    en: 4 på stribe (10x9)
  four-tagline:
    da: For 2–3 spillere
    en: Four in a row, for 2–3 players
  four-start:
    da: Start
    en: Start
  four-field:
    da: Felt
    en: Field
  four-started:
    da: Startspiller
    en: First player
  four-won:
    da: Vinder
    en: Winner
  four-player:
    da: Spiller
    en: Player
  four-colour:
    da: Farve
    en: Colour
  four-tally:
    da: Samlet stilling
    en: Overall result
  four-fields-won:
    da: Vundne felter
    en: Fields won
  four-notes:
    da: Noter
    en: Notes
  four-slip-title:
    da: Regler for $four-name
    en: Rules for $four-name
  four-aim:
    da: >-
      Få fire af dine egne tegn på linje: vandret, lodret eller på skrå. I skal være 2 eller 3 og bruge
      pladen mærket (10x9), som har to felter på 10×9 tern.
    en: >-
      Get four of your own marks in a row: across, up or diagonally. You need 2 or 3 players and the board marked
      (10x9), which has two fields of 10×9 squares.
  four-all-games:
    da: >-
      **Fælles regler:** Hver spiller har sin egen, tydelige farve. Startrækken er den række på 10 tern, som pilen
      peger på; I aftaler selv, hvordan papiret skal vende. Et nyt tegn sættes i startrækken eller i det tomme tern
      lige over et andet tegn.
    en: >-
      **In every game:** Each player uses a distinct colour. The start row is the row of 10 squares by the arrow;
      agree on which way the paper faces. A new mark goes in the start row, or in the empty square directly above
      another mark.
  four-example-caption:
    da: >-
      Bunden af et felt. Krydserne er tegn, der er sat. Fluebenene viser, hvor det næste må stå.
    en: >-
      The bottom of a field. Crosses are marks already made. Ticks show where the next may go.
  four-three-players:
    da: >-
      **3 spillere:** Det letteste spil. Sæt ét tegn hver efter tur. Den, der først har fire på stribe, vinder.
    en: >-
      **3 players:** The easiest game. Take turns to make one mark. The first to get four in a row wins.
  four-two-players:
    da: >-
      **2 spillere:** Sæt to tegn pr. tur. De to må ikke røre hinanden, heller ikke på skrå, men de må gerne røre tegn
      fra tidligere ture. Den, der først har fire på stribe, vinder. Det er sværere at lægge planer her, for
      modstanderen kan lettere spolere dem.
    en: >-
      **2 players:** Make two marks a turn. The two must not touch, even diagonally, but they may touch marks from
      earlier turns. The first to get four in a row wins. Planning is harder here, as your opponent can more easily
      get in your way.
  four-several-fields:
    da: >-
      **Flere felter (for øvede):** Både 2 og 3 spillere kan bruge to eller flere felter på én gang. På din tur sætter
      du dit sædvanlige antal tegn i hvert felt. Kan alle følge med, må du begynde, før den forrige spiller er færdig,
      men kun i felter, hvor den spiller har haft sin tur. Startspilleren må gerne skifte fra felt til felt. Den, der
      først har fire på stribe i et felt, vinder det. Flest felter vinder spillet, så vælg helst et ulige antal.
    en: >-
      **Several fields (advanced):** Either game can be played on two or more fields at once. On your turn, make your
      usual number of marks in each field. If everyone can keep up, you may begin before the previous player is done,
      but only in fields where they have moved. Each field may have its own first player. The first to get four in a
      row in a field wins it. Most fields wins the game, so an odd number is best.
  four-terms:
    da: >-
      **Ophavsret:** Du må kopiere plade og regler og give dem videre på papir. Det hele skal se ud som
      originalen, intet må mangle, og oplysningerne om ophavsret skal følge med; det er nok at give denne seddel
      med. Regler og vilkår er her genfortalt med vores egne ord.
    en: >-
      **Copyright:** You may copy the board and the rules and pass them on, on paper. All of it must look like the
      original, nothing may be left out, and the copyright information must go with it; this slip is enough for
      that. The rules and terms are retold here in our own words.

# Lists of elements, used above as "- part: NAME".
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
        - {notice: four-in-a-row, terms: yes}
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
  board:
    - row:
        - {text: $four-name, style: title, width: auto, valign: baseline}
        - {text: $four-tagline, style: {colour: quiet}, valign: baseline}
        - {notice: four-in-a-row, style: small, width: auto, valign: baseline}
        - {image: $logo, when: {logo: given}, width: auto, height: 9mm}
    - space: {height: 2mm}
    - space: {height: fill}
    # Two fields go on a sheet, and the rest run on to further sheets.
    - row:
        - {part: playing-field, repeat: $count, as: field-number, width: fill}
      at-most: {by: count, 1: 1, else: 2}
      spare: {column: [part: tally], padding: [0mm, 0mm, 0mm, 5.5mm], align: left, height: fill}
      gap: 6mm
      align: centre
    - space: {height: fill}
    - row:
        - {part: player, repeat: 3}
      gap: 9mm
      padding: [2mm, 0mm, 4mm, 5.5mm]
      when: {slip: {not: attached}}
    - group:
        - {cut-line: , padding: [1.5mm, 0mm, 2.5mm, 0mm]}
        - flow:
            - part: instructions
          column-width: 58mm
          gap: 1.2mm
          spread: yes
          style: slip
      when: {slip: attached}
  playing-field:
    - column:
        - part: result
          when: {count: {min: 3}}
        - grid: {columns: 10, rows: 9, min-cell: 5mm, start-row: bottom, start-label: $four-start}
          style: small
        - part: result
          when: {count: {max: 2}, slip: {not: attached}}
      width: auto
      gap: 1.8mm
  # Who started a field, and who won it.
  result:
    - row:
        - text: $four-field $field-number
          when: {count: {min: 3}}
          style: heading
          width: auto
          valign: baseline
        - {field: $four-started, valign: baseline, height: {by: slip, attached: 6.5mm, else: 9mm}}
        - {field: $four-won, valign: baseline, height: {by: slip, attached: 6.5mm, else: 9mm}}
      padding: [0mm, 0mm, 0mm, 5.5mm]
      style: {by: slip, attached: small}
  player:
    - row:
        - {field: $four-player $item, height: 9mm, valign: baseline}
        - {field: $four-colour, width: 32%, height: 9mm, valign: baseline}
      gap: 3mm
  # Takes the empty place when the number of fields is odd.
  tally:
    - text: $four-tally
      style: heading
      height: {by: slip, attached: 6.3mm, else: 8.8mm}
      valign: bottom
    - table:
        columns: [fill 3, fill 2]
        rows:
          - {cells: [$four-player, $four-fields-won], fill: tint, height: 7mm, style: {bold: yes}}
          - {repeat: 3, height: 12mm}
      style: small
    - {text: $four-notes, style: heading, padding: [3mm, 0mm, 0mm, 0mm]}
    - {shape: rectangle, line: 0.5pt, line-colour: line, height: fill}
  whole-page-slip:
    - flow:
        - part: instructions
      column-width: 56mm
      column-gap: 6mm
      gap: 2mm
      style: small
      spread: yes
      zoom: [100%, 200%]
      padding: 4mm
      height: fill
      valign: middle
