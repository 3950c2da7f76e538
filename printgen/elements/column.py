"""The `column` element stacks elements from top to bottom."""

from printgen.compose import box
from printgen.compose.composed import Composed
from printgen.compose.context import Context, Room
from printgen.compose.drawable import Drawable
from printgen.compose.stacking import stack
from printgen.definition.spec.checking import option, required
from printgen.definition.spec.elements import Children
from printgen.definition.spec.values import Distance
from printgen.messages.message import English
from printgen.messages.problems import BadValueError
from printgen.model.units import MM, fits


class Column(Drawable):
    """A column stacks elements from top to bottom. Grids and figures share the height that the others leave."""

    kind = "column"
    column: Children = required("The elements.")
    gap: Distance = option(2 * MM, "The space between the elements.")
    narrow: Distance = option(0.0, "Below this width, `if-narrow` is printed instead.")
    if_narrow: Children = option((), "The elements for a narrow column, as on a quarter sheet.")

    def verify(self) -> None:
        if bool(self.narrow) != bool(self.if_narrow):
            raise BadValueError(English('"narrow" and "if-narrow" go together'), English("give both, or neither"))

    def is_elastic(self) -> bool:
        return any(child.box.at or box.is_elastic(child) for child in (*self.column, *self.if_narrow))

    def compose(self, room: Room, context: Context) -> Composed:
        return stack(self.column if fits(self.narrow, room.width) else self.if_narrow, self.gap, room, context)
