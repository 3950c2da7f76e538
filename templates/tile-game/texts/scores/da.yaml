format: 1
language: da

texts:
  score-sheet: Pointark
  score-pad: Pointblok
  score-sheets: Ark
  score-number: nr.
  score-event: Turnering
  score-date: Dato
  score-round: Runde
  score-table: Bord
  score-player: Spiller
  score-turn: Tur
  score-turns: Tur
  score-points: Point
  score-total: I alt
  score-so-far: "Samme runde,\nfra forrige ark"
  score-brought: Overført
  score-closing: Rundens slutning
  score-result: Runden i alt
  score-carried: Tidligere runder
  score-game-total: Spillet i alt
  score-round-winner: Rundens vinder
  score-game-winner: Spillets vinder
  score-target: spil til $target
  score-few-rows: Lange runder kræver flere rækker. Fortsæt på et nyt ark.

  game-sheet: Spilark
  game-standings: Efter runde
  game-players: Spillere
  game-continued: fortsat
  game-continued-short: forts.
  game-round-short: Rd.
  game-new-round: "**Ny runde:** Skriv dens nummer yderst til venstre, og tæl videre."
  game-closing: "**Rundens slutning** får sin egen række. Notér så stillingen ved “Efter runde”."

  key-laid: "**Lagt brik:** summen af tallene plus højst én bonus"
  key-drawn: "**Trukket brik:** −$draw-penalty (højst $max-draws pr. tur)"
  key-stuck: "**Kan ikke lægge efter $max-draws. trukne brik:** yderligere −$pass-penalty"
  key-empty-pool: "**Tom pulje:** pas koster ikke noget"
  key-going-out: "**Sidste brik lagt:** +$going-out plus summen af de andres brikker"
  key-blocked: "**Ingen kan lægge:** minus summen af egne brikker"
  # The example holds for the usual penalty alone.
  key-example: {by: draw-penalty, 5: {by: max-draws, 1: ", fx −5 + 9 = 4", else: ", fx −5 − 5 + 9 = −1"}, else: ""}
  key-net: "**Skriv turen som ét tal**$key-example"
  key-totals: "**Ét felt pr. tur:** Regn turen ud$key-example, og skriv den nye stilling."
  key-across: "**Ét felt pr. tur, fra venstre:** Regn turen ud$key-example, og skriv den nye stilling."
  key-target: "**Når en spiller har $target,** spilles runden færdig. Flest point vinder."
  key-continue: "**Ikke flere rækker?** Skriv stillingen øverst på et nyt ark."
  key-ring: "**Ved $target** spilles runden færdig. Flest point vinder (sæt ring)."
  key-in-short: >-
    **Lagt brik:** summen plus højst én bonus: $tile-bridge +$bridge, $tile-hexagon +$hexagon,
    $tile-double-hexagon +$double-hexagon, $tile-triple-hexagon +$triple-hexagon.
    **Trukket brik:** −$draw-penalty (højst $max-draws). **Trukket $max-draws uden at kunne lægge:** yderligere −$pass-penalty.
    **Tom pulje:** pas er gratis.
    **Sidste brik:** +$going-out plus de andres sum. **Ingen kan lægge:** minus egen sum.
