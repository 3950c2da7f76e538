"""The page's table of a spreadsheet shows its rows and what each column holds, and lets a person correct both."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from printgen.job.inputs.list_files import LayoutParameters, read_list

# A column's meaning is the name of a parameter, or one of these, which no parameter can be called.
UNUSED, TO_SEAT, APART = "-", ":name", ":apart"
_MAX_COLUMNS = 60

NumberedRow = tuple[int, list[str]]


@dataclass(frozen=True)
class SheetPreview:
    """A spreadsheet as the page shows it, with a heading, a meaning and a cell in each row for every column."""

    path: Path
    headings: list[str]
    rows: list[NumberedRow]
    detected: list[str]  # the meaning of each column, as printgen took it
    meanings: list[str]  # the same, after the person's corrections
    left_out: frozenset[int] = frozenset()  # the numbers of the rows that the person unticked

    @property
    def is_list_of_names(self) -> bool:
        return TO_SEAT in self.meanings

    @property
    def kept_rows(self) -> list[NumberedRow]:
        return [(number, cells) for number, cells in self.rows if number not in self.left_out]

    def columns(self, meaning: str) -> list[int]:
        """Return the indexes of the columns that have this meaning."""
        return [index for index in range(len(self.meanings)) if self.meanings[index] == meaning]

    def corrected(self, typed: Mapping[str, str], offered_meanings: list[str]) -> "SheetPreview":
        """Return the preview with the choices from the form's menus and tick boxes."""
        meanings = []
        for index, detected in enumerate(self.detected):
            chosen = typed.get(f"column-{index}", detected)
            meanings.append(chosen if chosen in offered_meanings else detected)
        left_out = frozenset(number for number, _cells in self.rows if typed.get(f"row-{number}") == "no")
        return replace(self, meanings=meanings, left_out=left_out)


def read_preview(
    path: Path, language: str, parameters: LayoutParameters, can_seat: bool, can_print_names: bool
) -> SheetPreview:
    """Return the preview of a spreadsheet before any correction."""
    classified = read_list(path, language, parameters, can_seat, can_print_names)
    columns = dict.fromkeys(classified.columns, TO_SEAT) if classified.kind == "names" else classified.columns
    widest_row = max((len(cells) for _number, cells in classified.rows), default=0)
    width = min(max(len(classified.headings), widest_row), _MAX_COLUMNS)
    width = max(width, max(columns, default=-1) + 1)  # a column that is read is shown, however far out it lies
    meanings = [columns.get(index, UNUSED) for index in range(width)]
    rows = [(number, _fitted(cells, width)) for number, cells in classified.rows]
    return SheetPreview(path, _fitted(classified.headings, width), rows, meanings, meanings)


def _fitted(cells: list[str], width: int) -> list[str]:
    """Return the cells, cut or padded to this many."""
    return cells[:width] + [""] * (width - len(cells))
