"""The objects of a PDF, handed to reportlab's document. This is the only module that reaches below its canvas.

A pad is little else than pages, and the canvas's own take most of its time to format. It decodes images once more,
drops a JPEG that it cannot parse, and works by process-wide settings.
"""

import zlib
from collections.abc import Iterable
from functools import cache
from typing import Any, NamedTuple

from reportlab.pdfbase import pdfdoc

from printgen.model.frame import FontProgram
from printgen.model.geometry import Rect
from printgen.model.sheets import Page
from printgen.model.units import LONGEST, Size
from printgen.render.images import Encoded
from printgen.render.operators import number
from printgen.render.text import Font, unicode_map

_WORTH_COMPRESSING = 1000  # bytes
_COMPRESSION = 4  # of 9. The usual 6 is slower, for a tenth less
# Pillow writes CMYK JPEGs inverted, as Photoshop does.
_INVERTED = b"/Decode[1 0 1 0 1 0 1 0]"
_SPACES = {"L": b"Gray", "RGB": b"RGB", "CMYK": b"CMYK"}
_DUPLEX = {"long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge", "none": "Simplex"}
# A form clips at its bounds, and ink may lie outside its frame.
_FORM = b"/Type/XObject/Subtype/Form/BBox[-%d -%d %d %d]" % ((LONGEST + 72,) * 4)


class Metadata(NamedTuple):
    title: str
    language: str
    duplex: str
    grey: bool


class Document:
    def __init__(self, about: Metadata) -> None:
        # 1.7 is the first version with the Duplex preference.
        pdf: Any = pdfdoc.PDFDocument(compression=1, invariant=1, pdfVersion=(1, 7), lang=about.language)
        self._pdf = pdf
        self._pdf.setTitle(about.title)
        self._pdf.setCreator("printgen")
        self._pdf.setAuthor("")
        self._pdf.setSubject("")
        preferences = f"<</PrintScaling/None/DisplayDocTitle true/Duplex/{_DUPLEX[about.duplex]}>>"
        self._pdf.Catalog.ViewerPreferences = preferences.encode()
        self._parent = self._reference(self._pdf.Reference(self._pdf.Pages))
        # For this document only, so they are made here and not as decorators.
        self._resources = cache(self._new_resources)
        self._page_entries = cache(self._new_page_entries)

    def add_page(self, page: Page, operators: str, names: tuple[str, ...]) -> None:
        """`names` are those of the forms and images that it uses."""
        entries = self._page_entries(page.size, page.trim, page.bleed, names)
        content = self._add(_stream(b"", operators.encode("ascii")))
        self._pdf.Pages.addPage(self._add(b"<<%b/Contents %b>>" % (entries, content)))

    def add_form(self, name: str, operators: str, names: tuple[str, ...]) -> None:
        entries = b"%b/Resources %b" % (_FORM, self._resources(names))
        self._pdf.Reference(_stream(entries, operators.encode("ascii")), name)

    def add_art(
        self, name: str, operators: str, names: tuple[str, ...], opacities: Iterable[str], size: Size, is_group: bool
    ) -> None:
        """A form that is clipped to its size. Like an image it fills the unit square, unless it is a group in another.

        Each opacity is a graphics state, named O and its number.
        """
        width, height = map(number, size)
        entries = f"/Type/XObject/Subtype/Form/BBox[0 0 {width} {height}]"
        if is_group:
            entries += "/Group<</S/Transparency>>"
        else:
            entries += f"/Matrix[{1 / size.width:.10f} 0 0 {-1 / size.height:.10f} 0 1]"
        states = "".join(f"/O{opacity}<</ca {opacity}/CA {opacity}>>" for opacity in opacities)
        forms = b"".join(b"/%b %b" % (one.encode(), self._reference(pdfdoc.PDFObjectReference(one))) for one in names)
        resources = b"/Resources<</ExtGState<<%b>>/XObject<<%b>>>>" % (states.encode(), forms)
        self._pdf.Reference(_stream(entries.encode() + resources, operators.encode("ascii")), name)

    def add_image(self, name: str, image: Encoded) -> None:
        mask = b"/SMask %b" % self._object(_image(image.mask)) if image.mask else b""
        self._pdf.Reference(_image(image, mask), name)

    def add_font(self, font: Font, program: FontProgram) -> None:
        kind, file, entries = b"2/CIDToGIDMap/Identity", b"2", b"/Length1 %d" % len(program.data)
        if program.is_cff:
            kind, file, entries = b"0", b"3", b"/Subtype/CIDFontType0C"
        name, heights = program.name.encode(), tuple(map(round, program.heights))
        descriptor = self._object(
            b"<</Type/FontDescriptor/FontName/%b/Flags 4/ItalicAngle 0/StemV 80" % name,
            b"/FontBBox[%d %d %d %d]" % program.bounds,
            b"/Ascent %d/Descent %d/CapHeight %d" % heights,
            b"/FontFile%b %b>>" % (file, self._object(_stream(entries, program.data))),
        )
        widths = "".join(f"{glyph}[{number(width)}]" for glyph, width in sorted(font.widths.items()))
        glyphs = self._object(
            b"<</Type/Font/Subtype/CIDFontType%b/BaseFont/%b/FontDescriptor %b" % (kind, name, descriptor),
            b"/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>/W[%b]>>" % widths.encode(),
        )
        self._pdf.idToObject[pdfdoc.BasicFonts][font.name] = self._object(
            b"<</Type/Font/Subtype/Type0/BaseFont/%b/Encoding/Identity-H/DescendantFonts[%b]" % (name, glyphs),
            b"/ToUnicode %b>>" % self._object(_stream(b"", unicode_map(font))),
        )

    def finish(self) -> bytes:
        data: bytes = self._pdf.GetPDFData(None)
        return data

    def _object(self, *parts: bytes) -> bytes:
        return self._add(b"".join(parts))

    def _add(self, body: object) -> bytes:
        """Gives the reference to it."""
        self._pdf.Reference(body, f"P{self._pdf.objectcounter}")
        return b"%d 0 R" % self._pdf.objectcounter

    def _reference(self, reference: Any) -> bytes:
        return b"%d 0 R" % self._pdf.idToObjectNumberAndVersion[reference.name][0]

    def _new_resources(self, names: tuple[str, ...]) -> bytes:
        # By name, as the images come last.
        objects = pdfdoc.PDFDictionary({name: pdfdoc.PDFObjectReference(name) for name in names})
        fonts = pdfdoc.PDFObjectReference(pdfdoc.BasicFonts)
        return self._add(pdfdoc.PDFDictionary({"Font": fonts, "XObject": objects}))

    def _new_page_entries(self, size: Size, trim: Rect | None, bleed: Rect | None, names: tuple[str, ...]) -> bytes:
        boxes = "".join(
            f"/{name}Box[{' '.join(map(number, (box.x, size.height - box.bottom, box.right, size.height - box.y)))}]"
            for name, box in (("Media", Rect(0, 0, *size)), ("Trim", trim), ("Bleed", bleed))
            if box
        )
        return b"/Type/Page/Parent %b%b/Resources %b" % (self._parent, boxes.encode(), self._resources(names))


def _image(image: Encoded, mask: bytes = b"") -> bytes:
    entries = b"/Type/XObject/Subtype/Image/Width %d/Height %d/BitsPerComponent 8" % image.size
    entries += b"/ColorSpace/Device%b/Filter/%bDecode" % (_SPACES[image.mode], b"DCT" if image.is_jpeg else b"Flate")
    if image.is_jpeg and image.mode == "CMYK":
        entries += _INVERTED
    return b"<<%b%b/Length %d>>stream\n%b\nendstream" % (entries, mask, len(image.data), image.data)


def _stream(entries: bytes, content: bytes) -> bytes:
    if len(content) >= _WORTH_COMPRESSING:
        entries, content = entries + b"/Filter/FlateDecode", zlib.compress(content, _COMPRESSION)
    return b"<<%b/Length %d>>stream\n%b\nendstream" % (entries, len(content), content)
