"""A job and its outputs, read the same way from the command line and from Python."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from printgen.job.options import OPTIONS, Option
from printgen.model.problems import BadValueError, UsageError, usage_error
from printgen.press.options import Press

Rows = Sequence[Mapping[str, str]]
_PRESS_OPTIONS = frozenset(one.name for one in fields(Press))


@dataclass(frozen=True)
class Output:
    """Layouts, the rows to print them with, and how they go through the press. It gives one file, or one for each."""

    layouts: tuple[str, ...] = ()
    given: Mapping[str, Any] = field(default_factory=dict)  # the options as they were typed
    press: Press = field(default_factory=Press)
    destination: str = "output"
    lang: str | None = None
    values: Mapping[str, str] = field(default_factory=dict)
    copies: int | None = None
    start: int | None = None
    data: Path | Rows | None = None
    column: Mapping[str, str] = field(default_factory=dict)  # the heading that gives each name
    group: int | None = None
    font: tuple[Path, ...] = ()
    strict: bool = False

    @property
    def is_one_file(self) -> bool:
        return self.destination == "-" or self.destination.casefold().endswith(".pdf")

    def changed(self, changes: Mapping[str, object]) -> "Output":
        """With other options. None leaves one out."""
        return read_output(self.layouts, {**self.given, **changes})


@dataclass(frozen=True)
class Job:
    outputs: tuple[Output, ...]


def read_output(layouts: Sequence[object], options: Mapping[str, object]) -> Output:
    """`options` has values by the names in the table. One of the wrong Python type raises TypeError."""
    given: dict[str, Any] = {}
    own: dict[str, Any] = {}
    press: dict[str, Any] = {}
    for name, value in options.items():
        option = OPTIONS[name]
        if value is None or (value is False and option.form == "switch") or value in ((), {}):
            continue
        given[name] = _as_typed(option, value)
        try:
            parsed = _parsed(option, given[name])
        except BadValueError as failure:
            raise UsageError(failure.of_option(name)) from failure
        (press if option.attribute in _PRESS_OPTIONS else own)[option.attribute] = parsed
    output = Output(tuple(_text("a layout", layout) for layout in layouts), given, Press(**press), **own)
    _refuse_clashes(output)
    return output


def _as_typed(option: Option, value: object) -> object:
    name = option.name
    if option.form == "pairs":
        return _pairs(name, value)
    if option.form == "several":
        return [_text(name, item) for item in (value if isinstance(value, list | tuple) else [value])]
    if name == "data" and isinstance(value, list | tuple):
        return [_pairs("a row of data", row) for row in value]
    return _text(name, value)


def _parsed(option: Option, typed: object) -> object:
    if isinstance(typed, str):
        return option.parse(typed)
    if option.form == "several" and isinstance(typed, list):
        return tuple(map(option.parse, typed))
    return typed


def _pairs(what: str, value: object) -> dict[str, str]:
    if not isinstance(value, Mapping):
        raise TypeError(f"{what} takes a dict of names and values, not {type(value).__name__}")
    return {_text(f"a name in {what}", key): _value(f"{what} {key}", item) for key, item in value.items()}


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
        raise usage_error("it seats a list of names, and none is given", "add --data FILE", "group")
    if output.column and output.data is None:
        raise usage_error("it names a spreadsheet's column, and none is given", "add --data FILE", "column")
    if press.poster:
        clashes = {
            "--up": press.up,
            "--stack": press.stack,
            "--crop-marks": press.crop_marks,
            "--bleed": press.bleed,
            "--side": press.side,
            "--back-offset": press.back_offset,
            "--duplex": press.duplex in ("long", "short"),
            "--paper piece": press.paper.is_piece,
        }
        _refuse("poster", "it spreads one piece over several one-sided sheets", clashes, "leave out --poster")
    if press.paper.is_piece:
        clashes = {"--stack": press.stack, "--up": press.up not in (None, 1)}
        _refuse("paper", "piece is one piece a page", clashes, "use --paper A4")


def _refuse(option: str, reason: str, clashes: Mapping[str, object], other_way: str) -> None:
    for flag, is_given in clashes.items():
        if is_given:
            raise usage_error(f"{reason}, so it does not go with {flag}", f"leave out {flag}, or {other_way}", option)
