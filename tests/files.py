"""Writes the files that tests give to the tool. Each function returns the name of its file."""

import contextlib
from pathlib import Path

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen


def write_file(name, text, encoding="utf-8"):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_bytes(text.encode(encoding))
    return name


def link(name, target):
    """Make a symbolic link, or skip the test. Wine makes none, and does not say so."""
    with contextlib.suppress(OSError):
        Path(name).symlink_to(target, target_is_directory=Path(name).parent.joinpath(target).is_dir())
    if not Path(name).is_symlink():
        pytest.skip("Windows lets only an administrator make symbolic links")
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
