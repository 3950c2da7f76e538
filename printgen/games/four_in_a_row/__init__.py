"""4 på stribe: its rules, which know nothing of paper, and its figure."""
