"""The `text` element: text that wraps."""

import math
from bisect import bisect_left

from printgen.compose.composed import Composed
from printgen.compose.context import Context, Room
from printgen.compose.drawable import Drawable
from printgen.compose.lines import markup_warnings, paragraph, text_block
from printgen.compose.slices import Slice
from printgen.definition.spec import values
from printgen.definition.spec.checking import option, required
from printgen.messages.problems import TooTightError
from printgen.model.units import fits

_MIN_SIZE = 5  # pt
_STEPS_PER_POINT = 10  # of the sizes that shrinking tries


class Text(Drawable):
    """Text that wraps. A lone text in a list of elements is short for this."""

    kind = "text"
    text: values.Text = required("The words. `**two stars**` make them bold.")
    keep_with_next: values.YesNo = option(
        False, "For a heading in a flow: it stays with what follows, and has more room above."
    )
    shrink: values.YesNo = option(
        False, "Takes smaller type where it would not fit. Under 7 pt is a warning, and under 5 pt an error."
    )

    def is_elastic(self) -> bool:
        return self.shrink

    def height_hint(self) -> str:
        return "" if self.shrink else "`shrink: yes` lets a text take smaller type"

    def keeps_with_next(self) -> bool:
        return self.keep_with_next

    def slices(self, room: Room, context: Context) -> list[Slice]:
        if self.shrink:  # a flow can break it between columns, so only a long word needs smaller type
            context = self._fitting(room._replace(height=math.inf), context)
        lines = paragraph(self.text, room.width, context)
        if not self.keep_with_next:
            return lines
        above = context.style.size / 3
        return [Slice(line.composed, True, 0.0 if index else above) for index, line in enumerate(lines)]

    def compose(self, room: Room, context: Context) -> Composed:
        if self.shrink:
            context = self._fitting(room, context)
        return Composed(text_block(self.text, room.width, context), findings=markup_warnings(self.text, context.style))

    def _fitting(self, room: Room, context: Context) -> Context:
        """Return the context with the largest size that fits, or with the smallest size if none does."""

        def sized(size: float) -> Context:
            return context._replace(style=context.style._replace(size=size))

        def has_room(size: float) -> bool:
            try:
                return fits(text_block(self.text, room.width, sized(size)).height, room.height)
            except TooTightError:  # a word is wider than the line
                return False

        if context.style.size <= _MIN_SIZE or has_room(context.style.size):
            return context
        smaller_steps = range(math.ceil(context.style.size * _STEPS_PER_POINT) - 1, _MIN_SIZE * _STEPS_PER_POINT, -1)
        too_large = bisect_left(smaller_steps, True, key=lambda steps: has_room(steps / _STEPS_PER_POINT))
        return sized(smaller_steps[too_large] / _STEPS_PER_POINT if too_large < len(smaller_steps) else _MIN_SIZE)
