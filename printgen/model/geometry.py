"""This module has points, rectangles, outlines and transforms. The origin is top left, and y runs down."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from printgen.model.units import TOLERANCE, Insets, Size

Point = tuple[float, float]


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def corners(self) -> list[Point]:
        return [(self.x, self.y), (self.right, self.y), (self.right, self.bottom), (self.x, self.bottom)]

    def holds(self, other: "Rect") -> bool:
        """Return whether the other rectangle lies wholly inside this one."""
        return self.x <= other.x and self.y <= other.y and other.right <= self.right and other.bottom <= self.bottom

    def grown(self, by: float) -> "Rect":
        return Rect(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    @staticmethod
    def around(points: Sequence[Point]) -> "Rect":
        """Return the smallest rectangle that contains the points."""
        xs, ys = zip(*points, strict=True)
        return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


class Area(NamedTuple):
    """An area is a rectangle whose corners may be rounded."""

    rect: Rect
    radius: float = 0.0  # limited to half of the shorter side when it is drawn
    beyond: Insets = Insets()  # how far each side runs on into a bleed
    is_flush: bool = True  # a corner that meets a corner of the piece is left square, to be cut with the piece

    @property
    def corner_radius(self) -> float:
        """Return the radius of the corners as they are drawn."""
        return min(self.radius, self.rect.width / 2, self.rect.height / 2)

    @property
    def bounds(self) -> Rect:
        rect, beyond = self.rect, self.beyond
        return Rect(rect.x - beyond.left, rect.y - beyond.top, rect.width + beyond.across, rect.height + beyond.down)

    def holds(self, point: Point) -> bool:
        core, (x, y) = self.rect.grown(-self.corner_radius), point
        distance = math.hypot(max(core.x - x, 0, x - core.right), max(core.y - y, 0, y - core.bottom))
        return distance <= self.corner_radius + TOLERANCE


class Transform(NamedTuple):
    """A transform turns clockwise, scales evenly, and then moves. It cannot mirror or stretch."""

    x: float = 0.0
    y: float = 0.0
    cos: float = 1.0
    sin: float = 0.0

    @staticmethod
    def turning(degrees: float) -> "Transform":
        angle = math.radians(degrees)
        return Transform(0.0, 0.0, round(math.cos(angle), 12), round(math.sin(angle), 12))

    @property
    def scale(self) -> float:
        return math.hypot(self.cos, self.sin)

    def apply(self, point: Point) -> Point:
        x, y = point
        return (self.x + x * self.cos - y * self.sin, self.y + x * self.sin + y * self.cos)

    def after(self, inner: "Transform") -> "Transform":
        """Return the transform that applies `inner` first, and then this one."""
        left, top, cos, sin = self
        x, y, inner_cos, inner_sin = inner
        return Transform(
            left + x * cos - y * sin,
            top + x * sin + y * cos,
            cos * inner_cos - sin * inner_sin,
            sin * inner_cos + cos * inner_sin,
        )

    def inverse(self) -> "Transform":
        square = self.cos**2 + self.sin**2
        return Transform(0.0, 0.0, self.cos / square, -self.sin / square).after(Transform(-self.x, -self.y))

    def bounds(self, rect: Rect) -> Rect:
        return Rect.around([self.apply(corner) for corner in rect.corners()])

    def placed_at(self, size: Size, x: float, y: float) -> "Transform":
        """Return the same turn and scale, moved so that a box of this size has its bounds' top left at x, y."""
        bounds = self.bounds(Rect(0, 0, *size))
        return self._replace(x=self.x + x - bounds.x, y=self.y + y - bounds.y)


class Outline(NamedTuple):
    """An outline is a start point and steps. A straight step has one point, and a Bézier curve has three."""

    start: Point
    steps: tuple[tuple[Point, ...], ...]
    closed: bool = False
