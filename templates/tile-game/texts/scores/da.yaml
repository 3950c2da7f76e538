format: 1
language: da

texts:
  score-sheet: Pointark
  score-pad: Pointblok
  score-sheets: Ark
  score-number: nr.
  score-event: Turnering
  score-occasion: Anledning
  score-date: Dato
  score-round: Runde
  score-table: Bord
  score-player: Spiller
  score-turn: Tur
  score-turns: Tur
  score-points: Point
  score-total: I alt
  score-brought: Overført
  score-closing: Rundens slutning
  score-game-total: Spillet i alt
  score-round-winner: Rundens vinder
  score-game-winner: Spillets vinder
  score-target: spil til $target
  score-event-round: Turneringsrunde
  score-play-to: Spil til $target
  # The same labels on two lines, for a narrow column.
  score-total-before: "I alt før\nrunden"
  score-end-points: "Slutbonus\neller fradrag"
  score-total-after: "I alt efter\nrunden"
  score-points-in-round: "Rundens point\n(efter − før)"
  score-pad-players: Til $players spillere
  score-pad-owner: Tilhører

  game-standings: Efter runde
  game-total-after: I alt efter runde
  game-players: Spillere
  game-continue: Fortsæt
  game-continued: fortsat
  game-continued-short: forts.
  game-sheet-name: Pointark til hele spillet

  # The key. A number in the margin stands beside each of these sentences.
  key-heading: Sådan tæller I point
  key-sum-sign: sum
  key-play: "**Læg en brik,** og få summen af dens tre tal."
  key-opening: "**Den allerførste brik** giver $opening-bonus point ekstra."
  key-draw:
    by: draw-penalty
    0: "**Det er gratis at trække.** Træk højst $max-draws $key-tiles pr. tur."
    else: "**Hver brik, du trækker,** koster $draw-penalty. Træk højst $max-draws pr. tur."
  key-tiles: {by: max-draws, 1: brik, else: brikker}
  key-none-fits: {by: max-draws, 1: Passer den trukne brik ikke, else: Passer ingen af de $max-draws}
  key-more: {by: draw-penalty, 0: "", else: " mere"}
  key-no-fit: "**$key-none-fits,** mister du $pass-penalty point$key-more."
  key-free-pass: "**Er bunken tom,** er det gratis at melde pas."
  key-last-tile:
    by: simple
    yes: "**Din sidste brik** giver $going-out point ekstra."
    else:
      by: going-out
      0: "**Din sidste brik** giver også tallene på de andres brikker."
      else: "**Din sidste brik** giver også $going-out plus tallene på de andres brikker."
  key-all-pass:
    by: blocked
    lowest-wins: "**Tom bunke, og alle melder pas:** Den laveste hånd får de andres tal minus sine egne."
    else: "**Tom bunke, og alle melder pas:** Du mister dine brikkers sum."
  key-plain-end: I er færdige, når en af jer har lagt sin sidste brik, eller når bunken er tom, og alle melder pas.
  key-one-bonus: En brik kan højst give én bonus.
  key-one-bonus-short: "Højst én bonus pr.\u00A0brik"
  key-completes: Bonus, når din brik fuldender en figur
  key-completes-short: Bonus for en figur (højst én)
  key-dark-tile: Den mørke brik er den, du lægger. $key-one-bonus
  key-bonus-heading: Bonus for figurer

  key-writing-heading: Sådan udfylder I arket
  key-worked-turn:
    by: draw-penalty
    5:
      by: max-draws
      1: " Én trukket brik (−5) og en lagt brik (+9) giver\u00A04."
      else: " To trukne brikker (−10) og en lagt brik (+9) giver\u00A0−1."
    else: ""
  key-write-both: "**Skriv turens point** og dine point i alt.$key-worked-turn"
  key-write-total: "**Skriv dine point i alt** efter hver tur.$key-worked-total"
  key-worked-total:
    by: draw-penalty
    5: {by: max-draws, 1: "", else: " Har du 20, trækker to og lægger en brik til 9, får du 20\u00A0−\u00A010\u00A0+\u00A09\u00A0=\u00A019."}
    else: ""
  key-write-across: Brug ét felt til hver tur, fra venstre mod højre.
  key-next-sheet: "**Ny runde?** Skriv alles point i alt øverst på et nyt ark."
  key-round-points: "**Hvem vandt runden?** Det gjorde den, der fik flest point i den."
  key-round-end: "**Når runden slutter,** skriver I slutbonus eller fradrag og udfylder “$game-total-after”."
  key-after-round: "**Efter en runde:** Skriv slutbonus eller fradrag. Udfyld skemaet nederst, og nummerér næste runde."
  key-overleaf: Se pointreglerne på bagsiden.
  key-next-round: "**Ny runde?** Skriv dens nummer til venstre, og tæl videre."
  key-last-round: "**Når nogen har $target point,** spilles runden færdig. Den med flest point vinder."
  key-then-finish: "Spil så runden færdig.\nDen med flest point vinder."
  key-highest-wins: "**Den, der har flest point til sidst, vinder.**"

  # The same key in fewer words, for pocket sheets and large print.
  brief-play: "**En brik** giver summen af sine tal."
  brief-opening: "**Den første** giver også +$opening-bonus."
  brief-bonus: "**Højst én bonus:**"
  brief-draw:
    by: draw-penalty
    0: "**Træk** højst $max-draws $key-tiles."
    else: "**Træk** højst $max-draws $key-tiles til −$draw-penalty pr. stk."
  brief-no-fit: $key-none-fits, mister du $pass-penalty$key-more.
  brief-free-pass: "**Er bunken tom,** er pas gratis."
  brief-last-tile:
    by: simple
    yes: "**Din sidste brik** giver også +$going-out."
    else:
      by: going-out
      0: "**Din sidste brik** giver også de andres sum."
      else: "**Din sidste brik** giver også +$going-out og de andres sum."
  brief-all-pass:
    by: blocked
    lowest-wins: "**Melder alle pas,** får den laveste hånd de andres tal minus sine egne."
    else: "**Melder alle pas,** mister du dine brikkers sum."
  brief-one-bonus: Højst én bonus pr. brik.
  brief-tile: Lagt brik
  brief-each-draw: Trukket brik (højst $max-draws)
  brief-none-fits: {by: draw-penalty, 0: Hvis ingen passer, else: "mere, hvis ingen passer"}
  brief-write: "**Skriv dine point i alt** efter hver tur."
  brief-write-both: "**Skriv turens point** og dine point i alt."
  brief-write-across: "**Skriv dine point i alt** efter hver tur, fra venstre mod højre."
  brief-last-round: "**Når nogen har $target,** spiller I runden færdig. Den med flest point vinder."

  # These serve layouts that people have copied from earlier releases.
  score-so-far: "Samme runde,\nfra forrige ark"
  score-result: Runden i alt
  score-carried: Tidligere runder
  score-few-rows: Lange runder kræver flere rækker. Fortsæt på et nyt ark.
  game-sheet: Spilark
  game-round-short: Rd.
  game-new-round: "**Ny runde:** Skriv dens nummer yderst til venstre, og tæl videre."
  game-closing: "**Rundens slutning** får sin egen række. Notér så stillingen ved “Efter runde”."
  key-laid: "**Lagt brik:** summen af tallene plus højst én bonus"
  key-drawn: "**Trukket brik:** −$draw-penalty (højst $max-draws pr. tur)"
  key-stuck: "**Kan ikke lægge efter $max-draws. trukne brik:** yderligere −$pass-penalty"
  key-empty-pool: "**Tom bunke:** pas koster ikke noget"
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
    **Tom bunke:** pas er gratis.
    **Sidste brik:** +$going-out plus de andres sum. **Ingen kan lægge:** minus egen sum.
  score-after-short: I alt efter runden
  score-before-short: I alt før runden
  score-last-points: Slutbonus / fradrag
  score-round-gain: Point i denne runde
