"""Many rows in few words, so that one cause gives one message."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from printgen.messages.message import Joined, Message, _, ngettext
from printgen.messages.problems import Problem

_MAX_LISTED = 10


def listed(items: Sequence[object], most: int = _MAX_LISTED) -> Message:
    shown = Joined(", ", (item if isinstance(item, Message) else str(item) for item in items[:most]))
    return shown if len(items) <= most else _("{items} and {count:,} more", items=shown, count=len(items) - most)


def rows_named(numbers: Sequence[int]) -> Message:
    return ngettext("row {numbers}", "rows {numbers}", len(numbers), numbers=listed(numbers))


def merged(problems: Iterable[Problem]) -> list[Problem]:
    """Of those that differ only in their row and in what they quote, the first, with the count."""
    alike: dict[tuple[str, Message, str], list[Problem]] = {}
    for problem in problems:
        alike.setdefault((re.sub(r'(?s)".*"', "", str(problem.message)), problem.hint, problem.level), []).append(
            problem
        )
    firsts = []
    for first, *others in alike.values():
        rows = [problem.place.line for problem in (first, *others) if problem.place]
        message = first.message
        if others:
            message = _(
                "{message} (likewise in {count:,} rows in all: {rows})",
                message=message,
                count=len(rows),
                rows=listed(rows),
            )
        firsts.append(replace(first, message=message))
    return firsts
