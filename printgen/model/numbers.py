"""This module decides what number a text spells, however a spreadsheet or a person writes it."""

import re
from collections.abc import Iterable
from decimal import Decimal
from functools import lru_cache

from printgen.messages.message import Message, _
from printgen.messages.problems import BadValueError, quoted
from printgen.model.invisible import visible
from printgen.model.players import player_key

_MAX_LENGTH = 40
_SIGN = "(?P<sign>[-−–+]?) ?"


def _spelling(decimal_sign: str, thousands_signs: str) -> re.Pattern[str]:
    grouped = f"[1-9][0-9]{{0,2}}(?P<between>[{thousands_signs}])[0-9]{{3}}(?:(?P=between)[0-9]{{3}})*"
    # A Dane writes "3." for the third.
    return re.compile(rf"{_SIGN}(?=[.,]?[0-9])(?P<whole>{grouped}|[0-9]*)(?:[{decimal_sign}](?P<part>[0-9]+)|\.)?")


_SPACES = " \u00a0\u2009\u202f'’"  # The Swiss write an apostrophe where others leave a space.
_SPELLINGS = {".": _spelling(".", "," + _SPACES), ",": _spelling(",", "." + _SPACES)}
# As a spreadsheet writes it. With less, such as "2E1", it may be the name of a room.
_SCIENTIFIC = re.compile("-?[0-9](?P<point>[.,])[0-9]+[eE][-+][0-9]{1,2}")
_FROM_FULL_WIDTH = {ord(sign) + 0xFEE0: sign for sign in "0123456789+-.,"}


def readings(text: str, decimal_sign: str = "") -> tuple[Decimal, ...]:
    """Return the numbers that a text may spell: none, one, or for such as "1.200" two, with the smaller in size first.

    `decimal_sign` settles a text that could be either, and changes no other.
    """
    if text.isascii() and text.isdigit() and len(text) <= _MAX_LENGTH:  # nearly every number
        return (Decimal(text),)
    by_sign = _readings_by_sign(text)
    if decimal_sign in by_sign:
        return (by_sign[decimal_sign],)
    return tuple(sorted(set(by_sign.values()), key=abs))


@lru_cache(maxsize=4096)  # A column repeats most of its values.
def _readings_by_sign(text: str) -> dict[str, Decimal]:
    """Return the number that a text spells with each decimal sign that it may have."""
    if len(text) > _MAX_LENGTH:
        return {}
    text = visible(text).translate(_FROM_FULL_WIDTH).strip()
    if scientific := _SCIENTIFIC.fullmatch(text):
        return {scientific["point"]: Decimal(text.replace(",", "."))}
    by_sign = {}
    for decimal_sign, spelling in _SPELLINGS.items():
        if match := spelling.fullmatch(text):
            minus = "" if match["sign"] in "+" else "-"
            digits = "".join(filter(str.isdigit, match["whole"]))
            by_sign[decimal_sign] = Decimal(f"{minus}0{digits}.{match['part'] or ''}")
    return by_sign


def number_in(text: str, decimal_sign: str = "") -> Decimal | None:
    """Return the number that a text spells, or None if it is none. Raise BadValueError if it could be either of two."""
    numbers = readings(text, decimal_sign)
    if len(numbers) > 1:
        raise BadValueError(_("{text} can be read in two ways", text=quoted(text)), hint_for_either(text))
    return numbers[0] if numbers else None


def hint_for_either(text: str) -> Message:
    """Return how to write a text that has two readings, so that it has one."""
    smaller, larger = map(plain_digits, readings(text))
    return _("write {larger} or {smaller}", larger=larger, smaller=smaller)


def plain_digits(number: Decimal) -> str:
    """Return a spelling that has one reading in any file. So 1.125 gets a zero at its end."""
    digits = f"{number.normalize() + 0:f}"
    return digits + "0" if len(readings(digits)) > 1 else digits


def decimal_signs_in(texts: Iterable[str]) -> set[str]:
    """Return the decimal signs that these texts give away, as "7,5" and "1.200.000" both give away a comma."""
    return {sign for by_sign in map(_readings_by_sign, texts) if len(by_sign) == 1 for sign in by_sign}


def value_key(text: str, stored: str = "") -> Decimal | str:
    """Return a value as it is compared: the number that it spells, or else its words in any letter case.

    `stored` is the value behind the text, if its file tells. It settles a text that could be either of two numbers.
    """
    numbers = readings(text)
    if len(numbers) > 1:
        numbers = readings(stored, ".")
    return numbers[0] if numbers else player_key(text)
