"""This module names many rows in few words, so that one cause gives one message."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from printgen.messages.message import Joined, Message, _, ngettext
from printgen.messages.problems import Problem, quoted

_MAX_LISTED = 10
_MAX_NAMES = 5


def short_list(items: Sequence[object], limit: int = _MAX_LISTED) -> Message:
    """Return the first items with commas between them, and the number of the rest."""
    shown = Joined(", ", (item if isinstance(item, Message) else str(item) for item in items[:limit]))
    return shown if len(items) <= limit else _("{items} and {count:,} more", items=shown, count=len(items) - limit)


def rows_in_words(numbers: Sequence[int]) -> Message:
    """Return words such as "row 2" or "rows 2, 5"."""
    return ngettext("row {numbers}", "rows {numbers}", len(numbers), numbers=short_list(numbers))


def names_with_rows(names: Iterable[tuple[str, Sequence[int]]]) -> Message:
    """Return the first few names, each with the numbers of its rows."""
    entries = [_("{name} ({rows})", name=quoted(name), rows=rows_in_words(numbers)) for name, numbers in names]
    return short_list(entries, _MAX_NAMES)


def merge_similar(problems: Iterable[Problem]) -> list[Problem]:
    """Return one problem, with a list of rows, for each set that differs only in its row and in what it quotes."""
    alike: dict[tuple[str, Message, str], list[Problem]] = {}
    for problem in problems:
        unquoted = re.sub(r'(?s)".*"', "", str(problem.message))
        alike.setdefault((unquoted, problem.hint, problem.level), []).append(problem)
    firsts = []
    for first, *others in alike.values():
        rows = [problem.place.line for problem in (first, *others) if problem.place]
        message = first.message
        if others:
            message = _(
                "{message} (likewise in {count:,} rows in all: {rows})",
                message=message,
                count=len(rows),
                rows=short_list(rows),
            )
        firsts.append(replace(first, message=message))
    return firsts
