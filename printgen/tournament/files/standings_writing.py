"""This module lays out the standings as rows of cells, and writes them as an xlsx file."""

import io
from decimal import Decimal
from pathlib import Path

from printgen.messages.problems import BadValueError, PrintgenError, Report
from printgen.tables.spreadsheets import Spreadsheet
from printgen.tables.writing import HEADING_FORMAT, TEXT_FORMAT, new_workbook, write_text
from printgen.tournament.standings import Standings

_HEADINGS = ["place", "name", "points", "place-points", "opponents", "played"]
NAME_COLUMN = 1
_NUMBER_FORMAT = {"align": "right"}
_MIN_WIDTH, _MAX_WIDTH = 8, 45  # in characters

Cell = str | int | Decimal | None


def standings_cells(standings: Standings) -> list[list[Cell]]:
    """Return the headings, and then a row for each player. A last column marks those who have left, if any have."""
    rows: list[list[Cell]] = [[*_HEADINGS, *(f"round{number}" for number in standings.rounds)]]
    for player in standings.players:
        totals = (player.points, player.place_points, player.opponents, player.played)
        rows.append([player.place, player.name, *totals, *player.round_points])
    if any(player.has_left for player in standings.players):
        marks = ["has-left", *("yes" if player.has_left else None for player in standings.players)]
        for row, mark in zip(rows, marks, strict=True):
            row.append(mark)
    return rows


def standings_workbook(standings: Standings) -> bytes:
    """Return the xlsx file, in which figures are numbers and names are text."""
    file = io.BytesIO()
    with new_workbook(file) as book:
        sheet = book.add_worksheet("standings")
        for column, (heading, *cells) in enumerate(zip(*standings_cells(standings), strict=True)):
            style = TEXT_FORMAT if column == NAME_COLUMN else _NUMBER_FORMAT
            cell_format = book.add_format(style)
            longest = max(len(str(cell)) for cell in (heading, *cells))
            sheet.set_column(column, column, min(max(longest + 3, _MIN_WIDTH), _MAX_WIDTH))
            sheet.write_string(0, column, heading, book.add_format({**style, **HEADING_FORMAT}))
            for row, cell in enumerate(cells, 1):
                if isinstance(cell, str):
                    write_text(sheet, row, column, cell, cell_format)
                elif cell is not None:
                    sheet.write_number(row, column, float(cell), cell_format)
        sheet.freeze_panes(1, NAME_COLUMN + 1)
        sheet.repeat_rows(0)
        sheet.fit_to_pages(1, 0)
    return file.getvalue()


def has_standings(path: Path) -> bool:
    """Return whether a file has standings as they are written here, and no other sheet."""
    try:
        tables = Spreadsheet(path, "en").open(Report())
        first_rows = [next(table.rows(), (0, []))[1] for table in tables]
    except (PrintgenError, BadValueError):
        return False
    return [cells[: len(_HEADINGS)] for cells in first_rows] == [_HEADINGS]
