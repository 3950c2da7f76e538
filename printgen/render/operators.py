"""Colours, transforms and text as PDF operators. PDF's y runs up, so every y changes sign here."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from printgen.frame import Colour, Run, Transform, Typeface


def number(value: float) -> str:
    return f"{round(value, 4) + 0.0:.10g}" if abs(value) >= 1e-4 else "0"


def matrix(transform: Transform, page_height: float = 0.0) -> str:
    x, y, cos, sin = transform
    return " ".join(
        f"{value + 0.0:.6f}".rstrip("0").rstrip(".") for value in (cos, -sin, sin, cos, x, page_height - y)
    )


@lru_cache(maxsize=256)
def ink(colour: Colour, grey: bool) -> str:
    """The operator that fills in this colour; in capitals it strokes. A neutral colour takes black ink alone."""
    red, green, blue = colour
    if grey or red == green == blue:
        return f"{number(0.299 * red + 0.587 * green + 0.114 * blue)} g"
    return f"{number(red)} {number(green)} {number(blue)} rg"


class Lettering:
    """Writes runs for one document, in which reportlab gathers the characters that each font must embed."""

    def __init__(self, document: Any, grey: bool) -> None:
        self.document, self.grey = document, grey
        self.faces: set[Typeface] = set()

    def write(self, runs: Iterable[Run], transform: Transform) -> str:
        left, top, cos, sin = transform
        scale = transform.scale
        turn = (
            f"{cos / scale:.5f} {-sin / scale:.5f} {sin / scale:.5f} {cos / scale:.5f}"
            if sin or cos < 0
            else "1 0 0 1"
        )
        operators = ""
        for x, y, text, face, size, colour, _ in runs:
            self.faces.add(face)
            font = face.font
            operators += f"BT {ink(colour, self.grey)} {turn} {left + x * cos - y * sin:.2f} {-top - x * sin - y * cos:.2f} Tm"
            for subset, codes in font.splitString(text, self.document):
                name = font.getSubsetInternalName(subset, self.document)
                operators += f" {name} {size * scale:.2f} Tf<{codes.hex()}>Tj"
            operators += " ET\n"
        return operators
