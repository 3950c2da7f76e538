"""The `table` element is a ruled table, which may stand in blocks side by side and run on to further pieces."""

import math
import operator
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise, takewhile
from typing import Annotated

from printgen.compose import box
from printgen.compose.composed import Composed, Ended, Rest, Shortened, combined
from printgen.compose.context import HEAVY, Context, NoRoomError, Room
from printgen.compose.drawable import Drawable
from printgen.compose.lines import markup_warnings, single_line
from printgen.compose.stacking import stack
from printgen.definition.spec.checking import option, required
from printgen.definition.spec.elements import Box, Child
from printgen.definition.spec.styles import StyleSpec
from printgen.definition.spec.values import AUTO, Colour, Length, Margins, YesNo, whole_number
from printgen.elements.parts.table_blocks import Block, balanced, fill_blocks, height_of, room_to_stretch, stretched
from printgen.elements.parts.table_drawing import MeasuredCell, MeasuredRow, TableLook, drawn, gap_before, right_edge
from printgen.elements.parts.table_parts import TableCell, TableColumn, TableRow
from printgen.messages.message import English, _
from printgen.messages.problems import BadValueError, TooTightError
from printgen.model.frame import Frame
from printgen.model.units import MM, Insets, fits
from printgen.text.style import ALIGNMENTS

MAX_CELLS = 50_000
_BLOCK_GAP = 5 * MM
_NOTHING = Composed(Frame(0, 0))
_EMPTY = TableCell()


@dataclass(frozen=True, eq=False)
class _RowsLeft(Rest):
    """The rows that wait for a further piece. They are measured once for all the pieces."""

    count: int  # of blocks
    edges: list[float]
    headings: list[MeasuredRow]
    rows: list[MeasuredRow]
    most_stretch: float = math.inf  # so that a short last piece has rows like those before it


class TableElement(Drawable):
    """A ruled table. With `height: fill`, the rows that have no set height stretch."""

    kind = "table"
    columns: tuple[TableColumn, ...] = required("The columns, from the left.")
    rows: tuple[TableRow, ...] = required("The rows, from the top.")
    row_height: Length = option(6.5 * MM, "The least height of a row; 6.5mm, for handwriting, if left out.")
    max_row_height: Length | None = option(None, "Rows stretch to this height at the most.")
    spare_rows: YesNo = option(False, "With `height: fill`: empty rows take up the height that is left.")
    cell_padding: Margins = option(Insets(0.5 * MM, 1.5 * MM, 0.5 * MM, 1.5 * MM), "Room inside each cell.")
    corners: Length | None = option(None, "The radius of its outer corners.")
    rule_colour: Colour | None = option(None, "The colour of its lines; `ink` and `line` if left out.")
    thin_colour: Colour | None = option(None, "Another colour for its thin lines.")
    blocks: Annotated[int, whole_number(1, 10)] = option(1, "A long table is split into up to this many, side by side.")
    run_on: YesNo = option(False, "Rows that do not fit go on to further pieces.")
    if_short: Child | None = option(None, "An element to print below the table when optional rows are left out.")

    def verify(self) -> None:
        if not 0 < len(self.columns) * len(self.rows) <= MAX_CELLS:
            raise BadValueError(
                English(f"it must have from 1 to {MAX_CELLS:,} cells"), English("change the columns or the rows")
            )
        if any(column.width == AUTO for column in self.columns):
            raise BadValueError(
                English("a column's width cannot be auto"), English("use a length, a percentage or fill")
            )
        for number, row in enumerate(self.rows, 1):
            if sum(cell.span for cell in row.cells) > len(self.columns):
                raise BadValueError(
                    English(f"row {number} has more cells than the table has columns"),
                    English("add a column, or put text that holds a comma in quotes"),
                )
            if self._spans_a_gap(row):
                raise BadValueError(
                    English(f"a cell in row {number} spans the gap between two panels"),
                    English('shorten its "span", or give the column another "rule"'),
                )
            if any(cell.text and cell.content for cell in row.cells):
                raise BadValueError(
                    English(f'a cell in row {number} has both "text" and "content"'), English("remove one")
                )
        if any(row.heading for row in self.rows[len(self._headings()) :]):
            raise BadValueError(
                English("a heading row comes after a row that is none"), English("put the heading rows first")
            )
        if self.is_elastic() and any(row.optional for row in self.rows):
            raise BadValueError(
                English('optional rows do not go with "run-on" or "blocks"'), English("remove one or the other")
            )

    def _spans_a_gap(self, row: TableRow) -> bool:
        edges = accumulate((cell.span for cell in row.cells), initial=0)
        return any(gap_before(self.columns, index) for first, end in pairwise(edges) for index in range(first + 1, end))

    def is_elastic(self) -> bool:
        return self.run_on or self.blocks > 1

    def height_hint(self) -> str:
        return "" if self.run_on else "`run-on: yes` lets a table go on to further pieces"

    def idle_keys(self, box: Box) -> Iterator[tuple[str, str]]:
        if self.spare_rows and not box.height:
            yield "spare-rows", 'without a "height", such as fill'
        if self.max_row_height and not box.height:
            yield "max-row-height", 'without a "height", such as fill'
        if self.if_short and not any(row.optional for row in self.rows):
            yield "if-short", 'unless a row is "optional"'
        if any(not column.ruled and column.rule != "gap" for column in self.columns[1:]):
            yield "ruled", 'on a column that is not the first and has no "rule: gap"'

    def compose(self, room: Room, context: Context) -> Composed:
        if self.is_elastic():
            return _NOTHING if self in context.ended else self._in_blocks(room, context)
        edges = self._column_edges(room.width - HEAVY)
        rows = [self._row(spec, edges, room, context) for spec in self.rows]
        below = _NOTHING
        if not fits(height_of(rows), room.height) and any(row.optional for row in self.rows):
            rows, below = self._shortened(rows, room, context)
        rows = self._with_empty_rows(rows, edges, room._replace(height=room.height - below.frame.height), context)
        extra = room_to_stretch(rows, room.height - below.frame.height) if room.tall else 0.0
        table = self._drawn(rows, extra, edges, context)
        width, height = table.frame.size
        frame = Frame(width, height + below.frame.height, [*table.frame.items, below.frame.at(0, height)])
        return combined(frame, [table, below])

    def _in_blocks(self, room: Room, context: Context) -> Composed:
        """Compose as many rows as this piece holds, and leave the others as the rest."""
        waiting = context.rest_of(self, _RowsLeft) or self._in_fewest_blocks(room, context)
        shares, is_all = fill_blocks(waiting.rows, waiting.count, room.height - height_of(waiting.headings))
        if is_all or not self.run_on:
            shares = balanced(waiting.rows, waiting.count)
        blocks = [waiting.headings + share for share in shares] or [waiting.headings]
        if is_all:
            blocks = [
                self._with_empty_rows(block, waiting.edges, room, context, waiting.most_stretch) for block in blocks
            ]
        extra = min(waiting.most_stretch, *(room_to_stretch(block, room.height) for block in blocks))
        parts = [self._drawn(block, extra if room.tall else 0.0, waiting.edges, context) for block in blocks]
        step = parts[0].frame.width + _BLOCK_GAP
        items = [part.frame.at(index * step, 0) for index, part in enumerate(parts)]
        height = max(part.frame.height for part in parts)
        composed = combined(Frame(waiting.count * step - _BLOCK_GAP, height, items), parts)
        if left := waiting.rows[sum(map(len, shares)) :]:
            return composed.with_rest(replace(waiting, rows=left, most_stretch=extra))
        return composed.with_findings(Ended(self)) if self.run_on else composed

    def _in_fewest_blocks(self, room: Room, context: Context) -> _RowsLeft:
        """Measure the rows for the fewest blocks that hold them, or else for the most that fit across."""
        count = 1
        while count < self.blocks and not self._fits_in(count, room, context):
            count += 1
        for narrow in range(count, 1, -1):
            try:
                return self._measured(narrow, room, context)
            except (NoRoomError, TooTightError):
                if not self.run_on:
                    raise
        return self._measured(1, room, context)

    def _fits_in(self, count: int, room: Room, context: Context) -> bool:
        """Return whether `count` blocks hold all the rows. It measures no more than one piece holds."""
        try:
            edges = self._block_edges(count, room)
            headings = [self._row(spec, edges, room, context) for spec in self._headings()]
            rows = (self._row(spec, edges, room, context) for spec in self.rows[len(headings) :])
            return fill_blocks(rows, count, room.height - height_of(headings))[1]
        except (NoRoomError, TooTightError):
            return False

    def _measured(self, count: int, room: Room, context: Context) -> _RowsLeft:
        edges, heading_count = self._block_edges(count, room), len(self._headings())
        rows = [self._row(spec, edges, room, context) for spec in self.rows]
        return _RowsLeft(self, count, edges, rows[:heading_count], rows[heading_count:])

    def _with_empty_rows(
        self, block: Block, edges: list[float], room: Room, context: Context, most_stretch: float = math.inf
    ) -> Block:
        """Return the block with empty rows in the height that stretching would leave."""
        if not (self.spare_rows and room.tall):
            return block
        empty = self._row(TableRow(), edges, room, context)
        tallest = max(MM, empty.height, min(self.max_row_height or 0.0, empty.height + most_stretch))
        left = room.height - height_of(stretched(block, most_stretch, tallest))
        count = min(math.ceil(left / tallest - 0.01), int((room.height - height_of(block)) / max(MM, empty.height)))
        context.work.spend(max(0, count) * len(self.columns))
        return block + [empty] * count

    def _headings(self) -> list[TableRow]:
        return list(takewhile(lambda row: row.heading, self.rows))

    def _drawn(self, block: Block, extra: float, edges: list[float], context: Context) -> Composed:
        rows = stretched(block, extra, self.max_row_height or math.inf)
        look = TableLook(self.cell_padding, self.corners or 0.0, self.rule_colour, self.thin_colour or self.rule_colour)
        return drawn(rows, self.columns, edges, look, context)

    def _block_edges(self, count: int, room: Room) -> list[float]:
        return self._column_edges((room.width - _BLOCK_GAP * (count - 1)) / count - HEAVY)

    def _column_edges(self, width: float) -> list[float]:
        """Return the x of each column's left edge, and of the last one's right edge."""
        gaps = [gap_before(self.columns, index + 1) for index in range(len(self.columns))]
        left = width - sum(gaps) - sum(column.width.within(width) for column in self.columns)
        weights = sum(column.width.weight for column in self.columns) or 1
        widths = [column.width.within(width) + left * column.width.weight / weights for column in self.columns]
        if min(widths) < MM:
            raise TooTightError(
                _("a column would be under 1 mm wide"), _("use fewer or narrower columns, or wider paper")
            )
        return list(accumulate(map(operator.add, widths, gaps), initial=HEAVY / 2))

    def _row(self, row: TableRow, edges: list[float], room: Room, context: Context) -> MeasuredRow:
        """Compose a row's cells between the column edges `xs`, and work out its least height."""
        context.work.spend(len(self.columns))
        cells, given_cells = [], iter(row.cells)
        first, tallest = 0, 0.0
        while first < len(self.columns):
            cell, column = next(given_cells, _EMPTY), self.columns[first]
            content, align = _NOTHING, cell.align or row.align or column.align or context.align
            if cell.text or cell.content:
                width = right_edge(self.columns, edges, first + cell.span) - edges[first] - self.cell_padding.across
                content = _cell_content(cell, (column.style, row.style), align, width, room.height, context)
                tallest = max(tallest, content.frame.height)
            fill = cell.fill or row.fill or column.fill
            cells.append(MeasuredCell(first, cell.span, content, ALIGNMENTS[align], fill))
            first += cell.span
        return MeasuredRow(row, cells, max(tallest + self.cell_padding.down, row.height or self.row_height))

    def _shortened(self, rows: list[MeasuredRow], room: Room, context: Context) -> tuple[list[MeasuredRow], Composed]:
        """Return the rows that fit once optional ones are left out, and the `if-short` element."""
        below = box.compose(self.if_short, room._replace(tall=False), context) if self.if_short else _NOTHING
        optional = [index for index, row in enumerate(rows) if row.spec.optional]
        excess, kept = height_of(rows) + below.frame.height - room.height, len(optional)
        while kept > 1 and not fits(excess, 0):
            kept -= 1
            excess -= rows[optional[kept]].height
        dropped = set(optional[kept:])
        shown = [row for index, row in enumerate(rows) if index not in dropped]
        return shown, below.with_findings(Shortened(kept, len(optional)))


def _cell_content(
    cell: TableCell,
    outer_styles: tuple[StyleSpec | None, ...],
    align: str,
    width: float,
    height: float,
    context: Context,
) -> Composed:
    """Compose what a cell holds, once for all the rows and copies that have this cell."""
    inputs = (cell, outer_styles, align, width, height, context)
    if earlier := context.work.cache.find(inputs):
        return earlier
    for style in (*outer_styles, cell.style):
        context = context.styled(style)
    room, context = Room(width, height), context.aligned(align)
    if cell.content:
        content = stack(cell.content, 0, room, context)
    else:
        content = Composed(single_line(cell.text, room, context), findings=markup_warnings(cell.text, context.style))
    return context.work.cache.keep(inputs, content)
