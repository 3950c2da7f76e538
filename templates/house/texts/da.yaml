format: 1
language: da

texts:
  calibration-name: Test af printeren
  calibration-print: Print arket på begge sider i faktisk størrelse og med de indstillinger, du vil bruge til kortene.
  calibration-measure: >-
    Mål linealerne nederst. Er de for korte eller for lange, skalerer printeren: vælg »Faktisk størrelse« eller 100 %.
  calibration-turn: Vend arket som en side i en bog, og læs videre.
  calibration-millimetres: Skal måle 100 mm
  calibration-inches: Skal måle 4 tommer
  calibration-back: Aflæs forskydningen
  calibration-lamp: Hold arket op mod en lampe med denne side mod dig. Forsidens kors skinner igennem.
  calibration-read: Aflæs, hvor den lodrette streg krydser skala X, og hvor den vandrette krydser skala Y.
  calibration-pass: "Brug de to tal med fortegn, fx:\n**--back-offset 1mm,-0.5mm**"
  calibration-again: Print testen igen med tallene. Nu skal korset ramme 0 på begge skalaer.
  calibration-built-with: Dette ark er lavet med **--back-offset $back-offset**
  calibration-built-plain: Dette ark er lavet uden forskydning.
  calibration-add: Rammer korset 0 på begge skalaer, er tallene rigtige. Ellers lægger du det aflæste til dem, med fortegn, og prøver igen.

  press-check-rule: 50 mm ved faktisk størrelse
  press-poster-sheet: Ark $sheet
  press-poster-join: Samles med $sheet
  press-poster-scale: $columns×$rows ark, skala $percent %
  press-poster-cut: Klip her, og lim på $sheet
  press-poster-glue: Lim $sheet på, helt op til prikkerne
