"""Fonts: loading them, and choosing a face for each character or saying why there is none."""

import hashlib
import io
import unicodedata
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import font_source_sans_pro
from reportlab.pdfbase.ttfonts import TTFont

from printgen.model.problems import BadValueError

_HOUSE_FILES = {(False, False): "Regular", (True, False): "Bold", (False, True): "It", (True, True): "BoldIt"}
# Scripts whose letters join, stack or change order, by the first word of their Unicode names.
_SHAPED_SCRIPTS = frozenset(
    "BALINESE BENGALI DEVANAGARI GUJARATI GURMUKHI JAVANESE KANNADA KHMER LAO MALAYALAM MONGOLIAN MYANMAR "  # noqa: SIM905
    "ORIYA SINHALA TAMIL TELUGU THAI TIBETAN".split()
)


def _needs_shaping(character: str) -> bool:
    return unicodedata.bidirectional(character) in ("R", "AL", "AN") or _script(character) in _SHAPED_SCRIPTS


def _script(character: str) -> str:
    return unicodedata.name(character, "this").partition(" ")[0].partition("-")[0]


class Face:
    def __init__(self, font: TTFont) -> None:
        self.font = font
        self.cap_height: float = min(0.75, max(0.6, font.face.capHeight / 1000))
        # Only what we can set rightly. reportlab's map from codes to text holds 16 bits a character.
        self.widths: dict[str, float] = {
            chr(code): width / 1000
            for code, width in font.face.charWidths.items()
            if 32 <= code <= 0xFFFF
            and font.face.charToGlyph.get(code)
            and (code < 0x590 or not _needs_shaping(chr(code)))
        }
        if " " in self.widths:
            self.widths["\N{NO-BREAK SPACE}"] = self.widths[" "]


@lru_cache(maxsize=16)
def load_face(data: bytes) -> Face:
    digest = hashlib.sha256(data).hexdigest()[:8]
    try:
        font = TTFont(digest, io.BytesIO(data), asciiReadable=False)
        font.face.makeSubset(list(font.face.charToGlyph)[:200])  # damaged outlines show only here
        face = Face(font)
    except Exception as failure:  # a damaged font can trip the parser in any way
        raise BadValueError(
            f"the font cannot be embedded ({failure})", "use a TrueType (.ttf) font that allows embedding"
        ) from failure
    font.face.name += f"-{digest}".encode()  # two files may claim the same name, which a PDF cannot hold
    return face


@cache
def house_face(bold: bool, italic: bool, /) -> Face:
    # One way to call it, or the cache would load a face once for each.
    name = f"SourceSansPro-{_HOUSE_FILES[bold, italic]}"
    # The package's own list of files is empty where its folder's name holds brackets.
    return Face(TTFont(name, Path(font_source_sans_pro.font_directory, f"{name}.ttf"), asciiReadable=False))


class Family(NamedTuple):
    """A layout's own faces, if any, backed by the house font and then by those from --font."""

    regular: Face | None = None
    bold: Face | None = None
    italic: Face | None = None
    bold_italic: Face | None = None
    spare: tuple[Face, ...] = ()

    def face(self, bold: bool, italic: bool) -> Face:
        return (
            (bold and italic and self.bold_italic)
            or (bold and self.bold)
            or (italic and self.italic)
            or self.regular
            or house_face(bold, italic)
        )

    def split(self, text: str, bold: bool, italic: bool) -> list[tuple[str, Face, float]]:
        """The text in stretches of one face, each with its width at size 1."""
        first = self.face(bold, italic)
        try:
            return [(text, first, sum(map(first.widths.__getitem__, text)))]
        except KeyError:
            faces = [face for face in (first, self.regular, house_face(bold, False), *self.spare) if face]
        stretches = groupby(text, lambda character: _face_with(character, faces))
        joined = [("".join(characters), face) for face, characters in stretches]
        return [(part, face, sum(map(face.widths.__getitem__, part))) for part, face in joined]


def _face_with(character: str, faces: list[Face]) -> Face:
    for face in faces:
        if character in face.widths:
            return face
    if _needs_shaping(character):
        raise BadValueError(
            f"{_script(character).title()} script runs right to left or joins its letters, "
            "and printgen would set it wrongly",
            "write it in Latin letters, or leave a line to write it by hand",
        )
    name = f"U+{ord(character):04X} {unicodedata.name(character, 'control character')}"
    if ord(character) > 0xFFFF or not character.isprintable():
        raise BadValueError(f'"{character}" ({name}) cannot be printed, even with --font FILE', "remove it")
    raise BadValueError(f'the font lacks "{character}" ({name})', "pass --font FILE with a TrueType font that has it")
