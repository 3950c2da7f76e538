# The house look. Every layout starts from it, and may define any of these names anew.
format: 1

colours:
  ink: "#111111"       # text and outer borders
  line: "#404040"      # lines between cells, and lines to write on
  quiet: "#4d4d4d"     # captions
  accent: "#17596e"
  tint: "#e9f1f3"

styles:
  body: {size: 10pt, leading: 125%, colour: ink}
  title: {size: 20pt, leading: 110%, bold: yes, colour: accent}
  heading: {size: 11pt, leading: 115%, bold: yes, colour: accent}
  small: {size: 8pt, leading: 122%}
  caption: {size: 8pt, leading: 122%, colour: quiet}
