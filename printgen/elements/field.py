"""A line to write on."""

from printgen.compose.composed import Composed
from printgen.compose.context import THIN, Context, Room
from printgen.compose.drawable import Drawable
from printgen.compose.lines import single_line
from printgen.definition.spec.checking import option, required
from printgen.definition.spec.styles import Style
from printgen.definition.spec.values import Line, Text, YesNo
from printgen.messages.message import _
from printgen.messages.problems import TooTightError
from printgen.model import outlines
from printgen.model.frame import Frame, Item, Path
from printgen.model.units import MM, fits

_HANDWRITING = 7 * MM
_LIFT = 1.1 * MM  # of the baseline above the line
_SHORTEST_LINE = 4 * MM


class Field(Drawable):
    """A caption and a line to write on, which may come filled in."""

    kind = "field"
    field: Text = required("The caption, which may be empty.")
    value: Line = option((), "Printed on the line. A long one shrinks, and then folds onto two lines.")
    value_style: Style | None = option(None, "The style of the value.")
    ruled: YesNo = option(True, "`no` leaves out the line, as in a table's cell, which has its own.")

    def compose(self, room: Room, context: Context) -> Composed:
        caption = single_line(self.field, room, context)
        value_context = context.styled(self.value_style).aligned("left" if caption.width else None)
        needed = max(context.style.size, value_context.style.size) + _LIFT
        height = max(needed, room.height if room.tall else _HANDWRITING)
        start = caption.width + (1.5 * MM if caption.width else 0)
        width = room.width if room.wide else min(room.width, start + 15 * MM)
        if not fits(start + _SHORTEST_LINE, width):
            raise TooTightError(
                _("its caption leaves no line to write on"), _("give it more width or a shorter caption")
            )
        baseline = height - _LIFT
        value = single_line(self.value, Room(width - start, height), value_context, headroom=baseline)
        items: list[Item] = [
            caption.at(0, baseline - context.style.baseline),
            value.at(
                start + (width - start - value.width) * value_context.leaning,
                baseline - value_context.style.baseline,
            ),
        ]
        if self.ruled:
            rule = outlines.line((start, height - THIN / 2), (width, height - THIN / 2))
            items.append(Path([rule], context.stroke()))
        return Composed(Frame(width, height, items, baseline))
