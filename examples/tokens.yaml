# Round tokens, to cut out or punch:  printgen build tokens.yaml --bleed 1.5mm
format: 1
label: Tokens
description: Round coins and lives of 25 mm, to cut out or punch
title: {en: Tokens, da: Brikker}
languages: [en, da]

icons: {heart: art/heart.svg}
piece: {size: 25x25mm, radius: round, margin: 2mm}

pieces:
  - repeat:
      - {sign: 1, word: {en: coin, da: mønt}, count: 21, pale: "#f6e3d3", dark: "#8a4a1c"}
      - {sign: 5, word: {en: coins, da: mønter}, count: 14, pale: "#e4e9ed", dark: "#3f4d59"}
      - {sign: 10, word: {en: coins, da: mønter}, count: 14, pale: "#fcefb8", dark: "#755a00"}
      - {sign: "{heart}", word: {en: life, da: liv}, count: 14, pale: "#fbe0df", dark: "#a3261c"}
    group:
      - repeat: $count
        background: $pale
        front:
          - height: fill
            border: 1.2pt
            border-colour: $dark
            radius: round
            align: centre
            valign: middle
            gap: 0
            column:
              - {label: $sign, style: {size: 28pt, leading: 90%, bold: yes, colour: $dark, markup: yes}}
              - {label: $word, style: {size: 9pt, colour: $dark}}
