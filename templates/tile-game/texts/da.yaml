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
  tile-bridge-rule: Den mørke brik ligger side mod side med én brik, og det modsatte hjørne rører en anden. To sider er frie.
  tile-hexagon-rule: Den mørke brik fuldender en sekskant af seks brikker.
  tile-double-hexagon-rule: Den mørke brik fuldender to sekskanter på én gang.
  tile-triple-hexagon-rule: Den mørke brik fuldender tre sekskanter på én gang.
  tile-sheet: ark
  tile-of: af

  rules-name: Regler
  rules-simple-name: Regler for børn
  rules-page: Side
  rules-aim: For 2–6 spillere. Få tallene på brikkerne til at passe, og saml flest point.
  rules-length: Spil til **$target point** eller blot én runde.
  rules-setting-up: Gør klar
  rules-shuffle: Bland de 56 brikker med tallene nedad. Det er bunken. Vælg en, der fører regnskab.
  rules-first-player: >-
    Træk en brik hver. Læg dens tre tal sammen til en **sum.** Den, der har mest, begynder. Deler flere
    den højeste sum, trækker de igen. Bland brikkerne ind i bunken.
  rules-deal: To spillere tager **$hand-two brikker** hver. Er I flere, tager hver spiller **$hand-more.** Hold dem skjult.
  rules-deal-many: Er I fem eller seks, tager I dog kun 9 hver.
  rules-opening: Første spiller lægger en valgfri brik midt på bordet og får dens sum. Turen går med uret.
  rules-opening-bonus: Den første brik giver **$opening-bonus point** ekstra.

  rules-your-turn: Din tur
  rules-either: "Enten: Læg én brik"
  rules-or: "Eller: Træk fra bunken"
  rules-lay: >-
    Læg brikken side mod side med en brik på bordet, og få din briks sum. Alle hjørner, der mødes, skal have samme tal.
    På billederne er din brik mørk.
  rules-legal: "**Tilladt**\nTallene passer."
  rules-legal-sum: "**Tilladt**\nDu får 0 + 1 + 4 = 5."
  rules-illegal: "**Ikke tilladt**\n5 passer ikke til 4."
  rules-draw-limit: {by: max-draws, 1: kun én brik, else: "højst $max-draws brikker, én ad gangen"}
  rules-draw-until: {by: max-draws, 1: én brik, else: "én brik ad gangen, indtil du får en, der passer, men højst\u00A0$max-draws"}
  rules-draw-cost: $draw-penalty point
  rules-pass-cost: $pass-penalty point
  rules-when-to-draw: Hvis du ikke kan eller vil lægge, så træk $rules-draw-until.
  rules-each-costs: Hver brik koster **$rules-draw-cost.**
  rules-drawn-fits: "**Passer brikken,** lægger du den straks, får point og stopper. Ellers beholder du den."
  rules-if-none-fits: {by: max-draws, 1: Passer den ikke, else: Passer ingen af de $max-draws}
  rules-no-luck:
    by: max-draws
    1: "**Passer den ikke,** koster det **$rules-pass-cost** mere, og turen er slut."
    else: "**Passer ingen af de $max-draws,** koster det **$rules-pass-cost** mere, og turen er slut."
  rules-none-fits-only-cost: "**$rules-if-none-fits,** koster det **$rules-pass-cost,** og turen er slut."
  rules-none-fits-free: "**$rules-if-none-fits,** er turen slut."
  rules-none-fits-total: Det er −$lost i alt.
  rules-empty-pool: "**Er bunken tom,** er det gratis at melde pas."
  rules-pile-runs-out:
    by: draw-penalty
    0: Det gælder også, hvis den slipper op midt i din tur.
    else: Slipper den op midt i din tur, betaler du kun for de brikker, du trak.
  # These two choose the sentences that suit the house rules.
  rules-turn-draw: {by: draw-penalty, 0: $rules-when-to-draw, else: $rules-when-to-draw $rules-each-costs}
  rules-turn-none-fits:
    by: pass-penalty
    0: $rules-none-fits-free
    else: {by: draw-penalty, 0: $rules-none-fits-only-cost, else: $rules-no-luck}

  rules-bonuses: Hvis din brik fuldender en figur, får du bonus oven i summen (højst én pr. brik).

  rules-end-of-round: Rundens slutning
  rules-last-tile: "**Lægger du din sidste brik,** får du point for den som altid, og runden er slut."
  rules-last-tile-hands:
    by: going-out
    0: Du får også tallene på de brikker, de andre har tilbage. De andre mister ikke noget.
    else: Du får også **$going-out point** plus tallene på de brikker, de andre har tilbage. De andre mister ikke noget.
  rules-last-tile-bonus: Du får **$going-out point** ekstra for at blive først færdig.
  rules-all-pass: "**Hvis bunken er tom, og alle melder pas,** slutter runden også."
  rules-all-pass-scoring:
    by: blocked
    subtract: Hver spiller trækker tallene på sine egne brikker fra sine point.
    lowest-wins: >-
      Den, der har den laveste sum tilbage, får tallene på de andres brikker minus sine egne.
      Deler flere den laveste sum, får ingen noget.
    else: Så får ingen point for de brikker, der er tilbage.
  rules-round-winner: Den, der fik flest point i runden, vinder den.
  rules-game-end: Spillets slutning
  rules-play-on: >-
    Behold pointene, og gør klar til en ny runde. Så snart nogen har **$target point,** er runden den sidste, også hvis
    spilleren kommer under $target igen. Spil den færdig.
  rules-one-round: Et spil varer én runde.
  rules-winner: "**Den, der har flest point i alt, vinder spillet.**"
  rules-tie: Står det lige, spiller I en runde mere.

  rules-tips: Gode råd
  rules-cards: Lad huskekortene ligge fremme i starten.
  rules-tip-options: Hold dine muligheder åbne.
  rules-tip-wait: Gem gerne en brik, der snart kan give bonus.

  rules-simple-shuffle: Bland brikkerne med tallene nedad. Det er bunken.
  rules-simple-pile: Bunken
  rules-simple-hand: Dine brikker
  rules-simple-aim: For 2–6 spillere. Få tallene til at passe, og saml flest point!
  rules-simple-first-player: >-
    Træk en brik hver, og læg de tre tal sammen. Den, der har mest, begynder. Står det lige, så træk igen.
    Bland brikkerne ind i bunken.
  rules-simple-opening: Første spiller lægger en brik midt på bordet og tæller sine point. Så går turen med uret.
  rules-simple-play-heading: Læg en brik
  rules-simple-play: Læg én brik side mod side med en anden. Hjørner, der mødes, skal have samme tal. Her er din brik mørk.
  rules-simple-legal: Tallene er ens.
  rules-simple-yes: Ja!
  rules-simple-no: Nej!
  rules-simple-illegal: 5 passer ikke til 4.
  rules-simple-count-heading: Tæl dine point
  rules-simple-count: Læg de tre tal på din brik sammen. Så mange point får du. Skriv dem ned.
  rules-simple-draw-heading: Kan du ikke lægge en brik?
  rules-simple-draw: Træk en brik fra bunken.
  rules-simple-drawn: Passer den, så læg den. Ellers beholder du den.
  rules-simple-draw-again:
    by: max-draws
    1: Så er det den næstes tur.
    else: Prøv op til $max-draws gange. Passer ingen, er turen slut.
  rules-simple-draw-cost: Hver brik, du trækker, koster **$rules-draw-cost.**
  rules-simple-empty-pile: Er bunken tom, melder du pas.
  rules-simple-end-heading: Hvem vinder?
  rules-simple-end: I stopper, når en af jer ikke har flere brikker, eller når bunken er tom, og alle melder pas.

  # No built-in layout prints these, but people's own layouts may.
  rules-drawing: "**Eller træk fra bunken.** $rules-turn-draw $rules-drawn-fits"
  rules-draw: $rules-drawing $rules-no-luck $rules-empty-pool
  rules-round-end: Runden er slut, når …
  rules-going-out: >-
    **en spiller har lagt sin sidste brik.** Spilleren får **+$going-out** plus summen af de andres brikker.
  rules-blocked: "**ingen kan lægge.** Hver spiller trækker tallene på sine egne brikker fra."
  rules-target: >-
    Gør klar igen, og behold pointene. Når nogen har **$target point,** spiller I runden færdig. Den, der
    så har flest point i alt, vinder spillet.
