"""The `path` element draws lines and figures through points."""

from collections.abc import Iterator
from typing import Annotated

from printgen.compose.composed import Composed
from printgen.compose.context import Context, Room
from printgen.compose.drawable import Drawable
from printgen.definition.spec.checking import required
from printgen.definition.spec.elements import Box
from printgen.definition.spec.values import Extent, Reads, read_spot
from printgen.elements.parts.path_style import PathStyle
from printgen.model.frame import Frame
from printgen.model.geometry import Rect

PointSpec = Annotated[tuple[Extent, ...], Reads(read_spot, "point", {"type": "array"})]


class PathElement(PathStyle, Drawable):
    """A path is a straight or smooth line through points. A percentage in `band` or `rungs` is of its room's width."""

    kind = "path"
    path: tuple[PointSpec, ...] = required(
        "The points, each as [from the left, from the top] of the room, in lengths or percentages."
    )

    def verify(self) -> None:
        self.verify_path(self.path)

    def is_elastic(self) -> bool:
        return any(y.share for _, y in self.path)

    def idle_keys(self, box: Box) -> Iterator[tuple[str, str]]:
        yield from self.idle_line_keys()

    def compose(self, room: Room, context: Context) -> Composed:
        points = [(x.within(room.width), y.within(room.height)) for x, y in self.path]
        frame = self.draw(points, Rect(0, 0, room.width, room.height), room.width, context)
        # A path with percentages takes the whole room, so that alignment cannot move its points.
        width = room.width if any(x.share for x, _ in self.path) else frame.width
        return Composed(Frame(width, room.height if self.is_elastic() else frame.height, frame.items))
