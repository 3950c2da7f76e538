"""This module rounds the corners of a grid's squares, by filling them in where the lines meet."""

from printgen.model.geometry import Outline, Point, Transform
from printgen.model.outlines import QUARTER_HANDLE

_DIRECTIONS = ((0, -1), (1, 0), (0, 1), (-1, 0))  # clockwise from the top


def rounded_corners(columns: int, rows: int, radius: float, to_paper: Transform) -> list[Outline]:
    """Return a shape for each place where lines meet. The grid's own four corners are left to its outer line."""
    reach = min(radius / to_paper.scale, 0.5)
    shapes = []
    for row in range(rows + 1):
        for column in range(columns + 1):
            arms = [(x, y) if 0 <= column + x <= columns and 0 <= row + y <= rows else (0, 0) for x, y in _DIRECTIONS]
            if arms.count((0, 0)) < 2:
                shapes.append(_star((column, row), arms, reach, to_paper))
    return shapes


def _star(middle: Point, arms: list[tuple[int, int]], reach: float, to_paper: Transform) -> Outline:
    """Return a star with a point along each arm, and a hollow quarter circle from each point to the next."""

    def along(arm: Point, distance: float) -> Point:
        return to_paper.apply((middle[0] + arm[0] * distance, middle[1] + arm[1] * distance))

    near = reach * (1 - QUARTER_HANDLE)
    steps = [(along(arms[index - 1], near), along(arm, near), along(arm, reach)) for index, arm in enumerate(arms)]
    return Outline(along(arms[-1], reach), tuple(steps), closed=True)
