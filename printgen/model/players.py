"""This module has the one rule for when two names are the same player."""

from printgen.model.invisible import visible


def player_key(name: str) -> str:
    """Return a name as it is compared. Letter case, invisible marks and the spacing between words do not count."""
    return " ".join(visible(name).casefold().split())
