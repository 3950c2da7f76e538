"""This module has the one rule for when two names are the same player."""


def player_key(name: str) -> str:
    """Return a name as it is compared. Letter case, and the kind and amount of space between words, do not count."""
    return " ".join(name.casefold().split())
