"""This module encodes a value for a web address, and finds a value that would change an address as it stands."""

import re
from typing import Literal
from urllib.parse import quote

# The part of an address in which a text ends. A field is what follows "=" in a query.
Part = Literal["outside", "host", "path", "query", "field"]
_START = re.compile(r"://|\b(?:www\.|(mailto|sms|geo):)", re.IGNORECASE)
_STRAY_PERCENT = "%(?![0-9A-Fa-f]{2})"
# A value may well be a whole host with its path, several steps of a path, or a whole query.
_HARMFUL: dict[Part, re.Pattern[str]] = {
    "host": re.compile(r"\s"),
    "path": re.compile(rf"[\s?#]|{_STRAY_PERCENT}"),
    "query": re.compile(rf"[\s#]|{_STRAY_PERCENT}"),
    "field": re.compile(rf"[\s#&+]|{_STRAY_PERCENT}"),
}


def encoded(text: str) -> str:
    """Return the text in the form in which a server reads it back unchanged."""
    return quote(text, safe="", errors="replace")


def changes_address(text: str, part: Part) -> bool:
    return part != "outside" and bool(_HARMFUL[part].search(text))


def part_after(text: str, part: Part) -> Part:
    """Return the part of an address that is reached when the text follows `part`."""
    if part == "outside" and not _START.search(text):  # as most texts are
        return part
    *earlier, word = f".{text}.".rsplit(maxsplit=1)  # The dots keep a space at either end.
    if earlier or part == "outside":
        start = _START.search(word[:-1])
        if start is None:
            return "outside"
        part, word = "path" if start[1] else "host", word[start.end() :]
    if part in ("host", "path"):
        query = re.search("[?#]", word)
        if query is None:
            return "path" if "/" in word else part
        part, word = "query", word[query.end() :]
    _fields, ampersand, field = word.rpartition("&")
    return "field" if "=" in field else "query" if ampersand else part
