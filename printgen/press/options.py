"""What a person asks of the press."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from printgen.model.units import MM, PAPERS, Size


class Paper(NamedTuple):
    name: str
    size: Size
    is_piece: bool = False  # then `size` only serves pieces that follow the paper


A4 = Paper("A4", PAPERS["A4"])


@dataclass(frozen=True)
class PressOptions:
    paper: Paper = A4
    margin: float = 6 * MM
    up: int | str | None = None
    stack: bool = False
    crop_marks: bool = False
    no_guides: bool = False
    bleed: float = 0.0
    duplex: str | None = None
    back_offset: tuple[float, float] | None = None
    side: str | None = None
    fold: str | None = None
    poster: tuple[int, int] | Literal["actual"] | None = None
    ink: str = "colour"
    is_die_cut: bool = False  # a card printer cuts the outline, and wants a picture that is filled to its corners
