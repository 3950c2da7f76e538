"""The choice of a face for each character: the layout's, the house font, one from --font, or a packaged fallback."""

import re
import threading
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

import fontpkg_source_sans_3

from printgen.model.frame import FontFile
from printgen.model.invisible import SHAPING_MARKS
from printgen.text.faces import BLACK, BOLD, REGULAR, Face
from printgen.text.missing import missing_character

_HOUSE_FOLDER: Path = fontpkg_source_sans_3.ROOT / "files"
_SHAPELESS = re.compile(f"[{SHAPING_MARKS}]")
# Two threads must get the very same face, or a PDF would hold it twice.
_LOADING = threading.Lock()


def load_face(file: FontFile, weight: int = REGULAR, italic: bool = False, choice: str = "") -> Face:
    with _LOADING:
        return _face_from_file(file, weight, italic, choice)


@lru_cache(maxsize=64)
def _face_from_file(file: FontFile, weight: int, italic: bool, choice: str) -> Face:
    return Face(file.name, file.data, weight, italic, choice)


def varied(face: Face, weight: int, italic: bool) -> Face:
    """Return another weight or slant of a variable font. A font of one face is returned as it is."""
    return load_face(FontFile(face.file, face.data), weight, italic, face.choice) if face.axes else face


def _packaged(name: str, weight: int = REGULAR, italic: bool = False) -> Face:
    """Return a face of a font that is installed with printgen, loading it on first use."""
    with _LOADING:
        return _packaged_face(name, weight, italic)


@cache
def _packaged_face(name: str, weight: int, italic: bool) -> Face:
    if name == "house":
        data = (_HOUSE_FOLDER / f"SourceSans3{'-Italic' if italic else ''}[wght].ttf").read_bytes()
    else:
        data = import_module("pymupdf_fonts").myfont(name)
    face = Face(name, data, weight)
    face.shaper.kerns_in_pairs = name == "house"
    return face


class Family(NamedTuple):
    """The faces that a layout names, if any, and the fallback fonts from --font."""

    regular: Face | None = None
    bold: Face | None = None
    italic: Face | None = None
    bold_italic: Face | None = None
    fallback_fonts: tuple[Face, ...] = ()
    is_heavy: bool = False  # whether the house font's bold is its black weight


@lru_cache(maxsize=256)
def first_face(family: Family, bold: bool, italic: bool) -> Face:
    """Return the face that is tried first for this weight and slant."""
    if family.regular is None:
        return _packaged("house", (BLACK if family.is_heavy else BOLD) if bold else REGULAR, italic)
    if bold and italic and family.bold_italic:
        return family.bold_italic
    if bold and family.bold:
        return family.bold
    if italic and family.italic:
        return family.italic
    return family.regular


def _candidates(family: Family, bold: bool, italic: bool) -> Iterator[Face]:
    """Yield the faces to try, best first. Each is loaded only when it is reached."""
    yield first_face(family, bold, italic)
    if family.regular:
        yield family.regular
    yield _packaged("house", BOLD if bold else REGULAR)
    for face in family.fallback_fonts:
        yield varied(face, BOLD, False) if bold else face
    yield _packaged("figbo" if bold else "figo")  # FiraGO: Arabic, Hebrew, Devanagari and Thai
    yield _packaged("symbol2")
    yield _packaged("symbol1")


@lru_cache(maxsize=4096)
def face_for(cluster: str, family: Family, bold: bool, italic: bool) -> Face:
    """Return the first face that has a letter and all its marks, which must come from one face to sit right."""
    wanted = set(_SHAPELESS.sub("", cluster))
    for face in _candidates(family, bold, italic):
        if wanted <= face.characters:
            return face
    known = frozenset().union(*(face.characters for face in _candidates(family, bold, italic)))
    raise missing_character(next((character for character in cluster if character in wanted - known), cluster[-1]))
