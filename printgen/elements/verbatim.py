"""The `verbatim` element prints a text file word for word."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import Annotated

from printgen.compose import box
from printgen.compose.composed import Composed, WrittenIn
from printgen.compose.context import Context, Room
from printgen.compose.drawable import Drawable
from printgen.compose.lines import paragraph
from printgen.compose.slices import Slice, ending_with, pile, spaced
from printgen.definition.notices import RUN_IN_HEADING, NamedNotice, PrintedNotice, check_owners_text
from printgen.definition.source.nodes import Node
from printgen.definition.spec.checking import Checker, option, required
from printgen.definition.spec.elements import Box, Child
from printgen.definition.spec.styles import Style
from printgen.definition.spec.values import Distance, Words, loads, parsed
from printgen.definition.top_level import parse_language
from printgen.messages.problems import Place
from printgen.model import files
from printgen.model.spans import Span, Spans, tidy
from printgen.model.units import MM

_MAX_TITLE_LENGTH = 60
_MAX_CAPTION_LENGTH = 40
_TEXT_FILE = loads("text file", files.decode, 1)


def _read_paragraphs(node: Node, checker: Checker) -> tuple[str, ...]:
    text = _TEXT_FILE.read(node, checker).text_with_note(Place(checker.read(node)), checker.report)
    return tuple(" ".join(line.split()) for line in tidy(text).splitlines() if line.strip())


class Verbatim(Drawable):
    """This prints a text file word for word. Each line is a paragraph. A title, and words before a colon, are bold."""

    kind = "verbatim"
    verbatim: Annotated[tuple[str, ...], replace(_TEXT_FILE, read=_read_paragraphs)] = required("The file.")
    title_style: Style | None = option(None, "The style of its title.")
    gap: Distance = option(1.2 * MM, "The space between the paragraphs.")
    captions: Words = option(
        (), "The first words of picture captions. `figure` replaces lines that hold only captions."
    )
    figure: Child | None = option(None, "The element to draw in place of the captions.")
    notice: NamedNotice | None = option(None, "A notice whose terms and © line must be in the file.")
    language: Annotated[str, parsed(parse_language, "language code")] = option("", "The file's language, for the PDF.")

    def verify(self) -> None:
        if self.notice:
            check_owners_text(self.notice, self.verbatim)

    def slices(self, room: Room, context: Context) -> list[Slice]:
        groups: list[list[Slice]] = []
        unmarked = context._replace(style=context.style._replace(markup=False))
        for are_captions, lines in groupby(self.verbatim, self._is_caption_line):
            if are_captions and self.figure:
                if groups and (previous := groups.pop()):  # the line before the figure stays with it
                    groups.append([*previous[:-1], previous[-1]._replace(keep_with_next=True)])
                groups.append(box.sliced(self.figure, room, context))
                continue
            for line in lines:
                is_title = not groups and len(line) <= _MAX_TITLE_LENGTH and ":" not in line
                if is_title:
                    title = paragraph((Span(line, bold=True),), room.width, context.styled(self.title_style))
                    groups.append([part._replace(keep_with_next=True) for part in title])
                else:
                    groups.append(paragraph(_embolden_heading(line), room.width, unmarked))
        slices = spaced(groups, self.gap)
        if self.notice:
            slices = ending_with(slices, PrintedNotice(self.notice.line, True))
        return ending_with(slices, WrittenIn(self.language)) if self.language else slices

    def idle_keys(self, box: Box) -> Iterator[tuple[str, str]]:
        if self.figure and not self.captions:
            yield "figure", 'without "captions"'
        if self.captions and not self.figure:
            yield "captions", 'without a "figure"'

    def compose(self, room: Room, context: Context) -> Composed:
        return pile(self.slices(room, context), context.leaning)

    def _is_caption_line(self, line: str) -> bool:
        """Return whether a line holds only captions: their first words, each with a short phrase after it."""
        if not self.captions or not line.startswith(self.captions):
            return False
        phrases = re.split("|".join(map(re.escape, self.captions)), line)
        return all(
            len(phrase) <= _MAX_CAPTION_LENGTH and not re.search("[.:,!?]", phrase.rstrip(". ")) for phrase in phrases
        )


def _embolden_heading(line: str) -> Spans:
    """Return a line's spans, with any heading before a colon in bold."""
    heading = RUN_IN_HEADING.match(line)
    if not heading:
        return (Span(line),)
    # The two are one sentence, which must not be set apart as values are.
    return Span(heading[0], bold=True, origin="layout"), Span(line[heading.end() :], origin="layout")
