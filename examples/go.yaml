# A Go board:  printgen build go.yaml --set size=9
format: 1
label: Go
description: A board of 9, 13 or 19 lines, with star points, coordinates and the rules in brief
title: Go
languages: [en, da]

parameters:
  size: {default: 9, choices: [9, 13, 19], label: Size, help: Lines each way}

piece: {size: paper, margin: 12mm, gap: 3mm}

front:
  - row:
      - {text: Go, style: {size: 32pt, leading: 100%, bold: yes, colour: accent}, valign: baseline}
      - {text: $size×$size, style: {size: 16pt, colour: accent}, align: right, valign: baseline}
  - grid:
      lattice: crossings
      columns: $size
      rows: $size
      line: 0.6pt
      column-labels: $letters
      row-labels: $numbers
      by-labels: yes
      cells: [{at: $star-points, mark: dot}]
    style: {size: 9pt, colour: quiet}
    height: fill
    align: centre
    valign: middle
  - gap: 12mm
    row:
      - {flow: $rules, valign: middle}
      - width: 42mm
        gap: 1mm
        align: centre
        column:
          - grid:
              lattice: crossings
              columns: 6
              rows: 5
              cell: 6mm
              cells:
                - {at: C3:D3, mark: disc, fill: white}
                - {at: [C2:D2, B3, C4:D4], mark: disc}
                - {at: E3, text: a, style: heading}
          - {text: {en: Black at **a** captures two stones., da: Sort på **a** fanger to sten.}, style: caption}

# Go's letters skip I, and its rows count from the bottom.
values:
  letters:
    by: size
    9: [A, B, C, D, E, F, G, H, J]
    13: [A, B, C, D, E, F, G, H, J, K, L, M, N]
    19: [A, B, C, D, E, F, G, H, J, K, L, M, N, O, P, Q, R, S, T]
  numbers:
    by: size
    9: [9, 8, 7, 6, 5, 4, 3, 2, 1]
    13: [13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1]
    19: [19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1]
  star-points:
    by: size
    9: [C3, G3, E5, C7, G7]
    13: [D4, K4, G7, D10, K10]
    19: [D4, K4, Q4, D10, K10, Q10, D16, K16, Q16]

texts:
  rules:
    en:
      - "**Play.** Black begins. Take turns to put a stone on an empty crossing, or pass. No move may bring back an earlier position."
      - "**Capture.** Stones of one colour that are joined along the lines are taken off when the opponent fills the last empty crossing beside them."
      - "**Win.** Two passes in a row end the game. Count your stones and the crossings that only you surround. White adds 7½, and the higher total wins."
    da:
      - "**Spil.** Sort begynder. Læg på skift en sten på et tomt kryds, eller meld pas. Intet træk må genskabe en tidligere stilling."
      - "**Fang.** Sten af samme farve, der hænger sammen langs linjerne, fjernes, når modstanderen fylder det sidste tomme kryds ved siden af dem."
      - "**Vind.** To pas i træk afslutter spillet. Tæl dine sten og de kryds, som kun du omringer. Hvid lægger 7½ til, og den højeste sum vinder."
