# Snakes and ladders:  printgen build snakes-and-ladders.yaml
format: 1
label: Snakes and ladders
description: A board of 100 squares with its rules, for two to four players and a die
title: $game
languages: [en, da]

piece: {size: paper, margin: 12mm, gap: 9mm, valign: middle}

styles:
  body: {size: 12pt, leading: 125%, colour: ink}
  heading: {size: 14pt, bold: yes, colour: accent}

front:
  - {label: $game, style: {size: 54pt, leading: 100%, bold: yes, colour: accent}, align: centre}
  - align: centre
    grid:
      columns: 10
      rows: 10
      chequer: "#fff4d6"
      numbering: {start: bottom-left, snake: yes, style: {bold: yes}}
      cells:
        - {at: 1, text: Start, fill: "#cfe8ee", style: heading}
        - {at: 100, text: {en: Finish, da: Mål}, fill: "#cfe8ee", style: heading}
      paths:
        - {path: [1, 2], end: arrow, line: 2pt, line-colour: accent}
        - path: $item
          repeat: [[4, 25], [10, 31], [21, 59], [34, 66], [37, 64], [50, 72], [61, 82], [76, 95]]
          band: 32%
          rungs: 27%
          line: 2.4pt
          line-colour: "#8a4f1d"
        # A snake winds through the squares from its head to its tail.
        - repeat:
            - {squares: [98, 84, 77, 78, 62, 60], skin: "#7cc242"}
            - {squares: [93, 87, 74, 73, 68, 53], skin: "#f7a13b"}
            - {squares: [89, 90, 71], skin: "#c9a0e8"}
            - {squares: [65, 56, 46, 35, 26, 27, 14, 7], skin: "#f4827b"}
            - {squares: [49, 33, 28, 29, 12, 9], skin: "#62c4e0"}
            - {squares: [43, 38, 22, 19, 18, 3], skin: "#f5d130"}
          path: $squares
          fill: $skin
          smooth: yes
          band: [25%, 31%, 29%, 21%, 0%]
          rungs: 25%
          line: 0.9pt
          start: head
  - gap: 7mm
    row:
      - repeat: $rules
        column: [{text: $name, style: heading}, $rule]
        gap: 1mm

texts:
  game: {en: Snakes and ladders, da: Slanger og stiger}
  rules:
    en:
      - {name: Roll and move, rule: "Put a counter each on Start. Take turns to roll a die, and move that many squares."}
      - {name: Up and down, rule: "If you stop at the foot of a ladder, climb it. On a snake’s head, slide down to its tail."}
      - {name: Win, rule: "The first to reach 100 wins. You do not need the exact number to get there."}
    da:
      - {name: Slå og flyt, rule: "Sæt hver en brik på Start. Slå på skift med en terning, og flyt så mange felter."}
      - {name: Op og ned, rule: "Lander du ved foden af en stige, går du op. På et slangehoved rutsjer du ned til halen."}
      - {name: Vind, rule: "Den, der først når 100, har vundet. Du behøver ikke at slå det præcise tal."}
