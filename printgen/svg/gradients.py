"""This module reads linear and radial gradients, and lays them over the shapes that they paint."""

import math
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple
from xml.etree.ElementTree import Element

from fontTools.misc.transform import Identity, Transform

from printgen.model.artwork import Gradient, Paint, Stop
from printgen.model.geometry import Outline, Point
from printgen.svg import errors, values
from printgen.svg.animation import Animations
from printgen.svg.links import Links
from printgen.svg.properties import Style
from printgen.svg.shapes import Lengths, bounds, in_range
from printgen.svg.styles import Styles, keyword
from printgen.svg.values import Viewport

GRADIENTS = ("linearGradient", "radialGradient")
_SHARED_ATTRIBUTES = ("gradientUnits", "gradientTransform", "spreadMethod")
_OWN_ATTRIBUTES = {"linearGradient": ("x1", "y1", "x2", "y2"), "radialGradient": ("cx", "cy", "r", "fx", "fy", "fr")}
_DEFAULTS = {"gradientUnits": "objectBoundingBox", "gradientTransform": "none", "spreadMethod": "pad"}
_MARGIN = 0.01  # of flat colour at each end, as some PDF readers extend a colour from just short of the end
_MIN_SIZE = 0.001  # in the artwork's units


class Shape(NamedTuple):
    """A shape is what a gradient is laid over."""

    outlines: Sequence[Outline]
    matrix: Transform  # from the shape's units to the artwork's
    viewport: Viewport
    reach: float = 0.0  # how far its stroke can lie outside its outlines


class _Definition(NamedTuple):
    attributes: Style
    stops: tuple[Stop, ...]


class _Focus(NamedTuple):
    """The focus is the circle at offset 0 of a radial gradient, when the one at offset 1 is the unit circle."""

    x: float
    y: float
    radius: float

    def circle_at(self, offset: float) -> tuple[float, float, float]:
        return self.x * (1 - offset), self.y * (1 - offset), max(self.radius + offset * (1 - self.radius), 0.0)

    def with_radius(self, first: float, last: float) -> tuple[float, float]:
        """Return the part of a range of offsets in which the circles have a radius."""
        if self.radius == 1:
            return first, last
        tip = self.radius / (self.radius - 1)
        return (max(first, tip), last) if self.radius < 1 else (first, min(last, tip))

    def offset_at(self, point: Point) -> float:
        """Return the offset of the circle through a point. The focus must lie inside the unit circle."""
        x, y, growth = point[0] - self.x, point[1] - self.y, 1 - self.radius
        square = growth**2 - self.x**2 - self.y**2
        half_linear = self.radius * growth - x * self.x - y * self.y
        constant = self.radius**2 - x**2 - y**2
        return (math.sqrt(max(half_linear**2 - square * constant, 0.0)) - half_linear) / square


class Gradients:
    """This turns one file's gradient elements into paints."""

    def __init__(self, styles: Styles, links: Links, animations: Animations, budget: errors.Budget) -> None:
        self.styles, self.links, self.animations, self.budget = styles, links, animations, budget
        # These caches must not outlive the file, so they are not decorators.
        self._definition = cache(self._read_definition)
        self._stops = cache(self._read_stops)

    def paint(self, source: Element, shape: Shape) -> Paint | None:
        """Return the paint that a gradient gives a shape, or None if it paints nothing there."""
        attributes, stops = self._definition(source)
        if len(stops) <= 1:
            return _flat(stops[0]) if stops else None
        units = _units(attributes, shape)
        if units is None:
            return None
        is_relative = attributes["gradientUnits"] == "objectBoundingBox"
        lengths = Lengths(attributes, Viewport(1, 1) if is_relative else shape.viewport)
        placing, focus = _radial(lengths) if source.tag == "radialGradient" else (_linear(lengths), None)
        to_shape = units.transform(placing)
        matrix = shape.matrix.transform(to_shape)
        if min(math.hypot(matrix.xx, matrix.xy), math.hypot(matrix.yx, matrix.yy)) < _MIN_SIZE:
            return _flat(stops[-1])
        if attributes["spreadMethod"] == "pad":
            first, last = -_MARGIN, 1 + _MARGIN
            self.budget.spend_stops(len(stops))
            stops = (stops[0]._replace(offset=first), *stops, stops[-1]._replace(offset=last))
        else:
            first, last = _offsets_covered(shape, to_shape, focus)
            periods = range(math.floor(in_range(first)), math.ceil(in_range(last)))
            self.budget.spend_stops(len(stops) * len(periods))
            stops = _repeated(stops, periods, reflect=attributes["spreadMethod"] == "reflect")
        if focus:
            first, last = focus.with_radius(first, last)
        ends = (*focus.circle_at(first), *focus.circle_at(last)) if focus else (first, 0.0, last, 0.0)
        return Paint(
            None, 1.0, Gradient(tuple(map(in_range, ends)), (first, last), stops, tuple(map(in_range, matrix)))
        )

    def _read_definition(self, source: Element) -> _Definition:
        """Return a gradient's attributes and stops, with those that it takes from the gradients it links to."""
        style = self.styles.where_defined(source)
        attributes = {"font-size": style["font-size"]}
        stops: tuple[Stop, ...] = ()
        for template in self._lineage(source):
            own = self.styles.declared(template)
            self.animations.refuse(template, own)
            names = (*_SHARED_ATTRIBUTES, *(_OWN_ATTRIBUTES[source.tag] if template.tag == source.tag else ()))
            attributes = {name: own[name] for name in names if name in own} | attributes
            stops = stops or self._stops(template)
        attributes = _DEFAULTS | attributes
        if len(stops) > 1:
            keyword(style, "color-interpolation", "srgb", "auto")
            if attributes["gradientUnits"] not in ("objectBoundingBox", "userSpaceOnUse"):
                raise errors.unreadable(attributes["gradientUnits"])
            if attributes["spreadMethod"] not in ("pad", "reflect", "repeat"):
                raise errors.unreadable(attributes["spreadMethod"])
        return _Definition(attributes, stops)

    def _lineage(self, source: Element) -> list[Element]:
        lineage = [source]
        while (template := self.links.target(lineage[-1].get("href") or "#")) is not None and template.tag in GRADIENTS:
            lineage.append(template)
            if len(lineage) > errors.MAX_DEPTH:
                raise errors.too_deep()
        self.budget.spend(points=len(lineage))  # so that many long chains of links cannot take minutes
        return lineage

    def _read_stops(self, source: Element) -> tuple[Stop, ...]:
        """Return stops from offset 0 to 1, or one stop if all are alike. Inkscape saves a swatch as such a gradient."""
        stops: list[Stop] = []
        outer = self.styles.where_defined(source)
        for element in source.findall("stop"):
            style = self.styles.computed(element, outer)
            self.animations.refuse(element, style)
            paint = values.colour(style.get("stop-color", "black"), style["color"])
            offset = max(values.share(style.get("offset", "0")), stops[-1].offset if stops else 0.0)
            stops.append(Stop(offset, paint.colour, paint.opacity * values.share(style.get("stop-opacity", "1"))))
        if len({_flat(stop) for stop in stops}) <= 1:
            return tuple(stops[:1])
        if stops[0].offset > 0:
            stops.insert(0, stops[0]._replace(offset=0.0))
        if stops[-1].offset < 1:
            stops.append(stops[-1]._replace(offset=1.0))
        return tuple(stops)


def _flat(stop: Stop) -> Paint:
    return Paint(stop.colour, stop.opacity)


def _units(attributes: Style, shape: Shape) -> Transform | None:
    """Return the transform from the gradient's units to the shape's, or None if it leaves no area."""
    units = values.transform(attributes["gradientTransform"])
    if attributes["gradientUnits"] == "objectBoundingBox":
        box = bounds(shape.outlines)
        units = Transform(box.width, 0, 0, box.height, box.x, box.y).transform(units)
    return None if units.xx * units.yy == units.xy * units.yx else units


def _linear(lengths: Lengths) -> Transform:
    """Return the transform that takes the line from 0, 0 to 1, 0 to the gradient's own."""
    x, y = lengths.horizontal("x1"), lengths.vertical("y1")
    across, down = lengths.horizontal("x2", "100%") - x, lengths.vertical("y2") - y
    return Transform(across, down, -down, across, x, y)


def _radial(lengths: Lengths) -> tuple[Transform, _Focus | None]:
    """Return the transform that takes the unit circle to the gradient's own, and the focus."""
    style = lengths.style
    x, y = lengths.horizontal("cx", "50%"), lengths.vertical("cy", "50%")
    radius, focal_radius = lengths.parse(style.get("r", "50%")), lengths.parse(style.get("fr", "0"))
    if min(radius, focal_radius) < 0:
        raise errors.unreadable(style["r" if radius < 0 else "fr"])
    if radius == 0:
        return Identity.scale(0), None
    focal_x = lengths.horizontal("fx") if lengths.has("fx") else x
    focal_y = lengths.vertical("fy") if lengths.has("fy") else y
    focus = _Focus((focal_x - x) / radius, (focal_y - y) / radius, focal_radius / radius)
    return Transform(radius, 0, 0, radius, x, y), focus


def _offsets_covered(shape: Shape, to_shape: Transform, focus: _Focus | None) -> tuple[float, float]:
    """Return the range of offsets that a repeating gradient needs to cover a shape."""
    corners = to_shape.inverse().transformPoints(bounds(shape.outlines).grown(shape.reach).corners())
    if not focus:
        return min(x for x, _ in corners) - _MARGIN, max(x for x, _ in corners) + _MARGIN
    if math.hypot(focus.x, focus.y) + focus.radius >= 1:  # it would repeat without end
        raise errors.unsupported("gradient")
    return focus.with_radius(-math.inf, max(map(focus.offset_at, corners)) + _MARGIN)


def _repeated(stops: Sequence[Stop], periods: range, reflect: bool) -> tuple[Stop, ...]:
    mirrored = [stop._replace(offset=1 - stop.offset) for stop in reversed(stops)]
    return tuple(
        Stop(period + offset, colour, opacity)
        for period in periods
        for offset, colour, opacity in (mirrored if reflect and period % 2 else stops)
    )
