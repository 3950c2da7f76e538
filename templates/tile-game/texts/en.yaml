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
  tile-bridge-rule: The dark tile shares only one side, and the tip opposite that side touches another tile.
  tile-hexagon-rule: The dark tile completes a hexagon of six tiles.
  tile-double-hexagon-rule: The dark tile completes two hexagons at once.
  tile-triple-hexagon-rule: The dark tile completes three hexagons at once.
  tile-sheet: sheet
  tile-of: of

  rules-name: Rules
  rules-aim: For 2–4 players. Lay tiles so that their corners match, and score the most points.
  rules-setting-up: Setting up
  rules-shuffle: Mix the 56 tiles face down to form the pool. One of you writes down the score after each turn.
  rules-first-player: >-
    Draw a tile each. The highest sum starts; if there is a tie, draw again. Mix these tiles back into the pool.
  rules-deal: Take **$hand-two tiles** each if there are two of you, or else **$hand-more tiles.** Keep them hidden.
  rules-cards: Keep the bonus cards in view until everyone knows the shapes.
  rules-opening: The first player lays any one tile and scores its sum. Play continues clockwise.
  rules-your-turn: Your turn
  rules-lay: >-
    **Lay one tile** and score the sum of its numbers. It must lie edge to edge with at least one other tile, and
    all corners that meet must show the same number. Here the new tile is dark:
  rules-legal: "**Legal**\nThe corners match."
  rules-illegal: "**Illegal**\n5 meets 4."
  rules-draw-limit: {by: max-draws, 1: only one tile, else: one tile at a time and at most $max-draws}
  rules-draw-cost: {by: draw-penalty, 1: 1 point, else: $draw-penalty points}
  rules-pass-cost: {by: pass-penalty, 1: 1 point, else: $pass-penalty points}
  rules-draw: $rules-drawing $rules-no-luck $rules-empty-pool
  rules-drawing: >-
    **Or draw from the pool** if you cannot or do not want to play: $rules-draw-limit per turn. Each costs
    **$rules-draw-cost.** If it fits, lay it at once. If not, keep it.
  rules-no-luck: "**Drawn $max-draws with no luck?** That costs **$rules-pass-cost** more, and your turn ends."
  rules-empty-pool: "**Is the pool empty?** Then you may pass at no cost."
  rules-bonuses: A tile that completes a shape earns a bonus on top of its sum, but never more than one.
  rules-round-end: The round ends when …
  rules-going-out: >-
    **a player lays their last tile.** They score **+$going-out** plus the sum of the others’ tiles.
  rules-blocked: "**nobody can play.** Each player subtracts the sum of their own tiles."
  rules-round-winner: The highest score wins the round.
  rules-game-end: More rounds
  rules-target: >-
    Set up again, and carry your points over. As soon as a player has **$target points,** finish the round. Whoever
    then has the highest total wins the game.
  rules-tips: Tips
  rules-tip-options: Lay the tile that leaves the most openings for your other tiles.
  rules-tip-wait: When a shape lacks only a few tiles, it can pay to save yours, so that you lay the last one and get the bonus.
