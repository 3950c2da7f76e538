format: 1
label: Yatzy
game: Pencil games
description: "Yatzy: a score sheet for up to six players, or a numbered pad of them"
title: $yatzy-name
default-language: da
use: [pencil-games]

parameters:
  players: {default: 5, min: 1, max: 6, aliases: [spillere, antal spillere], label: Players, help: Columns for players}
  names:
    fills: [player1, player2, player3, player4, player5, player6]
    counted-by: players
    aliases: [navne]
    label: Names
    help: The players' names, to print in place of empty lines
  player1: {aliases: [spiller 1], help: The first player's name}
  player2: {aliases: [spiller 2], help: The second player's name}
  player3: {aliases: [spiller 3], help: The third player's name}
  player4: {aliases: [spiller 4], help: The fourth player's name}
  player5: {aliases: [spiller 5], help: The fifth player's name}
  player6: {aliases: [spiller 6], help: The sixth player's name}

values:
  upper: [$yatzy-ones, $yatzy-twos, $yatzy-threes, $yatzy-fours, $yatzy-fives, $yatzy-sixes]
  lower:
    - {throw: $yatzy-pair, detail: $yatzy-such-as 6 6}
    - {throw: $yatzy-two-pairs, detail: $yatzy-such-as 6 6 5 5}
    - {throw: $yatzy-three-alike, detail: $yatzy-such-as 4 4 4}
    - {throw: $yatzy-four-alike, detail: $yatzy-such-as 3 3 3 3}
    - {throw: $yatzy-small-straight, detail: "1–5: **15**"}
    - {throw: $yatzy-large-straight, detail: "2–6: **20**"}
    - {throw: $yatzy-full-house, detail: $yatzy-such-as 5 5 5 2 2}
    - {throw: $yatzy-chance, detail: $yatzy-any-dice}
    - {throw: $yatzy-name, detail: "$yatzy-five-alike: **50**"}
  # Each of a die's pips, with the faces that have it.
  pips:
    - {x: 27%, y: 27%, faces: [4, 5, 6]}
    - {x: 73%, y: 27%, faces: [2, 3, 4, 5, 6]}
    - {x: 27%, y: 50%, faces: [6]}
    - {x: 50%, y: 50%, faces: [1, 3, 5]}
    - {x: 73%, y: 50%, faces: [6]}
    - {x: 27%, y: 73%, faces: [2, 3, 4, 5, 6]}
    - {x: 73%, y: 73%, faces: [4, 5, 6]}

piece: {size: paper, margin: [8mm, 8mm, 10mm, 8mm], smallest: 135x200mm}

front:
  - {part: pencil-page, with: {content: sheet}}

parts:
  sheet:
    - {part: pencil-head, with: {name: $yatzy-name, mark: mark, aside: pencil-number}}
    - height: fill
      table:
        corners: 2mm
        rule-colour: accent
        row-height: {by: room, page: 6.5mm, pocket: 5.5mm}
        cell-padding: [0.2mm, 1.4mm]
        columns:
          - {by: room, page: {by: large-print, yes: 42%, else: 35%}, pocket: 44%}
          - {repeat: $players, align: centre}
        rows:
          - cells: [{text: $yatzy-player, style: strong}, {text: $item, repeat: $names, style: {bold: yes}}]
            height: {by: room, page: {by: large-print, yes: 13mm, else: 9mm}, pocket: 7mm}
            fill: tint
          - {cells: [content: [part: face-line]], repeat: $upper, as: throw, rule: {by: throw-number, 1: heavy}}
          - {part: sum-row, with: {name: $yatzy-sum}}
          - cells: [content: [{part: throw-line, with: {throw: $yatzy-bonus, detail: "$yatzy-bonus-from: **50**"}}]]
          - {cells: [content: [part: throw-line]], repeat: $lower, rule: {by: item-number, 1: heavy}}
          - {part: sum-row, with: {name: $yatzy-total}}
    - {text: $yatzy-rules, style: pencil-small, when: {room: page}}
  sum-row:
    - {cells: [$name], fill: tint, style: strong, rule: heavy}
  face-line:
    - row:
        - {label: $throw, valign: middle}
        - {part: die, with: {face: $throw-number, colour: white}, zoom: {by: room, page: {by: large-print, yes: 130%, else: 100%}, pocket: 85%}, width: auto, valign: middle}
  throw-line:
    - row:
        - {label: $throw, width: auto, valign: baseline}
        - {label: $detail, style: aside, align: right, valign: baseline}
      gap: 1mm
  mark:
    - {part: die, with: {face: 5, colour: pastel-1}, zoom: 200%}
  die:
    - column:
        - repeat: $pips
          when: {face: $faces}
          shape: circle
          fill: accent
          line: 0
          width: 0.95mm
          height: 0.95mm
          at: [$x, $y]
          align: centre
          valign: middle
      width: 5mm
      height: 5mm
      background: $colour
      border: 0.6pt
      border-colour: accent
      radius: 1mm

styles:
  strong: {heavy: yes, colour: accent}
  aside: {size: {by: large-print, yes: 14pt, else: 8pt}, colour: quiet}
