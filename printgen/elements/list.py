"""A list with bullets or numbers."""

from dataclasses import replace

from printgen.compose.setting import Drawable, Room, Setting, Slice
from printgen.definition.spec.checking import option, required
from printgen.definition.spec.values import Distance, Text, YesNo
from printgen.elements.label import word
from printgen.elements.text import paragraph, pile, spaced
from printgen.model.frame import Frame
from printgen.model.units import MM


class Bullets(Drawable):
    """Texts with a bullet or a number in front of each."""

    kind = "list"
    texts: tuple[Text, ...] = required("The texts.", alias="list")
    numbered: YesNo = option(False, "Numbers in place of bullets.")
    gap: Distance = option(0.6 * MM, "Room between the texts.")

    def slices(self, room: Room, setting: Setting) -> list[Slice]:
        style = replace(setting.style, bold=True, colour=setting.colours["accent"])
        markers = [word(f"{index + 1}." if self.numbered else "•", style) for index in range(len(self.texts))]
        indent = max((marker.width for marker in markers), default=0.0) + style.size * 0.45
        entries = []
        for marker, spans in zip(markers, self.texts, strict=True):
            lines = paragraph(spans, room.width - indent, setting)
            width = room.width if room.wide else indent + max((line.frame.width for line in lines), default=0.0)
            lead = [marker.at(0, style.baseline - marker.height)]
            entries.append(
                [
                    line._replace(
                        frame=Frame(
                            width,
                            line.frame.height,
                            [*lead[index:], line.frame.at(indent, 0)],
                            style.baseline,
                        )
                    )
                    for index, line in enumerate(lines)
                ]
            )
        return spaced(entries, self.gap)

    def compose(self, room: Room, setting: Setting) -> Frame:
        return pile(self.slices(room, setting))
