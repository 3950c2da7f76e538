"""This module fits what a build says about the saved list of players to the list as the page shows it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from printgen.messages.message import Joined, Message, Pattern, Value
from printgen.messages.problems import Problem

_LISTS_OF_ROWS = ("numbers", "rows")  # the placeholders that hold rows' numbers


def as_listed(problems: Iterable[Problem], saved_list: str) -> Iterator[Problem]:
    """Yield the problems with this file's rows counted from its first player, and not from its headings.

    Nothing is said of its unused columns, as the page shows each of them, and a club is used in seating.
    """
    for problem in problems:
        place = problem.place
        if place is None or place.file != saved_list:
            yield problem
        elif not (isinstance(problem.message, Pattern) and "unused columns" in problem.message.forms[0]):
            place = place._replace(line=max(0, place.line - 1), last_row=max(0, place.last_row - 1))
            yield replace(problem, place=place, message=_renumbered(problem.message))


def _renumbered(message: Message, is_rows: bool = False) -> Message:
    if isinstance(message, Joined):
        return Joined(message.separator, (_part(part, is_rows) for part in message.parts))
    if not isinstance(message, Pattern):
        return message
    values: dict[str, Value] = {
        name: _renumbered(value, is_rows or name in _LISTS_OF_ROWS) if isinstance(value, Message) else value
        for name, value in message.values.items()
    }
    return Pattern(message.forms, values)


def _part(part: Message | str, is_rows: bool) -> Message | str:
    if isinstance(part, Message):
        return _renumbered(part, is_rows)
    return str(int(part) - 1) if is_rows and part.isdecimal() else part
