format: 1
colours: {gold: "#d98e04"}
styles: {loud: {size: 24pt, bold: yes, colour: gold}}
parts: {foot: [notice: club]}
