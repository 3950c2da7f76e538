"""This module says which of an SVG's elements are drawn."""

from xml.etree.ElementTree import Element

from printgen.svg import errors
from printgen.svg.properties import Style
from printgen.svg.shapes import SHAPES
from printgen.svg.styles import keyword

TEXT_TAGS = ("text", "flowRoot", "foreignObject")
_DRAWN_TAGS = {*SHAPES, *TEXT_TAGS, "g", "a", "svg", "switch", "use", "image"}


def is_drawn(element: Element, is_used: bool = False) -> bool:
    """Return whether an element's kind and conditions let it be drawn. `is_used` says that a `<use>` refers to it.

    Illustrator offers its private data first, to programs that have its extension.
    """
    if element.tag not in _DRAWN_TAGS and not (element.tag == "symbol" and is_used):
        return False
    if "systemLanguage" in element.attrib:
        raise errors.unsupported("text" if element.tag in TEXT_TAGS else "systemLanguage")
    return "requiredExtensions" not in element.attrib


def chosen_children(switch: Element) -> list[Element]:
    """Return the one child that a `<switch>` draws, if there is any."""
    return [child for child in switch if is_drawn(child)][:1]


def is_displayed(style: Style) -> bool:
    return style.get("display", "").lower() != "none"


def is_visible(style: Style) -> bool:
    return keyword(style, "visibility", "visible", "hidden", "collapse") == "visible"
