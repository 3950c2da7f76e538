format: 1
language: en

texts:
  card-ring-bridge: The tip touches another tile here
  card-ring-hexagon: The centre of a hexagon
  card-one-bonus: Only one bonus per tile
  card-laid: Tile laid
  card-sum: its sum
  card-drawn: Tile drawn, at most $max-draws per turn
  card-stuck: Drawn $max-draws with no luck
  card-on-top: on top of the −$draw-penalty per tile
  card-empty-pool: Pass when the pool is empty
  card-going-out: Last tile laid
  card-closing: plus the sum of the others’ tiles
  card-blocked: Nobody can play
  card-own-tiles: minus the sum of your own tiles
  card-minus-sum: −sum
  card-own-sum: of the tiles that you still hold
  card-target: Once a player has
  card-finish: finish the round; the highest total wins
  card-lay: "**Lay one tile** edge to edge with another. All corners that meet must show the same number. Score its sum plus any bonus."
  card-draw: "**Or draw** $rules-draw-limit. Each costs **$rules-draw-cost.** If it fits, lay it at once. If not, keep it."

  set-name: The 56 tiles
  set-advice: Print on opaque card. Cut the horizontal strips first, and then the slanting lines.
