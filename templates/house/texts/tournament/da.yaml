format: 1
language: da

texts:
  tournament-event: Turnering
  tournament-date: Dato
  tournament-round: Runde
  tournament-table: Bord
  tournament-name: Navn
  tournament-sits-out: sidder over
  tournament-points: Point
  tournament-total: I alt
  tournament-place: Plads
  tournament-page: Side $this af $last
  tournament-seating-list: Bordplan
  tournament-find-table: Find dit bord
  tournament-player-card: Spillerkort
  tournament-opponents: Modstandere
  tournament-notes: Noter
  tournament-table-card: Bordskilt
  tournament-fold: Fold her
  tournament-standings: Stilling
  tournament-who-wins: Flest point i alt vinder.
  tournament-tie-break: Ved lighed afgør

  diploma-title: Diplom
  diploma-awarded: tildeles
  diploma-for: for
  diploma-place-st: $place. pladsen
  diploma-place-nd: $place. pladsen
  diploma-place-rd: $place. pladsen
  diploma-place-th: $place. pladsen
  diploma-place: Placering
  diploma-signature: Underskrift
