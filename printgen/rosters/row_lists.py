"""Many rows in few words, so that one cause gives one message."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from printgen.model.problems import Problem

_MOST_LISTED = 10


def listed(items: Sequence[object], most: int = _MOST_LISTED) -> str:
    shown = ", ".join(map(str, items[:most]))
    return shown if len(items) <= most else f"{shown} and {len(items) - most:,} more"


def rows_named(numbers: Sequence[int]) -> str:
    return f"row{'' if len(numbers) == 1 else 's'} {listed(numbers)}"


def merged(problems: Iterable[Problem]) -> list[Problem]:
    """Of those that differ only in their row and in what they quote, the first, with the count."""
    alike: dict[tuple[str, str, str], list[Problem]] = {}
    for problem in problems:
        alike.setdefault((re.sub(r'(?s)".*"', "", problem.message), problem.hint, problem.level), []).append(problem)
    firsts = []
    for first, *others in alike.values():
        rows = [problem.place.line for problem in (first, *others) if problem.place]
        count = f" (likewise in {len(rows):,} rows in all: {listed(rows)})" if others else ""
        firsts.append(replace(first, message=first.message + count))
    return firsts
