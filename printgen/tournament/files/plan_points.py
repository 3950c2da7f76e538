"""This module reads the points in a plan's row, and keeps each with the player in its seat."""

from collections.abc import Mapping
from decimal import Decimal

from printgen.messages.message import _
from printgen.messages.problems import BadValueError, quoted
from printgen.model.numbers import hint_for_either, readings
from printgen.tables.table import Row, WorkbookCell, continues_merged_cell
from printgen.tables.workbooks import grid

MAX_POINTS = 999_999_999


def read_points(
    row: Row, columns: Mapping[int, int], seats: list[int], failed_cells: frozenset[str]
) -> tuple[Decimal | None, ...]:
    """Return the points of each taken seat, or nothing if none has any. `columns` has the points' indexes by seat."""
    number, cells = row
    by_seat: dict[int, Decimal] = {}
    for seat, index in columns.items():
        cell, address = cells[index], grid.address(number, index + 1)
        if address in failed_cells and seat in seats:
            message = _("cell {address} has an error, or a formula never calculated", address=address)
            raise BadValueError(message, _("mend it in the spreadsheet, and save it again"))
        is_dash = not cell.strip("-–—")
        if not cell or continues_merged_cell(cells, index) or (is_dash and seat not in seats):
            continue
        points = _read_number(cell, address)
        if seat in seats:
            by_seat[seat] = points
        elif points:  # people fill in a 0 for an empty seat
            message = _("cell {address} has points, but seat {seat} is empty", address=address, seat=seat)
            hint = _("move them to the player's own column; one who sits out gets points without any being typed")
            raise BadValueError(message, hint)
    return tuple(by_seat.get(seat) for seat in seats) if by_seat else ()


def _read_number(cell: str, address: str) -> Decimal:
    numbers = readings(cell.stored, ".") if isinstance(cell, WorkbookCell) else readings(cell)
    if len(numbers) > 1:
        message = _("{text} in cell {address} can be read in two ways", text=quoted(cell), address=address)
        raise BadValueError(message, hint_for_either(cell))
    if not numbers or abs(numbers[0]) > MAX_POINTS:
        message = _("{text} in cell {address} is not a number of points", text=quoted(cell), address=address)
        raise BadValueError(message, _("type a number, such as 12, -3 or 0.5, or leave the cell empty"))
    return numbers[0]
