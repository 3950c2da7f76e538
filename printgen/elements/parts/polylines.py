"""A polyline follows an outline in short straight steps, so that things can be placed along it and beside it."""

import math
from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate, pairwise

from printgen.model.geometry import Outline, Point, Transform
from printgen.model.outlines import towards
from printgen.model.units import TOLERANCE

STEPS_PER_CURVE = 32
_MITRE_LIMIT = 3.0  # times the offset from the polyline


def without_repeats(points: Iterable[Point]) -> list[Point]:
    """Return the points without any that repeat the one before, as such a step has no direction."""
    kept: list[Point] = []
    for point in points:
        if not kept or math.dist(kept[-1], point) > TOLERANCE:
            kept.append(point)
    return kept


def flatten(outline: Outline) -> list[Point]:
    """Return the points of a polyline that follows the outline."""
    points = [outline.start]
    for step in outline.steps:
        if len(step) == 1:
            points += step
        else:
            controls = [points[-1], *step]
            points += [_bezier_point(controls, (index + 1) / STEPS_PER_CURVE) for index in range(STEPS_PER_CURVE)]
    return [*points, outline.start] if outline.closed else points


def _bezier_point(controls: list[Point], share: float) -> Point:
    """Return the point of a Bézier curve at `share`, from 0 to 1, by De Casteljau's algorithm."""
    while len(controls) > 1:
        controls = [towards(start, end, share) for start, end in pairwise(controls)]
    return controls[0]


class Polyline:
    def __init__(self, points: list[Point], closed: bool = False) -> None:
        """Take points of which no two neighbours are equal. A closed polyline ends with its first point."""
        self.points, self.closed = points, closed
        self.distances = [0.0, *accumulate(math.dist(start, end) for start, end in pairwise(points))]
        self.length = self.distances[-1]

    def point_at(self, distance: float) -> Point:
        return self.transform_at(distance).apply((0, 0))

    def transform_at(self, distance: float) -> Transform:
        """Return the transform that puts the origin this far along, with the x axis pointing forwards."""
        index = min(max(bisect_right(self.distances, distance), 1), len(self.points) - 1)
        before, after = self.distances[index - 1 : index + 1]
        start, end = self.points[index - 1 : index + 1]
        x, y = towards(start, end, (distance - before) / (after - before))
        return heading(start, end)._replace(x=x, y=y)

    def between(self, start: float, end: float) -> "Polyline":
        """Return the part between two distances from the start."""
        inner = [point for point, distance in zip(self.points, self.distances, strict=True) if start < distance < end]
        return Polyline(without_repeats([self.point_at(start), *inner, self.point_at(end)]))

    def with_points_at(self, distances: list[float]) -> "Polyline":
        stops = sorted([*self.distances, *distances])
        return Polyline(without_repeats(map(self.point_at, stops)), self.closed)

    def offset_points(self, offsets: list[float]) -> list[Point]:
        """Return each point moved to the right by its offset, with mitred corners."""
        headings = [heading(start, end) for start, end in pairwise(self.points)]
        headings = [headings[-1], *headings, headings[0]] if self.closed else [headings[0], *headings, headings[-1]]
        points = []
        for (x, y), offset, (before, after) in zip(self.points, offsets, pairwise(headings), strict=True):
            cos, sin = (before.cos + after.cos) / 2, (before.sin + after.sin) / 2
            mitre = offset / max(cos**2 + sin**2, _MITRE_LIMIT**-2)
            points.append((x - sin * mitre, y + cos * mitre))
        return points


def heading(start: Point, end: Point) -> Transform:
    """Return the transform that puts the origin at `end`, with the x axis pointing away from `start`."""
    angle = math.atan2(end[1] - start[1], end[0] - start[0])
    return Transform(*end, math.cos(angle), math.sin(angle))
