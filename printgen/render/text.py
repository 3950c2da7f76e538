"""Runs of glyphs as PDF operators, and what each font must embed for them."""

import math
import re
from functools import cache
from itertools import groupby

from printgen.model.colours import Colour
from printgen.model.frame import Glyph, Run, Typeface
from printgen.model.geometry import Transform
from printgen.render.operators import ink, number

# These flag the code of a glyph that is raised, or whose text a reader cannot tell from the font's map.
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
    """The writer of one document's text, which collects the fonts and glyphs that are used."""

    def __init__(self, grey: bool) -> None:
        self.grey = grey
        self.fonts: dict[Typeface, Font] = {}
        # The cache belongs to this document, so it is made here and not by a decorator.
        self._setting = cache(self._new_setting)

    def write(self, run: Run, face: Typeface, transform: Transform) -> str:
        """Return the operators that print a run."""
        left, top, cos, sin = transform
        x, y, text, glyphs, _face, size, colour, _width = run
        font, before_position, after_position = self._setting(face, size, colour, cos, sin)
        codes = "".join(map(font.__getitem__, glyphs))
        shown = f"[<{codes}>]TJ"
        if _RAISED in codes or _AMBIGUOUS in codes or (not text.isascii() and _STACKING.search(text)):
            shown = _complex_run(text, glyphs, font, size * transform.scale)
        position = f"{left + x * cos - y * sin:.2f} {-top - x * sin - y * cos:.2f}"
        return f"{before_position}{position}{after_position}{shown} ET\n"

    def _new_setting(
        self, face: Typeface, size: float, colour: Colour, cos: float, sin: float
    ) -> tuple[Font, str, str]:
        """Return the font for such runs, and their operators before and after the position."""
        if face not in self.fonts:
            self.fonts[face] = Font(f"F{len(self.fonts)}")
        font, scale = self.fonts[face], math.hypot(cos, sin)
        if sin == 0 and cos > 0:
            rotation, move = "", "Td"
        else:
            rotation, move = "".join(f"{number(value / scale)} " for value in (cos, -sin, sin, cos)), "Tm"
        return font, f"BT {ink(colour, self.grey)} {rotation}", f" {move}/{font.name} {size * scale:.2f} Tf"


def _complex_run(text: str, glyphs: tuple[Glyph, ...], font: Font, size: float) -> str:
    """Return operators that raise and lower marks, and that state the text where the glyphs do not give it."""
    shown, move = "", 0.0
    for up, level in groupby(glyphs, lambda glyph: glyph.up):
        members = list(level)
        codes = "".join(font[glyph].rstrip(_RAISED + _AMBIGUOUS) for glyph in members)
        # Each array starts at a stated place, as pdfium misreads a shift at the end of the one before.
        if shown:
            shown += f" {number(move)} 0 Td"
        array = f"[<{codes}>]TJ"
        shown += f" {number(up * size / 1000)} Ts{array} 0 Ts " if up else array
        move = sum(glyph.advance for glyph in members) * size / 1000
    if any(_AMBIGUOUS in font[glyph] for glyph in glyphs) or _STACKING.search(text):
        return f"/Span<</ActualText<feff{text.encode('utf-16-be').hex()}>>>BDC{shown} EMC "
    return shown


def unicode_map(font: Font) -> bytes:
    """Return the CMap by which a reader copies and searches the font's text."""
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
