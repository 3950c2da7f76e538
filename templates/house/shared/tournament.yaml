# What the lists and cards of a tournament have in common: the columns of a plan, and the head and foot of a page.
format: 1

parameters:
  event: {aliases: [turnering], help: The tournament or the occasion}
  date: {aliases: [dato], help: "The date, printed as it is typed"}
  logo: {type: file, help: An image for the top right corner}
  round: {aliases: [runde], help: The round}
  table: {aliases: [bord], help: The table}
  players: {default: 4, min: 2, max: 6, aliases: [spillere, antal spillere], help: How many play at a table}
  names:
    fills: [player1, player2, player3, player4, player5, player6]
    counted-by: players
    numbered-by: table
    aliases: [navne]
    help: The players at a table, with commas between them
  player1: {aliases: [spiller 1], help: The first player's name}
  player2: {aliases: [spiller 2], help: The second player's name}
  player3: {aliases: [spiller 3], help: The third player's name}
  player4: {aliases: [spiller 4], help: The fourth player's name}
  player5: {aliases: [spiller 5], help: The fifth player's name}
  player6: {aliases: [spiller 6], help: The sixth player's name}
  sits-out: {aliases: [sidder over], help: A player who has no table in the round}

styles:
  column-heading: {size: 11pt, bold: yes, colour: accent}

values:
  occasion: {by: event, given: {by: date, given: $event · $date, else: $event}, else: $date}

parts:
  # The page's $heading, with the event and the date beside it.
  page-head:
    - row:
        - {label: $heading, style: {size: 30pt, leading: 110%, bold: yes, colour: accent}, valign: bottom}
        - column:
            - {text: $event, when: {event: given}, style: {size: 14pt, leading: 110%, bold: yes}}
            - {text: $date, when: {date: given}, style: {size: 11pt, colour: quiet}}
          gap: 0mm
          width: {by: event, given: 42%, else: 25%}
          align: right
          valign: bottom
          padding: [0mm, 0mm, 0.8mm, 0mm]
        - {image: $logo, when: {logo: given}, width: 22mm, height: 12mm, align: right, valign: bottom}
  page-foot:
    - {part: page-number, when: {pages: {min: 2}}, with: {this: $page, last: $pages}}
  page-number:
    - {label: $tournament-page, align: right, style: {size: 11pt, colour: quiet}}
