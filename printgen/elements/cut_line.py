"""The `cut-line` element shows where to cut a piece in two."""

from printgen.compose.composed import Composed
from printgen.compose.context import THIN, Context, Room
from printgen.compose.drawable import Drawable
from printgen.model import outlines
from printgen.model.frame import Frame, Path
from printgen.model.units import MM


class CutLine(Drawable):
    """A cut line is a dashed, horizontal line with a pair of scissors. In a booklet it is left blank."""

    kind = "cut-line"

    def is_line(self) -> bool:
        return True

    def compose(self, room: Room, context: Context) -> Composed:
        middle, handle_radius = 1.6 * MM, 0.6 * MM
        scissors = []
        for side in (-1, 1):
            scissors.append(outlines.circle((0.75 * MM, middle + side * 0.85 * MM), handle_radius))
            scissors.append(outlines.line((1.3 * MM, middle + side * 0.55 * MM), (5 * MM, middle - side * MM)))
        width = max(room.width if room.wide else 0.0, 10 * MM)
        if context.is_bound:  # the cut would also go through the page behind
            return Composed(Frame(width, 2 * middle))
        dashes = outlines.line((6 * MM, middle), (width, middle))
        items = [
            Path(scissors, context.stroke(0.7)._replace(round=True)),
            Path([dashes], context.stroke(THIN)._replace(dash=(4, 3))),
        ]
        return Composed(Frame(width, 2 * middle, items))
