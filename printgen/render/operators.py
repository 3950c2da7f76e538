"""Numbers, colours, transforms and paths as PDF operators. PDF's y runs up, so every y changes sign here."""

from collections.abc import Sequence
from functools import lru_cache

from printgen.model.colours import Colour
from printgen.model.frame import Path
from printgen.model.geometry import Outline, Rect, Transform

_PAINT = {(True, True): "B*", (True, False): "S", (False, True): "f*"}  # by whether it is stroked and filled


def number(value: float) -> str:
    """Return a number as a PDF writes it, with at most four decimals and no exponent."""
    return f"{round(value, 4) + 0.0:.10g}" if abs(value) >= 1e-4 else "0"


def matrix(transform: Transform, page_height: float = 0.0) -> str:
    """Return the six numbers of a transform, for the `cm` operator."""
    x, y, cos, sin = transform
    if cos == 1 and sin == 0:
        return f"1 0 0 1 {number(x)} {number(page_height - y)}"
    return " ".join(f"{value + 0.0:.6f}".rstrip("0").rstrip(".") for value in (cos, -sin, sin, cos, x, page_height - y))


def clip(window: Rect, page_height: float = 0.0) -> str:
    """Return the operators that clip to a rectangle."""
    return " ".join(map(number, (window.x, page_height - window.bottom, window.width, window.height))) + " re W n "


def grey_level(colour: Colour) -> float:
    red, green, blue = colour
    return 0.299 * red + 0.587 * green + 0.114 * blue


@lru_cache(maxsize=256)
def ink(colour: Colour, grey: bool) -> str:
    """Return the operator that fills in this colour; in capitals it strokes. A neutral colour takes black ink alone."""
    red, green, blue = colour
    if grey or red == green == blue:
        return f"{number(grey_level(colour))} g"
    return f"{number(red)} {number(green)} {number(blue)} rg"


def painted(path: Path, transform: Transform, grey: bool) -> str:
    """Return the operators that fill and stroke a path."""
    stroke, fill = path.stroke, path.fill
    if not path.outlines or not (stroke or fill):
        return ""
    operators = [ink(fill, grey)] if fill else []
    if stroke:
        scale, ends = transform.scale, int(stroke.round)
        dash = " ".join(number(length * scale) for length in stroke.dash)
        operators.append(f"{ink(stroke.colour, grey).upper()} {number(stroke.width * scale)} w")
        operators.append(f"{ends} J {ends} j [{dash}] 0 d")
    return f"{' '.join(operators)} {traced(path.outlines, transform)} {_PAINT[bool(stroke), bool(fill)]}\n"


def traced(outlines: Sequence[Outline], transform: Transform) -> str:
    """Return the operators that trace outlines, without painting them."""
    left, top, cos, sin = transform
    operators = []
    for start, steps, closed in outlines:
        for index, points in enumerate(((start,), *steps)):
            operators += [f"{left + x * cos - y * sin:.3f} {-top - x * sin - y * cos:.3f}" for x, y in points]
            operators.append("m" if index == 0 else "l" if len(points) == 1 else "c")
        if closed:
            operators.append("h")
    return " ".join(operators)
