"""This module gives build, check and preview their options. The values are passed on as text, and read in job/."""

import glob
import re
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, TypeVar

import click
from click.core import ParameterSource
from click.shell_completion import CompletionItem

from printgen.definition import catalogue
from printgen.job.options import OPTIONS
from printgen.messages.message import English
from printgen.messages.problems import PrintgenError, Report, closest, quoted, usage_error
from printgen.model import windows
from printgen.model.declaration import Option

if TYPE_CHECKING:
    from printgen.definition.layout import Layout
    from printgen.job.job import Job

F = TypeVar("F", bound=Callable[..., Any])


class JobCommand(click.Command):
    """This command suggests --set or a similar option when it meets an unknown one."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        typed = list(args)
        try:
            return super().parse_args(ctx, args)
        except click.NoSuchOption as failure:
            named = [word for word in typed if word.casefold() in catalogue.layouts() or word.endswith(".yaml")]
            parameters = [name for layout in _load_quietly(named) for name in layout.parameters]
            if parameter := closest(failure.option_name.lstrip("-"), parameters, 0.8):
                hint = f"A layout's parameter goes after --set, as in --set {parameter}=VALUE."
            elif option := closest(failure.option_name, failure.possibilities or (), 0.8):
                hint = f"Did you mean {option}?"
            else:
                hint = "--help lists the options, and `printgen list LAYOUT` what --set can change."
            raise click.UsageError(f"No such option {failure.option_name}. {hint}", ctx) from failure


def _load_quietly(names: Iterable[str]) -> list["Layout"]:
    """Return the layouts with these names, or the kit if there are no names. Return none if one is broken."""
    from printgen.definition.layout import find_layout, load_layout

    try:
        return [load_layout(find_layout(name), Report()) for name in names or catalogue.KIT]
    except PrintgenError:
        return []


def _completer(words: Callable[[], list[str]], or_files: bool = False) -> Callable[..., list[CompletionItem]]:
    """Return a shell completion that offers the words, and with `or_files` a file if no word matches."""

    def complete(_context: click.Context, _parameter: click.Parameter, typed: str) -> list[CompletionItem]:
        matches = [CompletionItem(word) for word in words() if word.casefold().startswith(typed.casefold())]
        return matches or ([CompletionItem(typed, type="file")] if or_files else [])

    return complete


def _complete_setting(context: click.Context, _parameter: click.Parameter, typed: str) -> list[str]:
    layouts = _load_quietly(context.params.get("layouts") or context.args)
    offers = (
        f"{name}={value}"
        for layout in layouts
        for name, spec in layout.parameters.items()
        for value in spec.choices or (("yes", "no") if spec.kind == "yes-no" else ("",))
    )
    return [offer for offer in dict.fromkeys(offers) if offer.startswith(typed)]


complete_layout = _completer(lambda: [*catalogue.layouts(), *catalogue.jobs()], or_files=True)


def job_options(command: F) -> F:
    """Add the LAYOUT argument and every option to a command."""
    return _with_options(command, list(OPTIONS.values()))


def preview_options(command: F) -> F:
    """Add the options except --format and --dpi, as preview always writes PNG and has its own --dpi."""
    return _with_options(command, [option for option in OPTIONS.values() if option.name not in ("format", "dpi")])


def _with_options(command: F, options: list[Option]) -> F:
    for option in reversed(options):
        command = _click_option(option)(command)
    return click.argument("layouts", metavar="[LAYOUT]...", nargs=-1, shell_complete=complete_layout)(command)


def _click_option(option: Option) -> Callable[[F], F]:
    flags = [option.short_flag, option.flag] if option.short_flag else [option.flag]
    if option.form == "switch":
        return click.option(*flags, is_flag=True, help=option.help)
    return click.option(
        *flags,
        metavar=option.metavar,
        help=option.help,
        multiple=option.form != "value",
        envvar=option.environment or None,
        shell_complete=_completion(option),
    )


def _completion(option: Option) -> Callable[..., list[Any]]:
    if option.name == "set":
        return _complete_setting
    if option.name == "lang":
        return _completer(lambda: list(catalogue.languages()), or_files=True)
    choices = [word for word in option.metavar.split("|") if word.isalpha() and word.islower()]
    return _completer(lambda: list(option.completions or choices), or_files=option.takes_path)


def to_job(report: Report, layouts: tuple[str, ...], **given: Any) -> "Job":
    """Return the job that the command line and the environment ask for."""
    from printgen.job.request import read_job

    context, from_environment = click.get_current_context(), {}
    for name, option in OPTIONS.items():
        if option.form == "pairs":
            given[name] = dict(split_pairs(option, given[name]))
        elif option.form == "multi-pairs":
            pairs = split_pairs(option, given[name])
            given[name] = {key: [value for other, value in pairs if other == key] for key, _ in pairs}
        elif context.get_parameter_source(name) == ParameterSource.ENVIRONMENT:
            from_environment[name] = given.pop(name)
    if windows.IS_WINDOWS:  # its shell leaves *.yaml to the program
        layouts = tuple(match for name in layouts for match in _matching_files(name) or [name])
    return read_job(layouts, given, report, from_environment)


def _matching_files(pattern: str) -> list[str]:
    """Return the files that a name with * or ? stands for. On Windows, a bracket is a part of the name."""
    return sorted(glob.glob(pattern.replace("[", "[[]")))  # noqa: PTH207


def split_pairs(option: Option, typed: tuple[str, ...]) -> list[tuple[str, str]]:
    """Split each NAME=VALUE at its first equals sign."""
    for pair in typed:
        if "=" not in pair:
            hint = English(f"write {option.flag} {option.metavar}, with no spaces around =")
            if option.name == "only" and re.fullmatch(r"\d+([-–]\d+)?", pair):
                hint = English(f"say what it counts, as in --only number={pair} or --only table={pair}")
            raise usage_error(English(f"{quoted(pair)} has no value"), hint, option.name)
    return [(name, value) for name, _, value in (pair.partition("=") for pair in typed)]
