# What the tile game's score sheet and game sheet have in common. List it after tile-game.
format: 1

parameters:
  players:
    default: 4
    min: 2
    max: 6
    aliases: [spillere, antal spillere]
    label: Players at a table
    help: How many play. Those without a name get room to write it
  names:
    fills: [player1, player2, player3, player4, player5, player6]
    counted-by: players
    numbered-by: table
    aliases: [navne]
    label: Names
    help: The players' names, to print in place of empty lines
  player1: {aliases: [spiller 1], help: The first player's name}
  player2: {aliases: [spiller 2], help: The second player's name}
  player3: {aliases: [spiller 3], help: The third player's name}
  player4: {aliases: [spiller 4], help: The fourth player's name}
  player5: {aliases: [spiller 5], help: The fifth player's name}
  player6: {aliases: [spiller 6], help: The sixth player's name}
  event:
    aliases: [turnering]
    label: Event
    section: Event and table
    help: The name of the tournament or the occasion
  date: {aliases: [dato], label: Date, section: Event and table, help: Printed just as you type it}
  round: {aliases: [runde], label: Round, section: Event and table, help: "A number, or a name such as Final"}
  table: {aliases: [bord], label: Table, section: Event and table, help: A number or a name}
  cover: {default: no, type: yes-no, label: Cover, section: As a pad, help: A front page for a pad of sheets}
  binding:
    default: 0mm
    type: length
    label: Room for binding
    section: As a pad
    help: Extra room at the top for glue or staples, such as 12mm
  logo: {type: file, label: Logo, section: Look, help: An image for the top right corner}
  large-print: {default: no, type: yes-no, label: Large print, help: Type of 14 pt and tall rows}

styles:
  small-print: {size: 7pt, leading: 115%}
  large-print: {size: 14pt, leading: 115%}
  player-name: {size: {by: large-print, yes: 16pt, else: 11pt}, bold: yes}
  cover-value: {size: {by: large-print, yes: 14pt, else: 11pt}, bold: yes, colour: accent}

parts:
  # The title, with the sheet's $name and number.
  sheet-title:
    - row:
        - {label: $title, style: title, valign: baseline}
        - label: {by: number, given: "$name $score-number $number", else: $name}
          style: {size: {by: large-print, yes: 14pt, else: 11pt}, colour: quiet}
          width: {by: large-print, yes: 60mm, else: 42mm}
          align: right
          valign: baseline
        - {image: $logo, when: {logo: given}, width: auto, height: 9mm}
  sheet-details:
    - row:
        - {field: $score-event, value: $event, value-style: heading, width: fill 10}
        - {field: $score-date, value: $date, value-style: heading, width: fill 7}
        - {field: $score-round, value: $round, value-style: heading, width: fill 4}
        - {field: $score-table, value: $table, value-style: heading, width: fill 4}
      when: {large-print: no}
      gap: 3mm
    - row:
        - {part: large-field, width: fill 3}
        - {part: large-field, with: {caption: $short-caption, value: $short-value}}
      when: {large-print: yes}
      repeat:
        - {caption: $score-event, value: $event, short-caption: $score-round, short-value: $round}
        - {caption: $score-date, value: $date, short-caption: $score-table, short-value: $table}
  # A $caption, and its $value on a heavy black line.
  large-field:
    - row:
        - {label: $caption, width: auto, valign: baseline}
        - column:
            - {field: "", value: $value, value-style: {bold: yes}, ruled: no, height: 8.6mm}
            - {shape: line, line: 1pt, line-colour: ink}
          gap: 0mm
          valign: baseline
      gap: 1.5mm
  # The name of a $player, in a table's cell.
  name-line:
    - field: ""
      value: $player
      value-style: player-name
      ruled: no
      height: {by: large-print, yes: 11mm, else: 7.8mm}
      padding: [0mm, 0.3mm, {by: large-print, yes: 2.4mm, else: 1.3mm}, 0.3mm]
  bonus-pictures:
    - row:
        - {part: for-each-bonus, with: {part: bonus-picture}}
      gap: 1.6mm
      width: 60mm
      style: small
  # The first sheet of a pad.
  pad-cover:
    - column:
        - {part: cover, height: fill}
      height: fill
      padding: [$binding, 0mm, 0mm, 0mm]
      narrow: 112mm
      if-narrow:
        - {part: cover, height: fill, zoom: 70%}
  cover:
    - column:
        - {image: $logo, when: {logo: given}, height: 18mm}
        - space: {height: fill}
        - {label: $title, style: {size: 40pt, leading: 110%, bold: yes, colour: accent}}
        - {label: $score-pad, style: {size: 20pt, colour: quiet}}
        - {part: for-each-bonus, with: {part: cover-figure}, height: fill 5, padding: [4mm, 0mm]}
        - row:
            - {text: $caption, width: {by: large-print, yes: 24mm, else: 17mm}, align: right, valign: baseline}
            - {field: "", value: $value, value-style: cover-value, align: left, height: 9mm, valign: baseline}
          repeat: [{caption: $score-event, value: $event}, {caption: $score-date, value: $date}]
          gap: 1.5mm
          width: 86%
        - space: {height: fill}
        - {label: $score-sheets $first-number–$last-number, when: {number: given}, style: {colour: quiet}}
      height: fill
      border: 1.2pt
      border-colour: accent
      padding: 12mm
      align: centre
      gap: 3mm
      style: {size: {by: large-print, yes: 14pt, else: 10pt}}
  cover-figure:
    - {tile-figure: $figure, shows: $kind, when: {kind: triple-hexagon}}
