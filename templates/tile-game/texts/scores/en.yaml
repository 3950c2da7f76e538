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
