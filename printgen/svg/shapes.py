"""This module makes outlines from an SVG's paths and basic shapes."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element

from fontTools.misc.bezierTools import calcCubicBounds
from fontTools.misc.transform import Transform
from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path
from fontTools.svgLib.path.arc import EllipticalArc

from printgen.messages.problems import BadValueError
from printgen.model.geometry import Outline, Point, Rect
from printgen.svg import errors, values
from printgen.svg.properties import Style
from printgen.svg.values import NUMBER, Viewport

POINT_LIST_SHAPES = ("path", "polyline", "polygon")
SHAPES = (*POINT_LIST_SHAPES, "rect", "circle", "ellipse", "line")
_MAX_COORDINATE = 1e7  # in the artwork's units; PDF readers lose their precision beyond
_COMMAND = re.compile("([MmZzLlHhVvCcSsQqTtAa])")
_ARC = re.compile("".join(rf"[\s,]*+({part})" for part in (NUMBER, NUMBER, NUMBER, "[01]", "[01]", NUMBER, NUMBER)))
_POINTS_PER_NUMBER = {"m": 1 / 2, "l": 1 / 2, "h": 1, "v": 1, "c": 1 / 2, "s": 3 / 4, "q": 3 / 4, "t": 3 / 2}


class Lengths(NamedTuple):
    """This reads an element's lengths, in the element's own units."""

    style: Style
    viewport: Viewport

    def horizontal(self, name: str, default: str = "0") -> float:
        return self.parse(self._text(name, default), self.viewport.width)

    def vertical(self, name: str, default: str = "0") -> float:
        return self.parse(self._text(name, default), self.viewport.height)

    def parse(self, text: str, whole: float | None = None) -> float:
        """Return the length in a text. `whole` is what 100% means, and is the viewport's diagonal by default."""
        size = self.style["font-size"]
        em = values.length(size) if text.endswith("em") and not size.endswith("%") else None
        return values.length(text, self.viewport.diagonal if whole is None else whole, em)

    def has(self, name: str) -> bool:
        return self.style.get(name, "auto") != "auto"

    def _text(self, name: str, default: str) -> str:
        return self.style[name] if self.has(name) else default


def listed_path_data(element: Element) -> str:
    """Return the path data of a path, a polyline or a polygon."""
    if element.tag == "path":
        return element.get("d", "")
    points = element.get("points", "").strip()
    return points and f"M{points}{'z' if element.tag == 'polygon' else ''}"


def basic_shape_path_data(tag: str, lengths: Lengths) -> str:
    """Return the path data of any other shape. It starts where SVG says, so that dashes fall in the right places."""
    match tag:
        case "line":
            x1, y1 = lengths.horizontal("x1"), lengths.vertical("y1")
            x2, y2 = lengths.horizontal("x2"), lengths.vertical("y2")
            return f"M{x1} {y1} {x2} {y2}"
        case "rect":
            return _rectangle(lengths)
        case "circle":
            radius = lengths.parse(lengths.style.get("r", "0"))
            return _ellipse(lengths, radius, radius)
    return _ellipse(lengths, *_radii(lengths))


def _radii(lengths: Lengths) -> tuple[float, float]:
    rx, ry = lengths.horizontal("rx"), lengths.vertical("ry")
    has_rx, has_ry = lengths.has("rx") and rx >= 0, lengths.has("ry") and ry >= 0
    return rx if has_rx else ry, ry if has_ry else rx


def _ellipse(lengths: Lengths, rx: float, ry: float) -> str:
    if min(rx, ry) <= 0:
        return ""
    x, y, arc = lengths.horizontal("cx"), lengths.vertical("cy"), f"A{rx} {ry} 0 0 1"
    return f"M{x + rx} {y}{arc} {x} {y + ry}{arc} {x - rx} {y}{arc} {x} {y - ry}{arc} {x + rx} {y}z"


def _rectangle(lengths: Lengths) -> str:
    x, y = lengths.horizontal("x"), lengths.vertical("y")
    width, height = lengths.horizontal("width"), lengths.vertical("height")
    if min(width, height) <= 0:
        return ""
    right, bottom = x + width, y + height
    rx, ry = _radii(lengths)
    rx, ry = min(rx, width / 2), min(ry, height / 2)
    if min(rx, ry) <= 0:
        return f"M{x} {y}H{right}V{bottom}H{x}z"
    arc = f"A{rx} {ry} 0 0 1"
    return (
        f"M{x + rx} {y}H{right - rx}{arc} {right} {y + ry}V{bottom - ry}{arc} {right - rx} {bottom}"
        f"H{x + rx}{arc} {x} {bottom - ry}V{y + ry}{arc} {x + rx} {y}z"
    )


def estimated_points(data: str) -> int:
    """Return how many points path data has at least, without parsing it. Counting stops soon after the limit."""
    parts = _COMMAND.split(data.lower(), errors.MAX_POINTS + 1)
    commands = parts[1::2]
    errors.check_points(len(commands))
    arguments = defaultdict(list)
    for command, text in zip(commands, parts[2::2], strict=True):
        arguments[command].append(text)
    points = float(commands.count("z"))
    for command, share in _POINTS_PER_NUMBER.items():
        if command in arguments:
            points += share * values.ONE_NUMBER.subn("", " ".join(arguments[command]), 2 * errors.MAX_POINTS + 2)[1]
    for text in arguments["a"]:
        position = 0
        while points <= errors.MAX_POINTS and (arc := _ARC.match(text, position)):
            points += 6 if arc[4] == "1" else 3  # a large arc takes two curves or more
            position = arc.end()
    return int(points)


def parse_path_data(data: str, budget: errors.Budget) -> list[Outline]:
    pen = _Pen(budget)
    normalised = _normalise_path_data(data, budget)
    try:
        parse_path(normalised, pen, arc_class=_Arc)
    except BadValueError:
        raise
    except (ValueError, IndexError) as failure:
        raise errors.unreadable(data) from failure
    return pen.outlines


def _normalise_path_data(data: str, budget: errors.Budget) -> str:
    """Return path data with plain numbers between spaces. fontTools skips what it does not know, and splits 01."""
    before, *parts = _COMMAND.split(data, errors.MAX_POINTS + 1)
    errors.check_points(len(parts) // 2)
    budget.spend(points=data.lower().count("z"))  # the pen counts the other commands
    if before.strip() not in ("", "none"):
        raise errors.unreadable(data)
    words = []
    for command, arguments in zip(parts[::2], parts[1::2], strict=True):
        numbers = _arc_numbers(arguments) if command in "Aa" else values.numbers(arguments)
        words += [command, *(f"{value:.17g}" for value in numbers)]
        errors.check_points(len(words) // 3)
    return " ".join(words)


def _arc_numbers(text: str) -> list[float]:
    """Return the numbers of an arc command, whose two flags need no separator after them."""
    numbers, position = [], 0
    while arc := _ARC.match(text, position):
        numbers += [values.number(part) for part in arc.groups()]
        errors.check_points(len(numbers) // 2)
        position = arc.end()
    if text[position:].replace(",", "").strip():
        raise errors.unreadable(text[position:])
    return numbers


class _Arc(EllipticalArc):  # type: ignore[misc]
    """This arc becomes a straight line if it has no radius or no length, as SVG requires."""

    def draw(self, pen: "_Pen") -> None:
        if self.rx and self.ry and abs(self.target_point - self.current_point) > 1e-12:
            super().draw(pen)
        else:  # fontTools would leave it out
            pen.lineTo((self.target_point.real, self.target_point.imag))


class _Pen(BasePen):  # type: ignore[misc]
    """This pen collects outlines. Its base class turns quadratic curves into cubic ones."""

    def __init__(self, budget: errors.Budget) -> None:
        super().__init__()
        self.budget = budget
        self.outlines: list[Outline] = []
        self.start: Point = (0.0, 0.0)
        self.steps: list[tuple[Point, ...]] = []

    def _moveTo(self, point: Point) -> None:
        self.budget.spend(points=1)
        self.start, self.steps = point, []

    def _lineTo(self, *points: Point) -> None:
        self.budget.spend(points=len(points))
        self.steps.append(points)

    _curveToOne = _lineTo

    def _closePath(self) -> None:
        self.outlines.append(Outline(self.start, tuple(self.steps), closed=True))

    def _endPath(self) -> None:
        if self.steps:
            self.outlines.append(Outline(self.start, tuple(self.steps)))


def points_of(outline: Outline) -> list[Point]:
    return [outline.start, *(point for step in outline.steps for point in step)]


def bounds(outlines: Sequence[Outline]) -> Rect:
    """Return the smallest rectangle around the outlines. A curve's control points may lie outside it."""
    points: list[Point] = []
    for position, steps, _closed in outlines:
        points.append(position)
        for step in steps:
            if len(step) == 3:
                left, top, right, bottom = calcCubicBounds(position, *step)
                points += [(left, top), (right, bottom)]
            position = step[-1]
            points.append(position)
    return Rect.around(points)


def transformed(outlines: Sequence[Outline], matrix: Transform) -> list[Outline]:
    xx, xy, yx, yy, left, top = matrix

    def move(point: Point) -> Point:
        x, y = left + xx * point[0] + yx * point[1], top + xy * point[0] + yy * point[1]
        return in_range(x), in_range(y)

    return [
        Outline(move(start), tuple(tuple(map(move, step)) for step in steps), closed)
        for start, steps, closed in outlines
    ]


def in_range(value: float) -> float:
    """Return the coordinate, or raise an error if it is too large for a PDF."""
    if not abs(value) <= _MAX_COORDINATE:  # written this way so that NaN fails too
        raise errors.out_of_range()
    return value
