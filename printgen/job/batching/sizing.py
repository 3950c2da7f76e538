"""This module works out a piece's size and its places on the sheet, from its layout and the options."""

from functools import lru_cache

from printgen.definition.spec.pieces import PieceSpec
from printgen.model.units import Insets
from printgen.press import exact_grid
from printgen.press import sheet_layout as planning
from printgen.press.options import Grid, PressOptions
from printgen.press.sheet_layout import SheetLayout, SizeRequest, Stock


def sheet_layouts_for(spec: PieceSpec, press: PressOptions) -> list[SheetLayout]:
    """Return the sheet layouts to try, with the most pieces to a sheet first."""
    return _sheet_layouts(_size_request(spec, press), press, spec.is_round)


def _size_request(spec: PieceSpec, press: PressOptions) -> SizeRequest:
    """Return what a piece and the options ask of the press."""
    landscape = spec.orientation == "landscape"
    size = spec.size or press.size
    if size and spec.orientation:
        size = size.oriented(landscape)
    is_resized = bool(press.size and not spec.size)
    own_up = None if is_resized else spec.up  # it says how to share a sheet, and --size overrules it
    asked_up = None if isinstance(press.up, Grid) else press.up
    up = asked_up or own_up or ("auto" if size else 1)
    is_covered = spec.background or spec.backdrop or spec.back_background or spec.back_backdrop
    check_rule = spec.check_rule and not press.no_guides
    blank_edges = Insets() if is_covered else spec.margins
    count = up if isinstance(up, int) else None
    return SizeRequest(size, landscape, count, spec.smallest, check_rule, blank_edges, is_resized)


@lru_cache(maxsize=64)
def _sheet_layouts(size_request: SizeRequest, press: PressOptions, is_round: bool) -> list[SheetLayout]:
    paper, grid = press.paper, press.up if isinstance(press.up, Grid) else None
    if press.poster and (
        press.poster != "actual" or not planning.has_a_place(size_request, Stock(paper.size, press.margin))
    ):
        whole = planning.one_a_page(
            size_request.size or paper.size.oriented(size_request.landscape), Stock(paper.size, 0)
        )
        return [whole._replace(is_poster=True)]
    if paper.is_piece:
        on_a4 = Stock(paper.size, press.margin)
        sizes = (
            [size_request.size]
            if size_request.size
            else [sheet_layout.piece for sheet_layout in planning.sheet_layouts(size_request, on_a4)]
        )
        alone = [planning.one_a_page(size, Stock(size, 0, press.bleed, press.crop_marks)) for size in sizes]
        if not grid:
            return alone
        # A program that is given a picture of backs looks for each one where its front was.
        is_turned_over = not press.is_die_cut or press.duplex in ("long", "short")
        return [exact_grid.as_the_sheet(grid, page)._replace(mirrors_backs=is_turned_over) for page in alone]
    # With a bleed there is no edge left to draw a guide on, so marks show where to cut, if the cuts are straight.
    crop_marks = press.crop_marks or (press.bleed > 0 and not (press.no_guides or is_round))
    stock = Stock(paper.size, press.margin, press.bleed, crop_marks, press.fold, not press.no_guides)
    if grid:
        return [exact_grid.on_paper(grid, size_request, stock, paper)._replace(is_exact=True)]
    return planning.sheet_layouts(size_request, stock)
