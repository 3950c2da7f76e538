"""Writes the files that tests give to the tool. Each function returns the name of its file."""

from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen


def write_file(name, text, encoding="utf-8"):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_bytes(text.encode(encoding))
    return name


def write_font(name, characters):
    """Write a TrueType file that shows each of its characters as a wedge."""
    pen = TTGlyphPen(None)
    pen.moveTo((50, 0))
    pen.lineTo((300, 700))
    pen.lineTo((550, 0))
    pen.closePath()
    glyphs = dict.fromkeys([".notdef", *(f"uni{ord(one):04X}" for one in characters)], pen.glyph())
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord(one): f"uni{ord(one):04X}" for one in characters})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (600, 50)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Wedge", "styleName": "Regular", "psName": "Wedge"})
    builder.setupOS2(fsType=0)
    builder.setupPost()
    builder.save(name)
    return name
