"""Names for a grid's columns, rows and cells, as in a spreadsheet."""

import re
from itertools import product
from typing import Annotated

from printgen.definition.spec.checking import Spec, option, required
from printgen.definition.spec.styles import Style
from printgen.definition.spec.values import Colour, Word, parsed
from printgen.model.problems import BadValueError, quoted

_CELL = r"([A-Z]{1,3}) ?([1-9][0-9]{0,3})"


def letters(index: int) -> str:
    """A, B, ... Z, AA, AB, ... from 0."""
    return (letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def _column(name: str) -> int:
    return sum((ord(letter) - ord("A") + 1) * 26**power for power, letter in enumerate(reversed(name))) - 1


def _parse_range(text: str) -> tuple[range, range]:
    match = re.fullmatch(rf"{_CELL}(?: ?[:-] ?{_CELL})?", text.strip().upper())
    if not match:
        raise BadValueError(f"{quoted(text)} is not a cell", "write a column and a row, such as B3, or a range: A1:C1")
    columns = sorted(_column(name) for name in (match[1], match[3] or match[1]))
    rows = sorted(int(number) - 1 for number in (match[2], match[4] or match[2]))
    return range(columns[0], columns[1] + 1), range(rows[0], rows[1] + 1)


class GridCell(Spec):
    """Text or colour for some cells of a grid."""

    at: Annotated[tuple[range, range], parsed(_parse_range, "cell or range")] = required(
        "A cell such as B3, or a range such as A1:C1. A1 is top left."
    )
    text: Word = option("", 'Printed in the middle of each. `"\\n"` starts a new line.')
    fill: Colour | None = option(None, "Their colour.")
    style: Style | None = option(None, "The style of the text.")

    @classmethod
    def noun(cls) -> str:
        return "grid cell"

    def cells(self) -> list[tuple[int, int]]:
        return list(product(*self.at))


def labels(given: tuple[str, ...], count: int, what: str) -> list[str]:
    if given == ("letters",):
        return [letters(index) for index in range(count)]
    if given == ("numbers",):
        return [str(index + 1) for index in range(count)]
    if given and len(given) != count:
        raise BadValueError(
            f"it has {count} {what}s and {len(given)} {what}-labels",
            'write "letters", "numbers" or one for each',
        )
    return list(given)
