"""Colours, transforms and text as PDF operators. PDF's y runs up, so every y changes sign here."""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from printgen.model.frame import Colour, Run, Transform, Typeface


def number(value: float) -> str:
    return f"{round(value, 4) + 0.0:.10g}" if abs(value) >= 1e-4 else "0"


def matrix(transform: Transform, page_height: float = 0.0) -> str:
    x, y, cos, sin = transform
    return " ".join(f"{value + 0.0:.6f}".rstrip("0").rstrip(".") for value in (cos, -sin, sin, cos, x, page_height - y))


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
        # For each face, the name of its first subset and the codes known to be in that, in hexadecimal.
        self.faces: dict[Typeface, tuple[str, dict[int, str]]] = {}

    def write(self, runs: Iterable[Run], transform: Transform) -> str:
        left, top, cos, sin = transform
        scale, turn = _scale_and_turn(cos, sin)
        operators = ""
        for x, y, text, face, size, colour, _ in runs:
            where = f"{left + x * cos - y * sin:.2f} {-top - x * sin - y * cos:.2f}"
            operators += f"BT {ink(colour, self.grey)} {turn} {where} Tm{self._shown(text, face, size * scale)} ET\n"
        return operators

    def _shown(self, text: str, face: Typeface, size: float) -> str:
        name, known = self.faces.get(face) or ("", {})
        codes = text.translate(known)
        if len(codes) == 2 * len(text):  # all known, as in nearly every name of a long roster
            return f" {name} {size:.2f} Tf<{codes}>Tj"
        font, operators = face.font, ""
        characters = iter(text)
        for subset, encoded in font.splitString(text, self.document):
            operators += f" {font.getSubsetInternalName(subset, self.document)} {size:.2f} Tf<{encoded.hex()}>Tj"
            met = {ord(character): f"{code:02x}" for code, character in zip(encoded, characters, strict=False)}
            known |= met if subset == 0 else {}
        self.faces[face] = (font.getSubsetInternalName(0, self.document), known)
        return operators


@lru_cache(maxsize=64)
def _scale_and_turn(cos: float, sin: float) -> tuple[float, str]:
    scale = math.hypot(cos, sin)
    return scale, " ".join(number(value / scale) for value in (cos, -sin, sin, cos))
