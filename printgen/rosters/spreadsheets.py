"""A CSV, TSV, xlsx or ods file to the tables of text that it may hold."""

from pathlib import Path

from printgen.model import files
from printgen.model.problems import BadValueError, Place, Report
from printgen.rosters import delimited
from printgen.rosters.tables import Table

MOST_MEGABYTES = 20


def open_tables(path: Path, language: str, report: Report) -> list[Table]:
    """`language` settles how numbers and dates look, where a workbook does not say."""
    data = files.read_bytes(path, MOST_MEGABYTES, report)
    if path.suffix.casefold() in (".xlsx", ".xlsm", ".xls", ".ods"):
        from printgen.rosters.workbooks import read_sheets

        return read_sheets(data, path, language, report)
    try:
        decoded = files.decode(data)
    except BadValueError as failure:
        raise BadValueError(str(failure), 'save it as "CSV UTF-8", .xlsx or .ods') from failure
    return delimited.tables_in(decoded.noted(Place(str(path)), report, '"CSV UTF-8"'), str(path))
