format: 1
language: en

texts:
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
  score-turns: Turns
  score-points: Points
  score-total: Total
  score-so-far: "Same round,\nfrom last sheet"
  score-brought: Carried over
  score-closing: End of round
  score-result: Round total
  score-carried: Earlier rounds
  score-game-total: Game total
  score-round-winner: Round won by
  score-game-winner: Game won by
  score-target: play to $target
  score-few-rows: Long rounds need more rows. Continue on a new sheet.

  game-sheet: Game sheet
  game-standings: After round
  game-players: Players
  game-continued: continued
  game-continued-short: cont.
  game-round-short: Rd.
  game-new-round: "**New round:** write its number at the far left, and keep counting."
  game-closing: "**The end of a round** gets its own row. Then note the totals under “After round”."

  key-laid: "**Tile laid:** the sum of its numbers, plus one bonus at most"
  key-drawn: "**Tile drawn:** −$draw-penalty (at most $max-draws per turn)"
  key-stuck: "**Still unable to play after draw no. $max-draws:** a further −$pass-penalty"
  key-empty-pool: "**Empty pool:** passing is free"
  key-going-out: "**Last tile laid:** +$going-out plus the sum of the others’ tiles"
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
    **Tile laid:** its sum plus one bonus at most: $tile-bridge +$bridge, $tile-hexagon +$hexagon,
    $tile-double-hexagon +$double-hexagon, $tile-triple-hexagon +$triple-hexagon.
    **Tile drawn:** −$draw-penalty (at most $max-draws). **Drawn $max-draws and cannot play:** a further −$pass-penalty.
    **Empty pool:** passing is free.
    **Last tile:** +$going-out plus the others’ sum. **Nobody can play:** minus your sum.
