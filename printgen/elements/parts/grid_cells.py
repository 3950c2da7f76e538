"""What a layout puts in a grid's cells, and through them."""

from typing import Annotated

from printgen.definition.source.nodes import Map, Node
from printgen.definition.spec.checking import Spec, option, required
from printgen.definition.spec.styles import Style
from printgen.definition.spec.values import Colour, Text, one_of
from printgen.elements.parts.grid_names import CellNames
from printgen.elements.parts.path_style import PathLook


class GridCell(Spec):
    """Text, colour or a mark for some cells of a grid."""

    at: CellNames = required("A cell such as B3, a range such as A1:C1, a cell's number, or a list. A1 is top left.")
    text: Text = option((), 'Printed in the middle of each. `"\\n"` starts a new line.')
    mark: Annotated[str, one_of("dot", "disc", "cross")] | None = option(
        None, "Drawn in the middle of each. A `disc` is a stone or a counter, and may bear the text."
    )
    fill: Colour | None = option(None, "The colour of the mark, or else of the cells.")
    style: Style | None = option(None, "The style of the text.")

    @classmethod
    def noun(cls) -> str:
        return "grid cell"


class GridPath(PathLook):
    """A [path](#path) through the middles of cells. A percentage in `band` or `rungs` is of a cell's width."""

    path: CellNames = required("The cells in order, such as [B3, D5], or their numbers.")

    @classmethod
    def noun(cls) -> str:
        return "grid path"

    @classmethod
    def widen(cls, node: Node) -> Node:
        return node if isinstance(node, Map) else Map.of("path", node)

    def verify(self) -> None:
        self.verify_with(self.path)
