format: 1
language: da

texts:
  card-ring-bridge: Her rører spidsen en anden brik
  card-ring-hexagon: Midten af en sekskant
  card-one-bonus: Højst én bonus pr. brik
  card-laid: Lagt brik
  card-sum: dens sum
  card-drawn: Trukket brik, højst $max-draws pr. tur
  card-stuck: Trukket $max-draws uden held
  card-on-top: oven i de −$draw-penalty pr. brik
  card-empty-pool: Pas, når puljen er tom
  card-going-out: Sidste brik lagt
  card-closing: plus summen af de andres brikker
  card-blocked: Ingen kan lægge
  card-own-tiles: minus summen af egne brikker
  card-minus-sum: −sum
  card-own-sum: af de brikker, du selv har tilbage
  card-target: Når en spiller har
  card-finish: spilles runden færdig. Flest point vinder
  card-lay: "**Læg én brik** side mod side med en anden. Alle hjørner, der mødes, skal vise samme tal. Du får brikkens sum plus evt. bonus."
  card-draw: "**Eller træk** $rules-draw-limit. Hver brik koster **$rules-draw-cost.** Passer den, lægger du den straks. Ellers beholder du den."

  set-name: De 56 brikker
  set-advice: Print på uigennemsigtigt karton. Skær først de vandrette strimler og derefter de skrå linjer.
