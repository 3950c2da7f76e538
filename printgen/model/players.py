"""This module has the one rule for when two names are the same player."""

from functools import lru_cache

from printgen.model.invisible import visible


@lru_cache(maxsize=4096)  # A plan has each name once in every round.
def player_key(name: str) -> str:
    """Return a name as it is compared. Letter case, invisible marks and the spacing between words do not count."""
    return " ".join(visible(name).casefold().split())
