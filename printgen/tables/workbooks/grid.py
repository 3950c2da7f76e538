"""A grid collects a sheet's cells, merges and hidden rows, and makes a table of them."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from printgen.messages.message import _
from printgen.messages.problems import BadValueError, quoted
from printgen.tables.table import Row, Table, WorkbookCell, stored

FAILED_CELL = WorkbookCell("", "")  # an error, or a formula never calculated; known by its identity

_MAX_CELLS = 2_000_000
_MAX_ROWS = 300_000
_MAX_ROW_SPAN = 50_000  # the most rows that a cell may cover, or that may lie between two filled rows


class CellRange(NamedTuple):
    """A rectangle of cells. Rows and columns count from 1."""

    row: int
    column: int
    height: int = 1
    width: int = 1

    @property
    def rows(self) -> range:
        return range(self.row, self.row + self.height)

    @property
    def columns(self) -> range:
        return range(self.column, self.column + self.width)

    def __str__(self) -> str:
        first = address(self.row, self.column)
        return first if self.height == self.width == 1 else f"{first}:{address(self.rows[-1], self.columns[-1])}"


def address(row: int, column: int) -> str:
    """Return a cell's address, such as "B7"."""
    letters = ""
    while column > 0:
        column, letter = divmod(column - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return f"{letters}{row}"


@dataclass
class CellBudget:
    """The cells and rows that a workbook's sheets may still use. A few bytes can repeat a billion cells."""

    cells: int = _MAX_CELLS
    rows: int = _MAX_ROWS


class Grid:
    """A sheet while it is being read. Only cells that hold anything take up memory."""

    def __init__(self, name: str, budget: CellBudget) -> None:
        self.name = name
        self._budget = budget
        self._cells: dict[int, dict[int, str]] = {}
        self._merges: list[CellRange] = []
        self._hidden: list[range] = []

    def put(self, area: CellRange, cell: str) -> None:
        """Give each cell in the area this text."""
        if not (cell or stored(cell) or cell is FAILED_CELL):
            return
        if area.height > _MAX_ROW_SPAN:
            raise self._too_many_cells_error(area)
        self._spend(area.height * area.width, area)
        if area.height == area.width == 1 and area.row in self._cells:  # as nearly all are
            self._cells[area.row][area.column] = cell
            return
        filled = dict.fromkeys(area.columns, cell)
        for row in area.rows:
            if row not in self._cells:
                self._budget.rows -= 1
                self._cells[row] = {}
            self._cells[row].update(filled)

    def has_row(self, row: int) -> bool:
        """Return whether the row is in sight and holds anything."""
        return any(self._cells.get(row, {}).values()) and not self._is_hidden(row)

    def merge(self, area: CellRange) -> None:
        self._spend(1, area)
        self._merges.append(area)

    def hide(self, rows: range) -> None:
        """Mark rows as hidden. They must be given from the top down."""
        if self._hidden and self._hidden[-1].stop == rows.start:
            rows = range(self._hidden.pop().start, rows.stop)
        self._hidden.append(rows)

    def table(self) -> Table:
        for area in self._merges:
            self._clear_covered(area)
        hidden = [row for row, cells in self._cells.items() if self._is_hidden(row) and any(cells.values())]
        failed = tuple(self._failed_cells())
        for area in self._merges:
            self._fill_down(area)
        visible = sorted(row for row, cells in self._cells.items() if any(cells.values()) and not self._is_hidden(row))
        width = max((max(self._cells[row]) for row in visible), default=0)
        self._refuse_distant_cells(visible, width)
        return Table(self.name, lambda: self._rows(visible, width), tuple(sorted(hidden)), failed)

    def _rows(self, numbers: list[int], width: int) -> Iterator[Row]:
        for number in numbers:
            cells = [""] * width
            for column, cell in self._cells[number].items():
                cells[column - 1] = "" if cell is FAILED_CELL else cell
            yield number, cells

    def _is_hidden(self, row: int) -> bool:
        index = bisect_right(self._hidden, row, key=lambda rows: rows.start)
        return index > 0 and row in self._hidden[index - 1]

    def _failed_cells(self) -> Iterator[str]:
        for row, cells in sorted(self._cells.items()):
            columns = [column for column, cell in cells.items() if cell is FAILED_CELL]
            if columns and not self._is_hidden(row):
                self._spend(10 * len(columns), CellRange(row, columns[0]))  # an address takes more room than a cell
                yield from (address(row, column) for column in sorted(columns))

    def _clear_covered(self, area: CellRange) -> None:
        """Remove the values that a merged cell covers, as the spreadsheet does not show them."""
        rows = area.rows if area.height < len(self._cells) else [row for row in self._cells if row in area.rows]
        self._spend(min(area.height, len(self._cells)), area)
        for row in rows:
            cells = self._cells.get(row, {})
            self._spend(min(area.width, len(cells)), area)
            for column in area.columns if area.width < len(cells) else list(cells):
                if column in area.columns and (row, column) != (area.row, area.column):
                    cells.pop(column, None)

    def _fill_down(self, area: CellRange) -> None:
        """Repeat a merged cell down its first column only, so that a title does not become several headings."""
        cell = self._cells.get(area.row, {}).get(area.column)
        if not cell or area.height == 1:
            return
        if area.height > _MAX_ROW_SPAN:
            raise BadValueError(
                _(
                    "the merged cell {area} of the sheet {sheet} covers more than {most:,} rows",
                    area=str(area),
                    sheet=quoted(self.name),
                    most=_MAX_ROW_SPAN,
                ),
                _("unmerge it, and save the workbook again"),
            )
        self.put(CellRange(area.row, area.column, area.height), WorkbookCell(cell, stored(cell), is_repeat=True))
        # The first row in sight has the value as its own, so a name is not lost when the top row is hidden.
        first = next((row for row in area.rows if not self._is_hidden(row)), area.row)
        self._cells[first][area.column] = cell

    def _refuse_distant_cells(self, visible: list[int], width: int) -> None:
        for above, row in pairwise(visible):
            if row - above > _MAX_ROW_SPAN:
                raise self._distant_cell_error(row, min(self._cells[row]))
        if sum(width - len(self._cells[row]) for row in visible) > _MAX_CELLS or width > _MAX_CELLS // 100:
            raise self._distant_cell_error(next(row for row in visible if width in self._cells[row]), width)

    def _distant_cell_error(self, row: int, column: int) -> BadValueError:
        return BadValueError(
            _(
                "the cell {cell} of the sheet {sheet} lies far from the others",
                cell=address(row, column),
                sheet=quoted(self.name),
            ),
            _("empty that cell, or move it next to the others"),
        )

    def _spend(self, cells: int, area: CellRange) -> None:
        """Take this many cells from the budget, and raise an error if it runs out."""
        self._budget.cells -= cells
        if self._budget.cells < 0 or self._budget.rows < 0:
            raise self._too_many_cells_error(area)

    def _too_many_cells_error(self, area: CellRange) -> BadValueError:
        return BadValueError(
            _(
                "the workbook has too many cells, at {area} of the sheet {sheet}",
                area=str(area),
                sheet=quoted(self.name),
            ),
            _("delete what is not part of the roster, or save the roster alone as .csv"),
        )
