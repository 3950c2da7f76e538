# Raffle tickets with stubs, in order once the stack is cut:  printgen build raffle.yaml --copies 100 --stack
format: 1
label: Raffle tickets
description: Numbered tickets, each with a stub for the draw and a QR code of its number
title: $event
languages: [en, da]

parameters:
  event: {default: {en: Summer raffle, da: Sommerlotteri}, label: Occasion}
  prize:
    type: markup
    label: Prize
    help: Words between two pairs of stars print in bold
    default: {en: "First prize: **a basket of board games**", da: "Hovedgevinst: **en kurv med brætspil**"}
  draw: {label: The draw, default: {en: The draw is on Saturday at 3 pm., da: Vi trækker lod lørdag kl. 15.}}

notes:
  - {when: {number: empty}, message: the tickets have no numbers, hint: give a number of copies}

texts:
  serial: {en: "No. ${number:0000}", da: "Nr. ${number:0000}"}

piece: {size: 186x52mm, margin: 0}

front:
  - height: fill
    gap: 0
    row:
      - width: 56mm
        height: fill
        padding: 5mm
        gap: 1mm
        column:
          - {label: $serial, style: {size: 18pt, bold: yes}}
          - {label: $event, style: small}
          - {space: , height: fill}
          - {field: {en: Name, da: Navn}, height: 9mm}
          - {field: {en: Phone, da: Telefon}, height: 9mm}
      - {path: [[50%, 0%], [50%, 100%]], pattern: fold, width: 1mm, height: fill}
      - {text: {en: Fold and tear when sold, da: Fold og riv af ved salg}, turn: -90, style: caption, padding: [0mm, 1mm], width: auto, valign: middle}
      - height: fill
        padding: [5mm, 0mm, 5mm, 4mm]
        gap: 1mm
        column:
          - {label: $event, style: {size: 26pt, leading: 110%, bold: yes, colour: accent}}
          - {text: $prize, shrink: yes, style: {size: 12pt}, height: fill}
          - {text: $draw, style: {bold: yes}}
          - {text: {en: Keep this half to claim your prize., da: Gem denne del. Den skal vises ved gevinst.}, style: small}
      - width: 38mm
        height: fill
        padding: 5mm
        background: tint
        align: centre
        valign: middle
        gap: 3mm
        column:
          - {qr: "${number:0000}", width: 26mm, when: {number: given}}
          - {label: $serial, style: {size: 18pt, bold: yes}}
