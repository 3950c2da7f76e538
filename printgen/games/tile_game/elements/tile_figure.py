"""The `tile-figure` element draws a move in the tile game, after checking it by the rules."""

from typing import Annotated

from printgen.compose.composed import Composed
from printgen.compose.context import HEAVY, THIN, Context, Room
from printgen.compose.drawable import Drawable
from printgen.compose.lines import single_line
from printgen.compose.slices import Slice, pile
from printgen.definition.spec.checking import option, required
from printgen.definition.spec.values import Length, Word, YesNo, one_of, whole_number
from printgen.elements.parts.lattices import TRIANGLE_HEIGHT
from printgen.games.tile_game import tiles
from printgen.games.tile_game.elements.parts.tile_face import draw_plain_tile, draw_tile
from printgen.games.tile_game.moves import CLAIMS, Move, read_move
from printgen.messages.message import English, _
from printgen.messages.problems import BadValueError, TooTightError
from printgen.model import outlines
from printgen.model.colours import WHITE
from printgen.model.frame import Frame, Item, Path, Stroke
from printgen.model.geometry import Point, Rect, Transform
from printgen.model.spans import Span
from printgen.model.units import MM

_BADGE_RADIUS = 0.125  # of the circled cross on a mismatched corner, as a share of a tile's side


def lattice_point(vertex: tiles.Vertex) -> Point:
    """Return where a vertex lies, measured in tile sides."""
    return (vertex[0] / 2, vertex[1] * TRIANGLE_HEIGHT)


class TileFigure(Drawable):
    """A tile figure shows a move in the tile game. The build fails unless one set can lay it and `shows` is true."""

    kind = "tile-figure"
    tile_figure: Word = required(
        "The number at each corner, seen from above. `[3]` is a corner of the new tile, and `4[3]` a mismatched one. "
        "Three corners with `*` surround a hole."
    )
    shows: Annotated[str, one_of(*CLAIMS)] = required("What the new tile does. `legal` is a move with no bonus.")
    side: Length | None = option(None, "A fixed length for a tile's side; as large as the room allows if left out.")
    numbers: YesNo = option(True, "`no` draws plain tiles, for a small picture.")
    highlight: YesNo = option(True, "`no` draws the new tile like the others and marks no corner, for an ornament.")
    cross: YesNo = option(True, "`no` leaves out the cross on a mismatched corner.")
    sum: YesNo = option(False, "Prints the sum of the move's points below the figure.")
    bonus: Annotated[int, whole_number(0, 99_999)] | None = option(None, "The bonus in that sum, such as `$hexagon`.")

    def verify(self) -> None:
        read_move(self.tile_figure, self.shows)
        if self.sum and self.shows == "illegal":
            raise BadValueError(English("an illegal move has no sum"), English('remove "sum"'))
        if self.sum and (self.bonus is not None) != (self.shows in tiles.BONUSES):
            hint = English(f'add "bonus: ${self.shows}"' if self.bonus is None else 'remove "bonus"')
            raise BadValueError(English("the sum has a bonus when the move earns one, and only then"), hint)

    def is_elastic(self) -> bool:
        return self.side is None

    def compose(self, room: Room, context: Context) -> Composed:
        move = read_move(self.tile_figure, self.shows)
        context.work.spend(10 * len(move.table))
        sum_slices = (
            [Slice(Composed(self._draw_sum(move, room, context)), gap_before=context.style.size / 3)]
            if self.sum
            else []
        )
        points = [lattice_point(vertex) for cell in (*move.table, move.cell) for vertex in cell]
        points += [
            corner
            for at in self._crossed_corners(move)
            for corner in Rect(*lattice_point(at), 0, 0).grown(_BADGE_RADIUS).corners()
        ]
        extent = Rect.around(points)
        height = room.height - sum(part.gap_before + part.frame.height for part in sum_slices)
        side = self.side or min((room.width - HEAVY) / extent.width, (height - HEAVY) / extent.height)
        if side < 2 * MM:
            raise TooTightError(_("its tiles would be under 2 mm"), _("give it more room"))
        to_paper = Transform(HEAVY / 2 - extent.x * side, HEAVY / 2 - extent.y * side, side)
        items = self._draw_tiles(move, to_paper, context)
        if self.highlight:
            items += self._draw_corner_marks(move, to_paper, context)
        figure = Frame(extent.width * side + HEAVY, extent.height * side + HEAVY, items)
        if sum_slices and room.tall:  # sums on a row of cards then line up, whatever the figures' heights
            figure = Frame(
                figure.width, max(height, figure.height), [figure.at(0, max(0.0, height - figure.height) / 2)]
            )
        return pile([Slice(Composed(figure)), *sum_slices], 0.5)

    def _crossed_corners(self, move: Move) -> list[tiles.Vertex]:
        return list(move.mismatches()) if self.cross else []

    def _draw_sum(self, move: Move, room: Room, context: Context) -> Frame:
        terms = list(tiles.tile_of(move.numbers) or ())
        if self.bonus is not None:
            terms.append(self.bonus)
        return single_line((Span(" + ".join(map(str, terms)) + " = "), Span(str(sum(terms)), bold=True)), room, context)

    def _draw_tiles(self, move: Move, to_paper: Transform, context: Context) -> list[Item]:
        items: list[Item] = []
        for cell, numbers in (*move.table.items(), (move.cell, move.numbers)):
            corners = [to_paper.apply(lattice_point(vertex)) for vertex in cell]
            is_new = self.highlight and cell == move.cell
            if self.numbers:
                items += draw_tile(corners, numbers, context, is_new=is_new)
            else:
                items += draw_plain_tile(corners, context, is_new=is_new)
        return items

    def _draw_corner_marks(self, move: Move, to_paper: Transform, context: Context) -> list[Item]:
        """Draw a dot on each corner that earns a bonus, and a circled cross on each mismatched corner."""
        side, edge = to_paper.scale, _edge_stroke(context)
        # A plain hexagon needs no dot, but a plain bridge must show where it touches.
        has_dots = self.shows == "bridge" or (self.numbers and self.shows != "illegal")
        bonus_corners = tiles.bonus_for(move.table, move.cell)[1] if has_dots else []
        radius = side / 12 if self.numbers else side / 7
        dots = [outlines.circle(to_paper.apply(lattice_point(vertex)), radius) for vertex in bonus_corners]
        items: list[Item] = [Path(dots, edge._replace(width=min(HEAVY, max(THIN, side / 40))), WHITE)]
        for spot in (to_paper.apply(lattice_point(vertex)) for vertex in self._crossed_corners(move)):
            arms = Rect(*spot, 0, 0).grown(side * _BADGE_RADIUS * 0.42).corners()
            items.append(Path([outlines.circle(spot, side * _BADGE_RADIUS)], edge, WHITE))
            items.append(Path([outlines.line(*arms[::2]), outlines.line(*arms[1::2])], edge._replace(width=HEAVY)))
        return items


def _edge_stroke(context: Context) -> Stroke:
    return context.stroke(THIN, context.colours.ink)._replace(round=True)
