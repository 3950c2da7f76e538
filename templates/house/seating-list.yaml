format: 1
description: "A list for the wall: who sits at which table in each round"
title: $tournament-seating-list
default-language: da
use: [tournament]
gather: {each: round, sort: round}

styles:
  from-afar: {size: 20pt, leading: 100%}

piece: {size: paper, orientation: portrait, margin: 10mm, gap: 3mm}

front:
  - part: page-head
    with: {heading: {by: round, given: $tournament-round $round, else: $tournament-seating-list}}
  - table:
      columns:
        - fill
        - {width: 18mm, align: centre}
      rows:
        - {cells: [$tournament-name, $tournament-table], heading: yes, style: column-heading, fill: tint, height: 7mm}
        - repeat: {each: [names, sits-out], sort: name}
          as: name
          cells:
            - content: [text: $name]
            - {text: $table, when: {sits-out: empty}, style: {bold: yes}}
            - {content: [text: $tournament-sits-out], when: {sits-out: given}, style: {size: 12pt, leading: 85%, italic: yes}}
        - {repeat: 40, when: {rows: 0}, cells: []}
      blocks: 2
      run-on: yes
      row-height: 8.6mm
      max-row-height: 18mm
      cell-padding: [0.7mm, 1.5mm]
    height: fill
    style: from-afar
  - part: page-foot
