"""The `notice` element prints a copyright notice."""

from printgen.compose.composed import Composed
from printgen.compose.context import Context, Room
from printgen.compose.drawable import Drawable
from printgen.compose.lines import paragraph
from printgen.compose.slices import Slice, ending_with, pile
from printgen.definition.notices import NamedNotice, PrintedNotice
from printgen.definition.spec.checking import option, required
from printgen.definition.spec.values import YesNo
from printgen.messages.message import English
from printgen.messages.problems import BadValueError
from printgen.model.spans import Span


class Notice(Drawable):
    """A notice prints a © line, alone or after its terms."""

    kind = "notice"
    notice: NamedNotice = required("The name of the notice, such as `four-in-a-row`.")
    terms: YesNo = option(False, "Prints the terms too.")
    with_line: YesNo = option(True, "`no` prints the terms alone, for a side that has the © line elsewhere.")

    def verify(self) -> None:
        if not (self.terms or self.with_line):
            raise BadValueError(English("it has neither its line nor its terms"), English('add "terms: yes"'))

    def slices(self, room: Room, context: Context) -> list[Slice]:
        spans = self.notice.terms if self.terms else ()
        printed = PrintedNotice(self.notice.line, self.terms, self.with_line or not spans)
        if printed.with_line:
            line = Span(self.notice.line, bold=self.terms)
            spans = (*spans, Span("\n"), line) if spans else (line,)
        return ending_with(paragraph(spans, room.width, context), printed)

    def compose(self, room: Room, context: Context) -> Composed:
        return pile(self.slices(room, context), context.leaning)
