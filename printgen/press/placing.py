"""Batches go onto sheets, and become the pages of one file."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from printgen.messages.message import _
from printgen.messages.problems import BadValueError, PrintgenError, error
from printgen.model import outlines
from printgen.model.frame import Frame
from printgen.model.geometry import Rect
from printgen.model.sheets import Page, Piece, Sheet
from printgen.model.units import MM
from printgen.press import folding, imposition
from printgen.press.batch import Batch
from printgen.press.imposition import Turning
from printgen.press.marks import check_rule
from printgen.press.options import PressOptions
from printgen.press.plan import SheetLayout
from printgen.press.poster import poster_for, poster_sheets

MAX_POSTER_SHEETS = 10_000
_POSTER_TYPE = 8.0
_BEFORE_RULE = 5 * MM


class Placed(NamedTuple):
    pages: list[Page]
    sheets: int
    edge: str  # about which the sheets are turned over, or none
    in_order: list[Sheet]


def place(batches: list[Batch]) -> Placed:
    press = batches[0].press
    edge = _edge(batches, press)
    sheets: list[Sheet] = []
    try:
        for batch in batches:
            sheets += _sheets(batch, edge)
    except BadValueError as failure:
        raise PrintgenError(failure.at(None, _("the words around the pieces"))) from failure
    is_two_sided = edge != "none"
    pages = imposition.pages(sheets, is_two_sided, press.side)
    return Placed(pages, len(sheets) if is_two_sided else len(pages), edge, sheets)


def _edge(batches: list[Batch], press: PressOptions) -> str:
    plan = next((plan for batch in batches for plan in batch.two_sided), None)
    if plan is None:
        return "none"
    # A sheet that is one booklet's spread turns about its fold, whichever way it lies.
    is_one_spread = plan.stock.fold == "booklet" and plan.up == 1 and plan.turned
    return press.duplex or imposition.natural_edge(plan.sheet.turned() if is_one_spread else plan.sheet)


def _sheets(batch: Batch, edge: str) -> Iterator[Sheet]:
    press = batch.press
    turning = Turning(edge, press.back_offset or (0.0, 0.0))
    if batch.booklets:
        yield from folding.booklet_sheets(batch.booklets, batch.booklet_plan, turning)
        return
    for plan, pieces in batch.pieces.items():
        rule = check_rule(batch.words) if plan.check_rule else None
        if plan.is_poster:
            yield from _posters(pieces, plan, batch)
        elif plan.stock.fold:
            yield from folding.gutter_sheets(pieces, plan, press.stack, rule)
        else:
            yield from imposition.impose(pieces, plan, press.stack, turning, rule, boxes=press.paper.is_piece)


def _posters(pieces: list[Piece], plan: SheetLayout, batch: Batch) -> Iterator[Sheet]:
    words, press = batch.words, batch.press
    poster = poster_for(plan.piece, press)
    if len(pieces) * poster.columns * poster.rows > MAX_POSTER_SHEETS:
        raise error(
            _("the posters are over the limit of {most:,} sheets", most=MAX_POSTER_SHEETS),
            hint=_("print fewer copies"),
            causes=("poster",),
        )
    width, percent = poster.window.width, f"{poster.scale * 100:.0f}"
    scale = words.text("press-poster-scale", columns=str(poster.columns), rows=str(poster.rows), percent=percent)
    has_true_size_marks = press.poster == "actual" and not press.no_guides
    rule = check_rule(words) if has_true_size_marks else None
    edge = outlines.rectangle(Rect(0, 0, *plan.piece), plan.radius) if has_true_size_marks else None

    @cache
    def foot(name: str) -> Frame:
        parts = [words.text("press-poster-sheet", sheet=name), *batch.notice_lines, scale]
        line = words.frame("   ·   ".join(parts), _POSTER_TYPE, width)
        if rule and line.width + _BEFORE_RULE + rule.width <= width:
            return Frame(width, line.height, [line.at(0, 0), rule.at(width - rule.width, 0)])
        return line

    @cache
    def join(name: str, is_cut: bool) -> Frame:
        text = words.text("press-poster-cut" if is_cut else "press-poster-glue", sheet=name)
        return words.frame(text, _POSTER_TYPE, width)

    for piece in pieces:
        for impression in filter(None, piece):
            yield from poster_sheets(poster, impression, foot, None if press.no_guides else join, edge)
