"""Text that wraps."""

from printgen.compose.composed import Composed
from printgen.compose.context import Context, Room
from printgen.compose.drawable import Drawable
from printgen.compose.lines import paragraph
from printgen.compose.slices import Slice, pile
from printgen.definition.spec import values
from printgen.definition.spec.checking import option, required


class Text(Drawable):
    """Text that wraps. A lone text in a list of elements is short for this."""

    kind = "text"
    text: values.Text = required("The words. `**two stars**` make them bold.")
    keep_with_next: values.YesNo = option(
        False, "For a heading in a flow: it stays with what follows, and has more room above."
    )

    def slices(self, room: Room, context: Context) -> list[Slice]:
        lines = paragraph(self.text, room.width, context)
        if not self.keep_with_next:
            return lines
        above = context.style.size / 3
        return [Slice(line.composed, True, 0.0 if index else above) for index, line in enumerate(lines)]

    def compose(self, room: Room, context: Context) -> Composed:
        return pile(self.slices(room, context), context.leaning)
