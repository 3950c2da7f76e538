"""One face of a font file: its characters, its measures, and the subset of it that a PDF embeds."""

import hashlib
import re
from collections.abc import Collection

import uharfbuzz as hb

from printgen.messages.message import Message, _
from printgen.messages.problems import BadValueError, about
from printgen.model.frame import FontProgram, Glyph
from printgen.text.collections import face_index
from printgen.text.glyphs import Shaper

REGULAR, BOLD, BLACK = 400, 700, 900
_OUTLINE_TABLES = ("glyf", "CFF ", "CFF2")
_UNEMBEDDED_TABLES = (b"GSUB", b"GPOS", b"GDEF", b"BASE", b"COLR", b"SVG ")
_SUBSET_FLAGS = (
    hb.SubsetFlags.RETAIN_GIDS
    | hb.SubsetFlags.NO_HINTING
    | hb.SubsetFlags.NO_LAYOUT_CLOSURE
    | hb.SubsetFlags.NOTDEF_OUTLINE
    | hb.SubsetFlags.DOWNGRADE_CFF2
    | hb.SubsetFlags.CFF_IDENTITY_CHARSET
    | hb.SubsetFlags.DESUBROUTINIZE
)
# These are bits of the permissions in the OS/2 table.
_USAGE_BITS, _NO_EMBEDDING, _NO_SUBSETS, _ONLY_BITMAPS = 0xF, 0x2, 0x100, 0x200
# These are the offsets of fields in the OS/2 table, and of one in the head table.
_OS2_VERSION, _OS2_PERMISSIONS, _OS2_ASCENDER, _OS2_CAP_HEIGHT, _HEAD_BOUNDS = 0, 8, 68, 88, 36
_MIN_CAP_HEIGHT, _MAX_CAP_HEIGHT = 0.6, 0.75  # of the size; some fonts state nonsense
_CONTROL_CHARACTERS = frozenset(map(chr, range(32)))
_ITALIC_SLANT = -12  # degrees


class Face:
    """A font in one weight and slant.

    `weight` and `italic` choose among the faces of a variable font, and `choice` among those of a collection.
    """

    def __init__(self, file: str, data: bytes, weight: int = REGULAR, italic: bool = False, choice: str = "") -> None:
        self.file, self.data, self.choice = file, data, choice
        self._face = hb.Face(data, face_index(file, data, choice))
        tables = set(self._face.table_tags)
        if not (tables.intersection(_OUTLINE_TABLES) and "cmap" in tables and self._face.glyph_count):
            raise self._cannot_embed(_("it is damaged, or holds no outlines"))
        self._permissions = self._read_number("OS/2", _OS2_PERMISSIONS)
        if self._permissions & _USAGE_BITS == _NO_EMBEDDING or self._permissions & _ONLY_BITMAPS:
            raise self._cannot_embed(_("its licence forbids that"))
        self._unit: float = 1000 / self._face.upem  # thousandths of the size in one unit of the font
        self.axes = self._axis_values(weight, italic)
        self._font = hb.Font(self._face)
        self._font.set_variations(self.axes)
        self.cap_height = self._cap_height() if "OS/2" in tables else _MAX_CAP_HEIGHT
        self.characters = frozenset(map(chr, self._face.unicodes)) - _CONTROL_CHARACTERS
        self.shaper = Shaper(file, self._font, self._unit, self.characters)

    def shape(self, text: str, right_to_left: bool = False) -> tuple[Glyph, ...]:
        """Return the glyphs from left to right, for text in one script and direction."""
        return self.shaper.shape(text, right_to_left)

    def program(self, numbers: Collection[int]) -> FontProgram:
        """Return the font for a PDF to embed. It has only these glyphs, which keep their numbers."""
        subset = self._subset(numbers)
        is_cff = "CFF " in subset.table_tags
        data = subset.reference_table("CFF ").data if is_cff else subset.blob.data
        # A PDF tells the subsets of fonts apart by six letters before the name.
        prefix = "".join(chr(ord("A") + byte % 26) for byte in hashlib.sha256(data).digest()[:6])
        bounds = tuple(self._read_number("head", _HEAD_BOUNDS + 2 * side) * self._unit for side in range(4))
        extents = self._font.get_font_extents("ltr")
        heights = (extents.ascender * self._unit, self._descent() * self._unit, self.cap_height * 1000)
        return FontProgram(f"{prefix}+{self._postscript_name()}", data, is_cff, bounds, heights)

    def _descent(self) -> int:
        """Return how far the text reaches below the baseline. A font's own figure often includes room between lines."""
        bar = self._font.get_nominal_glyph(ord("|"))
        ink = self._font.get_glyph_extents(bar) if bar else None
        return int(ink.y_bearing + ink.height if ink else self._font.get_font_extents("ltr").descender)

    def _subset(self, numbers: Collection[int]) -> hb.Face:
        request = hb.SubsetInput()
        request.glyph_set.update(range(self._face.glyph_count) if self._permissions & _NO_SUBSETS else numbers)
        request.flags = _SUBSET_FLAGS
        request.drop_table_tag_set.update(map(int.from_bytes, _UNEMBEDDED_TABLES))
        for axis, value in self.axes.items():
            request.pin_axis_location(self._face, axis, value)
        try:
            return hb.subset(self._face, request)
        except (hb.HarfBuzzError, RuntimeError) as failure:
            raise self._cannot_embed(_("it is damaged")) from failure

    def _postscript_name(self) -> str:
        """Return a name that is safe in a PDF. That of a variable font says which weight was chosen."""
        stated = self._face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or ""
        name = re.sub(r"[^A-Za-z0-9-]", "", stated) or "Font"
        if "wght" not in self.axes:
            return name[:60]
        family = name.partition("-")[0][:50]
        weight = round(self.axes["wght"])
        weight_name = {REGULAR: "Regular", BOLD: "Bold", BLACK: "Black"}.get(weight, str(weight))
        if "It" in name:
            return f"{family}-{weight_name.replace('Regular', '')}It"
        return f"{family}-{weight_name}"

    def _axis_values(self, weight: int, italic: bool) -> dict[str, float]:
        """Return the value of each axis of a variable font, as near the weight and slant as the font allows."""
        wanted = {"wght": weight, "ital": int(italic), "slnt": _ITALIC_SLANT if italic else 0}
        values = {}
        for axis in self._face.axis_infos:
            value = wanted.get(axis.tag, axis.default_value)
            values[axis.tag] = min(axis.max_value, max(axis.min_value, value))
        return values

    def _cap_height(self) -> float:
        """Return the height of the capitals as a share of the size. An old font states only its ascender."""
        states_capitals = self._read_number("OS/2", _OS2_VERSION) > 1
        height = self._read_number("OS/2", _OS2_CAP_HEIGHT if states_capitals else _OS2_ASCENDER)
        return min(_MAX_CAP_HEIGHT, max(_MIN_CAP_HEIGHT, height * self._unit / 1000))

    def _read_number(self, table: str, offset: int) -> int:
        """Return the signed 16-bit number at this offset of a table, or 0 if the table ends before it."""
        return int.from_bytes(self._face.reference_table(table).data[offset : offset + 2], signed=True)

    def _cannot_embed(self, reason: Message) -> BadValueError:
        message = about(self.file, _("the font cannot be embedded, as {reason}", reason=reason))
        return BadValueError(message, _("use a .ttf, .otf or .ttc font that allows embedding"))
