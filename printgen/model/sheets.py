"""Pieces, which a person holds after cutting, and the pages of the sheets that go through the printer."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from printgen.model.frame import Frame, Run
from printgen.model.geometry import Rect, Transform
from printgen.model.units import Size

Lettering = Sequence[Sequence[Run]]  # one copy's text for each slot of a side


class Pending(tuple[Sequence[Run], ...]):
    """The empty lettering of a side that stands in for a copy that a proof has not composed."""

    copy: int

    @staticmethod
    def of(copy: int) -> "Pending":
        pending = Pending()
        pending.copy = copy
        return pending


class Impression(NamedTuple):
    """One side of one copy of a piece."""

    frame: Frame
    lettering: Lettering = ()

    @staticmethod
    def of(frame: Frame, values: Mapping[str, str]) -> "Impression":
        """Return the frame with its slots lettered from one copy's values."""
        return Impression(frame, [slot.letter(values) for slot, _ in frame.slots])


class Piece(NamedTuple):
    """What a person holds after cutting."""

    front: Impression
    back: Impression | None = None


class Booklet(NamedTuple):
    """The sides that are bound together, or one copy's share of them."""

    covers: list[Impression]
    pages: list[Impression]
    back_covers: list[Impression]

    @property
    def in_order(self) -> list[Impression | None]:
        """Return the pages as they are read. Blanks, which are None, fill the last sheet before the back cover."""
        blanks = -sum(map(len, self)) % 4
        return [*self.covers, *self.pages, *[None] * blanks, *self.back_covers]


class Placement(NamedTuple):
    """An impression at its position on a page."""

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
    """What goes through the printer."""

    front: Page
    back: Page | None = None
