"""A table is numbered rows of text. Every kind of spreadsheet is read into tables."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from printgen.messages.message import _
from printgen.messages.problems import BadValueError

MAX_ROWS = 100_000  # below the headings, unless the caller has another limit
MAX_HEADER_ROWS = 30  # the headings are looked for in this many rows from the top


class TooManyRowsError(BadValueError):
    """A table has too many rows. A caller that counts something else, such as players, may reword this."""


def too_many_rows(most: int) -> TooManyRowsError:
    return TooManyRowsError(
        _("it has more rows than the limit of {most:,}", most=most), _("split it into several files")
    )


class WorkbookCell(str):
    """The text that a workbook shows in a cell that is formatted or merged. Any other cell is a plain `str`."""

    stored: str  # the value behind the format, such as 0.25 for 25%
    is_repeat: bool  # it only repeats the merged cell that covers it

    def __new__(cls, shown: str, stored: str, is_repeat: bool = False) -> "WorkbookCell":
        cell = super().__new__(cls, shown)
        cell.stored, cell.is_repeat = stored, is_repeat
        return cell


def stored(cell: str) -> str:
    """Return the value behind a cell's format, as text."""
    return cell.stored if isinstance(cell, WorkbookCell) else cell


def is_repeat(cell: str) -> bool:
    """Return whether the cell only repeats the merged cell that covers it."""
    return isinstance(cell, WorkbookCell) and cell.is_repeat


def continues_merged_cell(cells: list[str], index: int) -> bool:
    """Return whether the cell is only the right-hand part of a merged one."""
    return index > 0 and is_repeat(cells[index]) and cells[index] == cells[index - 1]


def filled_cells(cells: list[str]) -> list[str]:
    """Return the cells that hold something, with each merged one once."""
    return [cell for index, cell in enumerate(cells) if cell and not continues_merged_cell(cells, index)]


def padded(cells: list[str], width: int) -> list[str]:
    """Return the cells, with empty ones added if there are fewer than `width`."""
    return cells if len(cells) >= width else cells + [""] * (width - len(cells))


Row = tuple[int, list[str]]  # its number, as a spreadsheet shows it, and its cells, tidied and stripped


@dataclass(frozen=True)
class Table:
    """A workbook's sheet, or a text file read with one of the separators that it may have."""

    sheet: str
    rows: Callable[[], Iterator[Row]]  # yields the rows that are visible and not empty
    hidden_rows: tuple[int, ...] = ()  # the numbers of the rows that are hidden and not empty
    failed_cells: tuple[str, ...] = ()  # addresses of errors and of formulas never calculated, which count as empty
    separator: str = ""  # between the cells of a text file; empty for a workbook
