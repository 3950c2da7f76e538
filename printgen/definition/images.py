"""The bytes of an image file to an upright bitmap in a mode that PDF has."""

import io
import warnings
from typing import Annotated

from PIL import ExifTags, Image, ImageOps

from printgen.definition.values import loads
from printgen.frame import Bitmap
from printgen.problems import BadValueError

MOST_PIXELS = 100_000_000
# Named, because Pillow would hand some others (EPS) to an outside program.
_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP")


def load_image(data: bytes) -> Bitmap:
    too_large = BadValueError("the image is over the limit of 100 megapixels", "save a smaller copy")
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=_FORMATS)
            if image.width * image.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            untouched = image.format == "JPEG" and image.getexif().get(ExifTags.Base.Orientation, 1) == 1
            upright = _printable(ImageOps.exif_transpose(image))
    except Image.DecompressionBombError as failure:
        raise too_large from failure
    except Exception as failure:  # a damaged file can trip a decoder in any way
        raise BadValueError("it is damaged, or no image that printgen reads", "save it as PNG or JPEG") from failure
    # CMYK files differ in whether their values are inverted, so Pillow writes those anew.
    return Bitmap(upright, image.format in ("JPEG", "MPO"), data if untouched and image.mode != "CMYK" else None)


def _printable(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I;16"):
        return image.convert("I").point(lambda value: value / 256).convert("L")
    if image.has_transparency_data:
        return image.convert("RGBA")
    if image.mode in ("L", "RGB", "CMYK"):
        return image
    return image.convert("L" if image.mode == "1" else "RGB")


ImageFile = Annotated[Bitmap, loads("image file", load_image, 100)]
