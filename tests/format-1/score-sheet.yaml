# yaml-language-server: $schema=printgen.schema.json
# A copy of printgen's "score-sheet", to change as you like. Indent with spaces, not tabs.
#   printgen preview score-sheet.yaml --watch    draws it anew each time you save
#   printgen build score-sheet.yaml              writes the PDF, in Danish unless you add --lang en

format: 1
description: "The tile game: a score sheet for one round, or a numbered pad of them"
title: "$title: $score-sheet"

# What --set NAME=VALUE, or a spreadsheet's column, can change.
parameters:
  title: {default: $tile-name, aliases: [titel], help: The name of the game}
  bridge: {default: 40, min: 0, max: 999, help: Bonus for a bridge}
  hexagon: {default: 50, min: 0, max: 999, help: Bonus for a hexagon}
  double-hexagon: {default: 60, min: 0, max: 999, help: Bonus for a double hexagon}
  triple-hexagon: {default: 70, min: 0, max: 999, help: Bonus for a triple hexagon}
  going-out: {default: 25, min: 0, max: 999, help: Bonus for being first out of tiles}
  draw-penalty: {default: 5, min: 0, max: 999, ignore-sign: yes, help: Points lost for each tile drawn}
  pass-penalty: {default: 10, min: 0, max: 999, ignore-sign: yes, help: Points lost when the last draw does not help}
  max-draws: {default: 3, min: 1, max: 56, help: Tiles that a player may draw in a turn}
  hand-two: {default: 9, min: 2, max: 28, help: Tiles dealt to each of two players}
  hand-more: {default: 7, min: 2, max: 14, help: Tiles dealt to each of three or four players}
  target: {default: 400, min: 1, max: 99999, help: Points that end the game}
  players: {default: 4, min: 2, max: 4, aliases: [spillere, antal spillere], help: How many play}
  names:
    fills: [player1, player2, player3, player4]
    counted-by: players
    numbered-by: table
    aliases: [navne]
    help: The players, with commas between them. It sets their number too
  player1: {aliases: [spiller 1], help: The first player's name}
  player2: {aliases: [spiller 2], help: The second player's name}
  player3: {aliases: [spiller 3], help: The third player's name}
  player4: {aliases: [spiller 4], help: The fourth player's name}
  event: {aliases: [turnering], help: The tournament or the occasion}
  date: {aliases: [dato], help: "The date, printed as it is typed"}
  round: {aliases: [runde], help: The round}
  table: {aliases: [bord], help: The table}
  cover: {default: no, type: yes-no, help: A cover for the pad}
  binding: {default: 0mm, type: length, help: Extra room at the top for glue or staples}
  logo: {type: file, help: An image for the top right corner}

piece: {size: paper, orientation: portrait, margin: 8mm, smallest: 135x200mm}

pieces:
  - once: yes
    when: {cover: yes}
    front:
      - height: fill
        padding: [$binding, 0mm, 0mm, 0mm]
        column: [part: cover]
        narrow: 112mm
        if-narrow:
          - {part: cover, height: fill, zoom: 70%}
  - front:
      - height: fill
        padding: [$binding, 0mm, 0mm, 0mm]
        style: small
        column:
          # On large paper everything grows, but never at the cost of a row.
          - {part: sheet, height: fill, gap: 2.2mm, zoom: [100%, 120%]}
        narrow: 112mm
        if-narrow:
          - {part: pocket-sheet, height: fill, gap: 1.2mm}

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

# The words, used above as $NAME. **Two stars** make them bold.
texts:
  tile-name:
    da: Trekantsdomino
    en: Triangle dominoes
  tile-scoring:
    da: Point
    en: Scoring
  tile-bonuses:
    da: Bonus
    en: Bonuses
  tile-bridge:
    da: Bro
    en: Bridge
  tile-hexagon:
    da: Hexagon
    en: Hexagon
  tile-double-hexagon:
    da: Dobbelt hexagon
    en: Double hexagon
  tile-triple-hexagon:
    da: Tredobbelt hexagon
    en: Triple hexagon
  tile-bridge-rule:
    da: Den mørke brik deler netop én side, og dens modsatte hjørne rører en anden brik.
    en: The dark tile shares exactly one side, and its opposite corner touches another tile.
  tile-hexagon-rule:
    da: Den mørke brik fuldender en sekskant af seks brikker.
    en: The dark tile completes a hexagon of six tiles.
  tile-double-hexagon-rule:
    da: Den mørke brik fuldender to sekskanter på én gang.
    en: The dark tile completes two hexagons at once.
  tile-triple-hexagon-rule:
    da: Den mørke brik fuldender tre sekskanter på én gang.
    en: The dark tile completes three hexagons at once.
  score-sheet:
    da: Pointark
    en: Score sheet
  score-pad:
    da: Pointblok
    en: Score pad
  score-sheets:
    da: Ark
    en: Sheets
  score-number:
    da: nr.
    en: no.
  score-event:
    da: Turnering
    en: Event
  score-date:
    da: Dato
    en: Date
  score-round:
    da: Runde
    en: Round
  score-table:
    da: Bord
    en: Table
  score-player:
    da: Spiller
    en: Player
  score-turn:
    da: Tur
    en: Turn
  score-points:
    da: Point
    en: Points
  score-total:
    da: I alt
    en: Total
  score-closing:
    da: Slutpoint
    en: End of round
  score-result:
    da: Runden i alt
    en: Round total
  score-carried:
    da: Overført
    en: Carried over
  score-game-total:
    da: Spillet i alt
    en: Game total
  score-target:
    da: spil til $target
    en: play to $target
  score-few-rows:
    da: Lange runder kræver flere rækker. Fortsæt på et nyt ark.
    en: Long rounds need more rows. Continue on a new sheet.
  key-laid:
    da: "**Lagt brik:** summen af tallene plus evt. bonus"
    en: "**Tile laid:** the sum of its numbers, plus any bonus"
  key-drawn:
    da: "**Trukket brik:** −$draw-penalty (højst $max-draws pr. tur)"
    en: "**Tile drawn:** −$draw-penalty (at most $max-draws per turn)"
  key-stuck:
    da: "**Kan stadig ikke lægge:** yderligere −$pass-penalty"
    en: "**Still unable to play:** a further −$pass-penalty"
  key-going-out:
    da: "**Sidste brik lagt:** +$going-out plus summen af de andres brikker"
    en: "**Last tile laid:** +$going-out plus the sum of the others’ tiles"
  key-blocked:
    da: "**Ingen kan lægge:** minus summen af egne brikker"
    en: "**Nobody can play:** minus the sum of your tiles"
  key-in-short:
    da: >-
      **Trukket brik** −$draw-penalty (højst $max-draws pr. tur), **kan stadig ikke lægge** −$pass-penalty.
      **$tile-bridge** +$bridge, **hexagon** +$hexagon, **dobbelt** +$double-hexagon, **tredobbelt** +$triple-hexagon.
      **Sidste brik:** +$going-out plus summen af de andres. **Ingen kan lægge:** minus summen af egne.
    en: >-
      **Tile drawn** −$draw-penalty (at most $max-draws per turn), **still unable to play** −$pass-penalty.
      **$tile-bridge** +$bridge, **hexagon** +$hexagon, **double** +$double-hexagon, **triple** +$triple-hexagon.
      **Last tile:** +$going-out plus the sum of the others’. **Nobody can play:** minus the sum of yours.

# Lists of elements, used above as "- part: NAME".
parts:
  # Hands a part the name, the bonus, the rule and the figure of each shape in turn.
  # In a figure, brackets mark the new tile's corners, and stars those of a hole.
  for-each-bonus:
    - part: $part
      repeat:
        - kind: bridge
          name: $tile-bridge
          points: $bridge
          rule: $tile-bridge-rule
          figure: |2
               3     5
            2     2*   [1]*
               0    [3]*  [2]
                  4     3
        - kind: hexagon
          name: $tile-hexagon
          points: $hexagon
          rule: $tile-hexagon-rule
          figure: |2
              [3]   [5]
            2    [1]    0
               1     0
        - kind: double-hexagon
          name: $tile-double-hexagon
          points: $double-hexagon
          rule: $tile-double-hexagon-rule
          figure: |2
               1    [2]    3
            1    [5]   [3]    4
               0     5     4
        - kind: triple-hexagon
          name: $tile-triple-hexagon
          points: $triple-hexagon
          rule: $tile-triple-hexagon-rule
          figure: |2
                  0     1
               5    [1]    2
            4    [5]   [3]    3
               0     5     4
  # A bonus as a small picture, with its points and its name below.
  bonus-picture:
    - column:
        - tile-figure: $figure
          shows: $kind
          numbers: no
          side: 4.2mm
          height: 11.5mm
          valign: middle
        - label: +$points
          style: heading
        - text: $name
          style: {leading: 105%}
      gap: 0.3mm
      align: centre
  sheet:
    - row:
        - {label: $title, style: title, valign: baseline}
        - label: {by: number, given: "$score-sheet $score-number $number", else: $score-sheet}
          style: {size: 11pt, colour: quiet}
          width: 38mm
          align: right
          valign: baseline
        - {image: $logo, when: {logo: given}, width: auto, height: 9mm}
    # With three or four players the table takes the width, and the key goes below it.
    - when: {players: [3, 4]}
      group:
        - row:
            - {field: $score-event, value: $event, value-style: heading, width: fill 10}
            - {field: $score-date, value: $date, value-style: heading, width: fill 7}
            - {field: $score-round, value: $round, value-style: heading, width: fill 4}
            - {field: $score-table, value: $table, value-style: heading, width: fill 4}
          gap: 3mm
        - {part: scores, with: {labels: 17%, inset: 1.2mm}}
        - row:
            - column:
                - {text: $tile-scoring, style: heading}
                - part: key
              gap: 0.5mm
            - row:
                - {part: for-each-bonus, with: {part: bonus-picture}}
              gap: 1.6mm
              width: 60mm
          gap: 2mm
          padding: [0.8mm, 0mm, 0mm, 0mm]
    # With two, the table takes the height, and the rest goes beside it.
    - when: {players: 2}
      height: fill
      gap: 5mm
      row:
        - {part: scores, with: {labels: 26%, inset: 1.2mm}}
        - width: 32%
          height: fill
          column:
            - {field: $score-event, value: $event, value-style: heading}
            - {field: $score-date, value: $date, value-style: heading}
            - row:
                - {field: $score-round, value: $round, value-style: heading}
                - {field: $score-table, value: $table, value-style: heading}
              gap: 2mm
            - height: fill
              padding: [3mm, 0mm, 0mm, 0mm]
              gap: 2.5mm
              style: {size: 9pt}
              column:
                - {text: $tile-scoring, style: heading}
                - part: key
                - {text: $tile-bonuses, style: heading, padding: [2mm, 0mm, 0mm, 0mm]}
                - {part: for-each-bonus, with: {part: bonus-line}}
  # For a third or a quarter of A4, the key is in words alone.
  pocket-sheet:
    - row:
        - {label: $title, style: {size: 14pt, bold: yes, colour: accent}, valign: baseline}
        - {label: $score-number $number, when: {number: given}, width: 18mm, align: right, valign: baseline}
        - {image: $logo, when: {logo: given}, width: auto, height: 6mm}
    - row:
        - {field: $score-event, value: $event, width: fill 3}
        - {field: $score-table, value: $table}
      gap: 2mm
    - row:
        - {field: $score-date, value: $date, width: fill 3}
        - {field: $score-round, value: $round}
      gap: 2mm
      padding: [0mm, 0mm, 0.8mm, 0mm]
    - {part: scores, with: {labels: 16.5mm, inset: {by: players, 4: 0.4mm, else: 0.6mm}}}
    - {text: $key-in-short, style: {size: 7pt, leading: 115%}}
  scores:
    - height: fill
      align: centre
      table:
        cell-padding: [0.4mm, $inset]
        columns:
          - {width: $labels}
          - repeat: $players
            group:
              - {rule: heavy}
              - {rule: thin}
        rows:
          - height: 9.5mm
            cells:
              - {text: $score-player, align: right, style: {bold: yes}}
              - repeat: $players
                span: 2
                content:
                  - field: ""
                    value: {by: item, 1: $player1, 2: $player2, 3: $player3, 4: $player4}
                    value-style: {size: 11pt, bold: yes}
                    padding: [0mm, 0mm, 1.5mm, 0mm]
          - height: 4.5mm
            fill: tint
            cells:
              - {text: $score-turn, align: right}
              - repeat: $players
                group: [$score-points, $score-total]
          # Enough turns for 99 rounds in 100.
          - repeat: {by: players, 2: 30, 3: 20, 4: 15}
            optional: yes
            rule: {by: item, 1: heavy}
            cells:
              - {text: $item, align: right, style: caption}
          - rule: heavy
            cells:
              - {text: $score-closing, align: right}
              - {repeat: $players, span: 2}
          - repeat: [$score-result, $score-carried]
            cells:
              - {text: $item, align: right}
              - {repeat: $players, span: 2}
          - rule: heavy
            fill: tint
            cells:
              - content: ["**$score-game-total**", $score-target]
                align: right
              - {repeat: $players, span: 2}
        if-short: {text: $score-few-rows, style: caption, align: left, padding: [0.6mm, 0mm, 0mm, 0mm]}
  key:
    - list: [$key-laid, $key-drawn, $key-stuck, $key-going-out, $key-blocked]
      gap: 0.3mm
  bonus-line:
    - row:
        # The shapes differ in width, and their tiles should not.
        - column:
            - {tile-figure: $figure, shows: $kind, numbers: no, width: {by: kind, bridge: 84%, hexagon: 67%}}
          width: 46%
          align: centre
          valign: middle
        - valign: middle
          gap: 0mm
          column:
            - {label: +$points, style: heading}
            - text: $name
      gap: 2.5mm
      height: fill
  cover:
    - height: fill
      border: 1.2pt
      border-colour: accent
      padding: 12mm
      align: centre
      gap: 3mm
      column:
        - {image: $logo, when: {logo: given}, height: 18mm}
        - space: {height: fill}
        - {label: $title, style: {size: 40pt, leading: 110%, bold: yes, colour: accent}}
        - {label: $score-pad, style: {size: 20pt, colour: quiet}}
        - {part: for-each-bonus, with: {part: cover-figure}, height: fill 5, padding: [4mm, 0mm]}
        - repeat: [{caption: $score-event, value: $event}, {caption: $score-date, value: $date}]
          row:
            - {text: $caption, width: 17mm, align: right, valign: baseline}
            - {field: "", value: $value, value-style: heading, align: left, height: 9mm, valign: baseline}
          gap: 1.5mm
          width: 86%
        - space: {height: fill}
        - {label: $score-sheets $first-number–$last-number, when: {number: given}, style: {colour: quiet}}
  cover-figure:
    - {tile-figure: $figure, shows: $kind, when: {kind: triple-hexagon}}
