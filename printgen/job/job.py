"""A job and its outputs, read the same way from the command line and from Python."""

import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from printgen.job.options import OPTIONS, PRESS_OPTIONS, JobOptions
from printgen.messages.message import English, Joined, Message, _
from printgen.messages.problems import BadValueError, Place, PrintgenError, Problem, UsageError, flag
from printgen.model.declaration import Clash, Option
from printgen.press.options import PressOptions

if TYPE_CHECKING:
    from printgen.definition.gathering import GatherSpec


@dataclass(frozen=True, eq=False)
class Output(JobOptions):
    """An output is layouts, their rows and their options. It gives one file, or one for each edition."""

    layouts: tuple[str, ...] = ()
    given: Mapping[str, Any] = field(default_factory=dict)  # the options as they were typed
    # The rest comes from a job file alone.
    places: Mapping[str, Place] = field(default_factory=dict)  # where it gives each option, and each "set NAME"
    gather: "GatherSpec | None" = None
    local_parameters: frozenset[str] = frozenset()  # the parameters that it sets for this output alone

    @property
    def is_one_file(self) -> bool:
        return self.destination == "-" or self.destination.casefold().endswith(".pdf")

    def changed(self, changes: Mapping[str, object]) -> "Output":
        """Return the output with other options. A value of None leaves that option out."""
        return read_output(self.layouts, {**self.given, **changes}, self.places, self.gather, self.local_parameters)

    def clashes(self) -> Iterator[tuple[Option, Clash]]:
        """Yield each option in use with each of its clashes, whether or not the other option is given."""
        for option in filter(self.uses, OPTIONS.values()):
            for clash in option.clashes:
                if clash.when_this(self.value_of(option)):
                    yield option, clash

    def located(self, problem: Problem) -> Problem:
        """Return the problem at the line of the job file that gives its option, if a job file does."""
        place = self.places.get(problem.option)
        if place is None or problem.place:
            return problem
        key = problem.option.replace("_", "-")
        return replace(problem, message=English(f"{key}: {problem.message}"), place=place, option="", unplaced=problem)

    def failure(self, problem: Problem) -> PrintgenError:
        """Return the error to raise: one about the job file if that gives the option, and else a usage error."""
        problem = self.located(problem)
        return PrintgenError(problem) if problem.place else UsageError(problem)

    def refusal(self, message: Message, hint: Message, option: str) -> PrintgenError:
        """Return the error to raise when the named option cannot be honoured."""
        return self.failure(Problem(message, None, hint, option=option))


@dataclass(frozen=True)
class Job:
    outputs: tuple[Output, ...]


def read_output(
    layouts: Sequence[object],
    options: Mapping[str, object],
    places: Mapping[str, Place] = {},
    gather: "GatherSpec | None" = None,
    local_parameters: frozenset[str] = frozenset(),
) -> Output:
    """Parse and check options, given by their Python names. A value of the wrong type raises TypeError."""
    given = as_given(options)
    job_values: dict[str, Any] = {}
    press_values: dict[str, Any] = {}
    for name, typed in given.items():
        option = OPTIONS[name]
        values = press_values if name in PRESS_OPTIONS else job_values
        try:
            values[option.attribute] = _parsed(option, typed)
        except BadValueError as failure:
            raise UsageError(failure.of_option(name)) from failure
    press = PressOptions(**press_values)
    if job_values.get("format") == "png" and press.paper.is_piece:
        press = replace(press, is_die_cut=True)
    output = Output(read_layouts(layouts), given, places, gather, local_parameters, press=press, **job_values)
    _check_combination(output)
    return output


def read_layouts(layouts: Sequence[object]) -> tuple[str, ...]:
    return tuple(_text("a layout", layout) for layout in layouts)


def as_given(options: Mapping[str, object]) -> dict[str, Any]:
    """Return the options that have a value, as they would be typed on the command line."""
    given = {}
    for name, value in options.items():
        is_off = value is False and OPTIONS[name].form == "switch"
        is_empty = value in ((), {}) and OPTIONS[name].form != "value"
        if not (value is None or is_off or is_empty):
            given[name] = _as_typed(OPTIONS[name], value)
    return given


def _as_typed(option: Option, value: object) -> object:
    """Turn a Python value into text, or into the lists and dicts of text that the option's form has."""
    name = option.name
    if option.form == "pairs":
        return _pairs(name, value)
    if option.form == "several":
        return _texts(name, value)
    if option.form == "multi-pairs":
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


def _texts(subject: str, value: object) -> list[str]:
    return [_text(subject, item) for item in (value if isinstance(value, list | tuple) else [value])]


def _mapping(subject: str, value: object) -> Mapping[object, object]:
    if not isinstance(value, Mapping):
        raise TypeError(f"{subject} takes a dict of names and values, not {type(value).__name__}")
    return value


def _pairs(subject: str, value: object) -> dict[str, str]:
    pairs = _mapping(subject, value).items()
    return {_text(f"a name in {subject}", key): _parameter_text(f"{subject} {key}", item) for key, item in pairs}


def _parameter_text(subject: str, value: object) -> str:
    """Return a parameter's value as text, with a semicolon after each item of a list."""
    if isinstance(value, list | tuple):
        return "".join(f"{_parameter_text(subject, item)};" for item in value)
    if isinstance(value, set | frozenset):
        raise TypeError(f"{subject} takes a list, as a set has no order")
    return "" if value is None else _text(subject, value)


def _text(subject: str, value: object) -> str:
    """Return a value as it would be typed on the command line. `subject` names it in a TypeError."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, os.PathLike):
        return os.fsdecode(value)
    has_no_text = type(value).__str__ is object.__str__ and not isinstance(value, int | float)
    if has_no_text or isinstance(value, bytes):
        raise TypeError(f"{subject} takes text, a number or a path, not {type(value).__name__}")
    return str(value)


def _check_combination(output: Output) -> None:
    """Raise an error if an option lacks one that it requires, or clashes with another."""
    for option in filter(output.uses, OPTIONS.values()):
        if option.requires and option.requires.other not in output.given:
            raise output.refusal(option.requires.message, option.requires.hint, option.name)
    if output.format == "png" and output.is_one_file and "output" not in output.places:
        raise output.refusal(English("png gives a file for each page"), English("give -o a folder"), "format")
    if output.press.printer and (output.is_one_file or output.format == "png"):
        hint = English("write PDFs to a folder, or leave out --printer")
        raise output.refusal(English("it gives a PDF for each way of printing"), hint, "printer")
    for option, clash in output.clashes():
        other = OPTIONS[clash.other]
        if output.uses(other) and clash.when_other(output.value_of(other)):
            name = clash.called or flag(option.name)
            message = _("{reason}, so it does not go with {option}", reason=clash.reason, option=name)
            remedies = [
                _("leave out {option}", option=name),
                clash.remedy or _("leave out {option}", option=flag(other.name)),
            ]
            raise output.refusal(message, Joined(_(", or "), remedies), other.name)
