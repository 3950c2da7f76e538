"""An artwork is vector art, as `svg/` reads it and `render/` draws it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from printgen.model.colours import Colour
from printgen.model.geometry import Outline


class Stop(NamedTuple):
    """A stop is the colour and the opacity at one offset along a gradient."""

    offset: float
    colour: Colour | None  # None stands for the colour of the text around the picture
    opacity: float


class Gradient(NamedTuple):
    """A gradient blends from one point to another, or from one circle to another. Its end colours go on beyond."""

    ends: tuple[float, ...]  # x and y of each point, or x, y and radius of each circle
    span: tuple[float, float]  # the offsets at the two ends
    stops: tuple[Stop, ...]  # in order, and covering the span
    matrix: tuple[float, ...]  # from the units of `ends` to the artwork's

    @property
    def is_radial(self) -> bool:
        return len(self.ends) == 6


class Paint(NamedTuple):
    """A paint is the colour and the opacity of a fill or a stroke."""

    colour: Colour | None  # None stands for the colour of the text around the picture
    opacity: float = 1.0
    gradient: Gradient | None = None  # it takes the place of the colour


class Region(NamedTuple):
    """A region is the area that some outlines enclose."""

    outlines: Sequence[Outline]
    even_odd: bool = False  # the fill rule: even-odd, or else nonzero


class ArtStroke(NamedTuple):
    """An art stroke is the style of a line in an artwork."""

    width: float
    cap: str  # butt, round or square
    join: str  # miter, round or bevel
    miter_limit: float
    dash: tuple[float, ...]
    dash_offset: float
    stretch: tuple[float, ...] = ()  # a 2 by 2 matrix that skews or stretches the path and its stroke together


class ArtPath(NamedTuple):
    """An art path is stroked if it has a stroke, and filled otherwise."""

    region: Region
    paint: Paint
    stroke: ArtStroke | None = None


class ArtGroup(NamedTuple):
    """An art group holds paths that are clipped or faded together."""

    paths: Sequence["ArtPath | ArtGroup"]
    clip: Region | None = None
    opacity: float = 1.0


@dataclass(frozen=True, eq=False)
class Artwork:
    """An artwork is a whole drawing, in its own units. Whatever lies outside its size does not show."""

    width: float
    height: float
    paths: Sequence[ArtPath | ArtGroup] = field(repr=False)
