format: 1
language: en

texts:
  card-reference: Reference card
  card-one-bonus: Only one bonus per tile

  card-bridge-rule: Only one side of the dark tile meets a tile, but the opposite corner touches one too, at the dot.

  card-play: "**Play one tile** against another’s side. Corners that meet must match."
  card-play-score: You score the sum of its three numbers.
  card-play-bonus: Score its sum, plus any bonus.
  card-draw-until:
    by: max-draws
    1: "**Or draw one tile** from the pile. If it fits, play it at once."
    else: "**Or draw** until a tile fits, at most $max-draws times. Play that tile at once."
  card-draw-cost: {by: draw-penalty, 0: "", 1: Each draw costs **1 point.**, else: "Each draw costs **$draw-penalty\u00a0points.**"}
  card-no-fit: {by: max-draws, 1: If it does not fit, else: If none of the $max-draws fits}
  card-pass-cost: {by: pass-penalty, 1: 1 point, else: "$pass-penalty\u00a0points"}
  card-no-fit-cost: {by: draw-penalty, 0: "**$card-pass-cost,**", else: "**$card-pass-cost** more,"}
  card-no-fit-rule:
    by: pass-penalty
    0: "**$card-no-fit,** your turn is over."
    else: "**$card-no-fit,** you lose $card-no-fit-cost and your turn is over."
  card-empty-pile:
    by: draw-penalty
    0: "**If the pile is empty,** you may pass."
    else: "**If the pile is empty,** you may pass. Pay only for the tiles you drew."

  card-laid: You play a tile
  card-sum: its sum
  card-opening: Bonus for the first tile
  card-drawn: Each tile drawn (at most $max-draws)
  card-none-fits: {by: max-draws, 1: It does not fit, else: None of the $max-draws fits}
  card-pass-points: {by: draw-penalty, 0: −$pass-penalty, else: −$pass-penalty more}
  card-going-out: You play your last tile
  card-others-sum: +sum
  card-others-tiles: You score the others’ tiles.
  card-others-tiles-too: You also score the others’ tiles.
  card-all-pass: Pile is empty and all pass
  card-minus-sum: −sum
  card-subtract-own: Subtract the numbers on your tiles.
  card-lowest-wins: The lowest hand scores the others’ tiles, minus its own. In a tie, nobody scores.
  card-last-round: "**At $target points,** finish the round.\nThe highest total wins."
  card-add-up: "**Add up the tile’s three numbers.** That is how many points you get."
  card-one-round: "**The highest total wins** when somebody has played their last tile, or everyone passes."

  set-name: The 56 tiles
  set-advice: Print on one side, at 100%, on card that you cannot see through. Cut on the thin straight lines, first across and then along the diagonals.

  # Only people's own copies of the cards print these.
  card-stuck: None of the $max-draws fits
  card-empty-pool: Pass when the pile is empty
  card-closing: plus the sum of the others’ tiles
  card-own-tiles: minus the sum of your own tiles
  card-own-sum: of the tiles that you still hold
  card-target: Once a player has
  card-finish: finish the round; the highest total wins
  card-lay: "**Play one tile** side by side with another. All corners that meet must show the same number. Score its sum plus any bonus."
  card-draw: "**Or draw** $rules-draw-limit. Each costs **$rules-draw-cost.** If it fits, play it at once. If not, keep it."
  card-back-name: Bonus card
  card-blocked: Nobody can play
