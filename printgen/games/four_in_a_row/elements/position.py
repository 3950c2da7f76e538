"""The `position` element draws a four-in-a-row position: its legal moves, its win or its turn of two marks."""

from typing import Annotated

from printgen.compose.composed import Composed
from printgen.compose.context import HEAVY, Context, Room
from printgen.compose.drawable import Drawable
from printgen.definition.spec.checking import option, required
from printgen.definition.spec.values import Colour, Length, Word, YesNo, one_of, parsed
from printgen.elements.parts.start_mark import start_mark
from printgen.games.four_in_a_row import positions
from printgen.games.four_in_a_row.positions import Square
from printgen.model import outlines
from printgen.model.frame import Frame, Item, Path
from printgen.model.geometry import Outline, Point, Rect, Transform
from printgen.model.units import MM

# Symbols are measured in squares, from a square's middle.
_CROSS = (((-0.21, -0.21), (0.21, 0.21)), ((0.21, -0.21), (-0.21, 0.21)))
_TICK = (((-0.23, 0.04), (-0.06, 0.21), (0.24, -0.2)),)
_RING_RADIUS = 0.23
_RIM_RADIUS = 0.18


class Position(Drawable):
    """A position shows part of a four-in-a-row field. The build fails unless `shows` is true of it."""

    kind = "position"
    position: Annotated[positions.Position, parsed(positions.read_position, "picture")] = required(
        "One line for each row, with the start row last. Write x or o for a mark, `[x]` for a new one, and . for an "
        "empty square."
    )
    shows: Annotated[str, one_of("moves", "win", "legal", "illegal")] = option(
        "moves",
        "`moves`, the default, ticks each legal move. `win` frames four in a row. `legal` and `illegal` frame a "
        "turn's two new marks, which may not touch.",
    )
    cell: Length = option(5 * MM, "The width of a square, if there is room.")
    highlight: Colour | None = option(None, "A colour for the squares that are ticked or framed.")
    arrow: YesNo = option(True, "`no` leaves out the arrow beside the start row, and its word.")
    start_label: Word = option("", "A word beside the start row.")

    def verify(self) -> None:
        positions.check_claim(self.position, self.shows)

    def compose(self, room: Room, context: Context) -> Composed:
        columns, rows = len(self.position.columns), self.position.rows
        context.work.spend(columns * rows)
        left = HEAVY / 2 + (start_mark(self.start_label, self.cell, context).width if self.arrow else 0)
        cell = max(2 * MM, min(self.cell, (room.width - left - HEAVY / 2) / columns))
        to_paper = Transform(left, HEAVY / 2, cell)
        shown = [self._bounds(square, to_paper) for square in self._shown_squares()]
        rims = [outlines.rectangle(bounds, _RIM_RADIUS * cell) for bounds in shown]
        items: list[Item] = []
        if self.highlight:
            items.append(Path([outlines.rectangle(bounds) for bounds in shown], fill=self.highlight))
        items += self._lines(to_paper, context)
        items += self._marks(to_paper, context)
        if self.shows == "moves":
            ticks = self._symbols(self.position.legal_moves(), _TICK, to_paper)
            items.append(Path(ticks, context.stroke(cell / 12, context.colours.accent)._replace(round=True)))
        else:
            # The rim tells these marks from the others where the highlight is lost, as in a photocopy.
            items.append(Path(rims, context.stroke(1.2 * HEAVY, context.colours.ink)))
        height = rows * cell + HEAVY
        if self.arrow:
            arrow = start_mark(self.start_label, cell, context)
            items.append(arrow.at(0, max(0.0, height - HEAVY / 2 - arrow.height)))
            height = max(height, arrow.height)
        drawn = [item for item in items if not isinstance(item, Path) or item.outlines]
        return Composed(Frame(left + columns * cell + HEAVY / 2, height, drawn))

    def _shown_squares(self) -> list[Square]:
        if self.shows == "moves":
            return self.position.legal_moves()
        if self.shows == "win":
            return sorted({square for sign in "xo" for line in self.position.wins(sign) for square in line})
        return list(self.position.new)

    def _bounds(self, square: Square, to_paper: Transform) -> Rect:
        column, row = square
        return Rect(*to_paper.apply((column, self.position.rows - 1 - row)), to_paper.scale, to_paper.scale)

    def _point(self, square: Square, from_middle: Point, to_paper: Transform) -> Point:
        (column, row), (x, y) = square, from_middle
        return to_paper.apply((column + 0.5 + x, self.position.rows - 0.5 - row + y))

    def _symbols(
        self, squares: list[Square], strokes: tuple[tuple[Point, ...], ...], to_paper: Transform
    ) -> list[Outline]:
        return [
            outlines.line(*(self._point(square, point, to_paper) for point in stroke))
            for square in squares
            for stroke in strokes
        ]

    def _lines(self, to_paper: Transform, context: Context) -> list[Item]:
        columns, rows = len(self.position.columns), self.position.rows

        def line(*points: Point) -> Outline:
            return outlines.line(*map(to_paper.apply, points))

        inner = [line((0, row), (columns, row)) for row in range(rows)]
        inner += [line((column, 0), (column, rows)) for column in range(1, columns)]
        # The border is open at the top, as the field goes on.
        border = line((0, 0), (0, rows), (columns, rows), (columns, 0))
        width = HEAVY if self.shows == "moves" else HEAVY / 2  # so that a rim stands out from it
        return [
            Path(inner, context.stroke()),
            Path([border], context.stroke(width, context.colours.accent)._replace(round=True)),
        ]

    def _marks(self, to_paper: Transform, context: Context) -> list[Item]:
        cell = to_paper.scale
        crosses = self._symbols(self.position.marks("x"), _CROSS, to_paper)
        middles = [self._point(square, (0, 0), to_paper) for square in self.position.marks("o")]
        rings = [outlines.circle(middle, _RING_RADIUS * cell) for middle in middles]
        return [
            Path(crosses, context.stroke(cell / 9, context.colours.ink)._replace(round=True)),
            Path(rings, context.stroke(cell / 12, context.colours.accent)),
        ]
