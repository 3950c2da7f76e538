"""These functions make smooth outlines, and outlines with rounded corners. Vectors are complex numbers here."""

import cmath
import math
from collections.abc import Sequence
from itertools import pairwise

from printgen.model.geometry import Outline, Point

_MIN_HANDLE_LENGTH = 1 / 4  # as a share of the chord; a shorter one makes a bend look like a corner


def smooth(points: Sequence[Point], closed: bool) -> Outline:
    """Return a curve through the points.

    At each point it follows the circle through that point and its neighbours, so three points give an arc.
    """
    knots = [complex(*point) for point in points]
    tangents = [_tangent(*corner) for corner in _with_neighbours(knots)]
    if closed:
        knots.append(knots[0])
        tangents.append(tangents[0])
    else:
        tangents[0] = _opposite_tangent(tangents[1], knots[1] - knots[0])
        tangents[-1] = _opposite_tangent(tangents[-2], knots[-1] - knots[-2])
    steps = [_arc(*ends, *end_tangents) for ends, end_tangents in zip(pairwise(knots), pairwise(tangents), strict=True)]
    return Outline(points[0], tuple(steps), closed)


def rounded(points: Sequence[Point], closed: bool, reach: float) -> Outline:
    """Return straight lines with rounded corners. A bend begins `reach` before its corner, if the sides allow."""
    corners = _with_neighbours([complex(*point) for point in points])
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


def _with_neighbours(knots: list[complex]) -> list[tuple[complex, complex, complex]]:
    """Return each knot between the one before it and the one after it, as if the outline were closed."""
    return list(zip(knots[-1:] + knots[:-1], knots, knots[1:] + knots[:1], strict=True))


def _tangent(before: complex, knot: complex, after: complex) -> complex:
    """Return the unit tangent at `knot` of the circle through the three knots."""
    arriving, leaving = knot - before, after - knot
    tangent = _unit(arriving) * abs(leaving) + _unit(leaving) * abs(arriving)
    # Where the outline turns straight back, the tangent is at right angles to it.
    return _unit(tangent or arriving * 1j)


def _opposite_tangent(tangent: complex, chord: complex) -> complex:
    """Return the tangent at one end of an arc, given the tangent at the other end."""
    return _unit(chord) ** 2 * tangent.conjugate()


def _arc(start: complex, end: complex, start_tangent: complex, end_tangent: complex) -> tuple[Point, ...]:
    """Return a Bézier step with these tangents at its ends. It follows a circle or an ellipse where one fits."""
    chord = end - start
    start_angle = cmath.phase(start_tangent * chord.conjugate())
    end_angle = cmath.phase(chord * end_tangent.conjugate())
    start_handle = abs(chord) * _handle_length(start_angle, end_angle)
    end_handle = abs(chord) * _handle_length(end_angle, start_angle)
    return (_point(start + start_tangent * start_handle), _point(end - end_tangent * end_handle), _point(end))


def _handle_length(angle: float, other_angle: float) -> float:
    """Return the length of a Bézier handle as a share of the chord.

    The angles are those between the chord and the tangents, at the handle's end and at the other. Their signs differ in
    an S-curve.
    """
    bends_one_way = angle * other_angle > 0
    angle, other_angle = min(abs(angle), math.pi / 2), min(abs(other_angle), math.pi / 2)
    if not bends_one_way:
        return 2 / 3 / (1 + math.cos(angle))
    mean = (angle + other_angle) / 2
    return max(_MIN_HANDLE_LENGTH, 2 / 3 / (1 + math.cos(mean)) * math.sin(other_angle) / math.sin(mean))


def _unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 1


def _point(number: complex) -> Point:
    return (number.real, number.imag)
