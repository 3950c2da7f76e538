format: 1
language: da

texts:
  four-name: 4 på stribe (10x9)
  four-tagline: For 2–3 spillere
  four-start: Start
  four-field: Felt
  four-started: Startspiller
  four-won: Vinder
  four-player: Spiller
  four-colour: Farve
  four-tally: Samlet stilling
  four-fields-won: Vundne felter
  four-notes: Noter
  four-slip-title: Regler for $four-name
  four-aim: >-
    Få fire af dine egne tegn på linje: vandret, lodret eller på skrå. I skal være 2 eller 3 og bruge
    pladen mærket (10x9), som har to felter på 10×9 tern.
  four-all-games: >-
    **Fælles regler:** Hver spiller har sin egen, tydelige farve. Startrækken er den række på 10 tern, som pilen
    peger på; I aftaler selv, hvordan papiret skal vende. Et nyt tegn sættes i startrækken eller i det tomme tern
    lige over et andet tegn.
  four-example-caption: >-
    Bunden af et felt. Krydserne er tegn, der er sat. Fluebenene viser, hvor det næste må stå.
  four-three-players: >-
    **3 spillere:** Det letteste spil. Sæt ét tegn hver efter tur. Den, der først har fire på stribe, vinder.
  four-two-players: >-
    **2 spillere:** Sæt to tegn pr. tur. De to må ikke røre hinanden, heller ikke på skrå, men de må gerne røre tegn
    fra tidligere ture. Den, der først har fire på stribe, vinder. Det er sværere at lægge planer her, for
    modstanderen kan lettere spolere dem.
  four-several-fields: >-
    **Flere felter (for øvede):** Både 2 og 3 spillere kan bruge to eller flere felter på én gang. På din tur sætter
    du dit sædvanlige antal tegn i hvert felt. Kan alle følge med, må du begynde, før den forrige spiller er færdig,
    men kun i felter, hvor den spiller har haft sin tur. Startspilleren må gerne skifte fra felt til felt. Den, der
    først har fire på stribe i et felt, vinder det. Flest felter vinder spillet, så vælg helst et ulige antal.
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
  tile-bridge-rule: Den mørke brik deler netop én side, og dens modsatte hjørne rører en anden brik.
  tile-hexagon-rule: Den mørke brik fuldender en sekskant af seks brikker.
  tile-double-hexagon-rule: Den mørke brik fuldender to sekskanter på én gang.
  tile-triple-hexagon-rule: Den mørke brik fuldender tre sekskanter på én gang.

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
  score-closing: Slutpoint
  score-result: Runden i alt
  score-carried: Overført
  score-game-total: Spillet i alt
  score-target: spil til $target
  score-few-rows: Lange runder kræver flere rækker. Fortsæt på et nyt ark.
  key-laid: "**Lagt brik:** summen af tallene plus evt. bonus"
  key-drawn: "**Trukket brik:** −$draw-penalty (højst $max-draws pr. tur)"
  key-stuck: "**Kan stadig ikke lægge:** yderligere −$pass-penalty"
  key-going-out: "**Sidste brik lagt:** +$going-out plus summen af de andres brikker"
  key-blocked: "**Ingen kan lægge:** minus summen af egne brikker"
  key-in-short: >-
    **Trukket brik** −$draw-penalty (højst $max-draws pr. tur), **kan stadig ikke lægge** −$pass-penalty.
    **$tile-bridge** +$bridge, **hexagon** +$hexagon, **dobbelt** +$double-hexagon, **tredobbelt** +$triple-hexagon.
    **Sidste brik:** +$going-out plus summen af de andres. **Ingen kan lægge:** minus summen af egne.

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
  calibration-pass: "Brug de to tal med fortegn, fx:\n**--back-offset 1mm,-0.5mm**"
  calibration-again: Print testen igen med tallene. Nu skal korset ramme 0 på begge skalaer.

  press-check-rule: 50 mm ved faktisk størrelse
  press-poster-sheet: Ark $sheet
  press-poster-join: Samles med $sheet
