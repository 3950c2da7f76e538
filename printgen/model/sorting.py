"""This module sorts texts in a language's alphabetical order, and the numbers in them by value."""

import re
import unicodedata
from functools import cache

from printgen.model.invisible import visible
from printgen.model.numbers import readings

_DANISH = ("æä", "øö", "å")
_SWEDISH = ("å", "äæ", "öø")
# The letters that follow z. Other accented letters sort with their plain ones.
_AFTER_Z = {"da": _DANISH, "no": _DANISH, "nb": _DANISH, "nn": _DANISH, "sv": _SWEDISH, "fi": _SWEDISH}
# Unicode gives these no plain letter.
_PLAIN = {"æ": "ae", "œ": "oe", "ø": "o", "ð": "d", "đ": "d", "þ": "th", "ł": "l", "ı": "i", "-": " "}  # noqa: RUF001

SortKey = tuple[list[tuple[float, str]], str]


def sort_key(text: str, language: str) -> SortKey:
    """Return a key that puts "Table 2" before "Table 10", and in Danish "Zoe" before "Åse"."""
    if numbers := readings(text):
        # With no text in the key, the spellings of one number are equal, and a further key can order them.
        return [(float(numbers[0]), "")], ""
    language = language.partition("-")[0]
    letters = visible(text).casefold()
    if _AFTER_Z.get(language) == _DANISH:
        letters = letters.replace("aa", "å").replace("ü", "y")
    letters = unicodedata.normalize("NFKD", letters.translate(_letter_replacements(language)))
    letters = "".join(letter for letter in letters if not unicodedata.combining(letter) and letter not in "'’")
    # Digits come before letters.
    parts = re.findall(r"([0-9]{1,15})|([^0-9]+)", letters)
    return [(float(digits or "inf"), word) for digits, word in parts], text


@cache
def _letter_replacements(language: str) -> dict[int, str]:
    """Return a table for `str.translate` that replaces special letters with ones that sort in the right place."""
    after_z = {
        letter: chr(ord("z") + place) for place, alike in enumerate(_AFTER_Z.get(language, ()), 1) for letter in alike
    }
    return str.maketrans(_PLAIN | after_z)
