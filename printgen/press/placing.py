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
from printgen.press.dark_pieces import with_visible_guides
from printgen.press.imposition import Turning
from printgen.press.marks import check_rule
from printgen.press.options import PressOptions
from printgen.press.poster import poster_for, poster_sheets
from printgen.press.sheet_layout import SheetLayout

MAX_POSTER_SHEETS = 10_000
_POSTER_TEXT_SIZE = 8.0
_GAP_BEFORE_RULE = 5 * MM


class Placed(NamedTuple):
    """The pages of one file, and the sheets that they are printed on."""

    pages: list[Page]
    sheets: int
    edge: str  # about which the sheets are turned over, or none
    in_order: list[Sheet]


def place(batches: list[Batch]) -> Placed:
    """Place the batches of one file on sheets."""
    press = batches[0].press
    edge = turning_edge(batches, press)
    sheets: list[Sheet] = []
    try:
        for batch in batches:
            sheets += map(with_visible_guides, _sheets(batch, edge))
    except BadValueError as failure:
        raise PrintgenError(failure.at(None, _("the words around the pieces"))) from failure
    is_two_sided = edge != "none"
    pages = imposition.pages(sheets, is_two_sided, press.side)
    return Placed(pages, len(sheets) if is_two_sided else len(pages), edge, sheets)


def turning_edge(batches: list[Batch], press: PressOptions) -> str:
    """Return the edge about which the sheets are turned over: long, short, or none if they have one side."""
    sheet_layout = next((sheet_layout for batch in batches for sheet_layout in batch.two_sided), None)
    if sheet_layout is None:
        return "none"
    # A sheet that is one booklet's spread turns about its fold, whichever way it lies.
    is_one_spread = sheet_layout.stock.fold == "booklet" and sheet_layout.up == 1 and sheet_layout.turned
    return press.duplex or imposition.natural_edge(sheet_layout.sheet.turned() if is_one_spread else sheet_layout.sheet)


def _sheets(batch: Batch, edge: str) -> Iterator[Sheet]:
    press = batch.press
    turning = Turning(edge, press.back_offset or (0.0, 0.0))
    if batch.booklets:
        yield from folding.booklet_sheets(
            [booklet.in_order for booklet in batch.booklets], batch.booklet_layout, turning
        )
        return
    for sheet_layout, pieces in batch.pieces.items():
        rule = check_rule(batch.words) if sheet_layout.check_rule else None
        if sheet_layout.is_poster:
            yield from _posters(pieces, sheet_layout, batch)
        elif sheet_layout.stock.fold:
            yield from folding.gutter_sheets(pieces, sheet_layout, press.stack, rule)
        else:
            yield from imposition.impose(
                pieces, sheet_layout, press.stack, turning, rule, has_page_boxes=press.paper.is_piece
            )


def _posters(pieces: list[Piece], sheet_layout: SheetLayout, batch: Batch) -> Iterator[Sheet]:
    words, press = batch.words, batch.press
    poster = poster_for(sheet_layout.piece, press)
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
    edge = outlines.rectangle(Rect(0, 0, *sheet_layout.piece), sheet_layout.radius) if has_true_size_marks else None

    @cache
    def footer(name: str) -> Frame:
        parts = [words.text("press-poster-sheet", sheet=name), *batch.notice_lines, scale]
        line = words.frame("   ·   ".join(parts), _POSTER_TEXT_SIZE, width)
        if rule and line.width + _GAP_BEFORE_RULE + rule.width <= width:
            return Frame(width, line.height, [line.at(0, 0), rule.at(width - rule.width, 0)])
        return line

    @cache
    def join_label(name: str, is_cut: bool) -> Frame:
        text = words.text("press-poster-cut" if is_cut else "press-poster-glue", sheet=name)
        return words.frame(text, _POSTER_TEXT_SIZE, width)

    for piece in pieces:
        for impression in filter(None, piece):
            yield from poster_sheets(poster, impression, footer, None if press.no_guides else join_label, edge)
