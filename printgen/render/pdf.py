"""Pages to the bytes of a PDF, the same from run to run."""

import io
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from reportlab import rl_config
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from printgen.model.frame import Typeface
from printgen.model.sheets import Page
from printgen.render.forms import Forms
from printgen.render.images import encode_all
from printgen.render.operators import Lettering
from printgen.render.pages import Pages

_DUPLEX = {"long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge", "none": "Simplex"}


@dataclass(frozen=True)
class About:
    title: str
    language: str
    duplex: str
    grey: bool


def render(pages: Iterable[Page], about: About, any_face: Typeface) -> tuple[bytes, set[Typeface]]:
    """The PDF and the faces in it. A canvas needs a face to start with, or it lists Helvetica."""
    pdfmetrics.registerFont(any_face.font)
    was_ascii85, rl_config.useA85 = rl_config.useA85, 0  # it only makes streams larger
    try:
        canvas = Canvas(
            io.BytesIO(),
            invariant=1,
            pageCompression=1,
            initialFontName=any_face.font.fontName,  # type: ignore[arg-type]
            lang=about.language,
        )
        canvas.setTitle(about.title)
        canvas.setCreator("printgen")
        canvas.setAuthor("")
        canvas.setSubject("")
        canvas.setViewerPreference("PrintScaling", "None")
        canvas.setViewerPreference("DisplayDocTitle", "true")
        canvas.setViewerPreference("Duplex", _DUPLEX[about.duplex])
        document: Any = canvas._doc  # type: ignore[attr-defined]
        document._pdfVersion = (1, 7)  # the first with the Duplex preference
        lettering = Lettering(document, about.grey)
        forms = Forms(canvas, lettering)
        writer = Pages(document, forms)
        for page in pages:
            writer.add(page)
        # Last, as only now is it known how large each is printed.
        for bitmap, image in encode_all(forms.widths, about.grey):
            writer.add_image(forms.images[bitmap], image)
        return canvas.getpdfdata(), set(lettering.faces)  # type: ignore[no-untyped-call]
    finally:
        rl_config.useA85 = was_ascii85
