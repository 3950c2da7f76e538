"""An outline as short straight steps, so that things can be placed along it and beside it."""

import math
from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate, pairwise

from printgen.model.geometry import Outline, Point, Transform
from printgen.model.outlines import towards
from printgen.model.units import TOLERANCE

STEPS_OF_A_CURVE = 32
_LONGEST_MITRE = 3.0  # times the distance from the course


def distinct(points: Iterable[Point]) -> list[Point]:
    """Without those that repeat the one before, and so have no heading."""
    kept: list[Point] = []
    for point in points:
        if not kept or math.dist(kept[-1], point) > TOLERANCE:
            kept.append(point)
    return kept


def flattened(outline: Outline) -> list[Point]:
    points = [outline.start]
    for step in outline.steps:
        if len(step) == 1:
            points += step
        else:
            controls = [points[-1], *step]
            points += [_on_curve(controls, (index + 1) / STEPS_OF_A_CURVE) for index in range(STEPS_OF_A_CURVE)]
    return [*points, outline.start] if outline.closed else points


def _on_curve(controls: list[Point], share: float) -> Point:
    while len(controls) > 1:
        controls = [towards(start, end, share) for start, end in pairwise(controls)]
    return controls[0]


class Course:
    def __init__(self, points: list[Point], closed: bool = False) -> None:
        """`points` are distinct. A closed course ends with its first."""
        self.points, self.closed = points, closed
        self.distances = [0.0, *accumulate(math.dist(start, end) for start, end in pairwise(points))]
        self.length = self.distances[-1]

    def point_at(self, distance: float) -> Point:
        return self.facing(distance).apply((0, 0))

    def facing(self, distance: float) -> Transform:
        """Puts the origin this far along, with x pointing onwards."""
        index = min(max(bisect_right(self.distances, distance), 1), len(self.points) - 1)
        before, after = self.distances[index - 1 : index + 1]
        start, end = self.points[index - 1 : index + 1]
        x, y = towards(start, end, (distance - before) / (after - before))
        return heading(start, end)._replace(x=x, y=y)

    def between(self, start: float, end: float) -> "Course":
        inner = [point for point, far in zip(self.points, self.distances, strict=True) if start < far < end]
        return Course(distinct([self.point_at(start), *inner, self.point_at(end)]))

    def with_points_at(self, distances: list[float]) -> "Course":
        stops = sorted([*self.distances, *distances])
        return Course(distinct(map(self.point_at, stops)), self.closed)

    def beside(self, offsets: list[float]) -> list[Point]:
        """A point to the right of each of its own, with mitred corners."""
        ways = [heading(start, end) for start, end in pairwise(self.points)]
        ways = [ways[-1], *ways, ways[0]] if self.closed else [ways[0], *ways, ways[-1]]
        points = []
        for (x, y), offset, (before, after) in zip(self.points, offsets, pairwise(ways), strict=True):
            cos, sin = (before.cos + after.cos) / 2, (before.sin + after.sin) / 2
            mitre = offset / max(cos**2 + sin**2, _LONGEST_MITRE**-2)
            points.append((x - sin * mitre, y + cos * mitre))
        return points


def heading(start: Point, end: Point) -> Transform:
    """Puts the origin at `end`, with x pointing away from `start`."""
    angle = math.atan2(end[1] - start[1], end[0] - start[0])
    return Transform(*end, math.cos(angle), math.sin(angle))
