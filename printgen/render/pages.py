"""Page and image objects, written below reportlab's canvas.

A pad is little else than pages, and reportlab's own take most of its time to format. Its images are decoded once more,
and a JPEG that it cannot parse is dropped in silence.
"""

import zlib
from functools import cache
from typing import Any

from reportlab.pdfbase import pdfdoc

from printgen.model.frame import Rect, Transform
from printgen.model.sheets import Page
from printgen.model.units import Size
from printgen.render.forms import Forms
from printgen.render.images import Encoded
from printgen.render.operators import matrix, number

_WORTH_COMPRESSING = 1000  # bytes
# Pillow writes CMYK JPEGs inverted, as Photoshop does.
_INVERTED = b"/Decode[1 0 1 0 1 0 1 0]"
_SPACES = {"L": b"Gray", "RGB": b"RGB", "CMYK": b"CMYK"}


class Pages:
    def __init__(self, document: Any, forms: Forms) -> None:
        self.document, self.forms = document, forms
        self.parent = self._reference(document.Reference(document.Pages))
        # For this document only, so they are made here and not as decorators.
        self._opening = cache(self._make_opening)
        self._dictionary = cache(self._make_dictionary)

    def add(self, page: Page) -> None:
        content, names = "", []
        write = self.forms.lettering.write
        for (side, lettering), transform, window in page.placements:
            name = self.forms.name(side)
            names.append(name)
            content += self._opening(name, transform, window, page.size.height)
            for (_, at), runs in zip(side.slots, lettering, strict=True):
                content += write(runs, at)
            content += "Q\n"
        dictionary = self._dictionary(page.size, page.trim, page.bleed, tuple(names))
        stream = self._register(_stream(content.encode("ascii")))
        self.document.Pages.addPage(self._register(b"%b/Contents %b>>" % (dictionary, self._reference(stream))))

    def add_image(self, name: str, image: Encoded) -> None:
        mask = b"/SMask %b" % self._reference(self._register(_image(image.mask))) if image.mask else b""
        self.document.Reference(_image(image, mask), self.document.getXObjectName(name))

    def _register(self, body: Any) -> Any:
        return self.document.Reference(body, f"P{self.document.objectcounter}")

    def _reference(self, reference: Any) -> bytes:
        return b"%d 0 R" % self.document.idToObjectNumberAndVersion[reference.name][0]

    def _make_opening(self, form: str, transform: Transform, window: Rect | None, height: float) -> str:
        self.forms.placed(form, transform.scale)
        clip = ""
        if window:
            clip = " ".join(map(number, (window.x, height - window.bottom, window.width, window.height))) + " re W n "
        return f"q {clip}{matrix(transform, height)} cm/{self.document.getXObjectName(form)} Do\n"

    def _make_dictionary(self, size: Size, trim: Rect | None, bleed: Rect | None, forms: tuple[str, ...]) -> bytes:
        fonts = pdfdoc.PDFObjectReference(pdfdoc.BasicFonts)
        resources = self._register(pdfdoc.PDFDictionary({"Font": fonts, "XObject": self.document.xobjDict(forms)}))
        boxes = "".join(
            f"/{name}Box[{' '.join(map(number, (box.x, size.height - box.bottom, box.right, size.height - box.y)))}]"
            for name, box in (("Media", Rect(0, 0, *size)), ("Trim", trim), ("Bleed", bleed))
            if box
        )
        return b"<</Type/Page/Parent %b%b/Resources %b" % (
            self.parent,
            boxes.encode(),
            self._reference(resources),
        )


def _image(image: Encoded, mask: bytes = b"") -> bytes:
    entries = b"/Type/XObject/Subtype/Image/Width %d/Height %d/BitsPerComponent 8" % image.size
    entries += b"/ColorSpace/Device%b/Filter/%bDecode" % (_SPACES[image.mode], b"DCT" if image.is_jpeg else b"Flate")
    if image.is_jpeg and image.mode == "CMYK":
        entries += _INVERTED
    return b"<<%b%b/Length %d>>stream\n%b\nendstream" % (entries, mask, len(image.data), image.data)


def _stream(content: bytes) -> bytes:
    if len(content) < _WORTH_COMPRESSING:
        return b"<</Length %d>>stream\n%b\nendstream" % (len(content), content)
    packed = zlib.compress(content)
    return b"<</Length %d/Filter/FlateDecode>>stream\n%b\nendstream" % (len(packed), packed)
