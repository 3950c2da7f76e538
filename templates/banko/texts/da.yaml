format: 1
language: da

texts:
  banko-title: Banko
  banko-card: Plade
  banko-caller: Opråberens ark
  banko-draw: Træk ét tal ad gangen. Råb det op, og streg det ud her.
  banko-cover: Alle, der har tallet på deres plade, dækker det med en brik.
  banko-win: Spil først om **én række**, så om **to rækker** og til sidst om **hele pladen**. En række er fem tal vandret.
  banko-check: Den, der først råber »Banko!«, læser sine tal op. Er de alle streget ud her, er der gevinst.
  banko-winner: Vinder
  banko-prize: Gevinst
  banko-one-row: Én række
  banko-two-rows: To rækker
  banko-full-card: Hele pladen
  banko-counters: Tal til posen
  banko-cut: Klip tallene ud, og læg dem i en pose. Punktummet viser, hvad der er op og ned.
