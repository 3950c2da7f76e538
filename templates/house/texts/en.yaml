format: 1
language: en

texts:
  calibration-name: Printer test
  calibration-print: Print this sheet on both sides at actual size, with the settings that you will use for the cards.
  calibration-measure: >-
    Measure the rulers below. If they are too short or too long, the printer is scaling: choose “Actual size” or
    100%.
  calibration-turn: Turn the sheet like the page of a book, and read on.
  calibration-millimetres: Should measure 100 mm
  calibration-inches: Should measure 4 inches
  calibration-back: Read off the offset
  calibration-lamp: Hold the sheet up to a lamp with this side towards you. The cross on the front shows through.
  calibration-read: Read where the vertical line crosses scale X, and where the horizontal line crosses scale Y.
  calibration-pass: "Use the two numbers with their signs, such as:\n**--back-offset 1mm,-0.5mm**"
  calibration-again: Print the test again with your numbers. The cross should now meet 0 on both scales.
  calibration-built-with: This sheet was made with **--back-offset $back-offset**
  calibration-built-plain: This sheet was made with no offset.
  calibration-add: If the cross meets 0 on both scales, the offset is right. If not, add your readings to it, with their signs, and try again.

  press-check-rule: 50 mm at actual size
  press-poster-sheet: Sheet $sheet
  press-poster-join: Joins $sheet
  press-poster-scale: $columns×$rows sheets, scale $percent%
  press-poster-cut: Cut here, and glue onto $sheet
  press-poster-glue: Glue $sheet on, up to the dots
