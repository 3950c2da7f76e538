"""This module lets the page show how a spreadsheet is read, and save a corrected copy of it."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from printgen.definition.spec.parameters import Parameters
from printgen.job.inputs.plan_results import without_memory
from printgen.job.options import MAX_COPIES
from printgen.messages.problems import BadValueError, Place, PrintgenError, Report
from printgen.rosters.header import join_name_parts
from printgen.rosters.headings import COPIES
from printgen.rosters.list_kind import ClassifiedList, ListUses, classify_list
from printgen.rosters.list_marks import without_marks
from printgen.tables.spreadsheets import Spreadsheet
from printgen.tables.table import Row, stored
from printgen.tables.writing import text_workbook

# The page hands these on from a layout without looking inside, and so need not import `definition`.
LayoutParameters = Parameters


def read_list(
    path: Path, language: str, parameters: Parameters, can_seat: bool, can_print_names: bool
) -> ClassifiedList:
    """Return a spreadsheet as the kind of list that it is for these parameters. `ListUses` explains the flags."""
    try:
        tables = without_memory(Spreadsheet(path, language).open(Report()))
    except BadValueError as failure:
        raise PrintgenError(failure.at(Place(str(path)))) from failure
    seats = {name: spec.fills for name, spec in parameters.lists()}
    return classify_list(
        str(path), tables, ListUses(parameters.headings(), seats, can_seat, can_print_names), MAX_COPIES
    )


def names_in_lines(lines: Sequence[str]) -> list[str]:
    """Return the names that were pasted on these lines, without the numbers or bullets of a list."""
    return [name for name in without_marks(list(enumerate(lines, 1)), "", Report()) if name]


def corrected_workbook(
    rows: Sequence[Row], columns: Mapping[str, list[int]], parameters: Parameters, added_names: Mapping[int, str]
) -> bytes:
    """Return a workbook with the headings of `columns` in row 1, and each row under its own number.

    `columns` has the indexes of the cells that go under each heading; several are the parts of a name.
    `added_names` has further cells for the column "name", by row number.
    """
    new_columns: list[Mapping[int, str]] = []
    for heading, indexes in columns.items():
        column = {1: heading}
        for number, cells in rows:
            cell = cells[indexes[0]] if len(indexes) == 1 else join_name_parts(cells, indexes)
            column[number] = stored(cell) if _takes_stored_value(heading, parameters) else cell
        if heading == "name":
            column.update(added_names)
        new_columns.append(column)
    return text_workbook(new_columns)


def _takes_stored_value(heading: str, parameters: Parameters) -> bool:
    """Return whether the column needs the value behind a cell's format, such as 1000 for "1,000"."""
    if heading == COPIES[0]:
        return True
    return heading in parameters and parameters[heading].kind not in ("text", "choice")
