"""This module finds the options that are given several values where they take one, in any command."""

import copy
from collections.abc import Iterator

import click

from printgen.cli import messages
from printgen.job.options import OPTIONS
from printgen.messages.message import English
from printgen.messages.problems import Problem, UsageError, quoted


class Commands(click.Group):
    """This group tells of repeated options, of which click would keep the last in silence."""

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name, command, rest = super().resolve_command(ctx, args)
        if command and not ctx.resilient_parsing:
            with messages.reporting():
                problems = list(_repeats(command, rest, ctx))
                if errors := [problem for problem in problems if problem.level == "error"]:
                    raise UsageError(*errors)
                messages.show(problems)
        return name, command, rest


def _repeats(command: click.Command, args: list[str], parent: click.Context) -> Iterator[Problem]:
    """Yield an error for a second file, and a note for a second value, as a script may override its own defaults."""
    for option, values in _typed_values(command, args, parent):
        flag, declared = max(option.opts, key=len), OPTIONS.get(option.name or "")
        if declared and declared.form == "pairs":
            pairs = [value.partition("=") for value in values]
            for key in dict.fromkeys(key for key, _, _ in pairs):
                yield from _overridden(f"{flag} {key}", [value for other, _, value in pairs if other == key])
        elif option.multiple or len(set(values)) < 2:
            continue
        elif isinstance(option.type, click.Path) or (declared and any(map(declared.names_a_file, values))):
            files = " and ".join(map(quoted, dict.fromkeys(values)))
            hint = "put all the rows in one file, or build once for each" if option.name == "data" else "give it once"
            yield Problem(English(f"{flag} takes one file, and is given {files}"), hint=English(hint))
        else:
            yield from _overridden(flag, values)


def _overridden(subject: str, values: list[str]) -> Iterator[Problem]:
    if len(set(values)) > 1:
        message = English(f"{subject} is given more than once, and only the last counts: {quoted(values[-1])}")
        yield Problem(message, level="note")


def _typed_values(
    command: click.Command, args: list[str], parent: click.Context
) -> list[tuple[click.Option, list[str]]]:
    """Return each option with all the values that are typed for it. Other mistakes are left to the command."""
    options = [option for option in command.params if isinstance(option, click.Option) and not option.is_flag]
    collector = click.Command(command.name, params=[copy.copy(parameter) for parameter in command.params])
    for parameter in collector.params:
        parameter.multiple = True
    parser = collector.make_parser(click.Context(collector, parent, resilient_parsing=True))
    typed, _arguments, _order = parser.parse_args(list(args))
    return [(option, values) for option in options if isinstance(values := typed.get(option.name or ""), list)]
