"""A ruled table."""

from itertools import accumulate, groupby
from typing import NamedTuple

from printgen.compose import box
from printgen.compose.composed import Composed, Shortened, gathered
from printgen.compose.context import HEAVY, THIN, Context, Room
from printgen.compose.drawable import Drawable
from printgen.compose.lines import single_line
from printgen.compose.stacking import stack
from printgen.definition.spec.checking import option, required
from printgen.definition.spec.elements import Child
from printgen.definition.spec.values import AUTO, Length, Margins
from printgen.elements.parts.table_parts import TableCell, TableColumn, TableRow
from printgen.model import outlines
from printgen.model.frame import Colour, Frame, Item, Outline, Path, Rect
from printgen.model.problems import BadValueError, TooTightError
from printgen.model.units import MM, Insets, fits

MOST_CELLS = 20_000
_NOTHING = Composed(Frame(0, 0))
_EMPTY = TableCell()


class _Cell(NamedTuple):
    first: int  # its first column
    span: int
    content: Composed
    leaning: float
    fill: Colour | None


class _Row(NamedTuple):
    spec: TableRow
    cells: list[_Cell]
    height: float


class TableElement(Drawable):
    """A ruled table. With `height: fill`, the rows that have no set height stretch."""

    kind = "table"
    columns: tuple[TableColumn, ...] = required("The columns, from the left.")
    rows: tuple[TableRow, ...] = required("The rows, from the top.")
    row_height: Length = option(6.5 * MM, "The least height of a row; 6.5mm, for handwriting, if left out.")
    cell_padding: Margins = option(Insets(0.5 * MM, 1.5 * MM, 0.5 * MM, 1.5 * MM), "Room inside each cell.")
    if_short: Child | None = option(None, "An element to print below the table when optional rows are left out.")

    def verify(self) -> None:
        if not 0 < len(self.columns) * len(self.rows) <= MOST_CELLS:
            raise BadValueError(f"it must have from 1 to {MOST_CELLS:,} cells", "change the columns or the rows")
        if any(column.width == AUTO for column in self.columns):
            raise BadValueError("a column's width cannot be auto", "use a length, a percentage or fill")
        for number, row in enumerate(self.rows, 1):
            if sum(cell.span for cell in row.cells) > len(self.columns):
                raise BadValueError(
                    f"row {number} has more cells than the table has columns",
                    "add a column, or put text that holds a comma in quotes",
                )
            if any(cell.text and cell.content for cell in row.cells):
                raise BadValueError(f'a cell in row {number} has both "text" and "content"', "remove one")

    def compose(self, room: Room, context: Context) -> Composed:
        context.work.spend(len(self.columns) * len(self.rows))
        xs = self._column_edges(room.width - HEAVY)
        rows = [self._row(spec, xs, room, context) for spec in self.rows]
        below = _NOTHING
        if not fits(sum(row.height for row in rows) + HEAVY, room.height) and any(row.optional for row in self.rows):
            rows, below = self._shortened(rows, room, context)
        stretching = sum(row.spec.height is None for row in rows)
        spare = room.height - HEAVY - below.frame.height - sum(row.height for row in rows)
        extra = max(0.0, spare) / stretching if room.tall and stretching else 0.0
        ys = list(accumulate((row.height + (0 if row.spec.height else extra) for row in rows), initial=HEAVY / 2))
        fills, contents = list[Item](), list[Item]()
        for row, top, bottom in zip(rows, ys, ys[1:], strict=False):
            for cell in row.cells:
                area = Rect(xs[cell.first], top, xs[cell.first + cell.span] - xs[cell.first], bottom - top)
                if cell.fill:
                    fills.append(Path([outlines.rectangle(area)], fill=cell.fill))
                if cell.content.frame.items:
                    contents.append(self._placed(cell, area))
        items = [*fills, *self._rules(rows, xs, ys, context), *contents, below.frame.at(0, ys[-1] + HEAVY / 2)]
        frame = Frame(xs[-1] + HEAVY / 2, ys[-1] + HEAVY / 2 + below.frame.height, items)
        return gathered(frame, [*(cell.content for row in rows for cell in row.cells), below])

    def _column_edges(self, width: float) -> list[float]:
        left = width - sum(column.width.within(width) for column in self.columns)
        weights = sum(column.width.weight for column in self.columns) or 1
        widths = [column.width.within(width) + left * column.width.weight / weights for column in self.columns]
        if min(widths) < MM:
            raise TooTightError("a column would be under 1 mm wide", "use fewer or narrower columns, or wider paper")
        return list(accumulate(widths, initial=HEAVY / 2))

    def _row(self, spec: TableRow, xs: list[float], room: Room, context: Context) -> _Row:
        cells, first, given = [], 0, iter(spec.cells)
        while first < len(self.columns):
            cell, column = next(given, _EMPTY), self.columns[first]
            content, own = _NOTHING, context
            if cell.text or cell.content:
                own = context.styled(column.style).styled(spec.style).styled(cell.style)
                own = own.aligned(cell.align or spec.align or column.align)
                inside = Room(xs[first + cell.span] - xs[first] - self.cell_padding.across, room.height)
                if cell.content:
                    content = stack(cell.content, 0, inside, own)
                else:
                    content = Composed(single_line(cell.text, inside, own))
            cells.append(_Cell(first, cell.span, content, own.leaning, cell.fill or spec.fill or column.fill))
            first += cell.span
        needed = max(cell.content.frame.height for cell in cells) + self.cell_padding.down
        return _Row(spec, cells, max(needed, spec.height or self.row_height))

    def _shortened(self, rows: list[_Row], room: Room, context: Context) -> tuple[list[_Row], Composed]:
        remark = box.compose(self.if_short, room._replace(tall=False), context) if self.if_short else _NOTHING
        optional = [index for index, row in enumerate(rows) if row.spec.optional]
        excess, kept = sum(row.height for row in rows) + HEAVY + remark.frame.height - room.height, len(optional)
        while kept > 1 and not fits(excess, 0):
            kept -= 1
            excess -= rows[optional[kept]].height
        dropped = set(optional[kept:])
        shown = [row for index, row in enumerate(rows) if index not in dropped]
        return shown, remark.finding(Shortened(kept, len(optional)))

    def _placed(self, cell: _Cell, area: Rect) -> Item:
        padding, content = self.cell_padding, cell.content.frame
        x = area.x + padding.left + (area.width - padding.across - content.width) * cell.leaning
        return content.at(x, area.y + padding.top + (area.height - padding.down - content.height) / 2)

    def _rules(self, rows: list[_Row], xs: list[float], ys: list[float], context: Context) -> list[Item]:
        lines: dict[str, list[Outline]] = {"thin": [], "heavy": [], "none": []}
        for row, y in zip(rows[1:], ys[1:], strict=False):
            lines[row.spec.rule].append(outlines.line((xs[0], y), (xs[-1], y)))
        starts = [{cell.first for cell in row.cells} for row in rows]
        for index in range(1, len(self.columns)):
            top = 0
            for is_ruled, stretch in groupby(index in firsts for firsts in starts):
                bottom = top + len(list(stretch))
                if is_ruled:
                    lines[self.columns[index].rule].append(outlines.line((xs[index], ys[top]), (xs[index], ys[bottom])))
                top = bottom
        lines["heavy"].append(outlines.rectangle(Rect.around([(xs[0], ys[0]), (xs[-1], ys[-1])])))
        return [
            Path(lines["thin"], context.stroke(THIN)),
            Path(lines["heavy"], context.stroke(HEAVY, context.colours.ink)),
        ]
