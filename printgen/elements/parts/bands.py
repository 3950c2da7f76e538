"""A path with two edges: a ladder, a snake, a river or a track."""

import math
from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass

from printgen.elements.parts.polylines import Course
from printgen.model import outlines
from printgen.model.colours import Colour
from printgen.model.frame import Path, Stroke
from printgen.model.geometry import Outline, Point

_STEPS_OF_A_PATCH = 8
_SLIGHT = 0.1  # pt


@dataclass(frozen=True)
class Band:
    course: Course
    widths: Sequence[float]  # spread evenly from its start to its end

    def width_at(self, distance: float) -> float:
        place = distance / self.course.length * (len(self.widths) - 1)
        before = int(place)
        after = min(before + 1, len(self.widths) - 1)
        return self.widths[before] + (self.widths[after] - self.widths[before]) * (place - before)

    def drawn(self, stroke: Stroke | None, fill: Colour | None, spaces: int) -> list[Path]:
        """`spaces` is how many parts the rungs divide it into. Without a fill, its ends are open."""
        stages = len(self.widths) - 1
        course = self.course.with_points_at([self.course.length * stage / stages for stage in range(1, stages)])
        halves = [self.width_at(distance) / 2 for distance in course.distances]
        left, right = course.beside([-half for half in halves]), course.beside(halves)
        has_ends = bool(fill) and not course.closed
        lines = [outlines.polygon(*left, *right[::-1])] if has_ends else [outlines.line(*left), outlines.line(*right)]
        for rung in range(int(has_ends), spaces):
            distance = course.length * (rung if fill else rung + 0.5) / spaces
            lines.append(self._rung(course, distance, left, right))
        # In patches that overlap, as one outline would leave a hole where the band crosses itself.
        steps = _STEPS_OF_A_PATCH if len(left) > 4 * _STEPS_OF_A_PATCH else 1
        parts = [slice(start, start + steps + 2) for start in range(0, max(1, len(left) - 2), steps)] if fill else []
        patches = [Path([outlines.polygon(*left[part], *right[part][::-1])], fill=fill) for part in parts]
        return [*patches, Path(lines, stroke)]

    def _rung(self, course: Course, distance: float, left: list[Point], right: list[Point]) -> Outline:
        """One that falls in a sharp corner goes along the mitre, or it would end in the middle of the band."""
        half, after = self.width_at(distance) / 2, min(bisect(course.distances, distance), len(left) - 1)
        for index in (after - 1, after):
            mitre = math.dist(left[index], right[index]) / 2
            if math.hypot(distance - course.distances[index], half) < mitre - _SLIGHT:
                return outlines.line(left[index], right[index])
        across = course.facing(distance)
        return outlines.line(across.apply((0, -half)), across.apply((0, half)))
