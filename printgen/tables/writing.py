"""This module writes xlsx files in which text stays text, and the same cells always give the same bytes."""

import io
from collections.abc import Mapping
from datetime import datetime
from typing import Any

import xlsxwriter

# With this format, a name such as =1+1 also stays text when a person edits the cell.
TEXT_FORMAT = {"num_format": "@"}
HEADING_FORMAT = {"bold": True, "font_color": "#17596e", "bg_color": "#e9f1f3", "bottom": 1}
_COLUMN_WIDTH = 24  # in characters


def new_workbook(file: io.BytesIO) -> Any:
    """Return an empty workbook with a fixed date, which is written to `file` when it is closed."""
    book = xlsxwriter.Workbook(file, {"in_memory": True})
    book.set_properties({"created": datetime(2000, 1, 1)})
    return book


def write_text(sheet: Any, row: int, column: int, text: str, cell_format: Any) -> None:
    """Write a cell as plain text. Rows and columns count from 0."""
    if text.startswith("<r>"):  # XlsxWriter would take this for its own markup, unless it comes in pieces
        sheet.write_rich_string(row, column, text[0], text[1], text[2:], cell_format)
    else:
        sheet.write_string(row, column, text, cell_format)


def text_workbook(columns: list[Mapping[int, str]]) -> bytes:
    """Return a workbook of one sheet. Each column maps row numbers, counted from 1, to its texts."""
    file = io.BytesIO()
    with new_workbook(file) as book:
        sheet, text_format = book.add_worksheet(), book.add_format(TEXT_FORMAT)
        sheet.set_column(0, len(columns), _COLUMN_WIDTH)
        for index, column in enumerate(columns):
            for number, text in column.items():
                write_text(sheet, number - 1, index, text, text_format)
    return file.getvalue()
