"""A band is a path with two edges, such as a ladder, a snake, a river or a track."""

import math
from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass

from printgen.elements.parts.polylines import Polyline
from printgen.model import outlines
from printgen.model.colours import Colour
from printgen.model.frame import Path, Stroke
from printgen.model.geometry import Outline, Point

_STEPS_PER_PATCH = 8
_MITRE_TOLERANCE = 0.1  # pt


@dataclass(frozen=True)
class Band:
    centre_line: Polyline
    widths: Sequence[float]  # spread evenly from its start to its end

    def width_at(self, distance: float) -> float:
        position = distance / self.centre_line.length * (len(self.widths) - 1)
        before = int(position)
        after = min(before + 1, len(self.widths) - 1)
        return self.widths[before] + (self.widths[after] - self.widths[before]) * (position - before)

    def draw(self, stroke: Stroke | None, fill: Colour | None, sections: int) -> list[Path]:
        """Draw the band, divided by rungs into `sections` parts. Without a fill, its ends are open."""
        tapers = len(self.widths) - 1
        centre_line = self.centre_line.with_points_at(
            [self.centre_line.length * taper / tapers for taper in range(1, tapers)]
        )
        half_widths = [self.width_at(distance) / 2 for distance in centre_line.distances]
        left = centre_line.offset_points([-half_width for half_width in half_widths])
        right = centre_line.offset_points(half_widths)
        has_ends = bool(fill) and not centre_line.closed
        lines = [outlines.polygon(*left, *right[::-1])] if has_ends else [outlines.line(*left), outlines.line(*right)]
        for rung in range(int(has_ends), sections):
            distance = centre_line.length * (rung if fill else rung + 0.5) / sections
            lines.append(self._rung(centre_line, distance, left, right))
        patches = _fill_patches(left, right, fill) if fill else []
        return [*patches, Path(lines, stroke)]

    def _rung(self, centre_line: Polyline, distance: float, left: list[Point], right: list[Point]) -> Outline:
        """Return the rung at this distance. In a sharp corner it follows the mitre, so that it reaches both edges."""
        half_width, after = self.width_at(distance) / 2, min(bisect(centre_line.distances, distance), len(left) - 1)
        for index in (after - 1, after):
            mitre = math.dist(left[index], right[index]) / 2
            if math.hypot(distance - centre_line.distances[index], half_width) < mitre - _MITRE_TOLERANCE:
                return outlines.line(left[index], right[index])
        transform = centre_line.transform_at(distance)
        return outlines.line(transform.apply((0, -half_width)), transform.apply((0, half_width)))


def _fill_patches(left: list[Point], right: list[Point], fill: Colour) -> list[Path]:
    """Fill the band in overlapping patches, as one outline would leave a hole where it crosses itself."""
    steps = _STEPS_PER_PATCH if len(left) > 4 * _STEPS_PER_PATCH else 1
    parts = [slice(start, start + steps + 2) for start in range(0, max(1, len(left) - 2), steps)]
    return [Path([outlines.polygon(*left[part], *right[part][::-1])], fill=fill) for part in parts]
