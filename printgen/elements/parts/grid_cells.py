"""A grid's `cells` and `paths` take these keys."""

from typing import Annotated

from printgen.definition.source.nodes import Map, Node
from printgen.definition.spec.checking import Spec, option, required
from printgen.definition.spec.styles import Style
from printgen.definition.spec.values import Colour, Text, one_of
from printgen.elements.parts.grid_names import CellNames
from printgen.elements.parts.path_style import PathStyle


class GridCell(Spec):
    """A grid cell gives text, colour or a mark to one or more cells."""

    at: CellNames = required("A cell such as B3, a range such as A1:C1, a cell's number, or a list. A1 is top left.")
    text: Text = option((), 'Text for the middle of each cell. `"\\n"` starts a new line.')
    mark: Annotated[str, one_of("dot", "disc", "cross")] | None = option(
        None, "A mark for the middle of each cell. A `disc` is a stone or a counter, and can carry the text."
    )
    fill: Colour | None = option(None, "The colour of the mark, or of the cells if there is no mark.")
    style: Style | None = option(None, "The style of the text.")

    @classmethod
    def noun(cls) -> str:
        return "grid cell"


class GridPath(PathStyle):
    """A grid path is a [path](#path) through cells' middles. A percentage in `band` or `rungs` is of a cell's width."""

    path: CellNames = required("The cells in order, such as [B3, D5], or their numbers.")

    @classmethod
    def noun(cls) -> str:
        return "grid path"

    @classmethod
    def expand_short_form(cls, node: Node) -> Node:
        return node if isinstance(node, Map) else Map.of("path", node)

    def verify(self) -> None:
        self.verify_path(self.path)
