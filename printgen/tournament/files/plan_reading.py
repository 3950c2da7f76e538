"""This module reads a plan back into rows. A person may have edited it, and saved it as any kind of spreadsheet."""

import re

from printgen.messages.message import _
from printgen.messages.problems import BadValueError, Place, Report, error, quoted
from printgen.model.numbers import number_in
from printgen.model.spans import normalise_name
from printgen.rosters import strays
from printgen.rosters.header import Header, find_header, rows_below, unread_columns
from printgen.rosters.headings import ROUND, SITS_OUT
from printgen.rosters.number_cells import with_numbers_read
from printgen.rosters.row_lists import merge_similar, short_list
from printgen.tables.table import Table, continues_merged_cell, stored
from printgen.tournament.kept_plan import KeptPlan
from printgen.tournament.plan import MAX_AT_A_TABLE, MAX_PLAYERS, MAX_ROUNDS, PlanRow

_COLUMN_KEYS = {
    **dict.fromkeys(ROUND, "round"),
    **dict.fromkeys(("table", "bord"), "table"),
    **dict.fromkeys(SITS_OUT, "sits-out"),
}
_SEAT_HEADING = re.compile(r"(?:player|spiller)([0-9]{1,3})")
_PADDED_NUMBER = re.compile(r"0*([1-9][0-9]*)\.?")
_WORD_FOR_ROUND = re.compile(r"^(?:round|runde|r)|(?:round|runde)$")


def read_plan(source: str, tables: list[Table], report: Report) -> KeptPlan:
    """Return the plan in these tables, or raise an error that names the rows at fault."""
    header = find_header(tables, lambda cells: sum(bool(_column_key(cell)) for cell in cells), source, report)
    columns = _find_columns(header, source) if header else {}
    seat_columns = [columns[name] for name in sorted(columns) if name.startswith("player")]
    if header is None or not {"round", _column_key("player1")} <= columns.keys():
        hint = _("give a plan that `printgen seat` wrote, with its headings")
        raise BadValueError(_('it is no plan, as it lacks the heading "round" or "player1"'), hint)
    table_rows = rows_below(header, MAX_PLAYERS * MAX_ROUNDS, source, report)
    if unread := unread_columns(header, table_rows, set(columns.values())):
        message = _("these columns do not go into the new plan: {columns}", columns=short_list(list(unread.values())))
        report.note(message, Place(source, header.number))
    table_rows = with_numbers_read(table_rows, columns.items(), header.table.separator, source, report)
    rows, problems = {}, []
    for number, cells in table_rows:
        try:
            row = _read_row(cells, columns, seat_columns)
        except BadValueError as failure:
            problems.append(failure.at(Place(source, number)))
            continue
        if row:
            rows[number] = row
    report.add(*merge_similar(problems))
    report.stop_on_errors()
    if not rows:
        raise BadValueError(_("it seats nobody"), _("give a plan that `printgen seat` wrote"))
    in_order = dict(sorted(rows.items(), key=lambda item: item[1].round))
    return KeptPlan(source, in_order, min(len(seat_columns), MAX_AT_A_TABLE))


def _column_key(heading: str) -> str:
    """Return what a heading stands for, or "". The keys of seats, such as "player001", sort in their order."""
    match = _SEAT_HEADING.fullmatch(normalise_name(heading))
    return f"player{int(match[1]):03}" if match else _COLUMN_KEYS.get(normalise_name(heading), "")


def _find_columns(header: Header, source: str) -> dict[str, int]:
    """Return the index of each of a plan's columns, by its key."""
    columns: dict[str, int] = {}
    for index, heading in enumerate(header.headings):
        if (key := _column_key(heading)) and columns.setdefault(key, index) != index:
            raise error(
                _("two columns both give {heading}", heading=quoted(heading)),
                Place(source, header.number),
                _("remove one"),
            )
    return columns


def _read_row(cells: list[str], columns: dict[str, int], seat_columns: list[int]) -> PlanRow | None:
    """Return a plan's row, or None for a row that seats nobody, such as a title between two rounds."""
    texts = ["" if continues_merged_cell(cells, index) else " ".join(cell.split()) for index, cell in enumerate(cells)]
    players = tuple(texts[index] for index in seat_columns if texts[index].strip("-–—"))
    sits_out = texts[columns["sits-out"]] if "sits-out" in columns else ""
    if not (players or sits_out) or strays.is_footer(cells):
        return None
    if len(players) > MAX_AT_A_TABLE:
        raise BadValueError(
            _("the table has more players than the limit of {most}", most=MAX_AT_A_TABLE), _("split it in two")
        )
    table = texts[columns["table"]] if "table" in columns else ""
    if padded_number := _PADDED_NUMBER.fullmatch(table):
        table = padded_number[1]  # as the new rounds spell it
    return PlanRow(_read_round(cells[columns["round"]]), table, players, sits_out)


def _read_round(cell: str) -> int:
    number = number_in(_WORD_FOR_ROUND.sub("", stored(cell).casefold()))
    if number is None or number not in range(1, MAX_ROUNDS + 1):
        message = _("{cell} is not the number of a round", cell=quoted(cell)) if cell else _("the row has no round")
        raise BadValueError(message, _("give each row its round, from 1 to {most}", most=MAX_ROUNDS))
    return int(number)
