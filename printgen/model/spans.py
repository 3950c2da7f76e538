"""Text on its way from a layout to the typesetter. Each span knows its origin, so users' text stays text."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import Literal, NamedTuple

# Marks with no shape that come along when people paste from the web.
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u202a\u202c\u2060\ufe0f\ufeff]")
# A value is printed as it is, a layout's own words are markup if their style says so, and markup always is.
Origin = Literal["value", "layout", "markup"]


class Span(NamedTuple):
    text: str
    bold: bool = False
    variable: str = ""  # the parameter that gave the text, if it differs from copy to copy
    digits: int = 0  # to which a number is padded with zeros
    origin: Origin = "value"

    def text_for(self, values: Mapping[str, str]) -> str:
        """In one copy. Where `values` has none, it keeps its own."""
        text = values.get(self.variable, self.text) if self.variable else self.text
        return padded(text, self.digits) if self.digits else text

    def settled(self, values: Mapping[str, str]) -> "Span":
        return Span(self.text_for(values), self.bold, "", 0, self.origin)


Spans = tuple[Span, ...]


def plain(spans: Spans) -> str:
    return "".join(span.text for span in spans)


def split_lines(spans: Spans) -> list[Spans]:
    lines: list[Spans] = [()]
    for span in spans:
        first, *others = (span._replace(text=text) for text in span.text.split("\n"))
        lines[-1] += (first,)
        lines += [(other,) for other in others]
    return lines if plain(lines[-1]) else lines[:-1]


def starred(spans: Iterable[Span]) -> str:
    """With the stars put back that made them bold."""
    weights = ((bold, plain(tuple(same))) for bold, same in groupby(spans, lambda span: span.bold))
    return "".join(f"**{text}**" if bold else text for bold, text in weights)


def padded(text: str, digits: int) -> str:
    """Anything but a whole number stays as it is."""
    number = re.fullmatch("([-+−]?)([0-9]+)", text)
    return number[1] + number[2].zfill(digits) if number else text


def tidy(text: str) -> str:
    """Text with composed letters, as fonts need them."""
    return text if text.isascii() else unicodedata.normalize("NFC", _INVISIBLE.sub("", text))


def normalise_name(name: str) -> str:
    """A name as it is compared, whatever its letter case or spacing."""
    return re.sub(r"[\s_.:-]+", "", tidy(name).casefold())
