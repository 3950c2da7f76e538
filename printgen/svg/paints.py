"""This module finds the paint of a fill or a stroke."""

from printgen.model.artwork import Paint
from printgen.svg import errors, values
from printgen.svg.gradients import GRADIENTS, Gradients, Shape
from printgen.svg.links import URL, Links
from printgen.svg.properties import Style


class Paints:
    def __init__(self, links: Links, gradients: Gradients) -> None:
        self.links, self.gradients = links, gradients

    def resolve(self, style: Style, name: str, shape: Shape) -> Paint | None:
        """Return the paint of the property `name`, which is "fill" or "stroke", or None if nothing is painted."""
        text, opacity = style[name], values.share(style[f"{name}-opacity"])
        if opacity == 0:
            return None
        link = URL.match(text)
        if link and (source := self.links.target(link[1])) is not None:
            if source.tag not in GRADIENTS:
                raise errors.unsupported("pattern" if source.tag in ("pattern", "hatch") else f"<{source.tag}>")
            paint = self.gradients.paint(source, shape)
        else:
            text = (link[2] or "none") if link else text
            paint = None if text.lower() == "none" else values.colour(text, style["color"])
        return paint._replace(opacity=paint.opacity * opacity) if paint and paint.opacity else None
