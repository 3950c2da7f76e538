"""Grids of squares, dots, hexagons or triangles."""

from collections.abc import Iterator
from typing import Annotated

from printgen.compose.composed import CellWidth, Composed
from printgen.compose.context import HEAVY, THIN, Context, Room
from printgen.compose.drawable import Drawable
from printgen.compose.lines import word
from printgen.compose.slices import Slice, pile
from printgen.definition.spec.checking import option, required
from printgen.definition.spec.values import Colour, Colours, Length, Word, Words, one_of, whole
from printgen.elements.parts import lattices
from printgen.elements.parts.grid_cells import GridCell, labels, letters
from printgen.elements.parts.start_mark import start_mark
from printgen.model import outlines
from printgen.model.frame import Frame, Item, Path, Point, Rect, Stroke, Transform
from printgen.model.problems import BadValueError, Problem, TooTightError, quoted
from printgen.model.units import MM, Insets, fits, in_mm
from printgen.model.wording import _

MOST_A_SIDE = 1000
MOST_DRAWN_SINGLY = 20_000
_LABEL_GAP = 1.5 * MM
_SIDE_LINE = 3.5


class Grid(Drawable):
    """A grid, as large as its room allows. Its cells keep their shape."""

    kind = "grid"
    columns: Annotated[int, whole(1, MOST_A_SIDE)] = required("Cells, or dots, across.")
    rows: Annotated[int, whole(1, MOST_A_SIDE)] = required("Cells, or dots, down.")
    lattice: Annotated[str, one_of(*lattices.CORNERS)] = option(
        "square",
        "The kind of cells. `hex` rows step back and forth; `hex-rhombus` rows lean, as in the game Hex.",
    )
    cell: Length | None = option(None, "A set width for the cells.")
    min_cell: Length = option(MM, "Narrower cells than this are an error.")
    good_cell: Length | None = option(None, "Narrower cells than this give a note that says how wide they are.")
    good_cell_hint: Word = option("", "For that note: what would make them larger, besides the paper and `--up`.")
    line: Length = option(THIN, "The thickness of the lines between cells.")
    line_colour: Colour | None = option(None, "Their colour; `line` if left out.")
    block: Annotated[int, whole(1, MOST_A_SIDE)] | None = option(None, "A heavy line after every so many squares.")
    sides: Colours = option((), "Two colours for thick edges: top and bottom, then left and right (dotted).")
    column_labels: Words = option((), "`letters`, `numbers`, or one text for each column.")
    row_labels: Words = option((), "The same for the rows.")
    start_row: Annotated[str, one_of("top", "bottom")] | None = option(None, "Puts an arrow beside that row.")
    start_label: Word = option("", "A word beside the arrow.")
    cells: tuple[GridCell, ...] = option((), "Text or colour for single cells.")

    def verify(self) -> None:
        if self._drawn_singly() > MOST_DRAWN_SINGLY:
            raise BadValueError(
                f"it is over the limit of {MOST_DRAWN_SINGLY:,} dots, hexagons, triangles or filled cells",
                "use fewer",
            )
        if any(cells.at[0].stop > self.columns or cells.at[1].stop > self.rows for cells in self.cells):
            raise BadValueError("a cell is outside the grid", f"the last is {letters(self.columns - 1)}{self.rows}")
        if len(self.sides) not in (0, 2):
            raise BadValueError('"sides" takes two colours', "write it like [ink, accent]")
        if self.block and self.lattice != "square":
            raise BadValueError('"block" is for squares', "remove it")

    def _drawn_singly(self) -> int:
        filled = sum(len(cells.at[0]) * len(cells.at[1]) for cells in self.cells)
        return filled + (0 if self.lattice == "square" else self.columns * self.rows)

    def is_elastic(self) -> bool:
        return self.cell is None

    def compose(self, room: Room, context: Context) -> Composed:
        context.work.spend(2 * self._drawn_singly() + self.columns + self.rows)
        above = [word(text, context.style) for text in labels(self.column_labels, self.columns, "column")]
        beside = [word(text, context.style) for text in labels(self.row_labels, self.rows, "row")]
        edge = _SIDE_LINE if self.sides else max(HEAVY, self.line) / 2
        mark_width = start_mark(self.start_label, MM, context).width if self.start_row else 0.0
        around = Insets(
            edge + (context.style.cap_height + _LABEL_GAP if above else 0),
            edge,
            edge,
            edge + mark_width + max((label.width + _LABEL_GAP for label in beside), default=0.0),
        )
        extent = lattices.extent(self.lattice, self.columns, self.rows)
        cell = self.cell or min(
            (room.width - around.across) / extent.width, (room.height - around.down) / extent.height
        )
        if not fits(self.min_cell, cell):
            raise TooTightError(
                _(
                    "its cells would be {width} wide, and the least is {least}",
                    width=in_mm(max(0, cell)),
                    least=in_mm(self.min_cell),
                ),
                _("use larger paper or fewer cells, or make its neighbours smaller"),
            )
        to_paper = Transform(around.left, around.top, cell)
        items = [*self._fills(to_paper), *self._lines(to_paper, context), *self._texts(to_paper, context)]
        items += self._labels(above, beside, to_paper, edge)
        size = (extent.width * cell + around.across, extent.height * cell + around.down)
        if self.start_row:
            row = self._bounds(0, 0 if self.start_row == "top" else self.rows - 1, to_paper)
            mark = start_mark(self.start_label, row.height, context)
            items.append(mark.at(0, max(0.0, row.bottom - mark.height)))
        composed = Composed(Frame(*size, items), findings=tuple(self._overprinted(context)))
        return composed.finding(CellWidth(cell, self.good_cell, self.good_cell_hint)) if self.good_cell else composed

    def _corners(self, column: int, row: int, to_paper: Transform) -> list[Point]:
        return [to_paper.apply(corner) for corner in lattices.CORNERS[self.lattice](column, row)]

    def _bounds(self, column: int, row: int, to_paper: Transform) -> Rect:
        return Rect.around(self._corners(column, row, to_paper))

    def _fills(self, to_paper: Transform) -> list[Item]:
        return [
            Path([outlines.polygon(*self._corners(*cell, to_paper)) for cell in cells.cells()], fill=cells.fill)
            for cells in self.cells
            if cells.fill
        ]

    def _lines(self, to_paper: Transform, context: Context) -> list[Item]:
        if self.lattice == "dots":
            radius = min(0.7 * MM, to_paper.scale / 10)
            middles = [(column + 0.5, row + 0.5) for row in range(self.rows) for column in range(self.columns)]
            dots = [outlines.circle(to_paper.apply(middle), radius) for middle in middles]
            return [Path(dots, fill=self.line_colour or context.colours.ink)]
        inner, top_and_bottom, left_and_right = lattices.edges(self.lattice, self.columns, self.rows)
        heavy = context.stroke(max(HEAVY, self.line), context.colours.ink)._replace(round=True)
        groups = [(inner, Stroke(self.line, self.line_colour or context.colours.line))]
        if self.block:
            block = self.block
            groups.append(([(start, end) for start, end in inner if max(start) % block == 0], heavy))
        groups.append((top_and_bottom + left_and_right, heavy))
        if self.sides:
            # Solid against dotted, so that the sides differ in a photocopy too.
            groups.append((top_and_bottom, Stroke(_SIDE_LINE, self.sides[0], round=True)))
            side = to_paper.scale * lattices.side_length(self.lattice)
            spacing = side / max(1, round(side / (1.8 * _SIDE_LINE)))
            groups.append((left_and_right, Stroke(1.2 * _SIDE_LINE, self.sides[1], (0.001, spacing - 0.002), True)))
        return [Path([outlines.line(*map(to_paper.apply, edge)) for edge in edges], stroke) for edges, stroke in groups]

    def _texts(self, to_paper: Transform, context: Context) -> list[Item]:
        items: list[Item] = []
        for cells in self.cells:
            room = to_paper.scale * (0.5 if self.lattice == "triangle" else 0.9)
            style = context.styled(cells.style).style
            between = style.line_height - style.cap_height
            lines = [Slice(Composed(word(line, style, room)), gap_before=between) for line in cells.text.splitlines()]
            text = pile(lines, 0.5).frame
            if cells.text and not fits(text.height, room):
                raise TooTightError(_("a text is taller than its cell"), _("use a smaller size"))
            for cell in cells.cells() if cells.text else ():
                x, y = outlines.middle(self._corners(*cell, to_paper))
                items.append(text.at(x - text.width / 2, y - text.height / 2))
        return items

    def _overprinted(self, context: Context) -> Iterator[Problem]:
        written: dict[tuple[int, int], GridCell] = {}
        for cells in filter(lambda cells: cells.text, self.cells):
            for cell in cells.cells():
                if (earlier := written.setdefault(cell, cells)) is not cells:
                    yield _overprinted(cell, earlier, cells, context)

    def _labels(self, above: list[Frame], beside: list[Frame], to_paper: Transform, edge: float) -> list[Item]:
        step = self._bounds(1, 0, to_paper).x - self._bounds(0, 0, to_paper).x
        if any(label.width > step for label in above) or any(label.height > 0.8 * to_paper.scale for label in beside):
            raise TooTightError(
                _("its labels are larger than its cells"), _("give the grid a style with a smaller size")
            )
        items: list[Item] = []
        for column, label in enumerate(above):
            cell = self._bounds(column, 0, to_paper)
            items.append(label.at(cell.x + (cell.width - label.width) / 2, 0))
        for row, label in enumerate(beside):
            cell = self._bounds(0, row, to_paper)
            items.append(label.at(cell.x - edge - _LABEL_GAP - label.width, cell.y + (cell.height - label.height) / 2))
        return items


def _overprinted(cell: tuple[int, int], below: GridCell, above: GridCell, context: Context) -> Problem:
    message = f"{quoted(above.text)} is printed on top of {quoted(below.text)} in {letters(cell[0])}{cell[1] + 1}"
    # In two colours, as with a number on a pale sign, it may be meant.
    is_legible = context.styled(below.style).style.colour != context.styled(above.style).style.colour
    return Problem(
        message, None, 'give the cell one text; "\\n" starts a new line', "note" if is_legible else "warning"
    )
