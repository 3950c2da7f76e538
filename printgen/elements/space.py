"""Room with nothing in it."""

from printgen.compose.composed import Composed
from printgen.compose.context import Context, Room
from printgen.compose.drawable import Drawable
from printgen.model.frame import Frame


class Space(Drawable):
    """Nothing. Give it a `height` or a `width`; with `fill` it pushes its neighbours apart."""

    kind = "space"

    def compose(self, room: Room, context: Context) -> Composed:
        return Composed(Frame(0, 0))
