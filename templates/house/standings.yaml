format: 1
label: Standings
game: For a tournament in any game
description: The players, with a column for each round's points, the total and the place
title: $tournament-standings
default-language: da
use: [tournament, emblems]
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
  small-emblem: 10mm
  between-panels: {by: large-print, yes: heavy, no: gap}
  heading-height: 8.5mm
  indent: [0mm, 0mm, 0mm, 1.2mm]

  # With results: the rounds that have some, and those that `rounds` adds for writing in.
  rounds-to-come:
    - {repeat: {by: rounds, given: $rounds, else: 0}, when: {item: {not: $results-rounds}}, group: [$item]}
  ranked-rounds:
    - {group: $results-rounds}
    - {group: $rounds-to-come}
  # With a round of this number, large print has no room for each round's points.
  too-many-to-show: {by: large-print, yes: 9, else: 0}
  shown-rounds:
    - {when: {too-many-to-show: {not: $ranked-rounds}}, group: $ranked-rounds}
  too-many-ranked-upright: {by: large-print, yes: 4, else: 7}
  # With a round of this number, the rounds get narrow columns and small figures.
  too-many-roomy: 11
  # With a player of this number, smaller type saves a page.
  too-many-large: {by: large-print, yes: 0, else: 31}
  ranked-numbers:
    - {repeat: $standings, as: player, group: [$player-number]}
  first-criterion: {by: results-ranked-by, places: place-points, else: points}
  figures:
    - repeat: [points, place-points, opponents]
      when: {item: [points, $first-criterion, $results-tie-breaks]}
      group: [$item]
  figure-width:
    by: large-print
    yes: {by: figure, points: 18mm, place-points: 27mm, else: 33mm}
    else: {by: figure, points: 16mm, place-points: 20mm, else: 24mm}
  figure-value: {by: figure, points: $standing-points, place-points: $standing-place-points, else: $standing-opponents}
  # The opponents' place points part most of a field, so bold would single nobody out.
  bold-tie-breaks: [points, place-points]
  bold-used:
    - {repeat: $standings, when: {standing-tie-break: $bold-tie-breaks}, group: [$standing-tie-break]}
  has-left: {by: standing-left, yes: yes, else: no}
  ranked-name: {by: standing-left, yes: $standing-name ($tournament-left), else: $standing-name}

notes:
  - when: {results-after: given, too-many-to-show: $ranked-rounds}
    message: large print has room for the points of 8 rounds, so only the totals are printed
    hint: for each round's points, print it without large print

piece: {size: paper, margin: 8mm, gap: 2mm}

pieces:
  - when: {results-after: given}
    group:
      - {when: {too-many-ranked-upright: {not: $shown-rounds}}, orientation: portrait, front: [part: ranking]}
      - {when: {too-many-ranked-upright: $shown-rounds}, orientation: landscape, front: [part: ranking]}
  - when: {results-after: empty, too-many-upright: {not: $round-numbers}}
    group:
      - {when: {large-print: no}, orientation: portrait, front: [part: upright]}
      - {when: {large-print: yes, round: {not: {like: $words}}}, orientation: portrait, front: [part: upright]}
      - {when: {large-print: yes, round: {like: $words}}, orientation: landscape, front: [part: sideways]}
  - {when: {results-after: empty, too-many-upright: $round-numbers}, orientation: landscape, front: [part: sideways]}

parts:
  upright:
    - part: standings
      when: {too-many-tall: {not: $player-numbers}}
      with: {name-width: fill 4, sum-width: $upright-sum, type: 18pt, tallest: 15mm, heading-height: 13mm}
    - part: standings
      when: {too-many-tall: $player-numbers, too-many-for-foot: {not: $player-numbers}}
      with: {name-width: fill 4, sum-width: $upright-sum, type: 14pt, tallest: 12mm, heading-height: {by: note, empty: 11mm, else: 8.5mm}, small-emblem: {by: note, empty: 13mm, else: 10mm}}
    - part: standings
      when: {too-many-for-foot: $player-numbers}
      with: {name-width: fill 4, sum-width: $upright-sum, type: 14pt, tallest: 12mm}
  sideways:
    - part: standings
      with: {name-width: 54mm, sum-width: {by: large-print, yes: 16mm, else: 13mm}, type: 14pt, tallest: 12mm, between-panels: heavy}
  head:
    - row:
        - {part: emblem-mark, with: {side: {by: type, 36pt: 13mm, else: $small-emblem}}}
        - {part: page-head, with: {occasion-width: 48%}, valign: bottom}
  standings:
    - {part: head, with: {type: {by: type, 18pt: 36pt, else: 26pt}, heading: $tournament-standings}}
    - {row: [part: occasion-lines], when: {rows: 0, occasion: empty}, style: aside}
    - table:
        columns:
          - $name-width
          - {repeat: $round-names, align: centre, rule: {by: item-number, 1: $between-panels}}
          - when: {too-many-wide: {not: $round-numbers}}
            group: [{width: 13%, align: centre, rule: gap}, {width: 11%, align: centre}]
          - when: {too-many-wide: $round-numbers}
            group: [{width: $sum-width, align: centre, rule: {by: item, 1: $between-panels}, repeat: 2}]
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
                fill: pastel-4
              - {text: $tournament-total, fill: pastel-1}
              - {text: $tournament-place, fill: pastel-1}
            heading: yes
            style: {size: {by: type, 18pt: 14pt, else: $heading-type}, heavy: yes}
            fill: pastel-3
            height: $heading-height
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
        thin-colour: {by: large-print, no: soft-line}
        run-on: yes
        cell-padding: [0.5mm, 1mm]
        max-row-height: $tallest
        spare-rows: yes
      height: fill
      style: {size: $type, leading: 105%}
    - row:
        - {field: $tournament-who-wins $tournament-tie-break}
      when: {too-many-for-foot: {not: $player-numbers}}
      style: aside
      gap: 2.5mm
    - part: note-line
    - part: page-foot
  ranking:
    - {part: sized-ranking, when: {too-many-to-show: {not: $ranked-rounds}}, with: {shows-rounds: yes}}
    - {part: sized-ranking, when: {too-many-to-show: $ranked-rounds}, with: {shows-rounds: no}}
  sized-ranking:
    - {part: ranked-page, when: {too-many-large: {not: $ranked-numbers}}, with: {head: 36pt, type: 14pt}}
    - {part: ranked-page, when: {too-many-large: $ranked-numbers}, with: {head: 26pt, type: 12pt}}
  ranked-page:
    - {part: head, when: {results-are-final: yes}, with: {type: $head, heading: $tournament-final-standings}}
    - when: {results-are-final: {not: yes}}
      group:
        - {part: head, with: {type: $head, heading: $tournament-standings}}
        - {part: after-round, with: {this: $results-after}}
    - part: ranked-table
      when: {too-many-roomy: {not: $shown-rounds}}
      with: {round-width: {by: large-print, yes: 16mm, else: 13mm}, round-type: $heading-type}
    - part: ranked-table
      when: {too-many-roomy: $shown-rounds}
      with: {round-width: 7.5mm, type: 12pt, round-type: 9pt}
    - row:
        - {part: how-it-is-ranked}
      style: aside
      gap: 2.5mm
    - part: note-line
    - part: page-foot
  after-round:
    - {label: $tournament-after-round, style: {size: 14pt, bold: yes, colour: quiet}}
  how-it-is-ranked:
    - column:
        - text: {by: results-ranked-by, places: $tournament-by-places, else: $tournament-by-points}
        - {text: $tournament-finalists-first, repeat: $results-finals, when: {item-number: 1}}
        - repeat: $figures
          when: {item: place-points}
          text: $tournament-place-points-are
        - {text: $tournament-bye-is-a-win, repeat: $results-byes, when: {item-number: 1}}
        - {text: $tournament-what-decided, repeat: $bold-used, when: {item-number: 1}}
      gap: 0mm
  # With names in the size $type, and the rounds in columns of $round-width with figures in $round-type.
  ranked-table:
    - table:
        columns:
          - {width: {by: large-print, yes: 16mm, else: 13mm}, align: centre, style: {heavy: yes, colour: accent}}
          - fill
          - {repeat: $shown-rounds, width: $round-width, align: centre, style: {size: $round-type}}
          - {repeat: $figures, as: figure, width: $figure-width, align: centre, rule: heavy}
        rows:
          - cells:
              - $tournament-place
              - content:
                  - row:
                      - {label: $tournament-name, padding: $indent}
                      - {label: $tournament-round, when: {too-many-roomy: $shown-rounds}, align: right}
              - repeat: $shown-rounds
                content:
                  - when: {too-many-roomy: {not: $shown-rounds}}
                    group:
                      - {label: $tournament-final, when: {item: $results-deciding-round}}
                      - when: {item: {not: $results-deciding-round}}
                        group: [{label: $tournament-round, style: {heavy: no}}, {label: $item}]
                  - {label: $item, when: {too-many-roomy: $shown-rounds}}
              - repeat: $figures
                text: {by: item, points: $tournament-total, place-points: $tournament-place-points, else: $tournament-opponents}
                fill: pastel-1
            heading: yes
            style: {size: $caption-type, leading: 95%, heavy: yes, colour: ink}
            fill: pastel-3
            height: {by: large-print, yes: 12mm, else: 9mm}
          - repeat: $standings
            cells:
              - $standing-place
              - {content: [{text: $ranked-name, padding: $indent}], style: {italic: $has-left}}
              - {when: {shows-rounds: yes, standing-final: empty}, group: $standing-rounds}
              - when: {shows-rounds: yes, standing-final: given}
                group: [{repeat: $standing-rounds, group: [part: finalists-round]}]
              - {when: {shows-rounds: yes, rounds: given}, group: [{repeat: $rounds-to-come, text: ""}]}
              - {repeat: $figures, as: figure, group: [part: ranked-figure]}
        corners: 2mm
        rule-colour: accent
        thin-colour: {by: large-print, no: soft-line}
        run-on: yes
        cell-padding: {by: round-type, 9pt: [0.4mm, 0.4mm], else: [0.3mm, 0.8mm]}
        row-height: 5.4mm
        max-row-height: 15mm
      height: fill
      style: {size: $type, leading: 105%}
  # The tint is on the figure that gave the place, which for a finalist is their last final.
  finalists-round:
    - {when: {item-number: $standing-final}, text: $item, fill: tint, style: {heavy: yes, colour: accent}}
    - {when: {item-number: {not: $standing-final}}, text: $item}
  ranked-figure:
    - {when: {standing-final: given}, group: [part: quiet-figure]}
    - when: {standing-final: empty, figure: $first-criterion}
      text: $figure-value
      fill: tint
      style: {heavy: yes, colour: accent}
    - when: {standing-final: empty, figure: {not: $first-criterion}}
      group:
        - when: {figure: $standing-tie-break}
          text: $figure-value
          style: {size: $heading-type, heavy: {by: figure, opponents: no, else: yes}}
        - {when: {figure: {not: $standing-tie-break}}, group: [part: quiet-figure]}
  quiet-figure:
    - {text: $figure-value, style: {size: $heading-type, colour: quiet}}
