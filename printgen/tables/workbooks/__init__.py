"""This package reads the visible sheets of an xlsx, xls or ods file."""

import io
import zipfile
from pathlib import Path

from printgen.messages.message import Message, _
from printgen.messages.problems import BadValueError, Report
from printgen.model import files
from printgen.tables.table import MAX_ROWS, Table
from printgen.tables.workbooks.display import CellFormatter
from printgen.tables.workbooks.grid import Grid

_MAX_UNPACKED = 200 * files.MB
_XLS_SIGNATURE = b"\xd0\xcf\x11\xe0"
_LOCKED_XLSX = "EncryptedPackage".encode("utf-16-le")  # a stream, in the same kind of container as an xls file


def read_sheets(data: bytes, path: Path, language: str, report: Report, max_rows: int = MAX_ROWS) -> list[Table]:
    """Return a table for each visible sheet. The content tells the kind of file, as its suffix may be wrong."""
    try:
        return [grid.table() for grid in _read(data, CellFormatter(language), max_rows)]
    except (BadValueError, MemoryError):
        raise
    except Exception as failure:  # zipfile and xlrd raise nearly every kind of error at a damaged file
        raise _unreadable(_("it is damaged")) from failure


def _read(data: bytes, formatter: CellFormatter, max_rows: int) -> list[Grid]:
    if data.startswith(_XLS_SIGNATURE):
        from printgen.tables.workbooks import xls

        if _LOCKED_XLSX in data or (grids := xls.read(data, formatter)) is None:
            raise _locked()
        return grids
    if not data.startswith(b"PK"):
        raise BadValueError(
            _("the workbook cannot be read, as it is not an xlsx, xls or ods file"),
            _("open it in a spreadsheet and save it as .xlsx; if it is plain text, rename it to .csv"),
        )
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return _read_archive(archive, formatter, max_rows)


def _read_archive(archive: zipfile.ZipFile, formatter: CellFormatter, max_rows: int) -> list[Grid]:
    if sum(member.file_size for member in archive.infolist()) > _MAX_UNPACKED:
        raise BadValueError(
            _("the workbook unpacks to more than the limit of 200 MB"), _("save the roster alone as .csv")
        )
    names = archive.namelist()
    if "META-INF/manifest.xml" in names and b"encryption-data" in archive.read("META-INF/manifest.xml"):
        raise _locked()
    if "content.xml" in names:
        from printgen.tables.workbooks import ods

        return ods.read(archive, formatter)
    if "xl/workbook.bin" in names:
        raise _unreadable(_("it is an xlsb file"))
    from printgen.tables.workbooks import xlsx

    return xlsx.read(archive, formatter, max_rows)


def _unreadable(reason: Message) -> BadValueError:
    return BadValueError(
        _("the workbook cannot be read, as {reason}", reason=reason),
        _("open it in a spreadsheet and save it again, as .xlsx or .csv"),
    )


def _locked() -> BadValueError:
    return BadValueError(_("the workbook cannot be read, as it has a password"), _("save it again with no password"))
