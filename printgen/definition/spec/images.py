"""This module has the types of keys that name an image file or an icon."""

import re
from pathlib import Path
from typing import Annotated

from printgen.definition.source.nodes import Node
from printgen.definition.spec.checking import Checker
from printgen.definition.spec.values import loads_located
from printgen.messages.problems import Place
from printgen.model.artwork import Artwork
from printgen.model.frame import Bitmap, Icon

MAX_MEGABYTES = 100
_XML = re.compile(rb"(\xef\xbb\xbf|\xff\xfe|\xfe\xff\0)?\s*<")


def load_image(data: bytes, path: Path, place: Place) -> Bitmap | Artwork:
    """Read an SVG or a bitmap. Each reader is imported only when it is needed, as its libraries are slow to load."""
    if _XML.match(data):
        from printgen.svg.artwork import read_svg

        return read_svg(data)
    from printgen.definition.spec.bitmaps import read_bitmap

    return read_bitmap(data, path, place)


_READS_IMAGE = loads_located("image file", load_image, MAX_MEGABYTES)
ImageFile = Annotated[Bitmap | Artwork, _READS_IMAGE]


def read_icon(node: Node, checker: Checker) -> Icon:
    return Icon(_READS_IMAGE.read(node, checker))
