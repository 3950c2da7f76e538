"""An end mark begins or ends a path. Each is drawn at the origin, and points along the x axis."""

from collections.abc import Callable
from typing import NamedTuple

from printgen.elements.parts.curves import smooth
from printgen.model import outlines
from printgen.model.colours import WHITE, Colour
from printgen.model.frame import Path, Stroke
from printgen.model.units import MM


class Pen(NamedTuple):
    """A pen is the width and the colours of a path at the end that gets the mark."""

    width: float  # of its band, or else of its line
    edge: Stroke | None  # of its band
    fill: Colour
    ink: Colour


class EndMark(NamedTuple):
    paths: list[Path]
    setback: float = 0.0  # the path stops this much short, so that it does not show beside a tip
    overhang: float = 0.0  # how far the mark reaches beyond the end of the path


def _arrow(pen: Pen) -> EndMark:
    half_width = 0.7 * MM + pen.width * 0.9
    length = min(2.4 * half_width, half_width + 2 * MM + pen.width / 2)
    tip = outlines.polygon((0, 0), (-length, half_width), (-length, -half_width))
    return EndMark([Path([tip], pen.edge, pen.fill)], 0.9 * length)


def _dot(pen: Pen) -> EndMark:
    radius = 0.6 * MM + pen.width * 0.75
    return EndMark([Path([outlines.circle((0, 0), radius)], pen.edge, pen.fill)], overhang=radius)


def _head(pen: Pen) -> EndMark:
    """Draw a snake's head, with a tongue, eyes and nostrils."""
    unit = max(pen.width, 2 * MM)
    cheek = [(0.75, 0.45), (-0.2, 0.82)]
    face = [(1.1, 0.0), *cheek, (-0.95, 0.0), *((x, -y) for x, y in reversed(cheek))]
    tongue = [outlines.line((unit, 0), (1.5 * unit, 0), (1.75 * unit, side * 0.2 * unit)) for side in (-1, 1)]
    thin = Stroke(max(0.5, unit / 14), pen.ink, round=True)

    def mirrored_circles(x: float, y: float, radius: float, fill: Colour, stroke: Stroke | None = None) -> Path:
        return Path([outlines.circle((x * unit, side * y * unit), radius * unit) for side in (-1, 1)], stroke, fill)

    return EndMark(
        [
            Path(tongue, thin._replace(width=1.5 * thin.width)),
            Path([smooth([(x * unit, y * unit) for x, y in face], closed=True)], pen.edge, pen.fill),
            mirrored_circles(0.05, 0.38, 0.3, WHITE, thin),
            mirrored_circles(0.14, 0.36, 0.15, pen.ink),
            mirrored_circles(0.78, 0.16, 0.05, pen.ink),
        ],
        overhang=1.1 * unit,
    )


END_MARKS: dict[str, Callable[[Pen], EndMark]] = {"arrow": _arrow, "dot": _dot, "head": _head}
