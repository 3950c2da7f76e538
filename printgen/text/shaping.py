"""A line of text to stretches of glyphs from left to right, each in one face."""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from printgen.model.frame import Glyph, Icon
from printgen.text import direction
from printgen.text.faces import Face
from printgen.text.fonts import SHAPELESS, Family, face_for, first_face

ICON_MARK = "\N{OBJECT REPLACEMENT CHARACTER}"
_ADVANCE, _WIDTH = attrgetter("advance"), attrgetter("width")
_HAIR = 150  # thousandths of the size
_FIRST_JOINING = "\u0590"  # the scripts before it are shaped alike


class Part(NamedTuple):
    """Text with one look, or else a mark for each of so many like icons."""

    text: str
    bold: bool = False
    italic: bool = False
    icon: Icon | None = None


class Stretch(NamedTuple):
    text: str
    face: Face | Icon
    glyphs: tuple[Glyph, ...]
    width: float  # at size 1


class _Cluster(NamedTuple):
    level: int
    face: Face | Icon
    script: str
    text: str


def shape(parts: Sequence[Part], family: Family, right_to_left: bool | None = None) -> list[Stretch]:
    """`right_to_left` is the way that its paragraph reads, if the line is not all of that."""
    if len(parts) == 1 and not right_to_left:
        text, bold, italic, icon = parts[0]
        usual = first_face(family, bold, italic)
        if text and not icon and usual.plain_characters.issuperset(text):  # as nearly all text is
            return [_stretch(text, usual, False)]
    whole = "".join(part.text for part in parts)
    levels = [0] * len(whole)
    if right_to_left or direction.has_right_to_left(whole):
        if right_to_left is None:
            right_to_left = direction.reads_right_to_left([whole])
        levels = direction.levels(whole, right_to_left)
    clusters, done = list[_Cluster](), 0
    for text, bold, italic, icon in parts:
        for cluster in _clusters(text):
            face, script = icon or face_for(cluster, family, bold, italic), _script(cluster[0])
            # A space stays with the word before it, as readers drop one that is a run of its own.
            if cluster == " " and clusters and _takes_its_space(clusters[-1], family):
                face, script = clusters[-1].face, clusters[-1].script
            clusters.append(_Cluster(levels[done], face, script, cluster))
            done += len(cluster)
    runs = []
    for (level, face, _), same in groupby(clusters, lambda cluster: cluster[:3]):
        runs.append((level, _stretch("".join(cluster.text for cluster in same), face, level % 2 == 1)))
    return direction.in_visual_order(runs)


def _takes_its_space(cluster: _Cluster, family: Family) -> bool:
    face = cluster.face
    return (
        bool(cluster.script) and isinstance(face, Face) and face not in family.fallback_fonts and " " in face.characters
    )


def _stretch(text: str, face: Face | Icon, right_to_left: bool) -> Stretch:
    glyphs = face.shape(text, right_to_left)
    width, unkerned = sum(map(_ADVANCE, glyphs)), sum(map(_WIDTH, glyphs))
    # Kerning seldom widens a word, and then by too little to see. It must not make a layout stop fitting.
    if unkerned < width <= unkerned + _HAIR:
        width = unkerned
    return Stretch(text, face, glyphs, width / 1000)


def _clusters(text: str) -> Iterator[str]:
    """Each character with the marks on it."""
    start = 0
    for index in range(1, len(text)):
        if not (unicodedata.category(text[index]).startswith("M") or text[index] in SHAPELESS):
            yield text[start:index]
            start = index
    if text:
        yield text[start:]


def _script(character: str) -> str:
    if character < _FIRST_JOINING or not character.isalpha():
        return ""
    return unicodedata.name(character, "").partition(" ")[0].replace("LATIN", "").replace("GREEK", "")


def width_of(stretches: Sequence[Stretch]) -> float:
    return stretches[0].width if len(stretches) == 1 else sum([stretch.width for stretch in stretches])
