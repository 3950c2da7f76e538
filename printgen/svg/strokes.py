"""A shape's stroke, in the artwork's units."""

import math
import re
from collections.abc import Sequence
from itertools import accumulate, chain, pairwise

from fontTools.misc.transform import Transform

from printgen.model.artwork import ArtPath, ArtStroke, Paint, Region
from printgen.model.geometry import Outline
from printgen.svg import errors, values
from printgen.svg.shapes import Lengths, in_range, moved, points_of
from printgen.svg.styles import keyword

_LEAST = 0.02  # a length that is still there when it is written, though too short to see


def stroked(
    outlines: Sequence[Outline], paint: Paint, lengths: Lengths, matrix: Transform, budget: errors.Budget
) -> list[ArtPath]:
    style = lengths.style
    scale, stretch = _split(matrix)
    width = in_range(lengths.of(style["stroke-width"]) * scale)
    if width <= 0:
        return []
    if style.get("vector-effect", "none") != "none":
        raise errors.undrawn(f"vector-effect: {style['vector-effect']}")
    outlines = moved(outlines, Transform(scale, 0, 0, scale, *_unstretched(matrix, stretch)) if stretch else matrix)
    cap = keyword(style, "stroke-linecap", "butt", "round", "square")
    join = keyword(style, "stroke-linejoin", "miter", "round", "bevel")
    if cap != "butt":
        outlines = [_with_length(outline) for outline in outlines]
    dash = _dash(lengths, scale, outlines, budget)
    offset = lengths.of(style["stroke-dashoffset"]) * scale % sum(dash) if dash else 0.0
    if 0 in dash:
        dash, offset = _without_zeros(dash, offset, cap)
        if not dash:
            return []
    miter_limit = min(max(values.length(style["stroke-miterlimit"]), 1.0), 1000.0)
    return [
        ArtPath(Region(outlines), paint, ArtStroke(max(width, _LEAST), cap, join, miter_limit, dash, offset, stretch))
    ]


def _split(matrix: Transform) -> tuple[float, tuple[float, ...]]:
    """An even scale, and what is left of the matrix if it makes a stroke wider one way than another."""
    xx, xy, yx, yy = matrix[:4]
    across, down = math.hypot(xx, xy), math.hypot(yx, yy)
    scale = max(across, down)
    if math.isclose(across, down, rel_tol=1e-4) and abs(xx * yx + xy * yy) <= 1e-4 * across * down:
        return scale, ()
    return scale, (xx / scale, xy / scale, yx / scale, yy / scale)


def _unstretched(matrix: Transform, stretch: tuple[float, ...]) -> tuple[float, float]:
    """The move that becomes the matrix's own when it is stretched."""
    x, y = Transform(*stretch).inverse().transformPoint((matrix.dx, matrix.dy))
    return x, y


def _with_length(outline: Outline) -> Outline:
    """An outline of no length is a dot in SVG, while PDF readers differ."""
    if any(math.dist(point, outline.start) >= _LEAST for point in points_of(outline)):
        return outline
    x, y = outline.start
    return Outline((x, y), (((x + _LEAST, y),),))


def _dash(lengths: Lengths, scale: float, outlines: Sequence[Outline], budget: errors.Budget) -> tuple[float, ...]:
    text = lengths.style["stroke-dasharray"]
    if text == "none":
        return ()
    dash = [in_range(lengths.of(part) * scale) for part in re.findall(r"[^\s,]+", text)]
    budget.spend(points=len(dash))
    if not any(dash) or min(dash) < 0:
        return ()
    if "pathLength" in lengths.style:
        raise errors.undrawn("pathLength")
    if len(dash) % 2:
        dash *= 2
    if not any(dash[1::2]):
        return ()
    if sum(dash) < _LEAST:
        raise errors.out_of_range()
    # Whatever shows the PDF has to draw each dash.
    longest = sum(math.dist(*pair) for outline in outlines for pair in pairwise(points_of(outline)))
    budget.spend(points=int(longest / sum(dash) * len(dash) / 2))
    return tuple(dash)


def _without_zeros(dash: Sequence[float], offset: float, cap: str) -> tuple[tuple[float, ...], float]:
    """A dash of no length is its caps alone in SVG, while PDF readers draw a hairline, or nothing."""
    edges = [0.0, *accumulate(dash)]
    spans: list[tuple[float, float]] = []
    for start, end in zip(edges[:-1:2], edges[1::2], strict=True):
        if end > start or cap != "butt":
            joined = spans.pop()[0] if spans and start <= spans[-1][1] else start
            spans.append((joined, max(end, start + _LEAST)))
    if not spans:
        return (), 0.0
    first, period = spans[0][0], edges[-1]
    kept = [*chain.from_iterable(spans), first + period]
    return tuple(max(after - before, 0.0) for before, after in pairwise(kept)), (offset - first) % period
