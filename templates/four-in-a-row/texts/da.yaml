format: 1
language: da

texts:
  four-name: 4 på stribe (10x9)
  four-tagline: For 2–3 spillere
  four-start: Start
  four-field: Spillefelt
  four-started: Startspiller
  four-won: Vinder
  four-player: Spiller
  four-colour: Farve
  four-tally: Samlet stilling
  four-fields-won: Vundne spillefelter
  four-notes: Noter
  four-slip-title: Regler for $four-name
  four-aim: >-
    Få fire af dine egne tegn på linje: vandret, lodret eller på skrå. I skal være 2 eller 3 og bruge pladen mærket
    (10x9), hvor hvert spillefelt har 10×9 tern.
  four-all-games: >-
    **Fælles regler:** Hver spiller har sin egen farve, som er let at kende. Startrækken er de 10 tern ved pilen,
    medmindre I aftaler at vende papiret og begynde fra den modsatte side. Et nyt tegn sættes i startrækken eller i
    det tomme tern lige over et andet tegn.
  four-example-caption: >-
    Bunden af et spillefelt. Krydserne er tegn, der er sat. Fluebenene viser, hvor det næste må stå.
  four-three-players: >-
    **3 spillere:** Den letteste udgave. I skiftes til at sætte ét tegn. Den, der først har fire på stribe, vinder.
  four-two-players: >-
    **2 spillere:** Sæt to tegn pr. tur. De to må ikke røre hinanden, heller ikke på skrå, men gerne tegn fra
    tidligere ture. Den, der først har fire på stribe, vinder. Her er det sværere at lægge planer, for modstanderen
    kan lettere spolere dem.
  four-several-fields: >-
    **Flere spillefelter (for øvede):** Begge udgaver kan spilles på flere spillefelter på én gang. Sæt dit
    sædvanlige antal tegn i hvert af dem. Kan alle følge med, må du begynde, før den forrige spiller er færdig, men
    kun hvor den spiller har haft sin tur. Hvert spillefelt kan have sin egen startspiller og vindes med fire på
    stribe. Den, der vinder flest spillefelter, har vundet, så vælg helst et ulige antal.
  four-terms: >-
    **Ophavsret:** Du må kopiere plade og regler og give dem videre på papir. Det hele skal se ud som originalen,
    intet må mangle, og oplysningerne om ophavsret skal følge med; denne seddel er nok. Regler og vilkår er her
    genfortalt og er ikke ejerens egen tekst. Selve spillet tilhører Soran.dk.
