"""The outlines that paths are made of."""

from printgen.model.frame import Outline, Point, Rect

_HANDLE = 0.5523  # of the radius, for a Bézier curve to follow a quarter circle


def line(*points: Point) -> Outline:
    return Outline(points[0], tuple((point,) for point in points[1:]))


def polygon(*points: Point) -> Outline:
    return line(*points)._replace(closed=True)


def rectangle(rect: Rect, radius: float = 0.0) -> Outline:
    radius = min(radius, rect.width / 2, rect.height / 2)
    if radius <= 0:
        return polygon(*rect.corners())
    left, top, right, bottom = rect.x, rect.y, rect.right, rect.bottom
    near = radius * (1 - _HANDLE)
    steps = (
        ((right - radius, top),),
        ((right - near, top), (right, top + near), (right, top + radius)),
        ((right, bottom - radius),),
        ((right, bottom - near), (right - near, bottom), (right - radius, bottom)),
        ((left + radius, bottom),),
        ((left + near, bottom), (left, bottom - near), (left, bottom - radius)),
        ((left, top + radius),),
        ((left, top + near), (left + near, top), (left + radius, top)),
    )
    return Outline((left + radius, top), steps, closed=True)


def circle(centre: Point, radius: float) -> Outline:
    return rectangle(Rect(*centre, 0, 0).grown(radius), radius)


def middle(points: list[Point]) -> Point:
    return (sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points))


def towards(start: Point, end: Point, share: float) -> Point:
    return (start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share)
