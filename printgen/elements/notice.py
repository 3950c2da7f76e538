"""A copyright notice."""

from typing import Annotated

from printgen.compose.setting import Drawable, PrintedNotice, Room, Setting, Slice
from printgen.definition.spec.checking import option, required
from printgen.definition.spec.pieces import NoticeSpec
from printgen.definition.spec.values import YesNo, named
from printgen.elements.text import paragraph, pile
from printgen.model.frame import Frame, Tag
from printgen.model.spans import Span

NamedNotice = Annotated[NoticeSpec, named("notice")]


class Notice(Drawable):
    """A notice's © line, alone or after its terms."""

    kind = "notice"
    notice: NamedNotice = required("Which notice, such as `four-in-a-row`.")
    terms: YesNo = option(False, "Prints the terms too.")

    def slices(self, room: Room, setting: Setting) -> list[Slice]:
        line = Span(self.notice.line, bold=self.terms)
        spans = (*self.notice.terms, Span("\n"), line) if self.terms and self.notice.terms else (line,)
        return tagged(paragraph(spans, room.width, setting), PrintedNotice(self.notice.line, self.terms))

    def compose(self, room: Room, setting: Setting) -> Frame:
        return pile(self.slices(room, setting), setting.leaning)


def tagged(slices: list[Slice], *tags: object) -> list[Slice]:
    """The tags go with the last line, which is the © line."""
    return slices[:-1] + [
        last._replace(frame=Frame(*last.frame.size, [*last.frame.items, *map(Tag, tags)], last.frame.baseline))
        for last in slices[-1:]
    ]
