format: 1
label: Certificate
game: For a tournament in any game
description: A certificate to frame, with the name and place filled in or left to write
title: $diploma-title
default-language: da
use: [tournament]
gather: {each: [names, sits-out], as: name, sort: name}

parameters:
  name: {aliases: [navn], label: Name, help: Who gets the certificate}
  place: {aliases: [plads, placering], label: Place, help: "A number, or words such as: the best comeback"}
  places:
    min: 1
    max: 20
    aliases: [pladser]
    label: Number of places
    section: Several certificates
    help: One certificate for each place from 1 to this. A plan with results gives the names
  # Unlike the lists and cards, a certificate may take its picture from a column.
  emblem:
    default: medal
    choices: [medal, tiles, counters]
    choice-labels: [A medal, Triangular tiles, Four counters]
    label: Picture
    section: Look
    help: The picture at the top
  players:
    default: 4
    min: 2
    max: 6
    aliases: [spillere, antal spillere]
    column-only: yes
    help: How many play at each table
  names:
    fills: [player1, player2, player3, player4, player5, player6]
    counted-by: players
    numbered-by: table
    aliases: [navne]
    label: Names
    section: Several certificates
    help: One certificate for each of these players

refuse:
  - when: {places: given, place: given}
    message: both place and places are given
    hint: use place for one certificate, or places for one to each of the first places
  - when: {places: given, name: given, rows: 0}
    message: with places, the same name would be on every certificate
    hint: leave out places, and give each name its place

notes:
  - when: {places: given, name: given, results-after: empty}
    message: the certificates for the places have no names, as the names are in no order of merit
    hint: write them in by hand, or leave out places and give each name its place

values:
  # A job that gathers all the rows into one copy has no name, and so gets blank certificates, also after the results.
  names-winners: {by: results-after, given: {by: name, given: yes, else: no}, else: no}
  last-place: {by: places, given: $places, else: 1}
  short-number: [{like: "[0-9]"}, {like: "[0-9][0-9]"}, {like: "[0-9][0-9][0-9]"}]
  with-a-stop: [{like: "[0-9]."}, {like: "[0-9][0-9]."}, {like: "[0-9][0-9][0-9]."}]
  pennant-colours: [tint, pastel-1, tint, pastel-1, tint, pastel-1, tint, pastel-1, tint, pastel-1, tint]
  # The frame shrinks with the paper, so large print starts above 14 pt.
  small-type: {by: large-print, yes: 17pt, else: 13pt}

styles:
  headline: {size: 44pt, leading: 112%, heavy: yes, colour: accent}
  lead-in: {size: 18pt, italic: yes, colour: quiet}
  placing: {size: 32pt, leading: 110%, heavy: yes, colour: accent}
  medal-number: {size: 62pt, leading: 100%, heavy: yes, colour: accent}
  line-caption: {size: $small-type, colour: quiet}

piece: {size: paper, orientation: portrait, margin: 12mm, align: centre}

pieces:
  - when: {places: empty}
    front: [part: diploma]
  # These are printed once, and not for each player.
  - when: {places: given, names-winners: yes}
    group:
      - repeat: $standings
        when: {standing-place: {max: $last-place}}
        once: yes
        front: [{part: diploma, with: {name: $standing-name, place: $standing-place}}]
  - when: {places: given, names-winners: no}
    group:
      - repeat: $places
        as: place
        once: {by: rows, 0: no, else: yes}
        front: [{part: diploma, with: {name: ""}}]

parts:
  diploma:
    - column:
        - column:
            - {part: frieze, padding: [6mm, 7mm, 0mm, 7mm]}
            - {part: wording, height: fill, padding: [4mm, 12mm, 6mm, 12mm]}
            - {text: $note, when: {note: given}, style: line-caption, padding: [0mm, 12mm, 4mm, 12mm]}
            - {part: frieze, padding: [0mm, 7mm, 6mm, 7mm], turn: {by: emblem, tiles: 0, else: 180}}
          height: fill
          border: 0.9pt
          border-colour: accent
          radius: 7mm
      height: fill
      zoom: [50%, 100%]
      border: 4pt
      border-colour: accent
      radius: 10mm
      padding: 3mm
  wording:
    - column:
        - space: {height: fill}
        - {part: medal, when: {emblem: {not: tiles}}}
        - {part: tiles, when: {emblem: tiles}}
        - space: {height: fill}
        - {label: $diploma-title, style: headline, padding: [4mm, 0mm, 0mm, 0mm]}
        - {label: $diploma-awarded, style: lead-in, padding: [3mm, 0mm]}
        - {label: $name, when: {name: given}, style: {size: 60pt, leading: 112%, heavy: yes}}
        - {part: line, when: {name: empty}, with: {caption: $tournament-name, room: 15mm}}
        - {label: $diploma-for, style: lead-in, padding: [3mm, 0mm]}
        - {column: [part: placing], when: {place: given}, style: placing}
        - {part: line, when: {place: empty}, with: {caption: $diploma-place, room: 9mm}, width: 55%}
        - {text: $occasion, when: {occasion: given}, style: {size: 19pt, leading: 115%}, padding: [5mm, 0mm, 0mm, 0mm]}
        - {part: line, when: {event: empty}, with: {caption: $tournament-event, room: 10mm}, width: 80%}
        - space: {height: fill}
        - row:
            - {part: line, when: {date: empty}, with: {caption: $tournament-date, room: 12mm}, valign: bottom}
            - {image: $logo, when: {logo: given}, width: 24mm, height: 18mm, valign: bottom}
            - {part: line, with: {caption: $diploma-signature, room: 12mm}, valign: bottom}
          width: {by: date, given: 60%, else: 100%}
          gap: {by: logo, given: 6mm, else: 18mm}
      height: fill
      gap: 0mm
  placing:
    - {part: ordinal, when: {place: {not: {like: "*[!0-9]*"}}}}
    # A Dane writes "3." for the third. A range reads that as the number.
    - when: {place: $with-a-stop}
      group: [{part: ordinal, repeat: {from: $place, to: $place}, as: place}]
    - {text: $place, when: {place: {like: "*[!0-9]*", not: $with-a-stop}}}
  # English numbers end in four ways, so each has a text of its own.
  ordinal:
    - {text: $diploma-place-st, when: {place: {like: "*1", not: {like: "*11"}}}}
    - {text: $diploma-place-nd, when: {place: {like: "*2", not: {like: "*12"}}}}
    - {text: $diploma-place-rd, when: {place: {like: "*3", not: {like: "*13"}}}}
    - {text: $diploma-place-th, when: {place: [{like: "*[04-9]"}, {like: "*1[1-3]"}]}}
  # A line with $room above it for writing, and a $caption below.
  line:
    - column:
        - {field: "", height: $room}
        - {label: $caption, style: line-caption}
      gap: 1mm
  tiles:
    - tile-figure: |2
            [3]   [4]
          2    [1]    5
             1     0
      shows: hexagon
      highlight: no
      side: 34mm
  # Pairs of circles, turned about their middle, scallop the edge of a disc that hangs over two ribbons.
  medal:
    - column:
        - part: ribbon
          with: {points: [[19mm, 34mm], [8mm, 61mm], [16.5mm, 59.5mm], [21.5mm, 66.5mm], [32mm, 40mm]]}
        - part: ribbon
          with: {points: [[45mm, 34mm], [56mm, 61mm], [47.5mm, 59.5mm], [42.5mm, 66.5mm], [32mm, 40mm]]}
        - column:
            - {shape: circle, fill: white, line: 1.6pt, line-colour: accent, width: 9mm, height: 9mm, repeat: 2}
          gap: 32mm
          at: [50%, 26mm]
          valign: middle
          width: auto
          turn: $item
          repeat: [0, 20, 40, 60, 80, 100, 120, 140, 160]
        - {shape: circle, fill: white, line: 0, at: [50%, 26mm], valign: middle, width: 45mm, height: 45mm}
        - {shape: circle, line: 0.6pt, line-colour: accent, at: [50%, 26mm], valign: middle, width: 40mm, height: 40mm}
        - shape: circle
          fill: pastel-1
          line: 1.6pt
          line-colour: accent
          at: [50%, 26mm]
          valign: middle
          width: 36mm
          height: 36mm
        - part: medal-face
          at: [50%, 26mm]
          valign: middle
          width: 34mm
      width: 64mm
      height: 68mm
  medal-face:
    - {part: medal-number, when: {place: $short-number}, with: {numeral: $place}}
    - when: {place: $with-a-stop}
      group: [{part: medal-number, repeat: {from: $place, to: $place}, as: numeral}]
    - shape: star
      when: {place: {not: [$short-number, $with-a-stop]}}
      line: 1.6pt
      line-colour: accent
      fill: white
      width: 25mm
      height: 26.2mm
      padding: [0mm, 0mm, 2.4mm, 0mm]
  medal-number:
    - {label: $numeral, style: medal-number, when: {numeral: {max: 99}}}
    - {label: $numeral, style: medal-number, when: {numeral: {min: 100}}, zoom: 70%}
  ribbon:
    - {path: $points, at: [0%, 0%], align: left, closed: yes, smooth: 1mm, fill: tint, line: 1.6pt, line-colour: accent}
  # A row of pennants, counters or tiles.
  frieze:
    - row:
        - {part: pennant, when: {emblem: medal}, repeat: $pennant-colours, as: cloth, width: 12mm}
        - {shape: circle, when: {emblem: counters}, repeat: $pennant-colours, fill: $item, line: 1.2pt, line-colour: accent, width: 10mm, height: 10mm}
        - tile-figure: |2
                5     2     4     2     3     5     0    [1]
             3     2     1     4     2     1     0    [4]   [3]
          when: {emblem: tiles}
          shows: legal
          highlight: no
          height: 18mm
      gap: 0mm
      spread: {by: emblem, tiles: no, else: yes}
  pennant:
    - {path: [[0mm, 0mm], [12mm, 0mm], [6mm, 10.4mm]], closed: yes, smooth: 1mm, fill: $cloth, line: 1pt, line-colour: accent}
