"""What a person asks of a job, read the same way from the command line and from Python."""

import os
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from printgen.model import units
from printgen.model.problems import BadValueError, UsageError, quoted, usage_error
from printgen.model.units import MM, Size

MOST_COPIES = 100_000
MOST_BLEED = 20 * MM
SAFE_MARGIN = 6 * MM
_OTHER_FORMATS = (".doc", ".docx", ".odt", ".png", ".jpg", ".jpeg", ".svg", ".html", ".txt", ".csv", ".xlsx", ".yaml")


@dataclass(frozen=True)
class Paper:
    name: str = "A4"
    size: Size = units.PAPERS["A4"]
    is_piece: bool = False  # then `size` only serves pieces that follow the paper


@dataclass(frozen=True)
class Options:
    layouts: tuple[str, ...] = ()
    output: str = "output"
    lang: str | None = None
    paper: Paper = field(default_factory=Paper)
    margin: float = SAFE_MARGIN
    set: Mapping[str, str] = field(default_factory=dict)
    copies: int | None = None
    start: int | None = None
    data: Path | None = None
    column: Mapping[str, str] = field(default_factory=dict)  # the heading that gives each name
    group: int | None = None
    up: int | str | None = None
    stack: bool = False
    crop_marks: bool = False
    bleed: float = 0.0
    duplex: str | None = None
    back_offset: tuple[float, float] | None = None
    side: str | None = None
    poster: tuple[int, int] | None = None
    ink: str = "colour"
    font: tuple[Path, ...] = ()
    strict: bool = False

    @property
    def is_one_file(self) -> bool:
        return self.output == "-" or self.output.casefold().endswith(".pdf")


def _parse_paper(text: str) -> Paper:
    if units.spelled(text) == "piece":
        return Paper("piece", is_piece=True)
    size = units.parse_size(text, "piece").oriented(landscape=False)
    if size.width < 20 * MM:
        raise BadValueError(f"{size} is narrower than the limit of 20 mm", "check the unit")
    return Paper(next((name for name, known in units.PAPERS.items() if known == size), str(size)), size)


def _parse_bleed(text: str) -> float:
    bleed = units.parse_distance(text)
    if not units.fits(bleed, MOST_BLEED):
        raise BadValueError(f"{quoted(text)} is over the limit of {units.in_mm(MOST_BLEED)}", "3mm is usual")
    return bleed


def _parse_back_offset(text: str) -> tuple[float, float]:
    # The first length ends at its unit, as a comma may also be a decimal one.
    match = re.fullmatch(r"\s*(.*?[A-Za-z]|0(?=, |,[-+−]|,0$))\s*[,; ]\s*(.+)", text)
    if not match:
        raise BadValueError(f"{quoted(text)} is not two lengths", "give right and down with units, such as 1mm,-0.5mm")
    right, down = units.parse_offset(match[1]), units.parse_offset(match[2])
    if not units.fits(max(abs(right), abs(down)), 10 * MM):
        raise BadValueError("it is over the limit of 10 mm", "check the paper size and the scaling in the print dialog")
    return right, down


def _parse_poster(text: str) -> tuple[int, int]:
    sides = re.split("[x×]", text.casefold())
    if len(sides) != 2:
        raise BadValueError(f"{quoted(text)} is not sheets across and down", "write it like 2x2")
    return units.parse_whole(sides[0], 1, 20), units.parse_whole(sides[1], 1, 20)


def _parse_path(text: str) -> Path:
    if not text or "\0" in text:
        raise BadValueError("no file is named", "give a path")
    return Path(text)


def _parse_output(text: str) -> str:
    path = _parse_path(text)
    if path.suffix.casefold() in _OTHER_FORMATS and not path.is_dir():
        raise BadValueError(
            f"{quoted(text)} is neither a folder nor a .pdf file",
            "build writes PDF, and preview writes PNG files into a folder",
        )
    return str(path)


_PARSERS: dict[str, Callable[[str], Any]] = {
    "output": _parse_output,
    "lang": str.strip,
    "paper": _parse_paper,
    "margin": units.parse_distance,
    "copies": lambda text: units.parse_whole(text, 1, MOST_COPIES),
    "start": lambda text: units.parse_whole(text, 0, 999_999_999),
    "data": _parse_path,
    "group": lambda text: units.parse_whole(text, 1, 100),
    "up": units.parse_up,
    "stack": units.parse_yes_no,
    "crop_marks": units.parse_yes_no,
    "bleed": _parse_bleed,
    "duplex": lambda text: units.parse_choice(text, ("long", "short", "none")),
    "back_offset": _parse_back_offset,
    "side": lambda text: units.parse_choice(text, ("front", "back")),
    "poster": _parse_poster,
    "ink": lambda text: units.parse_choice(text, ("colour", "grey")),
    "strict": units.parse_yes_no,
}


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def read_options(layouts: Sequence[object], **given: object) -> Options:
    """A value of the wrong Python type raises TypeError."""
    parsed: dict[str, Any] = {}
    for name, value in given.items():
        if value is None:
            continue
        try:
            parsed[name] = _read(name, value)
        except BadValueError as failure:
            raise UsageError(failure.at(None, _flag(name))) from failure
    options = Options(tuple(_text("a layout", layout) for layout in layouts), **parsed)
    _refuse_clashes(options)
    return options


def _read(name: str, value: object) -> object:
    if name in ("set", "column"):
        if not isinstance(value, Mapping):
            raise TypeError(f"{name} takes a dict of names and values, not {type(value).__name__}")
        return {_text(f"a name in {name}", key): _setting(f"{name} {key}", item) for key, item in value.items()}
    if name == "font":
        files = value if isinstance(value, list | tuple) else [value]
        return tuple(_parse_path(_text(name, file)) for file in files)
    return _PARSERS[name](_text(name, value))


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


def _setting(what: str, value: object) -> str:
    if isinstance(value, list | tuple):
        return "".join(f"{_setting(what, item)};" for item in value)
    if isinstance(value, set | frozenset):
        raise TypeError(f"{what} takes a list, as a set has no order")
    return "" if value is None else _text(what, value)


def _refuse_clashes(options: Options) -> None:
    if options.group and not options.data:
        raise usage_error("--group seats a list of names, and none is given", "add --data FILE")
    if options.column and not options.data:
        raise usage_error("--column names a spreadsheet's column, and none is given", "add --data FILE")
    clashing = [_flag(name) for name in ("up", "stack") if getattr(options, name)]
    if options.poster:
        clashing += [_flag(name) for name in ("crop_marks", "bleed", "side", "back_offset") if getattr(options, name)]
        clashing += ["--duplex"] * (options.duplex in ("long", "short")) + ["--paper piece"] * options.paper.is_piece
        if clashing:
            raise usage_error(
                f"--poster spreads one piece over several one-sided sheets, so it does not go with {clashing[0]}",
                f"leave out {clashing[0]}, or --poster",
            )
    if options.paper.is_piece and (options.stack or options.up not in (None, 1)):
        raise usage_error(
            f"--paper piece is one piece a page, so it does not go with {clashing[-1]}",
            f"leave out {clashing[-1]}, or name a paper such as A4",
        )
