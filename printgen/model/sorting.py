"""The order of texts in a language, with the numbers in them by value."""

import re
import unicodedata
from functools import cache

_DANISH = ("æä", "øö", "å")
_SWEDISH = ("å", "äæ", "öø")
# The letters that follow z. Other accented letters sort with their plain ones.
_AFTER_Z = {"da": _DANISH, "no": _DANISH, "nb": _DANISH, "nn": _DANISH, "sv": _SWEDISH, "fi": _SWEDISH}
# Unicode gives these no plain letter.
_PLAIN = {"æ": "ae", "œ": "oe", "ø": "o", "ð": "d", "đ": "d", "þ": "th", "ł": "l", "ı": "i", "-": " "}  # noqa: RUF001
_NUMBER = re.compile(r"[-−]?[0-9]{1,15}([.,][0-9]+)?")

SortKey = tuple[list[tuple[float, str]], str]


def sort_key(text: str, language: str) -> SortKey:
    if _NUMBER.fullmatch(text):
        return [(float(text.replace("−", "-").replace(",", ".")), "")], text
    language = language.partition("-")[0]
    letters = text.casefold()
    if _AFTER_Z.get(language) == _DANISH:
        letters = letters.replace("aa", "å").replace("ü", "y")
    letters = unicodedata.normalize("NFKD", letters.translate(_letters(language)))
    letters = "".join(letter for letter in letters if not unicodedata.combining(letter) and letter not in "'’")
    # Digits come before letters.
    parts = re.findall(r"([0-9]{1,15})|([^0-9]+)", letters)
    return [(float(digits or "inf"), word) for digits, word in parts], text


@cache
def _letters(language: str) -> dict[int, str]:
    last = {
        letter: chr(ord("z") + place) for place, alike in enumerate(_AFTER_Z.get(language, ()), 1) for letter in alike
    }
    return str.maketrans(_PLAIN | last)
