"""Before anything is composed: the size of a piece, and its places on the sheet."""

import math
from itertools import product
from typing import NamedTuple

from printgen.messages.message import _
from printgen.messages.problems import TooTightError, counted
from printgen.model.geometry import Rect
from printgen.model.units import MAX_UP, MM, Size, fits, how_many, in_mm

MARK_GAP = 1 * MM  # between a piece's bleed and a crop mark
MARK_LENGTH = 3 * MM
RULE_STRIP = 4.5 * MM  # along an edge, for the check rule
_GUTTER = 3 * MM  # between the pieces and a gutter fold, so that the fold is cut off
_MAX_TRIED = 16  # shares of the paper under --up auto


class SizeRequest(NamedTuple):
    """What a layout and the options ask for."""

    size: Size | None = None  # None follows the paper
    landscape: bool = False
    up: int | None = 1  # None is as many as fit
    smallest: Size = Size(0, 0)
    check_rule: bool = False
    blank_edge: float = 0.0  # how far in from its edges a piece is sure to have no ink


class Stock(NamedTuple):
    paper: Size
    margin: float
    bleed: float = 0.0
    crop_marks: bool = False
    fold: str | None = None  # booklet or gutter
    guides: bool = True

    @property
    def gutter(self) -> float:
        return max(self.bleed, _GUTTER)

    @property
    def reserved(self) -> float:
        """The room around the pieces that bleed and marks take."""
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

    @property
    def unfolded(self) -> Size:
        return _spread_of(self.piece) if self.stock.fold == "booklet" else self.piece

    @property
    def place_size(self) -> Size:
        return self.unfolded.turned() if self.turned else self.unfolded

    @property
    def block(self) -> Rect:
        gap, place = 2 * self.stock.bleed, self.place_size
        width = self.columns * (place.width + gap) - gap
        height = self.rows * (place.height + gap) - gap
        if self.stock.fold == "gutter":
            width = 2 * (width + (0.0 if self.to_edge else self.stock.gutter))
        return Rect((self.sheet.width - width) / 2, (self.sheet.height - height) / 2, width, height)

    def places(self) -> list[Rect]:
        """In reading order."""
        gap, (width, height), block = 2 * self.stock.bleed, self.place_size, self.block
        spots = (divmod(index, self.columns) for index in range(self.up))
        return [
            Rect(block.x + column * (width + gap), block.y + row * (height + gap), width, height)
            for row, column in spots
        ]

    def for_only(self, count: int) -> "SheetLayout":
        """For a job of one part-filled sheet: no more places than it uses. Labels stay where they are."""
        if self.to_edge or not self.stock.guides or count >= self.up:
            return self
        return self._replace(up=count, columns=min(count, self.columns), rows=math.ceil(count / self.columns))


def plans(wish: SizeRequest, stock: Stock) -> list[SheetLayout]:
    """The ways to lay out a sheet, best first. There are several when the content must decide."""
    if stock.fold == "booklet":
        return [_booklet(wish, stock)]
    if wish.size:
        return [_fixed(wish, wish.size, stock)]
    if wish.up:
        return [_shared(wish, wish.up, stock)]
    shares = [_shared(wish, up, stock) for up in range(_MAX_TRIED, 1, -1) if _has_room(up, wish, stock)]
    return [*shares, _shared(wish, 1, stock)]


def has_a_place(wish: SizeRequest, stock: Stock) -> bool:
    """Whether one piece goes on a sheet."""
    try:
        return bool(plans(wish._replace(up=1), stock))
    except TooTightError:
        return False


def _spread_of(page: Size) -> Size:
    """Two pages, joined along their long edges."""
    return Size(2 * min(page), max(page))


def _booklet(wish: SizeRequest, stock: Stock) -> SheetLayout:
    """A check rule is left out, as it would be bound in."""
    flat, wish = stock._replace(fold=None), wish._replace(check_rule=False)
    if wish.size:
        page = wish.size
        plan = _fixed(wish._replace(up=None), _spread_of(page), flat)
    else:
        plan = _shared(wish._replace(landscape=True), 1, flat)
        width, height = plan.piece
        page = Size(min(width / 2, height), height).oriented(wish.landscape)
    if plan.up == 1 and page.width > page.height:  # wide pages are read upright, one above the other
        plan = plan._replace(sheet=plan.sheet.turned(), turned=True)
    return plan._replace(stock=stock, piece=page)


def _has_room(up: int, wish: SizeRequest, stock: Stock) -> bool:
    # Judged before marks take their room: then it is the content that shows whether it still fits.
    return _shared(wish, up, Stock(stock.paper, 0, fold=stock.fold)).piece.holds(wish.smallest.oriented(wish.landscape))


def _shared(wish: SizeRequest, up: int, stock: Stock) -> SheetLayout:
    """Equal shares of the paper, each as near the paper's own shape as can be."""
    to_edge = not stock.reserved
    around = 0.0 if to_edge else stock.margin + stock.reserved - stock.bleed
    strip = RULE_STRIP if wish.check_rule and not to_edge else 0.0
    is_folded = stock.fold == "gutter"
    check_rule = wish.check_rule and not (is_folded and to_edge)
    options = []
    for sheet in (stock.paper.oriented(wish.landscape), stock.paper.oriented(not wish.landscape)):
        for columns in (count for count in range(1, up + 1) if up % count == 0):
            rows = up // columns
            width = _room_across(sheet, around, stock, to_edge) / columns - 2 * stock.bleed
            height = (sheet.height - 2 * around - 2 * strip) / rows - 2 * stock.bleed
            plan = SheetLayout(stock, sheet, Size(width, height), columns, rows, up, False, check_rule, to_edge)
            options.append(plan)
            if is_folded:  # the fold stays upright, so it is the pieces that must turn
                options.append(plan._replace(piece=plan.piece.turned(), turned=True))
    shape = stock.paper.oriented(wish.landscape)
    best = max(
        options,
        key=lambda plan: round(min(plan.piece.width / shape.width, plan.piece.height / shape.height), 6),
    )
    if min(best.piece) < MM:
        raise TooTightError(
            _("margins, bleed and marks leave no room for a piece"), _("use larger paper, or less of them")
        )
    return best


def _room_across(sheet: Size, around: float, stock: Stock, to_edge: bool) -> float:
    """For the places and their bleed."""
    if stock.fold != "gutter":
        return sheet.width - 2 * around
    return sheet.width / 2 - around - (0.0 if to_edge else stock.gutter - stock.bleed)


def _fixed(wish: SizeRequest, size: Size, stock: Stock) -> SheetLayout:
    options = _grids(wish, size, stock, stock.margin + stock.reserved - stock.bleed)
    is_too_few = all(plan.up < (wish.up or 1) for plan in options)
    if not stock.reserved and (is_too_few or not stock.guides):
        # Two A5 pieces fill an A4 sheet, as labels do, if their own margins keep the ink from its edge.
        around = max(0.0, stock.margin - wish.blank_edge)
        options = _grids(wish._replace(check_rule=False), size, stock, around, to_edge=True)
    best = max(options, key=lambda plan: min(plan.up, wish.up or MAX_UP), default=None)
    if best is None:
        room = Size(*(side - 2 * (stock.margin + stock.reserved) for side in stock.paper))
        if stock.fold == "gutter":
            room = Size(room.height / 2 - stock.gutter, room.width)
        raise TooTightError(
            _(
                "a piece of {size} is larger than its sheet, which has room for {room} inside a margin of {margin}",
                size=size.in_mm,
                room=room.in_mm,
                margin=in_mm(stock.margin),
            ),
            _('use a larger --paper, or --paper piece, or let the layout follow the paper with "size: paper"'),
        )
    if wish.up and wish.up > best.up:
        raise TooTightError(
            _(
                "the sheet has room for {pieces} of {size}, not {wanted}",
                pieces=counted(best.up, "piece"),
                size=size.in_mm,
                wanted=wish.up,
            ),
            _('a set size is never scaled: use --up auto or larger paper, or give the layout "size: paper"'),
        )
    if best.turned and (wish.up or best.up) == 1 and not stock.fold:  # alone, a piece is better read upright
        return best._replace(sheet=best.sheet.turned(), turned=False, columns=1, rows=1, up=1)
    up = wish.up or min(best.up, MAX_UP)
    rows = math.ceil(up / best.columns)
    return best._replace(up=up, rows=rows, columns=math.ceil(up / rows))


def _grids(wish: SizeRequest, size: Size, stock: Stock, around: float, to_edge: bool = False) -> list[SheetLayout]:
    """Upright and turned on a portrait sheet, with the check rule at the bottom or the side."""
    sheets, grids = [stock.paper.oriented(False)], []
    if stock.fold == "gutter":  # nothing is printed on the back, so the sheet may lie either way
        sheets.append(stock.paper.oriented(True))
    strips = ((0.0, RULE_STRIP), (RULE_STRIP, 0.0)) if wish.check_rule else ((0.0, 0.0),)
    for sheet, turned, (beside, below) in product(sheets, (False, True), strips):
        place = size.turned() if turned else size
        columns = how_many(place.width + 2 * stock.bleed, _room_across(sheet, around + beside, stock, to_edge))
        rows = how_many(place.height + 2 * stock.bleed, sheet.height - 2 * (around + below))
        if columns and rows:
            grids.append(
                SheetLayout(stock, sheet, size, columns, rows, columns * rows, turned, wish.check_rule, to_edge)
            )
    return grids


def one_a_page(piece: Size, stock: Stock) -> SheetLayout:
    """For a copy shop: a page of just the piece, its bleed and any marks."""
    page = Size(piece.width + 2 * stock.reserved, piece.height + 2 * stock.reserved)
    return SheetLayout(stock._replace(paper=page, margin=0.0, guides=False), page, piece)


def rule_is_below(plan: SheetLayout) -> bool:
    return plan.to_edge or fits(plan.stock.margin + plan.stock.reserved + RULE_STRIP, plan.block.y)
