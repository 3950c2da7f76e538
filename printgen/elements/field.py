"""The `field` element is a line to write on."""

from collections.abc import Iterator

from printgen.compose.composed import Composed
from printgen.compose.context import THIN, Context, Room
from printgen.compose.drawable import Drawable
from printgen.compose.lines import markup_warnings, single_line
from printgen.definition.spec.checking import option, required
from printgen.definition.spec.elements import Box
from printgen.definition.spec.styles import Style
from printgen.definition.spec.values import Line, Text, YesNo
from printgen.messages.message import _
from printgen.messages.problems import TooTightError
from printgen.model import outlines
from printgen.model.frame import Frame, Item, Path
from printgen.model.units import MM, fits

_HANDWRITING_HEIGHT = 7 * MM
_BASELINE_LIFT = 1.1 * MM  # how far the text's baseline is above the line
_MIN_LINE_LENGTH = 4 * MM


class Field(Drawable):
    """A field is a caption and a line to write on."""

    kind = "field"
    field: Text = required("The caption, which may be empty.")
    value: Line = option((), "Text printed on the line. A long text shrinks, and then wraps onto two lines.")
    value_style: Style | None = option(None, "The style of the value.")
    ruled: YesNo = option(True, "`no` leaves out the line, for use in a table cell.")

    def idle_keys(self, box: Box) -> Iterator[tuple[str, str]]:
        if self.value_style and "value" not in self.fields():
            yield "value-style", 'without a "value"'

    def compose(self, room: Room, context: Context) -> Composed:
        caption = single_line(self.field, room, context)
        value_context = context.styled(self.value_style).aligned("left" if caption.width else None)
        text_height = max(context.style.size, value_context.style.size) + _BASELINE_LIFT
        height = max(text_height, room.height if room.tall else _HANDWRITING_HEIGHT)
        line_start = caption.width + (1.5 * MM if caption.width else 0)
        width = room.width if room.wide else min(room.width, line_start + 15 * MM)
        if not fits(line_start + _MIN_LINE_LENGTH, width):
            raise TooTightError(
                _("its caption leaves no line to write on"), _("give it more width or a shorter caption")
            )
        baseline = height - _BASELINE_LIFT
        value = single_line(self.value, Room(width - line_start, height), value_context, headroom=baseline)
        items: list[Item] = [
            caption.at(0, baseline - context.style.baseline),
            value.at(
                line_start + (width - line_start - value.width) * value_context.leaning,
                baseline - value_context.style.baseline,
            ),
        ]
        if self.ruled:
            rule = outlines.line((line_start, height - THIN / 2), (width, height - THIN / 2))
            items.append(Path([rule], context.stroke()))
        warnings = markup_warnings(self.field, context.style) + markup_warnings(self.value, value_context.style)
        return Composed(Frame(width, height, items, baseline), findings=warnings)
