"""Rules with true-to-size marks."""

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

_TICK = Stroke(0.35, BLACK)


class Ruler(Drawable):
    """A rule with marks and numbers. Its middle is the middle of its box."""

    kind = "ruler"
    start: Offset = option(0.0, "Its first mark, such as −10mm.")
    end: Offset = required("Its last mark.")
    unit: Annotated[str, one_of("mm", "in")] = option("mm", "What its numbers count.")

    def verify(self) -> None:
        if self.end <= self.start:
            raise BadValueError(English('"end" is not past "start"'), English("make it longer"))

    def compose(self, room: Room, context: Context) -> Composed:
        is_short = self.end - self.start < 41 * MM
        step, half, numbered, per_unit = (MM, 5, 5 if is_short else 10, 1) if self.unit == "mm" else (INCH / 8, 4, 8, 8)
        marks = range(math.ceil(self.start / step - TOLERANCE), math.floor(self.end / step + TOLERANCE) + 1)
        context.work.spend(len(marks))
        numbers = {
            mark: word(str(mark // per_unit).replace("-", "−"), context.style) for mark in marks if mark % numbered == 0
        }
        overhang = max((number.width for number in numbers.values()), default=0.0) / 2
        across = {mark: overhang + mark * step - self.start for mark in marks}
        ticks = [
            outlines.line((x, 0), (x, (4 if mark in numbers else 3 if mark % half == 0 else 2) * MM))
            for mark, x in across.items()
        ]
        length = self.end - self.start
        items: list[Item] = [Path([outlines.line((overhang, 0), (overhang + length, 0)), *ticks], _TICK)]
        items += [number.at(across[mark] - number.width / 2, 5 * MM) for mark, number in numbers.items()]
        return Composed(Frame(length + 2 * overhang, 5 * MM + context.style.cap_height, items))
