"""Each value in a text is set apart as an isolate, so that its direction cannot change the words around it."""

import re
from collections.abc import Sequence

from printgen.model.spans import Span
from printgen.text import direction

_OPEN, _CLOSE = "\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"
_ISOLATE_MARK = re.compile("[\u2066-\u2069]")


def isolated(spans: Sequence[Span]) -> Sequence[Span]:
    """Return the spans with isolate marks around each line of each value.

    Right-to-left values with only spaces between them, such as a first and a last name, are left to read as one.
    """
    worded = [span for span in spans if span.text.strip()]
    if len(worded) < 2:
        return spans
    if all(span.origin != "layout" and direction.is_only_right_to_left(span.text) for span in worded):
        return spans
    return [
        span if span.origin == "layout" else span._replace(text="\n".join(map(_enclosed, span.text.split("\n"))))
        for span in spans
    ]


def _enclosed(line: str) -> str:
    """Return a line as one isolate, which its own marks can neither end early nor leave open."""
    depth = 0

    def balanced(mark: re.Match[str]) -> str:
        nonlocal depth
        if mark[0] == _CLOSE and not depth:
            return ""
        depth += -1 if mark[0] == _CLOSE else 1
        return mark[0]

    inside = _ISOLATE_MARK.sub(balanced, line)
    return _OPEN + inside + _CLOSE * (depth + 1) if inside.strip() else inside
