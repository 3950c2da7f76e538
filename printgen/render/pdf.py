"""Rendering: pages become the bytes of a PDF, which are the same from run to run."""

from collections.abc import Sequence

from printgen.messages.problems import BadValueError, PrintgenError
from printgen.model.frame import Typeface
from printgen.model.progress import Progress
from printgen.model.sheets import Page
from printgen.render.document import Document, Metadata
from printgen.render.drawing import Drawing, shared_frames
from printgen.render.text import TextWriter


def render(pages: Sequence[Page], metadata: Metadata, progress: Progress) -> tuple[bytes, set[Typeface]]:
    """Return the PDF, and the faces that it embeds."""
    document = Document(metadata)
    text = TextWriter(metadata.grey)
    drawing = Drawing(document, text, shared_frames(pages))
    for page in progress(pages, len(pages), "writing"):
        drawing.add(page)
    # The images come last, as only now is it known how large each is printed.
    if drawing.image_widths:
        from printgen.render.images import encode_all  # Most jobs have no bitmap, and are spared this import.

        for bitmap, image in encode_all(drawing.image_widths, metadata.grey):
            document.add_image(drawing.images[bitmap], image)
    try:
        for face, font in text.fonts.items():
            document.add_font(font, face.program(font.widths))
    except BadValueError as failure:
        raise PrintgenError(failure.at(None)) from failure
    return document.finish(), set(text.fonts)
