"""A plan's rows to an xlsx file that is pleasant to read and safe to edit."""

import io
import re
from collections.abc import Sequence

from printgen.tables.writing import TEXT_FORMAT, new_workbook, write_text
from printgen.tournament.plan import PlanRow

_NUMBER = {"align": "center"}
_HEADING = {"bold": True, "font_color": "#17596e", "bg_color": "#e9f1f3", "bottom": 1}
_NEW_ROUND = {"top": 1}
_NUMBER_WIDTH, _MIN_WIDTH, _MAX_WIDTH = 8, 14, 45  # in characters


def workbook_of(rows: Sequence[PlanRow], group: int) -> bytes:
    """It has a column for each of `group` seats, even if the last stays empty."""
    seats = max(group, *(len(row.players) for row in rows))
    headings = ["round", "table", *(f"player{seat}" for seat in range(1, seats + 1))]
    if any(row.sits_out for row in rows):
        headings.append("sits-out")
    longest = max(len(name) for row in rows for name in (*row.players, row.sits_out))

    file = io.BytesIO()
    with new_workbook(file) as book:
        sheet = book.add_worksheet("plan")
        kinds = [_NUMBER, _NUMBER, *[TEXT_FORMAT] * (len(headings) - 2)]
        plain = [book.add_format(kind) for kind in kinds]
        ruled = [book.add_format({**kind, **_NEW_ROUND}) for kind in kinds]
        sheet.set_column(0, 1, _NUMBER_WIDTH, plain[0])
        sheet.set_column(2, len(headings) - 1, min(max(longest + 3, _MIN_WIDTH), _MAX_WIDTH), plain[2])
        for column, heading in enumerate(headings):
            sheet.write_string(0, column, heading, book.add_format({**kinds[column], **_HEADING}))
        for line, row in enumerate(rows, 1):
            formats = ruled if line > 1 and row.round != rows[line - 2].round else plain
            cells = [str(row.round), row.table, *row.players, *[""] * (seats - len(row.players)), row.sits_out]
            for column, (text, look) in enumerate(zip(cells, formats, strict=False)):
                if not text:
                    sheet.write_blank(line, column, None, look)
                elif kinds[column] is _NUMBER and re.fullmatch("[1-9][0-9]{0,8}", text):
                    sheet.write_number(line, column, int(text), look)
                else:
                    write_text(sheet, line, column, text, look)
        sheet.freeze_panes(1, 0)
        sheet.repeat_rows(0)
        sheet.fit_to_pages(1, 0)
    return file.getvalue()
