"""This module lets the page show how a spreadsheet is read, and save a corrected copy of it."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from printgen.definition.spec.parameters import Parameters
from printgen.job.inputs.plan_results import without_memory
from printgen.job.options import MAX_COPIES
from printgen.messages.problems import BadValueError, Place, PrintgenError, Report
from printgen.rosters.headings import COPIES
from printgen.rosters.list_kind import ClassifiedList, ListUses, classify_list
from printgen.tables.spreadsheets import Spreadsheet
from printgen.tables.table import Row, Table, stored
from printgen.tables.writing import text_workbook

# The page hands these on from a layout without looking inside, and so need not import `definition`.
LayoutParameters = Parameters


def tables_of(path: Path, language: str, report: Report) -> list[Table]:
    try:
        return without_memory(Spreadsheet(path, language).open(report))
    except BadValueError as failure:
        raise PrintgenError(failure.at(Place(str(path)))) from failure


def read_list(
    path: Path, language: str, parameters: Parameters, can_seat: bool, can_print_names: bool
) -> ClassifiedList:
    """Return a spreadsheet as the kind of list that it is for these parameters. `ListUses` explains the flags."""
    tables = tables_of(path, language, Report())
    seats = {name: spec.fills for name, spec in parameters.lists()}
    return classify_list(
        str(path), tables, ListUses(parameters.headings(), seats, can_seat, can_print_names), MAX_COPIES
    )


def rows_workbook(
    headings: Sequence[str], meanings: Sequence[str], rows: Sequence[Row], parameters: Parameters
) -> bytes:
    """Return a workbook with the headings in row 1, and each row under its own number."""
    columns: list[Mapping[int, str]] = []
    for index, (heading, meaning) in enumerate(zip(headings, meanings, strict=True)):
        value_of = stored if _takes_stored_value(meaning, parameters) else str
        columns.append({1: heading} | {number: value_of(cells[index]) for number, cells in rows})
    return text_workbook(columns)


def _takes_stored_value(heading: str, parameters: Parameters) -> bool:
    """Return whether the column needs the value behind a cell's format, such as 1000 for "1,000"."""
    if heading == COPIES[0]:
        return True
    return heading in parameters and parameters[heading].kind not in ("text", "choice")
