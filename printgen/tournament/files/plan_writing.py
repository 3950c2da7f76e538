"""This module writes a plan as an xlsx file that is pleasant to read and safe to edit."""

import io
import re
from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Any, NamedTuple

from printgen.tables.table import padded
from printgen.tables.writing import HEADING_FORMAT, TEXT_FORMAT, new_workbook, write_text
from printgen.tournament.files.plan_memory import SHEET_NAME, YES, memory_blocks
from printgen.tournament.kept_plan import KeptPlan
from printgen.tournament.plan import PlanRow

_NUMBER_FORMAT = {"align": "center"}
_OWN_FORMAT = {"align": "left"}
_RULE_ABOVE = {"top": 1}
_NUMBER_WIDTH, _MIN_WIDTH, _MAX_WIDTH = 9, 14, 45  # in characters
_PLAIN_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,8}|-?(0|[1-9][0-9]{0,8})\.[0-9]?[1-9]")  # it reads back as it is spelt


class _Column(NamedTuple):
    heading: str
    style: Mapping[str, str]
    width: int
    cells: Sequence[str | Decimal | None]


def plan_workbook(plan: KeptPlan) -> bytes:
    """Return the xlsx file of a whole plan: its rows on the first sheet, and what it remembers on another."""
    file = io.BytesIO()
    with new_workbook(file) as book:
        _write_rows(book, plan.rows, _columns(plan))
        _write_memory(book, memory_blocks(plan.options, plan.players))
    return file.getvalue()


def _columns(plan: KeptPlan) -> list[_Column]:
    """Return the first sheet's columns. There is one for each seat at a full table, even if the last stays empty."""
    rows = plan.rows
    seats = range(max(plan.options.group, *(len(row.players) for row in rows)))
    name_width = _width([name for row in rows for name in row.names])
    columns = [
        _Column("round", _NUMBER_FORMAT, _NUMBER_WIDTH, [str(row.round) for row in rows]),
        _Column("table", _NUMBER_FORMAT, _NUMBER_WIDTH, [row.table for row in rows]),
    ]
    for seat in seats:
        names = [_at(row.players, seat) for row in rows]
        columns.append(_Column(f"player{seat + 1}", TEXT_FORMAT, name_width, names))
    if any(row.sits_out for row in rows):
        columns.append(_Column("sits-out", TEXT_FORMAT, name_width, [row.sits_out for row in rows]))
    for seat in seats:
        points = [_at(row.points, seat) for row in rows]
        columns.append(_Column(f"points{seat + 1}", _NUMBER_FORMAT, _NUMBER_WIDTH, points))
    if plan.finals:
        columns.append(
            _Column("final", _NUMBER_FORMAT, _NUMBER_WIDTH, [YES[0] if row.is_final else "" for row in rows])
        )
    for index, heading in enumerate(plan.own_headings):
        cells = [row.own_cells[index] if row.own_cells else "" for row in rows]
        columns.append(_Column(heading, _OWN_FORMAT, _width([heading, *cells]), cells))
    return columns


def _at(values: Sequence[str | Decimal | None], seat: int) -> str | Decimal | None:
    return values[seat] if seat < len(values) else None


def _width(texts: Sequence[str]) -> int:
    return min(max(max(map(len, texts)) + 3, _MIN_WIDTH), _MAX_WIDTH)


def _write_rows(book: Any, rows: Sequence[PlanRow], columns: Sequence[_Column]) -> None:
    sheet = book.add_worksheet("plan")
    round_starts = {index for index in range(1, len(rows)) if rows[index].round != rows[index - 1].round}
    for column, (heading, style, width, cells) in enumerate(columns):
        plain, ruled = book.add_format(style), book.add_format({**style, **_RULE_ABOVE})
        sheet.set_column(column, column, width, plain)
        if heading:
            write_text(sheet, 0, column, heading, book.add_format({**style, **HEADING_FORMAT}))
        for index, cell in enumerate(cells):
            cell_format = ruled if index in round_starts else plain
            if cell is None or cell == "":
                if cell_format is ruled:
                    sheet.write_blank(index + 1, column, None, ruled)
            elif isinstance(cell, Decimal) or (style is not TEXT_FORMAT and _PLAIN_NUMBER.fullmatch(cell)):
                sheet.write_number(index + 1, column, Decimal(cell), cell_format)
            else:
                write_text(sheet, index + 1, column, cell, cell_format)
    sheet.freeze_panes(1, 0)
    sheet.repeat_rows(0)
    sheet.fit_to_pages(1, 0)


def _write_memory(book: Any, blocks: list[list[list[str]]]) -> None:
    sheet = book.add_worksheet(SHEET_NAME)
    plain, bold = book.add_format(TEXT_FORMAT), book.add_format({**TEXT_FORMAT, **HEADING_FORMAT})
    all_rows = [cells for block in blocks for cells in block]
    column_count = max(map(len, all_rows))
    for column, texts in enumerate(zip(*(padded(cells, column_count) for cells in all_rows), strict=True)):
        sheet.set_column(column, column, _width(texts), plain)
    top = 0
    for block in blocks:
        for index, cells in enumerate(block):
            for column, text in enumerate(cells):
                if text:
                    write_text(sheet, top + index, column, text, plain if index else bold)
        top += len(block) + 1
    sheet.fit_to_pages(1, 0)
