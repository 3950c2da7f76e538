# An eight-page rule booklet on two sheets:  printgen build morris.yaml
format: 1
label: Rule booklet
description: The rules of nine men's morris, on eight pages to fold and staple

fold: booklet
outputs: [booklet/morris.yaml]
