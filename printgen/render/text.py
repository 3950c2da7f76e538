"""Runs of text as PDF operators."""

import math
from collections.abc import Iterable
from functools import lru_cache

from printgen.model.frame import Run, Transform, Typeface
from printgen.render.document import Document
from printgen.render.operators import ink, number


class TextWriter:
    """For one document, which gathers the characters that each font must embed."""

    def __init__(self, document: Document, grey: bool) -> None:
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
        operators, characters = "", iter(text)
        for subset, encoded in self.document.encode(text, face):
            operators += f" {subset} {size:.2f} Tf<{encoded.hex()}>Tj"
            met = {ord(character): f"{code:02x}" for code, character in zip(encoded, characters, strict=False)}
            name = name or subset
            if subset == name:
                known |= met
        self.faces[face] = (name, known)
        return operators


@lru_cache(maxsize=64)
def _scale_and_turn(cos: float, sin: float) -> tuple[float, str]:
    scale = math.hypot(cos, sin)
    return scale, " ".join(number(value / scale) for value in (cos, -sin, sin, cos))
