"""Lines and figures through points."""

from typing import Annotated

from printgen.compose.composed import Composed
from printgen.compose.context import Context, Room
from printgen.compose.drawable import Drawable
from printgen.definition.spec.checking import required
from printgen.definition.spec.values import Extent, Reads, read_spot
from printgen.elements.parts.path_style import PathLook
from printgen.model.frame import Frame
from printgen.model.geometry import Rect

Point = Annotated[tuple[Extent, ...], Reads(read_spot, "point", {"type": "array"})]


class PathElement(PathLook, Drawable):
    """A line through points, straight or smooth. A percentage in `band` or `rungs` is of its room's width."""

    kind = "path"
    path: tuple[Point, ...] = required("Each is [from the left, from the top] of its room, in lengths or percentages.")

    def verify(self) -> None:
        self.verify_with(self.path)

    def is_elastic(self) -> bool:
        return any(y.share for _, y in self.path)

    def compose(self, room: Room, context: Context) -> Composed:
        points = [(x.within(room.width), y.within(room.height)) for x, y in self.path]
        drawn = self.drawn(points, Rect(0, 0, room.width, room.height), room.width, context)
        # It takes all of the room that its percentages are of, so that no alignment moves them.
        width = room.width if any(x.share for x, _ in self.path) else drawn.width
        return Composed(Frame(width, room.height if self.is_elastic() else drawn.height, drawn.items))
