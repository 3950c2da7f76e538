"""A census counts an SVG's elements and points before any is drawn, so that a file over a limit is refused at once.

It counts what a `<use>` refers to only once, and adds that sum for each use. The walk that draws keeps the exact count.
"""

from xml.etree.ElementTree import Element

from printgen.svg import errors, shapes, structure, values
from printgen.svg.links import URL, Links
from printgen.svg.properties import INITIAL, Style
from printgen.svg.styles import Styles

_BASIC_POINTS = {"line": 2, "rect": 5, "circle": 14, "ellipse": 14}
_ROUNDED_CORNER_POINTS = 13


class Census:
    def __init__(self, styles: Styles, links: Links) -> None:
        self.styles, self.links, self.budget = styles, links, errors.Budget()
        self._counts: dict[tuple[Element, str], tuple[int, int]] = {}  # by element and inherited visibility

    def count(self, element: Element, outer: Style = INITIAL, depth: int = 0, is_used: bool = False) -> None:
        """Count an element and all that it draws, and raise an error as soon as a limit is passed."""
        self.budget.spend(elements=1)
        if not structure.is_drawn(element, is_used):
            return
        if depth >= errors.MAX_DEPTH:
            raise errors.too_deep()
        key = (element, outer["visibility"])
        if key in self._counts:
            self.budget.spend(*self._counts[key])
            return
        elements, points = self.budget.elements, self.budget.points
        style = self.styles.computed(element, outer)
        if structure.is_displayed(style) and values.share(style.get("opacity", "1")):
            self._count_content(element, style, depth + 1)
            if self.budget.points > points:
                self._count_clip(style, depth + 1)
        self._counts[key] = (self.budget.elements - elements, self.budget.points - points)

    def _count_content(self, element: Element, style: Style, depth: int) -> None:
        if element.tag in shapes.SHAPES:
            if structure.is_visible(style):
                self.budget.spend(points=_points(element, style))
        elif element.tag == "use":
            if (used := self.links.target(style.get("href", "#"))) is not None:
                self.count(used, style, depth, is_used=True)
        elif element.tag not in structure.TEXT_TAGS:
            for child in structure.chosen_children(element) if element.tag == "switch" else element:
                self.count(child, style, depth)

    def _count_clip(self, style: Style, depth: int) -> None:
        link = URL.match(style.get("clip-path", ""))
        if link and (source := self.links.target(link[1])) is not None:
            for child in source:
                self.count(child, INITIAL, depth + 1)


def _points(element: Element, style: Style) -> int:
    if element.tag in shapes.POINT_LIST_SHAPES:
        return shapes.estimated_points(shapes.listed_path_data(element))
    radius = style.get("rx", style.get("ry", ""))
    is_rounded = element.tag == "rect" and any(digit in radius for digit in "123456789")
    return _BASIC_POINTS[element.tag] + is_rounded * _ROUNDED_CORNER_POINTS
