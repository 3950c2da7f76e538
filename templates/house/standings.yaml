format: 1
description: The players, with a column for each round's points, the total and the place
title: $tournament-standings
default-language: da
use: [tournament]
gather: all

parameters:
  name: {aliases: [navn], help: "A player's name, in a list with no tables"}
  rounds: {min: 1, max: 20, aliases: [runder], help: "How many rounds; else those of the plan, or 4"}

values:
  # What heads each round's column, and the same columns counted from 1.
  round-names:
    - {when: {rounds: empty}, repeat: {each: round, sort: round}, group: [$round]}
    - {repeat: $counted-rounds, group: [$item]}
  round-numbers:
    - {repeat: $round-names, as: column, group: [$column-number]}
  counted-rounds: {by: rounds, given: $rounds, else: {by: round, given: 0, else: 4}}
  too-many-upright: 9

piece: {size: paper, margin: 10mm, gap: 3mm}

pieces:
  - when: {too-many-upright: {not: $round-numbers}}
    orientation: portrait
    front: [{part: standings, with: {name-width: fill 4, sum-width: 17mm, blank-rows: 24}}]
  - when: {too-many-upright: $round-numbers}
    orientation: landscape
    front: [{part: standings, with: {name-width: 52mm, sum-width: 14mm, blank-rows: 16}}]

parts:
  standings:
    - {part: page-head, with: {heading: $tournament-standings}}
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
                content: [{label: $tournament-round, style: {size: 7pt, bold: no}}, label: $item]
              - $tournament-total
              - $tournament-place
            heading: yes
            style: column-heading
            fill: tint
            height: 7mm
          - {repeat: {each: [names, sits-out, name], sort: player}, as: player, cells: [$player]}
          - {repeat: $blank-rows, when: {rows: 0}, cells: []}
        run-on: yes
        cell-padding: [0.5mm, 1mm]
        max-row-height: 16mm
      height: fill
      style: {size: 12pt, leading: 110%}
    - part: page-foot
