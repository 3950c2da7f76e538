"""An option's declaration, from which its flag, job key, Python keyword, control and clashes all come.

To declare an option, annotate a field of `PressOptions` (press/options.py) or `JobOptions` (job/options.py) with an
`Option`. The field gives the option its name and its default, and holds its value for the code that acts on it.
"""

from collections.abc import Callable, Iterator
from dataclasses import MISSING, dataclass, fields, is_dataclass, replace
from pathlib import Path
from typing import Any, Literal, NamedTuple

from printgen.messages.message import NO_MESSAGE, Message
from printgen.messages.problems import flag
from printgen.model import units

Choices = tuple[tuple[str, Message | str], ...]  # each a value and its label on the page
ControlKind = Literal["text", "number", "lines", "switch", "menu", "spreadsheet", "font", "file"]


@dataclass(frozen=True)
class Control:
    """A control is how the page offers an option. It goes under "For the printer" unless it says otherwise."""

    label: Message
    help: Message = NO_MESSAGE
    kind: ControlKind | None = None  # if it is not the one that `Option.control_kind` would choose
    choices: Choices = ()  # of a menu, whose first choice is its default; "" leaves the option out
    default: str = ""  # if that is not empty, "no" or the first choice
    placeholder: str = ""
    switch_values: tuple[str, str] = ("no", "yes")  # what a switch means when it is off, and on
    is_placed_by_form: bool = False  # web/forms/form.py decides where it goes, and for which layouts


@dataclass(frozen=True)
class Clash:
    """A clash names another option that this one does not go with. The error is reported against that other option."""

    other: str
    reason: Message  # it is followed by ", so it does not go with" and this option
    when_other: Callable[[Any], bool] = bool  # which values of the other option clash
    when_this: Callable[[Any], bool] = lambda _value: True  # which values of this option clash
    called: Message = NO_MESSAGE  # what the error calls this option, if not by its flag
    remedy: Message = NO_MESSAGE  # how to change the other option, if not by leaving it out


class Requirement(NamedTuple):
    """A requirement names another option that must be given with this one, and has the error for when it is not."""

    other: str
    message: Message
    hint: Message


@dataclass(frozen=True)
class Option:
    """An option of `printgen build`, and all that the command, job files, Python and the page need to know of it."""

    help: str  # for --help and the manual
    metavar: str = ""  # what follows the flag in --help
    parse: Callable[[str], object] = str  # turns typed text into the field's value, or raises BadValueError
    # "several" may be repeated. "pairs" is NAME=VALUE, and so is "multi-pairs", in which a name may have many values.
    form: Literal["value", "switch", "several", "pairs", "multi-pairs"] = "value"
    python_type: Any = str  # what the signature of `printgen.build` shows
    control: Control | None = None  # without one, the page does not offer it

    short_flag: str = ""
    environment: str = ""  # a variable that stands in for it on the command line
    completions: tuple[str, ...] = ()  # the words that a shell offers, if they are not those in `metavar`
    file_suffixes: tuple[str, ...] = ()  # a value with one of these names a file, though other values do not

    clashes: tuple[Clash, ...] = ()
    requires: Requirement | None = None
    neutral_values: tuple[object, ...] = ()  # like the default, these clash with nothing and need no backs
    takes_room: bool = False  # it is suspected, and tried without, when a layout does not fit
    needs_backs: bool = False  # it is refused if no piece has a back
    is_per_file: bool = False  # outputs that differ in it cannot be joined in one PDF
    is_in_job_files: bool = True
    is_saved_at_top: bool = False  # --save-job writes it once, above the outputs, if they all agree

    # `declared_options` takes the rest from the field.
    name: str = ""  # as Python spells it; give it only where it differs from the field's name
    attribute: str = ""
    default: object = None

    @property
    def flag(self) -> str:
        return str(flag(self.name))

    @property
    def key(self) -> str:
        """Return the name as a job file spells it."""
        return self.name.replace("_", "-")

    @property
    def takes_path(self) -> bool:
        return self.metavar in ("FILE", "PATH")

    @property
    def control_kind(self) -> ControlKind:
        """Return the kind of control that the declaration names, or else the one that suits the option."""
        if self.control and self.control.kind:
            return self.control.kind
        if self.control and self.control.choices:
            return "menu"
        if self.form == "switch":
            return "switch"
        return "number" if self.python_type is int else "text"

    def names_a_file(self, text: str) -> bool:
        return self.takes_path or Path(text).suffix.casefold() in self.file_suffixes

    def is_in_use(self, value: object) -> bool:
        """Return whether this value of the option asks for anything."""
        return value != self.default and value not in self.neutral_values


def switch(help: str, **more: Any) -> Option:
    """Declare an option that is on or off. The keywords are those of `Option`."""
    return Option(help, "", units.parse_yes_no, "switch", bool, **more)


def choice(help: str, *words: str, **more: Any) -> Option:
    """Declare an option that takes one of some words. The keywords are those of `Option`."""
    return Option(help, "|".join(words), lambda text: units.parse_choice(text, words), **more)


def whole_number(help: str, least: int, most: int, **more: Any) -> Option:
    """Declare an option that takes a whole number. The keywords are those of `Option`."""
    return Option(help, "N", lambda text: units.parse_whole(text, least, most), python_type=int, **more)


def declared_options(holder: Any) -> Iterator[Option]:
    """Yield the options that a dataclass declares, with those of any dataclass among its fields, in their order."""
    for field in fields(holder):
        if is_dataclass(field.type):
            yield from declared_options(field.type)
        for option in getattr(field.type, "__metadata__", ()):
            default = field.default if field.default_factory is MISSING else field.default_factory()
            yield replace(option, name=option.name or field.name, attribute=field.name, default=default)
