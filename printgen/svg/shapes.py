"""The outlines of an SVG's paths and basic shapes."""

import re
from collections.abc import Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element

from fontTools.misc.transform import Transform
from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path
from fontTools.svgLib.path.arc import EllipticalArc

from printgen.messages.problems import BadValueError
from printgen.model.geometry import Outline, Point
from printgen.svg import errors, values
from printgen.svg.styles import Style
from printgen.svg.values import NUMBER, Viewport

WRITTEN = ("path", "polyline", "polygon")
SHAPES = (*WRITTEN, "rect", "circle", "ellipse", "line")
_FARTHEST = 1e7  # in the artwork's units; PDF readers lose their precision beyond
_COMMAND = re.compile("([MmZzLlHhVvCcSsQqTtAa])")
_ARC = re.compile("".join(rf"[\s,]*+({part})" for part in (NUMBER, NUMBER, NUMBER, "[01]", "[01]", NUMBER, NUMBER)))


class Lengths(NamedTuple):
    """An element's lengths in its own units."""

    style: Style
    viewport: Viewport

    def across(self, name: str, default: str = "0") -> float:
        return self.of(self._text(name, default), self.viewport.width)

    def down(self, name: str, default: str = "0") -> float:
        return self.of(self._text(name, default), self.viewport.height)

    def of(self, text: str, whole: float | None = None) -> float:
        size = self.style["font-size"]
        em = values.length(size) if text.endswith("em") and not size.endswith("%") else None
        return values.length(text, self.viewport.diagonal if whole is None else whole, em)

    def has(self, name: str) -> bool:
        return self.style.get(name, "auto") != "auto"

    def _text(self, name: str, default: str) -> str:
        return self.style[name] if self.has(name) else default


def written(element: Element) -> str:
    """The path of a shape that lists its points."""
    if element.tag == "path":
        return element.get("d", "")
    points = element.get("points", "").strip()
    return points and f"M{points}{'z' if element.tag == 'polygon' else ''}"


def measured(tag: str, lengths: Lengths) -> str:
    """The path of any other. Each starts where SVG says, so that its dashes fall rightly."""
    match tag:
        case "line":
            return f"M{lengths.across('x1')} {lengths.down('y1')} {lengths.across('x2')} {lengths.down('y2')}"
        case "rect":
            return _rectangle(lengths)
        case "circle":
            radius = lengths.of(lengths.style.get("r", "0"))
            return _ellipse(lengths, radius, radius)
    return _ellipse(lengths, *_radii(lengths))


def _radii(lengths: Lengths) -> tuple[float, float]:
    rx, ry = lengths.across("rx"), lengths.down("ry")
    has_rx, has_ry = lengths.has("rx") and rx >= 0, lengths.has("ry") and ry >= 0
    return rx if has_rx else ry, ry if has_ry else rx


def _ellipse(lengths: Lengths, rx: float, ry: float) -> str:
    if min(rx, ry) <= 0:
        return ""
    x, y, arc = lengths.across("cx"), lengths.down("cy"), f"A{rx} {ry} 0 0 1"
    return f"M{x + rx} {y}{arc} {x} {y + ry}{arc} {x - rx} {y}{arc} {x} {y - ry}{arc} {x + rx} {y}z"


def _rectangle(lengths: Lengths) -> str:
    x, y, width, height = lengths.across("x"), lengths.down("y"), lengths.across("width"), lengths.down("height")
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


def traced(data: str, budget: errors.Budget) -> list[Outline]:
    pen = _Pen(budget)
    spelled_out = _spelled_out(data, budget)
    try:
        parse_path(spelled_out, pen, arc_class=_Arc)
    except BadValueError:
        raise
    except (ValueError, IndexError) as failure:
        raise errors.unreadable(data) from failure
    return pen.outlines


def _spelled_out(data: str, budget: errors.Budget) -> str:
    """With plain numbers between spaces. fontTools skips what it does not know, and reads 01 as two numbers."""
    before, *parts = _COMMAND.split(data, errors.MAX_POINTS + 1)
    errors.check_points(len(parts) // 2)
    budget.spend(points=data.lower().count("z"))  # the pen counts all else
    if before.strip() not in ("", "none"):
        raise errors.unreadable(data)
    words = []
    for command, arguments in zip(parts[::2], parts[1::2], strict=True):
        found = _arcs(arguments) if command in "Aa" else values.numbers(arguments)
        words += [command, *(f"{value:.17g}" for value in found)]
        errors.check_points(len(words) // 3)
    return " ".join(words)


def _arcs(text: str) -> list[float]:
    """Their two flags need nothing after them."""
    found, at = [], 0
    while arc := _ARC.match(text, at):
        found += [values.number(part) for part in arc.groups()]
        errors.check_points(len(found) // 2)
        at = arc.end()
    if text[at:].replace(",", "").strip():
        raise errors.unreadable(text[at:])
    return found


class _Arc(EllipticalArc):  # type: ignore[misc]
    def draw(self, pen: "_Pen") -> None:
        if self.rx and self.ry and abs(self.target_point - self.current_point) > 1e-12:
            super().draw(pen)
        else:  # fontTools would leave it out
            pen.lineTo((self.target_point.real, self.target_point.imag))


class _Pen(BasePen):  # type: ignore[misc]
    """Its base turns quadratic curves into cubic ones."""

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


def moved(outlines: Sequence[Outline], matrix: Transform) -> list[Outline]:
    xx, xy, yx, yy, left, top = matrix

    def move(point: Point) -> Point:
        x, y = left + xx * point[0] + yx * point[1], top + xy * point[0] + yy * point[1]
        return in_range(x), in_range(y)

    return [
        Outline(move(start), tuple(tuple(map(move, step)) for step in steps), closed)
        for start, steps, closed in outlines
    ]


def in_range(value: float) -> float:
    if not abs(value) <= _FARTHEST:  # so written for NaN
        raise errors.out_of_range()
    return value
