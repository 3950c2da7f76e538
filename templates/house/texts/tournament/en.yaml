format: 1
language: en

texts:
  tournament-event: Event
  tournament-date: Date
  tournament-round: Round
  tournament-table: Table
  tournament-name: Name
  tournament-sits-out: sits out
  tournament-points: Points
  tournament-total: Total
  tournament-place: Place
  tournament-page: Page $this of $last
  tournament-seating-list: Seating
  tournament-find-table: Find your table
  tournament-player-card: Player card
  tournament-opponents: Opponents
  tournament-notes: Notes
  tournament-table-card: Table card
  tournament-fold: Fold here
  tournament-standings: Standings
  tournament-who-wins: The highest total wins.
  tournament-tie-break: "Tie-break rule:"
  tournament-after-round: After round $this
  tournament-final: Final
  tournament-final-standings: Final standings
  tournament-place-points: Place points
  tournament-so-far: Points so far
  tournament-left: withdrew
  tournament-by-points: Ranked by total points, then place points, then the opponents’ place points.
  tournament-by-places: Ranked by place points, then the opponents’ place points, then total points.
  tournament-finalists-first: Finalists come first, by their place at the table and then by their standing before it.
  tournament-place-points-are: Place points go from 6 for first at a table to 0 for last.
  tournament-bye-is-a-win: Sitting out counts as a win, with the mean of that round’s winning scores.
  tournament-what-decided: A tie-break in **bold** decided the place.

  diploma-title: Certificate
  diploma-awarded: awarded to
  diploma-for: for
  diploma-place-st: ${place}st place
  diploma-place-nd: ${place}nd place
  diploma-place-rd: ${place}rd place
  diploma-place-th: ${place}th place
  diploma-place: Place
  diploma-signature: Signature
