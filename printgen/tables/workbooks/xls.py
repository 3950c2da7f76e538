"""This module reads the visible sheets of an xls file."""

import io

import xlrd
from xlrd.compdoc import CompDoc, CompDocError

from printgen.tables.workbooks.display import CellFormatter, yes_or_no
from printgen.tables.workbooks.format_codes import built_in_code
from printgen.tables.workbooks.grid import FAILED_CELL, CellBudget, CellRange, Grid

_SHORT_DATES = (14, 22)  # for which xlrd fills in the American order


def read(data: bytes, formatter: CellFormatter) -> list[Grid] | None:
    """Return the visible sheets, or None if the file has a password."""
    _refuse_circles(data)
    try:
        # xlrd logs to standard output, where the PDF may be going.
        book = xlrd.open_workbook(
            file_contents=data, formatting_info=True, ragged_rows=True, on_demand=True, logfile=io.StringIO()
        )
    except xlrd.XLRDError as failure:
        if "encrypted" in str(failure):
            return None
        raise
    codes = [_code(book, style.format_key) for style in book.xf_list]
    grids, budget = [], CellBudget()
    with book:
        for index in range(book.nsheets):
            sheet = book.sheet_by_index(index)
            if not sheet.visibility:
                grids.append(Grid(sheet.name, budget))
                _read_sheet(sheet, codes, formatter, grids[-1])
            book.unload_sheet(index)
    return grids


def _refuse_circles(data: bytes) -> None:
    """Raise an error if a damaged chain of sectors is a circle, which xlrd would follow until memory ran out."""
    container = CompDoc(data, logfile=io.StringIO())
    for entry in container.dirlist:
        if entry.name.lower() in ("workbook", "book") and entry.tot_size < container.min_size_std_stream:
            sector, seen = entry.first_SID, set()
            while sector >= 0:
                if sector in seen:
                    raise CompDocError("a chain of sectors goes in a circle")
                seen.add(sector)
                sector = container.SSAT[sector]


def _code(book: xlrd.Book, number: int) -> str:
    known = book.format_map.get(number)
    if known is None or number in _SHORT_DATES:
        return built_in_code(number)
    return known.format_str or built_in_code(number)


def _read_sheet(sheet: xlrd.sheet.Sheet, codes: list[str], formatter: CellFormatter, grid: Grid) -> None:
    for row, row_info in sorted(sheet.rowinfo_map.items()):
        if row_info.hidden:
            grid.hide(range(row + 1, row + 2))
    for top, below, left, beyond in sheet.merged_cells:
        if top < below and left < beyond:
            grid.merge(CellRange(top + 1, left + 1, below - top, beyond - left))
    for row in range(sheet.nrows):
        for column, kind in enumerate(sheet.row_types(row)):
            if kind not in (xlrd.XL_CELL_EMPTY, xlrd.XL_CELL_BLANK):
                cell = _cell(sheet.cell(row, column), codes, formatter, bool(sheet.book.datemode))
                grid.put(CellRange(row + 1, column + 1), cell)


def _cell(cell: xlrd.sheet.Cell, codes: list[str], formatter: CellFormatter, from_1904: bool) -> str:
    code = codes[cell.xf_index] if cell.xf_index < len(codes) else "General"
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return FAILED_CELL
    if cell.ctype == xlrd.XL_CELL_BOOLEAN:
        return yes_or_no(bool(cell.value))
    if cell.ctype == xlrd.XL_CELL_TEXT:
        return formatter.text(cell.value, code)
    return formatter.number(cell.value, code, from_1904)
