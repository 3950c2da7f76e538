# The triangular tile game: every rule number, and the figures.
format: 1

parameters:
  simple:
    default: no
    type: yes-no
    label: Simple rules for small children
    section: House rules
    help: One round in which only the sums of the tiles count. A house rule that you set as well still applies
    presets: [bridge=0, hexagon=0, double-hexagon=0, triple-hexagon=0, going-out=0, draw-penalty=0, pass-penalty=0,
      blocked=nothing, target=]
  tournament:
    default: no
    type: yes-no
    label: For a tournament
    section: House rules
    help: Adds lines for the event and the table. A game is then one round, unless you set a target
    presets: [target=]
  opening-bonus:
    default: 0
    min: 0
    max: 999
    label: Bonus for the first tile
    section: House rules
    help: Bonus for the first tile of a round
  bridge:
    default: 40
    min: 0
    max: 999
    label: Bonus for a bridge
    section: House rules
    help: Bonus for a bridge
  hexagon:
    default: 50
    min: 0
    max: 999
    label: Bonus for a hexagon
    section: House rules
    help: Bonus for a hexagon
  double-hexagon:
    default: 60
    min: 0
    max: 999
    label: Bonus for a double hexagon
    section: House rules
    help: Bonus for a double hexagon
  triple-hexagon:
    default: 70
    min: 0
    max: 999
    label: Bonus for a triple hexagon
    section: House rules
    help: Bonus for a triple hexagon
  going-out:
    default: 25
    min: 0
    max: 999
    label: Bonus for going out
    section: House rules
    help: Bonus for being first out of tiles
  draw-penalty:
    default: 5
    min: 0
    max: 999
    ignore-sign: yes
    label: Penalty for drawing
    section: House rules
    help: Points lost for each tile drawn
  pass-penalty:
    default: 10
    min: 0
    max: 999
    ignore-sign: yes
    label: Penalty when no drawn tile fits
    section: House rules
    help: Further points lost when the last tile that may be drawn does not fit either
  max-draws:
    default: 3
    min: 1
    max: 56
    label: Most draws in a turn
    section: House rules
    help: Tiles that a player may draw in a turn
  hand-two:
    default: 9
    min: 2
    max: 28
    label: Hand for two players
    section: House rules
    help: Tiles dealt to each of two players
  hand-more:
    default: 7
    min: 2
    max: 14
    label: Hand for more players
    section: House rules
    help: Tiles dealt to each of three to six players
  blocked:
    default: subtract
    choices: [subtract, lowest-wins, nothing]
    choice-labels: [Everyone subtracts their tiles, The lowest hand scores, No points change]
    label: When nobody can play
    section: House rules
    help: Each subtracts their own tiles, or the lowest hand scores the others' tiles less its own
  target:
    default: 400
    min: 1
    max: 99999
    label: Play to
    section: House rules
    help: Points that end the game
  title:
    default: $tile-name
    aliases: [titel]
    label: Name of the game
    section: House rules
    help: What you call the game, for the headings

values:
  any-bonus: {by: all-bonuses, "0 0 0 0": no, else: yes}
  all-bonuses: $bridge $hexagon $double-hexagon $triple-hexagon
  # In a figure, brackets mark the new tile's corners, and stars those of a hole.
  tile-shapes:
    - kind: bridge
      name: $tile-bridge
      points: $bridge
      rule: $tile-bridge-rule
      # A gap of two places, unlike one, cannot be taken for a tile.
      figure: |2
           0     1     2
        4     1*   [1]*  [2]
           1     3*   [3]*
              0     3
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

parts:
  # Hands a part the name, the bonus, the rule and the figure of each shape in turn.
  for-each-shape:
    - {part: $part, repeat: $tile-shapes}
  # The same for the shapes that earn a bonus.
  for-each-bonus:
    - {part: $part, repeat: $tile-shapes, when: {points: {min: 1}}}
  # The kit's mark, with the length of its $side.
  tile-mark:
    - {tile: 1 3 4, side: $side, width: $side, valign: middle}
  # A $sign, such as +25, on a chip that has the colour $chip and is $margin wide.
  chip:
    - {label: $sign, style: {heavy: yes, leading: 118%, colour: ink}, width: $margin, align: centre, valign: baseline, background: $chip, border: 0.5pt, border-colour: accent, radius: round}
  # The mark and the game's title, with the piece's $name. It needs `use: [extras]`.
  tile-head:
    - row:
        - {part: tile-mark, with: {side: {by: large-print, yes: 22mm, else: 13mm}}}
        - {label: $title, style: display, valign: middle}
        - label: $name
          style: {size: {by: large-print, yes: 14pt, else: 11pt}, colour: {by: large-print, yes: ink, else: quiet}}
          width: auto
          valign: middle
        - {image: $logo, when: {logo: given}, width: 20mm, height: 10mm, align: right, valign: middle}
      gap: 2.5mm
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
