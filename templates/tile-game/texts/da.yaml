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
  tile-bridge-rule: Den mørke brik rører én brik med en side og en anden med det modsatte hjørne. De to andre sider er frie.
  tile-hexagon-rule: Den mørke brik gør en sekskant af seks brikker færdig.
  tile-double-hexagon-rule: Den mørke brik gør to sekskanter færdige på én gang.
  tile-triple-hexagon-rule: Den mørke brik gør tre sekskanter færdige på én gang.
  tile-sheet: ark
  tile-of: af

  rules-name: Regler
  rules-aim: For 2–6 spillere. Læg brikkerne, så tallene passer sammen, og få flest point.
  rules-setting-up: Gør klar
  rules-shuffle: Bland de 56 brikker med tallene nedad. Det er bunken. Vælg en, der skriver point.
  rules-first-player: >-
    Træk en brik hver, og læg dens tre tal sammen. Det er brikkens **sum.** Den, der har mest, begynder. Står de bedste
    lige, trækker kun de igen. Bland så brikkerne ind i bunken.
  rules-deal: To spillere tager **$hand-two brikker** hver. Er I flere, tager I **$hand-more hver.** Hold dem skjult.
  rules-deal-many: Er I fem eller seks, tager I dog kun 9 hver.
  rules-opening: Den, der begynder, lægger en valgfri brik midt på bordet og får dens sum. Turen går videre med uret.
  rules-opening-bonus: Den første brik giver **$opening-bonus point** ekstra.

  rules-your-turn: Din tur
  rules-lay: >-
    **Læg én brik** side mod side med en brik på bordet, og få dens sum. Alle hjørner, der mødes, skal have samme tal.
    Din brik er den mørke på billederne.
  rules-legal: "**Tilladt**\nTallene passer."
  rules-legal-sum: "**Det må du gerne.**\nDu får 0 + 1 + 4 = 5."
  rules-illegal: "**Det må du ikke.**\n5 passer ikke til 4."
  rules-draw-limit: {by: max-draws, 1: kun én brik, else: "én brik ad gangen, til en passer, dog højst $max-draws"}
  rules-draw-cost: $draw-penalty point
  rules-pass-cost: $pass-penalty point
  rules-drawing: >-
    **Eller træk fra bunken,** hvis du ikke kan eller vil lægge. Træk $rules-draw-limit. Hver brik koster
    **$rules-draw-cost.** Passer den, lægger du den straks og får point. Ellers beholder du den.
  rules-drawing-free: >-
    **Eller træk fra bunken,** hvis du ikke kan eller vil lægge. Træk $rules-draw-limit. Passer den, lægger du den
    straks og får point. Ellers beholder du den.
  rules-if-none-fits: {by: max-draws, 1: Passer den ikke, else: Passer ingen af de $max-draws}
  rules-no-luck:
    by: max-draws
    1: "**Passer den ikke,** koster det **$rules-pass-cost** mere, og turen er slut."
    else: "**Passer ingen af de $max-draws,** koster det **$rules-pass-cost** mere, og turen er slut."
  rules-none-fits-only-cost: "**$rules-if-none-fits,** koster det **$rules-pass-cost,** og turen er slut."
  rules-none-fits-free: "**$rules-if-none-fits,** er turen slut."
  rules-none-fits-total: Så har du mistet $lost point i alt.
  rules-empty-pool: "**Er bunken tom,** er det gratis at melde pas."
  rules-pile-runs-out:
    by: draw-penalty
    0: Det gælder også, hvis den slipper op midt i din tur.
    else: Slipper den op midt i din tur, betaler du kun for de brikker, du trak.
  # These two choose the sentences that suit the house rules.
  rules-turn-draw: {by: draw-penalty, 0: $rules-drawing-free, else: $rules-drawing}
  rules-turn-none-fits:
    by: pass-penalty
    0: $rules-none-fits-free
    else: {by: draw-penalty, 0: $rules-none-fits-only-cost, else: $rules-no-luck}

  rules-bonuses: Gør din brik en figur færdig, får du bonus oven i summen, dog højst én.

  rules-end-of-round: Runden slutter
  rules-last-tile: "**Lægger du din sidste brik,** får du point for den som altid, og runden er slut."
  rules-last-tile-hands:
    by: going-out
    0: Du får også tallene på de brikker, de andre har tilbage. De andre mister ikke noget.
    else: Du får også **$going-out point** plus tallene på de brikker, de andre har tilbage. De andre mister ikke noget.
  rules-last-tile-bonus: Du får **$going-out point** ekstra for at blive først færdig.
  rules-all-pass: "**Er bunken tom, og melder alle pas,** stopper I også."
  rules-all-pass-scoring:
    by: blocked
    subtract: Hver spiller trækker tallene på sine egne brikker fra sine point.
    lowest-wins: >-
      Den, der har den laveste sum tilbage, får tallene på de andres brikker minus sine egne.
      Deler flere den laveste sum, får ingen noget.
    else: Så får ingen point for de brikker, der er tilbage.
  rules-round-winner: Den, der fik flest point i runden, vinder den.
  rules-game-end: Flere runder
  rules-play-on: >-
    Vil I spille videre, så gør klar igen, og behold pointene. Så snart nogen har **$target point,** er det sidste runde,
    også hvis spilleren kommer under $target igen. Spil runden færdig.
  rules-winner: "**Den, der har flest point i alt, vinder spillet.**"
  rules-tie: Står de bedste lige, spiller I en runde mere.

  rules-tips: Gode råd
  rules-cards: Lad bonuskortene ligge fremme, til alle kender figurerne.
  rules-tip-options: Læg den brik, der giver dig flest muligheder bagefter.
  rules-tip-wait: Gem gerne en brik, som snart kan give bonus.

  rules-simple-shuffle: Vend alle brikker med tallene nedad, og bland dem. Det er bunken.
  rules-simple-first-player: >-
    Træk en brik hver, og læg dens tal sammen. Den, der har mest, begynder. Står de bedste lige, trækker de igen.
    Bland brikkerne ind i bunken.
  rules-simple-opening: Den første spiller lægger en brik midt på bordet. Så går turen med uret.
  rules-simple-play-heading: Læg en brik
  rules-simple-play: Læg én brik side mod side med en anden. Hjørner, der mødes, skal have samme tal. Din brik er den mørke.
  rules-simple-legal: "**Ja!** Tallene er ens."
  rules-simple-illegal: "**Nej!** 5 passer ikke til 4."
  rules-simple-count-heading: Tæl dine point
  rules-simple-count: Læg de tre tal på din brik sammen. Så mange point får du. Skriv dem ned.
  rules-simple-draw-heading: Kan du ikke lægge?
  rules-simple-draw: Træk en brik fra bunken. Passer den, lægger du den. Ellers beholder du den.
  rules-simple-draw-again: {by: max-draws, 1: Så er turen slut., else: "Prøv igen, til en passer. Du må højst trække $max-draws."}
  rules-simple-draw-cost: Hver brik, du trækker, koster **$rules-draw-cost.**
  rules-simple-empty-pile: Er bunken tom, siger du pas.
  rules-simple-end-heading: Hvem vinder?
  rules-simple-end: I stopper, når en af jer har lagt alle sine brikker, eller når bunken er tom, og alle siger pas.

  # No built-in layout prints these, but people's own layouts may.
  rules-draw: $rules-drawing $rules-no-luck $rules-empty-pool
  rules-round-end: Runden er slut, når …
  rules-going-out: >-
    **en spiller har lagt sin sidste brik.** Spilleren får **+$going-out** plus summen af de andres brikker.
  rules-blocked: "**ingen kan lægge.** Hver spiller trækker tallene på sine egne brikker fra."
  rules-target: >-
    Gør klar igen, og behold pointene. Når nogen har **$target point,** spiller I runden færdig. Den, der
    så har flest point i alt, vinder spillet.
