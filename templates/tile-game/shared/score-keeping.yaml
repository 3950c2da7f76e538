# What the tile game's score sheet and game sheet have in common. List it after tile-game.
format: 1
use: [extras]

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

values:
  event-caption: {by: tournament, yes: $score-event, else: $score-occasion}
  first-step-width: fill 10
  last-step-width: fill 10
  # A layout sets this to rule-with-chip, through `with`, for the key's points to stand on coloured chips.
  rule-part: scoring-rule
  # The player in a $place has the colour of that number on the tiles.
  player-colour: {by: place, 1: pastel-1, 2: pastel-2, 3: pastel-3, 4: pastel-4, 5: pastel-5, else: pastel-0}
  pale-player-colour: {by: place, 1: warm-tint, 2: "#ffe1da", 3: "#ddeffb", 4: "#e1f4db", 5: "#f0e7f9", else: "#f2f4f6"}
  has-room-for-limit: no
  mark-colour: $player-colour
  # A layout that prints the part `goal` sets this to yes, through `with`, so that the target is not given twice.
  shows-goal: no
  has-rounds: {by: target, given: yes, else: no}
  round-caption: {by: tournament, yes: {by: has-rounds, yes: $score-event-round, else: $score-round}, else: $score-round}
  round-width: {by: tournament, yes: {by: has-rounds, yes: fill 8, else: fill 4}, else: fill 4}
  # Five names need all the width of a pocket sheet.
  name-inset: {by: players, 5: 0.1mm, 6: 0.1mm, else: 0.3mm}
  asks-event: {by: tournament, yes: yes, else: {by: event, given: yes, else: no}}
  asks-table: {by: tournament, yes: yes, else: {by: table, given: yes, else: no}}
  scores-last-tile: {by: simple, no: yes, else: {by: going-out, 0: no, else: yes}}
  scores-the-end: {by: blocked, nothing: $scores-last-tile, else: yes}
  drawing-is-free: {by: draw-penalty, 0: {by: pass-penalty, 0: yes, else: no}, else: no}
  # The key in one paragraph. Each rule brings its own space, as any of them may be absent.
  brief-key: >-
    $brief-play$then-opening$then-bonuses $brief-draw$then-no-fit$then-free-pass$then-last-tile$then-all-pass
  brief-end: {by: has-rounds, yes: $brief-last-round, else: $key-highest-wins}
  then-one-bonus: {by: any-bonus, no: "", else: " $key-one-bonus"}
  then-opening: {by: opening-bonus, 0: "", else: " $brief-opening"}
  then-bonuses: {by: any-bonus, no: "", else: " $brief-bonus$then-bridge$then-hexagon$then-double$then-triple."}
  then-bridge: {by: bridge, 0: "", else: " $tile-bridge\u00A0+$bridge$after-bridge"}
  then-hexagon: {by: hexagon, 0: "", else: " $tile-hexagon\u00A0+$hexagon$after-hexagon"}
  then-double: {by: double-hexagon, 0: "", else: " $tile-double-hexagon\u00A0+$double-hexagon$after-double"}
  then-triple: {by: triple-hexagon, 0: "", else: " $tile-triple-hexagon\u00A0+$triple-hexagon"}
  after-bridge: {by: hexagon, 0: $after-hexagon, else: ","}
  after-hexagon: {by: double-hexagon, 0: $after-double, else: ","}
  after-double: {by: triple-hexagon, 0: "", else: ","}
  then-no-fit: {by: pass-penalty, 0: "", else: " $brief-no-fit"}
  then-free-pass: {by: drawing-is-free, yes: "", else: " $brief-free-pass"}
  then-last-tile: {by: scores-last-tile, no: "", else: " $brief-last-tile"}
  then-all-pass: {by: blocked, nothing: "", else: " $brief-all-pass"}

styles:
  small-print: {size: 7pt, leading: 115%}
  large-print: {size: 14pt, leading: 115%}
  player-name: {size: {by: large-print, yes: 16pt, else: 11pt}, bold: yes}
  cover-value: {size: {by: large-print, yes: 14pt, else: 11pt}, bold: yes, colour: accent}
  key-heading: {size: {by: scores-the-end, yes: 10pt, no: 12pt}, leading: 115%, heavy: yes, colour: accent}
  large-heading: {size: 22pt, heavy: yes, colour: accent}
  strong: {heavy: yes, colour: accent}

parts:
  # The mark with this $side, if any, and the title in type of this $size, with the sheet's $name or number.
  sheet-head:
    - row:
        # A small tile's numbers would be under the least size of type.
        - {tile: 1 3 4, numbers: {by: side, 13mm: yes, else: no}, side: {by: side, given: $side}, width: {by: side, given: $side}, valign: middle, when: {side: given}}
        - column:
            - row:
                - {label: $title, style: {size: $size, leading: 105%, heavy: yes, colour: accent}, valign: baseline}
                # A number's line is stored for every sheet of a pad, so it takes the shortest name.
                - label: {by: number, given: "$score-sheet $score-number $number", else: $name}
                  style: {size: $name-size, leading: 105%, colour: {by: large-print, yes: ink, else: accent}}
                  width: $name-width
                  valign: baseline
              width: auto
              gap: 2mm
          valign: middle
        - {image: $logo, when: {logo: given}, width: auto, height: $logo-height, valign: middle}
      gap: 2mm
  # Lines of this $height and $value-style. The layout's value asks-round says if one is for the round.
  sheet-fields:
    - row:
        - {part: sheet-field, with: {caption: $event-caption, value: $event}, when: {asks-event: yes}, width: fill 10}
        - {part: sheet-field, with: {caption: $score-date, value: $date}, width: fill 7}
        - part: sheet-field
          with: {caption: $round-caption, value: $round}
          when: {asks-round: yes}
          width: $round-width
        - {part: sheet-field, with: {caption: $score-table, value: $table}, when: {asks-table: yes}, width: fill 4}
        - {space: {width: fill 8}, when: {asks-event: no, asks-round: no, asks-table: no}}
        - part: target-badge
      gap: 2.5mm
  sheet-field:
    - {field: $caption, value: $value, value-style: $value-style, height: $height, valign: baseline}
  # The head of a half or pocket sheet. On a half sheet, the numbered mark stands beside both lines.
  compact-head:
    - row:
        - {part: tile-mark, with: {side: 13mm}, when: {room: half}}
        - {column: [part: compact-lines], gap: 0.5mm}
      gap: 2.5mm
  # An event's name needs most of a line, so the round and table move up.
  compact-lines:
    - group: [part: sheet-head, part: sheet-fields]
      when: {asks-event: no}
    - group:
        - row:
            - {tile: 1 3 4, numbers: no, side: {by: side, given: $side}, width: {by: side, given: $side}, valign: middle, when: {side: given}}
            - {label: $title, style: {size: $size, leading: 105%, heavy: yes, colour: accent}, valign: middle}
            - part: sheet-field
              with: {caption: {by: room, half: $round-caption, pocket: $score-round}, value: $round}
              when: {asks-round: yes}
              width: {by: room, half: 29%, pocket: 22%}
            - {part: sheet-field, with: {caption: $score-table, value: $table}, when: {asks-table: yes}, width: 17%}
            - {image: $logo, when: {logo: given}, width: auto, height: $logo-height, valign: middle}
          gap: 1.5mm
        - row:
            - {part: sheet-field, with: {caption: $event-caption, value: $event}, width: fill 2}
            - {part: sheet-field, with: {caption: $score-date, value: $date}}
            - {label: $score-number $number, when: {number: given}, width: 12mm, align: right, valign: baseline}
            - {part: target-badge, when: {room: half}}
          gap: 1.5mm
      when: {asks-event: yes}
  large-fields:
    - row:
        - {part: large-field, with: {caption: $event-caption, value: $event}, when: {asks-event: yes}, width: fill 3}
        - {part: large-field, with: {caption: $score-table, value: $table}, when: {asks-table: yes}}
      when: {asks-event: yes}
    - row:
        - {part: large-field, with: {caption: $score-date, value: $date}, width: fill 2}
        - part: large-field
          with: {caption: $round-caption, value: $round}
          when: {asks-round: yes}
          width: {by: tournament, yes: fill 2, else: fill}
        - {part: large-field, with: {caption: $score-table, value: $table}, when: {asks-table: yes, asks-event: no}}
        - part: target-badge
  target-badge:
    - label: $score-play-to
      when: {has-rounds: yes, shows-goal: no}
      style: {heavy: yes}
      width: auto
      padding: {by: large-print, yes: [1.3mm, 3.5mm], else: [0.6mm, 2.2mm]}
      background: pastel-1
      border: 0.6pt
      border-colour: accent
      radius: 2mm
      valign: bottom
  # The target, with what happens when it is reached.
  goal:
    - column:
        - {label: $score-play-to, style: {size: $size, leading: 105%, heavy: yes}}
        - {text: $key-then-finish, style: {leading: 108%}}
      gap: 0.2mm
      align: centre
      padding: [1.2mm, 2mm]
      background: warm-tint
      border: 1.2pt
      border-colour: accent
      radius: 2mm
  # Room for a winner's name, after its $caption.
  winner-box:
    - row:
        - {shape: star, fill: pastel-1, line: 0.7pt, line-colour: accent, width: 4.2mm, height: 4mm, valign: middle}
        - {label: $caption, style: strong, valign: middle}
      height: $height
      gap: 1.2mm
      padding: [0mm, 1.6mm]
      border: 1.2pt
      border-colour: accent
      radius: 2mm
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
      padding: [0mm, $name-inset, {by: large-print, yes: 2.4mm, else: 1.3mm}, $name-inset]
  # The triangle of the player in this $place.
  player-mark:
    - column:
        - path: [[2.6mm, 0mm], [5.2mm, 4.5mm], [0mm, 4.5mm]]
          closed: yes
          smooth: 0.7mm
          line: 0.6pt
          line-colour: accent
          fill: $mark-colour
        - {text: $place, style: {size: 7pt, leading: 100%, heavy: yes, colour: ink}, at: [50%, 1.85mm], align: centre}
      width: 5.5mm
      height: 4.8mm
      gap: 0mm
  # What to write after a turn ($after-turn) and after a round ($after-round), and how the game ends.
  steps-abreast:
    - row: [part: steps]
  steps:
    - {row: [{part: step-number, with: {step: 1}}, text: $after-turn], gap: 1.4mm, width: $first-step-width}
    - {row: [{part: step-number, with: {step: 2}}, text: $after-round], gap: 1.4mm, width: fill 10, when: {has-rounds: yes}}
    - row:
        - {part: step-number, with: {step: {by: has-rounds, yes: 3, else: 2}}}
        - {column: [part: how-it-ends], gap: 0mm}
      when: {shows-goal: no}
      gap: 1.4mm
      width: {by: scores-the-end, yes: $last-step-width, no: fill 20}
  # The column keeps the disc beside the first line.
  step-number:
    - column:
        - label: $step
          style: {size: 7pt, leading: 100%, heavy: yes, colour: white}
          height: 3.8mm
          align: centre
          valign: middle
          background: accent
          radius: round
      width: 3.8mm

  # The rules that score, each with its points in the margin, which is $margin wide.
  scoring-rules:
    - {part: $rule-part, with: {sign: $key-sum-sign, words: $key-play, chip: pastel-4}}
    - {part: $rule-part, with: {sign: +$opening-bonus, words: $key-opening, chip: pastel-4}, when: {opening-bonus: {min: 1}}}
    - part: $rule-part
      with: {sign: {by: draw-penalty, 0: "0", else: −$draw-penalty}, words: $key-draw, chip: {by: draw-penalty, 0: white, else: pastel-2}}
    - {part: $rule-part, with: {sign: −$pass-penalty, words: $key-no-fit, chip: pastel-2}, when: {pass-penalty: {min: 1}}}
    - {part: $rule-part, with: {sign: "0", words: $key-free-pass, chip: white}, when: {drawing-is-free: no}}
    - part: $rule-part
      with: {sign: {by: going-out, 0: +$key-sum-sign, else: +$going-out}, words: $key-last-tile, chip: pastel-4}
      when: {scores-last-tile: yes}
    - part: $rule-part
      with: {sign: {by: blocked, subtract: −$key-sum-sign, else: +$key-sum-sign}, words: $key-all-pass, chip: {by: blocked, subtract: pastel-2, else: pastel-4}}
      when: {blocked: {not: nothing}}
  scoring-rule:
    - row:
        - {label: $sign, style: strong, width: $margin, align: right, valign: baseline}
        - {text: $words, valign: baseline}
      gap: {by: large-print, yes: 3.5mm, else: 1.6mm}
  rule-with-chip:
    - row: [part: chip, {text: $words, valign: baseline}]
      gap: {by: large-print, yes: 3.5mm, else: 1.6mm}
  how-it-ends:
    - {text: $key-plain-end, when: {scores-the-end: no}}
    - text: {by: has-rounds, yes: $key-last-round, else: $key-highest-wins}
  # A line that heads the bonuses.
  bonus-rule:
    - row:
        - {label: {by: has-room-for-limit, yes: $key-completes, no: $key-completes-short}, style: strong, width: auto}
        - {shape: line, line: 0.5pt, line-colour: accent, valign: middle}
        - {label: $key-one-bonus-short, style: {colour: quiet}, width: auto, when: {has-room-for-limit: yes}}
      gap: 1.5mm
  # The bonuses side by side, with tiles of this $side. The $bonus-columns are even, or fitted to figure and words.
  bonus-strip:
    - row:
        - {part: for-each-bonus, with: {part: bonus-beside-figure}}
      when: {any-bonus: yes}
      spread: {by: bonus-columns, fitted: yes}
      gap: 1mm
  bonus-beside-figure:
    - row:
        - tile-figure: $figure
          shows: $kind
          numbers: no
          side: $side
          width: {by: bonus-columns, stacked: 12.4mm, else: auto}
          align: centre
          valign: middle
        - column:
            - {label: +$points, style: {size: $points-size, leading: 100%, heavy: yes, colour: accent}}
            # Where some names take two lines, all get the room for two, so that the points line up.
            - {text: $name, style: {leading: 100%}, height: {by: bonus-columns, fitted: 5mm}}
          width: {by: bonus-columns, fitted: {by: kind, bridge: 7.2mm, hexagon: 9.8mm, double-hexagon: 9.8mm, else: 11.6mm}}
          valign: middle
          gap: 0mm
      gap: 1mm
      valign: middle
      width: {by: bonus-columns, fitted: auto, else: fill}
  # The bonuses with tiles of this $side, in a row $tall, and the words below.
  tall-bonuses:
    - row:
        - {part: for-each-bonus, with: {part: bonus-under-figure}}
      when: {any-bonus: yes}
      gap: 1mm
  bonus-under-figure:
    - column:
        - {tile-figure: $figure, shows: $kind, numbers: no, side: $side, height: $tall, valign: middle}
        - {label: +$points, style: {size: $points-size, heavy: yes, colour: accent}}
        - text: $name
      gap: 0.5mm
      align: centre

  # The first sheet of a pad.
  pad-cover:
    - column:
        - column: [{part: cover, height: fill, zoom: 140%}]
          height: fill
          narrow: 175mm
          if-narrow: [{part: cover, height: fill}]
      height: fill
      padding: [$binding, 0mm, 0mm, 0mm]
      narrow: 112mm
      if-narrow:
        - {part: cover, height: fill, zoom: 70%}
  cover:
    - column:
        - {image: $logo, when: {logo: given}, height: 14mm}
        - {label: $title, style: {size: 38pt, leading: 110%, heavy: yes, colour: accent}, padding: [2mm, 0mm, 0mm, 0mm]}
        - label: $score-pad
          style: {size: 18pt, heavy: yes}
          width: auto
          padding: [1mm, 7mm]
          background: pastel-1
          border: 0.8pt
          border-colour: accent
          radius: 5mm
        - column: [{part: for-each-shape, with: {part: cover-figure}}]
          height: fill
          valign: middle
          padding: [3mm, 0mm]
        - row:
            - {text: $caption, width: {by: large-print, yes: 24mm, else: 18mm}, align: right, valign: baseline}
            - {field: "", value: $value, value-style: cover-value, align: left, height: 8mm, valign: baseline}
          repeat:
            - {caption: {by: asks-event, yes: $event-caption, else: $score-pad-owner}, value: $event}
            - {caption: $score-date, value: $date}
          gap: 1.5mm
          width: 86%
        - label: {by: number, given: "$score-pad-players · $score-sheets $first-number–$last-number", else: $score-pad-players}
          style: strong
          padding: [3mm, 0mm, 0mm, 0mm]
        - {text: $note, when: {note: given}, style: {colour: quiet}}
      height: fill
      border: 2pt
      border-colour: accent
      radius: 6mm
      padding: 8mm
      align: centre
      gap: 2mm
      style: {size: {by: large-print, yes: 14pt, else: 10pt}}
  cover-figure:
    - {tile-figure: $figure, shows: $kind, highlight: no, when: {kind: triple-hexagon}}

  # These serve layouts that people have copied from earlier releases.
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
        - {field: $event-caption, value: $event, value-style: heading, width: fill 10}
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
        - {caption: $event-caption, value: $event, short-caption: $score-round, short-value: $round}
        - {caption: $score-date, value: $date, short-caption: $score-table, short-value: $table}
  bonus-pictures:
    - row:
        - {part: for-each-bonus, with: {part: bonus-picture}}
      gap: 1.6mm
      width: 60mm
      style: small
