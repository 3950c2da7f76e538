"""This module splits what a layout's author wrote into literal text, bold text and placeholders."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from printgen.messages.problems import Place

_NAME = r"[^\W\d_]\w*(?:-\w+)*"
URL = "url"
_FORMAT = rf"0{{1,12}}|{URL}"
_UNREAD = r"\{[^{}$\n]{0,60}\}|\{[\w:-]{0,60}"
PLACEHOLDER = re.compile(rf"\$(?:(\$)|({_NAME})|\{{({_NAME})(?::({_FORMAT}))?\}}|({_UNREAD}))")
_BOLD = re.compile(r"\*\*([^*]+)\*\*")


class Token(NamedTuple):
    text: str  # a name, if it is a placeholder
    bold: bool
    is_placeholder: bool = False
    form: str = ""  # the format, as in ${number:000} or ${name:url}
    is_unread: bool = False  # it begins like a placeholder in braces, but is none


def is_name(text: str) -> bool:
    return bool(re.fullmatch(_NAME, text))


def is_format(text: str) -> bool:
    return bool(re.fullmatch(_FORMAT, text))


def is_literal(template: str) -> bool:
    return bool(template) and "$" not in template and "**" not in template


@lru_cache(maxsize=1024)
def tokens(template: str) -> tuple[Token, ...]:
    return tuple(_tokens(template))


def _tokens(template: str) -> Iterator[Token]:
    for index, stretch in enumerate(_BOLD.split(template)):
        bold, done = index % 2 == 1, 0
        for match in PLACEHOLDER.finditer(stretch):
            if match.start() > done:
                yield Token(stretch[done : match.start()], bold)
            if match[1]:
                yield Token("$", bold)
            elif match[5]:
                yield Token(match[0], bold, is_unread=True)
            else:
                yield Token(match[2] or match[3], bold, True, match[4] or "")
            done = match.end()
        if stretch[done:]:
            yield Token(stretch[done:], bold)


def place_of(name: str, text_place: Place) -> Place:
    """Return the place of the placeholder itself, if it is on the first line of its text."""
    return _place_of_match(rf"\$\{{?{re.escape(name)}\b\}}?", text_place)


def place_of_text(written: str, text_place: Place) -> Place:
    """Return the place of a stretch of a text, if it is on the text's first line."""
    return _place_of_match(re.escape(written), text_place)


def _place_of_match(pattern: str, text_place: Place) -> Place:
    found = re.compile(pattern).search(text_place.source, max(0, text_place.column - 1))
    return text_place._replace(column=found.start() + 1, length=len(found[0])) if found else text_place
