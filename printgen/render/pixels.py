"""An opened image is decoded to a mode that PDF has: 8 bits deep, in sRGB, with any transparency as a band."""

import io
from functools import lru_cache, reduce
from itertools import product
from typing import TYPE_CHECKING

from PIL import Image, ImageChops, ImageFile

if TYPE_CHECKING:
    from PIL.ImageCms import ImageCmsTransform

_GREY_STEPS = {"L;2": 85, "L;4": 17}  # by which Pillow spreads a PNG's few greys over 0 to 255
_UNSEEN_DIFFERENCE = 2  # in a band of colour, out of 255


def decoded(image: ImageFile.ImageFile, data: bytes) -> Image.Image:
    """Return the pixels in mode L, LA, RGB, RGBA or CMYK. `data` is the file that `image` was opened from."""
    packing = str(image.tile[0].args) if image.format == "PNG" else ""
    image.load()
    transparent = image.info.get("transparency")
    # Pillow would compare the transparent colour of these with pixels of another depth.
    if image.mode.startswith("I;16"):
        deep = image.convert("I")
        grey = deep.point(lambda value: value / 256).convert("L")
        if transparent is not None:
            grey.putalpha(deep.point([0 if value == transparent else 255 for value in range(65536)], "L"))
        return grey
    if transparent is not None and packing == "RGB;16B":
        high = _mask_without(image, [value >> 8 for value in transparent])
        low = _mask_without(_low_bytes(data), [value & 255 for value in transparent])
        return Image.merge("RGBA", [*image.split(), ImageChops.lighter(high, low)])
    if transparent is not None and packing in _GREY_STEPS:
        step = _GREY_STEPS[packing]
        return Image.merge(
            "LA", [image, _mask_without(image, [transparent * step if transparent < step else transparent])]
        )
    mode = "L" if image.mode in ("1", "L", "LA") else "RGB"
    if image.has_transparency_data:
        mode += "A"
    return image if image.mode in (mode, "CMYK") else image.convert(mode)


def _mask_without(image: Image.Image, colour: list[int]) -> Image.Image:
    """Return a mask that is black where the image has this colour, and white elsewhere."""
    bands = [
        band.point([0 if value == level else 255 for value in range(256)])
        for band, level in zip(image.split(), colour, strict=True)
    ]
    return reduce(ImageChops.lighter, bands)


def _low_bytes(data: bytes) -> Image.Image:
    """Return the low bytes of a 16-bit colour PNG, which Pillow drops."""
    image = Image.open(io.BytesIO(data), formats=["PNG"])
    image.tile = [tile._replace(args="RGB;16L") for tile in image.tile]
    return image


def in_srgb(image: Image.Image, profile: object) -> Image.Image:
    """Return an opaque image converted by its ICC profile. It is the same object if that changes nothing."""
    transform = _transform(profile, image.mode) if profile and isinstance(profile, bytes) else None
    if transform is None:
        return image
    converted = transform.apply(image)
    return converted.convert("L") if image.mode == "L" else converted


@lru_cache(maxsize=4)
def _transform(profile: bytes, mode: str) -> "ImageCmsTransform | None":
    """Return the conversion from a profile to sRGB, or None if it is unusable or would change nothing."""
    # Loaded here, as most jobs have no profile.
    from PIL import ImageCms

    try:
        transform = ImageCms.buildTransform(io.BytesIO(profile), ImageCms.createProfile("sRGB"), mode, "RGB")
    except ImageCms.PyCMSError:
        return None  # broken, or for another mode: viewers pass over it too
    if mode == "CMYK":
        return transform
    # sRGB goes by many names, so it is known by what it does.
    colours = list(product(range(0, 256, 51), repeat=len(mode)))
    sample = Image.frombytes(mode, (len(colours), 1), b"".join(map(bytes, colours)))
    change = ImageChops.difference(transform.apply(sample), sample.convert("RGB"))
    return transform if max(change.tobytes()) > _UNSEEN_DIFFERENCE else None
