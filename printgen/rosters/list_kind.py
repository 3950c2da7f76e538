"""This module decides what kind of list a file is, for a caller who has not been told.

A roster has a row for each copy, under headings that name parameters. A name list has a row for each person, and the
people are yet to be seated. Anything else is unknown, and the person must say what its columns hold.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Literal, NamedTuple

from printgen.messages.message import _
from printgen.messages.problems import BadValueError, Place, PrintgenError, Report, error
from printgen.rosters.header import rows_after, top_rows
from printgen.rosters.name_list import read_names
from printgen.rosters.roster import WantedColumns, read_roster
from printgen.tables.table import Row, Table, filled_cells

_UNREADABLE = (PrintgenError, BadValueError)


class ListUses(NamedTuple):
    """The ways in which some layouts could use a list."""

    parameter_names: Mapping[str, str]  # each parameter's name, by its normalised name and aliases
    seats: Mapping[str, Sequence[str]]  # the parameters for single players, by the list parameter that fills them
    can_seat: bool  # a name list could be seated in groups
    can_print_names: bool  # a name list could also be printed as it is, with a copy for each name


class ClassifiedList(NamedTuple):
    """A file's kind, with its rows as that kind is read."""

    kind: Literal["roster", "names", "unknown"]
    headings: list[str]  # empty if the file has none
    rows: list[Row]
    columns: dict[int, str]  # what each column that is read gives, by its index; in a name list, always "name"


def classify_list(source: str, tables: list[Table], uses: ListUses, max_rows: int) -> ClassifiedList:
    """Return the file as the kind of list that it most likely is. Its faults are left for the build to report."""
    if _is_empty(tables):
        raise error(_("the file is empty"), Place(source), _("save it, and choose it again"))
    roster = _as_roster(source, tables, uses, max_rows)
    if roster and (not uses.can_seat or _needs_no_seating(roster, uses)):
        return roster
    names = _as_name_list(source, tables, max_rows) if uses.can_seat else None
    return names or roster or _as_unknown(tables, max_rows)


def _is_empty(tables: list[Table]) -> bool:
    with suppress(*_UNREADABLE):
        return not any(filled_cells(cells) for table in tables for _number, cells in table.rows())
    return False


def _needs_no_seating(roster: ClassifiedList, uses: ListUses) -> bool:
    """Return whether the rows are groups already, or give each person's copy more than a name."""
    parameters = set(roster.columns.values())
    for list_name, seats in uses.seats.items():
        if not parameters.isdisjoint(seats) or _lists_several_in_each_row(roster, list_name):
            return True
    return uses.can_print_names and len(parameters) > 1


def _lists_several_in_each_row(roster: ClassifiedList, parameter: str) -> bool:
    indexes = [index for index, name in roster.columns.items() if name == parameter]
    texts = [cells[index] for index in indexes for _number, cells in roster.rows]
    return bool(texts) and all("," in text or ";" in text for text in texts)


def _as_roster(source: str, tables: list[Table], uses: ListUses, max_rows: int) -> ClassifiedList | None:
    wanted = WantedColumns(uses.parameter_names, {})
    try:
        roster = read_roster(source, tables, wanted, max_rows, Report())
    except _UNREADABLE:
        return None
    columns = {index: wanted.known.get(word, word) for word, indexes in roster.columns.items() for index in indexes}
    return ClassifiedList("roster", roster.header.headings, roster.rows, columns)


def _as_name_list(source: str, tables: list[Table], max_rows: int) -> ClassifiedList | None:
    with suppress(*_UNREADABLE):
        # Where two columns may be anything, the person is asked.
        names = read_names(source, tables, None, max_rows, Report(), may_join=False)
        if names.header and names.columns:
            numbers = {person.row for person in names.people}
            rows = [(number, cells) for number, cells in names.header.table.rows() if number in numbers]
            return ClassifiedList("names", names.header.headings, rows, dict.fromkeys(names.columns, "name"))
        # In a plain list, each name may stand in any column. They are given as one column.
        headings = filled_cells(names.header.headings) if names.header else []
        return ClassifiedList("names", headings, [(person.row, [person.name]) for person in names.people], {0: "name"})
    return None


def _as_unknown(tables: list[Table], max_rows: int) -> ClassifiedList:
    """Return all the rows of the widest table, with no headings."""
    rows: list[Row] = []
    if tables:
        with suppress(*_UNREADABLE):
            rows = rows_after(max(tables, key=_width), 0, max_rows)
    return ClassifiedList("unknown", [], rows, {})


def _width(table: Table) -> int:
    return max((len(filled_cells(cells)) for _number, cells in top_rows(table)), default=0)
