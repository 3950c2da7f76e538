"""Sheets that are folded: booklets in saddle-stitch order, and fronts that get their backs by a fold."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from printgen.model.frame import Frame
from printgen.model.geometry import Rect, Transform
from printgen.model.sheets import Booklet, Impression, Page, Piece, Placement, Sheet
from printgen.press.imposition import Turning, back_transform, deal, front_transform, marks_for
from printgen.press.sheet_layout import SheetLayout

T = TypeVar("T")
Spread = tuple[T | None, T | None]  # the left page and the right. None is a blank


def booklets(copies: Sequence[Booklet]) -> list[Booklet]:
    """Return a booklet for each copy of several pages. Single pages, such as score sheets, are bound into one."""
    if all(len(copy.pages) > 1 for copy in copies):
        return list(copies)
    return [copies[0]._replace(pages=[page for copy in copies for page in copy.pages])]


def saddle_stitched(pages: Sequence[T | None]) -> list[tuple[Spread[T], Spread[T]]]:
    """Return the outside and the inside of each folded sheet, from the outermost in. Blanks fill the end."""
    padded: list[T | None] = [*pages, *[None] * (-len(pages) % 4)]
    return [
        ((padded[-1 - first], padded[first]), (padded[first + 1], padded[-2 - first]))
        for first in range(0, len(padded) // 2, 2)
    ]


def booklet_sheets(
    bound: Sequence[Sequence[Impression | None]], sheet_layout: SheetLayout, turning: Turning
) -> Iterator[Sheet]:
    """Yield the sheets on which the booklets are printed. Each is given as its pages in order."""
    folded = [sides for booklet in bound for sides in saddle_stitched(booklet)]
    sheet_layout = sheet_layout.for_only(len(folded))
    marks = marks_for(sheet_layout, None)
    for on_sheet in deal(folded, sheet_layout.up, stack=False):
        front, back = list[Placement](), list[Placement]()
        for (outside, inside), place in zip(on_sheet, sheet_layout.places(), strict=False):
            front += _spread(outside, sheet_layout, front_transform(sheet_layout, place))
            back += _spread(inside, sheet_layout, back_transform(sheet_layout, place, turning))
        yield Sheet(Page(sheet_layout.sheet, front + marks(len(on_sheet))), Page(sheet_layout.sheet, back))


def _spread(pages: Spread[Impression], sheet_layout: SheetLayout, onto_sheet: Transform) -> Iterator[Placement]:
    """Yield the placements of a spread's left and right pages."""
    width, height, bleed = sheet_layout.unfolded.width / 2, sheet_layout.unfolded.height, sheet_layout.stock.bleed
    for half, page in enumerate(pages):
        if page is None:
            continue
        size = page.frame.size
        # A wide page lies with its head to the left, so that a booklet of them opens upwards.
        in_spread = Transform.turning(-90 if size.width > size.height else 0).placed_at(size, half * width, 0)
        # The bleed stops at the fold, where the other page begins.
        shown = Rect(width if half else -bleed, -bleed, width + bleed, height + 2 * bleed)
        yield Placement(page, onto_sheet.after(in_spread), onto_sheet.bounds(shown) if bleed else None)


def gutter_sheets(
    pieces: Sequence[Piece], sheet_layout: SheetLayout, stack: bool, rule: Frame | None
) -> Iterator[Sheet]:
    """Yield sheets on which one fold down the middle lays every back behind its front."""
    sheet_layout = sheet_layout.for_only(len(pieces))
    marks = marks_for(sheet_layout, rule)
    for on_sheet in deal(pieces, sheet_layout.up, stack):
        placements = []
        for (front, back), place in zip(on_sheet, sheet_layout.places(), strict=False):
            placements.append(Placement(front, front_transform(sheet_layout, place)))
            if back:
                placements.append(Placement(back, back_transform(sheet_layout, place, Turning())))
        yield Sheet(Page(sheet_layout.sheet, placements + marks(len(on_sheet))))
