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
