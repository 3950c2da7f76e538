"""A CSV, TSV, xlsx or ods file to the tables of text that it may hold."""

import csv
import datetime
import io
import re
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path

from printgen.definition import files
from printgen.problems import BadValueError, Place, Report
from printgen.spans import tidy

MOST_MEGABYTES = 20
_MOST_UNPACKED = 200 * files.MB
_MOST_CELLS = 20_000_000
_FAILED_CELL = re.compile(rb'<c r="(\w+)"(?:[^<>]* t="e"|(?![^<>]*"str")[^<>]*><f[^<]*</f><v ?(?:/>|></v>))')
Row = tuple[int, list[str]]  # its number, as a spreadsheet shows it, and its cells


@dataclass(frozen=True)
class Table:
    """A workbook's sheet, or a text file read with one of the separators that it may have."""

    sheet: str
    read: Callable[[], Iterable[Iterable[str]]]

    def rows(self) -> Iterator[Row]:
        """The rows that hold anything."""
        for number, row in enumerate(self.read(), 1):
            cells = [tidy(cell).strip() for cell in row]
            if any(cells):
                yield number, cells


def open_tables(path: Path, report: Report) -> list[Table]:
    data = files.read_bytes(path, MOST_MEGABYTES, report)
    if path.suffix.casefold() in (".xlsx", ".xlsm", ".xls", ".ods"):
        return _sheets(data, path, report)
    try:
        text = files.decode(data)
    except BadValueError as failure:
        raise BadValueError(str(failure), "save it as .csv, .xlsx or .ods") from failure
    return [Table("", partial(_split, text, separator)) for separator in ";\t,"]


def _split(text: str, separator: str) -> Iterator[list[str]]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
    try:
        yield from reader
    except csv.Error as failure:
        raise BadValueError(f"line {reader.line_num} cannot be read ({failure})", "look for a lone quote") from failure


def _sheets(data: bytes, path: Path, report: Report) -> list[Table]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    too_large = BadValueError("the workbook unpacks to more than the limit of 200 MB", "save the roster alone as .csv")
    try:
        if zipfile.is_zipfile(io.BytesIO(data)):
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                if sum(member.file_size for member in archive.infolist()) > _MOST_UNPACKED:
                    raise too_large
                _warn_of_failed_formulas(archive, path, report)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = [
            workbook.get_sheet_by_name(about.name)
            for about in workbook.sheets_metadata
            if about.typ == SheetTypeEnum.WorkSheet and about.visible == SheetVisibleEnum.Visible
        ]
    except (CalamineError, zipfile.BadZipFile, zlib.error, RuntimeError, EOFError) as failure:
        raise BadValueError(
            f"the workbook cannot be read ({failure})", "save it again, with no password, or as .csv"
        ) from failure
    if any((sheet.end[0] + 1) * (sheet.end[1] + 1) > _MOST_CELLS for sheet in sheets if sheet.end):
        raise too_large
    return [Table(sheet.name, partial(_as_text, sheet.to_python(skip_empty_area=False))) for sheet in sheets]


def _warn_of_failed_formulas(archive: zipfile.ZipFile, path: Path, report: Report) -> None:
    """The reader hands such cells over as empty, which would drop a name in silence."""
    for name in filter(re.compile(r"xl/worksheets/\w+\.xml").fullmatch, archive.namelist()):
        if cells := [match[1].decode() for match in islice(_FAILED_CELL.finditer(archive.read(name)), 10)]:
            message = f"cells with an error, or a formula never calculated, count as empty: {', '.join(cells)}"
            report.warn(message, Place(str(path)), "mend them in the spreadsheet, and save it again")


def _as_text(rows: Iterable[Iterable[object]]) -> Iterator[Iterable[str]]:
    return (map(_cell_text, row) for row in rows)


def _cell_text(value: object) -> str:
    match value:
        case bool():
            return "yes" if value else "no"
        case float():
            return f"{value:.15g}"  # the digits that a spreadsheet keeps, and no ".0"
        case datetime.datetime():
            return f"{value:%Y-%m-%d %H:%M}".removesuffix(" 00:00")
        case datetime.time():
            return f"{value:%H:%M}"
    return str(value)
