"""Rows of text: what every kind of spreadsheet is read into."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass


class Cell(str):
    """A workbook's cell as it is shown, where there is more to know. Any other cell is a plain `str`."""

    stored: str  # the value behind the format, such as 0.25 for 25%
    is_repeat: bool  # it only repeats the merged cell that covers it

    def __new__(cls, shown: str, stored: str, is_repeat: bool = False) -> "Cell":
        cell = super().__new__(cls, shown)
        cell.stored, cell.is_repeat = stored, is_repeat
        return cell


def stored(cell: str) -> str:
    return cell.stored if isinstance(cell, Cell) else cell


def is_repeat(cell: str) -> bool:
    return isinstance(cell, Cell) and cell.is_repeat


def is_spill(cells: list[str], index: int) -> bool:
    """Whether the cell is only the right-hand part of a merged one."""
    return index > 0 and is_repeat(cells[index]) and cells[index] == cells[index - 1]


def filled(cells: list[str]) -> list[str]:
    """The cells that hold something, with each merged one once."""
    return [cell for index, cell in enumerate(cells) if cell and not is_spill(cells, index)]


Row = tuple[int, list[str]]  # its number, as a spreadsheet shows it, and its cells, tidied and stripped


@dataclass(frozen=True)
class Table:
    """A workbook's sheet, or a text file read with one of the separators that it may have."""

    sheet: str
    rows: Callable[[], Iterator[Row]]  # those that are visible and hold anything
    hidden_rows: tuple[int, ...] = ()  # the numbers of those that are hidden and hold anything
    failed_cells: tuple[str, ...] = ()  # addresses of errors and of formulas never calculated, which count as empty
    separator: str = ""  # of a text file
