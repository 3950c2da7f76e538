"""Sheet layouts for --up 10x7: exactly so many pieces across and down, all upright."""

from printgen.messages.message import _
from printgen.messages.problems import TooTightError
from printgen.model.units import MAX_LENGTH, Size, count_fitting, fits, in_mm
from printgen.press.options import Grid, Paper
from printgen.press.sheet_layout import (
    RULE_STRIP,
    SheetLayout,
    SizeRequest,
    Stock,
    best_share,
    equal_share,
    room_across,
)


def on_paper(grid: Grid, request: SizeRequest, stock: Stock, paper: Paper) -> SheetLayout:
    """Return the grid on the paper. Paper with a name may be turned, and a typed size lies as it was typed."""
    sheets = [paper.as_typed] if paper.as_typed else [paper.size, paper.size.turned()]
    if request.size is None:
        sheets.sort(key=lambda sheet: (sheet.width > sheet.height) != request.landscape)
        return best_share([equal_share(request, stock, sheet, *grid) for sheet in sheets], request)
    for sheet in sheets:  # portrait comes first even if it is the tighter, as that is how sheets of labels lie
        if sheet_layout := _of_fixed_size(grid, request.size, request.check_rule, sheet, stock):
            return sheet_layout
    size, border = request.size, _border(stock) if stock.reserved else 0.0
    rooms = [_most_fitting(size, sheet, stock, border, to_edge=not stock.reserved) for sheet in sheets]
    most = max(rooms, key=lambda room: min(room.columns, grid.columns) * min(room.rows, grid.rows))
    raise TooTightError(
        _(
            "the sheet has room for {columns} across and {rows} down of {size}",
            columns=most.columns,
            rows=most.rows,
            size=size.in_mm,
        ),
        _("a set size is never scaled: use a smaller grid or larger paper"),
    )


def as_the_sheet(grid: Grid, alone: SheetLayout) -> SheetLayout:
    """Return a layout whose page is just the grid, given that for a page with one piece."""
    piece, gap = alone.piece, 2 * alone.stock.bleed
    page = Size(
        alone.sheet.width + (grid.columns - 1) * (piece.width + gap),
        alone.sheet.height + (grid.rows - 1) * (piece.height + gap),
    )
    if not fits(max(page), MAX_LENGTH):
        raise TooTightError(
            _("a page of {size} is over the limit of {most}", size=page.in_mm, most=in_mm(MAX_LENGTH)),
            _("use a smaller grid"),
        )
    return SheetLayout(alone.stock._replace(paper=page), page, piece, *grid, grid.places)


def _of_fixed_size(grid: Grid, size: Size, check_rule: bool, sheet: Size, stock: Stock) -> SheetLayout | None:
    """Return the layout if the grid fits the sheet. The check rule gives way first, and then the margin."""

    def has_room(border: float, beside: float = 0.0, below: float = 0.0, to_edge: bool = False) -> bool:
        room = Size(sheet.width - 2 * beside, sheet.height - 2 * below)
        most = _most_fitting(size, room, stock, border, to_edge)
        return grid.columns <= most.columns and grid.rows <= most.rows

    sheet_layout, border = SheetLayout(stock, sheet, size, *grid, grid.places), _border(stock)
    if check_rule and (has_room(border, below=RULE_STRIP) or has_room(border, beside=RULE_STRIP)):
        return sheet_layout._replace(check_rule=True)
    if has_room(border):
        return sheet_layout
    if not stock.reserved and has_room(0.0, to_edge=True):
        return sheet_layout._replace(to_edge=True)
    return None


def _border(stock: Stock) -> float:
    """Return the distance from the paper's edge to the bleed of pieces that lie inside the margin."""
    return stock.margin + stock.reserved - stock.bleed


def _most_fitting(size: Size, sheet: Size, stock: Stock, border: float, to_edge: bool) -> Grid:
    return Grid(
        count_fitting(size.width + 2 * stock.bleed, room_across(sheet, border, stock, to_edge)),
        count_fitting(size.height + 2 * stock.bleed, sheet.height - 2 * border),
    )
