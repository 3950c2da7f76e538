"""This module reads the size of a whole drawing, and the transform of one element."""

import re

from fontTools.misc.transform import Identity, Transform

from printgen.svg import errors, values
from printgen.svg.properties import Style
from printgen.svg.shapes import Lengths
from printgen.svg.values import Viewport


def drawing_size(style: Style) -> Viewport:
    box = values.view_box(style.get("viewBox", ""))
    lengths = Lengths(style, Viewport(0, 0))
    # A percentage would be of the browser's window, so it is ignored.
    width, height = (
        lengths.parse(style[name]) if lengths.has(name) and not style[name].endswith("%") else None
        for name in ("width", "height")
    )
    if box and width and height is None:
        height = width * box.height / box.width
    elif box and height and width is None:
        width = height * box.width / box.height
    elif box and width is None and height is None:
        width, height = box.width, box.height
    if width is None or height is None or min(width, height) <= 0:
        raise errors.no_size()
    return Viewport(width, height)


def element_transform(style: Style, viewport: Viewport, budget: errors.Budget) -> Transform:
    """Return an element's `transform`, about its `transform-origin`."""
    text = style.get("transform", "none")
    budget.spend(points=text.count("("))
    matrix = values.transform(text)
    if matrix == Identity:
        return matrix
    if style.get("transform-box", "view-box") != "view-box":
        raise errors.unsupported(f"transform-box: {style['transform-box']}")
    origin = style.get("transform-origin", "0 0")
    parts = [*origin.replace("center", "50%").split(), "50%"]
    if not re.fullmatch(r"[-+\d.%px ]+", " ".join(parts)):
        raise errors.unsupported(f"transform-origin: {origin}")
    x, y = values.length(parts[0], viewport.width), values.length(parts[1], viewport.height)
    return Identity.translate(x, y).transform(matrix).translate(-x, -y)
