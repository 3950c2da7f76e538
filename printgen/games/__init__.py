"""Each game that has rules to check or figures to draw has a folder here."""
