"""A folder for each game that has rules to check or figures to draw."""
