"""This module prints the commands' messages, problems and progress."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

import click

from printgen.messages.message import English
from printgen.messages.problems import PrintgenError, Problem, Report, UsageError, in_order
from printgen.render.writing import abandon_standard_output, has_replaced_files

T = TypeVar("T")
_COLOURS = {"error": "red", "warning": "yellow", "note": "cyan"}
_LONG_JOB = 500  # copies or pages


def say(text: str) -> None:
    """Print a message on standard error."""
    click.echo(click.format_filename(text), err=True, color=False if os.environ.get("NO_COLOR") else None)


def answer(text: str) -> None:
    """Print what a command was asked for on standard output."""
    try:
        click.echo(text)
    except OSError as failure:
        raise abandon_standard_output(failure) from failure


def show(problems: Iterable[Problem]) -> None:
    for problem in in_order(problems):
        say(click.style(problem.level, _COLOURS[problem.level], bold=True) + str(problem).removeprefix(problem.level))


def show_failure(failure: PrintgenError, report: Report) -> None:
    show(report.problems_with(failure))


@contextmanager
def reporting() -> Iterator[Report]:
    """Yield a report, and turn any failure into a message and an exit status."""
    report = Report()
    has_replaced_files.set(False)
    try:
        yield report
    except PrintgenError as failure:
        show_failure(failure, report)
        sys.exit(2 if isinstance(failure, UsageError) else 1)
    except MemoryError:
        hint = English("close other programs, or split the job")
        show([Problem(English("the job needs more memory than there is"), hint=hint)])
        sys.exit(1)
    except KeyboardInterrupt:
        with suppress(OSError):  # the terminal may be gone
            if has_replaced_files.get():
                say("\nStopped. The new files are all in place, and any others are as they were.")
            else:
                say("\nStopped. Earlier files are as they were.")
        sys.exit(130)


def progress(items: Iterable[T], total: int, label: str) -> Iterable[T]:
    """Return the items, with a progress bar if they are many and the output is a terminal."""
    return _with_bar(items, total, label) if total >= _LONG_JOB and sys.stderr and sys.stderr.isatty() else items


def _with_bar(items: Iterable[T], total: int, label: str) -> Iterator[T]:
    with click.progressbar(items, total, f"{label:9}", file=sys.stderr, update_min_steps=total // 100) as bar:
        yield from bar
