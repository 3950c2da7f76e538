"""This module splits people into even groups, and finds anyone who is seated twice."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from printgen.messages.message import Message, _
from printgen.messages.problems import Place, Problem
from printgen.model.players import player_key
from printgen.rosters.row_lists import names_with_rows

T = TypeVar("T")
_PLACEHOLDER_NAMES = frozenset(("bye", "tbd", "tba", "n/a", "nn", "guest", "oversidder", "fri", "ledig", "gæst"))


class Seat(NamedTuple):
    """A name in a row of a file, with its round if the file has rounds."""

    row: int
    name: str
    round: str = ""
    occasion: object = None  # the row's other values, such as a date, which may tell two rounds of one number apart


def split_into_groups(people: Sequence[T], max_size: int) -> list[Sequence[T]]:
    """Return the fewest groups that hold everyone, in the list's order, with the larger groups first."""
    groups = -(-len(people) // max_size)
    size, larger = divmod(len(people), groups)
    starts = [index * size + min(index, larger) for index in range(groups + 1)]
    return [people[starts[index] : starts[index + 1]] for index in range(groups)]


def seated_twice(seats: Iterable[Seat], source: str) -> Iterator[Problem]:
    """Yield a warning about names that come twice in one numbered round, and a note about other repeats.

    The others may be right: two people may share a name, and a file with no round numbers may hold several rounds.
    """
    by_name: dict[tuple[str, str], list[Seat]] = {}
    for seat in seats:
        by_name.setdefault((seat.round, player_key(seat.name)), []).append(seat)
    clashes, namesakes = [], []
    for (round_name, name), same_name in by_name.items():
        if len(same_name) > 1 and name not in _PLACEHOLDER_NAMES and any(map(str.isalpha, name)):
            is_numbered = any(map(str.isdigit, round_name))
            if is_numbered and len({seat.occasion for seat in same_name}) < len(same_name):
                clashes.append(same_name)
            else:
                namesakes.append(same_name)
    hint = _("if they are two people, add an initial; if not, remove one")
    if clashes:
        message = _("a name comes more than once in one round: {names}", names=_names_and_rows(clashes))
        yield Problem(message, Place(source, clashes[0][1].row), hint, "warning")
    if namesakes:
        message = _("a name comes more than once: {names}", names=_names_and_rows(namesakes))
        yield Problem(message, Place(source, namesakes[0][1].row), hint, "note")


def _names_and_rows(repeats: list[list[Seat]]) -> Message:
    return names_with_rows((seats[0].name, [seat.row for seat in seats]) for seats in repeats)
