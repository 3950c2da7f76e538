format: 1
language: en

texts:
  score-sheet: Score sheet
  score-pad: Score pad
  score-sheets: Sheets
  score-number: no.
  score-event: Event
  score-occasion: $score-event
  score-date: Date
  score-round: Round
  score-table: Table
  score-player: Player
  score-turn: Turn
  score-turns: Turns
  score-points: Points
  score-total: Total
  score-brought: Carried over
  score-closing: End of round
  score-game-total: Game total
  score-round-winner: Round won by
  score-game-winner: Game won by
  score-target: play to $target
  score-event-round: Tournament round
  score-play-to: Play to $target
  # The same labels on two lines, for a narrow column.
  score-total-before: "Total before\nthis round"
  score-end-points: "End bonus\nor penalty"
  score-total-after: "Total after\nthis round"
  score-points-in-round: "Round points\n(after − before)"
  score-pad-players: For $players players
  score-pad-owner: Belongs to

  game-standings: After round
  game-total-after: Total after round
  game-players: Players
  game-continue: Go on
  game-continued: continued
  game-continued-short: cont.
  game-sheet-name: Whole-game score sheet

  # The key. A number in the margin stands beside each of these sentences.
  key-heading: How to score
  key-sum-sign: sum
  key-play: "**Play a tile,** and score the sum of its numbers."
  key-opening: "**The very first tile** earns $opening-bonus extra $key-opening-points."
  key-opening-points: {by: opening-bonus, 1: point, else: points}
  key-draw:
    by: draw-penalty
    0: "**Drawing is free.** Draw at most $max-draws $key-tiles in a turn."
    else: "**Each tile you draw** costs $draw-penalty. Draw at most $max-draws in a turn."
  key-tiles: {by: max-draws, 1: tile, else: tiles}
  key-none-fits: {by: max-draws, 1: If the tile you drew does not fit, else: If none of the $max-draws fits}
  key-more: {by: draw-penalty, 0: "", else: " more"}
  key-no-fit: "**$key-none-fits,** you lose $pass-penalty$key-more."
  key-free-pass: "**If the pile is empty,** passing is free."
  key-last-tile:
    by: simple
    yes: "**Your last tile** earns an extra $going-out."
    else:
      by: going-out
      0: "**Your last tile** also earns the numbers on the others’ tiles."
      else: "**Your last tile** also earns $going-out plus the numbers on the others’ tiles."
  key-all-pass:
    by: blocked
    lowest-wins: "**If the pile is empty and all pass,** the lowest hand scores the others’ numbers less its own."
    else: "**If the pile is empty and all pass,** you lose the sum of your tiles."
  key-plain-end: You finish when someone plays their last tile, or when the pile is empty and everyone passes.
  key-one-bonus: A tile earns one bonus at most.
  key-one-bonus-short: At most one bonus per tile
  key-completes: Bonus if your tile completes a shape
  key-completes-short: Bonus for a shape (one at most)
  key-dark-tile: The dark tile is the one you play. $key-one-bonus
  key-bonus-heading: Bonuses for shapes

  key-writing-heading: How to fill in the sheet
  key-worked-turn:
    by: draw-penalty
    5:
      by: max-draws
      1: " One draw (−5) and a 9-point tile make\u00A04."
      else: " Two draws (−10) and a 9-point tile make\u00A0−1."
    else: ""
  key-write-both: "**Write the turn’s points** and your new total.$key-worked-turn"
  key-write-total: "**Write your new total** after each turn.$key-worked-total"
  key-worked-total:
    by: draw-penalty
    5: {by: max-draws, 1: "", else: " From 20, two draws and a 9-point tile give 20\u00A0−\u00A010\u00A0+\u00A09\u00A0=\u00A019."}
    else: ""
  key-write-across: Use one box for each turn, left to right.
  key-next-sheet: "**New round?** Copy the totals to the top of a new sheet."
  key-round-points: "**Who won the round?** The player who gained the most points in it."
  key-round-end: "**When a round ends,** write the bonus or penalty on a new row, and fill in “$game-total-after”."
  key-after-round: "**After a round,** write its bonus or penalty. Copy the totals below, and number the next round."
  key-overleaf: See the back for how to score.
  key-next-round: "**New round?** Write its number on the left, and keep adding."
  key-last-round: "**When someone reaches $target,** finish the round. The highest total wins."
  key-then-finish: "Then finish the round.\nThe highest total wins."
  key-highest-wins: "**The highest total at the end wins the game.**"

  # The same key in fewer words, for pocket sheets and large print.
  brief-play: "**A tile** scores the sum of its numbers."
  brief-opening: "**The first** also earns +$opening-bonus."
  brief-bonus: "**One bonus at most:**"
  brief-draw:
    by: draw-penalty
    0: "**Draw** at most $max-draws $key-tiles."
    else: "**Draw** at most $max-draws $key-tiles, at −$draw-penalty each."
  brief-no-fit: $key-none-fits, you lose $pass-penalty$key-more.
  brief-free-pass: "**If the pile is empty,** passing is free."
  brief-last-tile:
    by: simple
    yes: "**Your last tile** also earns +$going-out."
    else:
      by: going-out
      0: "**Your last tile** also earns the others’ sums."
      else: "**Your last tile** also earns +$going-out and the others’ sums."
  brief-all-pass:
    by: blocked
    lowest-wins: "**If everyone passes,** the lowest hand scores the others’ numbers less its own."
    else: "**If everyone passes,** you lose the sum of your tiles."
  brief-one-bonus: One bonus at most.
  brief-tile: The tile you play
  brief-each-draw: Each draw (at most $max-draws)
  brief-none-fits: {by: draw-penalty, 0: If none fits, else: more if none fits}
  brief-write: "**Write your new total** after each turn."
  brief-write-both: "**Write the turn’s points** and your new total."
  brief-write-across: "**Write your new total** after each turn, left to right."
  brief-last-round: "**When someone reaches $target,** finish the round. The highest total wins."

  # These serve layouts that people have copied from earlier releases.
  score-so-far: "Same round,\nfrom last sheet"
  score-result: Round total
  score-carried: Earlier rounds
  score-few-rows: Long rounds need more rows. Continue on a new sheet.
  game-sheet: Game sheet
  game-round-short: Rd.
  game-new-round: "**New round:** write its number at the far left, and keep counting."
  game-closing: "**The end of a round** gets its own row. Then note the totals under “After round”."
  key-laid: "**Tile played:** the sum of its numbers, plus one bonus at most"
  key-drawn: "**Tile drawn:** −$draw-penalty (at most $max-draws per turn)"
  key-stuck: "**Still unable to play after draw no. $max-draws:** a further −$pass-penalty"
  key-empty-pool: "**Empty pile:** passing is free"
  key-going-out: "**Last tile played:** +$going-out plus the sum of the others’ tiles"
  key-blocked: "**Nobody can play:** minus the sum of your tiles"
  # The example holds for the usual penalty alone.
  key-example: {by: draw-penalty, 5: {by: max-draws, 1: ", as in −5 + 9 = 4", else: ", as in −5 − 5 + 9 = −1"}, else: ""}
  key-net: "**Write a turn as one number**$key-example"
  key-totals: "**One box a turn:** add it up$key-example, and write the new total."
  key-across: "**One box a turn, left to right:** add it up$key-example, and write the new total."
  key-target: "**Once a player has $target,** finish the round. The highest total wins."
  key-continue: "**Out of rows?** Copy the totals to the top of a new sheet."
  key-ring: "**At $target,** finish the round. The highest total wins; circle it."
  key-in-short: >-
    **Tile played:** its sum plus one bonus at most: $tile-bridge +$bridge, $tile-hexagon +$hexagon,
    $tile-double-hexagon +$double-hexagon, $tile-triple-hexagon +$triple-hexagon.
    **Tile drawn:** −$draw-penalty (at most $max-draws). **Drawn $max-draws and cannot play:** a further −$pass-penalty.
    **Empty pile:** passing is free.
    **Last tile:** +$going-out plus the others’ sum. **Nobody can play:** minus your sum.
  score-after-short: Total after round
  score-before-short: Total before round
  score-last-points: End bonus / penalty
  score-round-gain: Points this round
