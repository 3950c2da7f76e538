"""Sheet layouts: the size of a piece and its places on the sheet, which are decided before anything is composed."""

import math
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from printgen.messages.message import Message, _
from printgen.messages.problems import TooTightError, counted
from printgen.model.geometry import Rect
from printgen.model.units import MAX_UP, MM, Insets, Size, count_fitting, fits, in_mm

MARK_GAP = 1 * MM  # between a piece's bleed and a crop mark
MARK_LENGTH = 3 * MM
RULE_STRIP = 4.5 * MM  # along an edge, for the check rule
_GUTTER = 3 * MM  # between the pieces and a gutter fold, so that the fold is cut off
_MAX_AUTO_UP = 16  # the most pieces to a sheet that --up auto tries, for a piece that follows the paper


class SizeRequest(NamedTuple):
    """The size of piece, and the number to a sheet, that a layout and the options ask for."""

    size: Size | None = None  # None follows the paper
    landscape: bool = False
    up: int | None = 1  # None is as many as fit
    smallest: Size = Size(0, 0)
    check_rule: bool = False
    blank_edges: Insets = Insets()  # how far in from each edge a piece is sure to have no ink
    is_resized: bool = False  # it would follow the paper but for --size, so its margins may be widened


class Stock(NamedTuple):
    """The paper, and the settings that take room on it."""

    paper: Size
    margin: float
    bleed: float = 0.0
    crop_marks: bool = False
    fold: str | None = None  # booklet or gutter
    guides: bool = True

    @property
    def gutter(self) -> float:
        """Return the distance from the pieces to a gutter fold."""
        return max(self.bleed, _GUTTER)

    @property
    def reserved(self) -> float:
        """Return the room around the pieces that bleed and marks take."""
        return self.bleed + (MARK_GAP + MARK_LENGTH if self.crop_marks else 0.0)


class SheetLayout(NamedTuple):
    """A block of places, centred on the sheet so that the backs fall behind the fronts.

    In a booklet, a place holds two pages. With a gutter fold, the places are the block's left half.
    """

    stock: Stock
    sheet: Size
    piece: Size
    columns: int = 1
    rows: int = 1
    up: int = 1
    turned: bool = False
    check_rule: bool = False
    to_edge: bool = False  # the pieces reach into the sheet's margin, so their own margins must keep it clear
    radius: float = 0.0  # of the pieces' corners
    is_poster: bool = False  # then its sheet is just the piece, which is spread over several
    is_exact: bool = False  # the grid was asked for, so it stays whole on a part-filled sheet
    skipped: int = 0  # places that stay empty at the start of the first sheet
    mirrors_backs: bool = True  # a sheet that nobody turns over has each back in its front's place

    @property
    def unfolded(self) -> Size:
        """Return the size of what is cut out: the piece, or a spread of two pages in a booklet."""
        return _spread_of(self.piece) if self.stock.fold == "booklet" else self.piece

    @property
    def place_size(self) -> Size:
        return self.unfolded.turned() if self.turned else self.unfolded

    @property
    def block(self) -> Rect:
        """Return the rectangle around all the places."""
        gap, place = 2 * self.stock.bleed, self.place_size
        width = self.columns * (place.width + gap) - gap
        height = self.rows * (place.height + gap) - gap
        if self.stock.fold == "gutter":
            width = 2 * (width + (0.0 if self.to_edge else self.stock.gutter))
        return Rect((self.sheet.width - width) / 2, (self.sheet.height - height) / 2, width, height)

    @property
    def clipped_edges(self) -> Insets:
        """Return how far in from each of a piece's edges the printer's margin reaches, in the outermost places."""
        if not self.to_edge:
            return Insets()
        across, down = (max(0.0, self.stock.margin - offset) for offset in (self.block.x, self.block.y))
        is_turned_in_spread = self.stock.fold == "booklet" and self.piece.width > self.piece.height
        if self.turned != is_turned_in_spread:
            across, down = down, across
        return Insets(down, across, down, across)

    def places(self) -> list[Rect]:
        """Return the places in reading order, without those that are skipped."""
        gap, (width, height), block = 2 * self.stock.bleed, self.place_size, self.block
        spots = (divmod(index, self.columns) for index in range(self.skipped, self.up))
        return [
            Rect(block.x + column * (width + gap), block.y + row * (height + gap), width, height)
            for row, column in spots
        ]

    def for_only(self, count: int) -> "SheetLayout":
        """Return the layout with no more places than a job of one part-filled sheet uses.

        Labels stay where they are.
        """
        if self.to_edge or self.is_exact or self.skipped or not self.stock.guides or count >= self.up:
            return self
        return self._replace(up=count, columns=min(count, self.columns), rows=math.ceil(count / self.columns))


def sheet_layouts(request: SizeRequest, stock: Stock) -> list[SheetLayout]:
    """Return the ways to lay out a sheet, best first. There are several when the content must decide."""
    if stock.fold == "booklet":
        usual = _booklet(request, stock)
        return [*_filling_the_sheet(usual, request), usual]
    if request.size:
        usual = _of_fixed_size(request, request.size, stock)
        may_fill = request.is_resized and not (request.up or stock.fold)
        return [*_filling_the_sheet(usual, request), usual] if may_fill else [usual]
    if request.up:
        return [_layout_of_equal_shares(request, request.up, stock)]
    shares = [
        _layout_of_equal_shares(request, up, stock)
        for up in range(_MAX_AUTO_UP, 1, -1)
        if _has_room(up, request, stock)
    ]
    return [*shares, _layout_of_equal_shares(request, 1, stock)]


def has_a_place(request: SizeRequest, stock: Stock) -> bool:
    """Return whether one piece fits on a sheet, with no risk that the printer clips its ink."""
    try:
        clipped = sheet_layouts(request._replace(up=1), stock)[0].clipped_edges
        return not request.size or fits(max(clipped), min(request.blank_edges))
    except TooTightError:
        return False


def _spread_of(page: Size) -> Size:
    """Return the size of two pages that are joined along their long edges."""
    return Size(2 * min(page), max(page))


def _booklet(request: SizeRequest, stock: Stock) -> SheetLayout:
    """Return the layout for a booklet's spreads. A check rule is left out, as it would be bound in."""
    flat, request = stock._replace(fold=None), request._replace(check_rule=False)
    if request.size:
        page = request.size
        blank_edges = Insets(*[min(request.blank_edges)] * 4)  # a page may be turned in its spread
        sheet_layout = _of_fixed_size(request._replace(up=None, blank_edges=blank_edges), _spread_of(page), flat)
    else:
        sheet_layout = _layout_of_equal_shares(request._replace(landscape=True), 1, flat)
        width, height = sheet_layout.piece
        page = Size(min(width / 2, height), height).oriented(request.landscape)
    if sheet_layout.up == 1 and page.width > page.height:  # wide pages are read upright, one above the other
        sheet_layout = sheet_layout._replace(sheet=sheet_layout.sheet.turned(), turned=True)
    return sheet_layout._replace(stock=stock, piece=page)


def _filling_the_sheet(usual: SheetLayout, request: SizeRequest) -> list[SheetLayout]:
    """Return a layout with more places, if they fill the paper as A6's fill A4 and have a margin to widen."""
    if not request.size or usual.stock.reserved or not min(request.blank_edges):
        return []
    spread = usual.unfolded
    for grid in _grids_to_the_edge(spread, usual.stock._replace(fold=None, margin=0.0), Size(0, 0)):
        if grid.up > usual.up and fits(max(grid.block.x, grid.block.y), MM):
            return [grid._replace(stock=usual.stock, piece=usual.piece)]
    return []


def _has_room(up: int, request: SizeRequest, stock: Stock) -> bool:
    """Return whether one of `up` shares of the paper is as large as the piece's smallest size."""
    # Judged before marks take their room: then it is the content that shows whether it still fits.
    return _layout_of_equal_shares(request, up, Stock(stock.paper, 0, fold=stock.fold)).piece.holds(
        request.smallest.oriented(request.landscape)
    )


def _layout_of_equal_shares(request: SizeRequest, up: int, stock: Stock) -> SheetLayout:
    """Return a layout of `up` equal shares of the paper, each as near the paper's shape as can be."""
    candidates = []
    for sheet in (stock.paper.oriented(request.landscape), stock.paper.oriented(not request.landscape)):
        for columns in (count for count in range(1, up + 1) if up % count == 0):
            sheet_layout = equal_share(request, stock, sheet, columns, up // columns)
            candidates.append(sheet_layout)
            if stock.fold == "gutter":  # the fold stays upright, so it is the pieces that must turn
                candidates.append(sheet_layout._replace(piece=sheet_layout.piece.turned(), turned=True))
    return best_share(candidates, request)


def equal_share(request: SizeRequest, stock: Stock, sheet: Size, columns: int, rows: int) -> SheetLayout:
    """Return the layout that divides the sheet into so many columns and rows."""
    to_edge = not stock.reserved
    border = 0.0 if to_edge else stock.margin + stock.reserved - stock.bleed
    strip = RULE_STRIP if request.check_rule and not to_edge else 0.0
    check_rule = request.check_rule and not (stock.fold == "gutter" and to_edge)
    width = room_across(sheet, border, stock, to_edge) / columns - 2 * stock.bleed
    height = (sheet.height - 2 * border - 2 * strip) / rows - 2 * stock.bleed
    return SheetLayout(stock, sheet, Size(width, height), columns, rows, columns * rows, False, check_rule, to_edge)


def best_share(candidates: list[SheetLayout], request: SizeRequest) -> SheetLayout:
    """Return the layout whose piece is nearest the paper's shape, or raise TooTightError if none has any room."""
    shape = candidates[0].stock.paper.oriented(request.landscape)
    best = max(
        candidates,
        key=lambda sheet_layout: round(
            min(sheet_layout.piece.width / shape.width, sheet_layout.piece.height / shape.height), 6
        ),
    )
    if min(best.piece) < MM:
        raise TooTightError(
            _("margins, bleed and marks leave no room for a piece"), _("use larger paper, or less of them")
        )
    return best


def room_across(sheet: Size, border: float, stock: Stock, to_edge: bool) -> float:
    """Return the width that is left for the places and their bleed."""
    if stock.fold != "gutter":
        return sheet.width - 2 * border
    return sheet.width / 2 - border - (0.0 if to_edge else stock.gutter - stock.bleed)


def _of_fixed_size(request: SizeRequest, size: Size, stock: Stock) -> SheetLayout:
    """Return the best layout for pieces of a set size, or raise TooTightError if too few of them fit."""
    for candidates in _ever_nearer_the_edge(request, size, stock):
        if any(sheet_layout.up >= (request.up or 1) for sheet_layout in candidates):
            break
    best = max(candidates, key=lambda sheet_layout: min(sheet_layout.up, request.up or MAX_UP), default=None)
    if best is None:
        raise TooTightError(
            _larger_than_its_sheet(size, stock),
            _('use a larger --paper, or --paper piece, or let the layout follow the paper with "size: paper"'),
        )
    if request.up and request.up > best.up:
        raise TooTightError(
            _(
                "the sheet has room for {pieces} of {size}, not {wanted}",
                pieces=counted(best.up, "piece"),
                size=size.in_mm,
                wanted=request.up,
            ),
            _('a set size is never scaled: use --up auto or larger paper, or give the layout "size: paper"'),
        )
    if best.turned and (request.up or best.up) == 1 and not stock.fold:  # alone, a piece is better read upright
        return best._replace(sheet=best.sheet.turned(), turned=False, columns=1, rows=1, up=1)
    up = request.up or min(best.up, MAX_UP)
    rows = math.ceil(up / best.columns)
    return best._replace(up=up, rows=rows, columns=math.ceil(up / rows))


def _larger_than_its_sheet(size: Size, stock: Stock) -> Message:
    """Return the message for a piece that has no place. Only bleed and marks must lie inside the margin."""
    if not stock.reserved:
        room = Size(stock.paper.height / 2, stock.paper.width) if stock.fold == "gutter" else stock.paper
        return _(
            "a piece of {size} is larger than its sheet, which has room for {room}", size=size.in_mm, room=room.in_mm
        )
    room = Size(*(side - 2 * (stock.margin + stock.reserved) for side in stock.paper))
    if stock.fold == "gutter":
        room = Size(room.height / 2 - stock.gutter, room.width)
    return _(
        "a piece of {size} is larger than its sheet, which has room for {room} inside a margin of {margin}",
        size=size.in_mm,
        room=room.in_mm,
        margin=in_mm(stock.margin),
    )


def _ever_nearer_the_edge(request: SizeRequest, size: Size, stock: Stock) -> Iterator[list[SheetLayout]]:
    """Yield the grids to choose among, and then those to try if they hold too few."""
    if stock.guides or stock.reserved:
        yield _grids_inside_the_margin(request, size, stock)
    if stock.reserved:
        return
    # Two A5 pieces fill an A4 sheet, as labels do, and their own margins keep the ink from its edge.
    edges = request.blank_edges
    yield _grids_to_the_edge(size, stock, Size(min(edges), min(edges)))
    blank = Size(min(edges.left, edges.right), min(edges.top, edges.bottom))
    yield _grids_to_the_edge(size, stock, blank)
    # Only composing can show whether there is ink in the rest, so preflight has the last word.
    yield _grids_to_the_edge(size, stock, blank, wanted=request.up or 1)


def _ways_to_lie(stock: Stock) -> Iterator[tuple[Size, bool]]:
    """Yield each way that the sheet may lie, with whether the pieces are turned on it."""
    sheets = [stock.paper.oriented(False)]
    if stock.fold == "gutter":  # nothing is printed on the back, so the sheet may lie either way
        sheets.append(stock.paper.oriented(True))
    yield from product(sheets, (False, True))


def _grids_inside_the_margin(request: SizeRequest, size: Size, stock: Stock) -> list[SheetLayout]:
    """Return every grid that fits: with the pieces upright or turned, and the check rule below or beside them."""
    border, grids = stock.margin + stock.reserved - stock.bleed, []
    strips = ((0.0, RULE_STRIP), (RULE_STRIP, 0.0)) if request.check_rule else ((0.0, 0.0),)
    for (sheet, turned), (beside, below) in product(_ways_to_lie(stock), strips):
        place = size.turned() if turned else size
        columns = count_fitting(place.width + 2 * stock.bleed, room_across(sheet, border + beside, stock, False))
        rows = count_fitting(place.height + 2 * stock.bleed, sheet.height - 2 * (border + below))
        if columns and rows:
            grids.append(SheetLayout(stock, sheet, size, columns, rows, columns * rows, turned, request.check_rule))
    return grids


def _grids_to_the_edge(size: Size, stock: Stock, blank: Size, wanted: int = 0) -> list[SheetLayout]:
    """Return every grid in which the printer's margin takes no more than `blank`, across and down a piece.

    Where that gives fewer than `wanted` pieces, the grid may go on to the edge of the paper.
    """
    grids = []
    for sheet, turned in _ways_to_lie(stock):
        place, spare = (size.turned(), blank.turned()) if turned else (size, blank)
        beside, below = (max(0.0, stock.margin - length) for length in spare)
        columns = count_fitting(place.width, room_across(sheet, beside, stock, True))
        rows = count_fitting(place.height, sheet.height - 2 * below)
        most_columns = count_fitting(place.width, room_across(sheet, 0, stock, True))
        most_rows = count_fitting(place.height, sheet.height)
        columns = max(columns, min(most_columns, math.ceil(wanted / max(1, rows))))
        rows = max(rows, min(most_rows, math.ceil(wanted / max(1, columns))))
        if columns and rows:
            grids.append(SheetLayout(stock, sheet, size, columns, rows, columns * rows, turned, to_edge=True))
    return grids


def one_a_page(piece: Size, stock: Stock) -> SheetLayout:
    """Return a layout for a copy shop, whose page is just the piece, its bleed and any marks."""
    page = Size(piece.width + 2 * stock.reserved, piece.height + 2 * stock.reserved)
    return SheetLayout(stock._replace(paper=page, margin=0.0, guides=False), page, piece)


def rule_is_below(sheet_layout: SheetLayout) -> bool:
    """Return whether the check rule goes below the pieces, and not beside them."""
    return sheet_layout.to_edge or fits(
        sheet_layout.stock.margin + sheet_layout.stock.reserved + RULE_STRIP, sheet_layout.block.y
    )
