"""Pictures of a PDF's pages: exact ones for print, and previews with a contact sheet of them all."""

import io
import math
import threading
from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path

import pypdfium2
from PIL import Image, ImageDraw, ImageFont, PngImagePlugin

from printgen.messages.message import English
from printgen.messages.problems import usage_error
from printgen.model.units import INCH, Size

MAX_PIXELS = 150_000_000
_THUMBNAIL = 480
_GAP = 28
_SOFTWARE = ("Software", "printgen")
_HEADER_LENGTH = 200  # bytes, within which our PNGs name their software
_PDFIUM = threading.Lock()  # it is not safe in several threads


def pixel_size(size: Size, dpi: int) -> tuple[int, int]:
    return max(1, round(size.width * dpi / INCH)), max(1, round(size.height * dpi / INCH))


def exact_pictures(pdf: bytes, sizes: Iterable[tuple[int, int]], dpi: int) -> Iterator[bytes]:
    """Yield a PNG of each page, in the given size in pixels. One page is in memory at a time."""
    info = PngImagePlugin.PngInfo()
    info.add_text(*_SOFTWARE)
    with _PDFIUM:
        document = pypdfium2.PdfDocument(pdf)
    try:
        for index, size in enumerate(sizes):
            file = io.BytesIO()
            _rendered_to_size(size, document, index).save(file, "PNG", compress_level=3, dpi=(dpi, dpi), pnginfo=info)
            yield file.getvalue()
    finally:
        with _PDFIUM:
            document.close()


def _rendered_to_size(size: tuple[int, int], document: pypdfium2.PdfDocument, index: int) -> Image.Image:
    """Render a page to exactly this size. pdfium's `render` takes a scale and rounds up, which can add a pixel."""
    with (
        _PDFIUM,
        closing(document[index]) as page,
        closing(pypdfium2.PdfBitmap.new_native(*size, pypdfium2.raw.FPDFBitmap_BGR)) as bitmap,
    ):
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, *size)
        pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *size, 0, 0)
        image: Image.Image = bitmap.to_pil()  # a copy, as Pillow cannot share pixels in this order
    return image


def is_ours(path: Path) -> bool:
    """Return whether `exact_pictures` made the file."""
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            return "tEXt{}\0{}".format(*_SOFTWARE).encode() in file.read(_HEADER_LENGTH)
    except OSError:
        return False


def first_page_picture(pdf: bytes, longest_side: int) -> bytes:
    """Return a PNG of the first page for the screen, with so many pixels along its longest side."""
    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        page = document[0]
        scale = longest_side / max(page.get_size())
        bitmap = page.render(scale=scale)
        image = bitmap.to_pil().copy()
        bitmap.close()
    return _png(image, round(scale * INCH))


def page_pictures(pdf: bytes, numbers: Iterable[int], dpi: int) -> Iterator[tuple[int | None, bytes]]:
    """Yield each page's number and PNG, and last the contact sheet, whose number is None."""
    thumbnails = {}
    with pypdfium2.PdfDocument(pdf) as document:
        for number in numbers:
            page = document[number - 1]
            if math.prod(page.get_size()) * (dpi / INCH) ** 2 > MAX_PIXELS:
                raise usage_error(
                    English(f"--dpi: a page would be over the limit of {MAX_PIXELS:,} pixels"), English("use fewer dpi")
                )
            image = page.render(scale=dpi / INCH).to_pil()
            yield number, _png(image, dpi)
            thumbnails[number] = image.reduce(math.ceil(max(image.size) / _THUMBNAIL))
    yield None, _png(_contact_sheet(thumbnails), dpi)


def _png(image: Image.Image, dpi: int) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=1, dpi=(dpi, dpi))
    return file.getvalue()


def _contact_sheet(thumbnails: dict[int, Image.Image]) -> Image.Image:
    columns = math.ceil(math.sqrt(len(thumbnails)))
    width = max(image.width for image in thumbnails.values()) + _GAP
    height = max(image.height for image in thumbnails.values()) + _GAP
    sheet = Image.new("RGB", (columns * width + _GAP, math.ceil(len(thumbnails) / columns) * height + _GAP), "#d5d9dc")
    draw, font = ImageDraw.Draw(sheet), ImageFont.load_default(14)
    for index, (number, image) in enumerate(thumbnails.items()):
        x, y = _GAP + index % columns * width, _GAP + index // columns * height
        sheet.paste(image, (x, y))
        draw.text((x + image.width // 2, y + image.height + 4), str(number), "black", font, anchor="ma")
    return sheet
