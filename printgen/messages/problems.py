"""What can go wrong, as values: raised or reported anywhere, and put into words in one place."""

import difflib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from pathlib import Path
from typing import Literal, NamedTuple

from printgen.messages.message import NO_MESSAGE, English, Joined, Message, OptionName, _, for_command, ngettext

MAX_ERRORS = 50
_EXCERPT = 100


class Place(NamedTuple):
    """A spot in a file. Without a column, `line` is a spreadsheet row; without a line, the whole file."""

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
        """The source line with the spot underlined."""
        if not self.column:
            return []
        start = max(0, self.column - _EXCERPT + 20)
        shown = self.source[start : start + _EXCERPT]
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
    option: str = ""  # the one at fault, as Python names it: "paper", or "set players" for a parameter
    causes: tuple[str, ...] = ()  # options that are at fault together, which the message names

    def __post_init__(self) -> None:
        if isinstance(self.message, English):  # what stays English stays so as a whole
            object.__setattr__(self, "hint", English(str(self.hint)))

    def or_at(self, place: Place | None) -> "Problem":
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
    """An option as the command line spells it."""
    name, space, rest = option.partition(" ")
    return OptionName(f"--{name.replace('_', '-')}{space}{rest}", option)


def parameter_term(name: str) -> Message:
    return OptionName(name, f"set {name}")


def layout_term(name: str) -> Message:
    return OptionName(name, f"layout {name}")


def about(subject: Message | str, message: Message) -> Message:
    return English(f"{subject}: {message}") if isinstance(message, English) else Joined(": ", [subject, message])


def in_order(problems: Iterable[Problem]) -> list[Problem]:
    """Each once. Those that were found in one go are listed as a reader meets them in the file."""
    ordered = []
    for _has_no_spot, found in groupby(dict.fromkeys(problems), lambda problem: not _spot(problem)):
        ordered += sorted(found, key=_spot)
    return ordered


def _spot(problem: Problem) -> tuple[object, ...]:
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
    """A value that cannot be read. Whoever knows where it stood turns it into a problem."""

    is_about_room = False

    def __init__(self, message: Message, hint: Message = NO_MESSAGE, causes: tuple[str, ...] = ()) -> None:
        super().__init__(str(message))
        self.message, self.hint, self.causes = message, hint, causes

    def at(self, place: Place | None, subject: Message | str = "") -> Problem:
        message = about(subject, self.message) if subject else self.message
        return Problem(message, place, self.hint, "error", self.is_about_room, causes=self.causes)

    def in_file(self, place: Place | None, key: str = "") -> Problem:
        """A mistake in a layout or a job file, which stays English."""
        problem = self.at(place, key)
        return replace(problem, message=English(str(problem.message)))

    def in_element(self, place: Place | None, key: str) -> Problem:
        """For what a person's value may cause. Only the command names the key, which they have never seen."""
        return replace(self.at(place), message=for_command(self.message, f"{key}: {self}"))

    def of_option(self, option: str) -> Problem:
        return replace(self.at(None), option=option)


class TooTightError(BadValueError):
    """Something needs more room than it has."""

    is_about_room = True


@dataclass
class Report:
    """What a job has found so far, each problem once, and the files that it has tried to read."""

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
    return f'"{text}"' if len(text) <= 60 else f'"{text[:57]}..."'


def span(paths: Sequence[Path]) -> str:
    """The first and the last of some files in one folder."""
    return f"{paths[0]} to {paths[-1].name}" if paths[1:] else "".join(map(str, paths))


def as_typed(word: str) -> str:
    """For a command in a hint. Double quotes serve in every shell."""
    return f'"{word}"' if " " in word else word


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
    return _COUNTED[noun](count)


def closest(word: str, known: Iterable[str], likeness: float = 0.65) -> str | None:
    by_folded = {name.casefold(): name for name in known}
    matches = difflib.get_close_matches(word[:80].casefold(), by_folded, n=1, cutoff=likeness)
    return by_folded[matches[0]] if matches else None


def suggest(word: str, known: Iterable[str], *, list_all: bool = False) -> Message:
    """A hint for a name that is not among the known ones."""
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
