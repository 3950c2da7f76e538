"""This module reads a list of people into the players of a plan: their names, and who is to be kept apart."""

from collections.abc import Sequence
from decimal import Decimal

from printgen.messages.message import _, for_command
from printgen.messages.problems import Place, PrintgenError, Problem, Report, error, quoted, suggest
from printgen.model.numbers import value_key
from printgen.model.players import player_key
from printgen.model.spans import normalise_name
from printgen.rosters.header import TooManyRowsError, columns_headed
from printgen.rosters.name_list import ListPurpose, NameList, read_names, report_other_columns
from printgen.rosters.number_cells import with_numbers_read
from printgen.rosters.row_lists import rows_in_words
from printgen.tables.table import Table, WorkbookCell, filled_cells
from printgen.tournament.plan import MAX_PLAYERS, Players

_FOR_SEAT_COMMAND = ListPurpose(for_command(_("the seating"), "seat"), _("give it to build with --data"))
_MAX_ROWS = 3 * MAX_PLAYERS  # as some rows hold no player
_MAX_NAME_LENGTH = 200
# What people answer on a form when they belong to no club, as `normalise_name` gives it.
_NO_CLUB = frozenset(("", "–", "—", "?", "none", "no", "noclub", "n/a", "ingen", "nej", "ingenklub"))


def read_players(
    source: str, tables: list[Table], heading: str | None, apart: Sequence[str], report: Report
) -> Players:
    """Return the players. `heading` is the names' heading from --column, and `apart` has those from --apart."""
    hint = _("split the list, and seat each part")
    too_many = error(_("there are more players than the limit of {most:,}", most=MAX_PLAYERS), Place(source), hint)
    try:
        name_list = read_names(source, tables, heading, _MAX_ROWS, report, _FOR_SEAT_COMMAND)
    except TooManyRowsError as failure:
        raise too_many from failure
    if len(name_list.people) > MAX_PLAYERS:
        raise too_many
    if len(name_list.people) == 1:
        message = _("{name} is the only name, and it takes two to play", name=quoted(name_list.people[0].name))
        raise error(message, Place(source), _("write one name in each row"))
    columns = [_club_column(name_list, club_heading) for club_heading in apart]
    _check_names(name_list, report)
    report_other_columns(name_list, (), report, columns, _FOR_SEAT_COMMAND)
    report.stop_on_errors()
    clubs = [club for column in dict.fromkeys(columns) for club in _read_clubs(name_list, column, report)]
    return Players([person.name for person in name_list.people], clubs)


def _check_names(name_list: NameList, report: Report) -> None:
    """Report names that come twice or are too long."""
    rows_by_key: dict[str, list[int]] = {}
    for person in name_list.people:
        rows_by_key.setdefault(player_key(person.name), []).append(person.row)
    for row, name, _cells in name_list.people:
        rows = rows_by_key[player_key(name)]
        if len(rows) > 1 and row == rows[1]:
            message = _("{name} comes more than once, in {rows}", name=quoted(name), rows=rows_in_words(rows))
            hint = _("if they are two people, add an initial; if not, remove one")
            report.add(Problem(message, Place(name_list.source, row), hint))
        if len(name) > _MAX_NAME_LENGTH:
            message = _(
                "{name} is over the limit of {most} characters for a name", name=quoted(name), most=_MAX_NAME_LENGTH
            )
            report.add(Problem(message, Place(name_list.source, row), _("shorten it")))


def _club_column(name_list: NameList, heading: str) -> int:
    """Return the index of the column that --apart names."""
    headings = name_list.header.headings if name_list.header else []
    matches = columns_headed(heading, headings)
    if len(matches) == 1:
        return matches[0]
    if matches:
        message, hint = _("two columns are headed {heading}", heading=quoted(heading)), _("rename one")
    else:
        message = _("no column is headed {heading}", heading=quoted(heading))
        hint = suggest(heading, filled_cells(headings), list_all=True)
    if len(filled_cells(headings)) < 2:
        hint = _('head the names "name", and put a column {heading} beside them', heading=quoted(heading))
    place = Place(name_list.source, name_list.header.number if name_list.header else 0)
    raise PrintgenError(Problem(message, place, hint, option="apart"))


def _read_clubs(name_list: NameList, column: int, report: Report) -> list[list[int]]:
    """Return each set of two or more players who have the same value in this column."""
    assert name_list.header is not None
    # The values come from the rows, as the column may be part of the name: a family shares its last name.
    heading, table = name_list.header.headings[column], name_list.header.table
    rows = [(number, cells) for number, cells in table.rows() if column < len(cells)]
    rows = with_numbers_read(rows, [(heading, column)], table.separator, name_list.source, report)
    keys = {number: _club_key(cells[column]) for number, cells in rows}
    members: dict[Decimal | str, list[int]] = {}
    for player, person in enumerate(name_list.people):
        members.setdefault(keys.get(person.row, ""), []).append(player)
    clubs = [club for value, club in members.items() if len(club) > 1 and value not in _NO_CLUB]
    if not clubs:
        message = _("no two players have the same {heading}, so it keeps nobody apart", heading=quoted(heading))
        report.add(Problem(message, Place(name_list.source), level="note", option="apart"))
    return clubs


def _club_key(cell: str) -> Decimal | str:
    """Return a club as it is compared. Team "1.0" is team "1"."""
    key = value_key(cell, cell.stored if isinstance(cell, WorkbookCell) else "")
    return key if isinstance(key, Decimal) else normalise_name(cell)
