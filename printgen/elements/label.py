"""The `label` element: one line of text, which becomes a slot where it differs from copy to copy."""

from printgen.compose.composed import Composed
from printgen.compose.context import Context, Room
from printgen.compose.drawable import Drawable
from printgen.compose.lines import markup_warnings, single_line
from printgen.definition.spec.checking import required
from printgen.definition.spec.values import Line


class Label(Drawable):
    """One line that shrinks to its room, down to 7 pt. Use it for names and numbers that differ between copies."""

    kind = "label"
    label: Line = required("The words.")

    def compose(self, room: Room, context: Context) -> Composed:
        return Composed(single_line(self.label, room, context), findings=markup_warnings(self.label, context.style))
