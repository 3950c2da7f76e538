"""The objects of a PDF. This is the only module that uses reportlab.

Pages, forms, images and fonts are formatted here. reportlab's `PDFDocument` numbers them, and writes the catalogue, the
page tree, the cross-reference table and the trailer. Its canvas is not used: that is slow for many pages, decodes
images again, drops a JPEG that it cannot parse, and depends on process-wide settings.
"""

import zlib
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from reportlab.pdfbase import pdfdoc

from printgen.model.frame import FontProgram
from printgen.model.geometry import Rect
from printgen.model.sheets import Page
from printgen.model.units import MAX_LENGTH, Size
from printgen.render.operators import number
from printgen.render.text import Font, unicode_map

if TYPE_CHECKING:
    from printgen.render.images import Encoded

_WORTH_COMPRESSING = 1000  # bytes
_COMPRESSION = 4  # of 9. The usual 6 is slower, for a tenth less
# Pillow writes CMYK JPEGs inverted, as Photoshop does.
_INVERTED = b"/Decode[1 0 1 0 1 0 1 0]"
_SPACES = {"L": b"Gray", "RGB": b"RGB", "CMYK": b"CMYK"}
_DUPLEX = {"long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge", "none": "Simplex"}
# A form clips at its bounds, and ink may lie outside its frame.
_FORM = b"/Type/XObject/Subtype/Form/BBox[-%d -%d %d %d]" % ((MAX_LENGTH + 72,) * 4)


class Metadata(NamedTuple):
    """The settings of a whole PDF. `duplex` is long, short or none."""

    title: str
    language: str
    duplex: str
    grey: bool


@dataclass
class ArtResources:
    """What the operators of an artwork's form refer to by name."""

    forms: list[str] = field(default_factory=list)
    states: dict[str, str] = field(default_factory=dict)
    patterns: dict[str, str] = field(default_factory=dict)


class Document:
    """A PDF that is being built in memory."""

    def __init__(self, metadata: Metadata) -> None:
        # 1.7 is the first version with the Duplex preference.
        pdf: Any = pdfdoc.PDFDocument(compression=1, invariant=1, pdfVersion=(1, 7), lang=metadata.language)
        self._pdf = pdf
        self._pdf.setTitle(metadata.title)
        self._pdf.setCreator("printgen")
        self._pdf.setAuthor("")
        self._pdf.setSubject("")
        preferences = f"<</PrintScaling/None/DisplayDocTitle true/Duplex/{_DUPLEX[metadata.duplex]}>>"
        self._pdf.Catalog.ViewerPreferences = preferences.encode()
        self._parent = self._reference(self._pdf.Reference(self._pdf.Pages))
        # These caches belong to this document, so they are made here and not by decorators.
        self._resources = cache(self._new_resources)
        self._page_entries = cache(self._new_page_entries)

    def add_page(self, page: Page, operators: str, names: tuple[str, ...]) -> None:
        """Add a page. `names` are those of the forms and images that its operators use."""
        entries = self._page_entries(page.size, page.trim, page.bleed, names)
        content = self._add(_stream(b"", operators.encode("ascii")))
        self._pdf.Pages.addPage(self._add(b"<<%b/Contents %b>>" % (entries, content)))

    def add_form(self, name: str, operators: str, names: tuple[str, ...]) -> None:
        """Add a form: operators that are stored once, and that pages and other forms print by name."""
        entries = b"%b/Resources %b" % (_FORM, self._resources(names))
        self._pdf.Reference(_stream(entries, operators.encode("ascii")), name)

    def add_art(self, name: str, operators: str, resources: ArtResources, size: Size, is_group: bool) -> None:
        """Add a form that is clipped to its size. Like an image it fills the unit square, unless it is a group."""
        entries = _art_entries(size)
        if is_group:
            entries += "/Group<</S/Transparency>>"
        else:
            entries += f"/Matrix[{1 / size.width:.10f} 0 0 {-1 / size.height:.10f} 0 1]"
        states, patterns = (
            "".join(f"/{key} {value}" for key, value in named.items())
            for named in (resources.states, resources.patterns)
        )
        forms = "".join(
            f"/{form} {self._reference(pdfdoc.PDFObjectReference(form)).decode()}" for form in resources.forms
        )
        entries += f"/Resources<</ExtGState<<{states}>>/Pattern<<{patterns}>>/XObject<<{forms}>>>>"
        self._pdf.Reference(_stream(entries.encode(), operators.encode("ascii")), name)

    def add_pattern(self, shading: str, matrix: str) -> str:
        """Add a pattern that paints with a shading, and return the reference to it."""
        return self._add(f"<</PatternType 2/Matrix[{matrix}]/Shading{shading}>>".encode()).decode()

    def add_soft_mask(self, shading: str, matrix: str, size: Size) -> str:
        """Add a graphics state that lets paint through where a grey shading is light, and return its reference."""
        entries = f"{_art_entries(size)}/Group<</S/Transparency/CS/DeviceGray>>/Resources<</Shading<</S{shading}>>>>"
        form = self._add(_stream(entries.encode(), f"{matrix} cm/S sh".encode()))
        return self._add(b"<</SMask<</S/Luminosity/G %b>>>>" % form).decode()

    def add_image(self, name: str, image: "Encoded") -> None:
        mask = b"/SMask %b" % self._object(_image(image.mask)) if image.mask else b""
        self._pdf.Reference(_image(image, mask), name)

    def add_font(self, font: Font, program: FontProgram) -> None:
        """Add a font, with its widths and the map by which readers copy its text."""
        subtype, file_key, entries = b"2/CIDToGIDMap/Identity", b"2", b"/Length1 %d" % len(program.data)
        if program.is_cff:
            subtype, file_key, entries = b"0", b"3", b"/Subtype/CIDFontType0C"
        name, heights = program.name.encode(), tuple(map(round, program.heights))
        descriptor = self._object(
            b"<</Type/FontDescriptor/FontName/%b/Flags 4/ItalicAngle 0/StemV 80" % name,
            b"/FontBBox[%d %d %d %d]" % program.bounds,
            b"/Ascent %d/Descent %d/CapHeight %d" % heights,
            b"/FontFile%b %b>>" % (file_key, self._object(_stream(entries, program.data))),
        )
        widths = "".join(f"{glyph}[{number(width)}]" for glyph, width in sorted(font.widths.items()))
        cid_font = self._object(
            b"<</Type/Font/Subtype/CIDFontType%b/BaseFont/%b/FontDescriptor %b" % (subtype, name, descriptor),
            b"/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>/W[%b]>>" % widths.encode(),
        )
        self._pdf.idToObject[pdfdoc.BasicFonts][font.name] = self._object(
            b"<</Type/Font/Subtype/Type0/BaseFont/%b/Encoding/Identity-H/DescendantFonts[%b]" % (name, cid_font),
            b"/ToUnicode %b>>" % self._object(_stream(b"", unicode_map(font))),
        )

    def finish(self) -> bytes:
        """Return the bytes of the file."""
        data: bytes = self._pdf.GetPDFData(None)
        return data

    def _object(self, *parts: bytes) -> bytes:
        """Add an object made of these parts, and return the reference to it."""
        return self._add(b"".join(parts))

    def _add(self, body: object) -> bytes:
        """Add an object, and return the reference to it."""
        self._pdf.Reference(body, f"P{self._pdf.objectcounter}")
        return b"%d 0 R" % self._pdf.objectcounter

    def _reference(self, reference: Any) -> bytes:
        return b"%d 0 R" % self._pdf.idToObjectNumberAndVersion[reference.name][0]

    def _new_resources(self, names: tuple[str, ...]) -> bytes:
        # The references go by name, as the images are added last and have no numbers yet.
        objects = pdfdoc.PDFDictionary({name: pdfdoc.PDFObjectReference(name) for name in names})
        fonts = pdfdoc.PDFObjectReference(pdfdoc.BasicFonts)
        return self._add(pdfdoc.PDFDictionary({"Font": fonts, "XObject": objects}))

    def _new_page_entries(self, size: Size, trim: Rect | None, bleed: Rect | None, names: tuple[str, ...]) -> bytes:
        """Return the entries of a page's dictionary, all but its contents."""
        boxes = "".join(
            f"/{name}Box[{' '.join(map(number, (box.x, size.height - box.bottom, box.right, size.height - box.y)))}]"
            for name, box in (("Media", Rect(0, 0, *size)), ("Trim", trim), ("Bleed", bleed))
            if box
        )
        return b"/Type/Page/Parent %b%b/Resources %b" % (self._parent, boxes.encode(), self._resources(names))


def _art_entries(size: Size) -> str:
    return f"/Type/XObject/Subtype/Form/BBox[0 0 {number(size.width)} {number(size.height)}]"


def _image(image: "Encoded", mask: bytes = b"") -> bytes:
    entries = b"/Type/XObject/Subtype/Image/Width %d/Height %d/BitsPerComponent 8" % image.size
    entries += b"/ColorSpace/Device%b/Filter/%bDecode" % (_SPACES[image.mode], b"DCT" if image.is_jpeg else b"Flate")
    if image.is_jpeg and image.mode == "CMYK":
        entries += _INVERTED
    return b"<<%b%b/Length %d>>stream\n%b\nendstream" % (entries, mask, len(image.data), image.data)


def _stream(entries: bytes, content: bytes) -> bytes:
    """Return a stream object with these entries in its dictionary. A long one is compressed."""
    if len(content) >= _WORTH_COMPRESSING:
        entries, content = entries + b"/Filter/FlateDecode", zlib.compress(content, _COMPRESSION)
    return b"<<%b/Length %d>>stream\n%b\nendstream" % (entries, len(content), content)
