"""A list of people to the players of a plan: their names, and who is to be kept apart."""

from collections.abc import Sequence
from typing import NamedTuple

from printgen.messages.message import _, for_command
from printgen.messages.problems import Place, PrintgenError, Problem, Report, error, quoted, suggest
from printgen.model.spans import normalise_name
from printgen.rosters.header import TooManyRowsError
from printgen.rosters.name_list import NameList, Purpose, read_names, tell_of_other_columns
from printgen.rosters.row_lists import rows_named
from printgen.tables.table import Table, filled
from printgen.tournament.plan import MAX_PLAYERS, identity

_SEAT = Purpose(for_command(_("the seating"), "seat"), _("give it to build with --data"))
_MAX_ROWS = 3 * MAX_PLAYERS  # as some hold no player
_LONGEST_NAME = 200
# What people answer on a form, folded, when they belong to none.
_NO_CLUB = frozenset(("", "–", "—", "?", "none", "no", "noclub", "n/a", "ingen", "nej", "ingenklub"))


class Players(NamedTuple):
    names: list[str]
    clubs: list[list[int]]  # each has the places in `names` of those who share a value


def read_players(
    source: str, tables: list[Table], heading: str | None, apart: Sequence[str], report: Report
) -> Players:
    """`heading` is that of the names, if --column gives it, and `apart` has those of the clubs."""
    hint = _("split the list, and seat each part")
    too_many = error(_("there are more players than the limit of {most:,}", most=MAX_PLAYERS), Place(source), hint)
    try:
        found = read_names(source, tables, heading, _MAX_ROWS, report, _SEAT)
    except TooManyRowsError as failure:
        raise too_many from failure
    if len(found.people) > MAX_PLAYERS:
        raise too_many
    if len(found.people) == 1:
        message = _("{name} is the only name, and it takes two to play", name=quoted(found.people[0].name))
        raise error(message, Place(source), _("write one name in each row"))
    columns = [_column(found, one) for one in apart]
    _check_names(found, report)
    tell_of_other_columns(found, (), report, columns, _SEAT)
    report.stop_on_errors()
    clubs = [club for column in dict.fromkeys(columns) for club in _clubs(found, column, report)]
    return Players([person.name for person in found.people], clubs)


def _check_names(found: NameList, report: Report) -> None:
    namesakes: dict[str, list[int]] = {}
    for person in found.people:
        namesakes.setdefault(identity(person.name), []).append(person.row)
    for row, name, _cells in found.people:
        rows = namesakes[identity(name)]
        if len(rows) > 1 and row == rows[1]:
            message = _("{name} comes more than once, in {rows}", name=quoted(name), rows=rows_named(rows))
            hint = _("if they are two people, add an initial; if not, remove one")
            report.add(Problem(message, Place(found.source, row), hint))
        if len(name) > _LONGEST_NAME:
            message = _(
                "{name} is over the limit of {most} characters for a name", name=quoted(name), most=_LONGEST_NAME
            )
            report.add(Problem(message, Place(found.source, row), _("shorten it")))


def _column(found: NameList, heading: str) -> int:
    headings = found.header.headings if found.header else []
    matches = [index for index, own in enumerate(headings) if own and normalise_name(own) == normalise_name(heading)]
    if len(matches) == 1:
        return matches[0]
    if matches:
        message, hint = _("two columns are headed {heading}", heading=quoted(heading)), _("rename one")
    else:
        message, hint = (
            _("no column is headed {heading}", heading=quoted(heading)),
            suggest(heading, filled(headings), list_all=True),
        )
    if len(filled(headings)) < 2:
        hint = _('head the names "name", and put a column {heading} beside them', heading=quoted(heading))
    place = Place(found.source, found.header.number if found.header else 0)
    raise PrintgenError(Problem(message, place, hint, option="apart"))


def _clubs(found: NameList, column: int, report: Report) -> list[list[int]]:
    assert found.header is not None
    # From the rows and not the people, as the column may be part of the name: a family shares its last name.
    values = {number: cells[column] for number, cells in found.header.table.rows() if column < len(cells)}
    members: dict[str, list[int]] = {}
    for player, person in enumerate(found.people):
        members.setdefault(normalise_name(values.get(person.row, "")), []).append(player)
    clubs = [club for value, club in members.items() if len(club) > 1 and value not in _NO_CLUB]
    if not clubs:
        heading = found.header.headings[column]
        message = _("no two players have the same {heading}, so it keeps nobody apart", heading=quoted(heading))
        report.add(Problem(message, Place(found.source), level="note", option="apart"))
    return clubs
