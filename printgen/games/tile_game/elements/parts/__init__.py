"""These are the parts that the game's elements share."""
