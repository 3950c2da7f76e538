"""The `list` element sets texts with bullets or numbers."""

from collections.abc import Iterator

from printgen.compose.composed import Composed
from printgen.compose.context import Context, Room
from printgen.compose.drawable import Drawable
from printgen.compose.lines import paragraph, word
from printgen.compose.slices import Slice, pile, spaced
from printgen.definition.spec.checking import option, required
from printgen.definition.spec.elements import Box
from printgen.definition.spec.values import Distance, Text, YesNo
from printgen.model.frame import Frame
from printgen.model.units import MM


class ListElement(Drawable):
    """A list puts a bullet or a number before each text."""

    kind = "list"
    texts: tuple[Text, ...] = required("The texts.", alias="list")
    numbered: YesNo = option(False, "Uses numbers instead of bullets.")
    gap: Distance = option(0.6 * MM, "The space between the texts.")

    def slices(self, room: Room, context: Context) -> list[Slice]:
        style = context.style._replace(bold=True, colour=context.colours.accent)
        markers = [word(f"{index + 1}." if self.numbered else "•", style) for index in range(len(self.texts))]
        indent = max((marker.width for marker in markers), default=0.0) + style.size * 0.45
        entries = []
        for marker, spans in zip(markers, self.texts, strict=True):
            lines = paragraph(spans, room.width - indent, context)
            width = room.width if room.wide else indent + max((line.frame.width for line in lines), default=0.0)
            placed_marker = marker.at(0, style.baseline - marker.height)
            entry: list[Slice] = []
            for line in lines:
                items = [line.frame.at(indent, 0)] if entry else [placed_marker, line.frame.at(indent, 0)]
                entry.append(line.with_frame(Frame(width, line.frame.height, items, style.baseline)))
            entries.append(entry)
        return spaced(entries, self.gap)

    def idle_keys(self, box: Box) -> Iterator[tuple[str, str]]:
        if box.align in ("centre", "right") and box.width is None:
            yield "align", 'on a list that fills the width; add "width: auto"'

    def compose(self, room: Room, context: Context) -> Composed:
        return pile(self.slices(room, context))
