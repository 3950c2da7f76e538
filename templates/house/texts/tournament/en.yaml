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
  tournament-tie-break: Ties are settled by

  diploma-title: Certificate
  diploma-awarded: awarded to
  diploma-for: for
  diploma-place-st: ${place}st place
  diploma-place-nd: ${place}nd place
  diploma-place-rd: ${place}rd place
  diploma-place-th: ${place}th place
  diploma-place: Place
  diploma-signature: Signature
