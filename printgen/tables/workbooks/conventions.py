"""This module knows how a language writes numbers and dates, which a workbook leaves to the computer that opens it."""

import re
from dataclasses import dataclass
from functools import cache

# Spreadsheets differ from Unicode's data in Danish. English has no one order, and ISO's cannot be misread.
_SHORT_DATES = {"da": "dd-mm-yyyy", "en": "yyyy-mm-dd"}
_FIELDS = {"y": "yyyy", "yy": "yyyy", "EEEE": "dddd"}


@dataclass(frozen=True)
class Conventions:
    decimal: str
    thousands: str
    short_date: str  # a format code
    long_date: str
    months: dict[str, list[str]]  # the names from January on, by width
    days: dict[str, list[str]]  # the names from Monday on, by width

    @property
    def date_separator(self) -> str:
        return next((sign for sign in self.short_date if sign in "./-"), "/")


@cache
def conventions(language: str) -> Conventions:
    """Return the conventions of a language, or the English ones if it is not known."""
    from babel import Locale, UnknownLocaleError, dates, numbers

    try:
        locale = Locale.parse(language.replace("-", "_"))
    except (ValueError, UnknownLocaleError):
        return conventions("en") if language.isalpha() else conventions(re.split("[^a-zA-Z]", language)[0] or "en")
    months, days = {}, {}
    for width in ("narrow", "abbreviated", "wide"):
        # A format code brings its own full stop.
        months[width] = [locale.months["format"][width][month].rstrip(".") for month in range(1, 13)]
        days[width] = [locale.days["format"][width][day].rstrip(".") for day in range(7)]
    short_date = _SHORT_DATES.get(str(locale)) or (_SHORT_DATES["da"] if locale.language == "da" else "")
    return Conventions(
        decimal=numbers.get_decimal_symbol(locale),
        thousands=numbers.get_group_symbol(locale).replace("\u202f", "\u00a0"),  # which more fonts have
        short_date=short_date or _as_format_code(dates.get_date_format("short", locale).pattern),
        long_date=_as_format_code(dates.get_date_format("long", locale).pattern),
        months=months,
        days=days,
    )


def _as_format_code(pattern: str) -> str:
    """Return one of Unicode's date patterns as a spreadsheet's format code."""
    from babel.dates import tokenize_pattern

    code = ""
    for kind, value in tokenize_pattern(pattern.replace("\u202f", " ")):
        if kind == "chars":
            code += f'"{value}"'
        elif value[0] in "yMdE":
            field = value[0] * int(value[1])
            code += _FIELDS.get(field, field.lower())
    return code
