# The house look. Every layout starts from it, and may define any of these names anew.
format: 1

colours:
  ink: "#111111"       # text and outer borders
  line: "#404040"      # lines between cells, and lines to write on
  quiet: "#4d4d4d"     # captions
  accent: "#17596e"
  soft-line: "#44798b" # for thin lines. It is darker than mid-grey, so that a photocopier keeps it
  tint: "#e9f1f3"
  warm-tint: "#fff3c9" # the one row that matters most
  # One for each number on a tile. They are light, so that black type on them survives a photocopier.
  pastel-0: "#dfe3e8"
  pastel-1: "#ffd966"
  pastel-2: "#ffb3a3"
  pastel-3: "#a9d8f5"
  pastel-4: "#b5e3a6"
  pastel-5: "#d9c2f0"

styles:
  body: {size: 10pt, leading: 125%, colour: ink}
  display: {size: 22pt, leading: 105%, heavy: yes, colour: accent}
  title: {size: 20pt, leading: 110%, bold: yes, colour: accent}
  heading: {size: 11pt, leading: 115%, bold: yes, colour: accent}
  small: {size: 8pt, leading: 122%}
  caption: {size: 8pt, leading: 122%, colour: quiet}
