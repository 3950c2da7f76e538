"""Text on its way from a layout to the typesetter. It holds no markup, so users' text stays text."""

import re
import unicodedata
from typing import NamedTuple

# Marks with no shape that come along when people paste from the web.
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u202a\u202c\u2060\ufe0f\ufeff]")


class Span(NamedTuple):
    text: str
    bold: bool = False
    variable: str = ""  # the parameter that gave the text, if it differs from copy to copy


Spans = tuple[Span, ...]


def plain(spans: Spans) -> str:
    return "".join(span.text for span in spans)


def tidy(text: str) -> str:
    """Text with composed letters, as fonts need them."""
    return text if text.isascii() else unicodedata.normalize("NFC", _INVISIBLE.sub("", text))


def folded(name: str) -> str:
    """A name as it is compared, whatever its letter case or spacing."""
    return re.sub(r"[\s_.:-]+", "", tidy(name).casefold())
