"""The order in which a grid's cells are counted."""

from typing import Annotated

from printgen.definition.source.nodes import Map, Node
from printgen.definition.spec.checking import Spec, option
from printgen.definition.spec.styles import Style
from printgen.definition.spec.values import YesNo, one_of, whole
from printgen.elements.parts.lattices import CellIndex

# Which way each lies from the middle, across and down.
CORNERS = {"top-left": (-1, -1), "top-right": (1, -1), "bottom-left": (-1, 1), "bottom-right": (1, 1)}


class Numbering(Spec):
    """A number in every cell, row by row. A lone value is its `start`."""

    start: Annotated[str, one_of(*CORNERS)] = option("top-left", "The corner of the grid that has the first number.")
    first: Annotated[int, whole(0, 1_000_000)] = option(1, "The first number; 1 if left out.")
    snake: YesNo = option(False, "Every other row runs the opposite way.")
    place: Annotated[str, one_of(*CORNERS, "middle")] = option("top-left", "Where in its cell each number stands.")
    style: Style | None = option(None, "Their style. Without a `size`, they grow with the cells.")

    @classmethod
    def widen(cls, node: Node) -> Node:
        return node if isinstance(node, Map) else Map.of("start", node)

    def numbers(self, columns: int, rows: int) -> range:
        return range(self.first, self.first + columns * rows)

    def cell(self, number: int, columns: int, rows: int) -> CellIndex:
        row, column = divmod(number - self.first, columns)
        across, down = CORNERS[self.start]
        is_leftwards = (across > 0) != (self.snake and row % 2 == 1)
        return (columns - 1 - column if is_leftwards else column, rows - 1 - row if down > 0 else row)
