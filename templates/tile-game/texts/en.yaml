format: 1
language: en

texts:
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
