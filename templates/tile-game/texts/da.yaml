format: 1
language: da

texts:
  tile-name: Trekantsdomino
  tile-scoring: Point
  tile-bonuses: Bonus
  tile-bonus-cards: Bonuskort
  tile-bridge: Bro
  tile-hexagon: Sekskant
  tile-double-hexagon: Dobbelt sekskant
  tile-triple-hexagon: Tredobbelt sekskant
  tile-bridge-rule: Den mørke brik deler kun én side, og spidsen over for den side rører en anden brik.
  tile-hexagon-rule: Den mørke brik fuldender en sekskant af seks brikker.
  tile-double-hexagon-rule: Den mørke brik fuldender to sekskanter på én gang.
  tile-triple-hexagon-rule: Den mørke brik fuldender tre sekskanter på én gang.
  tile-sheet: ark
  tile-of: af

  rules-name: Regler
  rules-aim: For 2–4 spillere. Læg brikkerne, så tallene passer sammen, og saml flest point.
  rules-setting-up: Gør klar
  rules-shuffle: Bland de 56 brikker med bagsiden opad. De udgør puljen. Vælg en, der skriver point ned efter hver tur.
  rules-first-player: >-
    Træk en brik hver. Højeste sum begynder. Står det lige, trækker I igen. Bland brikkerne ind i puljen.
  rules-deal: Tag **$hand-two brikker** hver, hvis I er to, ellers **$hand-more brikker.** Hold dem skjult.
  rules-cards: Lad bonuskortene ligge fremme, til alle kender figurerne.
  rules-opening: Den, der begynder, lægger en valgfri brik og får dens sum. Spil videre med uret.
  rules-your-turn: Din tur
  rules-lay: >-
    **Læg én brik,** og få summen af dens tal. Brikken skal ligge side mod side med mindst én anden, og alle hjørner,
    der mødes, skal vise samme tal. Her er den nye brik mørk:
  rules-legal: "**Tilladt**\nTallene passer."
  rules-illegal: "**Ikke tilladt**\n5 møder 4."
  rules-draw-limit: {by: max-draws, 1: kun én brik, else: én brik ad gangen og højst $max-draws}
  rules-draw-cost: $draw-penalty point
  rules-pass-cost: $pass-penalty point
  rules-draw: $rules-drawing $rules-no-luck $rules-empty-pool
  rules-drawing: >-
    **Eller træk fra puljen,** hvis du ikke kan eller ikke vil lægge: $rules-draw-limit pr. tur.
    Hver brik koster **$rules-draw-cost.** Passer den, lægger du den straks. Ellers beholder du den.
  rules-no-luck: "**Trukket $max-draws uden held?** Det koster **$rules-pass-cost** mere, og turen er slut."
  rules-empty-pool: "**Er puljen tom?** Så er det gratis at melde pas."
  rules-bonuses: Fuldender din brik en figur, får du bonus oven i summen, dog højst én pr. brik.
  rules-round-end: Runden er slut, når …
  rules-going-out: >-
    **en spiller har lagt sin sidste brik.** Spilleren får **+$going-out** plus summen af de andres brikker.
  rules-blocked: "**ingen kan lægge.** Hver spiller får summen af sine egne brikker i minuspoint."
  rules-round-winner: Den, der har flest point, vinder runden.
  rules-game-end: Flere runder
  rules-target: >-
    Gør klar forfra, og tag pointene med. Så snart en spiller har **$target point,** spiller I runden færdig. Den, der
    så har flest point i alt, har vundet.
  rules-tips: Gode råd
  rules-tip-options: Læg den brik, der giver dig flest muligheder bagefter.
  rules-tip-wait: Er en figur næsten færdig, så vent gerne med din brik, til den kan fuldende figuren og give bonus.
