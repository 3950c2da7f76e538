format: 1
language: en

texts:
  four-name: 4 på stribe (10x9)
  # The name in two parts, for the title.
  four-name-words: 4 på stribe
  four-name-size: (10x9)
  four-tagline: Four in a row, for 2 or 3 players
  four-name-and-colour: name and colour
  four-start: Start
  four-start-here: Start in the bottom row
  four-field: Grid
  four-started: First player
  four-won: Winner
  four-table-winner: Table winner
  four-player: Player
  four-colour: Colour
  four-tally: Overall result
  four-fields-won: Grids won
  four-notes: Notes
  four-slip-title: Rules for $four-name
  four-setting-up: >-
    Pick a colour each, and take turns to mark squares in one grid.
  four-dark-wins: In the pictures, the dark marks win.
  four-win-heading: How to win
  four-aim: Two or three players share a grid of 10×9 squares. The first with four marks in a row wins, across, up or diagonally.
  four-goal: >-
    Be the first to get **four of your own marks in a row**.
  four-across: Horizontal
  four-upright: Vertical
  four-diagonal: Diagonal
  four-place-heading: Where your mark may go
  four-all-games: >-
    Use a colour each. Put your mark in an empty square, either in the **start row** or **directly above any mark**.
    The start row is the 10 squares by the arrow. You may agree to turn the paper and start from the far side.
  four-building-up: >-
    Use an empty square in the **bottom row** or **directly above anyone’s mark**. You may agree to turn the paper and start from the far side.
  four-ticks-caption: The ticks show where you may play
  four-apart: Apart
  four-at-a-side: Side
  four-at-a-corner: Corner
  four-example-caption: >-
    The crosses are marks already made. The ticks show where the next one may go.
  four-turn-heading: On your turn
  four-three-players: >-
    **With 3 players,** make one mark (easiest).
  four-two-players: >-
    **With 2 players,** make two marks. They must not touch, even at a corner, but may touch earlier marks.
  four-several-heading: Advanced game
  four-several-grids: >-
    **Play on several grids,** ideally 3 or 5. Each may have its own first player.
  four-several-turns: >-
    **Take your turn in every grid.** If everyone can keep up, start on a grid as soon as the previous player has finished there.
  four-several-winner: >-
    **Win the most grids** to win the game. Four in a row wins a grid.
  four-several-fields: >-
    $four-several-grids $four-several-turns $four-several-winner
  four-terms: >-
    **Copyright:** The original board and text belong to Soran.dk. You may copy and share them on paper if
    everything looks like the original, nothing is left out and the copyright information goes with them. Including
    this slip is enough. Rules and terms are paraphrased.

  # These serve layouts that people have copied from earlier releases.
  four-allowed: "Yes: apart"
  four-corners-touch: "No: corner"
  four-free-caption: Choose any square with a dot
  four-own-colours: >-
    Pick a colour each (shown here as crosses and rings), and take turns on the same grid.
  four-placing: >-
    Use an empty square in the **start row** (by the arrow) or **directly above anyone’s mark**. You may agree to start from the far side instead.
  four-sides-touch: "No: side"
