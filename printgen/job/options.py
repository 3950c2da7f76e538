"""The table of options, which the command, Python and the manual share."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Literal, NamedTuple

from printgen.messages.message import English, _
from printgen.messages.problems import BadValueError, flag, quoted
from printgen.model import units
from printgen.model.units import MM
from printgen.press.options import A4, Paper, PressOptions

MAX_COPIES = 100_000
MAX_BLEED = 20 * MM
_OTHER_FORMATS = (".doc", ".docx", ".odt", ".png", ".jpg", ".jpeg", ".svg", ".html", ".txt", ".csv", ".xlsx", ".yaml")


class Option(NamedTuple):
    name: str  # as Python spells it
    placeholder: str  # what follows the flag in --help
    help: str
    parse: Callable[[str], object] = str
    form: Literal["value", "switch", "several", "pairs", "choices"] = "value"
    renamed: str = ""  # the field of `Output` or `PressOptions` that it sets, if that is not its name
    environment: str = ""  # a variable that stands in for it on the command line

    @property
    def attribute(self) -> str:
        return self.renamed or self.name

    @property
    def flag(self) -> str:
        return str(flag(self.name))

    @property
    def key(self) -> str:
        """As a job file spells it."""
        return self.name.replace("_", "-")

    @property
    def is_of_press(self) -> bool:
        return self.attribute in PressOptions.__dataclass_fields__

    def names_a_file(self, text: str) -> bool:
        if self.name == "lang":
            return Path(text).suffix.casefold() in (".yaml", ".yml")
        return self.placeholder in ("FILE", "PATH")


def _parse_paper(text: str) -> Paper:
    if units.standard_spelling(text) == "piece":
        return Paper("piece", A4.size, is_piece=True)
    size = units.parse_size(text, "piece").oriented(landscape=False)
    if size.width < 20 * MM:
        raise BadValueError(_("{size} is narrower than the limit of 20 mm", size=size.in_mm), _("check the unit"))
    return Paper(next((name for name, known in units.PAPERS.items() if known == size), str(size)), size)


def _parse_bleed(text: str) -> float:
    bleed = units.parse_distance(text)
    if not units.fits(bleed, MAX_BLEED):
        raise BadValueError(
            _("{text} is over the limit of {most}", text=quoted(text), most=units.in_mm(MAX_BLEED)), _("3mm is usual")
        )
    return bleed


def _parse_back_offset(text: str) -> tuple[float, float]:
    # The first length ends at its unit, as a comma may also be a decimal one.
    match = re.fullmatch(r"\s*(.*?[A-Za-z]|0(?=, |,[-+−]|,0$))\s*[,; ]\s*(.+)", text)
    if not match:
        raise BadValueError(
            _("{text} is not two lengths", text=quoted(text)), _("give right and down with units, such as 1mm,-0.5mm")
        )
    right, down = units.parse_offset(match[1]), units.parse_offset(match[2])
    if not units.fits(max(abs(right), abs(down)), 10 * MM):
        raise BadValueError(
            _("it is over the limit of 10 mm"), _("check the paper size and the scaling in the print dialog")
        )
    return right, down


def _parse_poster(text: str) -> tuple[int, int] | Literal["actual"]:
    if units.standard_spelling(text) == "actual":
        return "actual"
    sides = re.split("[x×]", text.casefold())
    if len(sides) != 2:
        raise BadValueError(
            _("{text} is not sheets across and down", text=quoted(text)), _('write it like 2x2, or "actual"')
        )
    return units.parse_whole(sides[0], 1, 20), units.parse_whole(sides[1], 1, 20)


def _parse_path(text: str) -> Path:
    if not text or "\0" in text:
        raise BadValueError(_("no file is named"), _("give a path"))
    return Path(text)


def _parse_output(text: str) -> str:
    path = _parse_path(text)
    if path.suffix.casefold() in _OTHER_FORMATS and not path.is_dir():
        raise BadValueError(
            English(f"{quoted(text)} is neither a folder nor a .pdf file"),
            English("build writes PDF, or with --format png a folder of pictures"),
        )
    return str(path)


def _parse_job_path(text: str) -> Path:
    path = _parse_path(text)
    if path.suffix.casefold() not in ("", ".yaml", ".yml") or text == "-":
        raise BadValueError(English(f"{quoted(text)} is not the name of a YAML file"), English("end it in .yaml"))
    return path


def _whole(least: int, most: int) -> Callable[[str], int]:
    return lambda text: units.parse_whole(text, least, most)


def _choice(name: str, choices: str, text: str) -> Option:
    return Option(name, choices, text, lambda typed: units.parse_choice(typed, choices.split("|")))


def _switch(name: str, text: str) -> Option:
    return Option(name, "", text, units.parse_yes_no, "switch")


_TABLE = (
    Option(
        "output",
        "PATH",
        "A folder (output/ if left out), one .pdf file, or - for standard output.",
        _parse_output,
        renamed="destination",
    ),
    _choice("format", "pdf|png", "png gives a picture of each page, in place of a PDF."),
    Option("dpi", "N", "Dots to the inch, with --format png; 300 if left out.", _whole(10, 1200)),
    Option(
        "lang",
        "da|en|FILE",
        "The language, or a file of texts. Else PRINTGEN_LANG, or the layout's first.",
        str.strip,
        environment="PRINTGEN_LANG",
    ),
    Option(
        "paper",
        "PAPER",
        f"{', '.join(units.PAPERS)}, a size such as 210x297mm, or piece. Else PRINTGEN_PAPER, or A4.",
        _parse_paper,
        environment="PRINTGEN_PAPER",
    ),
    Option(
        "margin", "LENGTH", "How much of the paper's edge the printer clips; 6mm if left out.", units.parse_distance
    ),
    Option(
        "set",
        "NAME=VALUE",
        "A parameter of the layout; see `printgen list LAYOUT`. Repeat it for more.",
        form="pairs",
        renamed="values",
    ),
    Option("copies", "N", "Complete sets to print. Score sheets then come numbered.", _whole(1, MAX_COPIES)),
    Option("start", "N", "The first copy's number; 1 if left out.", _whole(0, 999_999_999)),
    Option("seed", "N", "Another draw, for a layout that picks by chance.", _whole(0, 999_999_999)),
    Option("data", "FILE", "A CSV, TSV, xlsx or ods file: one copy for each row.", _parse_path),
    Option(
        "column",
        "NAME=HEADING",
        "Takes a parameter, name or copies from the column with this heading. Repeat it for more.",
        form="pairs",
    ),
    Option("group", "N", "Seats a plain list of names from --data at tables of at most N.", _whole(1, 100)),
    Option(
        "only",
        "NAME=VALUE",
        "Reprints the pieces with this value, such as round=2, under a name of their own. Repeat it for more.",
        form="choices",
    ),
    Option("up", "N|auto", "Pieces to a sheet.", units.parse_up),
    _switch("stack", "Orders the pieces so that the cut piles follow each other."),
    _switch("crop_marks", "Marks outside the pieces, in place of dashed lines."),
    _switch("no_guides", "No cut lines or check rule, for label sheets and pre-cut cards."),
    Option("bleed", "LENGTH", "Lets backgrounds run this far past the cut, such as 3mm.", _parse_bleed),
    _choice("duplex", "long|short|none", "The edge on which the printer flips; none gives backs their own sheets."),
    Option("back_offset", "X,Y", "Moves the backs right and down, such as 1mm,-0.5mm.", _parse_back_offset),
    _choice("side", "front|back", "One side only, for paper that you turn by hand."),
    _choice("fold", "booklet|gutter", "Pages to fold and staple, or each back beside its front, to fold and glue."),
    Option(
        "poster",
        "2x2|actual",
        "Magnifies each piece over this many sheets, across and down; actual keeps its size.",
        _parse_poster,
    ),
    _choice("ink", "colour|grey", "grey uses black ink only."),
    Option(
        "font",
        "FILE",
        "A font for characters that the usual ones lack, such as Chinese. Repeat it for more.",
        _parse_path,
        "several",
    ),
    Option("save_job", "FILE", "Also writes a job file, which builds the same again.", _parse_job_path),
    _switch("strict", "Makes warnings fail the build."),
)
OPTIONS = {option.name: option for option in _TABLE}
