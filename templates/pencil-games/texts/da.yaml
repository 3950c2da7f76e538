format: 1
language: da

texts:
  pencil-name: Navn
  pencil-number: Nr. $number

  battleship-name: Sænke slagskibe
  battleship-my-fleet: Min flåde
  battleship-my-shots: Mine skud
  battleship-place: "**Tegn dine fem skibe** vandret eller lodret. De må ikke røre hinanden."
  battleship-hide: "**Skjul dit ark.** I er to spillere og har et ark hver."
  battleship-my-ships: Mine skibe
  battleship-sunk: Skibe, jeg har sænket
  battleship-shoot: "**Skyd på skift:** Sig et felt, fx B4. Den anden svarer »plask«, »ramt« eller »sænket«."
  battleship-mark: "**Sæt ×** for ramt og **•** for plask. Et skib synker, når alle dets felter er ramt."
  battleship-win: "**Du vinder,** når du har sænket alle fem skibe."
  battleship-carrier: Hangarskib
  battleship-battleship: Slagskib
  battleship-cruiser: Krydser
  battleship-submarine: Ubåd
  battleship-destroyer: Destroyer

  dots-name: Prikker og kasser
  dots-player: Spiller $item
  dots-boxes: Kasser
  dots-turn: "**Tegn på skift en streg** mellem to naboprikker, vandret eller lodret."
  dots-close: "**Lukker du en kasse,** skriver du dit forbogstav i den og tegner igen."
  dots-win: "**Den med flest kasser vinder,** når alle streger er tegnet."

  yatzy-name: Yatzy
  yatzy-player: Spiller
  yatzy-ones: Enere
  yatzy-twos: Toere
  yatzy-threes: Treere
  yatzy-fours: Firere
  yatzy-fives: Femmere
  yatzy-sixes: Seksere
  yatzy-sum: Sum
  yatzy-bonus: Bonus
  yatzy-bonus-from: mindst 63
  yatzy-such-as: fx
  yatzy-pair: Et par
  yatzy-two-pairs: To par
  yatzy-three-alike: Tre ens
  yatzy-four-alike: Fire ens
  yatzy-small-straight: Lille straight
  yatzy-large-straight: Stor straight
  yatzy-full-house: Fuldt hus
  yatzy-chance: Chance
  yatzy-any-dice: alle øjne
  yatzy-five-alike: fem ens
  yatzy-total: I alt
  yatzy-rules: >-
    **Slå med fem terninger** op til tre gange, og gem dem, du vil. Udfyld så ét tomt felt: Skriv summen af de
    terninger, der passer, eller rækkens faste point. Passer intet, skriver du 0. Flest point vinder.

  bingo-name: Bingo
  bingo-card: Plade ${number:00}
  bingo-caller: Opråberens ark
  bingo-call: "**Træk en seddel,** råb den op, og streg tallet ud her."
  bingo-cross: "**Alle krydser tallet af** på deres plade. Stjernen er krydset af fra start."
  bingo-win: "**Fem på række** vandret, lodret eller på skrå vinder. Råb »Bingo!«"
  bingo-slips: Klip sedlerne ud, og læg dem i en skål.
