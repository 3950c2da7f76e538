format: 1
language: da

texts:
  four-name: 4 på stribe (10x9)
  four-tagline: Et spil for 2 eller 3
  four-start: Start
  four-field: Felt
  four-started: Startede
  four-won: Vandt
  four-player: Spiller
  four-colour: Farve
  four-tally: Samlet stilling
  four-fields-won: Vundne felter
  four-slip-title: Regler for $four-name
  four-aim: >-
    Få fire af dine egne tegn på linje: vandret, lodret eller på skrå. I skal være 2 eller 3 og bruge
    pladen mærket (10x9), som har to felter på 10×9 tern.
  four-all-games: >-
    **I alle spil** har hver spiller sin egen farve, som er nem at kende. Startrækken ligger langs en side
    med 10 tern, og I vender papiret, som I bliver enige om. Et nyt tegn skal stå i startrækken eller lige
    oven på et andet tegn.
  four-example-caption: >-
    Bunden af et felt, med pil ved startrækken. Kryds er tegn, der er sat. Flueben viser, hvor det næste må stå.
  four-three-players: >-
    **3 spillere** er det letteste. Sæt ét tegn hver efter tur. Den, der først har fire på stribe, vinder.
  four-two-players: >-
    **2 spillere** sætter hver to tegn pr. tur. De to må ikke røre hinanden, hverken side mod side eller
    hjørne mod hjørne, men de må gerne røre tegn fra tidligere ture. Først til fire på stribe vinder. Her er det
    sværere at lægge planer, for modstanderen kan nemmere spolere dem.
  four-several-fields: >-
    **Flere felter** er for øvede. Både 2 og 3 spillere kan bruge to eller flere felter på én gang. På din tur
    sætter du dit sædvanlige antal tegn i hvert felt. Kan alle følge med, må du begynde, mens spilleren før dig
    stadig er i gang, men kun i de felter, vedkommende er færdig med. I må gerne have forskellige startspillere
    fra felt til felt. Et felt er afgjort, når nogen har fire på stribe i det. Den, der tager flest felter,
    vinder, så vælg helst et ulige antal.
  four-terms: >-
    **Ophavsret:** Du må kopiere plade og regler og give dem videre på papir. Det hele skal se ud som
    originalen, intet må mangle, og oplysningerne om ophavsret skal følge med; det er nok at give denne seddel
    med. Regler og vilkår er her genfortalt med vores egne ord.

  tile-name: Trekantsdomino
  tile-scoring: Point
  tile-bonuses: Bonus
  tile-bonus-cards: Bonuskort
  tile-bridge: Bro
  tile-hexagon: Hexagon
  tile-double-hexagon: Dobbelt hexagon
  tile-triple-hexagon: Tredobbelt hexagon
  tile-bridge-rule: Din brik deler netop én side, og det modsatte hjørne rører en anden brik.
  tile-hexagon-rule: Din brik er den sjette omkring et af sine hjørner og lukker en sekskant.
  tile-double-hexagon-rule: Din brik er den sjette omkring to af sine hjørner og lukker to sekskanter.
  tile-triple-hexagon-rule: Din brik er den sjette omkring alle sine hjørner og lukker tre sekskanter.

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
  score-points: Point
  score-total: I alt
  score-closing: Afslutning
  score-result: Rundens point
  score-carried: Overført
  score-game-total: Spillet i alt
  score-target: mål $target
  score-few-rows: Arket har færre rækker, end en lang runde kræver. Fortsæt på et nyt.
  key-laid: "**Lagt brik:** summen af tallene plus evt. bonus"
  key-drawn: "**Trukket brik:** −$draw-penalty (højst $max-draws pr. tur)"
  key-stuck: "**Kan stadig ikke lægge:** yderligere −$pass-penalty"
  key-going-out: "**Afslutning, først ude:** +$going-out plus de andres brikker"
  key-blocked: "**Afslutning, blokeret:** minus egne brikker"

  card-laid: Lagt brik
  card-sum: summen
  card-drawn: Trukket brik (højst $max-draws)
  card-stuck: Kan stadig ikke lægge
  card-going-out: Først ude
  card-closing: plus de andres brikker. Er runden blokeret, trækker alle deres egne fra.
  card-target: Der spilles til

  rules-name: Regler
  rules-aim: >-
    For 2–4 spillere. Læg de 56 brikker, så tallene mødes, og få flest point.
  rules-setting-up: Gør klar
  rules-shuffle: Vend brikkerne om, og bland dem. De er nu puljen. En af jer skriver point ned efter hver tur.
  rules-first-player: >-
    Træk en brik hver. Den højeste sum begynder. Har flere den, trækker de om. Bland
    brikkerne ind i puljen igen.
  rules-deal: Tag **$hand-two brikker** hver, hvis I er to, og **$hand-more brikker,** hvis I er flere. Hold dem skjult.
  rules-opening: Den, der begynder, lægger en valgfri brik ud og får dens sum. Spil videre med uret.
  rules-your-turn: Din tur
  rules-lay: >-
    **Læg én brik,** og få dens tre tal som point. Den skal dele mindst én side med en brik på bordet, og
    alle hjørner, der mødes, skal vise samme tal.
  rules-legal: "**Tilladt**\nTallene passer."
  rules-illegal: "**Ikke tilladt**\n5 møder 4."
  rules-draw-limit: {by: max-draws, 1: kun én brik, else: højst $max-draws brikker}
  rules-draw: >-
    **Eller træk fra puljen,** hvis du ikke kan eller vil lægge: $rules-draw-limit pr. tur, til **−$draw-penalty**
    stykket. Passer en trukket brik, lægger du den straks. Passer heller ikke den sidste, koster det yderligere
    **−$pass-penalty**. Er puljen tom, melder du pas, uden at det koster.
  rules-bonuses: Fuldender din brik en figur, får du bonus oven i summen, dog højst én pr. brik.
  rules-round-end: Runden er slut, når …
  rules-going-out: >-
    **en spiller går ud** med sin sidste brik. Spilleren får **+$going-out** plus summen af de brikker, de andre
    sidder med.
  rules-blocked: "**ingen kan lægge.** Så får alle minus for tallene på deres egne brikker."
  rules-round-winner: Flest point vinder runden.
  rules-game-end: Hele spillet
  rules-target: >-
    Tag pointene med fra runde til runde. Når nogen har **$target**, spiller I runden færdig, og den højeste
    samlede score vinder.
  rules-tips: Gode råd
  rules-tip-options: Vælg det træk, der holder flest veje åbne for resten af dine brikker.
  rules-tip-wait: Er en figur tæt på at være hel, så gem den brik, der kan lukke den.

  set-name: De 56 brikker
  set-advice: Print på karton, der ikke kan ses igennem. Skær først de vandrette strimler og derefter de skrå linjer.

  calibration-name: Test af printeren
  calibration-print: Print arket på begge sider i faktisk størrelse og med de indstillinger, du vil bruge til kortene.
  calibration-measure: >-
    Mål linealerne nederst. Er de for korte eller for lange, skalerer printeren: vælg »Faktisk størrelse« eller 100 %.
  calibration-turn: Vend arket som en side i en bog, og læs videre.
  calibration-millimetres: Skal måle 100 mm
  calibration-inches: Skal måle 4 tommer
  calibration-back: Aflæs forskydningen
  calibration-lamp: Hold arket op mod en lampe med denne side mod dig. Forsidens kors skinner igennem.
  calibration-read: Aflæs, hvor den lodrette streg krydser skala X, og hvor den vandrette krydser skala Y.
  calibration-pass: "Giv de to tal videre med fortegn, fx:\n**--back-offset 1mm,-0.5mm**."
  calibration-again: Print testen igen med tallene. Nu skal korset ramme 0 på begge skalaer.

  press-check-rule: 50 mm ved faktisk størrelse
  press-poster-sheet: Ark $sheet
  press-poster-join: Samles med $sheet
