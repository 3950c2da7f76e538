"""This module writes a plan as an xlsx file that is pleasant to read and safe to edit."""

import io
import re
from collections.abc import Sequence

from printgen.tables.writing import TEXT_FORMAT, new_workbook, write_text
from printgen.tournament.plan import PlanRow

_NUMBER_FORMAT = {"align": "center"}
_HEADING_FORMAT = {"bold": True, "font_color": "#17596e", "bg_color": "#e9f1f3", "bottom": 1}
_RULE_ABOVE = {"top": 1}
_NUMBER_WIDTH, _MIN_WIDTH, _MAX_WIDTH = 8, 14, 45  # in characters


def plan_workbook(rows: Sequence[PlanRow], group: int) -> bytes:
    """Return the xlsx file. It has a column for each of `group` seats, even if the last stays empty."""
    seats = max(group, *(len(row.players) for row in rows))
    headings = ["round", "table", *(f"player{seat}" for seat in range(1, seats + 1))]
    if any(row.sits_out for row in rows):
        headings.append("sits-out")
    longest = max(len(name) for row in rows for name in row.names)

    file = io.BytesIO()
    with new_workbook(file) as book:
        sheet = book.add_worksheet("plan")
        column_styles = [_NUMBER_FORMAT, _NUMBER_FORMAT, *[TEXT_FORMAT] * (len(headings) - 2)]
        plain_formats = [book.add_format(style) for style in column_styles]
        ruled_formats = [book.add_format({**style, **_RULE_ABOVE}) for style in column_styles]
        sheet.set_column(0, 1, _NUMBER_WIDTH, plain_formats[0])
        sheet.set_column(2, len(headings) - 1, min(max(longest + 3, _MIN_WIDTH), _MAX_WIDTH), plain_formats[2])
        for column, heading in enumerate(headings):
            sheet.write_string(0, column, heading, book.add_format({**column_styles[column], **_HEADING_FORMAT}))
        for row_index, row in enumerate(rows, 1):
            starts_round = row_index > 1 and row.round != rows[row_index - 2].round
            formats = ruled_formats if starts_round else plain_formats
            cells = [str(row.round), row.table, *row.players, *[""] * (seats - len(row.players)), row.sits_out]
            for column, (text, cell_format) in enumerate(zip(cells, formats, strict=False)):
                if not text:
                    sheet.write_blank(row_index, column, None, cell_format)
                elif column_styles[column] is _NUMBER_FORMAT and re.fullmatch("[1-9][0-9]{0,8}", text):
                    sheet.write_number(row_index, column, int(text), cell_format)
                else:
                    write_text(sheet, row_index, column, text, cell_format)
        sheet.freeze_panes(1, 0)
        sheet.repeat_rows(0)
        sheet.fit_to_pages(1, 0)
    return file.getvalue()
