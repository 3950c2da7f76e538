"""This module reads a four-in-a-row position from a text picture, and finds its legal moves and its wins."""

import re
from dataclasses import dataclass

from printgen.messages.message import English
from printgen.messages.problems import BadValueError, quoted

Square = tuple[int, int]  # column from the left and row from the start row, both from 0
MAX_SQUARES_PER_SIDE = 50
_DIRECTIONS = ((1, 0), (0, 1), (1, 1), (1, -1))
_WINNING_LENGTH = 4
_SQUARE = re.compile(r"\[[xo]\]|.")


@dataclass(frozen=True)
class Position:
    """A position is the number of rows, each column's marks from the start row up, and this turn's new marks."""

    rows: int
    columns: tuple[str, ...]
    new: tuple[Square, ...] = ()

    def marks(self, signs: str = "xo") -> list[Square]:
        """Return the squares that hold one of these signs."""
        return [
            (column, row)
            for column, marks in enumerate(self.columns)
            for row, mark in enumerate(marks)
            if mark in signs
        ]

    def legal_moves(self) -> list[Square]:
        """Return the squares where the next mark may go: in the start row, or directly on top of another."""
        return [(column, len(marks)) for column, marks in enumerate(self.columns) if len(marks) < self.rows]

    def wins(self, sign: str) -> list[list[Square]]:
        """Return each line of four marks with this sign, from end to end."""
        own = self.marks(sign)
        taken = set(own)
        lines = [
            [(column + step * across, row + step * up) for step in range(_WINNING_LENGTH)]
            for column, row in own
            for across, up in _DIRECTIONS
        ]
        return [line for line in lines if taken.issuperset(line)]


def touch(first: Square, second: Square) -> bool:
    """Tell whether two squares share a side or a corner."""
    return max(abs(first[0] - second[0]), abs(first[1] - second[1])) == 1


def check_claim(position: Position, shows: str) -> None:
    """Raise BadValueError unless the position is what its figure is said to show."""
    if shows in ("legal", "illegal"):
        _check_turn(position, shows == "legal")
    elif position.new:
        raise BadValueError(English("it has marks in brackets"), English('add "shows: legal" or "shows: illegal"'))
    elif shows == "win" and bool(position.wins("x")) == bool(position.wins("o")):
        raise BadValueError(English("it does not show one winner"), English("give either x or o four in a row"))


def _check_turn(position: Position, is_legal: bool) -> None:
    signs = [position.columns[column][row] for column, row in position.new]
    if signs not in (["x", "x"], ["o", "o"]):
        raise BadValueError(
            English("a turn is two new marks of one player"), English("put two marks in brackets, as in [x]")
        )
    if touch(*position.new) == is_legal:
        raise BadValueError(
            English("the two new marks touch" if is_legal else "the two new marks do not touch"),
            English('move one of them, or change "shows"'),
        )


def read_position(picture: str) -> Position:
    """Read lines of x and o (marks), [x] (a new mark) and . (an empty square), with the start row last."""
    lines = [_SQUARE.findall("".join(line.casefold().split())) for line in picture.splitlines() if line.strip()]
    if unknown := {square for line in lines for square in line} - {"x", "o", "[x]", "[o]", "."}:
        raise BadValueError(
            English(f"{quoted(min(unknown))} is not a square"),
            English("write x or o for a mark, [x] for a new one and . for none; ticks are worked out"),
        )
    if not lines or len({len(line) for line in lines}) > 1:
        raise BadValueError(
            English("the rows are not equally long"), English("write x, o or . for every square, a row a line")
        )
    if max(len(lines), len(lines[0])) > MAX_SQUARES_PER_SIDE:
        raise BadValueError(
            English(f"it is over the limit of {MAX_SQUARES_PER_SIDE} squares a side"), English("show less")
        )
    lines.reverse()
    new = [(column, row) for row, line in enumerate(lines) for column, square in enumerate(line) if "[" in square]
    columns = ["".join(square.strip("[]") for square in column).rstrip(".") for column in zip(*lines, strict=True)]
    for number, marks in enumerate(columns, 1):
        if "." in marks:
            raise BadValueError(
                English(f"a mark in column {number} has an empty square below it"),
                English("marks stand in the bottom row or on other marks"),
            )
    return Position(len(lines), tuple(columns), tuple(new))
