"""The `tile` element draws one tile of the tile game."""

import re

from printgen.compose.composed import Composed
from printgen.compose.context import Context, Room
from printgen.compose.drawable import Drawable
from printgen.definition.spec.checking import option, required
from printgen.definition.spec.values import Length, Word, YesNo
from printgen.elements.parts.lattices import TRIANGLE_HEIGHT
from printgen.games.tile_game import tiles
from printgen.games.tile_game.elements.parts.tile_face import draw_tile
from printgen.messages.message import English, _
from printgen.messages.problems import BadValueError, TooTightError, quoted
from printgen.model.frame import Frame
from printgen.model.units import MM


class Tile(Drawable):
    """A tile is one of the 56, with a corner upwards."""

    kind = "tile"
    tile: Word = required("Its three numbers, clockwise from the top, such as `1 2 3`.")
    side: Length | None = option(None, "A fixed length for its side; as large as the room allows if left out.")
    numbers: YesNo = option(True, "`no` leaves out the numbers, for a small picture.")

    def verify(self) -> None:
        if not re.fullmatch(r"[0-5]([ -]+[0-5]){2}", self.tile) or tiles.tile_of(self._numbers()) is None:
            hint = English("write three numbers from 0 to 5 that rise clockwise, such as 1 2 3")
            raise BadValueError(English(f"the set has no tile {quoted(self.tile)}"), hint)

    def is_elastic(self) -> bool:
        return self.side is None

    def compose(self, room: Room, context: Context) -> Composed:
        side = self.side or min(room.width, room.height / TRIANGLE_HEIGHT)
        if side < 2 * MM:
            raise TooTightError(_("its tiles would be under 2 mm"), _("give it more room"))
        height = side * TRIANGLE_HEIGHT
        corners = [(side / 2, 0.0), (side, height), (0.0, height)]
        items = draw_tile(corners, self._numbers(), context, shows_numbers=self.numbers, is_alone=True)
        return Composed(Frame(side, height, items))

    def _numbers(self) -> tiles.Numbers:
        return tuple(int(digit) for digit in self.tile if digit.isdecimal())
