"""A plain list of names to groups that are as even as can be."""

import re
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import TypeVar

from printgen.definition import roster
from printgen.definition.parameters import folded
from printgen.definition.tables import Row, Table
from printgen.problems import BadValueError, Place, Report, error

T = TypeVar("T")
_WORDS = "name names fullname player players playername participant participants pupil pupils student students "
_ORD = "navn navne fuldenavn spiller spillere spillernavn deltager deltagere elev elever"
NAME_HEADINGS = frozenset((_WORDS + _ORD).split())


def seat(people: Sequence[T], most: int) -> list[Sequence[T]]:
    """The fewest groups that hold everyone, in the list's order, with the larger groups first."""
    groups = -(-len(people) // most)
    size, larger = divmod(len(people), groups)
    starts = [index * size + min(index, larger) for index in range(groups + 1)]
    return [people[starts[index] : starts[index + 1]] for index in range(groups)]


def read_names(path: Path, tables: list[Table], most: int, report: Report) -> list[tuple[int, str]]:
    """Each name with its row."""
    header = roster.find_header(tables, NAME_HEADINGS, path, report)
    if header is None or sum(map(bool, header.row[1])) == 1:
        table = header.table if header and header.table.sheet else _single_column(tables)
        rows = roster.limited(islice(table.rows(), header.index + 1 if header else 0, None), most)
        names = [(number, _only_cell((number, cells), path)) for number, cells in rows]
    else:
        rows = roster.rows_below(header, most, path)
        headings = [folded(heading) for heading in header.row[1]]
        column = next(index for index, heading in enumerate(headings) if heading in NAME_HEADINGS)
        hint = "--group reads the names alone; --set gives values to every sheet"
        roster.warn_of_unused(header, rows, {headings[column]: "name"}, hint, path, report)
        names = [(number, "".join(cells[column : column + 1])) for number, cells in rows]
    for number, name in names:
        if not name:
            report.warn("the row has no name, and is left out", Place(str(path), number), "fill it in, or delete it")
        elif "\n" in name and not tables[0].sheet:
            raise error(
                "a name runs over several lines",
                Place(str(path), number),
                "look for a quote that is not closed",
            )
    names = [(number, name) for number, name in names if name]
    if not names:
        raise BadValueError("it holds no names", "write one name in each row")
    return names


def _single_column(tables: list[Table]) -> Table:
    if not tables:
        raise BadValueError("it has no visible sheet", "unhide the sheet with the names")
    if tables[0].sheet:
        return next((table for table in tables if any(table.rows())), tables[0])
    semicolons, tabs, commas = tables  # one column has no headings to tell the separator by
    if any(len(cells) > 1 for _, cells in islice(tabs.rows(), roster.HEADER_WITHIN)):
        return tabs
    is_padded = all(len(cells) > 1 and sum(map(bool, cells)) == 1 for _, cells in commas.rows())
    # A person types "Holm, Åse" with a space; a program puts none between its cells.
    has_cells = any(re.search(r",\S", cells[0]) for _, cells in semicolons.rows())
    return commas if is_padded or has_cells else semicolons


def _only_cell(row: Row, path: Path) -> str:
    name, *others = filter(None, row[1])
    if others:
        hint = 'keep one name in each row, or head the names\' column "name"'
        raise error("the row has several cells, and --group takes a list of names", Place(str(path), row[0]), hint)
    return name
