"""Somebody's own text, set word for word."""

import re
from dataclasses import replace
from itertools import groupby
from typing import Annotated

from printgen.compose import box
from printgen.compose.setting import Drawable, PrintedNotice, Room, Setting, Slice, WrittenIn
from printgen.definition.source.nodes import Node
from printgen.definition.spec.checking import Checker, option, required
from printgen.definition.spec.elements import Child
from printgen.definition.spec.styles import Style
from printgen.definition.spec.values import Distance, Words, loads, parsed
from printgen.definition.top_level import parse_language
from printgen.elements.notice import NamedNotice, tagged
from printgen.elements.text import paragraph, pile, spaced
from printgen.model import files
from printgen.model.frame import Frame
from printgen.model.problems import BadValueError, Place, quoted
from printgen.model.spans import Span, Spans, tidy
from printgen.model.units import MM

_RUN_IN_HEADING = re.compile(r"[^.:!?]{1,45}:(?=\s|$)")
_LONGEST_TITLE = 60
_LONGEST_CAPTION_END = 40
_TEXT_FILE = loads("text file", files.decode, 1)


def _paragraphs(node: Node, checker: Checker) -> tuple[str, ...]:
    text = _TEXT_FILE.read(node, checker).noted(Place(checker.read(node)), checker.report)
    return tuple(" ".join(line.split()) for line in tidy(text).splitlines() if line.strip())


class Verbatim(Drawable):
    """A text file, word for word, each line a paragraph. A title, and words before a colon, are bold."""

    kind = "verbatim"
    verbatim: Annotated[tuple[str, ...], replace(_TEXT_FILE, read=_paragraphs)] = required("The file.")
    title_style: Style | None = option(None, "The style of its title.")
    gap: Distance = option(1.2 * MM, "Room between the paragraphs.")
    captions: Words = option(
        (), "How the captions of pictures begin. Lines of nothing but captions give way to `figure`."
    )
    figure: Child | None = option(None, "The element to draw in place of the captions.")
    notice: NamedNotice | None = option(None, "A notice whose terms and line the file must hold.")
    language: Annotated[str, parsed(parse_language, "language code")] = option("", "The file's language, for the PDF.")

    def verify(self) -> None:
        if not self.notice:
            return
        hint = "the owner's terms ask that nothing is left out: use the whole text"
        begin, whole = self.notice.terms_begin, " ".join(self.verbatim)
        starts = [index for index, line in enumerate(self.verbatim) if line.casefold().startswith(begin.casefold())]
        terms = [" ".join(self.verbatim[index : index + 2])[len(begin) :].strip() for index in starts]
        # A heading with nothing after it but the next heading or the © line is no paragraph.
        if not any(
            text and not _RUN_IN_HEADING.match(text) and not text.startswith(self.notice.line) for text in terms
        ):
            raise BadValueError(f"the file lacks the copyright paragraph, which begins {quoted(begin)}", hint)
        if self.notice.line not in whole:
            raise BadValueError(f"the file lacks the line {quoted(self.notice.line)}", hint)

    def slices(self, room: Room, setting: Setting) -> list[Slice]:
        groups: list[list[Slice]] = []
        for is_captions, lines in groupby(self.verbatim, self._is_captions):
            if is_captions and self.figure:
                groups[-1:] = [[*last[:-1], last[-1]._replace(keep_with_next=True)] for last in groups[-1:] if last]
                groups.append(box.sliced(self.figure, room, setting))
                continue
            for line in lines:
                is_title = not groups and len(line) <= _LONGEST_TITLE and ":" not in line
                if is_title:
                    title = paragraph((Span(line, True),), room.width, setting.styled(self.title_style))
                    groups.append([part._replace(keep_with_next=True) for part in title])
                else:
                    groups.append(paragraph(_with_heading(line), room.width, setting))
        tags = [
            self.notice and PrintedNotice(self.notice.line, True),
            self.language and WrittenIn(self.language),
        ]
        return tagged(spaced(groups, self.gap), *filter(None, tags))

    def compose(self, room: Room, setting: Setting) -> Frame:
        return pile(self.slices(room, setting), setting.leaning)

    def _is_captions(self, line: str) -> bool:
        if not self.captions or not line.startswith(self.captions):
            return False
        ends = re.split("|".join(map(re.escape, self.captions)), line)
        return all(len(end) <= _LONGEST_CAPTION_END and not re.search("[.:,!?]", end.rstrip(". ")) for end in ends)


def _with_heading(line: str) -> Spans:
    heading = _RUN_IN_HEADING.match(line)
    return (Span(heading[0], True), Span(line[heading.end() :])) if heading else (Span(line),)
