"""This module parses typed words, numbers and lengths. Inside printgen, all lengths are in points."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from printgen.messages.message import Measure, Message, _
from printgen.messages.problems import BadValueError, quoted, suggest
from printgen.model.numbers import number_in

INCH = 72.0
MM = INCH / 25.4
MAX_LENGTH = 200 * INCH  # the largest page that PDF viewers accept
MIN_LENGTH = 0.01
TOLERANCE = 0.001
MAX_UP = 1000
_MAX_WHOLE = 10**12

UNITS = {"mm": MM, "cm": 10 * MM, "in": INCH, "pt": 1.0}
_NUMBER = r"[-+−]?(?:[0-9]{1,12}(?:[.,][0-9]{1,20})?|[.,][0-9]{1,20})"
_LENGTH = re.compile(rf"({_NUMBER})\s*([a-z]*)")
_SPELLINGS = {
    **dict.fromkeys(("ja", "true", "on"), "yes"),
    **dict.fromkeys(("nej", "false", "off"), "no"),
    "gray": "grey",
    "color": "colour",
    "center": "centre",
}


class NotANumberError(BadValueError):
    """A text was to be a number, and is something else."""


class Size(NamedTuple):
    width: float
    height: float

    def turned(self) -> "Size":
        return Size(self.height, self.width)

    def oriented(self, landscape: bool) -> "Size":
        return Size(max(self), min(self)) if landscape else Size(min(self), max(self))

    def holds(self, other: "Size") -> bool:
        """Return whether the other size fits inside this one, without being turned."""
        return fits(other.width, self.width) and fits(other.height, self.height)

    @property
    def in_mm(self) -> Measure:
        return Measure(f"{round(self.width / MM, 1):g}x{in_mm(self.height)}")

    def __str__(self) -> str:
        return str(self.in_mm)


class Insets(NamedTuple):
    """A distance inwards from each of four edges."""

    top: float = 0.0
    right: float = 0.0
    bottom: float = 0.0
    left: float = 0.0

    @property
    def across(self) -> float:
        return self.left + self.right

    @property
    def down(self) -> float:
        return self.top + self.bottom


PAPERS = {
    "A3": Size(297 * MM, 420 * MM),
    "A4": Size(210 * MM, 297 * MM),
    "A5": Size(148 * MM, 210 * MM),
    "A6": Size(105 * MM, 148 * MM),
    "Letter": Size(8.5 * INCH, 11 * INCH),
    "Legal": Size(8.5 * INCH, 14 * INCH),
}


def fits(length: float, room: float) -> bool:
    """Return whether a length fits in the room, allowing for errors of rounding."""
    return length <= room + TOLERANCE


def count_fitting(length: float, room: float, gap: float = 0.0) -> int:
    """Return how many lengths go into the room, with a gap between neighbours."""
    return max(0, int((room + gap + TOLERANCE) / (length + gap)))


def in_mm(length: float) -> Message:
    """Return a length as a message shows it."""
    return Measure(f"{round(length / MM, 1):.10g} mm")


def standard_spelling(word: str) -> str:
    """Return the one spelling that is used for a word that people type in several ways."""
    lower_case = word.strip().casefold()
    return _SPELLINGS.get(lower_case, lower_case)


def parse_choice(text: str, choices: Sequence[str]) -> str:
    for choice in choices:
        if standard_spelling(choice) == standard_spelling(text):
            return choice
    raise BadValueError(_("{text} is not one of the choices", text=quoted(text)), suggest(text, choices, list_all=True))


def parse_yes_no(text: str) -> bool:
    return parse_choice(text, ("yes", "no")) == "yes"


def _not_a_number(text: str) -> NotANumberError:
    return NotANumberError(_("{text} is not a number", text=quoted(text)), _("write it in digits, such as 4"))


def parse_number(text: str) -> float:
    if not re.fullmatch(_NUMBER, text.strip()):
        raise _not_a_number(text)
    return float(text.replace(",", ".").replace("−", "-"))


def parse_whole(text: str, least: int | None = None, most: int | None = None) -> int:
    number = number_in(text)
    if number is None or abs(number) >= _MAX_WHOLE:
        raise _not_a_number(text)
    if number != int(number):
        raise BadValueError(_("{text} is not a whole number", text=quoted(text)), _("leave out the decimals"))
    if least is not None and number < least:
        raise BadValueError(
            _("{number:.0f} is too small", number=int(number)), _("the least is {least:,}", least=least)
        )
    if most is not None and number > most:
        raise BadValueError(
            _("{number:,} is over the limit of {most:,}", number=int(number), most=most),
            _("use {most:,} or less", most=most),
        )
    return int(number)


def parse_offset(text: str, usual_unit: str = "mm") -> float:
    """Return a length that may be negative or zero. `usual_unit` is suggested if the text has none."""
    match = _LENGTH.fullmatch(text.strip().casefold())
    if not match:
        raise BadValueError(
            _("{text} is not a length", text=quoted(text)), _("write a finite number and a unit, such as 12mm")
        )
    number, unit = parse_number(match[1]), match[2]
    if number and not unit:
        raise BadValueError(
            _("{text} has no unit", text=quoted(text)),
            _("write {length}; units are mm, cm, in and pt", length=match[1] + usual_unit),
        )
    if unit and unit not in UNITS:
        raise BadValueError(_('unknown unit "{unit}"', unit=unit), suggest(unit, UNITS, list_all=True))
    length = number * UNITS.get(unit, 0.0)
    if not fits(abs(length), MAX_LENGTH):
        raise BadValueError(
            _("{text} is over the limit of {most}", text=quoted(text), most=in_mm(MAX_LENGTH)),
            _("use a shorter length"),
        )
    return length


def parse_distance(text: str) -> float:
    """Return a length that may be zero, but not negative."""
    length = parse_offset(text)
    if length < 0:
        raise BadValueError(_("{text} is negative", text=quoted(text)), _("use a length of zero or more"))
    return length


def parse_length(text: str, usual_unit: str = "mm") -> float:
    """Return a length that is greater than zero."""
    length = parse_offset(text, usual_unit)
    if length < MIN_LENGTH:
        raise BadValueError(_("{text} is zero or negative", text=quoted(text)), _("a size must be greater than zero"))
    return length


def parse_size(text: str, *other_names: str) -> Size:
    """Return the size for a paper's name or a text such as 63x88mm. `other_names` are only for the hint."""
    lower_case = text.strip().casefold()
    for name, size in PAPERS.items():
        if name.casefold() == lower_case:
            return size
    sides = [_LENGTH.fullmatch(side.strip()) for side in re.split("[x×]", lower_case)]
    match sides:
        case [re.Match() as width, re.Match() as height]:
            return Size(parse_length(width[1] + (width[2] or height[2])), parse_length(height[0]))
        case [re.Match() as side] if side[2]:
            square = f"{side[1]}x{side[1]}{side[2]}"
            hint = _("give the width and the height, such as {size}", size=square)
            raise BadValueError(_("unknown size {text}", text=quoted(text)), hint)
    known = suggest(text, [*PAPERS, *other_names], list_all=True)
    raise BadValueError(
        _("unknown size {text}", text=quoted(text)),
        _("{known}, or give one such as 210x297mm or 8.5x11in", known=known),
    )


def parse_up(text: str) -> int | str:
    """Return the number of pieces to a sheet, or "auto"."""
    if standard_spelling(text) == "auto":
        return "auto"
    if text.strip().isalpha():
        raise BadValueError(_("{text} is not a number of pieces", text=quoted(text)), _('give a number, or "auto"'))
    return parse_whole(text, 1, MAX_UP)
