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
  tile-bridge-rule: Den mørke brik deler netop én side, og dens modsatte hjørne rører en anden brik.
  tile-hexagon-rule: Den mørke brik fuldender en sekskant af seks brikker.
  tile-double-hexagon-rule: Den mørke brik fuldender to sekskanter på én gang.
  tile-triple-hexagon-rule: Den mørke brik fuldender tre sekskanter på én gang.

  card-laid: Lagt brik
  card-sum: dens sum
  card-drawn: Trukket brik, højst $max-draws pr. tur
  card-stuck: Kan stadig ikke lægge
  card-going-out: Sidste brik lagt
  card-closing: plus summen af de andres brikker
  card-blocked: Ingen kan lægge
  card-own-tiles: minus summen af egne brikker
  card-target: Der spilles til

  rules-name: Regler
  rules-aim: For 2–4 spillere. Læg de 56 brikker, så tallene passer sammen, og saml flest point.
  rules-setting-up: Gør klar
  rules-shuffle: Bland brikkerne med bagsiden opad. De er nu puljen. En af jer skriver point ned efter hver tur.
  rules-first-player: >-
    Træk en brik hver. Højeste sum begynder; deler flere den, trækker de om. Bland så brikkerne ind i puljen igen.
  rules-deal: Tag **$hand-two brikker** hver, hvis I er to, og **$hand-more brikker,** hvis I er flere. Hold dem skjult.
  rules-opening: Den, der begynder, lægger en valgfri brik ud og får dens sum. Spil videre med uret.
  rules-your-turn: Din tur
  rules-lay: >-
    **Læg én brik,** og få summen af dens tal. Den skal dele mindst én side med en brik på bordet, og alle hjørner,
    der mødes, skal vise samme tal. Her er den nye brik mørk:
  rules-legal: "**Tilladt**\nTallene passer."
  rules-illegal: "**Ikke tilladt**\n5 møder 4."
  rules-draw-limit: {by: max-draws, 1: kun én brik, else: én brik ad gangen og højst $max-draws}
  rules-draw: >-
    **Eller træk fra puljen,** hvis du ikke kan eller vil lægge: $rules-draw-limit pr. tur.
    Hver giver **−$draw-penalty**. Passer den, lægger du den straks. Har du trukket $max-draws uden held, får du
    yderligere **−$pass-penalty**. Er puljen tom, må du melde pas uden straf.
  rules-bonuses: Fuldender din brik en figur, får du bonus oven i summen, dog højst én pr. brik.
  rules-round-end: Runden er slut, når …
  rules-going-out: >-
    **en spiller har lagt sin sidste brik.** Spilleren får **+$going-out** plus summen af de brikker, de andre
    sidder med.
  rules-blocked: "**ingen kan lægge.** Så trækker alle summen af deres egne brikker fra."
  rules-round-winner: Flest point vinder runden.
  rules-game-end: Flere runder
  rules-target: >-
    Vil I spille videre, tager I pointene med. Når nogen når **$target**, spiller I runden færdig, og den højeste
    samlede score vinder.
  rules-tips: Gode råd
  rules-tip-options: Vælg det træk, der holder flest veje åbne for resten af dine brikker.
  rules-tip-wait: Er en figur tæt på at være hel, så gem den brik, der kan lukke den.

  set-name: De 56 brikker
  set-advice: Print på uigennemsigtigt karton. Skær først de vandrette strimler og derefter de skrå linjer.
