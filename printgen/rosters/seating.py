"""People in groups: as even as can be, and nobody in two places."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from printgen.messages.message import Message, _
from printgen.messages.problems import Place, Problem, quoted
from printgen.model.players import player_key
from printgen.rosters.row_lists import listed, rows_named

T = TypeVar("T")
_STAND_INS = frozenset(("bye", "tbd", "tba", "n/a", "nn", "guest", "oversidder", "fri", "ledig", "gæst"))


class Seat(NamedTuple):
    row: int
    name: str
    round: str = ""
    occasion: object = None  # whatever else may tell two rounds of one number apart


def split_into_groups(people: Sequence[T], most: int) -> list[Sequence[T]]:
    """The fewest groups that hold everyone, in the list's order, with the larger groups first."""
    groups = -(-len(people) // most)
    size, larger = divmod(len(people), groups)
    starts = [index * size + min(index, larger) for index in range(groups + 1)]
    return [people[starts[index] : starts[index + 1]] for index in range(groups)]


def seated_twice(seats: Iterable[Seat], source: str) -> Iterator[Problem]:
    """Two people may share a name, and a file with no round numbers may hold several rounds: that is a note."""
    by_name: dict[tuple[str, str], list[Seat]] = {}
    for one in seats:
        by_name.setdefault((one.round, player_key(one.name)), []).append(one)
    clashes, namesakes = [], []
    for (round_name, name), same in by_name.items():
        if len(same) > 1 and name not in _STAND_INS and any(map(str.isalpha, name)):
            is_numbered = any(map(str.isdigit, round_name))
            if is_numbered and len({one.occasion for one in same}) < len(same):
                clashes.append(same)
            else:
                namesakes.append(same)
    hint = _("if they are two people, add an initial; if not, remove one")
    if clashes:
        message = _("a name comes more than once in one round: {names}", names=_who(clashes))
        yield Problem(message, Place(source, clashes[0][1].row), hint, "warning")
    if namesakes:
        message = _("a name comes more than once: {names}", names=_who(namesakes))
        yield Problem(message, Place(source, namesakes[0][1].row), hint, "note")


def _who(repeats: list[list[Seat]]) -> Message:
    return listed(
        [
            _("{name} ({rows})", name=quoted(same[0].name), rows=rows_named([one.row for one in same]))
            for same in repeats
        ],
        5,
    )
