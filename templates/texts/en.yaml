format: 1
language: en

texts:
  four-name: 4 på stribe (10x9)
  four-tagline: Four in a row, for 2 or 3 players
  four-start: Start
  four-field: Field
  four-started: Started
  four-won: Won
  four-player: Player
  four-colour: Colour
  four-tally: Overall result
  four-fields-won: Fields won
  four-slip-title: Rules for $four-name
  four-aim: >-
    Get four of your own marks in a row: across, up or diagonally. You need 2 or 3 players and the board
    marked (10x9), which has two fields of 10×9 squares.
  four-all-games: >-
    **In every game** each player has a colour that is easy to tell apart. The start row runs along a side of
    10 squares; turn the paper whichever way you agree on. A new mark goes in the start row or straight on top
    of another mark.
  four-example-caption: >-
    The bottom of a field, with an arrow at the start row. Crosses are marks made. Ticks show where the next may go.
  four-three-players: >-
    **3 players** is the easiest game. Take turns to make one mark. The first with four in a row wins.
  four-two-players: >-
    **2 players** each make two marks a turn. The two may not touch, neither side to side nor corner to corner,
    but they may touch marks from earlier turns. The first with four in a row wins. Planning is harder here, as
    your opponent can spoil your plans more easily.
  four-several-fields: >-
    **Several fields** are for practised players. Either game can be played on two or more fields at once. On
    your turn, make your usual number of marks in each field. If everyone can keep up, you may begin while the
    player before you is still busy, but only in fields where they have finished. Different players may start
    different fields. A field is settled when someone has four in a row in it. Whoever takes the most fields
    wins, so an odd number is best.
  four-terms: >-
    **Copyright:** You may copy the board and the rules and pass them on, on paper. All of it must look like the
    original, nothing may be left out, and the copyright information must go with it; this slip is enough for
    that. The rules and terms are retold here in our own words.

  tile-name: Triangle dominoes
  tile-scoring: Scoring
  tile-bonuses: Bonuses
  tile-bonus-cards: Bonus cards
  tile-bridge: Bridge
  tile-hexagon: Hexagon
  tile-double-hexagon: Double hexagon
  tile-triple-hexagon: Triple hexagon
  tile-bridge-rule: Your tile shares exactly one side, and its opposite corner touches another tile.
  tile-hexagon-rule: Your tile is the sixth around one of its corners, and closes a hexagon.
  tile-double-hexagon-rule: Your tile is the sixth around two of its corners, and closes two hexagons.
  tile-triple-hexagon-rule: Your tile is the sixth around all of its corners, and closes three hexagons.

  score-sheet: Score sheet
  score-pad: Score pad
  score-sheets: Sheets
  score-number: no.
  score-event: Event
  score-date: Date
  score-round: Round
  score-table: Table
  score-player: Player
  score-turn: Turn
  score-points: Points
  score-total: Total
  score-closing: Closing entry
  score-result: Round’s result
  score-carried: Carried in
  score-game-total: Game total
  score-target: target $target
  score-few-rows: This sheet has fewer rows than a long round needs. Carry on with a new one.
  key-laid: "**Tile laid:** the sum of its numbers, plus any bonus"
  key-drawn: "**Tile drawn:** −$draw-penalty (at most $max-draws a turn)"
  key-stuck: "**Still unable to play:** a further −$pass-penalty"
  key-going-out: "**Closing, first out:** +$going-out plus the others’ tiles"
  key-blocked: "**Closing, blocked:** minus your own tiles"

  card-laid: Tile laid
  card-sum: its sum
  card-drawn: Tile drawn (at most $max-draws)
  card-stuck: Still unable to play
  card-going-out: First out
  card-closing: plus the others’ tiles. If the round is blocked, all subtract their own.
  card-target: Play to

  rules-name: Rules
  rules-aim: >-
    For 2–4 players. Match the corners of the 56 tiles, and score the most.
  rules-setting-up: Setting up
  rules-shuffle: Mix the tiles face down. They are the pool. One of you writes down the score after each turn.
  rules-first-player: >-
    Draw a tile each. The highest sum starts; those who tie for it draw again. Then mix these tiles back into
    the pool.
  rules-deal: Take **$hand-two tiles** each if there are two of you, and **$hand-more tiles** if there are more. Keep them hidden.
  rules-opening: The first player lays any one tile and scores its sum. Play goes on clockwise.
  rules-your-turn: Your turn
  rules-lay: >-
    **Lay one tile** and score the sum of its three numbers. It must share at least one side with a tile on the
    table, and all corners that meet must show the same number.
  rules-legal: "**Legal**\nThe corners match."
  rules-illegal: "**Illegal**\n5 meets 4."
  rules-draw-limit: {by: max-draws, 1: only one tile, else: at most $max-draws tiles}
  rules-draw: >-
    **Or draw from the pool,** if you cannot or will not play: $rules-draw-limit a turn, at **−$draw-penalty** each.
    If a drawn tile fits, lay it at once. If even the last does not fit, you score a further **−$pass-penalty**.
    When the pool is empty, you pass at no cost.
  rules-bonuses: A tile that completes a shape earns a bonus on top of its sum, but never more than one.
  rules-round-end: The round ends when …
  rules-going-out: >-
    **a player goes out** with their last tile. They score **+$going-out** plus the sum of the tiles that the
    others still hold.
  rules-blocked: "**nobody can play.** Then all subtract the numbers on their own tiles."
  rules-round-winner: The highest score wins the round.
  rules-game-end: The whole game
  rules-target: >-
    Carry your points from round to round. When someone reaches **$target**, play out the round, and the
    highest total wins.
  rules-tips: Tips
  rules-tip-options: Choose the move that leaves the most openings for your other tiles.
  rules-tip-wait: When a shape is nearly whole, hold back the tile that can close it.

  set-name: The 56 tiles
  set-advice: Print on card that you cannot see through. Cut the level strips first, and then the slanting lines.

  calibration-name: Printer test
  calibration-print: Print this sheet on both sides at actual size, with the settings that you will use for the cards.
  calibration-measure: >-
    Measure the rules below. If they are too short or too long, the printer scales: choose “Actual size” or 100%.
  calibration-turn: Turn the sheet like the page of a book, and read on.
  calibration-millimetres: Should measure 100 mm
  calibration-inches: Should measure 4 inches
  calibration-back: Read off the offset
  calibration-lamp: Hold the sheet up to a lamp with this side towards you. The cross on the front shows through.
  calibration-read: Read where the upright line crosses scale X, and where the level line crosses scale Y.
  calibration-pass: "Pass the two numbers with their signs, such as:\n**--back-offset 1mm,-0.5mm**."
  calibration-again: Print the test again with your numbers. The cross should now meet 0 on both scales.

  press-check-rule: 50 mm at actual size
  press-poster-sheet: Sheet $sheet
  press-poster-join: Joins $sheet
