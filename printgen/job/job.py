"""A job and its outputs, read the same way from the command line and from Python."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from printgen.job.options import OPTIONS, Option
from printgen.messages.message import English, Joined, Message, _
from printgen.messages.problems import BadValueError, Place, PrintgenError, Problem, UsageError, flag
from printgen.press.options import PressOptions

if TYPE_CHECKING:
    from printgen.definition.gathering import GatherSpec

GivenRows = Sequence[Mapping[str, str]]


@dataclass(frozen=True, eq=False)
class Output:
    """Layouts, the rows to print them with, and how they go through the press. It gives one file, or one for each."""

    layouts: tuple[str, ...] = ()
    given: Mapping[str, Any] = field(default_factory=dict)  # the options as they were typed
    press: PressOptions = field(default_factory=PressOptions)
    destination: str = "output"
    format: str = "pdf"
    dpi: int | None = None
    lang: str | None = None
    values: Mapping[str, str] = field(default_factory=dict)
    copies: int | None = None
    start: int | None = None
    seed: int = 0
    data: Path | GivenRows | None = None
    column: Mapping[str, str] = field(default_factory=dict)  # the heading that gives each name
    group: int | None = None
    font: tuple[Path, ...] = ()
    only: Mapping[str, list[str]] = field(default_factory=dict)
    save_job: Path | None = None
    strict: bool = False
    # The rest comes from a job file alone.
    places: Mapping[str, Place] = field(default_factory=dict)  # of the options that it gives, and of each "set NAME"
    gather: "GatherSpec | None" = None
    own_values: frozenset[str] = frozenset()  # the names that it sets for this output alone

    @property
    def is_one_file(self) -> bool:
        return self.destination == "-" or self.destination.casefold().endswith(".pdf")

    def changed(self, changes: Mapping[str, object]) -> "Output":
        """With other options. None leaves one out."""
        return read_output(self.layouts, {**self.given, **changes}, self.places, self.gather, self.own_values)

    def located(self, problem: Problem) -> Problem:
        """A problem with an option that a job file gives is told as a line of that file."""
        place = self.places.get(problem.option)
        if place is None or problem.place:
            return problem
        key = problem.option.replace("_", "-")
        return replace(problem, message=English(f"{key}: {problem.message}"), place=place, option="")

    def failure(self, problem: Problem) -> PrintgenError:
        problem = self.located(problem)
        return PrintgenError(problem) if problem.place else UsageError(problem)

    def refusal(self, message: Message, hint: Message, option: str) -> PrintgenError:
        return self.failure(Problem(message, None, hint, option=option))


@dataclass(frozen=True)
class Job:
    outputs: tuple[Output, ...]


def read_output(
    layouts: Sequence[object],
    options: Mapping[str, object],
    places: Mapping[str, Place] = {},
    gather: "GatherSpec | None" = None,
    own_values: frozenset[str] = frozenset(),
) -> Output:
    """`options` has values by the names in the table. One of the wrong Python type raises TypeError."""
    given = as_given(options)
    own: dict[str, Any] = {"places": places, "gather": gather, "own_values": own_values}
    press: dict[str, Any] = {}
    for name, typed in given.items():
        option = OPTIONS[name]
        try:
            (press if option.is_of_press else own)[option.attribute] = _parsed(option, typed)
        except BadValueError as failure:
            raise UsageError(failure.of_option(name)) from failure
    press["is_die_cut"] = own.get("format") == "png" and "paper" in press and press["paper"].is_piece
    output = Output(read_layouts(layouts), given, PressOptions(**press), **own)
    _refuse_clashes(output)
    return output


def read_layouts(layouts: Sequence[object]) -> tuple[str, ...]:
    return tuple(_text("a layout", layout) for layout in layouts)


def as_given(options: Mapping[str, object]) -> dict[str, Any]:
    """Those that have a value, as they would be typed."""
    return {
        name: _as_typed(OPTIONS[name], value)
        for name, value in options.items()
        if not (value is None or (value is False and OPTIONS[name].form == "switch") or value in ((), {}))
    }


def _as_typed(option: Option, value: object) -> object:
    name = option.name
    if option.form == "pairs":
        return _pairs(name, value)
    if option.form == "several":
        return _texts(name, value)
    if option.form == "choices":
        return {_text(f"a name in {name}", key): _texts(name, item) for key, item in _mapping(name, value).items()}
    if name == "data" and isinstance(value, list | tuple):
        return [_pairs("a row of data", row) for row in value]
    return _text(name, value)


def _parsed(option: Option, typed: object) -> object:
    if isinstance(typed, str):
        return option.parse(typed)
    if option.form == "several" and isinstance(typed, list):
        return tuple(map(option.parse, typed))
    return typed


def _texts(what: str, value: object) -> list[str]:
    return [_text(what, item) for item in (value if isinstance(value, list | tuple) else [value])]


def _mapping(what: str, value: object) -> Mapping[object, object]:
    if not isinstance(value, Mapping):
        raise TypeError(f"{what} takes a dict of names and values, not {type(value).__name__}")
    return value


def _pairs(what: str, value: object) -> dict[str, str]:
    pairs = _mapping(what, value).items()
    return {_text(f"a name in {what}", key): _value(f"{what} {key}", item) for key, item in pairs}


def _value(what: str, value: object) -> str:
    if isinstance(value, list | tuple):
        return "".join(f"{_value(what, item)};" for item in value)
    if isinstance(value, set | frozenset):
        raise TypeError(f"{what} takes a list, as a set has no order")
    return "" if value is None else _text(what, value)


def _text(what: str, value: object) -> str:
    """As it would be typed on the command line."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, os.PathLike):
        return os.fsdecode(value)
    has_no_words = type(value).__str__ is object.__str__ and not isinstance(value, int | float)
    if has_no_words or isinstance(value, bytes):
        raise TypeError(f"{what} takes text, a number or a path, not {type(value).__name__}")
    return str(value)


def _refuse_clashes(output: Output) -> None:
    press = output.press
    if output.group and output.data is None:
        raise output.refusal(_("it seats a list of names, and none is given"), _("add --data FILE"), "group")
    if output.column and output.data is None:
        raise output.refusal(_("it names a spreadsheet's column, and none is given"), _("add --data FILE"), "column")
    if output.dpi and "format" not in output.given:
        raise output.refusal(
            English("it is for pictures, and a PDF has no dpi"), English("add --format png, or leave out --dpi"), "dpi"
        )
    if output.format == "png" and output.is_one_file and "output" not in output.places:
        raise output.refusal(English("png gives a file for each page"), English("give -o a folder"), "format")
    two_sided = {
        flag("side"): press.side,
        flag("back_offset"): press.back_offset,
        flag("duplex"): press.duplex in ("long", "short"),
    }
    unfolded = _("leave out {option}", option=flag("fold"))
    if press.fold == "gutter":
        _refuse(output, "fold", _("it prints fronts and backs on one side of the sheet"), two_sided, unfolded)
    if press.fold == "booklet":
        clashes: dict[Message, object] = {flag("up"): press.up, flag("stack"): press.stack}
        _refuse(output, "fold", _("a booklet has its own order of pages"), clashes, unfolded)
    if press.poster:
        clashes = {
            flag("up"): press.up,
            flag("stack"): press.stack,
            flag("crop_marks"): press.crop_marks,
            flag("bleed"): press.bleed,
            flag("fold"): press.fold,
            **two_sided,
            _("--paper piece"): press.paper.is_piece,
        }
        reason = _("it spreads one piece over several one-sided sheets")
        _refuse(output, "poster", reason, clashes, _("leave out {option}", option=flag("poster")))
    if press.paper.is_piece:
        clashes = {flag("stack"): press.stack, flag("up"): press.up not in (None, 1), flag("fold"): press.fold}
        _refuse(output, "paper", _("piece is one piece a page"), clashes, _("use --paper {paper}", paper="A4"))


def _refuse(
    output: Output, option: str, reason: Message, clashes: Mapping[Message, object], other_way: Message
) -> None:
    for other, is_given in clashes.items():
        if is_given:
            message = _("{reason}, so it does not go with {option}", reason=reason, option=other)
            hint = Joined(_(", or "), [_("leave out {option}", option=other), other_way])
            raise output.refusal(message, hint, option)
