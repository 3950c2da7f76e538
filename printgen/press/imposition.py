"""Imposition: pieces go onto sheets, with the fronts in order and each back behind its front."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import NamedTuple, TypeVar

from printgen.model.frame import Frame
from printgen.model.geometry import Point, Rect, Transform
from printgen.model.sheets import Impression, Page, Piece, Placement, Sheet
from printgen.model.units import Size
from printgen.press.marks import sheet_marks
from printgen.press.sheet_layout import SheetLayout

T = TypeVar("T")


class Turning(NamedTuple):
    """How the printer turns the sheet over."""

    edge: str = "none"  # long, short, or none where backs go on sheets of their own
    offset: Point = (0.0, 0.0)  # right and down, on a back that is held upright

    def turns_back_upside_down(self, sheet: Size) -> bool:
        return self.edge not in ("none", natural_edge(sheet))


def natural_edge(sheet: Size) -> str:
    """Return the edge about which the sheet turns like the page of a book."""
    return "short" if sheet.width > sheet.height else "long"


def deal(items: Sequence[T], up: int, stack: bool) -> list[Sequence[T]]:
    """Return the items for each sheet. With `stack`, the pile cut from each place continues the pile before it."""
    sheets = math.ceil(len(items) / up)
    return [items[index::sheets] if stack else items[index * up : (index + 1) * up] for index in range(sheets)]


def front_transform(sheet_layout: SheetLayout, place: Rect) -> Transform:
    """Return the transform that puts a front in its place."""
    return Transform.turning(90 if sheet_layout.turned else 0).placed_at(sheet_layout.unfolded, place.x, place.y)


def back_transform(sheet_layout: SheetLayout, place: Rect, turning: Turning) -> Transform:
    """Return the transform that puts a back behind the place, with its top behind the front's top."""
    left = sheet_layout.sheet.width - place.right if sheet_layout.mirrors_backs else place.x
    x, y = left + turning.offset[0], place.y + turning.offset[1]
    upright = Transform.turning(-90 if sheet_layout.turned else 0).placed_at(sheet_layout.unfolded, x, y)
    if turning.turns_back_upside_down(sheet_layout.sheet):
        return Transform.turning(180).placed_at(sheet_layout.sheet, 0, 0).after(upright)
    return upright


def marks_for(sheet_layout: SheetLayout, rule: Frame | None) -> Callable[[int], list[Placement]]:
    """Return a function that gives the marks for a sheet with so many pieces, and makes them only once."""

    @cache
    def marks(filled: int) -> list[Placement]:
        frame = sheet_marks(sheet_layout, filled, rule)
        return [Placement(Impression(frame), Transform())] if frame.has_ink() else []

    return marks


def impose(
    pieces: Sequence[Piece],
    sheet_layout: SheetLayout,
    stack: bool,
    turning: Turning,
    rule: Frame | None,
    has_page_boxes: bool,
) -> Iterator[Sheet]:
    """Yield the sheets for these pieces. `has_page_boxes` gives each page a trim box and a bleed box."""
    sheet_layout = sheet_layout.for_only(len(pieces))
    if sheet_layout.skipped:
        free = sheet_layout.up - sheet_layout.skipped
        yield from _filled_sheets([pieces[:free]], sheet_layout, turning, rule, has_page_boxes)
        pieces, sheet_layout = pieces[free:], sheet_layout._replace(skipped=0)
    yield from _filled_sheets(deal(pieces, sheet_layout.up, stack), sheet_layout, turning, rule, has_page_boxes)


def _filled_sheets(
    dealt: list[Sequence[Piece]], sheet_layout: SheetLayout, turning: Turning, rule: Frame | None, has_page_boxes: bool
) -> Iterator[Sheet]:
    fronts = [front_transform(sheet_layout, place) for place in sheet_layout.places()]
    backs = [back_transform(sheet_layout, place, turning) for place in sheet_layout.places()]
    trim, bleed = (
        (sheet_layout.block, sheet_layout.block.grown(sheet_layout.stock.bleed)) if has_page_boxes else (None, None)
    )
    marks = marks_for(sheet_layout, rule)
    for on_sheet in dealt:
        front, back = [], []
        for index, piece in enumerate(on_sheet):
            front.append(Placement(piece.front, fronts[index]))
            if piece.back:
                back.append(Placement(piece.back, backs[index]))
        front += marks(len(on_sheet))
        yield Sheet(
            Page(sheet_layout.sheet, front, trim, bleed), Page(sheet_layout.sheet, back, trim, bleed) if back else None
        )


def pages(sheets: Sequence[Sheet], two_sided: bool, side: str | None) -> list[Page]:
    """Return the pages of a file. In a two-sided file every front is followed by a back, if only a blank one."""
    listed = []
    for front, back in sheets:
        if side != "back":
            listed.append(front)
        if side != "front" and (back or two_sided):
            listed.append(back or front._replace(placements=()))
    return listed
