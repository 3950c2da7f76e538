"""This module reads a list of people into the entrants of a plan: their names and their other columns."""

from collections.abc import Sequence

from printgen.messages.message import _, for_command
from printgen.messages.problems import Place, PrintgenError, Problem, Report, error, quoted, suggest
from printgen.model.players import player_key
from printgen.rosters.header import TooManyRowsError, columns_headed
from printgen.rosters.name_list import ListPurpose, NameList, read_names, report_other_columns
from printgen.rosters.number_cells import with_numbers_read
from printgen.rosters.row_lists import rows_in_words
from printgen.tables.table import Table, filled_cells, padded
from printgen.tournament.entrants import MAX_NAME_LENGTH, Entrant, cells_by_heading
from printgen.tournament.plan import MAX_PLAYERS

_FOR_SEAT_COMMAND = ListPurpose(for_command(_("the seating"), "seat"), _("give it to build with --data"))
_MAX_ROWS = 3 * MAX_PLAYERS  # as some rows hold no player


def read_players(
    source: str,
    tables: list[Table],
    heading: str | None,
    apart: Sequence[str],
    remembered: Sequence[str],
    report: Report,
) -> list[Entrant]:
    """Return the players. `heading` is the names' heading from --column, and `apart` has those from --apart.

    The list may lack one of those if it is among `remembered`, the headings that a kept plan has for its players.
    """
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
    headings = name_list.header.headings if name_list.header else []
    needed = [club for club in apart if columns_headed(club, headings) or not columns_headed(club, remembered)]
    columns = [_club_column(name_list, club_heading) for club_heading in needed]
    _check_names(name_list, report)
    report_other_columns(name_list, (), report, columns, _FOR_SEAT_COMMAND)
    report.stop_on_errors()
    return _entrants(name_list, columns, report)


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
        if len(name) > MAX_NAME_LENGTH:
            message = _(
                "{name} is over the limit of {most} characters for a name", name=quoted(name), most=MAX_NAME_LENGTH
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


def _entrants(name_list: NameList, club_columns: Sequence[int], report: Report) -> list[Entrant]:
    """Return each person with their other cells. The parts of a name are among them, as a family shares one."""
    header = name_list.header
    if header is None or not name_list.columns:
        return [Entrant(person.name) for person in name_list.people]
    headings = list(header.headings)
    if len(name_list.columns) == 1 and name_list.columns[0] not in club_columns:
        headings[name_list.columns[0]] = ""
    rows = [(number, padded(cells, len(headings))) for number, cells in header.table.rows()]
    clubs = [(headings[column], column) for column in club_columns]
    cells_in = dict(with_numbers_read(rows, clubs, header.table.separator, name_list.source, report))
    return [Entrant(person.name, cells_by_heading(headings, cells_in[person.row])) for person in name_list.people]
