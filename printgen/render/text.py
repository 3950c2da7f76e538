"""Runs of glyphs as PDF operators, and what each font must embed for them."""

import math
import re
from functools import lru_cache
from itertools import groupby

from printgen.model.frame import Glyph, Run, Typeface
from printgen.model.geometry import Transform
from printgen.render.operators import ink, number

# Marks in a glyph's code, for a run that needs more than one plain operator.
_RAISED, _AMBIGUOUS = "^", "?"
# The scripts of South and South-East Asia, whose glyphs stack and change places, so that readers misread them.
_STACKING = re.compile("[\u0900-\u109f\u1780-\u17ff]")


class Font(dict[Glyph, str]):
    """A face in one document: each glyph's code in a TJ operator, made when it is first printed."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.widths: dict[int, float] = {}
        self.texts: dict[int, str] = {}  # what a reader copies for each glyph

    def __missing__(self, glyph: Glyph) -> str:
        self.widths[glyph.number] = glyph.width
        code = f"{glyph.number:04x}"
        if glyph.across:
            code = f">{number(-glyph.across)}<{code}"
        if kerning := glyph.width + glyph.across - glyph.advance:
            code += f">{number(kerning)}<"
        if glyph.up:
            code += _RAISED
        if not glyph.text or self.texts.setdefault(glyph.number, glyph.text) != glyph.text:
            code += _AMBIGUOUS
        self[glyph] = code
        return code


class TextWriter:
    def __init__(self, grey: bool) -> None:
        self.grey = grey
        self.fonts: dict[Typeface, Font] = {}

    def write(self, run: Run, face: Typeface, transform: Transform) -> str:
        left, top, cos, sin = transform
        scale, turn = _scale_and_turn(cos, sin)
        x, y, text, glyphs, _face, size, colour, _width = run
        font = self.fonts.get(face)
        if font is None:
            font = self.fonts[face] = Font(f"F{len(self.fonts)}")
        codes = "".join(map(font.__getitem__, glyphs))
        shown = f"[<{codes}>]TJ"
        if _RAISED in codes or _AMBIGUOUS in codes or (not text.isascii() and _STACKING.search(text)):
            shown = _with_care(text, glyphs, font, size * scale)
        where = f"{turn}{left + x * cos - y * sin:.2f} {-top - x * sin - y * cos:.2f} {'Tm' if turn else 'Td'}"
        return f"BT {ink(colour, self.grey)} {where}/{font.name} {size * scale:.2f} Tf{shown} ET\n"


def _with_care(text: str, glyphs: tuple[Glyph, ...], font: Font, size: float) -> str:
    """With marks raised and lowered, and with the text spelt out where the glyphs do not give it."""
    shown = ""
    for up, level in groupby(glyphs, lambda glyph: glyph.up):
        codes = "".join(font[glyph].rstrip(_RAISED + _AMBIGUOUS) for glyph in level)
        shown += f" {number(up * size / 1000)} Ts[<{codes}>]TJ 0 Ts " if up else f"[<{codes}>]TJ"
    if any(_AMBIGUOUS in font[glyph] for glyph in glyphs) or _STACKING.search(text):
        return f"/Span<</ActualText<feff{text.encode('utf-16-be').hex()}>>>BDC{shown} EMC "
    return shown


@lru_cache(maxsize=64)
def _scale_and_turn(cos: float, sin: float) -> tuple[float, str]:
    """The turn is the start of a text matrix, and empty for upright text."""
    scale = math.hypot(cos, sin)
    if sin == 0 and cos > 0:
        return scale, ""
    return scale, "".join(f"{number(value / scale)} " for value in (cos, -sin, sin, cos))


def unicode_map(font: Font) -> bytes:
    """The CMap by which a reader copies and searches the font's text."""
    lines = [f"<{glyph:04x}><{text.encode('utf-16-be').hex()}>" for glyph, text in sorted(font.texts.items())]
    blocks = [lines[start : start + 100] for start in range(0, len(lines), 100)]  # a block may hold no more
    return "\n".join(
        [
            "/CIDInit/ProcSet findresource begin 12 dict begin begincmap",
            "/CIDSystemInfo<</Registry(Adobe)/Ordering(UCS)/Supplement 0>>def",
            "/CMapName/Adobe-Identity-UCS def/CMapType 2 def",
            "1 begincodespacerange<0000><ffff>endcodespacerange",
            *(line for block in blocks for line in (f"{len(block)} beginbfchar", *block, "endbfchar")),
            "endcmap CMapName currentdict/CMap defineresource pop end end",
        ]
    ).encode()
