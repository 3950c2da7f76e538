"""This module draws one tile: a rounded triangle with a coloured sector and a number in each corner."""

import math
from collections.abc import Sequence

from printgen.compose.context import THIN, Context
from printgen.compose.lines import word
from printgen.games.tile_game.tiles import Numbers
from printgen.model import outlines
from printgen.model.colours import WHITE
from printgen.model.frame import Item, Nested, Path, Stroke
from printgen.model.geometry import Outline, Point, Transform
from printgen.model.units import MM

_SHRINKING = 0.06  # how far each corner moves towards the middle, which leaves a gap between tiles
_NUMBER_POSITION = 0.53  # of the way from a corner to the middle
_ARC_HANDLE = 4 / 3 * math.tan(math.pi / 12)  # of the radius, for a Bézier curve to follow a sixth of a circle
_MAX_RIM, _MAX_NEW_RIM = 1.4, 2.6  # pt
_MIN_OUTLINED_SIDE = 11 * MM  # among smaller tiles, outlines would crowd the numbers
# These are shares of a tile's side.
_ROUNDING = 0.11
_SECTOR_RADIUS = 0.445
_NUMBER_SIZE = 0.235
_STUD_RADIUS = 0.075
_RIM, _NEW_RIM = 0.017, 0.048


def draw_tile(
    corners: Sequence[Point],
    numbers: Numbers,
    context: Context,
    *,
    shows_numbers: bool = True,
    is_new: bool = False,
    is_alone: bool = False,
    turns_numbers: bool = False,
) -> list[Item]:
    """Return a tile that lies just inside these corners. A new tile is dark, so that it stands out without colour."""
    colours, side = context.colours, math.dist(corners[0], corners[1])
    middle, inner = outlines.middle(list(corners)), _inner_corners(corners)
    body = [_rounded_triangle(inner)]
    items: list[Item] = [Path(body, fill=colours.accent if is_new else WHITE)]
    # A photocopier loses the pastels, but keeps their outlines.
    edge = Stroke(THIN, colours.accent, round=True) if is_alone or side >= _MIN_OUTLINED_SIDE else None
    for index, number in enumerate(numbers):
        items.append(Path([_sector(inner[index], inner[index - 2], inner[index - 1])], edge, colours.pastels[number]))
    rim = min(_MAX_NEW_RIM, side * _NEW_RIM) if is_new else min(_MAX_RIM, side * _RIM)
    items.append(Path(body, Stroke(max(THIN, rim), colours.accent, round=True)))
    if not shows_numbers:
        return items
    style = context.style._replace(size=side * _NUMBER_SIZE, bold=True, italic=False, colour=colours.ink)
    for corner, number in zip(corners, numbers, strict=True):
        x, y = outlines.towards(corner, middle, _NUMBER_POSITION)
        # A turned number has its top towards its corner, so that the tile looks right from every side.
        angle = math.degrees(math.atan2(corner[0] - middle[0], middle[1] - corner[1])) if turns_numbers else 0
        digit = word(str(number), style)
        position = Transform.turning(angle)._replace(x=x, y=y)
        items.append(Nested(digit, position.after(Transform(-digit.width / 2, -digit.height / 2))))
    return items


def draw_plain_tile(corners: Sequence[Point], context: Context, *, is_new: bool) -> list[Item]:
    """Return a tile in one colour, for a small figure in which only the shape matters."""
    colours, side = context.colours, math.dist(corners[0], corners[1])
    rim = Stroke(max(THIN, min(_MAX_RIM, side * _RIM)), colours.accent, round=True)
    body = Path([_rounded_triangle(_inner_corners(corners))], rim, colours.accent if is_new else colours.pastels[1])
    if is_new:
        return [body]
    # Where tints are lost, the stud tells a tile from a hole.
    stud = outlines.circle(outlines.middle(list(corners)), side * _STUD_RADIUS)
    return [body, Path([stud], fill=colours.accent)]


def _inner_corners(corners: Sequence[Point]) -> list[Point]:
    middle = outlines.middle(list(corners))
    return [outlines.towards(corner, middle, _SHRINKING) for corner in corners]


def _tip(corner: Point, following: Point, preceding: Point) -> tuple[Point, tuple[Point, ...]]:
    """Return where the rounding of a corner begins, and the curve to where it ends."""
    start, end = outlines.towards(corner, preceding, _ROUNDING), outlines.towards(corner, following, _ROUNDING)
    return start, (outlines.towards(start, corner, 0.72), outlines.towards(end, corner, 0.72), end)


def _rounded_triangle(corners: Sequence[Point]) -> Outline:
    steps: list[tuple[Point, ...]] = []
    for index, corner in enumerate(corners):
        start, curve = _tip(corner, corners[index - 2], corners[index - 1])
        steps += [(start,), curve]
    return Outline(steps[0][0], tuple(steps[1:]), closed=True)


def _sector(corner: Point, following: Point, preceding: Point) -> Outline:
    """Return the sixth of a disc that fills a corner."""
    start, curve = _tip(corner, following, preceding)
    first, last = (outlines.towards(corner, other, _SECTOR_RADIUS) for other in (following, preceding))

    def handle(point: Point, own: Point, other: Point) -> Point:
        """Return the control point of the arc's end on the side towards `own`, at a right angle to that side."""
        foot = outlines.towards(corner, own, 0.5)
        share = _SECTOR_RADIUS * _ARC_HANDLE * math.dist(corner, own) / math.dist(foot, other)
        return (point[0] + (other[0] - foot[0]) * share, point[1] + (other[1] - foot[1]) * share)

    arc = (handle(first, following, preceding), handle(last, preceding, following), last)
    return Outline(start, (curve, (first,), arc), closed=True)
