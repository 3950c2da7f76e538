"""Outlines through points: smooth ones, and straight ones with rounded corners."""

import cmath
import math
from collections.abc import Sequence
from itertools import pairwise

from printgen.model.geometry import Outline, Point

_SHORTEST_HANDLE = 1 / 4  # of the chord; with less, a bend looks like a corner


def smooth(points: Sequence[Point], closed: bool) -> Outline:
    """At each point it runs along the circle through that and its neighbours. So three points give an arc."""
    knots = [complex(*point) for point in points]
    headings = [_heading(*corner) for corner in _corners(knots)]
    if closed:
        knots.append(knots[0])
        headings.append(headings[0])
    else:
        headings[0] = _mirrored(headings[1], knots[1] - knots[0])
        headings[-1] = _mirrored(headings[-2], knots[-1] - knots[-2])
    steps = [_arc(*ends, *ways) for ends, ways in zip(pairwise(knots), pairwise(headings), strict=True)]
    return Outline(points[0], tuple(steps), closed)


def rounded(points: Sequence[Point], closed: bool, reach: float) -> Outline:
    """Each bend begins `reach` before its corner, or nearer where the sides are short."""
    corners = _corners([complex(*point) for point in points])
    steps: list[tuple[Point, ...]] = []
    for index, (before, corner, after) in enumerate(corners):
        if not closed and index in (0, len(corners) - 1):
            steps.append((_point(corner),))
            continue
        # A side is shared with the next corner, unless the path ends there.
        room_before = abs(corner - before) / (2 if closed or index > 1 else 1)
        room_after = abs(after - corner) / (2 if closed or index < len(corners) - 2 else 1)
        arriving, leaving = _unit(corner - before), _unit(after - corner)
        turns_back = abs(arriving + leaving) < 0.01
        length = 0.0 if turns_back else min(reach, room_before, room_after)
        start, end = corner - arriving * length, corner + leaving * length
        steps += [(_point(start),), _arc(start, end, arriving, leaving)]
    return Outline(steps[0][0], tuple(steps[1:]), closed)


def _corners(knots: list[complex]) -> list[tuple[complex, complex, complex]]:
    return list(zip(knots[-1:] + knots[:-1], knots, knots[1:] + knots[:1], strict=True))


def _heading(before: complex, knot: complex, after: complex) -> complex:
    arriving, leaving = knot - before, after - knot
    return _unit(_unit(arriving) * abs(leaving) + _unit(leaving) * abs(arriving) or arriving * 1j)


def _mirrored(heading: complex, chord: complex) -> complex:
    return _unit(chord) ** 2 * heading.conjugate()


def _arc(start: complex, end: complex, setting_out: complex, arriving: complex) -> tuple[Point, ...]:
    """The Bézier step that follows a circle or an ellipse, where one has these headings."""
    chord = end - start
    first, last = cmath.phase(setting_out * chord.conjugate()), cmath.phase(chord * arriving.conjugate())
    out, back = abs(chord) * _handle(first, last), abs(chord) * _handle(last, first)
    return (_point(start + setting_out * out), _point(end - arriving * back), _point(end))


def _handle(own: float, other: float) -> float:
    """As a share of the chord, from the angles that the two ends make with it. Their signs differ in an S."""
    bends_one_way = own * other > 0
    own, other = min(abs(own), math.pi / 2), min(abs(other), math.pi / 2)
    if not bends_one_way:
        return 2 / 3 / (1 + math.cos(own))
    mean = (own + other) / 2
    return max(_SHORTEST_HANDLE, 2 / 3 / (1 + math.cos(mean)) * math.sin(other) / math.sin(mean))


def _unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 1


def _point(number: complex) -> Point:
    return (number.real, number.imag)
