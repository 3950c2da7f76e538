"""This module works out a shape's stroke in the artwork's units."""

import math
import re
from collections.abc import Sequence
from itertools import accumulate, chain, pairwise

from fontTools.misc.transform import Transform

from printgen.model.artwork import ArtPath, ArtStroke, Paint, Region
from printgen.model.geometry import Outline
from printgen.svg import errors, values
from printgen.svg.shapes import Lengths, in_range, points_of, transformed
from printgen.svg.styles import keyword

_MIN_LENGTH = 0.02  # too short to see, but not rounded to zero in the PDF


def stroke_paths(
    outlines: Sequence[Outline], paint: Paint, lengths: Lengths, matrix: Transform, budget: errors.Budget
) -> list[ArtPath]:
    """Return the shape's stroke as one path, or no paths if the stroke does not show."""
    style = lengths.style
    scale, stretch = _split_matrix(matrix)
    width = in_range(lengths.parse(style["stroke-width"]) * scale)
    if width <= 0:
        return []
    if style.get("vector-effect", "none") != "none":
        raise errors.unsupported(f"vector-effect: {style['vector-effect']}")
    dash = _dash(lengths, scale, outlines, budget)
    if stretch:
        matrix = Transform(scale, 0, 0, scale, *_unstretched_translation(matrix, stretch))
    outlines = transformed(outlines, matrix)
    cap = keyword(style, "stroke-linecap", "butt", "round", "square")
    join = keyword(style, "stroke-linejoin", "miter", "round", "bevel")
    if cap != "butt":
        outlines = [_with_length(outline) for outline in outlines]
    offset = lengths.parse(style["stroke-dashoffset"]) * scale % sum(dash) if dash else 0.0
    if 0 in dash:
        dash, offset = _without_zeros(dash, offset, cap)
        if not dash:
            return []
    miter_limit = _miter_limit(lengths)
    return [
        ArtPath(
            Region(outlines), paint, ArtStroke(max(width, _MIN_LENGTH), cap, join, miter_limit, dash, offset, stretch)
        )
    ]


def stroke_reach(lengths: Lengths) -> float:
    """Return how far a stroke can lie outside its outlines, at a corner or a square cap."""
    is_mitred = lengths.style["stroke-linejoin"].lower() == "miter"
    corner = max(_miter_limit(lengths) if is_mitred else 1.0, math.sqrt(2))
    return max(lengths.parse(lengths.style["stroke-width"]), 0.0) / 2 * corner


def _miter_limit(lengths: Lengths) -> float:
    return min(max(values.length(lengths.style["stroke-miterlimit"]), 1.0), 1000.0)


def _split_matrix(matrix: Transform) -> tuple[float, tuple[float, ...]]:
    """Split a matrix into an even scale and a stretch. The stretch is empty unless it distorts a stroke."""
    xx, xy, yx, yy = matrix[:4]
    across, down = math.hypot(xx, xy), math.hypot(yx, yy)
    scale = max(across, down)
    if math.isclose(across, down, rel_tol=1e-4) and abs(xx * yx + xy * yy) <= 1e-4 * across * down:
        return scale, ()
    return scale, (xx / scale, xy / scale, yx / scale, yy / scale)


def _unstretched_translation(matrix: Transform, stretch: tuple[float, ...]) -> tuple[float, float]:
    """Return the translation that equals the matrix's once the stretch is applied to it."""
    x, y = Transform(*stretch).inverse().transformPoint((matrix.dx, matrix.dy))
    return x, y


def _with_length(outline: Outline) -> Outline:
    """Give an outline of no length a tiny one. SVG draws it as a dot, but PDF readers differ."""
    if any(math.dist(point, outline.start) >= _MIN_LENGTH for point in points_of(outline)):
        return outline
    x, y = outline.start
    return Outline((x, y), (((x + _MIN_LENGTH, y),),))


def _dash(lengths: Lengths, scale: float, outlines: Sequence[Outline], budget: errors.Budget) -> tuple[float, ...]:
    """Return the lengths of the dashes and gaps, or nothing for a solid line."""
    text = lengths.style["stroke-dasharray"]
    if text == "none":
        return ()
    dash = [in_range(lengths.parse(part) * scale) for part in re.findall(r"[^\s,]+", text)]
    budget.spend(points=len(dash))
    if not any(dash) or min(dash) < 0:
        return ()
    if "pathLength" in lengths.style:
        raise errors.unsupported("pathLength")
    if len(dash) % 2:
        dash *= 2
    if not any(dash[1::2]):
        return ()
    if sum(dash) < _MIN_LENGTH:
        raise errors.out_of_range()
    # A PDF reader has to draw each dash, so dashes count against the limit.
    max_length = scale * sum(math.dist(*pair) for outline in outlines for pair in pairwise(points_of(outline)))
    budget.spend(points=int(max_length / sum(dash) * len(dash) / 2))
    return tuple(dash)


def _without_zeros(dash: Sequence[float], offset: float, cap: str) -> tuple[tuple[float, ...], float]:
    """Return a dash pattern and an offset with no dash of zero length.

    SVG draws only the caps of such a dash, while PDF readers draw a hairline or nothing.
    """
    edges = [0.0, *accumulate(dash)]
    spans: list[tuple[float, float]] = []
    for start, end in zip(edges[:-1:2], edges[1::2], strict=True):
        if end > start or cap != "butt":
            joined = spans.pop()[0] if spans and start <= spans[-1][1] else start
            spans.append((joined, max(end, start + _MIN_LENGTH)))
    if not spans:
        return (), 0.0
    first, period = spans[0][0], edges[-1]
    kept = [*chain.from_iterable(spans), first + period]
    return tuple(max(after - before, 0.0) for before, after in pairwise(kept)), (offset - first) % period
