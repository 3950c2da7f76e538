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
  four-aim: Two or three players share a grid of 10×9 squares. The first with four marks in a row wins, across, up or diagonally.
  four-goal: >-
    Two or three players share a grid of 10×9 squares. The first to get **four of their own marks in a row** wins.
  four-colours: Pick a colour each. In the pictures, the two players use crosses and rings.
  four-across: Horizontal
  four-upright: Vertical
  four-diagonal: Diagonal
  four-place-heading: Where your mark may go
  four-all-games: >-
    Use a colour each. Put your mark in an empty square, either in the **start row** or **directly above any mark**.
    The start row is the 10 squares by the arrow. You may agree to turn the paper and start from the far side.
  four-placing: >-
    Mark an empty square in the **start row** (by the arrow) or **directly above any mark**, whoever made it. You may
    agree to turn the paper and start from the far side.
  four-example-caption: >-
    The crosses are marks already made. The ticks show where the next one may go.
  four-free-caption: Choose any dotted ring
  four-turn-heading: On your turn
  four-three-players: >-
    **With 3 players,** make one mark. This is easiest.
  four-two-players: >-
    **With 2 players,** make two marks (framed above). They must not touch each other, even at a corner, but may touch
    older marks. This is harder.
  four-allowed: Allowed
  four-not-allowed: Not allowed
  four-several-heading: Advanced game
  four-several-fields: >-
    **Play on several grids** at once, ideally 3 or 5 (use more sheets). On your turn, make one mark in each grid, or
    two with 2 players. If everyone can keep up, you may move in a grid as soon as the player before you has moved
    there. Each grid may have its own first player. Four in a row wins a grid. **Whoever wins the most grids wins the game.**
  four-terms: >-
    **Copyright:** The original board and text belong to Soran.dk. You may copy them and pass them on, on paper, if
    everything looks like the original, nothing is left out and the copyright information goes with them. Including
    these rules is enough. The rules and terms are paraphrased.
