"""A region is an area to fill or to clip to."""

from collections.abc import Sequence
from itertools import combinations
from math import dist

from fontTools.misc.transform import Transform

from printgen.model.artwork import ArtGroup, ArtPath, Region
from printgen.model.geometry import Outline, Rect
from printgen.svg import errors
from printgen.svg.shapes import points_of, transformed

_MIN_THICKNESS = 0.005  # in the artwork's units


def fill_region(outlines: Sequence[Outline], matrix: Transform, rule: str) -> Region:
    """Return the region to fill. Straight lines are left out, as a PDF would fill them with a hairline."""
    return Region(
        [outline for outline in transformed(outlines, matrix) if not _is_straight(outline)], rule == "evenodd"
    )


def _is_straight(outline: Outline) -> bool:
    points, (left, top) = points_of(outline), outline.start
    farthest = max(points, key=lambda point: dist(point, outline.start))
    across, down, tolerance = farthest[0] - left, farthest[1] - top, _MIN_THICKNESS * dist(farthest, outline.start)
    return all(abs((x - left) * down - (y - top) * across) <= tolerance for x, y in points)


def clip_region(parts: Sequence[ArtPath | ArtGroup], budget: errors.Budget) -> Region:
    """Return one region for a clip path's shapes. A PDF clips to a single path, so they must not overlap."""
    regions = [part.region for part in parts if isinstance(part, ArtPath)]
    rules = {region.even_odd for region in regions}
    budget.spend(points=len(parts) ** 2 // 10)  # for comparing every pair
    boxes = [Rect.around([point for outline in region.outlines for point in points_of(outline)]) for region in regions]
    if len(regions) < len(parts) or len(rules) > 1 or any(_overlap(*pair) for pair in combinations(boxes, 2)):
        raise errors.unsupported("clip")
    return Region([outline for region in regions for outline in region.outlines], any(rules))


def _overlap(first: Rect, second: Rect) -> bool:
    return first.x < second.right and second.x < first.right and first.y < second.bottom and second.y < first.bottom
