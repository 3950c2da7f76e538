"""Text on its way from a layout to the typesetter. Each span knows its origin, so users' text stays text."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import Literal, NamedTuple

from printgen.model.invisible import visible, without_stray_marks

# No script stacks this many marks, and putting a run of them in order takes the square of its length.
_HEAP_OF_MARKS = re.compile(r"([^\w\x00-\x7f]{64})")
# A value is printed as it is, a layout's own words are markup if their style says so, and markup always is.
Origin = Literal["value", "layout", "markup"]


class Span(NamedTuple):
    """A stretch of text with one weight and one origin."""

    text: str
    bold: bool = False
    variable: str = ""  # the parameter that gave the text, if it differs from copy to copy
    digits: int = 0  # to which a number is padded with zeros
    origin: Origin = "value"

    def text_for(self, values: Mapping[str, str]) -> str:
        """Return the text in the copy with these values. If they lack its variable, the span's text is used."""
        text = values.get(self.variable, self.text) if self.variable else self.text
        return padded(text, self.digits) if self.digits else text

    def settled(self, values: Mapping[str, str]) -> "Span":
        """Return the span with one copy's text in place of its variable."""
        return Span(self.text_for(values), self.bold, "", 0, self.origin)


Spans = tuple[Span, ...]


def plain(spans: Spans) -> str:
    """Return the text of the spans, without their weights."""
    return "".join(span.text for span in spans)


def split_lines(spans: Spans) -> list[Spans]:
    """Return the spans of each line. A final line break adds no empty line."""
    lines: list[Spans] = [()]
    for span in spans:
        first, *others = (span._replace(text=text) for text in span.text.split("\n"))
        lines[-1] += (first,)
        lines += [(other,) for other in others]
    return lines if plain(lines[-1]) else lines[:-1]


def starred(spans: Iterable[Span]) -> str:
    """Return the text with two stars around each bold stretch, as a layout writes it."""
    weights = ((bold, plain(tuple(neighbours))) for bold, neighbours in groupby(spans, lambda span: span.bold))
    return "".join(f"**{text}**" if bold else text for bold, text in weights)


def padded(text: str, digits: int) -> str:
    """Pad a whole number with zeros to so many digits. Any other text is returned as it is."""
    number = re.fullmatch("([-+−]?)([0-9]+)", text)
    return number[1] + number[2].zfill(digits) if number else text


def tidy(text: str) -> str:
    """Return the text without stray invisible marks, and with composed letters, as fonts need them."""
    if text.isascii():
        return text
    stretches = _HEAP_OF_MARKS.split(without_stray_marks(text))
    return "".join([unicodedata.normalize("NFC", stretch) for stretch in stretches])


def normalise_name(name: str) -> str:
    """Return a name in the form in which names are compared: without letter case, spaces or separators."""
    return re.sub(r"[\s_.:-]+", "", tidy(visible(name)).casefold())
