"""The batch, which is what the press is given."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from printgen.model.frame import Frame
from printgen.model.sheets import Booklet, Piece
from printgen.press.options import PressOptions
from printgen.press.sheet_layout import SheetLayout


class Words(Protocol):
    """The words that the press prints around the pieces, in their language and typeface."""

    def text(self, name: str, **values: str) -> str: ...

    def frame(self, text: str, size: float, width: float) -> Frame: ...


@dataclass(frozen=True)
class Batch:
    """The pieces of one layout in one language."""

    name: str  # of its file, such as board.da
    title: str
    language: str
    press: PressOptions
    pieces: dict[SheetLayout, list[Piece]]  # in order, within each kind of sheet
    notice_lines: Sequence[str]
    words: Words
    booklets: Sequence[Booklet] = ()  # the same pieces, if they are to be bound
    reminders: Sequence[str] = ()  # what the notices say of sharing the file
    as_pictures: bool = False  # its pages become picture files, which no printer turns over
    bound_from: Sequence[str] = ()  # the names of the batches that were bound to make this one

    @property
    def layouts(self) -> list[str]:
        """Return the names of the layouts that it prints."""
        return [name.rpartition(".")[0] for name in self.bound_from or [self.name]]

    @property
    def has_backs(self) -> bool:
        return any(piece.back for pieces in self.pieces.values() for piece in pieces)

    @property
    def two_sided(self) -> list[SheetLayout]:
        """Return the sheet layouts that put anything on the back of a sheet."""
        if self.booklets:
            return [self.booklet_layout]
        if self.press.fold:
            return []
        backed = [sheet_layout for sheet_layout, pieces in self.pieces.items() if any(piece.back for piece in pieces)]
        return [sheet_layout for sheet_layout in backed if not sheet_layout.is_poster]

    @property
    def booklet_layout(self) -> SheetLayout:
        """Return the sheet layout for the booklets: that with the fewest places, as some pages need more margin."""
        return min(self.pieces, key=lambda sheet_layout: sheet_layout.up)
