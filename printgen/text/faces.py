"""One face of a font file: its characters, the glyphs for a text, and the subset that a PDF embeds."""

import hashlib
import re
import struct
from collections.abc import Callable, Collection
from functools import cached_property
from itertools import groupby

import uharfbuzz as hb

from printgen.messages.message import Message, _
from printgen.messages.problems import BadValueError, about
from printgen.model.frame import FontProgram, Glyph

REGULAR, BOLD = 400, 700
_OUTLINES = ("glyf", "CFF ", "CFF2")
_NO_EMBEDDING, _NO_SUBSETS, _ONLY_BITMAPS = 0x2, 0x100, 0x200
_BRIEFLY = hb.BufferSerializeFlags.NO_GLYPH_NAMES | hb.BufferSerializeFlags.NO_CLUSTERS
_SERIALIZED = re.compile(r"(\d+)(?:@(-?\d+),(-?\d+))?\+(-?\d+)")
_MIN_TEXTS_FOR_PAIRS = 300  # from so many texts on, the table of pairs saves more than it costs
_NO_PLAIN_PAIR = Glyph(0, "", 0, 0)
_MIRRORED = str.maketrans("()[]{}<>«»", ")(][}{><»«")
# Latin, Greek, Cyrillic and common signs, which neither join nor sit on each other.
_PLAIN = re.compile(
    "[ -\u02ff\u0370-\u0482\u048a-\u052f\u1e00-\u1fff\u2010-\u2027\u2030-\u205e\u20a0-\u20bf\u2100-\u26ff]"
)


class Face:
    def __init__(self, file: str, data: bytes, weight: int = REGULAR, italic: bool = False) -> None:
        """`weight` and `italic` choose among the faces of a variable font."""
        self.file, self.data = file, data
        self._face = hb.Face(data)
        tables = set(self._face.table_tags)
        if not (tables.intersection(_OUTLINES) and "cmap" in tables and self._face.glyph_count):
            raise self._refusal(_("it is damaged, or holds no outlines"))
        metrics = self._face.reference_table("OS/2").data.ljust(90, b"\0")
        version, self._permissions = struct.unpack_from(">H6xH", metrics)
        if self._permissions & 0xF == _NO_EMBEDDING or self._permissions & _ONLY_BITMAPS:
            raise self._refusal(_("its licence forbids that"))
        self._font, self._unit = hb.Font(self._face), 1000 / self._face.upem
        self.axes = self._axes(weight, italic)
        self._font.set_variations(self.axes)
        (top,) = struct.unpack_from(">h", metrics, 88 if version > 1 else 68)  # the capitals, or else the ascender
        self.cap_height: float = min(0.75, max(0.6, top * self._unit / 1000)) if "OS/2" in tables else 0.75
        self.characters = frozenset(chr(code) for code in self._face.unicodes if code >= 32)
        self.plain_characters = frozenset(_PLAIN.findall("".join(self.characters)))
        self._glyphs, self._pairs = _Made(self.glyph), _Made(self.first_of_pair)
        # Where a letter's glyph depends on the next letter alone, a long roster is shaped by looking up its pairs.
        self.kerns_in_pairs = False
        self._shaped = 0

    def _refusal(self, reason: Message) -> BadValueError:
        message = about(self.file, _("the font cannot be embedded, as {reason}", reason=reason))
        return BadValueError(message, _("use a .ttf, .otf or .ttc font that allows embedding"))

    def _axes(self, weight: int, italic: bool) -> dict[str, float]:
        axes = {}
        for axis in self._face.axis_infos:
            wanted = {"wght": weight, "ital": int(italic), "slnt": -12 * italic}.get(axis.tag, axis.default_value)
            axes[axis.tag] = min(axis.max_value, max(axis.min_value, wanted))
        return axes

    def shape(self, text: str, right_to_left: bool = False) -> tuple[Glyph, ...]:
        """The glyphs from left to right, for text in one script and direction."""
        self._shaped += 1
        if self.kerns_in_pairs and self._shaped > _MIN_TEXTS_FOR_PAIRS and not right_to_left:
            glyphs = tuple(map(self._pairs.__getitem__, zip(text, [*text[1:], ""], strict=True)))
            if _NO_PLAIN_PAIR not in glyphs:
                return glyphs
        return self._shape(text, right_to_left)

    def first_of_pair(self, first: str, second: str) -> Glyph:
        if not self.plain_characters.issuperset(first + second):
            return _NO_PLAIN_PAIR
        glyphs = self._shape(first + second, False)
        return glyphs[0] if len(glyphs) == len(first + second) else _NO_PLAIN_PAIR

    def _shape(self, text: str, right_to_left: bool) -> tuple[Glyph, ...]:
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
        placed = buffer.serialize(self._font, flags=_BRIEFLY)[1:-1].split("|")
        if len(placed) == len(text) and not right_to_left and self.plain_characters.issuperset(text):
            return tuple(map(self._glyphs.__getitem__, zip(placed, text, strict=True)))
        # A bracket's glyph is mirrored, and stands for the bracket that it looks like.
        texts = self._texts(text.translate(_MIRRORED) if right_to_left else text, buffer.glyph_infos)
        if right_to_left:  # readers turn the line around letter by letter, the letters of a ligature included
            texts = [letters[::-1] for letters in texts]
        return tuple(map(self._glyphs.__getitem__, zip(placed, texts, strict=True)))

    def _texts(self, text: str, infos: list[hb.GlyphInfo]) -> list[str]:
        """What each glyph stands for. In a cluster, the characters with no glyph of their own go to the first other."""
        starts = sorted({info.cluster for info in infos})
        ends = dict(zip(starts, [*starts[1:], len(text)], strict=True))
        texts = []
        for start, cluster in groupby(infos, lambda info: info.cluster):
            left, own = text[start : ends[start]], []
            for info in cluster:
                character = next((one for one in left if self._font.get_nominal_glyph(ord(one)) == info.codepoint), "")
                left = left.replace(character, "", 1)
                own.append(character)
            own[own.index("") if "" in own else 0] += left
            texts += own
        return texts

    def glyph(self, placed: str, text: str) -> Glyph:
        match = _SERIALIZED.match(placed)
        assert match
        number, across, up, advance = (int(part or 0) for part in match.groups())
        if text.isalnum() and not self._has_outline(number):
            raise BadValueError(
                about(self.file, _('the font has no outline for "{text}"', text=text)), _("use another font")
            )
        unit, width = self._unit, self._font.get_glyph_h_advance(number)
        return Glyph(number, text.replace("\xa0", " "), width * unit, advance * unit, across * unit, up * unit)

    def _has_outline(self, number: int) -> bool:
        starts: list[float] = []
        funcs = hb.DrawFuncs()
        funcs.set_move_to_func(lambda x, _y, _data: starts.append(x))
        self._font.draw_glyph(number, funcs, None)
        return bool(starts)

    def program(self, numbers: Collection[int]) -> FontProgram:
        """With these glyphs alone, under the numbers that they have."""
        wanted = hb.SubsetInput()
        wanted.glyph_set.update(range(self._face.glyph_count) if self._permissions & _NO_SUBSETS else numbers)
        flags = hb.SubsetFlags
        wanted.flags = flags.RETAIN_GIDS | flags.NO_HINTING | flags.NO_LAYOUT_CLOSURE | flags.NOTDEF_OUTLINE
        wanted.flags |= flags.DOWNGRADE_CFF2 | flags.CFF_IDENTITY_CHARSET | flags.DESUBROUTINIZE
        wanted.drop_table_tag_set.update(map(int.from_bytes, (b"GSUB", b"GPOS", b"GDEF", b"BASE", b"COLR", b"SVG ")))
        for tag, value in self.axes.items():
            wanted.pin_axis_location(self._face, tag, value)
        try:
            subset = hb.subset(self._face, wanted)
        except (hb.HarfBuzzError, RuntimeError) as failure:
            raise self._refusal(_("it is damaged")) from failure
        is_cff = "CFF " in subset.table_tags
        data = subset.reference_table("CFF ").data if is_cff else subset.blob.data
        # A PDF tells the subsets of fonts apart by six letters before the name.
        tag = "".join(chr(ord("A") + byte % 26) for byte in hashlib.sha256(data).digest()[:6])
        extents = self._font.get_font_extents("ltr")
        bounds = struct.unpack_from(">4h", self._face.reference_table("head").data.ljust(44, b"\0"), 36)
        return FontProgram(
            f"{tag}+{self._name}",
            data,
            is_cff,
            tuple(side * self._unit for side in bounds),
            (extents.ascender * self._unit, extents.descender * self._unit, self.cap_height * 1000),
        )

    @cached_property
    def _name(self) -> str:
        name = re.sub(r"[^A-Za-z0-9-]", "", self._face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or "") or "Font"
        if "wght" not in self.axes:
            return name[:60]
        weight = {REGULAR: "Regular", BOLD: "Bold"}.get(round(self.axes["wght"]), f"{self.axes['wght']:.0f}")
        return f"{name.partition('-')[0][:50]}-{weight}{'It' if 'It' in name else ''}"


class _Made(dict[tuple[str, str], Glyph]):
    """Glyphs that are made when they are first asked for."""

    def __init__(self, make: Callable[[str, str], Glyph]) -> None:
        self.make = make

    def __missing__(self, key: tuple[str, str]) -> Glyph:
        return self.setdefault(key, self.make(*key))
