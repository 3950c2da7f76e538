format: 1
language: en

texts:
  four-name: 4 på stribe (10x9)
  four-tagline: Four in a row, for 2 or 3 players
  four-start: Start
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
  four-win-heading: How to win
  four-aim: >-
    Two or three players share one grid of 10×9 squares. The first to get four of their own marks in a row wins. The
    row may run across, up or diagonally.
  four-across: Across
  four-upright: Up
  four-diagonal: Diagonally
  four-place-heading: Where your mark may go
  four-all-games: >-
    Choose a clear colour each. Put your mark in an empty square, either in the **start row** or **right on top of
    another mark**. The start row is the 10 squares by the arrow. You may agree to turn the paper and start from the
    far side.
  four-example-caption: >-
    The crosses are marks already made. The ticks show where the next one may go.
  four-turn-heading: On your turn
  four-three-players: >-
    **With 3 players,** take turns to make one mark. This is the easiest game.
  four-two-players: >-
    **With 2 players,** take turns to make two marks. The two must not touch, even at a corner. They may touch older marks. It is
    harder to plan now, as the other player can block you more easily.
  four-allowed: Allowed
  four-not-allowed: Not allowed
  four-turn-caption: The two new marks have a thick frame.
  four-several-heading: When you know the game
  four-several-fields: >-
    **Play on several grids** at once, ideally 3 or 5. On your turn, make your usual number of marks in each one. If
    everyone can keep up, you may start on a grid as soon as the player before you is done with it. Each grid may
    have its own first player. Four in a row wins a grid, and whoever wins the most grids wins the game.
  four-terms: >-
    **Copyright:** The original board and text belong to Soran.dk. You may copy them and pass them on, on paper, if
    everything looks like the original, nothing is left out and the copyright information goes with them. This slip is
    enough. The rules and terms are retold here.
