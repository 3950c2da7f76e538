"""A notice is what an owner asks to have printed with their material. This module has every check of one."""

import re
from collections.abc import Container, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from typing import Annotated, NamedTuple

from printgen.definition import catalogue
from printgen.definition.source.nodes import Map, Scalar
from printgen.definition.spec.checking import Spec, option, required
from printgen.definition.spec.values import Text, Word, Words, as_list, named
from printgen.definition.top_level import SharedSpec, built_in_texts, read_checked
from printgen.messages.message import English, _
from printgen.messages.problems import BadValueError, Place, Problem, Report, quoted

RUN_IN_HEADING = re.compile(r"[^.:!?]{1,45}:(?=\s|$)")


class NoticeSpec(Spec):
    """An owner's conditions. A layout that defines or uses one does not build without it."""

    line: Word = required("The line that must be on every printed side.")
    terms: Text = option((), "The terms, which must be printed once in every set.")
    part: Word = option("", "A part that every set must include, such as the instructions.")
    terms_begin: Word = option("", "How the paragraph with the terms begins in the owner's own text.")
    reminder: Word = option("", "What the page says of the terms, beside the PDF.")
    covers: Words = option((), "Names of built-in texts that bring the notice with them, wherever they are printed.")


NamedNotice = Annotated[NoticeSpec, named("notice")]


class PrintedNotice(NamedTuple):
    """A finding that a side prints a notice's line, its terms or both."""

    line: str
    with_terms: bool
    with_line: bool = True


def replaced(defined: Map, inherited: Map) -> Iterator[Problem]:
    """Yield a problem for each notice that a file defines although it has inherited one of that name."""
    for name in defined:
        if name in inherited:
            message = English(f"the notice {quoted(name)} cannot be replaced")
            yield Problem(message, defined.key_places[name], English("give your own notice another name"))


def unmet(
    notices: Mapping[str, NoticeSpec], parts: Container[str], sides: Sequence[Sequence[object]], layout: Place
) -> Iterator[Problem]:
    """Yield a problem for each condition that a copy does not meet. `sides` has the findings of each side."""
    for name, notice in notices.items():
        printed = [
            [found for found in side if isinstance(found, PrintedNotice) and found.line == notice.line]
            for side in sides
        ]
        alternative = f'; a game of your own needs no "use: [{name}]"'
        if not all(any(found.with_line for found in side) for side in printed):
            message = English(f"the copyright notice {quoted(notice.line)} must be on every printed side")
            yield Problem(message, layout, English(f'add "- notice: {name}"{alternative}'))
        if notice.part and notice.part not in parts:
            message = English(f"the copyright notice lets this be printed only with its {notice.part}")
            yield Problem(message, layout, English(f'add "- part: {notice.part}"{alternative}'))
        elif notice.terms and not any(found.with_terms for side in printed for found in side):
            message = English("the copyright notice's terms are not printed")
            yield Problem(message, layout, English(f'add "- {{notice: {name}, terms: yes}}"{alternative}'))


def dropped(notices: Container[str], wording: Sequence[str], layout: Place) -> Iterator[Problem]:
    """Yield a problem for covered text that lacks its notice. It compares words, so a written-out copy counts."""
    words, reported = _comparable(" ".join(wording)), set()
    for text, comparable, notice, file in _covered():
        if notice not in notices and notice not in reported and comparable in words:
            reported.add(notice)
            yield Problem(
                English(f"the layout prints {quoted(text)} without the copyright notice that must go with it"),
                layout,
                English(f'add "use: [{file}]" and "- notice: {notice}", or use a title and rules of your own'),
            )


@lru_cache(maxsize=4)  # Most copies have the same wording as the one before.
def _comparable(text: str) -> str:
    return "".join(text.casefold().replace("*", "").replace("×", "x").split())


@cache
def _covered() -> list[tuple[str, str, str, str]]:
    """Return each covered text as written and as compared, with its notice and that notice's shared file."""
    covered = []
    for file, path in catalogue.shared_files().items():
        for name, notice in (read_checked(path, SharedSpec, Report()).notices or {}).items():
            if not isinstance(notice, Map) or "covers" not in notice:
                continue
            for language in catalogue.languages():
                known = built_in_texts(language)
                texts = [known.get(text.text) for text in as_list(notice["covers"]) if isinstance(text, Scalar)]
                covered += [
                    (text.text, _comparable(text.text), name, file) for text in texts if isinstance(text, Scalar)
                ]
    return covered


def check_owners_text(notice: NoticeSpec, paragraphs: Sequence[str]) -> None:
    """Raise BadValueError unless the text holds the notice's terms and its line."""
    hint = _("the owner's terms ask that nothing is left out: use the whole text")
    begin = notice.terms_begin
    starts = [index for index, line in enumerate(paragraphs) if line.casefold().startswith(begin.casefold())]
    terms = [" ".join(paragraphs[index : index + 2])[len(begin) :].strip() for index in starts]
    # A heading with nothing after it but the next heading or the © line is no paragraph.
    if not any(text and not RUN_IN_HEADING.match(text) and not text.startswith(notice.line) for text in terms):
        raise BadValueError(
            _("the file lacks the copyright paragraph, which begins {begin}", begin=quoted(begin)), hint
        )
    if notice.line not in " ".join(paragraphs):
        raise BadValueError(_("the file lacks the line {line}", line=quoted(notice.line)), hint)
