# What a person may add to any built-in material.
format: 1

parameters:
  large-print: {default: no, type: yes-no, label: Large print, help: Type of at least 14 pt}
  logo: {type: file, label: Logo, section: Look, help: "An image, such as a club's mark"}
  note:
    label: A line of your own
    section: Look
    by-heading: no
    help: A free line at the foot, such as a club's address

parts:
  note-line:
    - {text: $note, when: {note: given}, style: {size: {by: large-print, yes: 14pt, else: 8pt}, colour: quiet}}
