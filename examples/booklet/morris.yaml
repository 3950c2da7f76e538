# The pages in reading order. The job in ../morris.yaml folds them.
format: 1
label: Rule booklet
title: $game
languages: [en, da]

piece: {margin: [15mm, 15mm, 11mm, 15mm], gap: 3mm}

styles:
  body: {size: 11pt, leading: 130%, colour: ink, markup: yes}
  heading: {size: 13pt, bold: yes, colour: accent}
  caption: {size: 9.5pt, leading: 125%, italic: yes, colour: quiet}

pieces:
  - align: centre
    front:
      - {text: $game, style: {size: 34pt, leading: 110%, bold: yes, colour: accent}, padding: [14mm, 0mm, 0mm, 0mm]}
      - {text: {en: How to play, da: Sådan spiller I}, style: {size: 16pt, italic: yes}}
      - part: board
        with:
          kind: cover
          mills: [{one: b6, other: f6}]
          white: [b6, d6, f6, a1, e4, g7]
          black: [a4, d2, f2, c3, d5, g4]
      - text: {en: 2 players · from 7 years · 20 minutes, da: 2 spillere · fra 7 år · 20 minutter}
        padding: [8mm, 0mm]

  - front:
      - {part: head, with: {words: {en: The game, da: Spillet}}}
      - en: >-
          People have played this game for many hundreds of years, on boards scratched into church benches, barrel
          lids and the bare ground. There are no dice, and nothing is hidden.
        da: >-
          Mølle er blevet spillet i mange hundrede år, på brætter ridset i kirkebænke, tøndelåg og den bare jord.
          Der er ingen terninger, og intet er skjult.
      - en: >-
          **The aim** is to line up three of your pieces. That is a *mill*, and it lets you take a piece from your
          opponent. Whoever is left with two pieces, or cannot move, has lost.
        da: >-
          **Det gælder om** at få tre af dine brikker på linje. Det er en *mølle*, og så må du tage en brik fra
          modstanderen. Den, der kun har to brikker tilbage eller ikke kan flytte, har tabt.
      - en: "**You need** nine light pieces, nine dark ones and a board. Buttons and a sheet of paper will do."
        da: "**I skal bruge** ni lyse brikker, ni mørke og et bræt. Knapper og et stykke papir er nok."
      - part: board
      - part: foot
        with:
          words:
            en: Draw three squares, and join the middles of their sides. The pieces stand on the 24 points.
            da: Tegn tre kvadrater, og forbind midten af deres sider. Brikkerne står på de 24 punkter.

  - front:
      - {part: head, with: {words: {en: "First, place your pieces", da: Først sætter I brikkerne}}}
      - numbered: yes
        gap: 2mm
        list:
          - en: Begin with an empty board. Draw lots for the colours.
            da: Begynd med et tomt bræt. Træk lod om farverne.
          - en: White goes first. Take turns to **place one piece** on any empty point.
            da: Hvid begynder. I skiftes til at **sætte én brik** på et ledigt punkt.
          - en: If your piece closes a mill, take one of your opponent’s at once. The next page shows how.
            da: Lukker din brik en mølle, tager du straks en af modstanderens. Se hvordan på næste side.
          - en: Go on until you have both placed all nine. Until then, no piece on the board may move.
            da: Fortsæt, til I begge har sat alle ni. Indtil da må ingen brik på brættet flyttes.
      - {part: board, with: {white: [a7, d7, f4], black: [d6, b4], crosses: [g7]}}
      - part: foot
        with:
          words:
            en: White has two in a line. Black must place a piece on g7, or White will close a mill there.
            da: Hvid har to på linje. Sort må sætte en brik på g7, ellers lukker hvid en mølle dér.

  - front:
      - {part: head, with: {words: {en: Mills, da: Møller}}}
      - en: >-
          A mill is three pieces of one colour along one straight line of the board. It never turns a corner or
          crosses the empty middle.
        da: >-
          En mølle er tre brikker i samme farve på én af brættets rette linjer. Den går aldrig om et hjørne eller hen
          over den tomme midte.
      - gap: 2mm
        list:
          - en: Each time you close a mill, **take one** of your opponent’s pieces. It is out for the rest of the game.
            da: Hver gang du lukker en mølle, **tager du én** af modstanderens brikker. Den er ude resten af spillet.
          - en: A piece that stands in a mill is safe, unless all your opponent’s pieces do.
            da: En brik i en mølle er fredet, medmindre alle modstanderens brikker står i møller.
          - en: Two mills closed at once still take only one piece.
            da: Lukker du to møller på én gang, tager du stadig kun én brik.
      - part: board
        with: {mills: [{one: a7, other: g7}], white: [a7, d7, g7, f4, c3], black: [b2, d2, f2, b4, e5]}
      - part: foot
        with:
          words:
            en: White has closed a mill along the top, and may take b4 or e5. The other black pieces are safe.
            da: Hvid har lukket en mølle foroven og må tage b4 eller e5. De andre sorte brikker er fredede.

  - front:
      - {part: head, with: {words: {en: "Then, move them", da: Så flytter I dem}}}
      - en: >-
          When all pieces are placed, take turns to **slide one piece** along a line to the next point, which must be
          empty. You may not jump, and you may not pass.
        da: >-
          Når alle brikker er sat, skiftes I til at **flytte én brik** langs en linje til det næste punkt, som skal
          være ledigt. Du må hverken springe over eller melde pas.
      - en: >-
          Mills count as before. You may open one of yours by moving a piece out, and close it again on a later turn
          to take another piece. While it is open, its pieces are not safe.
        da: >-
          Møller tæller som før. Du må åbne en af dine ved at flytte en brik ud og lukke den igen i en senere tur for
          at tage endnu en brik. Mens den er åben, er dens brikker ikke fredede.
      - en: "**With only three pieces left,** you may *fly*: move one to any empty point on the board."
        da: "**Har du kun tre brikker tilbage,** må du *flyve*: Flyt en af dem til et hvilket som helst ledigt punkt."
      - part: board
        with: {white: [d2, f4, f6, c5], black: [d1, a4, d7, e4], from: d2, to: [b2, d3, f2]}
      - part: foot
        with:
          words:
            en: The piece on d2 can go three ways. On f2 it closes a mill.
            da: Brikken på d2 kan gå tre veje. På f2 lukker den en mølle.

  - front:
      - {part: head, with: {words: {en: Who wins?, da: Hvem vinder?}}}
      - {en: "**You win** as soon as your opponent", da: "**Du vinder,** så snart modstanderen"}
      - gap: 2mm
        list:
          - {en: "has only two pieces left, or", da: kun har to brikker tilbage eller}
          - {en: has no move to make., da: ikke kan flytte nogen af sine brikker.}
      - en: >-
          **It is a draw** if the same position comes up for the third time, or if you have made 50 moves each with no
          new mill. You may also agree on a draw at any time.
        da: >-
          **Det er uafgjort,** hvis den samme stilling opstår for tredje gang, eller hvis I har flyttet 50 gange hver
          uden en ny mølle. I kan også blive enige om uafgjort.
      - en: For a match, play an even number of games, and swap colours after each.
        da: Vil I spille en match, så spil et lige antal partier, og byt farve efter hvert.
      - {part: board, with: {white: [a4, d1, d7, g4], black: [a1, a7, g1, g7]}}
      - part: foot
        with:
          words:
            en: It is Black’s turn, and every black piece is shut in. White has won.
            da: Det er sorts tur, og alle de sorte brikker er spærret inde. Hvid har vundet.

  - front:
      - {part: head, with: {words: {en: Playing well, da: Gode råd}}}
      - en: "**Take the crossroads.** A piece on b4, d2, d6 or f4 has four ways to go. One in a corner has only two."
        da: "**Tag krydsene.** En brik på b4, d2, d6 eller f4 har fire veje at gå. I et hjørne har den kun to."
      - en: "**Spread out.** An early mill is tempting, but pieces that crowd together are easily shut in."
        da: "**Spred dig.** En tidlig mølle frister, men brikker, der står i klump, er lette at spærre inde."
      - en: "**Think before you take a sixth piece,** as your opponent can then fly. Get two open mills ready first."
        da: "**Vent med at tage den sjette brik,** for så kan modstanderen flyve. Gør først to åbne møller klar."
      - en: "**Build a running mill,** in which one piece opens a mill and closes another with the same move."
        da: "**Byg en rendemølle,** hvor én brik åbner en mølle og lukker en anden i samme træk."
      - part: board
        with:
          mills: [{one: b2, other: f2}]
          white: [b2, d2, f2, c3, e3]
          black: [a7, b6, d6, e5, g7]
          from: d2
          to: [d3]
      - part: foot
        with:
          words:
            en: White moves between d2 and d3, and takes a piece on every turn.
            da: Hvid flytter mellem d2 og d3 og tager en brik i hver tur.

  - front:
      - {part: head, with: {words: {en: At a glance, da: Kort fortalt}}}
      - gap: 1mm
        numbered: yes
        list:
          - {en: "**Place** nine pieces each, one at a time.", da: "**Sæt** ni brikker hver, én ad gangen."}
          - {en: "**Slide** a piece to the next empty point.", da: "**Flyt** en brik til et ledigt nabopunkt."}
          - {en: "**Take** a piece whenever you get three in a line.", da: "**Tag** en brik, hver gang du får tre på linje."}
          - {en: "**Fly** when you have three pieces left.", da: "**Flyv,** når du har tre brikker tilbage."}
          - {en: "**Win** when your opponent has two, or cannot move.", da: "**Vind,** når modstanderen har to eller ikke kan flytte."}
      - {text: {en: A puzzle, da: En opgave}, style: heading, padding: [3mm, 0mm, 0mm, 0mm]}
      - en: Where must White place the next piece to threaten two mills at once?
        da: Hvor skal hvid sætte sin næste brik for at true med to møller?
      - {part: board, with: {white: [a7, g1], black: [a4, e3]}}
      - text:
          en: "Answer: on g7. Black can block d7 or g4, but not both."
          da: "Svar: på g7. Sort kan spærre d7 eller g4, men ikke dem begge."
        style: caption
        align: centre
        turn: 180
        padding: [4mm, 0mm, 0mm, 0mm]

texts:
  game: {en: Nine Men’s Morris, da: Mølle}

values: {kind: figure, white: [], black: [], crosses: [], mills: [], to: []}

parts:
  head:
    - {text: $words, style: title}
    - {shape: line, line-colour: accent}
  foot:
    - {text: $words, style: caption, align: centre, height: 11mm, padding: [0mm, 14mm]}
    - {label: $page, style: {size: 9.5pt, bold: yes, colour: accent}, align: centre}
  board:
    - height: fill
      align: centre
      valign: bottom
      padding: [0mm, 0mm, 2mm, 0mm]
      style: {size: 9.5pt, colour: quiet}
      grid:
        lattice: dots
        columns: 7
        rows: 7
        cell: {by: kind, cover: 15mm, figure: 11.5mm}
        line-colour: white   # hides the dots that are no points
        column-labels: {by: kind, figure: [a, b, c, d, e, f, g], cover: []}
        row-labels: {by: kind, figure: [7, 6, 5, 4, 3, 2, 1], cover: []}
        by-labels: {by: kind, figure: yes, cover: no}
        paths:
          - {path: [$one, $other], repeat: $mills, line: 3mm, line-colour: "#a9ccd6"}
          - {path: [a1, a7, g7, g1], closed: yes}
          - {path: [b2, b6, f6, f2], closed: yes}
          - {path: [c3, c5, e5, e3], closed: yes}
          - {path: [a4, c4]}
          - {path: [e4, g4]}
          - {path: [d1, d3]}
          - {path: [d5, d7]}
          - {path: [$from, $item], repeat: $to, end: arrow, line: 2pt, line-colour: accent}
        cells:
          - {at: [a1, d1, g1, b2, d2, f2, c3, d3, e3, a4, b4, c4, e4, f4, g4, c5, d5, e5, b6, d6, f6, a7, d7, g7], mark: dot}
          - {at: $item, repeat: $white, mark: disc, fill: white}
          - {at: $item, repeat: $black, mark: disc}
          - {at: $item, repeat: $crosses, mark: cross}
