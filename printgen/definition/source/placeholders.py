"""This module splits what a layout's author wrote into literal text, bold text and placeholders."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from printgen.messages.problems import Place

_NAME = r"[^\W\d_]\w*(?:-\w+)*"
PLACEHOLDER = re.compile(rf"\$(?:(\$)|({_NAME})|\{{({_NAME})(?::(0{{1,12}}))?\}})")
_BOLD = re.compile(r"\*\*([^*]+)\*\*")


class Token(NamedTuple):
    text: str  # a name, if it is a placeholder
    bold: bool
    is_placeholder: bool = False
    digits: int = 0  # as in ${number:000}


def is_name(text: str) -> bool:
    return bool(re.fullmatch(_NAME, text))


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
            yield Token("$", bold) if match[1] else Token(match[2] or match[3], bold, True, len(match[4] or ""))
            done = match.end()
        if stretch[done:]:
            yield Token(stretch[done:], bold)


def place_of(name: str, text_place: Place) -> Place:
    """Return the place of the placeholder itself, if it is on the first line of its text."""
    found = re.compile(rf"\$\{{?{re.escape(name)}\b\}}?").search(text_place.source, max(0, text_place.column - 1))
    return text_place._replace(column=found.start() + 1, length=len(found[0])) if found else text_place
