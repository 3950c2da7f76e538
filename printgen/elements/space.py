"""The `space` element takes up room and prints nothing."""

from printgen.compose.composed import Composed
from printgen.compose.context import Context, Room
from printgen.compose.drawable import Drawable
from printgen.model.frame import Frame


class Space(Drawable):
    """A space prints nothing. Give it a `height` or a `width`; `fill` pushes its neighbours apart."""

    kind = "space"

    def compose(self, room: Room, context: Context) -> Composed:
        return Composed(Frame(0, 0))
