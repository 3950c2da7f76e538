"""An animated element has no one look to print, so it is refused."""

from xml.etree.ElementTree import Element

from printgen.svg import errors
from printgen.svg.links import Links
from printgen.svg.properties import Style
from printgen.svg.structure import is_displayed

_TAGS = ("animate", "animateColor", "animateMotion", "animateTransform", "set")


class Animations:
    """This knows which of one file's elements are animated."""

    def __init__(self, root: Element, links: Links) -> None:
        self._animated: dict[Element | None, set[str]] = {}  # the attributes that change, by element
        for parent in root.iter():
            for child in parent:
                if child.tag in _TAGS:
                    link = child.get("href", "")
                    target = links.target(link) if link.startswith("#") else parent
                    self._animated.setdefault(target, set()).add(child.get("attributeName", ""))

    def refuse(self, element: Element, style: Style) -> None:
        """Raise an error if the element is animated, unless it is never displayed."""
        if not is_displayed(style):
            is_animated = "display" in self._animated.get(element, ())
        else:
            is_animated = element in self._animated or style.get("animation-name", "none") != "none"
        if is_animated:
            raise errors.unsupported("animation")
