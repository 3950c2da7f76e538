"""The 56 tiles, nested in strips so that every cut is straight and shared."""

import math
from dataclasses import dataclass

from printgen.compose.composed import Composed, Ended, Rest
from printgen.compose.context import Context, Room
from printgen.compose.drawable import Drawable
from printgen.compose.lines import word
from printgen.definition.spec.checking import required
from printgen.definition.spec.values import Length
from printgen.elements.parts.lattices import TRIANGLE_HEIGHT
from printgen.games.tile_game import tiles
from printgen.games.tile_game.elements.tile_figure import lattice_point
from printgen.messages.message import _
from printgen.messages.problems import TooTightError
from printgen.model import outlines
from printgen.model.frame import Frame, Item, Nested, Path
from printgen.model.geometry import Point, Rect, Transform
from printgen.model.units import how_many, in_mm

_CUT = 0.6


@dataclass(frozen=True, eq=False)
class _TilesLeft(Rest):
    waiting: tuple[tiles.Numbers, ...]


class TileSet(Drawable):
    """All 56 tiles, to cut out. Those that do not fit run on to further pieces."""

    kind = "tile-set"
    side: Length = required("The length of a tile's side.")

    def is_elastic(self) -> bool:
        return True

    def compose(self, room: Room, context: Context) -> Composed:
        if self in context.ended:
            return Composed(Frame(0, 0))
        earlier = context.rest_of(self, _TilesLeft)
        waiting = earlier.waiting if earlier else tiles.TILES
        across = how_many(self.side / 2, room.width - _CUT) - 1
        rows = how_many(self.side * TRIANGLE_HEIGHT, room.height - _CUT)
        if across < 1 or rows < 1:
            raise TooTightError(
                _("a tile of {side} is larger than the room", side=in_mm(self.side)),
                _("use smaller tiles or larger paper"),
            )
        # No more strips than it takes, so that the last piece is about as full as the first.
        strips = math.ceil(len(waiting) / across)
        count = min(len(waiting), across * math.ceil(strips / math.ceil(strips / rows)))
        items: list[Item] = []
        to_paper = Transform(_CUT / 2 + self.side / 2, _CUT / 2, self.side)
        context.work.spend(10 * count)
        shapes = []
        for index, numbers in enumerate(waiting[:count]):
            corners = [
                to_paper.apply(lattice_point(vertex)) for vertex in tiles.cell_at(index % across, index // across)
            ]
            shapes.append(corners)
            items += self._face(corners, numbers, context)
        cuts = Path([outlines.polygon(*corners) for corners in shapes], context.stroke(_CUT)._replace(round=True))
        bounds = Rect.around([corner for corners in shapes for corner in corners])
        composed = Composed(Frame(bounds.right + _CUT / 2, bounds.bottom + _CUT / 2, [cuts, *items]))
        return composed.leaving(_TilesLeft(self, waiting[count:])) if waiting[count:] else composed.finding(Ended(self))

    def _face(self, corners: list[Point], numbers: tiles.Numbers, context: Context) -> list[Item]:
        middle = outlines.middle(corners)
        style = context.style._replace(size=self.side * 0.22, bold=True)
        items: list[Item] = [Path([outlines.circle(middle, self.side / 40)], fill=context.colours.accent)]
        for corner, number in zip(corners, numbers, strict=True):
            # Each number has its head towards its corner, so that no way up is the right one.
            angle = math.degrees(math.atan2(corner[0] - middle[0], middle[1] - corner[1]))
            x, y = outlines.towards(corner, middle, 0.52)
            digit = word(str(number), style)
            turned = Transform.turning(angle)._replace(x=x, y=y)
            items.append(Nested(digit, turned.after(Transform(-digit.width / 2, -digit.height / 2))))
        return items
