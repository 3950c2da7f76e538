"""The outlines that paths are made of."""

from printgen.model.geometry import Area, Outline, Point, Rect

QUARTER_HANDLE = 0.5523  # of the radius, for a Bézier curve to follow a quarter circle
_OUTWARDS = ((0, -1), (1, 0), (0, 1), (-1, 0))  # from each side, clockwise from the top


def line(*points: Point) -> Outline:
    return Outline(points[0], tuple((point,) for point in points[1:]))


def polygon(*points: Point) -> Outline:
    return line(*points)._replace(closed=True)


def rectangle(rect: Rect, radius: float = 0.0) -> Outline:
    radius = min(radius, rect.width / 2, rect.height / 2)
    if radius <= 0:
        return polygon(*rect.corners())
    left, top, right, bottom = rect.x, rect.y, rect.right, rect.bottom
    near = radius * (1 - QUARTER_HANDLE)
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


def of_area(area: Area) -> Outline:
    """Return the outline of an area, with any sides that run on into a bleed.

    Inside its rectangle they change nothing.
    """
    if not any(area.beyond):
        return rectangle(area.rect, area.radius)
    steps = [step for index in range(4) for step in _corner(area, index)]
    return Outline(steps[0][0], tuple(steps[1:]), closed=True)


def _corner(area: Area, index: int) -> list[tuple[Point, ...]]:
    """Return the steps around one corner. The corners are counted clockwise from the top left."""
    (x, y), (x1, y1), (x2, y2) = area.rect.corners()[index], _OUTWARDS[index - 1], _OUTWARDS[index]
    first, second = area.beyond[index - 1], area.beyond[index]

    def moved(past_first: float, past_second: float) -> Point:
        return (x + past_first * x1 + past_second * x2, y + past_first * y1 + past_second * y2)

    if first and second and area.is_flush:
        return [(moved(first, second),)]
    radius, near = area.corner_radius, area.corner_radius * (1 - QUARTER_HANDLE)
    curve = (moved(0, -near), moved(-near, 0), moved(-radius, 0))
    return [(moved(first, -radius),), (moved(0, -radius),), curve, (moved(-radius, second),)]


def circle(centre: Point, radius: float) -> Outline:
    return rectangle(Rect(*centre, 0, 0).grown(radius), radius)


def middle(points: list[Point]) -> Point:
    """Return the mean of the points."""
    return (sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points))


def towards(start: Point, end: Point, share: float) -> Point:
    """Return the point that lies this share of the way from start to end."""
    return (start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share)
