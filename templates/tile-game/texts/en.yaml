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
  tile-bridge-rule: One side of the dark tile meets a tile, and the opposite corner touches another. Its other two sides are free.
  tile-hexagon-rule: The dark tile completes a hexagon of six tiles.
  tile-double-hexagon-rule: The dark tile completes two hexagons at once.
  tile-triple-hexagon-rule: The dark tile completes three hexagons at once.
  tile-sheet: sheet
  tile-of: of

  rules-name: Rules
  rules-simple-name: Children’s rules
  rules-page: Page
  rules-aim: For 2–6 players. Match the numbers on the tiles and score the most points.
  rules-length: Play to **$target points,** or just play one round.
  rules-setting-up: Setting up
  rules-shuffle: Shuffle the 56 tiles face down. This is the pile. Choose someone to keep score.
  rules-first-player: >-
    Draw a tile each. Add its numbers to get its **sum.** The highest sum starts; tied players draw again.
    Shuffle the tiles back in.
  rules-deal: Two players take **$hand-two tiles** each. With more players, take **$hand-more each.** Keep them hidden.
  rules-deal-many: Five or six players take only 9 each.
  rules-opening: The first player puts any tile in the middle and scores its sum. Play goes clockwise.
  rules-opening-bonus:
    by: opening-bonus
    1: The first tile earns **1 point** extra.
    else: The first tile earns **$opening-bonus points** extra.

  rules-your-turn: Your turn
  rules-either: "Either: play one tile"
  rules-or: "Or: draw from the pile"
  rules-lay: >-
    Put one side of your tile against a tile on the table, and score your tile’s sum. All corners that meet must show the same
    number. In the pictures, your tile is dark.
  rules-legal: "**Allowed**\nThe numbers match."
  rules-legal-sum: "**Allowed**\nScore 0 + 1 + 4 = 5."
  rules-illegal: "**Not allowed**\n5 does not match 4."
  rules-draw-limit: {by: max-draws, 1: only one tile, else: "at most $max-draws tiles, one at a time"}
  rules-draw-until: {by: max-draws, 1: one tile, else: "one tile at a time until one fits, but no more than $max-draws"}
  rules-draw-cost: {by: draw-penalty, 1: 1 point, else: $draw-penalty points}
  rules-pass-cost: {by: pass-penalty, 1: 1 point, else: $pass-penalty points}
  rules-when-to-draw: If you cannot play, or would rather not, draw $rules-draw-until.
  rules-each-costs: Each tile costs **$rules-draw-cost.**
  rules-drawn-fits: "**If the tile fits,** play it at once, score it and stop. If not, keep it."
  rules-if-none-fits: {by: max-draws, 1: If it does not fit, else: If none of the $max-draws fits}
  rules-no-luck:
    by: max-draws
    1: "**If it does not fit,** that costs **$rules-pass-cost** more, and your turn ends."
    else: "**If none of the $max-draws fits,** that costs **$rules-pass-cost** more, and your turn ends."
  rules-none-fits-only-cost: "**$rules-if-none-fits,** that costs **$rules-pass-cost,** and your turn ends."
  rules-none-fits-free: "**$rules-if-none-fits,** your turn ends."
  rules-none-fits-total: That is −$lost in all.
  rules-empty-pool: "**If the pile is empty,** you may pass for free."
  rules-pile-runs-out:
    by: draw-penalty
    0: The same goes if it runs out during your turn.
    else: If it runs out during your turn, pay only for the tiles you drew.
  # These two choose the sentences that suit the house rules.
  rules-turn-draw: {by: draw-penalty, 0: $rules-when-to-draw, else: $rules-when-to-draw $rules-each-costs}
  rules-turn-none-fits:
    by: pass-penalty
    0: $rules-none-fits-free
    else: {by: draw-penalty, 0: $rules-none-fits-only-cost, else: $rules-no-luck}

  rules-bonuses: If your tile completes a shape, add a bonus to its sum. A tile earns one bonus at most.

  rules-end-of-round: End of the round
  rules-last-tile: "**If you play your last tile,** score it as usual, and the round ends."
  rules-last-tile-hands:
    by: going-out
    0: You also score the sum of everyone else’s tiles. They lose nothing.
    1: You also score **1 point** plus the sum of everyone else’s tiles. They lose nothing.
    else: You also score **$going-out points** plus the sum of everyone else’s tiles. They lose nothing.
  rules-last-tile-bonus:
    by: going-out
    1: You score **1 point** extra for finishing first.
    else: You score **$going-out points** extra for finishing first.
  rules-all-pass: "**If the pile is empty and everyone passes,** the round also ends."
  rules-all-pass-scoring:
    by: blocked
    subtract: Everyone then subtracts the numbers on their own tiles from their score.
    lowest-wins: >-
      Whoever has the lowest sum left scores the numbers on the others’ tiles, less their own.
      If players tie for lowest, nobody scores.
    else: Nobody then scores for the tiles that are left.
  rules-round-winner: Whoever scored most in the round wins it.
  rules-game-end: End of the game
  rules-play-on: >-
    Keep your points and set up again. Once anyone reaches **$target points,** that round is the last, even if
    they drop below again. Play it to the end.
  rules-one-round: A game lasts one round.
  rules-winner: "**The highest total wins the game.**"
  rules-tie: If there is a tie, all play one more round.

  rules-tips: Tips
  rules-cards: Keep the reference cards in view while you learn.
  rules-tip-options: Keep your options open.
  rules-tip-wait: It can pay to save a tile for a bonus.

  rules-simple-shuffle: Shuffle the tiles face down. This is the pile.
  rules-simple-pile: The pile
  rules-simple-hand: Your tiles
  rules-simple-aim: For 2–6 players. Match the numbers and collect the most points!
  rules-simple-first-player: >-
    Draw a tile each and add up its three numbers. The highest sum starts. If you tie, draw again.
    Shuffle the tiles back in.
  rules-simple-opening: The first player puts a tile in the middle and counts its points. Then take turns clockwise.
  rules-simple-play-heading: Play a tile
  rules-simple-play: Put your tile against the side of another. Corners that meet must have the same number. Here, your tile is dark.
  rules-simple-legal: The numbers match.
  rules-simple-yes: Yes!
  rules-simple-no: No!
  rules-simple-illegal: 5 does not match 4.
  rules-simple-count-heading: Count your points
  rules-simple-count: Add up the three numbers on your tile. You get that many points. Write them down.
  rules-simple-draw-heading: No tile to play?
  rules-simple-draw: Draw a tile from the pile.
  rules-simple-drawn: If it fits, play it. If not, keep it.
  rules-simple-draw-again:
    by: max-draws
    1: Then your turn ends.
    else: Try up to $max-draws times. If none fits, your turn ends.
  rules-simple-draw-cost: Each tile you draw costs **$rules-draw-cost.**
  rules-simple-empty-pile: If the pile is empty, say “pass”.
  rules-simple-end-heading: Who wins?
  rules-simple-end: Stop when one of you has no tiles left, or when the pile is empty and everyone passes.

  # No built-in layout prints these, but people's own layouts may.
  rules-drawing: "**Or draw from the pile.** $rules-turn-draw $rules-drawn-fits"
  rules-draw: $rules-drawing $rules-no-luck $rules-empty-pool
  rules-round-end: The round ends when …
  rules-going-out: >-
    **a player plays their last tile.** They score **+$going-out** plus the sum of the others’ tiles.
  rules-blocked: "**nobody can play.** Each player subtracts the numbers on their own tiles."
  rules-target: >-
    Set up again and keep your points. Once anyone reaches **$target points,** finish the round. The highest total
    then wins the game.
