"""An xlsx, xls or ods file to its visible sheets."""

import datetime
import io
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path

from printgen.definition import files
from printgen.definition.tables import Row, Table
from printgen.problems import BadValueError, Place, Report
from printgen.spans import tidy

_MOST_UNPACKED = 200 * files.MB
_MOST_CELLS = 20_000_000
_FAILED_CELL = re.compile(rb'<c r="(\w+)"(?:[^<>]* t="e"|(?![^<>]*"str")[^<>]*><f[^<]*</f><v ?(?:/>|></v>))')


def read_sheets(data: bytes, path: Path, language: str, report: Report) -> list[Table]:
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


def _as_text(rows: Iterable[Iterable[object]]) -> Iterator[Row]:
    for number, row in enumerate(rows, 1):
        cells = [tidy(_cell_text(cell)).strip() for cell in row]
        if any(cells):
            yield number, cells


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
