"""This module reads the header of a photo or another bitmap. Its pixels wait until the PDF is written."""

import hashlib
import io
import warnings
from pathlib import Path

from PIL import ExifTags, Image

from printgen.messages.message import _
from printgen.messages.problems import BadValueError, Place
from printgen.model.frame import Bitmap

MAX_PIXELS = 100_000_000
# Named, because Pillow would hand some others (EPS) to an outside program.
_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP")
_ON_ITS_SIDE = (5, 6, 7, 8)
_PNG_METADATA = (b"eXIf", b"Raw profile type exif", b"tiff:Orientation")


def read_bitmap(data: bytes, path: Path, place: Place) -> Bitmap:
    """Return the image's kind and upright size. Raise BadValueError if it is damaged or too large."""
    try:
        with warnings.catch_warnings(action="ignore"):
            image = _opened(data)
            if image.width * image.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            orientation = _orientation(image, data)
    except Image.DecompressionBombError as failure:
        raise BadValueError(_("the image is over the limit of 100 megapixels"), _("save a smaller copy")) from failure
    except MemoryError as failure:
        raise BadValueError(
            _("there is not enough memory to read it"), _("close other programs, or save a smaller copy")
        ) from failure
    except Exception as failure:  # a damaged file can trip a decoder in any way
        raise BadValueError(
            _("it is damaged, or no image that printgen reads"), _("save it as PNG or JPEG")
        ) from failure
    width, height = image.size
    if orientation in _ON_ITS_SIDE:
        width, height = height, width
    assert image.format
    kind = "JPEG" if image.format == "MPO" else image.format  # a JPEG with more pictures after it
    return Bitmap(path, place, len(data), hashlib.sha256(data).digest(), kind, orientation, width, height)


def _opened(data: bytes) -> Image.Image:
    try:
        return Image.open(io.BytesIO(data), formats=_FORMATS)
    except OSError:
        if data[8:12] == b"WEBP":
            # Its decoder takes two canvases on opening, and does not say why it fails. This raises MemoryError.
            bytes(8 * MAX_PIXELS)
        raise


def _orientation(image: Image.Image, data: bytes) -> int:
    if image.format == "TIFF":  # Pillow turns these itself
        return 1
    if image.format == "PNG" and not any(mark in data for mark in _PNG_METADATA):
        return 1  # to look for Exif, Pillow would decode it all
    orientation = image.getexif().get(ExifTags.Base.Orientation, 1)
    return int(orientation) if orientation in range(1, 9) else 1
