"""The `position` element draws a four-in-a-row position, with a tick for each legal move."""

from typing import Annotated

from printgen.compose.composed import Composed
from printgen.compose.context import HEAVY, Context, Room
from printgen.compose.drawable import Drawable
from printgen.definition.spec.checking import option, required
from printgen.definition.spec.values import Length, Word, parsed
from printgen.elements.parts.start_mark import start_mark
from printgen.games.four_in_a_row import positions
from printgen.model import outlines
from printgen.model.frame import Frame, Item, Path
from printgen.model.geometry import Outline, Point, Transform
from printgen.model.units import MM

_CROSS = (((0.25, 0.25), (0.75, 0.75)), ((0.75, 0.25), (0.25, 0.75)))
_TICK = (((0.27, 0.54), (0.44, 0.71), (0.74, 0.3)),)


class Position(Drawable):
    """A position shows part of a four-in-a-row field, with a cross for each mark and a tick for each legal move."""

    kind = "position"
    position: Annotated[positions.Position, parsed(positions.read_position, "picture")] = required(
        "One line for each row, with the start row last. Write x for a mark and . for an empty square."
    )
    cell: Length = option(5 * MM, "The width of a square, if there is room.")
    start_label: Word = option("", "A word beside the start row.")

    def compose(self, room: Room, context: Context) -> Composed:
        columns, rows = len(self.position.heights), self.position.rows
        context.work.spend(columns * rows)
        left = start_mark(self.start_label, self.cell, context).width + HEAVY / 2
        cell = max(2 * MM, min(self.cell, (room.width - left - HEAVY / 2) / columns))
        to_paper = Transform(left, HEAVY / 2, cell)

        def line(*points: Point) -> Outline:
            return outlines.line(*map(to_paper.apply, points))

        def symbols(squares: list[positions.Square], strokes: tuple[tuple[Point, ...], ...]) -> list[Outline]:
            return [
                line(*((column + x, rows - 1 - row + y) for x, y in stroke))
                for column, row in squares
                for stroke in strokes
            ]

        inner = [line((0, row), (columns, row)) for row in range(rows)]
        inner += [line((column, 0), (column, rows)) for column in range(1, columns)]
        arrow, height = start_mark(self.start_label, cell, context), rows * cell + HEAVY
        cross_stroke = context.stroke(cell / 9, context.colours.ink)._replace(round=True)
        tick_stroke = context.stroke(cell / 14, context.colours.accent)._replace(round=True)
        items: list[Item] = [
            Path(inner, context.stroke()),
            # The border is open at the top, as the field goes on.
            Path([line((0, 0), (0, rows), (columns, rows), (columns, 0))], context.stroke(HEAVY, context.colours.ink)),
            Path(symbols(self.position.marks(), _CROSS), cross_stroke),
            Path(symbols(self.position.legal_moves(), _TICK), tick_stroke),
            arrow.at(0, max(0.0, height - HEAVY / 2 - arrow.height)),
        ]
        return Composed(Frame(left + columns * cell + HEAVY / 2, max(height, arrow.height), items))
