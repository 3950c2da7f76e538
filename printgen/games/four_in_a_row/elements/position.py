"""The `position` element draws a four-in-a-row position: its legal moves, its win or its turn of two marks."""

from typing import Annotated

from printgen.compose.composed import Composed
from printgen.compose.context import HEAVY, THIN, Context, Room
from printgen.compose.drawable import Drawable
from printgen.definition.spec.checking import option, required
from printgen.definition.spec.values import Colour, Length, Word, YesNo, one_of, parsed
from printgen.elements.parts.start_mark import start_mark
from printgen.games.four_in_a_row import positions
from printgen.games.four_in_a_row.positions import Square
from printgen.model import outlines
from printgen.model.colours import WHITE
from printgen.model.frame import Frame, Item, Path, Stroke
from printgen.model.geometry import Outline, Point, Rect, Transform
from printgen.model.units import MM

# Symbols are measured in squares, from a square's middle.
_CROSS = (((-0.21, -0.21), (0.21, 0.21)), ((0.21, -0.21), (-0.21, 0.21)))
_TICK = (((-0.23, 0.04), (-0.06, 0.21), (0.24, -0.2)),)
_RING_RADIUS = 0.23
_COUNTER_RADIUS = 0.27
_RIM_RADIUS = 0.18
_DOT_RADIUS = 0.11
_LOOP_WIDTH = 0.84
_STRIKE_INSET = 0.08


class Position(Drawable):
    """A position shows part of a four-in-a-row field. The build fails unless `shows` is true of it."""

    kind = "position"
    position: Annotated[positions.Position, parsed(positions.read_position, "picture")] = required(
        "One line for each row, with the start row last. Write x or o for a mark, `[x]` for a new one, and . for an "
        "empty square."
    )
    shows: Annotated[str, one_of("moves", "win", "legal", "illegal")] = option(
        "moves",
        "`moves`, the default, ticks each legal move. `win` draws a loop round four in a row. `legal` and `illegal` "
        "frame a turn's two new marks, which may not touch. An `illegal` picture is struck through.",
    )
    cell: Length = option(5 * MM, "The width of a square, if there is room.")
    ticks: YesNo = option(True, "`no` shows the legal moves as small dots.")
    counters: YesNo = option(False, "Draws x and o as dark and white discs, and strikes no picture through.")
    highlight: Colour | None = option(None, "A colour for the legal moves, the win or the new marks.")
    line_colour: Colour | None = option(None, "The colour of the lines between squares; `line` if left out.")
    arrow: YesNo = option(True, "`no` leaves out the arrow beside the start row, and its word.")
    start_label: Word = option("", "A word beside the start row.")

    def verify(self) -> None:
        positions.check_claim(self.position, self.shows)

    def compose(self, room: Room, context: Context) -> Composed:
        columns, rows = len(self.position.columns), self.position.rows
        context.work.spend(columns * rows)
        left = HEAVY / 2 + (start_mark(self.start_label, self.cell, context).width if self.arrow else 0)
        cell = max(2 * MM, min(self.cell, (room.width - left - HEAVY / 2) / columns))
        top = HEAVY / 2
        to_paper = Transform(left, top, cell)
        items = self._lines(to_paper, context)
        if self.shows == "moves":
            items = self._with_moves(items, to_paper, context)
        elif self.shows == "win":
            items += self._loops(to_paper, context)
        else:
            # The rim tells these marks from the others where the highlight is lost, as in a photocopy.
            rims = [outlines.rectangle(self._bounds(new, to_paper), _RIM_RADIUS * cell) for new in self.position.new]
            rim = (
                context.stroke(HEAVY, context.colours.accent)
                if self.counters
                else context.stroke(1.2 * HEAVY, context.colours.ink)
            )
            items.append(Path(rims, rim, fill=self.highlight))
        items += self._counters(to_paper, context) if self.counters else self._marks(to_paper, context)
        if self.shows == "illegal" and not self.counters:
            stroke = context.stroke(cell / 6, context.colours.ink)._replace(round=True)
            ends = ((_STRIKE_INSET, rows - _STRIKE_INSET), (columns - _STRIKE_INSET, _STRIKE_INSET))
            items.append(Path([outlines.line(*map(to_paper.apply, ends))], stroke))
        height = top + rows * cell + HEAVY / 2
        if self.arrow:
            arrow = start_mark(self.start_label, cell, context)
            items.append(arrow.at(0, max(0.0, height - HEAVY / 2 - arrow.height)))
            height = max(height, arrow.height)
        drawn = [item for item in items if not isinstance(item, Path) or item.outlines]
        return Composed(Frame(left + columns * cell + HEAVY / 2, height, drawn))

    def _with_moves(self, lines: list[Item], to_paper: Transform, context: Context) -> list[Item]:
        cell, moves = to_paper.scale, self.position.legal_moves()
        squares = [outlines.rectangle(self._bounds(move, to_paper)) for move in moves]
        fills = [Path(squares, fill=self.highlight)] if self.highlight else []
        if not self.ticks:
            dots = [outlines.circle(self._point(move, (0, 0), to_paper), _DOT_RADIUS * cell) for move in moves]
            return [*fills, *lines, Path(dots, fill=context.colours.ink)]
        pen = context.stroke(cell / 12, context.colours.accent)._replace(round=True)
        return [*fills, *lines, Path(self._symbols(moves, _TICK, to_paper), pen)]

    def _loops(self, to_paper: Transform, context: Context) -> list[Item]:
        """Return a loop round each win. It is a broad dark line with a narrower, light one on top."""
        wins = [
            outlines.line(self._point(win[0], (0, 0), to_paper), self._point(win[-1], (0, 0), to_paper))
            for sign in "xo"
            for win in self.position.wins(sign)
        ]
        width = _LOOP_WIDTH * to_paper.scale
        return [
            Path(wins, Stroke(width + HEAVY / 2, context.colours.ink, round=True)),
            Path(wins, Stroke(width - HEAVY / 2, self.highlight or WHITE, round=True)),
        ]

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
        is_heavy = self.shows == "moves" and self.ticks and not self.counters
        width = HEAVY if is_heavy else HEAVY / 2  # so that a rim stands out from it
        return [
            Path(inner, context.stroke(THIN, self.line_colour)),
            Path([border], context.stroke(width, context.colours.accent)._replace(round=True)),
        ]

    def _counters(self, to_paper: Transform, context: Context) -> list[Item]:
        cell, accent = to_paper.scale, context.colours.accent
        items: list[Item] = []
        for sign, fill in (("x", accent), ("o", WHITE)):
            middles = [self._point(square, (0, 0), to_paper) for square in self.position.marks(sign)]
            discs = [outlines.circle(middle, _COUNTER_RADIUS * cell) for middle in middles]
            items.append(Path(discs, context.stroke(max(THIN, cell / 15), accent), fill))
        return items

    def _marks(self, to_paper: Transform, context: Context) -> list[Item]:
        cell = to_paper.scale
        crosses = self._symbols(self.position.marks("x"), _CROSS, to_paper)
        middles = [self._point(square, (0, 0), to_paper) for square in self.position.marks("o")]
        rings = [outlines.circle(middle, _RING_RADIUS * cell) for middle in middles]
        return [
            Path(crosses, context.stroke(cell / 9, context.colours.ink)._replace(round=True)),
            Path(rings, context.stroke(cell / 12, context.colours.accent)),
        ]
