"""How a spreadsheet was read, as rows and the meaning of each column, with the person's corrections."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from printgen.definition.spec.parameters import Parameters
from printgen.job.options import MAX_COPIES
from printgen.messages.message import _
from printgen.messages.problems import BadValueError, Place, PrintgenError, Problem, Report
from printgen.rosters.header import Header, rows_after, top_rows
from printgen.rosters.name_list import read_names
from printgen.rosters.roster import Wanted, read_roster
from printgen.tables.spreadsheets import Source
from printgen.tables.table import Row, Table, filled

# Meanings that no parameter can have.
UNUSED, TO_SEAT, APART = "-", ":name", ":apart"
_MAX_COLUMNS = 60
_UNREADABLE = (PrintgenError, BadValueError)


@dataclass(frozen=True)
class SheetPreview:
    path: Path
    header_row: int  # 0, if it has none
    headings: list[str]
    rows: list[Row]
    found: list[str]  # the meaning of each column, as printgen took it
    meanings: list[str]  # and as the person corrected it
    struck: frozenset[int] = frozenset()  # the numbers of the rows that the person left out

    @property
    def is_list_of_names(self) -> bool:
        return TO_SEAT in self.meanings

    @property
    def kept(self) -> list[Row]:
        return [row for row in self.rows if row[0] not in self.struck]

    def columns(self, meaning: str) -> list[int]:
        return [index for index, own in enumerate(self.meanings) if own == meaning]

    def corrected(self, typed: Mapping[str, str], known: list[str]) -> "SheetPreview":
        chosen = [typed.get(f"column-{index}", found) for index, found in enumerate(self.found)]
        meanings = [one if one in known else found for one, found in zip(chosen, self.found, strict=True)]
        struck = frozenset(number for number, _cells in self.rows if typed.get(f"row-{number}") == "no")
        return replace(self, meanings=meanings, struck=struck)


def read(path: Path, language: str, parameters: Parameters, seats: bool, each_has_name: bool) -> SheetPreview:
    """`seats` says that a list of names can be seated, and `each_has_name` that it could also be printed as it is."""
    try:
        tables = Source(path, language).open(Report())
    except BadValueError as failure:
        raise PrintgenError(failure.at(Place(str(path)))) from failure
    if _is_empty(tables):
        raise PrintgenError(Problem(_("the file is empty"), Place(str(path)), _("save it, and choose it again")))
    roster = _as_roster(path, tables, parameters)
    if seats and not (roster and _is_meant_as_roster(roster, parameters, each_has_name)):
        return _as_names(path, tables) or roster or _as_it_is(path, tables)
    return roster or _as_it_is(path, tables)


def _is_empty(tables: list[Table]) -> bool:
    with suppress(*_UNREADABLE):
        return not any(filled(cells) for table in tables for _number, cells in table.rows())
    return False


def _is_meant_as_roster(reading: SheetPreview, parameters: Parameters, each_has_name: bool) -> bool:
    for name, spec in parameters.lists():
        lists = [cells[index] for index in reading.columns(name) for _number, cells in reading.rows]
        if set(reading.found) & set(spec.fills) or (lists and all("," in cell or ";" in cell for cell in lists)):
            return True
    return each_has_name and len(set(reading.found) - {UNUSED}) > 1


def _as_roster(path: Path, tables: list[Table], parameters: Parameters) -> SheetPreview | None:
    wanted = Wanted(parameters.names(), {})
    with suppress(*_UNREADABLE):
        roster = read_roster(str(path), tables, wanted, MAX_COPIES, Report())
        meanings = {index: wanted.known.get(word, word) for word, parts in roster.columns.items() for index in parts}
        return _reading(path, roster.header, roster.rows, meanings)
    return None


def _as_names(path: Path, tables: list[Table]) -> SheetPreview | None:
    with suppress(*_UNREADABLE):
        names = read_names(str(path), tables, None, MAX_COPIES, Report())
        if names.header is None or not names.columns:
            header = names.header and replace(names.header, headings=filled(names.header.headings))
            return _reading(path, header, [(person.row, [person.name]) for person in names.people], {0: TO_SEAT})
        numbers = {person.row for person in names.people}
        rows = [row for row in names.header.table.rows() if row[0] in numbers]
        return _reading(path, names.header, rows, dict.fromkeys(names.columns, TO_SEAT))
    return None


def _as_it_is(path: Path, tables: list[Table]) -> SheetPreview:
    """With no heading known, all the rows are shown, for the person to say what they are."""
    rows: list[Row] = []
    with suppress(*_UNREADABLE, ValueError):
        widest = max(
            tables, key=lambda table: max((len(filled(cells)) for _number, cells in top_rows(table)), default=0)
        )
        rows = rows_after(widest, 0, MAX_COPIES)
    return _reading(path, None, rows, {})


def _reading(path: Path, header: Header | None, rows: list[Row], meanings: Mapping[int, str]) -> SheetPreview:
    headings = header.headings if header else []
    width = min(max([len(headings), *(len(cells) for _number, cells in rows)]), _MAX_COLUMNS)
    width = max(width, max(meanings, default=-1) + 1)

    def padded(cells: list[str]) -> list[str]:
        return [*cells, *[""] * (width - len(cells))][:width]

    found = [meanings.get(index, UNUSED) for index in range(width)]
    even = [(number, padded(cells)) for number, cells in rows]
    return SheetPreview(path, header.number if header else 0, padded(headings), even, found, found)
