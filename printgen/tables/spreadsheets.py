"""This module opens a CSV, TSV, xlsx, xls or ods file, or records from Python, as tables of text."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from printgen.messages.message import _
from printgen.messages.problems import BadValueError, Place, Report
from printgen.model import files
from printgen.model.spans import tidy
from printgen.tables import delimited
from printgen.tables.table import MAX_ROWS, Table

MAX_MEGABYTES = 20


class Spreadsheet(NamedTuple):
    """A spreadsheet that is yet to be read: a file, or records that map headings to texts."""

    data: Path | Sequence[Mapping[str, str]]
    language: str  # which decides how numbers and dates look, where a workbook does not say
    folder: Path = Path()

    @property
    def path(self) -> Path:
        """Return the file's path. Records count as a file in `folder`."""
        return self.data if isinstance(self.data, Path) else self.folder / "data"

    @property
    def name(self) -> str:
        return str(self.path)

    def open(self, report: Report, max_rows: int = MAX_ROWS) -> list[Table]:
        """Return the tables that the data may be in. A file that is plainly over `max_rows` is not read to its end."""
        if isinstance(self.data, Path):
            return open_tables(self.data, self.language, report, max_rows)
        return [_table_of_records(self.data)]


def _table_of_records(records: Sequence[Mapping[str, str]]) -> Table:
    """Return the records as a table, numbered as in a spreadsheet whose headings are row 1."""
    headings = list(dict.fromkeys(heading for record in records for heading in record))
    lines = [headings, *([record.get(heading, "") for heading in headings] for record in records)]
    rows = [(number, [tidy(cell).strip() for cell in cells]) for number, cells in enumerate(lines, 1)]
    return Table("", lambda: (row for row in rows if any(row[1])))


def open_tables(path: Path, language: str, report: Report, max_rows: int = MAX_ROWS) -> list[Table]:
    """Return a workbook's visible sheets, or a text file read with each separator that it may have."""
    data = files.read_bytes(path, MAX_MEGABYTES, report)
    if path.suffix.casefold() in (".xlsx", ".xlsm", ".xls", ".ods"):
        from printgen.tables.workbooks import read_sheets

        return read_sheets(data, path, language, report, max_rows)
    try:
        decoded = files.decode(data)
    except BadValueError as failure:
        raise BadValueError(failure.message, _('save it as "CSV UTF-8", .xlsx or .ods')) from failure
    return delimited.tables_in(decoded.text_with_note(Place(str(path)), report, '"CSV UTF-8"'), str(path), max_rows)
