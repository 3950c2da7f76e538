"""This module lets the page read, check and save a list of players."""

from pathlib import Path

from printgen.job.inputs.list_files import tables_of
from printgen.messages.problems import BadValueError, Place, PrintgenError, Report
from printgen.rosters import loose_lists
from printgen.rosters.loose_lists import split_names
from printgen.rosters.player_sheet import ROLES, PlayerSheet, Role, tidy_cell
from printgen.tables import delimited
from printgen.tables.table import Table, padded
from printgen.tables.writing import text_workbook

# The page imports no stage, so it takes these from here.
__all__ = ["ROLES", "PlayerSheet", "Role", "split_names", "tidy_cell"]

MAX_LISTED = 5000  # rows in a list that the page corrects


def players_in_text(text: str, language: str, report: Report, expects_clubs: bool = False) -> PlayerSheet:
    return _understood("", delimited.tables_in(text, "", MAX_LISTED), language, report, expects_clubs)


def players_in_file(path: Path, language: str, report: Report) -> PlayerSheet:
    return _understood(str(path), tables_of(path, language, report), language, report)


def _understood(
    source: str, tables: list[Table], language: str, report: Report, expects_clubs: bool = False
) -> PlayerSheet:
    try:
        return loose_lists.understand_list(source, tables, language, MAX_LISTED, report, expects_clubs)
    except BadValueError as failure:
        raise PrintgenError(failure.at(Place(source))) from failure


def saved_players(path: Path, language: str) -> PlayerSheet:
    """Return a list that `players_workbook` wrote, cell for cell, so that no correction is understood anew."""
    rows = [cells for table in tables_of(path, language, Report())[:1] for _number, cells in table.rows()]
    width = max(map(len, rows), default=0)
    rows = [padded(cells, width) for cells in rows]
    if rows and (sheet := PlayerSheet(rows[0], rows[1:])).name_columns:
        return sheet
    return players_in_file(path, language, Report())  # it was changed in a spreadsheet


def players_workbook(sheet: PlayerSheet) -> bytes:
    return text_workbook([dict(enumerate(column, 1)) for column in zip(sheet.headings, *sheet.rows, strict=True)])


def is_plan(path: Path) -> bool:
    return loose_lists.is_plan(tables_of(path, "en", Report()))


def has_headings_of_players(path: Path) -> bool:
    return loose_lists.has_headings_of_players(tables_of(path, "en", Report()))
