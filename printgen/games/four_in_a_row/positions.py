"""This module reads a four-in-a-row position from a text picture, and finds the legal moves."""

from dataclasses import dataclass

from printgen.messages.message import English
from printgen.messages.problems import BadValueError, quoted

Square = tuple[int, int]  # column from the left and row from the start row, both from 0
MAX_SQUARES_PER_SIDE = 50


@dataclass(frozen=True)
class Position:
    """A position is the number of rows, and the number of marks in each column."""

    rows: int
    heights: tuple[int, ...]

    def marks(self) -> list[Square]:
        return [(column, row) for column, height in enumerate(self.heights) for row in range(height)]

    def legal_moves(self) -> list[Square]:
        """Return the squares where the next mark may go: in the start row, or directly on top of another."""
        return [(column, height) for column, height in enumerate(self.heights) if height < self.rows]


def read_position(picture: str) -> Position:
    """Read lines of x (a mark) and . (an empty square), with the start row last."""
    lines = ["".join(line.casefold().split()) for line in picture.splitlines() if line.strip()]
    if not lines or len({len(line) for line in lines}) > 1:
        raise BadValueError(
            English("the rows are not equally long"), English("write x or . for every square, a row a line")
        )
    if max(len(lines), len(lines[0])) > MAX_SQUARES_PER_SIDE:
        raise BadValueError(
            English(f"it is over the limit of {MAX_SQUARES_PER_SIDE} squares a side"), English("show less")
        )
    if unknown := set("".join(lines)) - set("x."):
        raise BadValueError(
            English(f"{quoted(min(unknown))} is not a square"),
            English("write x for a mark and . for none; ticks are worked out"),
        )
    columns = ["".join(column) for column in zip(*reversed(lines), strict=True)]
    for number, column in enumerate(columns, 1):
        if ".x" in column:
            raise BadValueError(
                English(f"a mark in column {number} has an empty square below it"),
                English("marks stand in the bottom row or on other marks"),
            )
    return Position(len(lines), tuple(column.count("x") for column in columns))
