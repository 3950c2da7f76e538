"""Vector art, as `svg/` reads it and `render/` draws it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from printgen.model.colours import Colour
from printgen.model.geometry import Outline


class Paint(NamedTuple):
    colour: Colour | None  # None is the picture's ink
    opacity: float = 1.0


class Region(NamedTuple):
    outlines: Sequence[Outline]
    even_odd: bool = False  # or else all that the outlines wind around


class ArtStroke(NamedTuple):
    """How a path in an artwork is stroked."""

    width: float
    cap: str  # butt, round or square
    join: str  # miter, round or bevel
    miter_limit: float
    dash: tuple[float, ...]
    dash_offset: float
    stretch: tuple[float, ...] = ()  # a matrix of four, which skews or stretches the path and its stroke together


class ArtPath(NamedTuple):
    """It is stroked if it has a nib, and otherwise filled."""

    region: Region
    paint: Paint
    nib: ArtStroke | None = None


class ArtGroup(NamedTuple):
    """Paths that are clipped or faded as one."""

    paths: Sequence["ArtPath | ArtGroup"]
    clip: Region | None = None
    opacity: float = 1.0


@dataclass(frozen=True, eq=False)
class Artwork:
    """Vector art, in units of its own. What lies outside its size does not show."""

    width: float
    height: float
    paths: Sequence[ArtPath | ArtGroup] = field(repr=False)
