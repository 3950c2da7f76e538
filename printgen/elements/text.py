"""Text that wraps."""

from printgen.compose.setting import Drawable, Room, Setting, Slice
from printgen.definition.spec import values
from printgen.definition.spec.checking import option, required
from printgen.model.frame import Frame
from printgen.model.spans import Spans
from printgen.text.wrapping import wrap


class Text(Drawable):
    """Text that wraps. A lone text in a list of elements is short for this."""

    kind = "text"
    text: values.Text = required("The words. `**two stars**` make them bold.")
    keep_with_next: values.YesNo = option(
        False, "For a heading in a flow: it stays with what follows, and has more room above."
    )

    def slices(self, room: Room, setting: Setting) -> list[Slice]:
        lines = paragraph(self.text, room.width, setting)
        if not self.keep_with_next:
            return lines
        above = setting.style.size / 3
        return [Slice(line.frame, True, 0.0 if index else above) for index, line in enumerate(lines)]

    def compose(self, room: Room, setting: Setting) -> Frame:
        return pile(self.slices(room, setting), setting.leaning)


def paragraph(spans: Spans, width: float, setting: Setting) -> list[Slice]:
    """Its lines, tied so that neither the first nor the last is left alone in a column."""
    setting.effort.spend(sum(1 + len(span.text) // 8 + span.text.count(" ") // 2 for span in spans))
    lines = wrap(spans, setting.style, width)
    last = len(lines) - 1
    return [Slice(line, index in (0, last - 1) and index < last) for index, line in enumerate(lines)]


def pile(slices: list[Slice], leaning: float = 0.0) -> Frame:
    width = max((part.frame.width for part in slices), default=0.0)
    items, y = [], 0.0
    for index, (frame, _, gap) in enumerate(slices):
        y += gap if index else 0.0
        items.append(frame.at((width - frame.width) * leaning, y))
        y += frame.height
    return Frame(width, y, items, slices[0].frame.baseline if slices else None)


def spaced(groups: list[list[Slice]], gap: float) -> list[Slice]:
    """The groups one after another, with a gap between them."""
    return [
        part if index else part._replace(gap_before=gap + part.gap_before)
        for group in groups
        for index, part in enumerate(group)
    ]
