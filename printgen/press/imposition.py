"""Pieces go onto sheets, fronts in order and each back behind its front."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import NamedTuple, TypeVar

from printgen.model.frame import Frame
from printgen.model.geometry import Point, Rect, Transform
from printgen.model.sheets import Impression, Page, Piece, Placement, Sheet
from printgen.model.units import Size
from printgen.press.marks import furniture
from printgen.press.plan import SheetLayout

T = TypeVar("T")


class Turning(NamedTuple):
    """How the printer turns the sheet over."""

    edge: str = "none"  # long, short, or none where backs go on sheets of their own
    offset: Point = (0.0, 0.0)  # right and down, on a back that is held upright

    def is_head_over_heels(self, sheet: Size) -> bool:
        return self.edge not in ("none", natural_edge(sheet))


def natural_edge(sheet: Size) -> str:
    """The edge about which the sheet turns like the page of a book."""
    return "short" if sheet.width > sheet.height else "long"


def deal(items: Sequence[T], up: int, stack: bool) -> list[Sequence[T]]:
    """What goes on each sheet. Stacked, the pile from each place continues the pile from the one before."""
    sheets = math.ceil(len(items) / up)
    return [items[index::sheets] if stack else items[index * up : (index + 1) * up] for index in range(sheets)]


def front_transform(plan: SheetLayout, place: Rect) -> Transform:
    return Transform.turning(90 if plan.turned else 0).landing(plan.unfolded, place.x, place.y)


def back_transform(plan: SheetLayout, place: Rect, turning: Turning) -> Transform:
    """Behind the place, with its top behind the front's top."""
    x, y = plan.sheet.width - place.right + turning.offset[0], place.y + turning.offset[1]
    upright = Transform.turning(-90 if plan.turned else 0).landing(plan.unfolded, x, y)
    if turning.is_head_over_heels(plan.sheet):
        return Transform.turning(180).landing(plan.sheet, 0, 0).after(upright)
    return upright


def marks_for(plan: SheetLayout, rule: Frame | None) -> Callable[[int], list[Placement]]:
    """Gives the marks for a sheet with so many pieces, and makes them once."""

    @cache
    def marks(filled: int) -> list[Placement]:
        frame = furniture(plan, filled, rule)
        return [Placement(Impression(frame), Transform())] if frame.has_ink() else []

    return marks


def impose(
    pieces: Sequence[Piece], plan: SheetLayout, stack: bool, turning: Turning, rule: Frame | None, boxes: bool
) -> Iterator[Sheet]:
    """`boxes` marks the one piece on each page with a trim box and a bleed box."""
    plan = plan.for_only(len(pieces))
    fronts = [front_transform(plan, place) for place in plan.places()]
    backs = [back_transform(plan, place, turning) for place in plan.places()]
    trim, bleed = (plan.block, plan.block.grown(plan.stock.bleed)) if boxes else (None, None)
    marks = marks_for(plan, rule)
    for dealt in deal(pieces, plan.up, stack):
        front, back = [], []
        for index, piece in enumerate(dealt):
            front.append(Placement(piece.front, fronts[index]))
            if piece.back:
                back.append(Placement(piece.back, backs[index]))
        front += marks(len(dealt))
        yield Sheet(Page(plan.sheet, front, trim, bleed), Page(plan.sheet, back, trim, bleed) if back else None)


def pages(sheets: Sequence[Sheet], two_sided: bool, side: str | None) -> list[Page]:
    """In a two-sided file every front is followed by a back, if only a blank one."""
    listed = []
    for front, back in sheets:
        if side != "back":
            listed.append(front)
        if side != "front" and (back or two_sided):
            listed.append(back or front._replace(placements=()))
    return listed
