"""A layout names a grid's cells as in a spreadsheet, by the grid's labels, or by its numbering."""

import re
from collections.abc import Sequence
from typing import Annotated, NamedTuple

from printgen.definition.source.nodes import Node
from printgen.definition.spec.checking import Checker
from printgen.definition.spec.values import Reads, as_list, one_or_many_schema
from printgen.elements.parts.grid_numbering import Numbering
from printgen.elements.parts.lattices import CellIndex
from printgen.messages.message import English, Message
from printgen.messages.problems import BadValueError, Place, Problem, quoted

_CELL = r"([A-Z]{1,3}) ?([1-9][0-9]{0,3})"
_SCHEMA = one_or_many_schema({"type": ["string", "integer"]})


class CellName(NamedTuple):
    """A cell name is either a cell's number, or the columns and rows of a range's two corners."""

    text: str
    place: Place
    columns: tuple[str, ...] = ()
    rows: tuple[str, ...] = ()


class BadCellError(BadValueError):
    """This error points at the cell's name and not at the grid, which may begin many lines above."""

    def __init__(self, place: Place, message: Message, hint: Message) -> None:
        super().__init__(message, hint)
        self.place = place

    def at(self, place: Place | None, subject: Message | str = "") -> Problem:
        return super().at(self.place, subject)


def _read_name(node: Node, checker: Checker) -> CellName:
    text = checker.read(node).strip()
    if re.fullmatch("[0-9]{1,7}", text):
        return CellName(text, node.place)
    match = re.fullmatch(rf"{_CELL}(?: ?[:-] ?{_CELL})?", text.upper())
    if not match:
        hint = English("write a column and a row, such as B3, or a range: A1:C1")
        raise BadCellError(node.place, English(f"{quoted(text)} is not a cell"), hint)
    return CellName(text, node.place, (match[1], match[3] or match[1]), (match[2], match[4] or match[2]))


def _read_names(node: Node, checker: Checker) -> tuple[CellName, ...]:
    return tuple(_read_name(item, checker) for item in as_list(node))


CellNames = Annotated[tuple[CellName, ...], Reads(_read_names, "cells", _SCHEMA)]


class CellLookup:
    """A cell lookup finds the cells that a name stands for."""

    def __init__(self, columns: Sequence[str], rows: Sequence[str], numbering: Numbering | None) -> None:
        self.columns = {name.upper(): index for index, name in enumerate(columns)}
        self.rows = {name: index for index, name in enumerate(rows)}
        if (len(self.columns), len(self.rows)) != (len(columns), len(rows)):
            raise BadValueError(
                English("two of its labels are the same"), English('make them differ, or remove "by-labels"')
            )
        self.numbering = numbering
        self.size = (len(columns), len(rows))
        self.last_name = columns[-1] + rows[-1]

    def ranges(self, name: CellName) -> tuple[range, range]:
        """Return the columns and the rows that a name covers."""
        if not name.columns:
            column, row = self._cell_by_number(name)
            return range(column, column + 1), range(row, row + 1)
        if not (set(name.columns) <= self.columns.keys() and set(name.rows) <= self.rows.keys()):
            raise _outside_error(name, self.last_name)
        left, right = sorted(self.columns[column] for column in name.columns)
        top, bottom = sorted(self.rows[row] for row in name.rows)
        return range(left, right + 1), range(top, bottom + 1)

    def cells(self, names: Sequence[CellName]) -> list[CellIndex]:
        return [(column, row) for columns, rows in map(self.ranges, names) for column in columns for row in rows]

    def count(self, names: Sequence[CellName]) -> int:
        return sum(len(columns) * len(rows) for columns, rows in map(self.ranges, names))

    def single_cell(self, name: CellName) -> CellIndex:
        if self.count([name]) > 1:
            raise BadCellError(
                name.place, English(f"{quoted(name.text)} is a range"), English("list single cells, such as [A1, C1]")
            )
        return self.cells([name])[0]

    def _cell_by_number(self, name: CellName) -> CellIndex:
        if self.numbering is None:
            hint = English('write a column and a row, such as B3, or give the grid a "numbering"')
            raise BadCellError(name.place, English(f"{quoted(name.text)} is not a cell"), hint)
        columns, rows = self.size
        numbers = self.numbering.numbers(columns, rows)
        if int(name.text) not in numbers:
            raise _outside_error(name, str(numbers[-1]))
        return self.numbering.cell(int(name.text), columns, rows)


def _outside_error(name: CellName, last: str) -> BadCellError:
    return BadCellError(name.place, English(f"{quoted(name.text)} is outside the grid"), English(f"the last is {last}"))


def column_letters(index: int) -> str:
    """Return a column's name in a spreadsheet: A for 0, Z for 25 and AA for 26."""
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def expand_labels(setting: tuple[str, ...], count: int, axis: str) -> list[str]:
    """Return a label for each column or row, from `letters`, `numbers` or the labels themselves."""
    if setting == ("letters",):
        return [column_letters(index) for index in range(count)]
    if setting == ("numbers",):
        return [str(index + 1) for index in range(count)]
    if setting and len(setting) != count:
        raise BadValueError(
            English(f"it has {count} {axis}s and {len(setting)} {axis}-labels"),
            English('write "letters", "numbers" or one for each'),
        )
    return list(setting)
