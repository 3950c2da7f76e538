format: 1
language: da

texts:
  four-name: 4 på stribe (10x9)
  four-tagline: For 2 eller 3 spillere
  four-start: Start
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
  four-win-heading: Sådan vinder du
  four-aim: To eller tre spillere deler et spillefelt på 10×9 tern. Den første med fire tegn på stribe vinder, vandret, lodret eller på skrå.
  four-goal: >-
    To eller tre spillere deler et spillefelt på 10×9 tern. Den, der først får **fire af sine egne tegn på stribe**, vinder.
  four-colours: Vælg hver jeres farve. På billederne bruger de to spillere kryds og bolle.
  four-across: Vandret
  four-upright: Lodret
  four-diagonal: På skrå
  four-place-heading: Her må du sætte dit tegn
  four-all-games: >-
    Vælg hver jeres farve. Sæt dit tegn i et tomt tern, enten i **startrækken** eller **lige over et andet
    tegn**. Startrækken er de 10 tern ved pilen. I kan også aftale at vende papiret og starte fra den modsatte side.
  four-placing: >-
    Vælg et tomt tern i **startrækken** (ved pilen) eller **lige over et andet tegn**, uanset hvem der har sat det.
    I kan aftale at vende papiret og starte fra den modsatte side.
  four-example-caption: >-
    Krydserne er tegn, der allerede er sat. Fluebenene viser, hvor det næste må stå.
  four-free-caption: Vælg en af de prikkede ringe
  four-turn-heading: Når det er din tur
  four-three-players: >-
    **3 spillere:** Sæt ét tegn. Det er det letteste spil.
  four-two-players: >-
    **2 spillere:** Sæt to tegn (vist med ramme). De må ikke røre hinanden, heller ikke på skrå. De må gerne røre ældre tegn.
    Her er det sværere at lægge en plan.
  four-allowed: Tilladt
  four-not-allowed: Forbudt
  four-several-heading: For øvede
  four-several-fields: >-
    **Spil på flere spillefelter** på én gang, helst 3 eller 5 (brug flere ark). Sæt ét tegn i hvert spillefelt, eller
    to, hvis I er to. Kan alle følge med, må du sætte i et spillefelt, så snart spilleren før dig er færdig dér.
    Spillefelterne må gerne have hver sin startspiller. Fire på stribe vinder et spillefelt. **Den, der vinder flest, vinder spillet.**
  four-terms: >-
    **Ophavsret:** Den originale plade og tekst tilhører Soran.dk. Du må kopiere dem og give dem videre på papir,
    hvis alt ser ud som originalen, intet mangler, og oplysningerne om ophavsret følger med. Det er nok at vedlægge
    disse regler. Regler og vilkår er gengivet med andre ord.
