"""Several layouts are bound as one booklet, with one run of page numbers."""

from collections.abc import Sequence
from dataclasses import replace

from printgen.model import outlines
from printgen.model.colours import WHITE
from printgen.model.frame import Frame, Path
from printgen.model.geometry import Rect
from printgen.model.sheets import Booklet, Impression, Piece
from printgen.model.units import MM
from printgen.press.batch import Batch, Words
from printgen.press.sheet_layout import SheetLayout

_NUMBER_SIZE = 8.0
_NUMBER_STRIP = 2.7 * MM  # for a page number, and the gap above it
_LEAST_FOOT = 4 * MM
_HALO = 0.6 * MM  # of white around a number, so that it shows on any background


def bound_as_one(batches: Sequence[Batch]) -> Batch:
    """Return one booklet of the batches, in order. Each keeps its covers, but the back covers go last."""
    foot = max(_foot(sheet_layout) for batch in batches for sheet_layout in batch.pieces)
    pages, back_covers = list[Impression](), list[Impression]()
    pieces: dict[SheetLayout, list[Piece]] = {}
    for batch in batches:
        pages += batch.booklets[0].covers
        for booklet in batch.booklets:
            for page in booklet.pages:
                pages.append(_numbered(page, len(pages) + 1, foot, batches[0].words))
        back_covers += batch.booklets[0].back_covers
        for sheet_layout, placed in batch.pieces.items():
            pieces.setdefault(sheet_layout, []).extend(placed)
    # The first sheet layout is taken among equals. One tall page makes a tall booklet, in which wide pages are turned.
    order = sorted(pieces, key=lambda layout: (layout.piece.width > layout.piece.height, -min(layout.piece)))
    return replace(
        batches[0],
        name=f"booklet.{batches[0].language}",
        title=" · ".join(dict.fromkeys(batch.title for batch in batches)),
        pieces={sheet_layout: pieces[sheet_layout] for sheet_layout in order},
        notice_lines=[line for batch in batches for line in batch.notice_lines],
        booklets=[Booklet([], pages, back_covers)],
        reminders=[reminder for batch in batches for reminder in batch.reminders],
        bound_from=[batch.name for batch in batches],
    )


def room_for_number(sheet_layout: SheetLayout) -> float:
    """Return the bottom margin that keeps a page's content clear of its number."""
    return _foot(sheet_layout) + _NUMBER_STRIP


def _foot(sheet_layout: SheetLayout) -> float:
    """Return the distance from a page's bottom edge to its number."""
    return max(_LEAST_FOOT, sheet_layout.stock.margin if sheet_layout.to_edge else 0.0)


def _numbered(page: Impression, number: int, foot: float, words: Words) -> Impression:
    width, height = page.frame.size
    digits = words.frame(str(number), _NUMBER_SIZE, width)
    box = Rect((width - digits.width) / 2, height - foot - digits.height, digits.width, digits.height)
    halo = Path([outlines.rectangle(box.grown(_HALO), _HALO)], fill=WHITE)
    return page._replace(frame=Frame(width, height, [page.frame.at(0, 0), halo, digits.at(box.x, box.y)]))
