"""Shaping: a line of text becomes stretches of glyphs from left to right, each in one face."""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from printgen.model.frame import Glyph, Icon
from printgen.text import direction
from printgen.text.faces import Face
from printgen.text.fonts import SHAPELESS, Family, face_for, first_face

ICON_MARK = "\N{OBJECT REPLACEMENT CHARACTER}"
_UNSEEN_WIDENING = 150  # thousandths of the size
_FIRST_JOINING = "\u0590"  # the scripts before it are shaped alike


class Part(NamedTuple):
    """Text with one look. A part with an icon has one ICON_MARK for each time that the icon is printed."""

    text: str
    bold: bool = False
    italic: bool = False
    icon: Icon | None = None


class Stretch:
    """Shaped text in one face and direction. Its width is for a size of 1."""

    __slots__ = ("face", "glyphs", "text", "width")

    def __init__(self, text: str, face: Face | Icon, right_to_left: bool) -> None:
        self.text, self.face = text, face
        self.glyphs: tuple[Glyph, ...] = face.shape(text, right_to_left)
        kerned = unkerned = 0.0
        for glyph in self.glyphs:
            kerned += glyph.advance
            unkerned += glyph.width
        # Kerning seldom widens a word, and then by too little to see. It must not make a layout stop fitting.
        self.width = (unkerned if unkerned < kerned <= unkerned + _UNSEEN_WIDENING else kerned) / 1000


class _Cluster(NamedTuple):
    """A character and its marks, with the direction level, face and script that it is shaped in."""

    level: int
    face: Face | Icon
    script: str
    text: str


def shape(parts: Sequence[Part], family: Family, right_to_left: bool | None = None) -> list[Stretch]:
    """Return a line's stretches. `right_to_left` is its paragraph's direction; if None, the line's text decides."""
    if len(parts) == 1 and not right_to_left:
        part = parts[0]
        main_face = first_face(family, part.bold, part.italic)
        if (
            part.text and not part.icon and main_face.shaper.plain_characters.issuperset(part.text)
        ):  # as nearly all text is
            return [Stretch(part.text, main_face, False)]
    line_text = "".join(part.text for part in parts)
    levels = [0] * len(line_text)
    if right_to_left or direction.has_right_to_left(line_text):
        if right_to_left is None:
            right_to_left = direction.reads_right_to_left([line_text])
        levels = direction.levels(line_text, right_to_left)
    clusters, position = list[_Cluster](), 0
    for text, bold, italic, icon in parts:
        for cluster in _clusters(text):
            face, script = icon or face_for(cluster, family, bold, italic), _script(cluster[0])
            # A space stays with the word before it, as readers drop one that is a run of its own.
            if cluster == " " and clusters and _takes_its_space(clusters[-1], family):
                face, script = clusters[-1].face, clusters[-1].script
            clusters.append(_Cluster(levels[position], face, script, cluster))
            position += len(cluster)
    runs = []
    for (level, face, _), neighbours in groupby(clusters, lambda cluster: cluster[:3]):
        runs.append((level, Stretch("".join(cluster.text for cluster in neighbours), face, level % 2 == 1)))
    return direction.in_visual_order(runs)


def _takes_its_space(cluster: _Cluster, family: Family) -> bool:
    """Return whether a space after this cluster is set in the cluster's face."""
    face = cluster.face
    return (
        bool(cluster.script) and isinstance(face, Face) and face not in family.fallback_fonts and " " in face.characters
    )


def _clusters(text: str) -> Iterator[str]:
    """Yield each character together with the marks on it."""
    start = 0
    for index in range(1, len(text)):
        if not (unicodedata.category(text[index]).startswith("M") or text[index] in SHAPELESS):
            yield text[start:index]
            start = index
    if text:
        yield text[start:]


def _script(character: str) -> str:
    """Return the name of a letter's script, or "" for those that need no shaping of their own."""
    if character < _FIRST_JOINING or not character.isalpha():
        return ""
    return unicodedata.name(character, "").partition(" ")[0].replace("LATIN", "").replace("GREEK", "")


def width_of(stretches: Sequence[Stretch]) -> float:
    return stretches[0].width if len(stretches) == 1 else sum([stretch.width for stretch in stretches])
