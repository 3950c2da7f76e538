"""The entrants are everyone who has been in a tournament, with the list's other columns and whether they have left."""

from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from itertools import chain, count
from typing import NamedTuple

from printgen.messages.message import English, _
from printgen.messages.problems import PrintgenError, Problem, did_you_mean, quoted, usage_error
from printgen.model.numbers import value_key
from printgen.model.players import player_key
from printgen.model.spans import normalise_name
from printgen.rosters.number_cells import is_formula_error
from printgen.tables.table import WorkbookCell

MAX_NAME_LENGTH = 200
# What people answer on a form when they belong to no club, as `normalise_name` gives it.
_NO_CLUB = frozenset(("", "–", "—", "?", "none", "no", "noclub", "n/a", "ingen", "nej", "ingenklub"))


class Entrant(NamedTuple):
    name: str
    cells: Mapping[str, str] = {}  # by their headings as typed
    has_left: bool = False


def still_playing(entrants: Iterable[Entrant]) -> list[Entrant]:
    return [entrant for entrant in entrants if not entrant.has_left]


def headings_of(entrants: Iterable[Entrant]) -> list[str]:
    return list(dict.fromkeys(heading for entrant in entrants for heading in entrant.cells))


def cells_by_heading(headings: Sequence[str], cells: Sequence[str]) -> dict[str, str]:
    """Return the cells that have a heading. One that comes again gets a number, as in "Club (2)"."""
    by_heading: dict[str, str] = {}
    for heading, cell in zip(headings, cells, strict=False):
        if heading:
            numbered = (f"{heading} ({number})" for number in count(2))
            by_heading[next(name for name in chain([heading], numbered) if name not in by_heading)] = cell
    return by_heading


def with_new_list(earlier: Sequence[Entrant], listed: Sequence[Entrant]) -> list[Entrant]:
    """Return those in the list, and then the others as having left. Columns that the list lacks are kept."""
    spellings = {normalise_name(heading): heading for heading in headings_of(listed)}
    remembered = {}
    for name, cells, _has_left in earlier:
        respelt = {spellings.get(normalise_name(heading), heading): cell for heading, cell in cells.items()}
        remembered[player_key(name)] = Entrant(name, respelt, has_left=True)
    entrants = []
    for entrant in listed:
        before = remembered.pop(player_key(entrant.name), entrant)
        entrants.append(Entrant(entrant.name, {**before.cells, **entrant.cells}))
    return [*entrants, *remembered.values()]


def with_changes(entrants: Sequence[Entrant], leaving: Sequence[str], joining: Sequence[str]) -> list[Entrant]:
    """Return the entrants after some have left and some have joined, or come back."""
    by_key = {player_key(entrant.name): entrant for entrant in entrants}
    leaving_keys = set(map(player_key, leaving))
    for name in leaving:
        by_key[player_key(name)] = find_entrant(name, entrants, "leave")._replace(has_left=True)
    for name in joining:
        key = player_key(name)
        if key in leaving_keys:
            raise usage_error(English(f"{quoted(name)} is also given to --leave"), English("give one of them"), "join")
        if key in by_key and not by_key[key].has_left:
            message = _("{name} is playing already", name=quoted(name))
            raise PrintgenError(Problem(message, None, _("if they are two people, add an initial"), option="join"))
        by_key[key] = by_key.get(key, Entrant(name))._replace(has_left=False)
    return list(by_key.values())


def find_entrant(name: str, entrants: Sequence[Entrant], option: str) -> Entrant:
    """Return the entrant whom this option names, or raise an error."""
    for entrant in entrants:
        if player_key(entrant.name) == player_key(name):
            return entrant
    names = [entrant.name for entrant in entrants]
    fuller_names = [other for other in names if player_key(name) in player_key(other).split()]
    hint = did_you_mean(name, names) or _("write the whole name, as it is spelt in the plan")
    if len(fuller_names) == 1:
        hint = _("did you mean {heading}?", heading=quoted(fuller_names[0]))
    raise PrintgenError(Problem(_("no player is called {name}", name=quoted(name)), None, hint, option=option))


def clubs_under(heading: str, entrants: Sequence[Entrant]) -> list[list[int]]:
    """Return the indexes of each set of two or more entrants who have the same value under this heading."""
    members: dict[Decimal | str, list[int]] = {}
    for index, entrant in enumerate(entrants):
        members.setdefault(_club_key(entrant.cells.get(heading, "")), []).append(index)
    return [club for value, club in members.items() if len(club) > 1 and value not in _NO_CLUB]


def _club_key(cell: str) -> Decimal | str:
    """Return a club as it is compared. Team "1.0" is team "1"."""
    if is_formula_error(cell):
        return ""
    key = value_key(cell, cell.stored if isinstance(cell, WorkbookCell) else "")
    return key if isinstance(key, Decimal) else normalise_name(cell)
