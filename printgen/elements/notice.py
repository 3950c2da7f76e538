"""A copyright notice."""

from printgen.compose.composed import Composed
from printgen.compose.context import Context, Room
from printgen.compose.drawable import Drawable
from printgen.compose.lines import paragraph
from printgen.compose.slices import Slice, ending_with, pile
from printgen.definition.notices import NamedNotice, PrintedNotice
from printgen.definition.spec.checking import option, required
from printgen.definition.spec.values import YesNo
from printgen.model.spans import Span


class Notice(Drawable):
    """A notice's © line, alone or after its terms."""

    kind = "notice"
    notice: NamedNotice = required("Which notice, such as `four-in-a-row`.")
    terms: YesNo = option(False, "Prints the terms too.")

    def slices(self, room: Room, context: Context) -> list[Slice]:
        line = Span(self.notice.line, bold=self.terms)
        spans = (*self.notice.terms, Span("\n"), line) if self.terms and self.notice.terms else (line,)
        return ending_with(paragraph(spans, room.width, context), PrintedNotice(self.notice.line, self.terms))

    def compose(self, room: Room, context: Context) -> Composed:
        return pile(self.slices(room, context), context.leaning)
