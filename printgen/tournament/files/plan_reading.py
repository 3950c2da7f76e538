"""This module reads a plan back into rows. A person may have edited it, and saved it as any kind of spreadsheet."""

import re
from typing import NamedTuple

from printgen.messages.message import _
from printgen.messages.problems import BadValueError, Place, Problem, Report, error, quoted
from printgen.model.numbers import number_in
from printgen.model.spans import normalise_name
from printgen.rosters import strays
from printgen.rosters.header import Header, find_header, rows_below, unread_columns
from printgen.rosters.headings import ROUND, SITS_OUT
from printgen.rosters.number_cells import with_numbers_read
from printgen.rosters.row_lists import merge_similar, short_list
from printgen.tables.table import Row, Table, continues_merged_cell, stored
from printgen.tournament.files.plan_memory import is_memory, read_memory, refuse_hidden_rows
from printgen.tournament.files.plan_points import read_points
from printgen.tournament.kept_plan import KeptPlan, check_results, likely_group, seated_players, with_typed_in_players
from printgen.tournament.options import PlanOptions
from printgen.tournament.plan import MAX_AT_A_TABLE, MAX_PLAYERS, MAX_ROUNDS, PlanRow

_COLUMN_KEYS = {
    **dict.fromkeys(ROUND, "round"),
    **dict.fromkeys(("table", "bord"), "table"),
    **dict.fromkeys(SITS_OUT, "sits-out"),
}
_SEAT_HEADINGS = {
    "player": re.compile(r"(?:player|spiller)([0-9]{1,3})"),
    "points": re.compile(r"points?(?:player|spiller)?([0-9]{1,3})|(?:player|spiller)([0-9]{1,3})points?"),
}
_FINAL_HEADINGS = ("final", "finale")
_FINAL_MARKS = ("", "yes", "ja")
_PADDED_NUMBER = re.compile(r"0*([1-9][0-9]*)\.?")
_WORD_FOR_ROUND = re.compile(r"^(?:round|runde|r)|(?:round|runde)$")


class _Columns(NamedTuple):
    """The indexes of a plan's columns."""

    by_key: dict[str, int]
    players: dict[int, int]  # by the number of the seat, in order
    points: dict[int, int]  # likewise
    own: list[int]


def read_plan(source: str, tables: list[Table], report: Report) -> KeptPlan:
    """Return the plan in these tables, or raise an error that names the rows at fault."""
    memory_sheet = next(filter(is_memory, tables), None)
    tables = [table for table in tables if table is not memory_sheet]
    header = find_header(tables, lambda cells: sum(bool(_column_key(cell)) for cell in cells), source, report)
    by_key = _find_columns(header, source) if header else {}
    if header is None or not {"round", _column_key("player1")} <= by_key.keys():
        hint = _("give a plan that `printgen seat` wrote, with its headings")
        raise BadValueError(_('it is no plan, as it lacks the heading "round" or "player1"'), hint)
    columns = _Columns(by_key, _by_seat("player", by_key), _by_seat("points", by_key), [])
    takes_points = bool(memory_sheet or columns.points)
    table_rows = rows_below(header, MAX_PLAYERS * MAX_ROUNDS, source, report)
    unread = unread_columns(header, table_rows, set(by_key.values()))
    if takes_points:
        refuse_hidden_rows(header.table, source)
        columns = _with_other_columns(columns, list(unread), header, table_rows)
    elif unread:
        message = _("these columns do not go into the new plan: {columns}", columns=short_list(list(unread.values())))
        report.note(message, Place(source, header.number))
    numbered_rows = _read_rows(table_rows, columns, header.table, source, report)
    rows = list(numbered_rows.values())
    if memory_sheet:
        options, remembered = read_memory(memory_sheet, source, report)
        players = with_typed_in_players(remembered, rows, source, report)
    else:
        options = PlanOptions(group=likely_group(rows, min(len(columns.players), MAX_AT_A_TABLE)))
        players = seated_players(rows)
    own_headings = tuple(_cell(header.headings, index) for index in columns.own)
    kept = KeptPlan(source, numbered_rows, players, options, own_headings, takes_points)
    check_results(kept, report)
    return kept


def _column_key(heading: str) -> str:
    """Return what a heading stands for, or "". The keys of seats, such as "player001", sort in their order."""
    word = normalise_name(heading)
    for kind, pattern in _SEAT_HEADINGS.items():
        if match := pattern.fullmatch(word):
            return f"{kind}{int(match[match.lastindex or 1]):03}"
    return _COLUMN_KEYS.get(word, "")


def _by_seat(kind: str, by_key: dict[str, int]) -> dict[int, int]:
    return {int(key.removeprefix(kind)): by_key[key] for key in sorted(by_key) if key.startswith(kind)}


def _cell(cells: list[str], index: int) -> str:
    return cells[index] if index < len(cells) and not continues_merged_cell(cells, index) else ""


def _with_other_columns(columns: _Columns, others: list[int], header: Header, rows: list[Row]) -> _Columns:
    """Return the columns with the person's own, and the one that marks finals, which holds nothing but "yes"."""
    for index in others:
        is_so_headed = normalise_name(_cell(header.headings, index)) in _FINAL_HEADINGS
        if is_so_headed and all(_cell(cells, index).casefold() in _FINAL_MARKS for _number, cells in rows):
            own = [other for other in others if other != index]
            return columns._replace(by_key={**columns.by_key, "final": index}, own=own)
    return columns._replace(own=others)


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


def _read_rows(
    table_rows: list[Row], columns: _Columns, table: Table, source: str, report: Report
) -> dict[int, PlanRow]:
    """Return the rows that seat someone, by their numbers and in the order of the rounds."""
    as_typed = dict(table_rows)
    table_rows = with_numbers_read(table_rows, columns.by_key.items(), table.separator, source, report)
    failed_cells = frozenset(table.failed_cells)
    rows, problems = {}, []
    for number, cells in table_rows:
        for index in columns.points.values():
            if not cells[index]:  # among points, the error of a formula must not count as empty
                cells[index] = as_typed[number][index]
        try:
            row = _read_row((number, cells), columns, failed_cells)
        except BadValueError as failure:
            problems.append(failure.at(Place(source, number)))
            continue
        if row:
            rows[number] = row
        elif any(_cell(cells, index) for index in (*columns.own, *columns.points.values())):
            problems.append(Problem(_("the row seats nobody, and is left out"), Place(source, number), level="note"))
    report.add(*merge_similar(problems))
    report.stop_on_errors()
    if not rows:
        raise BadValueError(_("it seats nobody"), _("give a plan that `printgen seat` wrote"))
    finals = {row.round for row in rows.values() if row.is_final}
    in_order = sorted(rows.items(), key=lambda item: item[1].round)
    return {number: row._replace(is_final=True) if row.round in finals else row for number, row in in_order}


def _read_row(row: Row, columns: _Columns, failed_cells: frozenset[str]) -> PlanRow | None:
    """Return a plan's row, or None for a row that seats nobody, such as a title between two rounds."""
    cells = row[1]

    def text(index: int | None) -> str:
        return "" if index is None else " ".join(_cell(cells, index).split())

    names = {seat: name for seat, index in columns.players.items() if (name := text(index)).strip("-–—")}
    players = tuple(names.values())
    table, sits_out = text(columns.by_key.get("table")), text(columns.by_key.get("sits-out"))
    if not (players or sits_out or table.isdecimal()) or strays.is_footer(cells):
        return None
    points = read_points(row, columns.points, list(names), failed_cells)
    if not (players or sits_out):
        return None
    if len(players) > MAX_AT_A_TABLE:
        raise BadValueError(
            _("the table has more players than the limit of {most}", most=MAX_AT_A_TABLE), _("split it in two")
        )
    if padded_number := _PADDED_NUMBER.fullmatch(table):
        table = padded_number[1]  # as the new rounds spell it
    round_number, is_final = _read_round(cells[columns.by_key["round"]]), bool(text(columns.by_key.get("final")))
    own_cells = tuple(_cell(cells, index) for index in columns.own)
    return PlanRow(round_number, table, players, sits_out, points, is_final, own_cells if any(own_cells) else ())


def _read_round(cell: str) -> int:
    number = number_in(_WORD_FOR_ROUND.sub("", stored(cell).casefold()))
    if number is None or number not in range(1, MAX_ROUNDS + 1):
        message = _("{cell} is not the number of a round", cell=quoted(cell)) if cell else _("the row has no round")
        raise BadValueError(message, _("give each row its round, from 1 to {most}", most=MAX_ROUNDS))
    return int(number)
