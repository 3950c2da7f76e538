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
  # With a column of this number, the sheet lies on its side.
  too-many-upright: 9

piece: {size: paper, margin: 8mm, gap: 2mm}

pieces:
  - when: {too-many-upright: {not: $round-numbers}}
    orientation: portrait
    front: [{part: standings, with: {name-width: fill 4, sum-width: 17mm}}]
  - when: {too-many-upright: $round-numbers}
    orientation: landscape
    front: [{part: standings, with: {name-width: 54mm, sum-width: 13mm}}]

parts:
  standings:
    - {part: page-head, with: {type: 26pt, heading: $tournament-standings}}
    - {row: [part: occasion-lines], when: {rows: 0, occasion: empty}}
    - table:
        columns:
          - $name-width
          - {repeat: $round-names, align: centre}
          - {width: $sum-width, align: centre, rule: heavy}
          - {width: $sum-width, align: centre}
        rows:
          - cells:
              - $tournament-name
              - repeat: $round-names
                content:
                  - {label: $tournament-round, when: {item: {not: {like: $words}}}, style: {size: 7pt, leading: 100%, bold: no}}
                  - {label: $item, style: {leading: 95%}}
              - $tournament-total
              - $tournament-place
            heading: yes
            style: column-heading
            fill: tint
            height: 7mm
          - {repeat: {each: [names, sits-out, name], sort: player}, as: player, cells: [$player]}
        run-on: yes
        cell-padding: [0.5mm, 1mm]
        max-row-height: 12mm
        spare-rows: yes
      height: fill
      style: {size: 12pt, leading: 110%}
    - part: page-foot
