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
  tournament-who-wins: Den med flest point i alt vinder.
  tournament-tie-break: "Ved pointlighed gælder:"
  tournament-after-round: Efter runde $this
  tournament-final: Finale
  tournament-final-standings: Slutstilling
  tournament-place-points: Pladspoint
  tournament-so-far: Point indtil nu
  tournament-left: udgået
  tournament-by-points: Placeret efter point i alt, dernæst pladspoint og til sidst modstandernes pladspoint.
  tournament-by-places: Placeret efter pladspoint, dernæst modstandernes pladspoint og til sidst point i alt.
  tournament-finalists-first: Finalisterne står øverst, efter deres plads ved bordet og dernæst stillingen inden.
  tournament-place-points-are: Pladspoint går fra 6 til bordets vinder til 0 til den sidste.
  tournament-bye-is-a-win: At sidde over tæller som en sejr, med gennemsnittet af rundens vinderpoint.
  tournament-what-decided: Ved lighed har tallet med **fed** afgjort pladsen.

  diploma-title: Diplom
  diploma-awarded: tildeles
  diploma-for: for
  diploma-place-st: {by: place, 1: førstepladsen, else: $place.-pladsen}
  diploma-place-nd: {by: place, 2: andenpladsen, else: $place.-pladsen}
  diploma-place-rd: {by: place, 3: tredjepladsen, else: $place.-pladsen}
  diploma-place-th: $place.-pladsen
  diploma-place: Placering
  diploma-signature: Underskrift
