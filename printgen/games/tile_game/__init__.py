"""The triangular tile game: its rules, which know nothing of paper, and its figures."""
