"""Room with nothing in it."""

from printgen.compose.setting import Drawable, Room, Setting
from printgen.model.frame import Frame


class Space(Drawable):
    """Nothing. Give it a `height` or a `width`; with `fill` it pushes its neighbours apart."""

    kind = "space"

    def compose(self, room: Room, setting: Setting) -> Frame:
        return Frame(0, 0)
