"""The areas that are filled, or clipped to."""

from collections.abc import Sequence
from itertools import combinations
from math import dist

from fontTools.misc.transform import Transform

from printgen.model.artwork import ArtGroup, ArtPath, Region
from printgen.model.geometry import Outline, Rect
from printgen.svg import errors
from printgen.svg.shapes import moved, points_of

_THINNEST = 0.005  # in the artwork's units


def enclosed(outlines: Sequence[Outline], matrix: Transform, rule: str) -> Region:
    """A straight line encloses nothing, but a PDF fills it with a hairline, so it is left out."""
    return Region([outline for outline in moved(outlines, matrix) if not _is_straight(outline)], rule == "evenodd")


def _is_straight(outline: Outline) -> bool:
    points, (left, top) = points_of(outline), outline.start
    far = max(points, key=lambda point: dist(point, outline.start))
    across, down, slack = far[0] - left, far[1] - top, _THINNEST * dist(far, outline.start)
    return all(abs((x - left) * down - (y - top) * across) <= slack for x, y in points)


def united(parts: Sequence[ArtPath | ArtGroup], budget: errors.Budget) -> Region:
    """A PDF clips to one path, which can stand for several only if they lie apart."""
    regions = [part.region for part in parts if isinstance(part, ArtPath)]
    rules = {region.even_odd for region in regions}
    budget.spend(points=len(parts) ** 2 // 10)  # for comparing each with each
    boxes = [Rect.around([point for one in region.outlines for point in points_of(one)]) for region in regions]
    if len(regions) < len(parts) or len(rules) > 1 or any(_overlap(*pair) for pair in combinations(boxes, 2)):
        raise errors.undrawn("clip")
    return Region([outline for region in regions for outline in region.outlines], True in rules)


def _overlap(one: Rect, other: Rect) -> bool:
    return one.x < other.right and other.x < one.right and one.y < other.bottom and other.y < one.bottom
