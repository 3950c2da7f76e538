"""Shaping: a line of text becomes stretches of glyphs from left to right, each in one face."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from printgen.messages.message import _
from printgen.messages.problems import BadValueError, quoted
from printgen.model.frame import Glyph, Icon
from printgen.model.invisible import DIRECTION_MARKS, IDLE_MARKS, SHAPING_MARKS, ZERO_WIDTH_SPACE, visible
from printgen.text import direction
from printgen.text.faces import Face
from printgen.text.fonts import Family, face_for, first_face

ICON_MARK = "\N{OBJECT REPLACEMENT CHARACTER}"
MAX_UNBROKEN = 5000  # characters in a word or a label
_UNPRINTED = re.compile(f"[{DIRECTION_MARKS}{IDLE_MARKS}{ZERO_WIDTH_SPACE}]")
_SHAPING_MARK = re.compile(f"[{SHAPING_MARKS}]")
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
    face: Face | Icon | None  # None for an invisible mark, which only keeps its neighbours apart
    script: str
    text: str


def check_length(text: str) -> None:
    """Refuse a word or a label that no paper could hold, before time is spent on shaping it."""
    if len(text) > MAX_UNBROKEN:
        message = _(
            "{text} is over the limit of {most:,} characters on one line", text=quoted(visible(text)), most=MAX_UNBROKEN
        )
        raise BadValueError(message, _("shorten it"))


def shape(parts: Sequence[Part], family: Family, right_to_left: bool | None = None) -> list[Stretch]:
    """Return the stretches of a line that stands alone. If `right_to_left` is None, the line's text decides."""
    if len(parts) == 1 and not right_to_left:
        part = parts[0]
        main_face = first_face(family, part.bold, part.italic)
        if (
            part.text and not part.icon and main_face.shaper.plain_characters.issuperset(part.text)
        ):  # as nearly all text is
            return [Stretch(part.text, main_face, False)]
    text = text_of(parts)
    if right_to_left is None:
        right_to_left = direction.reads_right_to_left(text)
    is_mixed = right_to_left or direction.has_right_to_left(text)
    return shape_at_levels(parts, family, direction.levels(text, right_to_left) if is_mixed else [0] * len(text))


def text_of(parts: Sequence[Part]) -> str:
    return "".join([part.text for part in parts])


def shape_at_levels(parts: Sequence[Part], family: Family, levels: Sequence[int]) -> list[Stretch]:
    """Return a line's stretches, given the direction level of each of its characters."""
    clusters, position = list[_Cluster](), 0
    for text, bold, italic, icon in parts:
        for cluster in _clusters(text):
            face = None if _UNPRINTED.match(cluster) else icon or face_for(cluster, family, bold, italic)
            script = _script(cluster[0])
            # A space stays with the word before it, as readers drop one that is a run of its own.
            if cluster == " " and clusters and _takes_its_space(clusters[-1], family):
                face, script = clusters[-1].face, clusters[-1].script
            clusters.append(_Cluster(levels[position], face, script, cluster))
            position += len(cluster)
    runs = []
    for (level, face, _script_name), neighbours in groupby(clusters, lambda cluster: cluster[:3]):
        text = "".join(cluster.text for cluster in neighbours)
        runs.append((level, Stretch(text, face, level % 2 == 1) if face else None))
    return [stretch for stretch in direction.in_visual_order(runs) if stretch]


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
        is_mark = unicodedata.category(text[index]).startswith("M") or _SHAPING_MARK.match(text, index)
        if not is_mark or _UNPRINTED.search(text, index - 1, index + 1):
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
