# What the lists and cards of a tournament have in common: the columns of a plan, and the head and foot of a page.
format: 1
use: [extras]

parameters:
  large-print: {default: no, type: yes-no, label: Large print, section: Look, help: Type of at least 14 pt}
  event: {aliases: [turnering], label: Event, help: The name of the tournament or the occasion}
  date: {aliases: [dato], label: Date, help: Printed just as you type it}
  name: {aliases: [navn], column-only: yes, help: "A player's name, in a list with one in each row"}
  round: {aliases: [runde], column-only: yes, help: The round}
  table: {aliases: [bord], column-only: yes, help: The table}
  players:
    default: 4
    min: 2
    max: 6
    aliases: [spillere, antal spillere]
    label: Players at a table
    help: How many play at each table
  names:
    fills: [player1, player2, player3, player4, player5, player6]
    counted-by: players
    numbered-by: table
    aliases: [navne]
    label: Names
    help: The players' names, if you have no seating plan
  player1: {aliases: [spiller 1], help: The first player's name}
  player2: {aliases: [spiller 2], help: The second player's name}
  player3: {aliases: [spiller 3], help: The third player's name}
  player4: {aliases: [spiller 4], help: The fourth player's name}
  player5: {aliases: [spiller 5], help: The fifth player's name}
  player6: {aliases: [spiller 6], help: The sixth player's name}
  sits-out: {aliases: [sidder over], column-only: yes, help: A player who has no table in the round}

styles:
  column-heading: {size: 11pt, bold: yes, colour: accent}
  aside: {size: {by: large-print, yes: 14pt, else: 10pt}, leading: 115%, colour: quiet}

values:
  # Rounds and tables may have names, such as Final. This matches them, and not numbers or a list of numbers.
  words: "*[!0-9, ]*"
  # Rounds with names keep the order of the plan.
  order-of-rounds: [{when: {round: {not: {like: $words}}}, group: [round]}]
  occasion-width: 58%
  occasion: {by: event, given: {by: date, given: $event · $date, else: $event}, else: $date}

parts:
  # The page's $heading in the size $type, with the event and the date beside it.
  page-head:
    - row:
        - {label: $heading, style: {size: $type, leading: 100%, heavy: yes, colour: accent}, valign: bottom}
        - {part: occasion, when: {occasion: given}, width: $occasion-width, align: right, valign: bottom}
        - {image: $logo, when: {logo: given}, width: 20mm, height: 10mm, align: right, valign: bottom}
      padding: {by: type, 36pt: [0mm, 0mm, 1.2mm, 0mm], else: 0mm}
  # For a blank, where they are not given.
  occasion-lines:
    - {field: $tournament-event, when: {event: empty}, width: fill 3}
    - {field: $tournament-date, when: {date: empty}}
  occasion:
    - {text: $occasion, style: {size: {by: large-print, yes: 14pt, else: 13pt}, leading: 115%}}
  stars:
    - {row: [{part: small-star, repeat: [3mm, 4.4mm, 3mm], as: side}], gap: 1mm, width: auto}
  small-star:
    - {shape: star, fill: pastel-1, line: 0.7pt, line-colour: accent, width: $side, height: $side, valign: middle}
  page-foot:
    - {part: page-number, when: {pages: {min: 2}}, with: {this: $page, last: $pages}}
  page-number:
    - {label: $tournament-page, align: right, style: aside}
