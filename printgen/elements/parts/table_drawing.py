"""This module draws a table's measured rows: their fills, rules and contents."""

from collections.abc import Sequence
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from printgen.compose.backgrounds import filled_area
from printgen.compose.composed import Composed, combined
from printgen.compose.context import HEAVY, THIN, Context
from printgen.elements.parts.table_parts import TableColumn, TableRow
from printgen.model import outlines
from printgen.model.colours import Colour
from printgen.model.frame import Frame, Item, Path
from printgen.model.geometry import Area, Outline, Rect
from printgen.model.units import MM, Insets

_PANEL_GAP = 1.5 * MM
_DOT_SIZE, _DOT_STEP = 0.7, 2.2  # pt; a smaller dot is lost in a photocopy


class MeasuredCell(NamedTuple):
    first: int  # its first column
    span: int
    content: Composed
    leaning: float
    fill: Colour | None


class MeasuredRow(NamedTuple):
    spec: TableRow
    cells: list[MeasuredCell]
    height: float


class TableLook(NamedTuple):
    padding: Insets
    radius: float
    rule_colour: Colour | None
    thin_colour: Colour | None


def gap_before(columns: Sequence[TableColumn], index: int) -> float:
    """Return the room between a column and the one to its left. It is counted in the width of the left one."""
    return _PANEL_GAP if 0 < index < len(columns) and columns[index].rule == "gap" else 0.0


def right_edge(columns: Sequence[TableColumn], xs: list[float], end: int) -> float:
    """Return where the column before `end` stops, which is short of any gap."""
    return xs[end] - gap_before(columns, end)


def drawn(
    rows: Sequence[MeasuredRow], columns: Sequence[TableColumn], xs: list[float], look: TableLook, context: Context
) -> Composed:
    """Return the rows as one ruled block, whose columns have their edges at `xs`."""
    ys = list(accumulate((row.height for row in rows), initial=HEAVY / 2))
    starts = [index for index in range(len(columns)) if index == 0 or gap_before(columns, index)]
    items: list[Item] = []
    for first, end in pairwise([*starts, len(columns)]):
        panel_rows = rows if len(starts) == 1 else [_within(row, first, end) for row in rows]
        panel_xs = [*xs[first:end], right_edge(columns, xs, end)]
        items += _fills(panel_rows, panel_xs, ys, look.radius)
        if columns[first].ruled:
            items += _rules(panel_rows, columns[first:end], panel_xs, ys, look, context)
    # The contents follow row by row, across all panels, which is the order that a PDF reader gives them in.
    for row, top, bottom in zip(rows, ys, ys[1:], strict=False):
        for cell in row.cells:
            if cell.content.frame.items:
                left, right = xs[cell.first], right_edge(columns, xs, cell.first + cell.span)
                items.append(_placed(cell, Rect(left, top, right - left, bottom - top), look.padding))
    frame = Frame(xs[-1] + HEAVY / 2, ys[-1] + HEAVY / 2, items)
    return combined(frame, (cell.content for row in rows for cell in row.cells))


def _within(row: MeasuredRow, first: int, end: int) -> MeasuredRow:
    """Return the part of a row that lies in a panel, with the panel's columns counted from 0."""
    cells = [cell._replace(first=cell.first - first) for cell in row.cells if first <= cell.first < end]
    return row._replace(cells=cells)


def _fills(rows: Sequence[MeasuredRow], xs: list[float], ys: list[float], radius: float) -> list[Item]:
    fills: list[Item] = []
    for row, top, bottom in zip(rows, ys, ys[1:], strict=False):
        for cell in row.cells:
            if cell.fill:
                area = Rect(xs[cell.first], top, xs[cell.first + cell.span] - xs[cell.first], bottom - top)
                fills.append(filled_area(Area(area), cell.fill))
    if not (fills and radius):
        return fills
    inside = Area(Rect.around([(xs[0], ys[0]), (xs[-1], ys[-1])]), radius)
    return [Frame(xs[-1], ys[-1], fills, clip=inside).at(0, 0)]


def _placed(cell: MeasuredCell, area: Rect, padding: Insets) -> Item:
    content = cell.content.frame
    x = area.x + padding.left + (area.width - padding.across - content.width) * cell.leaning
    return content.at(x, area.y + padding.top + (area.height - padding.down - content.height) / 2)


def _rules(
    rows: Sequence[MeasuredRow],
    columns: Sequence[TableColumn],
    xs: list[float],
    ys: list[float],
    look: TableLook,
    context: Context,
) -> list[Item]:
    """Return the lines and the rows' frames. No line crosses a cell that spans several columns."""
    lines: dict[str, list[Outline]] = {"thin": [], "heavy": [], "dotted": [], "none": []}
    for row, y in zip(rows[1:], ys[1:], strict=False):
        lines[row.spec.rule].append(outlines.line((xs[0], y), (xs[-1], y)))
    starts = [{cell.first for cell in row.cells} for row in rows]
    for index in range(1, len(columns)):
        top = 0
        for is_ruled, stretch in groupby(index in firsts for firsts in starts):
            bottom = top + len(list(stretch))
            if is_ruled:
                lines[columns[index].rule].append(outlines.line((xs[index], ys[top]), (xs[index], ys[bottom])))
            top = bottom
    lines["heavy"].append(outlines.rectangle(Rect.around([(xs[0], ys[0]), (xs[-1], ys[-1])]), look.radius))
    heavy = context.stroke(HEAVY, look.rule_colour or context.colours.ink)
    items: list[Item] = [Path(lines["thin"], context.stroke(THIN, look.thin_colour)), Path(lines["heavy"], heavy)]
    if lines["dotted"]:
        dots = context.stroke(_DOT_SIZE, look.rule_colour)._replace(dash=(0.001, _DOT_STEP), round=True)
        items.append(Path(lines["dotted"], dots))
    for row, upper, lower in zip(rows, ys, ys[1:], strict=False):
        if row.spec.border:
            # The frame grows inwards, so that it stays within the table, and it follows the table's corners.
            width = min(row.spec.border, (lower - upper) / 2, (xs[-1] - xs[0]) / 2)
            inset = (width - HEAVY) / 2
            bounds = Rect.around([(xs[0], upper), (xs[-1], lower)]).grown(-inset)
            radius = max(0.0, look.radius - inset) if upper == ys[0] or lower == ys[-1] else 0.0
            items.append(Path([outlines.rectangle(bounds, radius)], heavy._replace(width=width)))
    return items
