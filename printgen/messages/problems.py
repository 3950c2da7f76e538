"""Problems are values. Any stage may raise or report them, and the command or the page puts them into words."""

import difflib
import re
import shlex
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from pathlib import Path
from typing import Literal, NamedTuple

from printgen.messages.message import NO_MESSAGE, English, Joined, Message, OptionName, _, for_command, ngettext
from printgen.model import windows

MAX_ERRORS = 50
_EXCERPT_LENGTH = 100


class Place(NamedTuple):
    """A place is a spot in a file. Without a column, `line` is a spreadsheet's row; without a line, it is the file."""

    file: str
    line: int = 0
    column: int = 0
    length: int = 1
    source: str = ""
    last_row: int = 0  # of several rows that make one copy

    def __str__(self) -> str:
        if self.column:
            return f"{self.file}:{self.line}:{self.column}"
        if self.last_row > self.line:
            return f"{self.file}, rows {self.line} to {self.last_row}"
        return f"{self.file}, row {self.line}" if self.line else self.file

    def excerpt(self) -> list[str]:
        """Return the source line, and a second line that underlines the spot."""
        if not self.column:
            return []
        start = max(0, self.column - _EXCERPT_LENGTH + 20)
        shown = self.source[start : start + _EXCERPT_LENGTH]
        indent = self.column - 1 - start
        carets = "^" * max(1, min(self.length, len(shown) - indent))
        return [f"{self.line} | {shown}", f"{' ' * len(str(self.line))} | {' ' * indent}{carets}"]


@dataclass(frozen=True)
class Problem:
    """An error stops the build, a warning stops a strict one, and a note only informs."""

    message: Message
    place: Place | None = None
    hint: Message = NO_MESSAGE
    level: Literal["error", "warning", "note"] = "error"
    is_about_room: bool = False  # more room would mend it
    option: str = ""  # the option at fault, as Python names it: "paper", or "set players" for a parameter
    causes: tuple[str, ...] = ()  # options that are at fault together, which the message names
    unplaced: "Problem | None" = None  # what it was before it was put at a job file's line; the page shows that

    def __post_init__(self) -> None:
        if isinstance(self.message, English):  # what stays English stays so as a whole
            object.__setattr__(self, "hint", English(str(self.hint)))

    def or_at(self, place: Place | None) -> "Problem":
        """Return the problem with this place, unless it has one already."""
        return self if self.place else replace(self, place=place)

    def __str__(self) -> str:
        details = [str(self.place), *self.place.excerpt()] if self.place else []
        if self.hint:
            details.append(f"hint: {self.hint}")
        option = f"{flag(self.option)}: " if self.option else ""
        lines = [f"{self.level}: {option}{self.message}", *(f"  {detail}" for detail in details)]
        # A shared file must not be able to send control codes to the terminal.
        return "\n".join("".join(c if c.isprintable() else " " for c in line) for line in lines)


def flag(option: str) -> Message:
    """Return an option's name as the command line spells it. The page shows its label instead."""
    name, space, rest = option.partition(" ")
    return OptionName(f"--{name.replace('_', '-')}{space}{rest}", option)


def parameter_term(name: str) -> Message:
    """Return a parameter's name for a message. The page shows its label instead."""
    return OptionName(name, f"set {name}")


def layout_term(name: str) -> Message:
    """Return a layout's name for a message. The page shows its label instead."""
    return OptionName(name, f"layout {name}")


def about(subject: Message | str, message: Message) -> Message:
    """Return the message with its subject and a colon before it."""
    return English(f"{subject}: {message}") if isinstance(message, English) else Joined(": ", [subject, message])


def in_order(problems: Iterable[Problem]) -> list[Problem]:
    """Return each problem once. Neighbours that have a position in a file are sorted by it."""
    ordered = []
    for _has_no_position, found in groupby(dict.fromkeys(problems), lambda problem: not _file_position(problem)):
        ordered += sorted(found, key=_file_position)
    return ordered


def _file_position(problem: Problem) -> tuple[object, ...]:
    return problem.place if problem.place and problem.place.column else ()


class PrintgenError(Exception):
    """A layout, its data or the output is at fault. Its text tells all that was found."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, in_order(self.problems)))


class UsageError(PrintgenError):
    """The options are at fault."""


def error(
    message: Message, place: Place | None = None, hint: Message = NO_MESSAGE, causes: tuple[str, ...] = ()
) -> PrintgenError:
    return PrintgenError(Problem(message, place, hint, causes=causes))


def usage_error(
    message: Message, hint: Message = NO_MESSAGE, option: str = "", causes: tuple[str, ...] = ()
) -> UsageError:
    return UsageError(Problem(message, None, hint, option=option, causes=causes))


class BadValueError(ValueError):
    """A value cannot be read. The caller that knows where the value came from turns this into a problem."""

    is_about_room = False

    def __init__(self, message: Message, hint: Message = NO_MESSAGE, causes: tuple[str, ...] = ()) -> None:
        super().__init__(str(message))
        self.message, self.hint, self.causes = message, hint, causes

    def at(self, place: Place | None, subject: Message | str = "") -> Problem:
        """Return the problem at this place, with the subject before its message."""
        message = about(subject, self.message) if subject else self.message
        return Problem(message, place, self.hint, "error", self.is_about_room, causes=self.causes)

    def in_file(self, place: Place | None, key: str = "") -> Problem:
        """Return the problem as a mistake in a layout or a job file, which is never translated."""
        problem = self.at(place, key)
        return replace(problem, message=English(str(problem.message)))

    def in_element(self, place: Place | None, key: str) -> Problem:
        """Return the problem for an element's key. Only the command names the key, as the page never shows it."""
        return replace(self.at(place), message=for_command(self.message, f"{key}: {self}"))

    def of_option(self, option: str) -> Problem:
        """Return the problem as a mistake in this option."""
        return replace(self.at(None), option=option)


class TooTightError(BadValueError):
    """Something needs more room than it has."""

    is_about_room = True


@dataclass
class Report:
    """A report has the problems that a job has found, each once, and the files that it has tried to read."""

    problems: dict[Problem, None] = field(default_factory=dict)
    files: set[Path] = field(default_factory=set)
    errors: int = 0

    def add(self, *problems: Problem) -> None:
        for problem in problems:
            if problem not in self.problems:
                self.problems[problem] = None
                self.errors += problem.level == "error"
            if self.errors >= MAX_ERRORS:
                raise PrintgenError(
                    *self.problems, Problem(_("stopped at {most} errors", most=MAX_ERRORS), level="note")
                )

    def warn(
        self, message: Message, place: Place | None = None, hint: Message = NO_MESSAGE, causes: tuple[str, ...] = ()
    ) -> None:
        self.add(Problem(message, place, hint, "warning", causes=causes))

    def note(
        self, message: Message, place: Place | None = None, hint: Message = NO_MESSAGE, causes: tuple[str, ...] = ()
    ) -> None:
        self.add(Problem(message, place, hint, "note", causes=causes))

    def problems_with(self, failure: PrintgenError) -> list[Problem]:
        """Return the problems reported so far, followed by those of the failure that stopped the work."""
        return [*self.problems, *failure.problems]

    def stop_on_errors(self) -> None:
        if self.errors:
            raise PrintgenError(*self.problems)


def quoted(text: str) -> str:
    """Return the text in quotes, cut short if it is long."""
    return f'"{text}"' if len(text) <= 60 else f'"{text[:57]}..."'


def span(paths: Sequence[Path]) -> str:
    """Name the first and the last of some files in one folder."""
    return f"{paths[0]} to {paths[-1].name}" if paths[1:] else "".join(map(str, paths))


def as_typed(word: str) -> str:
    """Return a word as it is typed in a command: in the Command Prompt on Windows, and else in a POSIX shell."""
    if re.fullmatch(r"[\w=+:./-]+", word.replace("\\", "/") if windows.IS_WINDOWS else word):
        return word
    if windows.IS_WINDOWS:  # which has no single quotes, and where backslashes before a quote mark come in pairs
        escaped = re.sub(r'(\\+)(?="|$)', r"\1\1", word).replace('"', '""')
        return f'"{escaped}"'
    return shlex.quote(word) if re.search(r'["$`\\!]', word) else f'"{word}"'


_COUNTED: dict[str, Callable[[int], Message]] = {
    "group": lambda count: ngettext("{count:,} group", "{count:,} groups", count),
    "heading": lambda count: ngettext("{count:,} heading", "{count:,} headings", count),
    "name": lambda count: ngettext("{count:,} name", "{count:,} names", count),
    "page": lambda count: ngettext("{count:,} page", "{count:,} pages", count),
    "piece": lambda count: ngettext("{count:,} piece", "{count:,} pieces", count),
    "player": lambda count: ngettext("{count:,} player", "{count:,} players", count),
    "round": lambda count: ngettext("{count:,} round", "{count:,} rounds", count),
    "row": lambda count: ngettext("{count:,} row", "{count:,} rows", count),
    "sheet": lambda count: ngettext("{count:,} sheet", "{count:,} sheets", count),
    "table": lambda count: ngettext("{count:,} table", "{count:,} tables", count),
}


def counted(count: int, noun: str) -> Message:
    """Return a number with its noun, such as "3 sheets"."""
    return _COUNTED[noun](count)


def closest(word: str, known: Iterable[str], likeness: float = 0.65) -> str | None:
    """Return the known name that is most like the word, if any is like enough."""
    by_folded = {name.casefold(): name for name in known}
    matches = difflib.get_close_matches(word[:80].casefold(), by_folded, n=1, cutoff=likeness)
    return by_folded[matches[0]] if matches else None


def suggest(word: str, known: Iterable[str], *, list_all: bool = False) -> Message:
    """Return a hint for a name that is not among the known ones."""
    names = list(known)
    if not names:
        return _("there are none to choose from")
    listing, match = ", ".join(names[:40]), closest(word, names)
    if match is None:
        return _("choose from {names}", names=listing)
    if list_all:
        return _('did you mean "{match}"? Or choose from {names}', match=match, names=listing)
    return did_you_mean(word, names)


def did_you_mean(word: str, known: Iterable[str]) -> Message:
    """Return a hint with the known name that is nearest to the word, or an empty one if none is near."""
    match = closest(word, known)
    return _('did you mean "{match}"?', match=match) if match else NO_MESSAGE
