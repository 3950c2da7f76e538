format: 1
label: Diploma
game: For a tournament in any game
description: A diploma to frame, with the name and place filled in or left to write
title: $diploma-title
default-language: da
use: [tournament]
gather: {each: [names, sits-out], as: name, sort: name}

parameters:
  name: {aliases: [navn], label: Name, help: Who gets the diploma}
  place: {aliases: [plads, placering], label: Place, help: "A number, or words such as: the best comeback"}
  places:
    min: 1
    max: 20
    aliases: [pladser]
    label: Number of places
    section: Several diplomas
    help: One diploma for each place from 1 to this
  logo: {type: file, label: Logo, section: Look, help: An image for the foot of the diploma}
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
    section: Several diplomas
    help: One diploma for each of these players

refuse:
  - when: {places: given, place: given}
    message: both place and places are given
    hint: use place for one diploma, or places for one to each of the first places
  - when: {places: given, name: given, rows: 0}
    message: with places, the same name would be on every diploma
    hint: leave out places, and give each name its place

notes:
  - when: {places: given, name: given}
    message: the diplomas for the places have no names, as the names are in no order of merit
    hint: write them in by hand, or leave out places and give each name its place

colours:
  gold: "#856116"

styles:
  lead-in: {size: 16pt, italic: yes, colour: quiet}
  placing: {size: 28pt, leading: 110%, bold: yes, colour: accent}
  line-caption: {size: 11pt, colour: quiet}

piece: {size: paper, orientation: portrait, margin: 12mm, align: centre}

pieces:
  - when: {places: empty}
    front: [part: diploma]
  # A plan cannot tell who will win, so these are printed once and not for each player.
  - when: {places: given}
    group:
      - repeat: $places
        as: place
        once: {by: rows, 0: no, else: yes}
        front: [{part: diploma, with: {name: ""}}]

parts:
  diploma:
    - column:
        - column:
            - column: [{part: corner, turn: $angle}]
              at: [$left, $top]
              width: 34mm
              align: $across
              valign: $down
              repeat:
                - {left: 0%, top: 0%, across: left, down: top, angle: 0}
                - {left: 100%, top: 0%, across: right, down: top, angle: 90}
                - {left: 100%, top: 100%, across: right, down: bottom, angle: 180}
                - {left: 0%, top: 100%, across: left, down: bottom, angle: 270}
            - {part: wording, height: fill, padding: [8mm, 16mm, 16mm, 16mm]}
          height: fill
          border: 0.9pt
          border-colour: gold
          padding: 2.2mm
      height: fill
      zoom: [60%, 100%]
      border: 2.4pt
      border-colour: accent
      padding: 2.4mm
  wording:
    - column:
        - space: {height: fill}
        - {part: rosette, padding: [6mm, 0mm]}
        - space: {height: fill}
        - {label: $diploma-title, style: {size: 64pt, leading: 115%, bold: yes, colour: accent}}
        - part: divider
        - space: {height: fill}
        - {label: $diploma-awarded, style: lead-in, padding: [6mm, 0mm, 0mm, 0mm]}
        - {label: $name, when: {name: given}, style: {size: 36pt, bold: yes}, padding: [3mm, 0mm]}
        - {part: line, when: {name: empty}, with: {caption: $tournament-name, value: "", room: 17mm}}
        - {label: $diploma-for, style: lead-in, padding: [{by: name, given: 1mm, else: 6mm}, 0mm, 0mm, 0mm]}
        - {column: [part: placing], when: {place: given}, style: placing, padding: [3mm, 0mm]}
        - {part: line, when: {place: empty}, with: {caption: $diploma-place, value: "", room: 13mm}, width: 55%}
        - {text: $event, when: {event: given}, style: {size: 20pt, leading: 115%}, padding: [2mm, 0mm, 0mm, 0mm]}
        - {part: line, when: {event: empty}, with: {caption: $tournament-event, value: "", room: 12mm}, width: 80%}
        - space: {height: fill 2}
        - row:
            - {part: line, with: {caption: $tournament-date, value: $date, room: 12mm}, valign: bottom}
            - {image: $logo, when: {logo: given}, width: 24mm, height: 18mm, valign: bottom}
            - {part: line, with: {caption: $diploma-signature, value: "", room: 12mm}, valign: bottom}
          gap: {by: logo, given: 6mm, else: 18mm}
          padding: [8mm, 0mm, 0mm, 0mm]
      height: fill
      gap: 0mm
  # English numbers end in four ways, so each has a text of its own. Anything else is printed as it is typed.
  placing:
    - {text: $place, when: {place: {like: "*[!0-9]*"}}}
    - when: {place: {not: {like: "*[!0-9]*"}}}
      group:
        - {text: $diploma-place-st, when: {place: {like: "*1", not: {like: "*11"}}}}
        - {text: $diploma-place-nd, when: {place: {like: "*2", not: {like: "*12"}}}}
        - {text: $diploma-place-rd, when: {place: {like: "*3", not: {like: "*13"}}}}
        - {text: $diploma-place-th, when: {place: [{like: "*[04-9]"}, {like: "*1[1-3]"}]}}
  # A line with $room above it for its $value or for writing, and a $caption below.
  line:
    - column:
        - {field: "", value: $value, value-style: {size: 14pt}, height: $room}
        - {label: $caption, style: line-caption}
      gap: 1mm
  divider:
    - row:
        - {shape: line, line: 0.9pt, line-colour: gold, valign: middle}
        - {shape: diamond, fill: gold, line: 0, width: $item, height: $item, valign: middle, repeat: [2mm, 3.6mm, 2mm]}
        - {shape: line, line: 0.9pt, line-colour: gold, valign: middle}
      gap: 2mm
      width: 84mm
      padding: [3mm, 0mm, 0mm, 0mm]
  # Pairs of circles, turned about their middle, weave a ring around a star.
  rosette:
    - column:
        - column:
            - {shape: circle, line: 0.5pt, line-colour: gold, width: 26mm, height: 26mm, repeat: 2}
          gap: 0mm
          at: [50%, 50%]
          valign: middle
          width: auto
          turn: $item
          repeat: [0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 110, 120, 130, 140, 150, 160, 170]
        - {shape: circle, fill: white, line-colour: accent, at: [50%, 50%], valign: middle, width: 28mm, height: 28mm}
        - {shape: circle, line: 0.5pt, line-colour: accent, at: [50%, 50%], valign: middle, width: 25mm, height: 25mm}
        - {shape: star, fill: gold, line: 0, at: [50%, 48.6%], valign: middle, width: 17mm, height: 16.2mm}
      height: 59mm
  # The top left one: a diamond with an arm along each edge.
  corner:
    - column:
        - {shape: line, line: 0.9pt, line-colour: gold, at: [9.5mm, 4mm], width: 20mm, align: left, valign: middle}
        - {shape: line, line: 0.9pt, line-colour: gold, at: [4mm, 9.5mm], height: 20mm, turn: 90}
        - {shape: diamond, line: 0.9pt, line-colour: accent, at: [4mm, 4mm], width: 8mm, height: 8mm, valign: middle}
        - {shape: diamond, fill: gold, line: 0, at: [4mm, 4mm], width: 3.6mm, height: 3.6mm, valign: middle}
        - {shape: diamond, fill: gold, line: 0, at: [32mm, 4mm], width: 2mm, height: 2mm, valign: middle}
        - {shape: diamond, fill: gold, line: 0, at: [4mm, 32mm], width: 2mm, height: 2mm, valign: middle}
      height: 34mm
      align: centre
