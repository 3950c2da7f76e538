format: 1
label: Standings
game: For a tournament in any game
description: The players, with a column for each round's points, the total and the place
title: $tournament-standings
default-language: da
use: [tournament]
gather: all

parameters:
  rounds:
    min: 1
    max: 20
    aliases: [runder]
    label: Rounds
    help: How many rounds. If left empty, those of the seating plan, or else 4

values:
  # What heads each round's column, and the same columns counted from 1.
  round-names:
    - {when: {rounds: empty}, repeat: {each: round, sort: $order-of-rounds}, group: [$round]}
    - {repeat: $counted-rounds, group: [$item]}
  round-numbers:
    - {repeat: $round-names, as: column, group: [$column-number]}
  counted-rounds: {by: rounds, given: $rounds, else: {by: round, given: 0, else: 4}}
  player-numbers:
    - {repeat: {each: [names, sits-out, name]}, as: player, group: [$player-number]}
  # With a column of this number, the sheet lies on its side.
  too-many-upright: {by: large-print, yes: 7, else: 9}
  # With a column of this number, large print has room for the word Round only once.
  too-many-captions: {by: large-print, yes: 12, else: 0}
  # With a player of this number, the rows are too low for the larger type.
  too-many-tall: 21
  # With a player of this number, the rows need the room of the line about who wins.
  too-many-for-foot: 36
  heading-type: {by: large-print, yes: 14pt, else: 12pt}
  caption-type: {by: large-print, yes: 14pt, else: 10pt}
  # With a column of this number, the total and the place have no width to spare.
  too-many-wide: 6
  upright-sum: {by: large-print, yes: 16mm, else: 11%}
  indent: [0mm, 0mm, 0mm, 1.2mm]

piece: {size: paper, margin: 8mm, gap: 2mm}

pieces:
  - when: {too-many-upright: {not: $round-numbers}}
    group:
      - {when: {large-print: no}, orientation: portrait, front: [part: upright]}
      - {when: {large-print: yes, round: {not: {like: $words}}}, orientation: portrait, front: [part: upright]}
      - {when: {large-print: yes, round: {like: $words}}, orientation: landscape, front: [part: sideways]}
  - {when: {too-many-upright: $round-numbers}, orientation: landscape, front: [part: sideways]}

parts:
  upright:
    - part: standings
      when: {too-many-tall: {not: $player-numbers}}
      with: {name-width: fill 4, sum-width: $upright-sum, type: 18pt, tallest: 15mm}
    - part: standings
      when: {too-many-tall: $player-numbers}
      with: {name-width: fill 4, sum-width: $upright-sum, type: 14pt, tallest: 12mm}
  sideways:
    - part: standings
      with: {name-width: 54mm, sum-width: {by: large-print, yes: 16mm, else: 13mm}, type: 14pt, tallest: 12mm}
  standings:
    - {part: page-head, with: {type: {by: type, 18pt: 36pt, else: 26pt}, heading: $tournament-standings}}
    - {row: [part: occasion-lines], when: {rows: 0, occasion: empty}, style: aside}
    - table:
        columns:
          - $name-width
          - {repeat: $round-names, align: centre}
          - when: {too-many-wide: {not: $round-numbers}}
            group: [{width: 13%, align: centre, rule: heavy}, {width: 11%, align: centre, rule: heavy}]
          - when: {too-many-wide: $round-numbers}
            group: [{width: $sum-width, align: centre, rule: heavy, repeat: 2}]
        rows:
          - cells:
              - content:
                  - row:
                      - {label: $tournament-name, padding: $indent}
                      - {label: $tournament-round, when: {too-many-captions: $round-numbers}, align: right}
              - repeat: $round-names
                content:
                  - label: $tournament-round
                    when: {item: {not: {like: $words}}, too-many-captions: {not: $round-numbers}}
                    style: {size: $caption-type, leading: 95%, heavy: no}
                  - {label: $item, style: {leading: 95%}}
              - $tournament-total
              - $tournament-place
            heading: yes
            style: {size: {by: type, 18pt: 14pt, else: $heading-type}, heavy: yes, colour: accent}
            fill: tint
            height: {by: type, 18pt: 12mm, else: 8.5mm}
          - repeat: {each: [names, sits-out, name], sort: player}
            as: player
            cells:
              - when: {large-print: no}
                content:
                  - column: [label: $player]
                    narrow: 60mm
                    if-narrow: [{label: $player, style: {size: 14pt}}]
                    padding: $indent
              # A long name takes two lines here, as it must not shrink.
              - {content: [{text: $player, padding: $indent}], when: {large-print: yes}}
        corners: 2mm
        rule-colour: accent
        run-on: yes
        cell-padding: [0.5mm, 1mm]
        max-row-height: $tallest
        spare-rows: yes
      height: fill
      style: {size: $type, leading: 105%}
    - row:
        - {part: stars, width: auto, valign: bottom}
        - {field: $tournament-who-wins $tournament-tie-break}
      when: {too-many-for-foot: {not: $player-numbers}}
      style: aside
      gap: 2.5mm
    - part: note-line
    - part: page-foot
