"""Text to positioned glyphs in one face, by HarfBuzz."""

import re
from collections.abc import Callable
from itertools import groupby

import uharfbuzz as hb

from printgen.messages.message import _
from printgen.messages.problems import BadValueError, about
from printgen.model.frame import Glyph

_ONLY_NUMBERS = hb.BufferSerializeFlags.NO_GLYPH_NAMES | hb.BufferSerializeFlags.NO_CLUSTERS
# HarfBuzz writes a glyph as its number, any offset after an @, and its advance after a +.
_SERIALIZED_GLYPH = re.compile(r"(\d+)(?:@(-?\d+),(-?\d+))?\+(-?\d+)")
_MIN_TEXTS_FOR_PAIRS = 300  # from so many texts on, the table of pairs saves more than it costs
_NEEDS_SHAPING = Glyph(0, "", 0, 0)  # in the table of pairs, for a pair such as a ligature
_MIRRORED = str.maketrans("()[]{}<>«»", ")(][}{><»«")
# Plain characters neither join nor sit on each other: Latin, Greek, Cyrillic and common signs.
_PLAIN = re.compile(
    "[ -\u02ff\u0370-\u0482\u048a-\u052f\u1e00-\u1fff\u2010-\u2027\u2030-\u205e\u20a0-\u20bf\u2100-\u26ff]"
)


class Shaper:
    """The shaping of text in one face. Equal glyphs are one object, so that each is encoded only once."""

    def __init__(self, file: str, font: hb.Font, unit: float, characters: frozenset[str]) -> None:
        self._file, self._font = file, font
        self._unit = unit  # thousandths of the size in one unit of the font
        self.plain_characters = frozenset(_PLAIN.findall("".join(characters)))
        # Where a letter's glyph depends on the next letter alone, a long roster is shaped by looking up its pairs.
        self.kerns_in_pairs = False
        self._texts_shaped = 0
        self._glyphs = _GlyphCache(self._new_glyph)
        self._pairs = _GlyphCache(self.first_of_pair)

    def shape(self, text: str, right_to_left: bool) -> tuple[Glyph, ...]:
        """Return the glyphs from left to right, for text in one script and direction."""
        self._texts_shaped += 1
        if self.kerns_in_pairs and self._texts_shaped > _MIN_TEXTS_FOR_PAIRS and text and not right_to_left:
            next_letters = [*text[1:], ""]
            glyphs = tuple(map(self._pairs.__getitem__, zip(text, next_letters, strict=True)))
            if _NEEDS_SHAPING not in glyphs:
                return glyphs
        return self.shape_whole(text, right_to_left)

    def first_of_pair(self, first: str, second: str) -> Glyph:
        """Return the glyph that a letter has before another. `second` is empty at the end of a text."""
        pair = first + second
        if not self.plain_characters.issuperset(pair) or any(map(_is_greek_or_cyrillic, pair)):
            return _NEEDS_SHAPING
        glyphs = self.shape_whole(pair, right_to_left=False)
        return glyphs[0] if len(glyphs) == len(pair) else _NEEDS_SHAPING

    def shape_whole(self, text: str, right_to_left: bool) -> tuple[Glyph, ...]:
        """Return the glyphs that HarfBuzz gives for the text as a whole."""
        buffer = hb.Buffer()
        buffer.add_str(text)
        buffer.direction = "rtl" if right_to_left else "ltr"
        buffer.language = "en"  # or else the machine's own, and the same input would not give the same bytes
        buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        buffer.guess_segment_properties()
        hb.shape(self._font, buffer)
        if not len(buffer):
            return ()
        # As text, all the glyphs come over in one call, which is twice as quick as asking for each.
        serialized = buffer.serialize(self._font, flags=_ONLY_NUMBERS).strip("[]").split("|")
        if right_to_left:
            # A bracket's glyph is mirrored, and stands for the bracket that it looks like.
            mirrored = self._text_of_each_glyph(text.translate(_MIRRORED), buffer.glyph_infos)
            # Readers turn the line around letter by letter, the letters of a ligature included.
            texts = [letters[::-1] for letters in mirrored]
        elif len(serialized) == len(text) and self.plain_characters.issuperset(text):
            texts = list(text)
        else:
            texts = self._text_of_each_glyph(text, buffer.glyph_infos)
        return tuple(map(self._glyphs.__getitem__, zip(serialized, texts, strict=True)))

    def _text_of_each_glyph(self, text: str, infos: list[hb.GlyphInfo]) -> list[str]:
        """Return the characters that each glyph stands for."""
        starts = sorted({info.cluster for info in infos})
        ends = dict(zip(starts, [*starts[1:], len(text)], strict=True))
        texts = []
        for start, cluster in groupby(infos, lambda info: info.cluster):
            texts += self._share_out(text[start : ends[start]], [info.codepoint for info in cluster])
        return texts

    def _share_out(self, characters: str, glyph_numbers: list[int]) -> list[str]:
        """Give each glyph of a cluster the character that maps to it. The first glyph with none gets the rest."""
        if len(glyph_numbers) == 1:
            return [characters]
        waiting: dict[int, list[int]] = {}  # the positions of each glyph's characters, with the first one last
        for index in reversed(range(len(characters))):
            waiting.setdefault(self._font.get_nominal_glyph(ord(characters[index])), []).append(index)
        texts = [characters[waiting[number].pop()] if waiting.get(number) else "" for number in glyph_numbers]
        left_over = sorted(index for positions in waiting.values() for index in positions)
        receiver = texts.index("") if "" in texts else 0
        texts[receiver] += "".join(characters[index] for index in left_over)
        return texts

    def _new_glyph(self, serialized: str, text: str) -> Glyph:
        match = _SERIALIZED_GLYPH.match(serialized)
        assert match
        number, across, up, advance = map(int, match.groups("0"))
        if text.isalnum() and not self._has_outline(number):
            message = about(self._file, _('the font has no outline for "{text}"', text=text))
            raise BadValueError(message, _("use another font"))
        unit, width = self._unit, self._font.get_glyph_h_advance(number)
        return Glyph(number, text.replace("\xa0", " "), width * unit, advance * unit, across * unit, up * unit)

    def _has_outline(self, number: int) -> bool:
        contour_starts: list[float] = []
        pen = hb.DrawFuncs()
        pen.set_move_to_func(lambda x, _y, _data: contour_starts.append(x))
        self._font.draw_glyph(number, pen, None)
        return bool(contour_starts)


def _is_greek_or_cyrillic(character: str) -> bool:
    """Return whether it is of a script whose glyphs can depend on more than the next letter, as Ukrainian ї does."""
    return "\u0370" <= character <= "\u052f" or "\u1f00" <= character <= "\u1fff"


class _GlyphCache(dict[tuple[str, str], Glyph]):
    """Glyphs that are made when they are first looked up."""

    def __init__(self, make: Callable[[str, str], Glyph]) -> None:
        self._make = make

    def __missing__(self, key: tuple[str, str]) -> Glyph:
        return self.setdefault(key, self._make(*key))
