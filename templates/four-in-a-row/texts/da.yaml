format: 1
language: da

texts:
  four-name: 4 på stribe (10x9)
  # The name in two parts, for the title.
  four-name-words: 4 på stribe
  four-name-size: (10x9)
  four-tagline: For 2 eller 3 spillere
  four-name-and-colour: navn og farve
  four-start: Start
  four-start-here: Start i nederste række
  four-field: Spillefelt
  four-started: Startspiller
  four-won: Vinder
  four-table-winner: Bordets vinder
  four-player: Spiller
  four-colour: Farve
  four-tally: Samlet stilling
  four-fields-won: Vundne spillefelter
  four-notes: Noter
  four-slip-title: Regler for $four-name
  four-setting-up: >-
    Vælg hver jeres farve. I skiftes til at sætte tegn i samme spillefelt.
  four-dark-wins: På billederne vinder de mørke tegn.
  four-win-heading: Sådan vinder du
  four-aim: To eller tre spillere deler et spillefelt på 10×9 tern. Den første med fire tegn på stribe vinder, vandret, lodret eller på skrå.
  four-goal: >-
    Få **fire af dine egne tegn på stribe** før de andre.
  four-across: Vandret
  four-upright: Lodret
  four-diagonal: På skrå
  four-place-heading: Her må du sætte dit tegn
  four-all-games: >-
    Vælg hver jeres farve. Sæt dit tegn i et tomt tern, enten i **startrækken** eller **lige over et andet
    tegn**. Startrækken er de 10 tern ved pilen. I kan også aftale at vende papiret og starte fra den modsatte side.
  four-building-up: >-
    Brug et tomt tern i **nederste række** eller **lige over dit eller en andens tegn**. I kan aftale at vende papiret og starte fra den modsatte side.
  four-ticks-caption: Fluebenene viser, hvor tegnet må stå
  four-apart: Adskilt
  four-at-a-side: Side
  four-at-a-corner: Hjørne
  four-example-caption: >-
    Krydserne er tegn, der allerede er sat. Fluebenene viser, hvor det næste må stå.
  four-turn-heading: Når det er din tur
  four-three-players: >-
    **3 spillere:** Sæt ét tegn (lettest).
  four-two-players: >-
    **2 spillere:** Sæt to tegn. De må ikke røre hinanden, heller ikke på skrå. De må gerne røre tidligere tegn.
  four-several-heading: For øvede
  four-several-grids: >-
    **Spil på flere spillefelter,** helst 3 eller 5. De må gerne have hver sin startspiller.
  four-several-turns: >-
    **Tag din tur i hvert spillefelt.** Hvis alle kan følge med, må du gå i gang, når den forrige spiller er færdig dér.
  four-several-winner: >-
    **Vind flest spillefelter,** så vinder du spillet. Fire på stribe vinder et spillefelt.
  four-several-fields: >-
    $four-several-grids $four-several-turns $four-several-winner
  four-terms: >-
    **Ophavsret:** Den originale plade og tekst tilhører Soran.dk. Du må kopiere dem og give dem videre på papir,
    hvis alt ser ud som originalen, intet mangler, og oplysningerne om ophavsret følger med. Det er nok at vedlægge
    denne seddel. Regler og vilkår er omskrevet.

  # These serve layouts that people have copied from earlier releases.
  four-allowed: "Ja: adskilt"
  four-corners-touch: "Nej: hjørne"
  four-free-caption: Vælg et tern med en prik
  four-own-colours: >-
    Vælg hver jeres farve (her vist som kryds og bolle), og spil på samme spillefelt.
  four-placing: >-
    Brug et tomt tern i **startrækken** (ved pilen) eller **lige over dit eller en andens tegn**. I kan aftale at vende papiret og starte fra den modsatte side.
  four-sides-touch: "Nej: side"
