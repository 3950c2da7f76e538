format: 1
language: sv
texts:
  welcome: Välkommen
