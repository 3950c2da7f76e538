# An occasion from printgen's page. `printgen build` with the name of this file writes its PDFs.
# The page never overwrites this file once you have edited it.
format: 1
label: Klubaften
outputs:
- layout: score-sheet
  printer: one-sided
  lang: da
  paper: A4
  ink: grey
  data: plan.xlsx
  up: '2'
  gather:
    each: row
    sort:
    - round
    - table
  set:
    event: Klubaften
    logo: files/logo/dot.svg
    tournament: 'yes'
- layout: diploma
  printer: one-sided
  lang: da
  paper: A4
  ink: grey
  data:
  - name: Liv
  set:
    event: Klubaften
    logo: files/logo/dot.svg
page:
  key: ebb2aa6f409a
  name: Klubaften
  game: tile-game
  tournament: true
  options:
    lang: da
    paper: A4
  set:
    event: Klubaften
    logo: files/logo/dot.svg
  printer: one-sided
  black-only: true
  players: names.txt
  group: 3
  plan: plan.xlsx
  planning:
    rounds: '2'
  items:
  - layout: score-sheet
    set:
      tournament: 'yes'
    options:
      up: '2'
    gather:
      each: row
      sort:
      - round
      - table
  - layout: tile-rules
    ticked: false
    copies: 2
    prints-players: false
  - layout: diploma
    data:
    - name: Liv
  checksum: '8616b5be30e6'
