# Quiz cards from a spreadsheet, with the answers on their backs:
#   printgen build deck.yaml --data deck.csv
#   printgen build deck.yaml --data deck.csv --bleed 3mm --paper piece      (for a copy shop)
format: 1
label: Quiz cards
description: Questions with the answers on their backs, from the spreadsheet deck.csv
title: Quiz cards

# Each column of the spreadsheet fills the parameter of the same name.
parameters:
  topic: {label: Topic, default: nature, choices: [nature, numbers, places]}
  question: {label: Question, default: "Your question goes here?"}
  answer: {label: Answer, default: Its answer}

colours:
  topic: {by: topic, nature: "#2e6b3a", numbers: "#17596e", places: "#9c3d1c"}

piece: {size: 63x88mm, margin: 5mm, align: centre, check-rule: yes, back-background: tint}

front:
  - {shape: $symbol, fill: topic, line: 0, height: 12mm}
  - {text: $question, style: {size: 14pt}, height: fill, valign: middle, padding: [0mm, 4mm]}
  - {label: $number, style: caption}
  # Turned along the edge, the topic shows in a fanned hand.
  - {text: $topic, turn: -90, at: [0%, 0%], align: left, style: {size: 9pt, bold: yes, colour: topic}}

back:
  - column:
      - {text: $answer, style: {size: 20pt, bold: yes, colour: topic}}
    height: fill
    valign: middle
    padding: 3mm
    border: 1.2pt
    border-colour: topic
    radius: 2mm

texts:
  symbol: {by: topic, nature: circle, numbers: star, places: diamond}
