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
  four-aim: >-
    To eller tre spillere deler et spillefelt på 10×9 tern. Den, der først får fire af sine egne tegn på stribe, vinder.
    Striben må være vandret, lodret eller skrå.
  four-across: Vandret
  four-upright: Lodret
  four-diagonal: På skrå
  four-place-heading: Her må du sætte dit tegn
  four-all-games: >-
    Vælg hver sin tydelige farve. Sæt dit tegn i et tomt tern, enten i **startrækken** eller **lige oven på et andet
    tegn**. Startrækken er de 10 tern ved pilen. I kan også aftale at vende papiret og starte fra den modsatte side.
  four-example-caption: >-
    Krydserne er tegn, der allerede er sat. Fluebenene viser, hvor det næste må stå.
  four-turn-heading: Når det er din tur
  four-three-players: >-
    **Er I tre,** skiftes I til at sætte ét tegn. Det er lettest.
  four-two-players: >-
    **Er I to,** skiftes I til at sætte to tegn. De to må ikke røre hinanden, heller ikke på skrå. De må gerne røre ældre tegn.
    Her er det sværere at lægge en plan, for den anden kan lettere ødelægge den.
  four-allowed: Tilladt
  four-not-allowed: Ikke tilladt
  four-turn-caption: De to nye tegn har en tyk ramme.
  four-several-heading: Når I er blevet øvede
  four-several-fields: >-
    **Spil på flere spillefelter** på én gang, helst 3 eller 5. Når det er din tur, sætter du dit antal tegn i hvert
    af dem. Kan alle følge med, må du gå i gang, så snart spilleren før dig er færdig i det spillefelt. Den samme
    behøver ikke at starte i dem alle. Fire på stribe vinder et spillefelt, og den, der vinder flest, vinder spillet.
  four-terms: >-
    **Ophavsret:** Den originale plade og tekst tilhører Soran.dk. Du må kopiere dem og give dem videre på papir,
    hvis alt ser ud som originalen, intet mangler, og oplysningerne om ophavsret følger med. Denne seddel er nok.
    Regler og vilkår er her genfortalt.
