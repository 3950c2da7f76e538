"""The `shape` element draws a simple figure."""

import math
from collections.abc import Iterator
from typing import Annotated

from printgen.compose.composed import Composed
from printgen.compose.context import HEAVY, Context, Room
from printgen.compose.drawable import Drawable
from printgen.definition.spec.checking import option, required
from printgen.definition.spec.elements import Box
from printgen.definition.spec.values import Colour, Distance, YesNo, one_of
from printgen.messages.message import _
from printgen.messages.problems import TooTightError
from printgen.model import outlines
from printgen.model.frame import Frame, Path, Stroke
from printgen.model.geometry import Area, Point, Rect
from printgen.model.units import MIN_LENGTH


def _star(count: int, inner: float = 1.0) -> list[Point]:
    """Return the corners of a figure that points upwards. Every other corner lies at `inner` times the radius."""
    polar = [(inner if index % 2 else 1.0, math.tau * index / count) for index in range(count)]
    return [(radius * math.sin(angle), -radius * math.cos(angle)) for radius, angle in polar]


_CORNERS = {
    "circle": _star(4),
    "triangle": _star(3),
    "diamond": _star(4),
    "hexagon": _star(6),
    "star": _star(10, 0.4),
}


class Shape(Drawable):
    """A shape is as large as its room allows. A rectangle fills the room, and a line runs across it."""

    kind = "shape"
    shape: Annotated[str, one_of("line", "rectangle", *_CORNERS)] = required("The figure to draw.")
    fill: Colour | None = option(None, "The colour inside it.")
    line: Distance = option(HEAVY, "The thickness of its line; 0 for none.")
    line_colour: Colour | None = option(None, "The colour of its line; `ink` if left out.")
    dashed: YesNo = option(False, "Makes the line dashed.")

    def is_elastic(self) -> bool:
        return not self.is_line()

    def is_line(self) -> bool:
        return self.shape == "line"

    def is_one_area(self) -> bool:
        return self.shape == "rectangle"

    def idle_keys(self, box: Box) -> Iterator[tuple[str, str]]:
        if self.fill and self.is_line():
            yield "fill", 'on a line; use "line-colour"'
        if self.line < MIN_LENGTH and self.dashed:
            yield "dashed", 'with "line: 0"'
        if self.line < MIN_LENGTH and self.line_colour:
            yield "line-colour", 'with "line: 0"'

    def compose(self, room: Room, context: Context) -> Composed:
        dash = (4 * self.line, 3 * self.line) if self.dashed else ()
        colour = self.line_colour or context.colours.ink
        stroke = Stroke(self.line, colour, dash, self.shape in _CORNERS) if self.line >= MIN_LENGTH else None
        half_line = self.line / 2
        if self.is_line():
            width = room.width if room.wide else min(room.width, 20 * HEAVY)
            return Composed(
                Frame(width, self.line, [Path([outlines.line((0, half_line), (width, half_line))], stroke)])
            )
        inside = Rect(0, 0, room.width, room.height).grown(-half_line)
        if min(inside.width, inside.height) < MIN_LENGTH:
            raise TooTightError(_("no room is left for it"), _("give it a height, or make its neighbours smaller"))
        outline = outlines.rectangle(inside)
        if self.shape != "rectangle":
            unit_bounds = Rect.around(_CORNERS[self.shape])
            scale = min(inside.width / unit_bounds.width, inside.height / unit_bounds.height)
            corners = [
                (half_line + (x - unit_bounds.x) * scale, half_line + (y - unit_bounds.y) * scale)
                for x, y in _CORNERS[self.shape]
            ]
            inside = Rect.around(corners)
            outline = outlines.rectangle(inside, scale) if self.shape == "circle" else outlines.polygon(*corners)
        figure = Path([outline], stroke, self.fill, Area(inside) if self.is_one_area() else None)
        return Composed(Frame(inside.right + half_line, inside.bottom + half_line, [figure]))
