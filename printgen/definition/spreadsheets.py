"""A CSV, TSV, xlsx or ods file to the tables of text that it may hold."""

import csv
import io
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from printgen.definition import files
from printgen.definition.tables import Row, Table
from printgen.problems import BadValueError, Report
from printgen.spans import tidy

MOST_MEGABYTES = 20


def open_tables(path: Path, language: str, report: Report) -> list[Table]:
    """`language` settles how numbers and dates look, where a workbook does not say."""
    data = files.read_bytes(path, MOST_MEGABYTES, report)
    if path.suffix.casefold() in (".xlsx", ".xlsm", ".xls", ".ods"):
        from printgen.definition.workbooks import read_sheets

        return read_sheets(data, path, language, report)
    try:
        text = files.decode(data)
    except BadValueError as failure:
        raise BadValueError(str(failure), "save it as .csv, .xlsx or .ods") from failure
    return [Table("", partial(_split, text, separator)) for separator in ";\t,"]


def _split(text: str, separator: str) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
    try:
        for number, row in enumerate(reader, 1):
            cells = [tidy(cell).strip() for cell in row]
            if any(cells):
                yield number, cells
    except csv.Error as failure:
        raise BadValueError(f"line {reader.line_num} cannot be read ({failure})", "look for a lone quote") from failure
