"""This module has the checked keys of a table's columns, rows and cells."""

from typing import Annotated

from printgen.definition.source.nodes import Map, Node, Scalar, Seq
from printgen.definition.spec.checking import Spec, option
from printgen.definition.spec.elements import Children
from printgen.definition.spec.styles import Style
from printgen.definition.spec.values import FILL, Align, Colour, Length, Line, Sizing, YesNo, one_of, whole_number

_RULES = ("thin", "heavy", "dotted", "none")


class _Appearance(Spec):
    fill: Colour | None = option(None, "A colour behind it.")
    style: Style | None = option(None, "The style of its text.")
    align: Align | None = option(None, "Where its text sits across.")


class TableColumn(_Appearance):
    """A column of a table. A lone value is its width."""

    width: Sizing = option(FILL, "A length, a percentage, or `fill` (the default).")
    rule: Annotated[str, one_of(*_RULES, "gap")] = option(
        "thin", "The line to its left. A `gap` begins a new panel, with its own border and corners."
    )
    ruled: YesNo = option(True, "`no` on a panel's first column leaves out all the panel's lines, as for row labels.")

    @classmethod
    def noun(cls) -> str:
        return "table column"

    @classmethod
    def expand_short_form(cls, node: Node) -> Node:
        return Map.of("width", node) if isinstance(node, Scalar) else node


class TableCell(_Appearance):
    """A cell of a table. A lone value is its text."""

    text: Line = option((), "One line, which shrinks to fit as a `label` does.")
    content: Children = option((), "Elements, in place of the text.")
    span: Annotated[int, whole_number(1, 1000)] = option(1, "How many columns it covers.")

    @classmethod
    def noun(cls) -> str:
        return "table cell"

    @classmethod
    def expand_short_form(cls, node: Node) -> Node:
        return Map.of("text", node) if isinstance(node, Scalar) else node


class TableRow(_Appearance):
    """A row of a table. A lone list is its cells."""

    cells: tuple[TableCell, ...] = option((), "From the left. Those left out are empty.")
    height: Length | None = option(
        None, "A set height, if its content needs no more. Other rows stretch with the table."
    )
    rule: Annotated[str, one_of(*_RULES)] = option("thin", "The line above it.")
    border: Length | None = option(None, "The thickness of a frame round the row, as for a total.")
    heading: YesNo = option(False, "For the first rows: they are repeated above each block, and on each piece.")
    optional: YesNo = option(False, "May be left out, from the last one up, where there is no room. The build says so.")

    @classmethod
    def noun(cls) -> str:
        return "table row"

    @classmethod
    def expand_short_form(cls, node: Node) -> Node:
        return Map.of("cells", node) if isinstance(node, Seq) else node
