"""The options that build, check and preview share. They pass on as text, to be read in printgen.options."""

import glob
import os
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, TypeVar

import click
from click.shell_completion import CompletionItem

from printgen.definition import catalogue
from printgen.job.options import Options, read_options
from printgen.model.problems import PrintgenError, Report, closest, quoted, usage_error
from printgen.model.units import PAPERS

if TYPE_CHECKING:
    from printgen.definition.layout import Layout

F = TypeVar("F", bound=Callable[..., Any])


class JobCommand(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        typed = list(args)
        try:
            return super().parse_args(ctx, args)
        except click.NoSuchOption as failure:
            named = [word for word in typed if word.casefold() in catalogue.layouts() or word.endswith(".yaml")]
            parameters = [name for layout in _loaded(named) for name in layout.parameters]
            if parameter := closest(failure.option_name.lstrip("-"), parameters, 0.8):
                hint = f"A layout's parameter goes after --set, as in --set {parameter}=VALUE."
            elif option := closest(failure.option_name, failure.possibilities or (), 0.8):
                hint = f"Did you mean {option}?"
            else:
                hint = "--help lists the options, and `printgen list LAYOUT` what --set can change."
            raise click.UsageError(f"No such option {failure.option_name}. {hint}", ctx) from failure


def _loaded(names: Iterable[str]) -> list["Layout"]:
    """The layouts of these names, or the kit, as far as they can be read."""
    from printgen.definition.layout import find_layout, load_layout

    try:
        return [load_layout(find_layout(name), Report()) for name in names or catalogue.KIT]
    except PrintgenError:
        return []


def offering(words: Callable[[], list[str]], or_files: bool = False) -> Callable[..., list[CompletionItem]]:
    def complete(_context: click.Context, _parameter: click.Parameter, typed: str) -> list[CompletionItem]:
        matches = [CompletionItem(word) for word in words() if word.casefold().startswith(typed.casefold())]
        return matches or ([CompletionItem(typed, type="file")] if or_files else [])

    return complete


def _one_of(name: str, choices: str, text: str) -> Callable[[F], F]:
    return click.option(name, metavar=choices, help=text, shell_complete=offering(lambda: choices.split("|")))


def _complete_setting(context: click.Context, _parameter: click.Parameter, typed: str) -> list[str]:
    layouts = _loaded(context.params.get("layouts") or context.args)
    offers = (
        f"{name}={value}"
        for layout in layouts
        for name, spec in layout.parameters.items()
        for value in spec.choices or (("yes", "no") if spec.kind == "yes-no" else ("",))
    )
    return [offer for offer in dict.fromkeys(offers) if offer.startswith(typed)]


complete_layout = offering(lambda: list(catalogue.layouts()), or_files=True)
_PATH = click.Path(readable=False)


def job_options(command: F) -> F:
    option = click.option
    decorators: list[Callable[[F], F]] = [
        click.argument("layouts", metavar="[LAYOUT]...", nargs=-1, shell_complete=complete_layout),
        option(
            "-o",
            "--output",
            type=_PATH,
            help="A folder (output/ if left out), one .pdf file, or - for standard output.",
        ),
        option(
            "--lang",
            metavar="da|en|FILE",
            envvar="PRINTGEN_LANG",
            shell_complete=offering(lambda: list(catalogue.languages()), or_files=True),
            help="The language, or a file of texts. Else PRINTGEN_LANG, or the layout's first.",
        ),
        option(
            "--paper",
            metavar="PAPER",
            envvar="PRINTGEN_PAPER",
            shell_complete=offering(lambda: [*PAPERS, "piece"]),
            help=f"{', '.join(PAPERS)}, a size such as 210x297mm, or piece. Else PRINTGEN_PAPER, or A4.",
        ),
        option(
            "--margin",
            metavar="LENGTH",
            help="How much of the paper's edge the printer clips; 6mm if left out.",
        ),
        option(
            "--set",
            "settings",
            metavar="NAME=VALUE",
            multiple=True,
            shell_complete=_complete_setting,
            help="A parameter of the layout; see `printgen list LAYOUT`. Repeat it for more.",
        ),
        option("--copies", metavar="N", help="Complete sets to print. Score sheets then come numbered."),
        option("--start", metavar="N", help="The first copy's number; 1 if left out."),
        option("--data", metavar="FILE", type=_PATH, help="A CSV, TSV, xlsx or ods file: one copy for each row."),
        option(
            "--column",
            metavar="NAME=HEADING",
            multiple=True,
            help="Takes a parameter, name or copies from the column with this heading. Repeat it for more.",
        ),
        option("--group", metavar="N", help="Seats a plain list of names from --data at tables of at most N."),
        option("--up", metavar="N|auto", help="Pieces to a sheet."),
        option("--stack", is_flag=True, help="Orders the pieces so that the cut piles follow each other."),
        option("--crop-marks", is_flag=True, help="Marks outside the pieces, in place of dashed lines."),
        option("--bleed", metavar="LENGTH", help="Lets backgrounds run this far past the cut, such as 3mm."),
        _one_of(
            "--duplex",
            "long|short|none",
            "The edge on which the printer flips; none gives backs their own sheets.",
        ),
        option("--back-offset", metavar="X,Y", help="Moves the backs right and down, such as 1mm,-0.5mm."),
        _one_of("--side", "front|back", "One side only, for paper that you turn by hand."),
        option("--poster", metavar="2x2", help="Magnifies each piece over this many sheets, across and down."),
        _one_of("--ink", "colour|grey", "grey uses black ink only."),
        option(
            "--font",
            metavar="FILE",
            type=_PATH,
            multiple=True,
            help="A TrueType font for characters that the usual one lacks. Repeat it for more.",
        ),
        option("--strict", is_flag=True, help="Makes warnings fail the build."),
    ]
    for decorator in reversed(decorators):
        command = decorator(command)
    return command


def to_options(
    layouts: tuple[str, ...], settings: tuple[str, ...], column: tuple[str, ...], **given: object
) -> Options:
    pairs = {"set": _pairs("--set", "NAME=VALUE", settings), "column": _pairs("--column", "NAME=HEADING", column)}
    if os.name == "nt":  # its shell leaves *.yaml to the program
        layouts = tuple(match for name in layouts for match in sorted(glob.glob(name)) or [name])  # noqa: PTH207
    return read_options(layouts, **pairs, **given)


def _pairs(flag: str, form: str, typed: tuple[str, ...]) -> dict[str, str]:
    for pair in typed:
        if "=" not in pair:
            raise usage_error(f"{flag}: {quoted(pair)} has no value", f"write {flag} {form}, with no spaces around =")
    return dict(pair.split("=", 1) for pair in typed)
