format: 1
language: en

texts:
  four-name: 4 på stribe (10x9)
  four-tagline: Four in a row, for 2–3 players
  four-start: Start
  four-field: Field
  four-started: First player
  four-won: Winner
  four-player: Player
  four-colour: Colour
  four-tally: Overall result
  four-fields-won: Fields won
  four-notes: Notes
  four-slip-title: Rules for $four-name
  four-aim: >-
    Get four of your own marks in a row: across, up or diagonally. You need 2 or 3 players and the board marked
    (10x9), which has two fields of 10×9 squares.
  four-all-games: >-
    **In every game:** Each player uses a distinct colour. The start row is the row of 10 squares by the arrow;
    agree on which way the paper faces. A new mark goes in the start row, or in the empty square directly above
    another mark.
  four-example-caption: >-
    The bottom of a field. Crosses are marks already made. Ticks show where the next may go.
  four-three-players: >-
    **3 players:** The easiest game. Take turns to make one mark. The first to get four in a row wins.
  four-two-players: >-
    **2 players:** Make two marks a turn. The two must not touch, even diagonally, but they may touch marks from
    earlier turns. The first to get four in a row wins. Planning is harder here, as your opponent can more easily
    get in your way.
  four-several-fields: >-
    **Several fields (advanced):** Either game can be played on two or more fields at once. On your turn, make your
    usual number of marks in each field. If everyone can keep up, you may begin before the previous player is done,
    but only in fields where they have moved. Each field may have its own first player. The first to get four in a
    row in a field wins it. Most fields wins the game, so an odd number is best.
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
  tile-bridge-rule: The dark tile shares exactly one side, and its opposite corner touches another tile.
  tile-hexagon-rule: The dark tile completes a hexagon of six tiles.
  tile-double-hexagon-rule: The dark tile completes two hexagons at once.
  tile-triple-hexagon-rule: The dark tile completes three hexagons at once.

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
  score-closing: End of round
  score-result: Round total
  score-carried: Carried over
  score-game-total: Game total
  score-target: play to $target
  score-few-rows: Long rounds need more rows. Continue on a new sheet.
  key-laid: "**Tile laid:** the sum of its numbers, plus any bonus"
  key-drawn: "**Tile drawn:** −$draw-penalty (at most $max-draws per turn)"
  key-stuck: "**Still unable to play:** a further −$pass-penalty"
  key-going-out: "**Last tile laid:** +$going-out plus the sum of the others’ tiles"
  key-blocked: "**Nobody can play:** minus the sum of your tiles"
  key-in-short: >-
    **Tile drawn** −$draw-penalty (at most $max-draws per turn), **still unable to play** −$pass-penalty.
    **$tile-bridge** +$bridge, **hexagon** +$hexagon, **double** +$double-hexagon, **triple** +$triple-hexagon.
    **Last tile:** +$going-out plus the sum of the others’. **Nobody can play:** minus the sum of yours.

  card-laid: Tile laid
  card-sum: its sum
  card-drawn: Tile drawn, at most $max-draws per turn
  card-stuck: Still unable to play
  card-going-out: Last tile laid
  card-closing: plus the sum of the others’ tiles
  card-blocked: Nobody can play
  card-own-tiles: minus the sum of your own tiles
  card-target: Play to

  rules-name: Rules
  rules-aim: For 2–4 players. Lay the 56 tiles so that their corners match, and score the most points.
  rules-setting-up: Setting up
  rules-shuffle: Mix the tiles face down to form the pool. One of you writes down the score after each turn.
  rules-first-player: >-
    Draw a tile each. The highest sum starts; those who tie for it draw again. Then mix these tiles back into
    the pool.
  rules-deal: Take **$hand-two tiles** each if there are two of you, and **$hand-more tiles** if there are more. Keep them hidden.
  rules-opening: The first player lays any one tile and scores its sum. Play continues clockwise.
  rules-your-turn: Your turn
  rules-lay: >-
    **Lay one tile** and score the sum of its numbers. It must share at least one side with a tile on the table, and
    all corners that meet must show the same number. Here the new tile is dark:
  rules-legal: "**Legal**\nThe corners match."
  rules-illegal: "**Illegal**\n5 meets 4."
  rules-draw-limit: {by: max-draws, 1: only one tile, else: one tile at a time and at most $max-draws}
  rules-draw: >-
    **Or draw from the pool** if you cannot or will not play: $rules-draw-limit per turn. Each scores
    **−$draw-penalty**. If it fits, lay it at once. If you have drawn $max-draws with no luck, score a further
    **−$pass-penalty**. When the pool is empty, you may pass at no cost.
  rules-bonuses: A tile that completes a shape earns a bonus on top of its sum, but never more than one.
  rules-round-end: The round ends when …
  rules-going-out: >-
    **a player lays their last tile.** They score **+$going-out** plus the sum of the tiles that the others still
    hold.
  rules-blocked: "**nobody can play.** Everyone then subtracts the sum of their own tiles."
  rules-round-winner: The highest score wins the round.
  rules-game-end: More rounds
  rules-target: >-
    To play on, carry your points over. When someone reaches **$target**, finish the round; the highest total wins.
  rules-tips: Tips
  rules-tip-options: Choose the move that leaves the most openings for your other tiles.
  rules-tip-wait: When a shape is nearly complete, hold back the tile that can finish it.

  set-name: The 56 tiles
  set-advice: Print on opaque card. Cut the horizontal strips first, and then the slanting lines.

  calibration-name: Printer test
  calibration-print: Print this sheet on both sides at actual size, with the settings that you will use for the cards.
  calibration-measure: >-
    Measure the rulers below. If they are too short or too long, the printer is scaling: choose “Actual size” or
    100%.
  calibration-turn: Turn the sheet like the page of a book, and read on.
  calibration-millimetres: Should measure 100 mm
  calibration-inches: Should measure 4 inches
  calibration-back: Read off the offset
  calibration-lamp: Hold the sheet up to a lamp with this side towards you. The cross on the front shows through.
  calibration-read: Read where the vertical line crosses scale X, and where the horizontal line crosses scale Y.
  calibration-pass: "Use the two numbers with their signs, such as:\n**--back-offset 1mm,-0.5mm**"
  calibration-again: Print the test again with your numbers. The cross should now meet 0 on both scales.

  press-check-rule: 50 mm at actual size
  press-poster-sheet: Sheet $sheet
  press-poster-join: Joins $sheet
