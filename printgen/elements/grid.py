"""The `grid` element draws squares, dots, crossings, hexagons or triangles."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated

from printgen.compose.composed import CellWidth, Composed
from printgen.compose.context import HEAVY, THIN, Context, Room
from printgen.compose.drawable import Drawable
from printgen.compose.lines import word
from printgen.definition.spec.checking import option, required
from printgen.definition.spec.elements import Box
from printgen.definition.spec.values import Colour, Colours, Length, Word, Words, YesNo, one_of, whole_number
from printgen.elements.parts import lattices
from printgen.elements.parts.cell_corners import rounded_corners
from printgen.elements.parts.grid_cells import GridCell, GridPath
from printgen.elements.parts.grid_contents import GridContents
from printgen.elements.parts.grid_names import CellLookup, expand_labels
from printgen.elements.parts.grid_numbering import Numbering
from printgen.elements.parts.start_mark import start_mark
from printgen.messages.message import English, LayoutLabel, _, for_command
from printgen.messages.problems import BadValueError, TooTightError
from printgen.model import outlines
from printgen.model.frame import Frame, Item, Path, Stroke
from printgen.model.geometry import Area, Outline, Point, Rect, Transform
from printgen.model.spans import plain
from printgen.model.units import MM, Insets, fits, in_mm

MAX_CELLS_PER_SIDE = 1000
MAX_SHAPES = 20_000
_LABEL_GAP = 1.5 * MM
_SIDE_LINE_WIDTH = 3.5


class Grid(Drawable):
    """A grid is as large as its room allows, and its cells keep their shape."""

    kind = "grid"
    columns: Annotated[int, whole_number(1, MAX_CELLS_PER_SIDE)] = required(
        "The number of cells, dots or crossings across."
    )
    rows: Annotated[int, whole_number(1, MAX_CELLS_PER_SIDE)] = required("The number of cells, dots or crossings down.")
    lattice: Annotated[str, one_of(*lattices.CORNERS)] = option(
        "square",
        "The shape of the cells. `crossings` puts them where lines meet, as in Go. `hex` rows zigzag; `hex-rhombus` "
        "rows lean, as in the game Hex.",
    )
    cell: Length | None = option(None, "A fixed width for the cells.")
    min_cell: Length = option(MM, "Narrower cells are an error.")
    good_cell: Length | None = option(None, "Narrower cells give a note with their width.")
    good_cell_hint: Word = option("", "Advice in that note on getting larger cells, other than by paper or `--up`.")
    line: Length = option(THIN, "The thickness of the lines between cells.")
    line_colour: Colour | None = option(None, "The colour of those lines; `line` if left out.")
    outer_line: Length = option(HEAVY, "The thickness of the line around it, and of those that `block` draws.")
    outer_colour: Colour | None = option(None, "The colour of those heavy lines; `ink` if left out.")
    corners: Length | None = option(None, "For squares: the radius of its outer corners, up to half a cell.")
    cell_corners: Length | None = option(None, "For squares: the radius of each cell's corners, up to half a cell.")
    block: Annotated[int, whole_number(1, MAX_CELLS_PER_SIDE)] | None = option(
        None, "Draws a heavy line after every so many squares."
    )
    sides: Colours = option((), "Two colours for thick edges: top and bottom, then left and right (dotted).")
    column_labels: Words = option((), "`letters`, `numbers`, or one text for each column.")
    row_labels: Words = option((), "`letters`, `numbers`, or one text for each row.")
    by_labels: YesNo = option(False, "Makes `cells` and `paths` name cells by the labels, as in chess.")
    start_row: Annotated[str, one_of("top", "bottom")] | None = option(None, "Puts an arrow beside that row.")
    start_label: Word = option("", "A word beside the arrow.")
    start_line: Length | None = option(None, "For squares: the thickness of the outer line along that row, as a floor.")
    chequer: Colours = option(
        (), "Colours that the cells take in turn. A single colour fills every other cell, from B1."
    )
    numbering: Numbering | None = option(None, "Numbers the cells.")
    cells: tuple[GridCell, ...] = option((), "Text, colour or a mark for single cells.")
    paths: tuple[GridPath, ...] = option((), "Lines through cells. They pass under marks, texts and numbers.")

    def verify(self) -> None:
        if self.by_labels and not (self.column_labels and self.row_labels):
            raise BadValueError(English('"by-labels" needs labels'), English('add "column-labels" and "row-labels"'))
        if self._shape_count() > MAX_SHAPES:
            raise BadValueError(
                English(
                    f"it is over the limit of {MAX_SHAPES:,} dots, hexagons, triangles, marks, numbers or filled cells"
                ),
                English("use fewer"),
            )
        for path in self.paths:
            self._cells_on(path)
        if self.lattice.startswith("hex") and len(self.chequer) in (1, 2):
            raise BadValueError(
                English('"chequer" takes three colours on hexagons'), English("write it like [white, tint, silver]")
            )
        if self.lattice == "crossings" and min(self.columns, self.rows) < 2:
            raise BadValueError(
                English("one line has no crossings"), English("give it two columns and two rows, or more")
            )
        if len(self.sides) not in (0, 2):
            raise BadValueError(English('"sides" takes two colours'), English("write it like [ink, accent]"))
        if self.block and self.lattice != "square":
            raise BadValueError(English('"block" is for squares'), English("remove it"))
        if self.corners and (self.lattice != "square" or self.sides):
            raise BadValueError(English('"corners" is for squares without "sides"'), English("remove it"))
        if self.cell_corners and self.lattice != "square":
            raise BadValueError(English('"cell-corners" is for squares'), English("remove it"))
        if self.start_line and (self.lattice != "square" or self.sides):
            raise BadValueError(English('"start-line" is for squares without "sides"'), English("remove it"))

    @cached_property
    def _lookup(self) -> CellLookup:
        column_names = expand_labels(self.column_labels if self.by_labels else ("letters",), self.columns, "column")
        row_names = expand_labels(self.row_labels if self.by_labels else ("numbers",), self.rows, "row")
        return CellLookup(column_names, row_names, self.numbering)

    def _cells_on(self, path: GridPath) -> list[lattices.CellIndex]:
        return [self._lookup.single_cell(name) for name in path.path]

    def _shape_count(self) -> int:
        """Count what is drawn cell by cell. Plain squares do not count, as they are drawn with whole lines."""
        is_each_drawn = (
            self.lattice not in ("square", "crossings") or self.chequer or self.numbering or self.cell_corners
        )
        named = sum(self._lookup.count(cells.at) for cells in self.cells)
        return named + (self.columns * self.rows if is_each_drawn else 0)

    def is_elastic(self) -> bool:
        return self.cell is None

    def idle_keys(self, box: Box) -> Iterator[tuple[str, str]]:
        if self.start_label and not self.start_row:
            yield "start-label", 'without "start-row"'
        if self.start_line and not self.start_row:
            yield "start-line", 'without "start-row"'
        if self.good_cell_hint and not self.good_cell:
            yield "good-cell-hint", 'without "good-cell"'
        if self.lattice == "dots":
            keys = ("line", "outer_line", "outer_colour", "sides")
            yield from ((key.replace("_", "-"), "on dots") for key in keys if self.fields().get(key))
        for path in self.paths:
            yield from path.idle_line_keys()

    def compose(self, room: Room, context: Context) -> Composed:
        context.work.spend(2 * self._shape_count() + self.columns + self.rows)
        style = context.style
        column_labels = [word(text, style) for text in expand_labels(self.column_labels, self.columns, "column")]
        row_labels = [word(text, style) for text in expand_labels(self.row_labels, self.rows, "row")]
        edge = _SIDE_LINE_WIDTH if self.sides else max(self.outer_line, self.line) / 2
        mark_width = start_mark(self.start_label, MM, context).width if self.start_row else 0.0
        labels_height = style.cap_height + _LABEL_GAP if column_labels else 0
        labels_width = max((label.width + _LABEL_GAP for label in row_labels), default=0.0)
        floor = max(0.0, self.start_line - 2 * edge) if self.start_line and self.start_row else 0.0
        above, below = (floor, 0.0) if self.start_row == "top" else (0.0, floor)
        margins = Insets(edge + above + labels_height, edge, edge + below, edge + mark_width + labels_width)
        extent = lattices.extent(self.lattice, self.columns, self.rows)
        cell_width = self.cell or min(
            (room.width - margins.across) / extent.width, (room.height - margins.down) / extent.height
        )
        if not fits(self.min_cell, cell_width):
            raise TooTightError(
                _(
                    "its cells would be {width} wide, and the least is {least}",
                    width=in_mm(max(0, cell_width)),
                    least=in_mm(self.min_cell),
                ),
                _("use larger paper or fewer cells, or make its neighbours smaller"),
            )
        to_paper = Transform(margins.left, margins.top, cell_width)
        size = (extent.width * cell_width + margins.across, extent.height * cell_width + margins.down)
        contents = self._draw_contents(to_paper, context)
        items: list[Item] = [*contents.fills]
        if items and self.corners:
            items = [Frame(*size, items, clip=self._rounded_area(to_paper)).at(0, 0)]
        if self.cell_corners:
            corners = rounded_corners(self.columns, self.rows, self.cell_corners, to_paper)
            items.append(Path(corners, fill=self.line_colour or context.colours.line))
        items += self._draw_lines(to_paper, context)
        if floor:
            items.append(self._draw_floor(below - above, to_paper, context))
        items += [self._draw_path(path, contents, Rect(0, 0, *size), context) for path in self.paths]
        items += contents.marks
        items += contents.text_items(lines_cross_cells=bool(self.paths) or self.lattice == "crossings")
        items += self._place_labels(column_labels, row_labels, to_paper, edge)
        if self.start_row:
            row = self._cell_bounds(0, 0 if self.start_row == "top" else self.rows - 1, to_paper)
            mark = start_mark(self.start_label, row.height, context)
            items.append(mark.at(0, max(0.0, row.bottom - mark.height)))
        composed = Composed(Frame(*size, items), findings=tuple(contents.problems))
        if self.good_cell:
            return composed.with_findings(CellWidth(cell_width, self.good_cell, LayoutLabel(self.good_cell_hint)))
        return composed

    def _cell_bounds(self, column: int, row: int, to_paper: Transform) -> Rect:
        return Rect.around([to_paper.apply(corner) for corner in lattices.CORNERS[self.lattice](column, row)])

    def _draw_contents(self, to_paper: Transform, context: Context) -> GridContents:
        contents = GridContents(self.lattice, to_paper, context)
        if self.chequer:
            contents.chequer(self.chequer, self.columns, self.rows)
        named = [(spec, self._lookup.cells(spec.at)) for spec in self.cells]
        for spec, cells in named:
            if spec.mark:
                contents.mark(cells, spec.mark, spec.fill)
            elif spec.fill:
                contents.fill(cells, spec.fill)
        for spec, cells in named:
            if plain(spec.text):
                contents.write(cells, spec)
        if self.numbering:
            contents.number(self.numbering, self.columns, self.rows)
        return contents

    def _draw_path(self, path: GridPath, contents: GridContents, room: Rect, context: Context) -> Item:
        route = self._cells_on(path)
        clearances = (contents.clearance(route[0]), contents.clearance(route[-1]))
        points = [contents.middle(cell) for cell in route]
        try:
            return path.draw(points, room, contents.to_paper.scale, context, clearances).at(0, 0)
        except BadValueError as failure:
            # The error will point at the grid, which may have many paths.
            failure.hint = for_command(failure.hint, f"for the path at {path.path[0].place}, {failure.hint}")
            raise

    def _draw_lines(self, to_paper: Transform, context: Context) -> list[Item]:
        if self.lattice == "dots":
            radius = min(0.7 * MM, to_paper.scale / 10)
            middles = [(column + 0.5, row + 0.5) for row in range(self.rows) for column in range(self.columns)]
            dots = [outlines.circle(to_paper.apply(middle), radius) for middle in middles]
            return [Path(dots, fill=self.line_colour or context.colours.ink)]
        inner, top_and_bottom, left_and_right = lattices.edges(self.lattice, self.columns, self.rows)
        heavy = self._outer_stroke(context)
        groups = [(inner, Stroke(self.line, self.line_colour or context.colours.line))]
        if self.block:
            block_edges = [(start, end) for start, end in inner if max(start) % self.block == 0]
            groups.append((block_edges, heavy))
        if not self.corners:
            groups.append((top_and_bottom + left_and_right, heavy))
        if self.sides:
            # One pair of sides is solid and the other dotted, so that they differ in a photocopy too.
            groups.append((top_and_bottom, Stroke(_SIDE_LINE_WIDTH, self.sides[0], round=True)))
            side = to_paper.scale * lattices.side_length(self.lattice)
            spacing = side / max(1, round(side / (1.8 * _SIDE_LINE_WIDTH)))
            dotted = Stroke(1.2 * _SIDE_LINE_WIDTH, self.sides[1], dash=(0.001, spacing - 0.002), round=True)
            groups.append((left_and_right, dotted))
        paths: list[Item] = [
            Path([outlines.line(*map(to_paper.apply, edge)) for edge in edges], stroke) for edges, stroke in groups
        ]
        if self.corners:
            paths.append(Path([outlines.of_area(self._rounded_area(to_paper))], heavy))
        return paths

    def _outer_stroke(self, context: Context) -> Stroke:
        return Stroke(max(self.outer_line, self.line), self.outer_colour or context.colours.ink, round=True)

    def _draw_floor(self, depth: float, to_paper: Transform, context: Context) -> Item:
        """Thicken the bottom line outwards by `depth`, or the top line if it is negative. The cells keep their size."""
        area = self._rounded_area(to_paper)
        bounds, radius = area.rect, area.radius
        y, rise = (bounds.bottom, radius) if depth > 0 else (bounds.y, -radius)

        def edge(start: float, end: float, level: float) -> list[tuple[Point, ...]]:
            """Return the steps along that line and round its two corners."""
            run = radius if start < end else -radius
            from_corner = 1 - outlines.QUARTER_HANDLE
            near, bend = level - rise * from_corner, run * from_corner
            return [
                ((start, level - rise),),
                ((start, near), (start + bend, level), (start + run, level)),
                ((end - run, level),),
                ((end - bend, level), (end, near), (end, level - rise)),
            ]

        first, *steps = *edge(bounds.x, bounds.right, y), *edge(bounds.right, bounds.x, y + depth)
        stroke = self._outer_stroke(context)
        return Path([Outline(first[0], tuple(steps), closed=True)], stroke, stroke.colour)

    def _rounded_area(self, to_paper: Transform) -> Area:
        bounds = Rect.around([to_paper.apply((0, 0)), to_paper.apply((self.columns, self.rows))])
        return Area(bounds, min(self.corners or 0.0, to_paper.scale / 2))

    def _place_labels(
        self, column_labels: list[Frame], row_labels: list[Frame], to_paper: Transform, edge: float
    ) -> list[Item]:
        step = self._cell_bounds(1, 0, to_paper).x - self._cell_bounds(0, 0, to_paper).x
        too_wide = any(label.width > step for label in column_labels)
        too_tall = any(label.height > 0.8 * to_paper.scale for label in row_labels)
        if too_wide or too_tall:
            raise TooTightError(
                _("its labels are larger than its cells"), _("give the grid a style with a smaller size")
            )
        items: list[Item] = []
        for column, label in enumerate(column_labels):
            cell = self._cell_bounds(column, 0, to_paper)
            items.append(label.at(cell.x + (cell.width - label.width) / 2, 0))
        for row, label in enumerate(row_labels):
            cell = self._cell_bounds(0, row, to_paper)
            items.append(label.at(cell.x - edge - _LABEL_GAP - label.width, cell.y + (cell.height - label.height) / 2))
        return items
