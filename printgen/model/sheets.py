"""Pieces, which a person holds after cutting, and the pages of the sheets that go through the printer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from printgen.model.frame import Frame, Rect, Run, Slot, Transform
from printgen.model.units import Size

Lettering = Sequence[Sequence[Run]]  # one copy's text for each slot of a side


@dataclass(frozen=True, eq=False)
class Side:
    """A frame that is written to the PDF once, however often it is printed."""

    frame: Frame

    @cached_property
    def slots(self) -> list[tuple[Slot, Transform]]:
        return [(leaf, transform) for leaf, transform, _ in self.frame.leaves() if isinstance(leaf, Slot)]

    def lettered(self, values: Mapping[str, str]) -> "Impression":
        return Impression(self, [slot.set(values) for slot, _ in self.slots])


class Impression(NamedTuple):
    side: Side
    lettering: Lettering = ()


class Piece(NamedTuple):
    front: Impression
    back: Impression | None = None


class Placement(NamedTuple):
    impression: Impression
    transform: Transform
    window: Rect | None = None  # the part of the page to which it is clipped


class Page(NamedTuple):
    """One side of a sheet."""

    size: Size
    placements: Sequence[Placement] = ()
    trim: Rect | None = None
    bleed: Rect | None = None


class Sheet(NamedTuple):
    front: Page
    back: Page | None = None
