"""The `ruler` element draws a scale at true size."""

import math
from typing import Annotated

from printgen.compose.composed import Composed
from printgen.compose.context import Context, Room
from printgen.compose.drawable import Drawable
from printgen.compose.lines import word
from printgen.definition.spec.checking import option, required
from printgen.definition.spec.values import Offset, one_of
from printgen.messages.message import English
from printgen.messages.problems import BadValueError
from printgen.model import outlines
from printgen.model.colours import BLACK
from printgen.model.frame import Frame, Item, Path, Stroke
from printgen.model.units import INCH, MM, TOLERANCE

_TICK_STROKE = Stroke(0.35, BLACK)


class Ruler(Drawable):
    """A ruler has ticks and numbers at true size, and is centred in its box."""

    kind = "ruler"
    start: Offset = option(0.0, "The position of the first tick, such as −10mm.")
    end: Offset = required("The position of the last tick.")
    unit: Annotated[str, one_of("mm", "in")] = option("mm", "The unit of the numbers.")

    def verify(self) -> None:
        if self.end <= self.start:
            raise BadValueError(English('"end" is not past "start"'), English("make it longer"))

    def compose(self, room: Room, context: Context) -> Composed:
        is_short = self.end - self.start < 41 * MM
        if self.unit == "mm":
            step, ticks_per_unit = MM, 1
            medium_every, number_every = 5, 5 if is_short else 10
        else:
            step, ticks_per_unit = INCH / 8, 8
            medium_every, number_every = 4, 8
        ticks = range(math.ceil(self.start / step - TOLERANCE), math.floor(self.end / step + TOLERANCE) + 1)
        context.work.spend(len(ticks))
        numbers = {
            tick: word(str(tick // ticks_per_unit).replace("-", "−"), context.style)
            for tick in ticks
            if tick % number_every == 0
        }
        overhang = max((number.width for number in numbers.values()), default=0.0) / 2
        positions = {tick: overhang + tick * step - self.start for tick in ticks}
        tick_lines = []
        for tick, x in positions.items():
            tick_length = 3 * MM if tick % medium_every == 0 else 2 * MM
            if tick in numbers:
                tick_length = 4 * MM
            tick_lines.append(outlines.line((x, 0), (x, tick_length)))
        length = self.end - self.start
        items: list[Item] = [Path([outlines.line((overhang, 0), (overhang + length, 0)), *tick_lines], _TICK_STROKE)]
        items += [number.at(positions[tick] - number.width / 2, 5 * MM) for tick, number in numbers.items()]
        return Composed(Frame(length + 2 * overhang, 5 * MM + context.style.cap_height, items))
