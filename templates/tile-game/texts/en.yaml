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
  tile-bridge-rule: The dark tile touches one tile with a side and another with the opposite corner. Its other two sides are free.
  tile-hexagon-rule: The dark tile completes a hexagon of six tiles.
  tile-double-hexagon-rule: The dark tile completes two hexagons at once.
  tile-triple-hexagon-rule: The dark tile completes three hexagons at once.
  tile-sheet: sheet
  tile-of: of

  rules-name: Rules
  rules-aim: For 2–6 players. Play tiles so that the numbers match, and score the most points.
  rules-setting-up: Setting up
  rules-shuffle: Mix the 56 tiles face down. This is the pile. Choose someone to keep score.
  rules-first-player: >-
    Draw a tile each and add up its three numbers. That is the tile’s **sum.** The highest sum starts. If players tie
    for it, only they draw again. Mix these tiles back into the pile.
  rules-deal: Two players take **$hand-two tiles** each. With more players, take **$hand-more each.** Keep them hidden.
  rules-deal-many: Five or six players take only 9 each.
  rules-opening: The first player plays any tile in the middle of the table and scores its sum. Take turns clockwise.
  rules-opening-bonus:
    by: opening-bonus
    1: The first tile earns **1 point** extra.
    else: The first tile earns **$opening-bonus points** extra.

  rules-your-turn: Your turn
  rules-lay: >-
    **Play one tile** with a side against a tile on the table, and score its sum. All corners that meet must show the
    same number. Yours is the dark tile in the pictures.
  rules-legal: "**Allowed**\nThe numbers match."
  rules-legal-sum: "**This is allowed.**\nYou get 0 + 1 + 4 = 5."
  rules-illegal: "**This is not allowed.**\n5 does not match 4."
  rules-draw-limit: {by: max-draws, 1: only one tile, else: "one tile at a time until one fits, but at most $max-draws"}
  rules-draw-cost: {by: draw-penalty, 1: 1 point, else: $draw-penalty points}
  rules-pass-cost: {by: pass-penalty, 1: 1 point, else: $pass-penalty points}
  rules-drawing: >-
    **Or draw from the pile** if you cannot play, or would rather not. Draw $rules-draw-limit. Each tile costs
    **$rules-draw-cost.** If it fits, play it at once and score it. If not, keep it.
  rules-drawing-free: >-
    **Or draw from the pile** if you cannot play, or would rather not. Draw $rules-draw-limit. If it fits, play it at
    once and score it. If not, keep it.
  rules-if-none-fits: {by: max-draws, 1: If it does not fit, else: If none of the $max-draws fits}
  rules-no-luck:
    by: max-draws
    1: "**If it does not fit,** that costs **$rules-pass-cost** more, and your turn ends."
    else: "**If none of the $max-draws fits,** that costs **$rules-pass-cost** more, and your turn ends."
  rules-none-fits-only-cost: "**$rules-if-none-fits,** that costs **$rules-pass-cost,** and your turn ends."
  rules-none-fits-free: "**$rules-if-none-fits,** your turn ends."
  rules-none-fits-total: You have then lost $lost points in all.
  rules-empty-pool: "**If the pile is empty,** you may pass for free."
  rules-pile-runs-out:
    by: draw-penalty
    0: The same goes if it runs out during your turn.
    else: If it runs out during your turn, pay only for the tiles you drew.
  # These two choose the sentences that suit the house rules.
  rules-turn-draw: {by: draw-penalty, 0: $rules-drawing-free, else: $rules-drawing}
  rules-turn-none-fits:
    by: pass-penalty
    0: $rules-none-fits-free
    else: {by: draw-penalty, 0: $rules-none-fits-only-cost, else: $rules-no-luck}

  rules-bonuses: If your tile completes a shape, add a bonus to its sum. A tile earns one bonus at most.

  rules-end-of-round: The round ends
  rules-last-tile: "**If you play your last tile,** score it as usual, and the round ends."
  rules-last-tile-hands:
    by: going-out
    0: You also score the numbers on the tiles that the others have left. They lose nothing.
    1: You also score **1 point** plus the numbers on the tiles that the others have left. They lose nothing.
    else: You also score **$going-out points** plus the numbers on the tiles that the others have left. They lose nothing.
  rules-last-tile-bonus:
    by: going-out
    1: You score **1 point** extra for finishing first.
    else: You score **$going-out points** extra for finishing first.
  rules-all-pass: "**If the pile is empty and everyone passes,** play stops too."
  rules-all-pass-scoring:
    by: blocked
    subtract: Everyone then subtracts the numbers on their own tiles from their score.
    lowest-wins: >-
      Whoever has the lowest sum left scores the numbers on the others’ tiles, less their own.
      If players tie for lowest, nobody scores.
    else: Nobody then scores for the tiles that are left.
  rules-round-winner: Whoever scored most in the round wins it.
  rules-game-end: More rounds
  rules-play-on: >-
    To play on, set up again and keep your points. Once anyone reaches **$target points,** that round is the last,
    even if they drop below again. Play it to the end.
  rules-winner: "**The highest total wins the game.**"
  rules-tie: If there is a tie, play one more round.

  rules-tips: Tips
  rules-cards: Keep the bonus cards in view until everyone knows the shapes.
  rules-tip-options: Play the tile that gives you the most choices afterwards.
  rules-tip-wait: It can pay to save a tile that may soon earn a bonus.

  rules-simple-shuffle: Turn all the tiles face down and mix them. This is the pile.
  rules-simple-first-player: >-
    Draw a tile each and add up its numbers. Whoever has the most starts. If you tie, draw again.
    Mix the tiles back into the pile.
  rules-simple-opening: The first player puts a tile in the middle of the table. Then take turns clockwise.
  rules-simple-play-heading: Play a tile
  rules-simple-play: Put one tile side by side with another. Corners that meet must have the same number. Your tile is the dark one.
  rules-simple-legal: "**Yes!** The numbers match."
  rules-simple-illegal: "**No!** 5 does not match 4."
  rules-simple-count-heading: Count your points
  rules-simple-count: Add up the three numbers on your tile. You get that many points. Write them down.
  rules-simple-draw-heading: No tile to play?
  rules-simple-draw: Draw a tile from the pile. If it fits, play it. If not, keep it.
  rules-simple-draw-again: {by: max-draws, 1: Then your turn ends., else: Try again until one fits. You may draw up to $max-draws.}
  rules-simple-draw-cost: Each tile you draw costs **$rules-draw-cost.**
  rules-simple-empty-pile: If the pile is empty, say “pass”.
  rules-simple-end-heading: Who wins?
  rules-simple-end: Stop when one of you has played all their tiles, or when the pile is empty and everyone passes.

  # No built-in layout prints these, but people's own layouts may.
  rules-draw: $rules-drawing $rules-no-luck $rules-empty-pool
  rules-round-end: The round ends when …
  rules-going-out: >-
    **a player plays their last tile.** They score **+$going-out** plus the sum of the others’ tiles.
  rules-blocked: "**nobody can play.** Each player subtracts the numbers on their own tiles."
  rules-target: >-
    Set up again and keep your points. Once anyone reaches **$target points,** finish the round. The highest total
    then wins the game.
