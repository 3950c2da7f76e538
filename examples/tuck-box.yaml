# A box for the bonus cards, or any cards of 63×88 mm:  printgen build tuck-box.yaml
format: 1
label: Tuck box
description: A box to cut, fold and glue, for the bonus cards or a 10 mm stack of other 63×88 mm cards
title: $name
languages: [en, da]

parameters:
  name: {default: {en: Bonus cards, da: Bonuskort}, label: Name, help: The name on the box}

piece: {size: paper, margin: [18mm, 23mm], gap: 6mm, check-rule: yes}

front:
  - column:
      - {text: {en: Tuck box, da: Kortæske}, style: title}
      - {en: "65×90×12 mm, for cards of 63×88 mm. Print it on thin card, at actual size.",
         da: "65×90×12 mm, til kort på 63×88 mm. Print den på tyndt karton i faktisk størrelse."}
    gap: 1mm
  - {column: [{part: net, height: 144mm}], height: fill, valign: middle}
  - gap: 8mm
    row:
      - {list: $steps, numbered: yes, gap: 1.5mm}
      - width: 34mm
        gap: 1.5mm
        column:
          - repeat: [{pattern: cut, means: {en: Cut, da: Klip}}, {pattern: fold, means: Fold}]
            row: [{path: [[0mm, 2.3mm], [22mm, 2.3mm]], pattern: $pattern, width: 22mm}, $means]

parts:
  # Across:  side 0–12, front 12–77, side 77–89, back 89–154, glue tab 154–164.
  # Down:    tuck flap 0–15, lid 15–27, walls 27–117, bottom 117–129, tuck flap 129–144.
  net:
    - {path: [[154mm, 27mm], [164mm, 31mm], [164mm, 113mm], [154mm, 117mm]], closed: yes, fill: tint, line: 0, at: [0%, 0%]}
    - path: $points
      smooth: $smooth
      pattern: cut
      at: [0%, 0%]
      repeat:  # clockwise, from the thumb notch
        - {smooth: yes, points: [[34.5mm, 27mm], [44.5mm, 35mm], [54.5mm, 27mm]]}
        - {smooth: no, points: [[54.5mm, 27mm], [77mm, 27mm], [80mm, 14mm], [87mm, 14mm], [89mm, 27mm], [89mm, 15mm], [90mm, 15mm]]}
        - {smooth: 9mm, points: [[90mm, 15mm], [90mm, 0mm], [153mm, 0mm], [153mm, 15mm]]}
        - {smooth: no, points: [[153mm, 15mm], [154mm, 15mm], [154mm, 27mm], [164mm, 31mm], [164mm, 113mm], [154mm, 117mm],
                                [89mm, 117mm], [86mm, 130mm], [79mm, 130mm], [77mm, 117mm], [77mm, 129mm], [76mm, 129mm]]}
        - {smooth: 9mm, points: [[76mm, 129mm], [76mm, 144mm], [13mm, 144mm], [13mm, 129mm]]}
        - {smooth: no, points: [[13mm, 129mm], [12mm, 129mm], [12mm, 117mm], [10mm, 130mm], [3mm, 130mm], [0mm, 117mm],
                                [0mm, 27mm], [2mm, 14mm], [9mm, 14mm], [12mm, 27mm], [34.5mm, 27mm]]}
    - {path: [[$item, 27mm], [$item, 117mm]], repeat: [12mm, 77mm, 89mm, 154mm], pattern: fold, at: [0%, 0%]}
    - path: [[$left, $y], [$right, $y]]
      pattern: fold
      at: [0%, 0%]
      repeat:
        - {y: 15mm, left: 90mm, right: 153mm}
        - {y: 27mm, left: 0mm, right: 12mm}
        - {y: 27mm, left: 77mm, right: 154mm}
        - {y: 117mm, left: 0mm, right: 89mm}
        - {y: 129mm, left: 13mm, right: 76mm}
    - {part: face, repeat: [44.5mm, 121.5mm], at: [$item, 74mm], width: 55mm, height: 68mm, align: centre, valign: middle}
    - {label: $name, repeat: [6mm, 83mm], at: [$item, 72mm], turn: 90, height: 80mm, style: heading, align: centre, valign: middle}
    - {label: $name, at: [121.5mm, 21mm], turn: 180, width: 55mm, style: heading, align: centre, valign: middle}
    - {label: {en: Glue, da: Lim}, at: [159mm, 72mm], turn: 90, style: caption, align: centre, valign: middle}
  face:
    - tile-figure: |2
          [3]   [5]
        2    [1]    0
           1     0
      shows: hexagon
      side: 20mm
    - {text: $name, style: title, padding: [4mm, 0mm, 0mm, 0mm]}

texts:
  steps:
    en:
      - Score the folds with a ruler and a blunt knife, and cut the box out.
      - Bend every fold away from you, so that the print is on the outside.
      - Stick the tab marked Glue inside the far side, and let it dry.
      - At each end, fold the two small flaps in, and tuck the large one in over them.
    da:
      - Rids foldelinjerne med en lineal og en sløv kniv, og klip æsken ud.
      - Buk alle folder væk fra dig, så trykket vender udad.
      - Klæb fligen med ordet Lim fast inden i den modsatte side, og lad den tørre.
      - Fold de to små flapper ind i hver ende, og luk med den store.
