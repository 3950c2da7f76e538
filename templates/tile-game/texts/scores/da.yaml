format: 1
language: da

texts:
  score-sheet: Pointark
  score-pad: Pointblok
  score-sheets: Ark
  score-number: nr.
  score-event: Turnering
  score-date: Dato
  score-round: Runde
  score-table: Bord
  score-player: Spiller
  score-turn: Tur
  score-points: Point
  score-total: I alt
  score-closing: Slutpoint
  score-result: Runden i alt
  score-carried: Overført
  score-game-total: Spillet i alt
  score-target: spil til $target
  score-few-rows: Lange runder kræver flere rækker. Fortsæt på et nyt ark.
  key-laid: "**Lagt brik:** summen af tallene plus evt. bonus"
  key-drawn: "**Trukket brik:** −$draw-penalty (højst $max-draws pr. tur)"
  key-stuck: "**Kan stadig ikke lægge:** yderligere −$pass-penalty"
  key-going-out: "**Sidste brik lagt:** +$going-out plus summen af de andres brikker"
  key-blocked: "**Ingen kan lægge:** minus summen af egne brikker"
  key-in-short: >-
    **Trukket brik** −$draw-penalty (højst $max-draws pr. tur), **kan stadig ikke lægge** −$pass-penalty.
    **$tile-bridge** +$bridge, **hexagon** +$hexagon, **dobbelt** +$double-hexagon, **tredobbelt** +$triple-hexagon.
    **Sidste brik:** +$going-out plus summen af de andres. **Ingen kan lægge:** minus summen af egne.
