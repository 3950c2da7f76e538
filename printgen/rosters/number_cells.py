"""This module settles what the numbers in a file's cells mean, by what the rest of the file tells."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property

from printgen.messages.message import _
from printgen.messages.problems import Place, Problem, Report, quoted
from printgen.model.numbers import decimal_signs_in, plain_digits, readings
from printgen.model.spans import normalise_name
from printgen.rosters.headings import ROUND
from printgen.rosters.row_lists import merge_similar
from printgen.tables.table import Row, WorkbookCell, is_repeat, stored

_ROUND_OR_TABLE = (*ROUND, "table", "bord")
_MAY_HAVE_THOUSANDS = re.compile(r"[0-9][^\w\n][0-9]{3}(?![0-9])")
_TIME_OF_DAY = re.compile(r"[012]?[0-9]\.[0-5][0-9]")
# What a spreadsheet in English or Danish saves in place of a formula that failed.
_FORMULA_ERROR = re.compile(
    r"#(N/A|I/T|(NAME|NAVN)\?|(DIV|DIVISION)/0!|(REF|REFERENCE|VALUE|VÆRDI|NUM|NUMMER|NULL?|SPILL|OVERLØB|CALC|BEREGN"
    r"|ERROR)!)|(Err|Fejl):5[0-9]{2}"
)


def is_formula_error(cell: str) -> bool:
    return bool(_FORMULA_ERROR.fullmatch(cell))


def with_numbers_read(
    rows: list[Row], columns: Iterable[tuple[str, int]], separator: str, source: str, report: Report
) -> list[Row]:
    """Return the rows with the numbers read in these columns, each of which is given by its name and index.

    A number with thousands gets its value stored behind it, as in a workbook. Rounds and tables lose needless
    decimals, and the error of a formula counts as empty.
    """
    file = _File(rows, separator)
    changed: dict[int, list[str]] = {}
    problems = []
    for name, index in columns:
        cells = [row[index] for _number, row in rows]
        is_round_or_table = normalise_name(name) in _ROUND_OR_TABLE
        changes = dict(_with_values(cells, file))
        if is_round_or_table:
            changes |= _without_decimals([changes.get(position, cell) for position, cell in enumerate(cells)])
        # A workbook tells its errors from its texts, so there such a text may be meant.
        if separator or is_round_or_table:
            for position in (position for position, cell in enumerate(cells) if is_formula_error(cell)):
                changes[position] = ""
                problems.append(_formula_error(cells[position], Place(source, rows[position][0])))
        for position, cell in changes.items():
            changed.setdefault(position, list(rows[position][1]))[index] = cell
    report.add(*merge_similar(problems))
    return [(number, changed.get(position, row)) for position, (number, row) in enumerate(rows)] if changed else rows


def _formula_error(cell: str, place: Place) -> Problem:
    message = _("{cell} is the error of a formula, and counts as empty", cell=quoted(cell))
    return Problem(message, place, _("mend it in the spreadsheet, and save it again"), "warning")


class _File:
    """The rows of a file, which may give away its decimal sign."""

    def __init__(self, rows: list[Row], separator: str) -> None:
        self._rows, self._separator = rows, separator

    @cached_property
    def decimal_signs(self) -> set[str]:
        if self._separator == ";":  # A spreadsheet uses it where the comma is taken.
            return {","}
        cells = _typed(cell for _number, row in self._rows for cell in row)
        return decimal_signs_in(cell for cell in cells if not _TIME_OF_DAY.fullmatch(cell))


def _typed(cells: Iterable[str]) -> set[str]:
    """Return the cells that are spelt as the file has them. A workbook's numbers are spelt in the printed language."""
    return {cell for cell in cells if not isinstance(cell, WorkbookCell) and ("." in cell or "," in cell)}


def _with_values(cells: list[str], file: _File) -> Iterator[tuple[int, str]]:
    """Yield the position of each cell that may have thousands, and the cell with its value, if that can be told."""
    positions = [position for position, cell in enumerate(cells) if _MAY_HAVE_THOUSANDS.search(cell)]
    if not positions:
        return
    signs = decimal_signs_in(_typed(cells)) or file.decimal_signs
    decimal_sign = next(iter(signs)) if len(signs) == 1 else ""
    for position in positions:
        cell = cells[position]
        numbers = readings(cell.stored, ".") if isinstance(cell, WorkbookCell) else readings(cell, decimal_sign)
        if len(numbers) == 1:
            yield position, WorkbookCell(cell, plain_digits(numbers[0]), is_repeat(cell))


def _without_decimals(cells: list[str]) -> dict[int, str]:
    """Return "1" for each cell such as "1.0" or "+1", by position. Among "1.1" and "1.2", though, "1.0" is a name."""
    whole_numbers = {}
    for position, cell in enumerate(cells):
        if cell.isdigit() or cell.endswith(".") or not readings(cell):
            continue
        numbers = readings(stored(cell))
        if len(numbers) > 1:
            continue
        if numbers and numbers[0] != int(numbers[0]):
            return {}
        if numbers and abs(numbers[0]) < 1000:
            digits = plain_digits(numbers[0])
            whole_numbers[position] = WorkbookCell(digits, digits, is_repeat=True) if is_repeat(cell) else digits
    return whole_numbers
