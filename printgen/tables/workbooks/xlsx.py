"""This module reads the visible sheets of an xlsx or xlsm file.

openpyxl is not used: it either makes an object of each cell under a merge or gives no merges and hidden rows, and it
tells a formula from its result only by reading the file twice.
"""

import posixpath
import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from printgen.tables.table import MAX_HEADER_ROWS, too_many_rows
from printgen.tables.workbooks.display import CellFormatter, from_iso, yes_or_no
from printgen.tables.workbooks.format_codes import built_in_code
from printgen.tables.workbooks.grid import FAILED_CELL, CellBudget, CellRange, Grid
from printgen.tables.workbooks.xml_stream import elements

_TRUE = ("1", "true")
_ADDRESS = re.compile(r"\$?([A-Z]{1,3})\$?([0-9]{1,8})")
_ESCAPE = re.compile(r"(?:_x[0-9A-Fa-f]{4}_)+")


class _SharedStrings:
    """The workbook's texts. They are read only as far as cells ask for them, as there may be millions."""

    def __init__(self, unread: Iterator[Element]) -> None:
        self._unread = unread
        self._texts: list[str] = []

    def __getitem__(self, index: int) -> str:
        while len(self._texts) <= index:
            self._texts.append(_text(next(self._unread)))
        return self._texts[index]


@dataclass(frozen=True)
class _Book:
    """The parts of a workbook that the cells of all its sheets refer to."""

    strings: _SharedStrings
    codes: list[str]  # the format of each style
    from_1904: bool
    is_uncalculated: bool  # its writer left the formulas for a spreadsheet to work out
    formatter: CellFormatter


def read(archive: zipfile.ZipFile, formatter: CellFormatter, max_rows: int) -> list[Grid]:
    main = next(part for kind, part in _links(archive, "").values() if kind == "officeDocument")
    links = _links(archive, main)
    by_kind = dict(links.values())
    workbook_elements = list(elements(archive, main, ("workbookPr", "sheet", "calcPr")))
    strings = elements(archive, by_kind["sharedStrings"], ("si",)) if "sharedStrings" in by_kind else iter(())
    book = _Book(
        strings=_SharedStrings(strings),
        codes=_codes(archive, by_kind["styles"]) if "styles" in by_kind else [],
        from_1904=any(element.get("date1904") in _TRUE for element in workbook_elements),
        is_uncalculated=any(element.get("fullCalcOnLoad") in _TRUE for element in workbook_elements),
        formatter=formatter,
    )
    grids, budget = [], CellBudget()
    sheets = [
        sheet for sheet in workbook_elements if sheet.tag == "sheet" and sheet.get("state", "visible") == "visible"
    ]
    for sheet in sheets:
        link = next(value for key, value in sheet.items() if key.endswith("}id"))
        kind, part = links.pop(link)
        if kind == "worksheet":
            grids.append(Grid(sheet.attrib["name"], budget))
            for count, _row in enumerate(_read_sheet(archive, part, book, grids[-1])):
                # Among several sheets, a long one may not be the one that is wanted.
                if count > max_rows + MAX_HEADER_ROWS and len(sheets) == 1:
                    raise too_many_rows(max_rows)
    return grids


def _links(archive: zipfile.ZipFile, part: str) -> dict[str, tuple[str, str]]:
    """Return the kind and the name of each part that this one refers to, by its id."""
    names = {name.replace("\\", "/").casefold(): name for name in archive.namelist()}
    folder, file = posixpath.split(part.replace("\\", "/"))
    listing = names[posixpath.join(folder, "_rels", f"{file}.rels").casefold()]
    links = {}
    for link in elements(archive, listing, ("Relationship",)):
        target = posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/")
        if name := names.get(target.casefold()):
            links[link.attrib["Id"]] = (posixpath.basename(link.attrib["Type"]), name)
    return links


def _codes(archive: zipfile.ZipFile, part: str) -> list[str]:
    """Return the format code of each style."""
    custom_codes: dict[int, str] = {}
    numbers: list[int] = []
    for group in elements(archive, part, ("numFmts", "cellXfs")):
        if group.tag == "numFmts":
            custom_codes = {int(entry.attrib["numFmtId"]): entry.get("formatCode", "") for entry in group}
        else:
            numbers = [int(style.get("numFmtId", 0)) for style in group]
    return [custom_codes.get(number) or built_in_code(number) for number in numbers]


def _read_sheet(archive: zipfile.ZipFile, part: str, book: _Book, grid: Grid) -> Iterator[int]:
    """Fill the grid, and yield the number of each row that is in sight and holds anything."""
    row = 0
    for element in elements(archive, part, ("row", "mergeCell")):
        if element.tag == "mergeCell":
            grid.merge(_area(element.attrib["ref"]))
            continue
        row = int(element.get("r", row + 1))
        if element.get("hidden") in _TRUE:
            grid.hide(range(row, row + 1))
        column = 0
        for cell in element.findall("c"):
            row, column = _position(cell.attrib["r"]) if "r" in cell.attrib else (row, column + 1)
            if len(cell) or cell.get("t") == "e":
                grid.put(CellRange(row, column), _cell(cell, book))
        if grid.has_row(row):
            yield row


def _cell(cell: Element, book: _Book) -> str:
    kind, value = cell.get("t", "n"), cell.findtext("v")
    style = int(cell.get("s") or 0)
    code = book.codes[style] if style < len(book.codes) else "General"
    if (inline := cell.find("is")) is not None:
        return book.formatter.text(_text(inline), code)
    if kind == "e":
        return FAILED_CELL
    if kind == "str" and value is not None:
        return book.formatter.text(_unescaped(value), code)
    if not value:
        return "" if cell.find("f") is None else FAILED_CELL
    if value == "0" and book.is_uncalculated and cell.find("f") is not None:  # XlsxWriter's stand-in for a result
        return FAILED_CELL
    if kind == "s":
        return book.formatter.text(book.strings[int(value)], code)
    if kind == "b":
        return yes_or_no(value in _TRUE)
    if kind == "d" and (moment := from_iso(value)):
        return book.formatter.number(moment[0], moment[1] if code == "General" else code)
    try:
        number = float(value)
    except ValueError:  # some exports leave out the type of a text
        return book.formatter.text(value, code)
    return book.formatter.number(number, code, book.from_1904)


def _text(string: Element) -> str:
    """Return plain text or styled runs, without the guide to pronunciation that may follow them."""
    runs = [string, *string.findall("r")]
    return _unescaped("".join(run.findtext("t", "") for run in runs))


def _unescaped(text: str) -> str:
    """Return the text with a letter in place of each code such as _x0141_. The codes are units of UTF-16."""
    return _ESCAPE.sub(lambda run: bytes.fromhex(re.sub("[_x]", "", run[0])).decode("utf-16-be", "replace"), text)


def _area(reference: str) -> CellRange:
    first, _, last = reference.partition(":")
    (top, left), (bottom, right) = _position(first), _position(last or first)
    return CellRange(min(top, bottom), min(left, right), abs(bottom - top) + 1, abs(right - left) + 1)


def _position(address: str) -> tuple[int, int]:
    match = _ADDRESS.fullmatch(address.upper())
    if not match:
        raise ValueError(address)
    column = 0
    for letter in match[1]:
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(match[2]), column
