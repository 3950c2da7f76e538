format: 1
language: da

texts:
  card-reference: Huskekort
  card-one-bonus: Højst én bonus pr. brik

  card-bridge-rule: Kun én side af den mørke brik møder en brik, men det modsatte hjørne rører også en (ved prikken).

  card-play: "**Læg én brik** side mod side. Hjørner, der mødes, skal have samme tal."
  card-play-score: Du får summen af brikkens tre tal.
  card-play-bonus: Du får dens sum og måske en bonus.
  card-draw-until:
    by: max-draws
    1: "**Eller træk én brik** fra bunken. Passer den, lægger du den straks."
    else: "**Eller træk,** indtil en brik passer, dog højst $max-draws gange. Læg den straks."
  card-draw-cost: {by: draw-penalty, 0: "", else: "Du betaler **$draw-penalty\u00a0point** pr. trukket brik."}
  card-no-fit: {by: max-draws, 1: Passer den ikke, else: Passer ingen af de $max-draws}
  card-pass-cost: "$pass-penalty\u00a0point"
  card-no-fit-cost: {by: draw-penalty, 0: "**$card-pass-cost,**", else: "**$card-pass-cost** mere,"}
  card-no-fit-rule:
    by: pass-penalty
    0: "**$card-no-fit,** er det den næstes tur."
    else: "**$card-no-fit,** mister du $card-no-fit-cost og turen er slut."
  card-empty-pile:
    by: draw-penalty
    0: "**Er bunken tom,** må du melde pas."
    else: "**Er bunken tom,** må du melde pas. Du betaler kun for det, du har trukket."

  card-laid: Du lægger en brik
  card-sum: dens sum
  card-opening: Bonus for første brik
  card-drawn: Hver trukket brik (højst $max-draws)
  card-none-fits: {by: max-draws, 1: Den passer ikke, else: Ingen af de $max-draws passer}
  card-pass-points: {by: draw-penalty, 0: −$pass-penalty, else: −$pass-penalty mere}
  card-going-out: Du lægger din sidste brik
  card-others-sum: +sum
  card-others-tiles: Du får tallene på de andres brikker.
  card-others-tiles-too: Du får også tallene på de andres brikker.
  card-all-pass: Tom bunke, alle melder pas
  card-minus-sum: −sum
  card-subtract-own: Træk tallene på dine egne brikker fra.
  card-lowest-wins: Den med lavest sum får tallene på de andres brikker minus sine egne. Står det lige, får ingen point.
  card-last-round: "**Ved $target point** spilles runden færdig.\nFlest point i alt vinder."
  card-add-up: "**Læg brikkens tre tal sammen.** Så mange point får du."
  card-one-round: "**Den, der har flest point, vinder,** når nogen har lagt sin sidste brik, eller alle melder pas."

  set-name: De 56 brikker
  set-advice: Print enkeltsidet på uigennemsigtig karton i 100 %. Klip langs de tynde, lige streger – først de vandrette, så de skrå.

  # Only people's own copies of the cards print these.
  card-stuck: Ingen af de $max-draws passer
  card-empty-pool: Pas, når bunken er tom
  card-closing: plus summen af de andres brikker
  card-own-tiles: minus summen af egne brikker
  card-own-sum: af de brikker, du selv har tilbage
  card-target: Når en spiller har
  card-finish: spilles runden færdig. Flest point vinder
  card-lay: "**Læg én brik** side mod side med en anden. Alle hjørner, der mødes, skal vise samme tal. Du får brikkens sum plus evt. bonus."
  card-draw: "**Eller træk** $rules-draw-limit. Hver brik koster **$rules-draw-cost.** Passer den, lægger du den straks. Ellers beholder du den."
  card-back-name: Bonuskort
  card-blocked: Ingen kan lægge
