"""The options that say what to print and where it goes, and `OPTIONS`, which also has those of the press.

model/declaration.py explains what a declaration can hold.
"""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any

from printgen.messages.message import English, _
from printgen.messages.problems import BadValueError, quoted
from printgen.model.declaration import Control, Option, Requirement, choice, declared_options, switch, whole_number
from printgen.press.options import PressOptions

MAX_COPIES = 100_000
_OTHER_FORMATS = (".doc", ".docx", ".odt", ".png", ".jpg", ".jpeg", ".svg", ".html", ".txt", ".csv", ".xlsx", ".yaml")

GivenRows = Sequence[Mapping[str, str]]
AnyPath = str | os.PathLike[str]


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


@dataclass(frozen=True, eq=False, kw_only=True)
class JobOptions:
    """Each annotated field declares an option of `printgen build`, and holds its value."""

    destination: Annotated[
        str,
        Option(
            "A folder (output/ if left out), one .pdf file, or - for standard output.",
            "PATH",
            _parse_output,
            name="output",
            short_flag="-o",
            python_type=AnyPath,
            is_saved_at_top=True,
        ),
    ] = "output"

    format: Annotated[str, choice("png gives a picture of each page, in place of a PDF.", "pdf", "png")] = "pdf"

    dpi: Annotated[
        int | None,
        whole_number(
            "Dots to the inch, with --format png; 300 if left out.",
            10,
            1200,
            requires=Requirement(
                "format",
                English("it is for pictures, and a PDF has no dpi"),
                English("add --format png, or leave out --dpi"),
            ),
            is_per_file=True,
        ),
    ] = None

    lang: Annotated[
        str | None,
        Option(
            "The language, or a file of texts; PRINTGEN_LANG or the layout's first language if left out.",
            "da|en|FILE",
            str.strip,
            python_type=AnyPath,
            control=Control(
                _("Language on the paper"), kind="menu", is_placed_by_form=True
            ),  # the form lists the layout's languages
            environment="PRINTGEN_LANG",
            file_suffixes=(".yaml", ".yml"),
            is_saved_at_top=True,
        ),
    ] = None

    values: Annotated[
        Mapping[str, str],
        Option(
            "Sets a parameter of the layout; see `printgen list LAYOUT`. Repeat it for more.",
            "NAME=VALUE",
            name="set",
            form="pairs",
            python_type=Mapping[str, object],
            is_saved_at_top=True,
        ),
    ] = field(default_factory=dict)

    copies: Annotated[
        int | None,
        whole_number(
            "How many complete sets to print. Score sheets then come numbered.",
            1,
            MAX_COPIES,
            control=Control(_("Copies"), placeholder="1", is_placed_by_form=True),
        ),
    ] = None

    start: Annotated[
        int | None,
        whole_number(
            "The first copy's number; 1 if left out.",
            0,
            999_999_999,
            control=Control(_("First number"), help=_("Carries on the numbers of an earlier pad."), placeholder="1"),
        ),
    ] = None

    seed: Annotated[
        int,
        whole_number(
            "Gives another draw, for a layout that picks by chance.",
            0,
            999_999_999,
            control=Control(
                _("Draw"), help=_("Another number gives another draw."), default="0", is_placed_by_form=True
            ),
        ),
    ] = 0

    data: Annotated[
        Path | GivenRows | None,
        Option(
            "Prints one copy for each row of a CSV, TSV, xlsx or ods file.",
            "FILE",
            _parse_path,
            python_type=AnyPath | Sequence[Mapping[str, object]],
            control=Control(
                _("Spreadsheet"),
                kind="spreadsheet",
                help=_("An Excel, LibreOffice, CSV or text file."),
                is_placed_by_form=True,
            ),
            is_saved_at_top=True,
        ),
    ] = None

    column: Annotated[
        Mapping[str, str],
        Option(
            "Takes a parameter, name or copies from the column with this heading. Repeat it for more.",
            "NAME=HEADING",
            form="pairs",
            python_type=Mapping[str, str],
            requires=Requirement("data", _("it names a spreadsheet's column, and none is given"), _("add --data FILE")),
            is_saved_at_top=True,
        ),
    ] = field(default_factory=dict)

    group: Annotated[
        int | None,
        whole_number(
            "Seats a plain list of names from --data at tables of at most N.",
            1,
            100,
            control=Control(_("Players at a table"), kind="menu", is_placed_by_form=True),
            requires=Requirement("data", _("it seats a list of names, and none is given"), _("add --data FILE")),
            is_saved_at_top=True,
        ),
    ] = None

    only: Annotated[
        Mapping[str, list[str]],
        Option(
            "Reprints the pieces with this value, such as round=2 or number=3-5, under a name of their own. "
            "Repeat it for more.",
            "NAME=VALUE",
            form="multi-pairs",
            python_type=Mapping[str, object],
            control=Control(_("Reprint a part"), is_placed_by_form=True),
            is_saved_at_top=True,
        ),
    ] = field(default_factory=dict)

    press: PressOptions = field(default_factory=PressOptions)

    font: Annotated[
        tuple[Path, ...],
        Option(
            "Adds a font for characters that the usual ones lack, such as Chinese. Repeat it for more. "
            "FILE#NAME chooses a face of a .ttc collection, as in NotoSansCJK-Regular.ttc#SC.",
            "FILE",
            _parse_path,
            form="several",
            python_type=AnyPath | Sequence[AnyPath],
            control=Control(
                _("Font"), kind="font", help=_("Only for characters that the usual font lacks, such as Chinese.")
            ),
            is_saved_at_top=True,
        ),
    ] = ()

    save_job: Annotated[
        Path | None,
        Option(
            "Also writes a job file, which builds the same again.",
            "FILE",
            _parse_job_path,
            python_type=AnyPath,
            is_in_job_files=False,
        ),
    ] = None

    strict: Annotated[bool, switch("Makes warnings fail the build.", is_saved_at_top=True)] = False

    def value_of(self, option: Option) -> Any:
        return getattr(self.press if option.name in PRESS_OPTIONS else self, option.attribute)

    def uses(self, option: Option) -> bool:
        return option.is_in_use(self.value_of(option))


OPTIONS = {option.name: option for option in declared_options(JobOptions)}
PRESS_OPTIONS = {option.name: option for option in declared_options(PressOptions)}
