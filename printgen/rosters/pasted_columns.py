"""This module finds the names in columns that were pasted from a spreadsheet without their headings."""

import re

from printgen.messages.message import _
from printgen.messages.problems import Place, Report, quoted
from printgen.rosters.header import top_rows
from printgen.rosters.list_marks import is_mark
from printgen.tables.table import Row, Table, filled_cells, padded

_EMAIL_ADDRESS = re.compile(r"\S+@\S+\.\w+")


def as_one_column(rows: list[Row], table: Table, source: str, report: Report, may_join: bool) -> list[Row]:
    """Return rows of two columns as rows of one name each, and say how. Any others are returned as they are.

    With `may_join`, two pasted columns of words are taken for first and last names.
    """
    used = sorted({index for _number, cells in rows for index, cell in enumerate(cells) if cell})
    full_rows = [row for row in rows if len(filled_cells(row[1])) == 2]
    if len(used) != 2 or 2 * len(full_rows) < len(rows):
        return rows
    numbers = [number for number, _cells in rows]
    left, right = ([padded(cells, index + 1)[index] for _number, cells in rows] for index in used)
    place, (first, second) = Place(source, full_rows[0][0]), filled_cells(full_rows[0][1])
    if has_names(left) != has_names(right):
        names, others, example = (left, right, second) if has_names(left) else (right, left, first)
        message = _("the column beside the names is left out, as in {text}", text=quoted(example))
        figures = [cell for cell in others if cell.isdecimal()]
        if len(set(figures)) < len(figures):
            report.warn(message, place, _('if it holds their tables, head the columns "name" and "table"'))
        else:
            report.note(message, place)
    elif may_join and table.separator == "\t" and has_names(left):
        names = [" ".join(filter(None, parts)) for parts in zip(left, right, strict=True)]
        message = _("each row's two cells are taken for one name, as in {text}", text=quoted(f"{first} {second}"))
        report.warn(
            message, place, _('add a row of headings, such as "first name" and "last name", or "name" and "club"')
        )
    else:
        return rows
    return [(number, [name]) for number, name in zip(numbers, names, strict=True) if name]


def numbers_beside_names(table: Table) -> int | None:
    """Return which of two columns with no headings holds whole numbers, if the other holds names."""
    pairs = [filled_cells(cells) for _number, cells in top_rows(table)]
    if max(map(len, pairs), default=0) != 2:
        return None
    columns = [[pair[index] for pair in pairs if len(pair) == 2] for index in (0, 1)]
    for index in (1, 0):
        if all(map(str.isdecimal, columns[index])) and has_names(columns[1 - index]):
            return index
    return None


def has_names(cells: list[str]) -> bool:
    return any(
        any(map(str.isalpha, cell)) and not is_mark(cell) and not _EMAIL_ADDRESS.fullmatch(cell) for cell in cells
    )
