"""One line of text. Where it differs from copy to copy it becomes a slot."""

from printgen.compose.setting import Drawable, Room, Setting
from printgen.definition.spec.checking import required
from printgen.definition.spec.values import Line
from printgen.model.frame import Frame, Item, Rect, Slot
from printgen.model.spans import Span, Spans
from printgen.model.units import LONGEST
from printgen.text.single_line import SingleLine
from printgen.text.style import TextStyle


class Label(Drawable):
    """One line that shrinks to its room, down to 7 pt. Use it for names and numbers that differ between copies."""

    kind = "label"
    label: Line = required("The words.")

    def compose(self, room: Room, setting: Setting) -> Frame:
        return single_line(self.label, room, setting)


def single_line(spans: Spans, room: Room, setting: Setting, headroom: float = 0.0) -> Frame:
    style, width = setting.style, room.width
    items: list[Item]
    if any(span.variable for span in spans):
        line = SingleLine(spans, style, width, setting.leaning, headroom)
        items = [Slot(line.set, Rect(0, style.baseline - style.cap_height, width, style.cap_height), style.size)]
    else:
        runs = SingleLine(spans, style, width, 0.0, headroom).set({})
        width, items = max((run.x + run.width for run in runs), default=0.0), list(runs)
    return Frame(width, style.line_height, items, style.baseline)


def word(text: str, style: TextStyle, width: float = LONGEST) -> Frame:
    """A short text that an element supplies itself, in a frame as tall as its capitals."""
    runs = [run._replace(y=style.cap_height) for run in SingleLine((Span(text),), style, width, 0.0).set({})]
    return Frame(sum(run.width for run in runs), style.cap_height, runs, style.cap_height)
