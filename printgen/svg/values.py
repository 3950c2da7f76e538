"""This module parses the numbers, lengths, colours and transforms in an SVG's attributes."""

import math
import re
from functools import lru_cache
from typing import NamedTuple

from fontTools.misc.transform import Identity, Transform
from tinycss2.color4 import parse_color

from printgen.model.artwork import Paint
from printgen.model.geometry import Rect
from printgen.svg import errors

NUMBER = r"[-+]?+(?:[0-9]++\.?+[0-9]*+|\.[0-9]++)(?:[eE][-+]?[0-9]++)?+"
ONE_NUMBER = re.compile(NUMBER)
_NUMBERS = re.compile(rf"(?:[\s,]*+{NUMBER})*+[\s,]*+")
_MEASURE = re.compile(rf"\s*+({NUMBER})([a-zA-Z%]*+)\s*+")
_PIXELS_PER_UNIT = {
    "": 1,
    "px": 1,
    "pt": 96 / 72,
    "pc": 16,
    "in": 96,
    "cm": 96 / 2.54,
    "mm": 96 / 25.4,
    "q": 96 / 101.6,
}
_FUNCTION = re.compile(r"[\s,]*+(\w++)\s*+\(([^()]*+)\)")
_ALIGNMENT = re.compile(r"(?:defer +)?(?:none|x(Min|Mid|Max)Y(Min|Mid|Max))(?: +(meet|slice))?")
_SHARES = {"Min": 0.0, "Mid": 0.5, "Max": 1.0}


class Viewport(NamedTuple):
    """A viewport is the size that percentages refer to."""

    width: float
    height: float

    @property
    def diagonal(self) -> float:
        return math.hypot(*self) / math.sqrt(2)


def number(text: str) -> float:
    value = float(text)
    if abs(value) > errors.MAX_NUMBER:
        raise errors.out_of_range()
    return value


def numbers(text: str) -> list[float]:
    if not _NUMBERS.fullmatch(text):
        raise errors.unreadable(text)
    found = ONE_NUMBER.findall(text)
    errors.check_points(len(found) // 2)
    return [number(part) for part in found]


def length(text: str, whole: float = 1.0, em: float | None = None) -> float:
    """Return a length in pixels. `whole` is what 100% means, and `em` is the font size, if that is known."""
    measure = _MEASURE.fullmatch(text)
    units = {**_PIXELS_PER_UNIT, "%": whole / 100, "em": em}
    if not measure or (unit := units.get(measure[2].lower())) is None:
        raise errors.unreadable(text)
    return number(measure[1]) * unit


def share(text: str) -> float:
    """Return an opacity or an offset, from 0 to 1."""
    return _clamp(length(text))


def _clamp(value: float) -> float:
    return min(max(value, 0.0), 1.0)


@lru_cache(maxsize=256)
def colour(text: str, current: str | None = None) -> Paint:
    """Return a flat paint. `current` is the value of `color`, which currentColor stands for."""
    found = parse_color(text.partition("icc-color")[0])
    if found is None:
        raise errors.unreadable(text)
    if isinstance(found, str):  # currentColor
        return colour(current) if current else Paint(None)
    if found.space not in ("srgb", "hsl", "hwb"):
        raise errors.unsupported(text)
    red, green, blue = (_clamp(part or 0.0) for part in found.to("srgb").coordinates)
    return Paint((red, green, blue), _clamp(found.alpha))


@lru_cache(maxsize=256)
def transform(text: str) -> Transform:
    matrix, position = Identity, 0
    while function := _FUNCTION.match(text, position):
        matrix, position = matrix.transform(_transform_function(function[1], function[2])), function.end()
    if text[position:].strip(" ,") not in ("", "none"):
        raise errors.unreadable(text)
    return matrix


def _transform_function(name: str, arguments: str) -> Transform:
    # In CSS the arguments have units. The attribute implies px and deg, so those can be dropped.
    match name, numbers(re.sub("px|deg", " ", arguments)):
        case "matrix", [*six] if len(six) == 6:
            return Transform(*six)
        case "translate" | "translateX", [x]:
            return Identity.translate(x, 0)
        case "translateY", [y]:
            return Identity.translate(0, y)
        case "translate", [x, y]:
            return Identity.translate(x, y)
        case "scale", [*factors] if len(factors) in (1, 2):
            return Identity.scale(*factors)
        case "rotate", [angle]:
            return Identity.rotate(math.radians(angle))
        case "rotate", [angle, x, y]:
            return Identity.translate(x, y).rotate(math.radians(angle)).translate(-x, -y)
        case "skewX", [angle]:
            return Identity.skew(math.radians(angle), 0)
        case "skewY", [angle]:
            return Identity.skew(0, math.radians(angle))
    raise errors.unreadable(f"{name}({arguments})")


def view_box(text: str) -> Rect | None:
    parts = numbers(text)
    if not parts:
        return None
    if len(parts) != 4 or min(parts[2:]) <= 0:
        raise errors.no_size()
    return Rect(*parts)


def view_box_transform(box: Rect, viewport: Rect, aspect: str) -> Transform:
    """Return the transform from a viewBox to its viewport. `aspect` is the value of preserveAspectRatio."""
    alignment = _ALIGNMENT.fullmatch(aspect)
    if not alignment:
        raise errors.unreadable(aspect)
    scale_x, scale_y = viewport.width / box.width, viewport.height / box.height
    x, y = viewport.x, viewport.y
    if alignment[1]:
        scale_x = scale_y = max(scale_x, scale_y) if alignment[3] == "slice" else min(scale_x, scale_y)
        x += (viewport.width - box.width * scale_x) * _SHARES[alignment[1]]
        y += (viewport.height - box.height * scale_y) * _SHARES[alignment[2]]
    return Identity.translate(x, y).scale(scale_x, scale_y).translate(-box.x, -box.y)
