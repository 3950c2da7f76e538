# A Yatzy pad:  printgen build yatzy.yaml --copies 50 --up 2 --stack
format: 1
label: Yatzy
description: A score sheet for up to six players
title: Yatzy
languages: [en, da]

parameters:
  players: {default: 5, min: 1, max: 6, label: Players, help: Columns for players}

piece: {size: paper, margin: 10mm}

front:
  - row:
      - {text: Yatzy, style: title, valign: baseline}
      - {label: "# $number", when: {number: given}, align: right, valign: baseline}
  - height: fill
    table:
      columns:
        - 36%
        - {repeat: $players, rule: heavy}
      rows:
        - {cells: [{en: Player, da: Spiller}], style: {bold: yes}, height: 11mm, fill: tint}
        - repeat: $upper
          cells: [$item]
        - {part: sum-row, with: {name: Sum}}
        - cells: [{en: "Bonus: 50 for 63 or more", da: "Bonus: 50 ved mindst 63"}]
        - repeat: $lower
          cells: [$item]
        - {part: sum-row, with: {name: {en: Total, da: I alt}}}

parts:
  sum-row:
    - {cells: [$name], fill: tint, style: {bold: yes}, rule: heavy}

texts:
  upper:
    en: [Ones, Twos, Threes, Fours, Fives, Sixes]
    da: [Enere, Toere, Treere, Firere, Femmere, Seksere]
  lower:
    en: [One pair, Two pairs, Three of a kind, Four of a kind, Small straight (15), Large straight (20),
         Full house, Chance, Yatzy (50)]
    da: [Et par, To par, Tre ens, Fire ens, Lille straight (15), Stor straight (20), Fuldt hus, Chance, Yatzy (50)]
