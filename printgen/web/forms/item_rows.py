"""An item's own spreadsheet, such as a deck's, as the page shows it and lets a person correct it.

The person's file is never changed. The corrections are a copy beside it, where the same pictures are found, and they
are read back by comparing the two.
"""

from dataclasses import dataclass, replace
from pathlib import Path

from printgen.job.description import COPIES_HEADING, JobDescription
from printgen.job.inputs.list_files import read_list, rows_workbook
from printgen.messages.message import _
from printgen.messages.problems import usage_error
from printgen.model.declaration import Choices
from printgen.occasions.named_files import SPREADSHEET_SUFFIXES
from printgen.occasions.occasion import Item
from printgen.web.forms.fields import label_of

UNUSED = "-"  # any other meaning of a column is the name of a parameter
_MAX_COLUMNS = 60
_COPY_ENDINGS = {"en": ".corrected.xlsx", "da": ".rettet.xlsx"}
_UNUSED_HEADINGS = {"en": "unused", "da": "ubrugt"}

NumberedRow = tuple[int, list[str]]


@dataclass(frozen=True)
class ItemRows:
    """There is a heading, a meaning and a cell in each row for every column."""

    name: str  # of the person's own file, in the occasion's folder
    headings: list[str]
    rows: list[NumberedRow]
    detected: list[str]  # the meaning of each column, as printgen took it
    meanings: list[str]  # the same, after the person's corrections
    left_out: frozenset[int] = frozenset()  # the numbers of the rows that the person unticked

    @property
    def kept_rows(self) -> list[NumberedRow]:
        return [(number, cells) for number, cells in self.rows if number not in self.left_out]

    @property
    def shift(self) -> int:
        """Return how far the copy's rows move down. They keep their numbers, unless row 1 is needed for headings."""
        return int(any(number == 1 for number, _cells in self.rows[:1]))

    def with_row(self, number: int, is_kept: bool) -> "ItemRows":
        return replace(self, left_out=self.left_out - {number} if is_kept else self.left_out | {number})

    def with_meaning(self, column: int, meaning: str) -> "ItemRows":
        """Return the rows with this meaning moved to a column."""
        meanings = [UNUSED if other == meaning else other for other in self.meanings]
        meanings[column] = meaning
        return replace(self, meanings=meanings)


def takes_rows(item: Item, job: JobDescription) -> bool:
    """Return whether to offer an item a spreadsheet of its own. Of the built-ins, only one for each person needs it."""
    is_own_layout = bool(Path(item.layout).suffix)
    return bool(job.parameters) and not job.seats and (is_own_layout or "name" in job.parameters)


def column_meanings(job: JobDescription) -> Choices:
    """Return the choices in the menu that says what a column holds."""
    labels = {name: label_of(name, spec) for name, spec in job.parameters.items()}
    for number, seat in enumerate(job.parameters[job.seats.names].fills if job.seats else (), 1):
        if seat in labels and not job.parameters[seat].label:
            labels[seat] = _("Player {number}", number=number)
    return ((UNUSED, _("Not used")), *labels.items(), (COPIES_HEADING, _("Copies")))


def spreadsheets_beside(folder: Path, item: Item) -> list[Path]:
    """Return the spreadsheet that came with a person's layout and is named after it, in each format that it has."""
    layout = folder / item.layout
    return [path for suffix in SPREADSHEET_SUFFIXES if layout.suffix and (path := layout.with_suffix(suffix)).is_file()]


def original_name(folder: Path, data: str) -> str:
    """Return the name of the person's own file, of which `data` may be the corrected copy."""
    names = (data.removesuffix(ending) for ending in _COPY_ENDINGS.values() if data.endswith(ending))
    return next((name for name in names if (folder / name).is_file()), data)


def is_outdated(folder: Path, data: str) -> bool:
    """Return whether the person's file has been saved since this corrected copy was made."""
    return (folder / original_name(folder, data)).stat().st_mtime_ns > (folder / data).stat().st_mtime_ns


def read_item_rows(folder: Path, data: str, job: JobDescription, language: str) -> ItemRows:
    """Return the spreadsheet that an item prints, with the corrections that have been made to it."""
    rows = _read(folder, original_name(folder, data), job, language)
    if rows.name == data:
        return rows
    copy = _read(folder, data, job, language)
    kept = {number - rows.shift for number, _cells in copy.rows}
    left_out = frozenset(number for number, _cells in rows.rows if number not in kept)
    return replace(rows, meanings=_fitted(copy.meanings, len(rows.meanings), UNUSED), left_out=left_out)


def corrected_file(rows: ItemRows, job: JobDescription, language: str) -> tuple[str, dict[str, bytes]]:
    """Return the name of the file that gives the corrected rows, and that file if it is a copy."""
    if not rows.left_out and rows.meanings == rows.detected:
        return rows.name, {}
    if set(rows.meanings) == {UNUSED}:
        raise usage_error(_("no column is used"), _("choose what a column holds in the menu above it"), "data")
    if not rows.kept_rows:
        raise usage_error(_("no row is ticked"), _("tick another row first"), "data")
    headings = []
    for index, meaning in enumerate(rows.meanings):
        if meaning == rows.detected[index]:
            headings.append(rows.headings[index])
        else:
            headings.append(f"{_UNUSED_HEADINGS[language]} {index + 1}" if meaning == UNUSED else meaning)
    moved = [(number + rows.shift, cells) for number, cells in rows.kept_rows]
    name = rows.name + _COPY_ENDINGS[language]
    return name, {name: rows_workbook(headings, rows.meanings, moved, job.parameters)}


def _read(folder: Path, name: str, job: JobDescription, language: str) -> ItemRows:
    found = read_list(folder / name, language, job.parameters, can_seat=False, can_print_names=False)
    widest_row = max((len(cells) for _number, cells in found.rows), default=0)
    width = min(max(len(found.headings), widest_row), _MAX_COLUMNS)
    width = max(width, max(found.columns, default=-1) + 1)  # a column that is read is shown, however far out it lies
    meanings = [found.columns.get(index, UNUSED) for index in range(width)]
    rows = [(number, _fitted(cells, width)) for number, cells in found.rows]
    return ItemRows(name, _fitted(found.headings, width), rows, meanings, meanings)


def _fitted(cells: list[str], width: int, filler: str = "") -> list[str]:
    """Return the cells, cut or padded to this many."""
    return cells[:width] + [filler] * (width - len(cells))
