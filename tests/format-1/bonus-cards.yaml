# yaml-language-server: $schema=printgen.schema.json
# A copy of printgen's "bonus-cards", to change as you like. Indent with spaces, not tabs.
#   printgen preview bonus-cards.yaml --watch    draws it anew each time you save
#   printgen build bonus-cards.yaml              writes the PDF, in Danish unless you add --lang en

format: 1
description: "The tile game: a card for each of the four bonuses, and one for scoring"
title: "$title: $tile-bonus-cards"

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
  shape:
    default: all
    choices: [all, bridge, hexagon, double-hexagon, triple-hexagon, scoring]
    help: One card alone
  backs: {default: no, type: yes-no, help: Backs for the cards}

# A set size is never scaled. This one fits common card sleeves.
piece:
  size: 63x88mm
  margin: 4mm
  gap: 1.5mm
  check-rule: yes
  back:
    - {part: card-back, when: {backs: yes}}

pieces:
  - {part: for-each-bonus, with: {part: bonus-card}}
  - when: {shape: [all, scoring]}
    front:
      - {text: $tile-scoring, style: card-name, height: 12mm, valign: middle}
      - {shape: line, line-colour: accent}
      - column:
          - {part: score-line, with: {what: $card-laid, points: $card-sum}}
          - {part: for-each-bonus, with: {part: bonus-score-line}}
          - {shape: line, line: 0.5pt, line-colour: line}
          - {part: score-line, with: {what: $card-drawn, points: −$draw-penalty}}
          - {part: score-line, with: {what: $card-stuck, points: −$pass-penalty}}
          - {shape: line, line: 0.5pt, line-colour: line}
          - {part: score-line, with: {what: $card-going-out, points: +$going-out}}
          - {text: $card-closing, style: card-remark, height: 3.6mm}
          - {part: score-line, with: {what: $card-blocked, points: ""}}
          - {text: $card-own-tiles, style: card-remark, height: 3.8mm}
          - {shape: line, line: 0.5pt, line-colour: line}
          - {part: score-line, with: {what: $card-target, points: $target}}
        gap: 0mm
        height: fill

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
  card-remark: {size: 8pt, leading: 100%, colour: quiet}
  card-name: {size: 16pt, leading: 100%, bold: yes}
  card-points: {size: 32pt, leading: 100%, bold: yes, colour: accent}

# The words, used above as $NAME. **Two stars** make them bold.
texts:
  tile-name:
    da: Trekantsdomino
    en: Triangle dominoes
  tile-scoring:
    da: Point
    en: Scoring
  tile-bonus-cards:
    da: Bonuskort
    en: Bonus cards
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
  card-laid:
    da: Lagt brik
    en: Tile laid
  card-sum:
    da: dens sum
    en: its sum
  card-drawn:
    da: Trukket brik, højst $max-draws pr. tur
    en: Tile drawn, at most $max-draws per turn
  card-stuck:
    da: Kan stadig ikke lægge
    en: Still unable to play
  card-going-out:
    da: Sidste brik lagt
    en: Last tile laid
  card-closing:
    da: plus summen af de andres brikker
    en: plus the sum of the others’ tiles
  card-blocked:
    da: Ingen kan lægge
    en: Nobody can play
  card-own-tiles:
    da: minus summen af egne brikker
    en: minus the sum of your own tiles
  card-target:
    da: Der spilles til
    en: Play to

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
  bonus-card:
    - when: {shape: [all, $kind]}
      front:
        - row:
            - {text: $name, style: card-name, valign: middle}
            - {label: +$points, style: card-points, width: 46%, align: right, valign: middle}
          gap: 1mm
          height: 12mm
        - {shape: line, line-colour: accent}
        - tile-figure: $figure
          shows: $kind
          sum: yes
          bonus: $points
          side: 16.6mm
          style: {size: 13pt}
          height: fill
          align: centre
          valign: middle
        - {text: $rule, style: small, align: centre, height: 7mm, padding: [0mm, {by: kind, bridge: 0mm, else: 5mm}]}
  bonus-score-line:
    - {part: score-line, with: {what: $name, points: +$points}}
  score-line:
    - row:
        - {label: $what, valign: middle}
        - {label: $points, style: {size: 12pt, leading: 100%, bold: yes, colour: accent}, width: auto, valign: middle}
      gap: 2mm
      height: fill
  card-back:
    - height: fill
      border: 1.2pt
      border-colour: accent
      radius: 2mm
      padding: 4mm
      align: centre
      valign: middle
      gap: 2.5mm
      column:
        - {part: for-each-bonus, with: {part: back-figure}}
        - {text: $title, style: {size: 16pt, leading: 105%, bold: yes, colour: accent}}
  back-figure:
    - {tile-figure: $figure, shows: $kind, numbers: no, side: 11mm, when: {kind: triple-hexagon}}
