"""Bitmaps are encoded as a PDF stores them, no finer than print can show. One is decoded at a time."""

import hashlib
import io
import math
import warnings
import zlib
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from PIL import Image

from printgen.messages.message import _
from printgen.messages.problems import BadValueError, PrintgenError, Report
from printgen.model.frame import Bitmap
from printgen.model.units import INCH
from printgen.render import pixels

PHOTO_DPI = 300
LINE_ART_DPI = 1200  # a printer shows sharp edges finer than it shows tones
_EXCESS_TO_REDUCE = 1.5  # an image with over so many times its target dpi is stored smaller
_MAX_UNREDUCED_PIXELS = 1_000_000  # a lossless image of at most this size is stored whole
_QUALITY = 93
_DECODER_BYTES = 12  # for each pixel, the most that a decoder takes for itself
_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_HUFFMAN_FRAMES = (0xC0, 0xC1, 0xC2)
_TABLES_AND_NOTES = (0xC4, 0xDB, 0xDD, 0xFE, *range(0xE0, 0xF0))
_START_OF_SCAN = 0xDA


class Encoded(NamedTuple):
    """An image as a PDF stores it, with any transparency as a mask."""

    size: tuple[int, int]
    mode: str  # L, RGB or CMYK
    data: bytes
    is_jpeg: bool  # or else deflated rows
    mask: "Encoded | None" = None


def encode_all(widths: Mapping[Bitmap, float], grey: bool) -> Iterator[tuple[Bitmap, Encoded]]:
    """Yield each bitmap, encoded for its printed width in points. At the end, raise for all that cannot be read."""
    report = Report()
    for bitmap, width in widths.items():
        try:
            yield bitmap, _encode(bitmap, width, grey)
        except BadValueError as failure:
            report.add(failure.at(bitmap.place, bitmap.path.name))
        except MemoryError as failure:
            out_of_memory = BadValueError(
                _("there is not enough memory to read it"), _("close other programs, or save a smaller copy")
            )
            raise PrintgenError(*report.problems, out_of_memory.at(bitmap.place, bitmap.path.name)) from failure
    report.stop_on_errors()


def _encode(bitmap: Bitmap, width: float, grey: bool) -> Encoded:
    data = _read_again(bitmap)
    dpi = bitmap.width / (width / INCH)
    try:
        with warnings.catch_warnings(action="ignore"):
            if bitmap.format == "JPEG":
                return _encode_jpeg(bitmap, data, dpi, grey)
            return _encode_lossless(bitmap, data, dpi, grey)
    except MemoryError:
        raise
    except Exception as failure:  # a damaged file can trip a decoder in any way
        # A decoder that runs out of memory may report broken data. If that was why, this raises MemoryError.
        bytes(bitmap.width * bitmap.height * _DECODER_BYTES)
        raise BadValueError(
            _("it is damaged, or cut short"), _("get the file again, or save it as PNG or JPEG")
        ) from failure


def _read_again(bitmap: Bitmap) -> bytes:
    """Return the bytes of the file, which must be the same as when the layout was checked."""
    try:
        data = bitmap.path.read_bytes() if bitmap.path.stat().st_size == bitmap.length else b""
    except OSError as failure:
        raise BadValueError(
            _("it can no longer be read: {reason}", reason=str(failure.strerror)), _("build again")
        ) from failure
    if hashlib.sha256(data).digest() != bitmap.digest:
        raise BadValueError(_("it changed during the build"), _("build again"))
    return data


def _encode_jpeg(bitmap: Bitmap, data: bytes, dpi: float, grey: bool) -> Encoded:
    """Return a JPEG as it is where possible, and otherwise reduced, turned upright or converted."""
    file = Image.open(io.BytesIO(data), formats=["JPEG"])
    original = Encoded(file.size, file.mode, data, is_jpeg=True)
    size = _stored_size(file.size, dpi, PHOTO_DPI)
    is_plain = _is_plain_jpeg(data)
    # A plain JPEG decodes quickly at a half, a quarter or an eighth, with its last pixels partly outside the box.
    drafted = file.draft(None, size) if is_plain else None
    file.load()
    smaller = file.resize(size, Image.Resampling.LANCZOS, drafted[1] if drafted else None)
    image = _as_printed(smaller, bitmap, file.info.get("icc_profile"), grey)
    # CMYK files differ in whether their values are inverted, so those are written anew.
    may_keep_original = is_plain and image is smaller and image.mode != "CMYK"
    if may_keep_original and size == original.size:
        return original
    jpeg = io.BytesIO()
    image.save(jpeg, "JPEG", quality=_QUALITY, subsampling="4:4:4", comment=b"")
    if may_keep_original and len(data) <= jpeg.tell():
        return original
    return Encoded(image.size, image.mode, jpeg.getvalue(), is_jpeg=True)


def _encode_lossless(bitmap: Bitmap, data: bytes, dpi: float, grey: bool) -> Encoded:
    """Return an image of any other format as deflated rows, reduced if it is far finer than print."""
    file = Image.open(io.BytesIO(data), formats=[bitmap.format])
    image = pixels.decoded(file, data)
    if image.width * image.height > _MAX_UNREDUCED_PIXELS and dpi > PHOTO_DPI * _EXCESS_TO_REDUCE:
        size = _stored_size(image.size, dpi, LINE_ART_DPI if _is_line_art(image) else PHOTO_DPI)
        if size != image.size:
            image = image.resize(size, Image.Resampling.LANCZOS, reducing_gap=3)
    mask = None
    if image.mode in ("LA", "RGBA"):
        mask = _deflated(_as_printed(image.getchannel("A"), bitmap, None, grey))
        image = image.convert(image.mode.removesuffix("A"))
    return _deflated(_as_printed(image, bitmap, file.info.get("icc_profile"), grey), mask)


def _stored_size(size: tuple[int, int], dpi: float, target_dpi: int) -> tuple[int, int]:
    """Return the size in pixels at which to store an image that would print at `dpi`."""
    if dpi <= target_dpi * _EXCESS_TO_REDUCE:
        return size
    return math.ceil(size[0] * target_dpi / dpi), math.ceil(size[1] * target_dpi / dpi)


def _as_printed(image: Image.Image, bitmap: Bitmap, profile: object, grey: bool) -> Image.Image:
    """Return the image upright and in its final colours. It is the same object if it was so already."""
    image = pixels.in_srgb(image, profile)
    if grey and image.mode != "L":
        image = image.convert("L")
    if bitmap.orientation in _UPRIGHT:
        image = image.transpose(_UPRIGHT[bitmap.orientation])
    return image


def _deflated(image: Image.Image, mask: Encoded | None = None) -> Encoded:
    return Encoded(image.size, image.mode, zlib.compress(image.tobytes()), is_jpeg=False, mask=mask)


def _is_line_art(image: Image.Image) -> bool:
    """Return whether nine tenths of the image are in sixteen colours. The rest may be smoothed edges."""
    counts = sorted(count for count, _ in image.getcolors(4096) or ())
    return sum(counts[-16:]) >= 0.9 * image.width * image.height


def _is_plain_jpeg(data: bytes) -> bool:
    """Return whether every PDF reader takes the JPEG as it is: its coding is common, and its header is tidy."""
    offset = 2
    while data[offset] == 0xFF and data[offset + 1] in (*_HUFFMAN_FRAMES, *_TABLES_AND_NOTES):
        if data[offset + 1] in _HUFFMAN_FRAMES and data[offset + 10] == ord("R"):
            return False  # its bands are RGB, which some readers take for YCbCr
        offset += 2 + int.from_bytes(data[offset + 2 : offset + 4])
    return data[offset] == 0xFF and data[offset + 1] == _START_OF_SCAN
