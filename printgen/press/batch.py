"""What the press is handed: the pieces of one layout in one language."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from printgen.model.frame import Frame
from printgen.model.sheets import Piece
from printgen.press.options import Press
from printgen.press.plan import Plan


class Words(Protocol):
    """The words that the press prints around the pieces, in their language and typeface."""

    def text(self, name: str, **values: str) -> str: ...

    def frame(self, text: str, size: float, width: float) -> Frame: ...


@dataclass(frozen=True)
class Batch:
    name: str  # of its file, such as board.da
    title: str
    language: str
    press: Press
    pieces: dict[Plan, list[Piece]]  # in order, within each kind of sheet
    notice_lines: Sequence[str]
    words: Words

    @property
    def has_backs(self) -> bool:
        return any(piece.back for pieces in self.pieces.values() for piece in pieces)
