"""A numbering gives the order in which a grid's cells are counted."""

from typing import Annotated

from printgen.definition.source.nodes import Map, Node
from printgen.definition.spec.checking import Spec, option
from printgen.definition.spec.styles import Style
from printgen.definition.spec.values import YesNo, one_of, whole_number
from printgen.elements.parts.lattices import CellIndex

# The direction from the middle to each corner, as x and y.
CORNER_DIRECTIONS = {"top-left": (-1, -1), "top-right": (1, -1), "bottom-left": (-1, 1), "bottom-right": (1, 1)}


class Numbering(Spec):
    """A numbering puts a number in every cell, row by row. A single value sets `start`."""

    start: Annotated[str, one_of(*CORNER_DIRECTIONS)] = option(
        "top-left", "The corner of the grid that has the first number."
    )
    first: Annotated[int, whole_number(0, 1_000_000)] = option(1, "The first number; 1 if left out.")
    snake: YesNo = option(False, "Makes every other row run backwards.")
    place: Annotated[str, one_of(*CORNER_DIRECTIONS, "middle")] = option(
        "top-left", "The number's position in its cell."
    )
    style: Style | None = option(None, "The style of the numbers. Without a `size`, they grow with the cells.")

    @classmethod
    def expand_short_form(cls, node: Node) -> Node:
        return node if isinstance(node, Map) else Map.of("start", node)

    def numbers(self, columns: int, rows: int) -> range:
        return range(self.first, self.first + columns * rows)

    def cell(self, number: int, columns: int, rows: int) -> CellIndex:
        """Return the cell that has this number."""
        row, column = divmod(number - self.first, columns)
        across, down = CORNER_DIRECTIONS[self.start]
        is_leftwards = (across > 0) != (self.snake and row % 2 == 1)
        if is_leftwards:
            column = columns - 1 - column
        if down > 0:
            row = rows - 1 - row
        return (column, row)
