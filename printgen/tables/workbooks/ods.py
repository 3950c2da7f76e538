"""This module reads the visible sheets of an ods file, whose cells carry the text that they show."""

import re
import zipfile
from xml.etree.ElementTree import Element

from printgen.tables.workbooks.display import CellFormatter, cell_of, from_iso, stored_value, yes_or_no
from printgen.tables.workbooks.grid import FAILED_CELL, CellBudget, CellRange, Grid
from printgen.tables.workbooks.xml_stream import elements

_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_STYLE = "{urn:oasis:names:tc:opendocument:xmlns:style:1.0}"
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"

_ERROR = re.compile(r"#(N/A|[A-Z/0]+[!?])|Err:\d+")
_MAX_SPACES = 100


def read(archive: zipfile.ZipFile, formatter: CellFormatter) -> list[Grid]:
    grids: list[Grid] = []
    budget = CellBudget()
    hidden_styles = set()
    grid, row = None, 1
    for element in elements(archive, "content.xml", ("style", "table-row", "shapes", "dde-links"), opening="table"):
        if element.tag == "style":
            if any(properties.get(f"{_TABLE}display") == "false" for properties in element):
                hidden_styles.add(element.get(f"{_STYLE}name", "?"))
        elif element.tag == "table":
            grid, row = None, 1
            if element.get(f"{_TABLE}style-name") not in hidden_styles:
                grid = Grid(element.get(f"{_TABLE}name") or f"Sheet{len(grids) + 1}", budget)
                grids.append(grid)
        elif element.tag == "table-row" and grid is not None:
            height = _count(element, "number-rows-repeated")
            _read_row(element, range(row, row + height), grid, formatter)
            row += height
    return grids


def _read_row(row: Element, rows: range, grid: Grid, formatter: CellFormatter) -> None:
    if row.get(f"{_TABLE}visibility") in ("collapse", "filter"):
        grid.hide(rows)
    column = 1
    for cell in row:
        if cell.tag not in ("table-cell", "covered-table-cell"):
            continue
        width = _count(cell, "number-columns-repeated")
        if cell.tag == "table-cell":
            grid.put(CellRange(rows.start, column, len(rows), width), _cell(cell, formatter))
            # What a merge covers in its own row is marked as covered, so only one that reaches down matters.
            if (height := _count(cell, "number-rows-spanned")) > 1:
                grid.merge(CellRange(rows.start, column, height, max(width, _count(cell, "number-columns-spanned"))))
        column += width


def _count(element: Element, attribute: str) -> int:
    return max(1, int(element.get(_TABLE + attribute, 1)))


def _cell(cell: Element, formatter: CellFormatter) -> str:
    kind = cell.get(f"{_OFFICE}value-type")
    paragraphs = [_text(child) for child in cell if child.tag in ("p", "h")]
    text = "\n".join(paragraphs)
    if cell.get(f"{_CALC}value-type") == "error":
        return FAILED_CELL
    if f"{_TABLE}formula" in cell.attrib and (_ERROR.fullmatch(text) or not (paragraphs or _has_value(cell))):
        return FAILED_CELL
    if kind == "boolean":
        return yes_or_no(cell.get(f"{_OFFICE}boolean-value") in ("true", "1"))
    if value := _number(cell):
        # A program other than a spreadsheet may write the value alone.
        return cell_of(text, stored_value(*value)) if paragraphs else formatter.number(*value)
    string = cell.get(f"{_OFFICE}string-value")
    return cell_of(text if paragraphs else string or "", string or text)


def _has_value(cell: Element) -> bool:
    return any(
        _OFFICE + name in cell.attrib for name in ("value", "string-value", "date-value", "time-value", "boolean-value")
    )


def _number(cell: Element) -> tuple[float, str] | None:
    """Return a cell's value as a number, with a format code that suits its type, or None if it is no number."""
    kind = cell.get(f"{_OFFICE}value-type")
    if kind in ("float", "currency", "percentage") and (value := cell.get(f"{_OFFICE}value")):
        return float(value), "0.##%" if kind == "percentage" else "General"
    if kind in ("date", "time"):
        return from_iso(cell.get(f"{_OFFICE}{kind}-value", ""))
    return None


def _text(element: Element) -> str:
    if element.tag == "s":
        return " " * min(int(element.get(f"{_TEXT}c", 1)), _MAX_SPACES)
    if element.tag == "tab":
        return "\t"
    if element.tag == "line-break":
        return "\n"
    if element.tag == "annotation":
        return ""
    return (element.text or "") + "".join(_text(child) + (child.tail or "") for child in element)
