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
    Get four of your own marks in a row: horizontally, vertically or diagonally. You need 2 or 3 players and the
    board marked (10x9), on which each field has 10×9 squares.
  four-all-games: >-
    **In every game:** Each player uses their own, easily recognised colour. The start row is the 10 squares by the
    arrow, unless you agree to turn the paper round and start from the opposite side. A new mark goes in the start
    row, or in the empty square directly above another mark.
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
    but only in fields where they have moved. Each field may have its own first player, and is won with four in a
    row. Whoever wins the most fields wins the game, so an odd number is best.
  four-terms: >-
    **Copyright:** You may copy the board and the rules and share them on paper. All of it must look like the
    original, nothing may be left out, and the copyright information must go with it; this slip is enough. The rules
    and terms are retold here, and are not the owner’s own text. The game itself belongs to Soran.dk.
