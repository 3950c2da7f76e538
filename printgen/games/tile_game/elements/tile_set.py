"""The `tile-set` element draws the 56 tiles in strips, so that every cut is straight and shared."""

import math
from dataclasses import dataclass

from printgen.compose.composed import Composed, Ended, Rest
from printgen.compose.context import Context, Room
from printgen.compose.drawable import Drawable
from printgen.definition.spec.checking import required
from printgen.definition.spec.values import Length
from printgen.elements.parts.lattices import TRIANGLE_HEIGHT
from printgen.games.tile_game import tiles
from printgen.games.tile_game.elements.parts.tile_face import draw_tile
from printgen.games.tile_game.elements.tile_figure import lattice_point
from printgen.messages.message import _
from printgen.messages.problems import TooTightError
from printgen.model import outlines
from printgen.model.frame import Frame, Item, Path
from printgen.model.geometry import Rect, Transform
from printgen.model.units import count_fitting, in_mm

_CUT_LINE_WIDTH = 0.6
_CUTTING_ROOM = 0.12  # how far a face's corners move towards its middle, so that scissors may stray


@dataclass(frozen=True, eq=False)
class _RemainingTiles(Rest):
    pending: tuple[tiles.Numbers, ...]


class TileSet(Drawable):
    """A tile set is all 56 tiles, to cut out. Tiles that do not fit continue on further pieces."""

    kind = "tile-set"
    side: Length = required("The length of a tile's side.")

    def is_elastic(self) -> bool:
        return True

    def compose(self, room: Room, context: Context) -> Composed:
        if self in context.ended:
            return Composed(Frame(0, 0))
        rest = context.rest_of(self, _RemainingTiles)
        pending = rest.pending if rest else tiles.TILES
        per_strip = count_fitting(self.side / 2, room.width - _CUT_LINE_WIDTH) - 1
        rows = count_fitting(self.side * TRIANGLE_HEIGHT, room.height - _CUT_LINE_WIDTH)
        if per_strip < 1 or rows < 1:
            raise TooTightError(
                _("a tile of {side} is larger than the room", side=in_mm(self.side)),
                _("use smaller tiles or larger paper"),
            )
        # The strips are shared evenly among the pieces, so that the last is about as full as the first.
        strips = math.ceil(len(pending) / per_strip)
        pieces = math.ceil(strips / rows)
        count = min(len(pending), per_strip * math.ceil(strips / pieces))
        items: list[Item] = []
        to_paper = Transform(_CUT_LINE_WIDTH / 2 + self.side / 2, _CUT_LINE_WIDTH / 2, self.side)
        context.work.spend(10 * count)
        triangles = []
        for index, numbers in enumerate(pending[:count]):
            corners = [
                to_paper.apply(lattice_point(vertex)) for vertex in tiles.cell_at(index % per_strip, index // per_strip)
            ]
            triangles.append(corners)
            face = [outlines.towards(corner, outlines.middle(corners), _CUTTING_ROOM) for corner in corners]
            items += draw_tile(face, numbers, context, turns_numbers=True)
        cuts = Path(
            [outlines.polygon(*corners) for corners in triangles], context.stroke(_CUT_LINE_WIDTH)._replace(round=True)
        )
        bounds = Rect.around([corner for corners in triangles for corner in corners])
        composed = Composed(
            Frame(bounds.right + _CUT_LINE_WIDTH / 2, bounds.bottom + _CUT_LINE_WIDTH / 2, [cuts, *items])
        )
        if remaining := pending[count:]:
            return composed.with_rest(_RemainingTiles(self, remaining))
        return composed.with_findings(Ended(self))
