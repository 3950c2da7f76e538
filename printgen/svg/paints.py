"""This module finds the colour of a fill or a stroke."""

from functools import cache
from xml.etree.ElementTree import Element

from printgen.model.artwork import Paint
from printgen.svg import errors, values
from printgen.svg.links import URL, Links
from printgen.svg.styles import Style, Styles


class Paints:
    def __init__(self, styles: Styles, links: Links) -> None:
        self.styles, self.links = styles, links
        # This cache must not outlive the file, so it is not a decorator.
        self._flat_colour = cache(self._colour_of_gradient)

    def resolve(self, style: Style, name: str) -> Paint | None:
        """Return the paint of the property `name`, which is "fill" or "stroke", or None if nothing is painted."""
        text, opacity = style[name], values.opacity(style[f"{name}-opacity"])
        if opacity == 0:
            return None
        link = URL.match(text)
        if link and (source := self.links.target(link[1])) is not None:
            paint = self._flat_colour(source)
        else:
            text = (link[2] or "none") if link else text
            paint = None if text.lower() == "none" else _colour(text, style)
        return paint._replace(opacity=paint.opacity * opacity) if paint and paint.opacity else None

    def _colour_of_gradient(self, source: Element) -> Paint | None:
        """Return a gradient's only colour, and refuse it if it has more. Inkscape saves a swatch as such a gradient."""
        if source.tag not in ("linearGradient", "radialGradient"):
            raise errors.unsupported("pattern" if source.tag in ("pattern", "hatch") else "gradient")
        stops = source.findall("stop")
        if not stops and (template := self.links.target(source.get("href", "#"))) is not None:
            return self._flat_colour(template)
        paints = set()
        for stop in stops:
            style = self.styles.where_defined(stop)
            colour, opacity = _colour(style.get("stop-color", "black"), style)
            paints.add(Paint(colour, opacity * values.opacity(style.get("stop-opacity", "1"))))
        if len(paints) > 1:
            raise errors.unsupported("gradient")
        return paints.pop() if paints else None


def _colour(text: str, style: Style) -> Paint:
    paint = values.colour(text)
    return paint if paint.colour else values.colour(style["color"])
