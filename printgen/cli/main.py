"""This module defines the `printgen` command and most of its subcommands."""

import contextlib
import json
import os
import sys
import time
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import click

import printgen
from printgen.cli import messages
from printgen.cli.job_options import JobCommand, complete_layout, job_options, preview_options, to_job
from printgen.cli.opening import open_page
from printgen.cli.repeats import Commands
from printgen.cli.seat import seat
from printgen.cli.standings import standings
from printgen.job.job import Job, read_output
from printgen.messages.message import English
from printgen.messages.problems import Report, as_typed, counted, quoted, span, suggest, usage_error


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(printgen.__version__, prog_name="printgen", message="%(prog)s %(version)s")
def main() -> None:
    """Print-ready PDFs for games played on paper and at the table.

    Start with `printgen build`, which writes the whole kit to output/.
    """


@main.command(cls=JobCommand)
@job_options
def build(**given: Any) -> None:
    """Write PDFs. LAYOUT is a built-in's name, a layout file or a job file; with none, the kit in each language."""
    with messages.reporting() as report:
        job = to_job(report, **given)
        if job.outputs[0].destination == "-" and sys.stdout and sys.stdout.isatty():
            raise usage_error(
                English("-o - would pour a PDF into the terminal"), English("pipe it to a program, or name a file")
            )
        from printgen.job.build import make
        from printgen.job.files.saving import job_files
        from printgen.job.results import save

        saved_jobs = job_files(job, report)
        results = make(job, report, messages.progress)
        save(results, report, saved_jobs, messages.progress)
        messages.show(report.problems)
        _report_saved_jobs(saved_jobs)
        for result in results:
            messages.say(f"{span(result.paths) or 'standard output'}: {result.advice}")


@main.command(cls=JobCommand)
@job_options
def check(**given: Any) -> None:
    """Check everything that build does, and write nothing."""
    with messages.reporting() as report:
        job = to_job(report, **given)
        from printgen.job.build import make

        results = make(job, report, messages.progress)
        _save_job(job, report)
        messages.show(report.problems)
        for result in results:
            messages.say(f"{result.name}: no errors, {counted(result.sheets, 'sheet')}.")


@main.command(cls=JobCommand)
@preview_options
@click.option(
    "--dpi",
    type=click.IntRange(10, 1200),
    default=100,
    metavar="N",
    help="Dots to the inch; 100 if left out.",
)
@click.option("--pages", metavar="1-3,7", help="Which pages to draw; the first 24 if left out.")
@click.option("--watch", is_flag=True, help="Draws them anew whenever the layout or one of its files is saved.")
def preview(dpi: int, pages: str | None, watch: bool, **given: Any) -> None:
    """Write PNG pictures of the pages, and a contact sheet of them all."""
    with messages.reporting() as first_report:
        folder = given.pop("output") or "output"
        if read_output([], {"output": folder}).is_one_file:
            raise usage_error(English("preview writes several PNG files"), English("give -o a folder"))
        from printgen.cli import watching
        from printgen.job.build import make
        from printgen.job.png.preview import parse_page_ranges, save_pictures

        ranges = [] if pages is None else parse_page_ranges(pages)

        drawn: list[Path] = []

        def draw(report: Report) -> None:
            started = time.perf_counter()
            job = to_job(report, output=None, **given)
            paths = save_pictures(make(job, report, messages.progress), Path(folder), ranges, dpi, report)
            _save_job(job, report)
            for stale in set(drawn) - set(paths):
                with contextlib.suppress(OSError):
                    stale.unlink()
            drawn[:] = paths
            messages.show(report.problems)
            messages.say("\n".join(map(str, paths)))
            if watch:
                messages.say(f"Drawn in {time.perf_counter() - started:.2f} s.")

        if watch:
            with contextlib.suppress(KeyboardInterrupt):
                watching.watch(draw)
        else:
            draw(first_report)


def _save_job(job: Job, report: Report) -> None:
    from printgen.job.files.saving import job_files
    from printgen.render.writing import write_all

    _report_saved_jobs(write_all(job_files(job, report).items(), report.files))


def _report_saved_jobs(paths: Iterable[Path]) -> None:
    for path in paths:
        messages.say(f"{path}: the job. To make the same again: printgen build {as_typed(str(path))}")


main.add_command(seat)
main.add_command(standings)
main.add_command(open_page)


@main.command(name="list")
@click.argument("layout", required=False, shell_complete=complete_layout)
def list_layouts(layout: str | None) -> None:
    """Show the built-in layouts, or one layout's parameters."""
    from printgen.cli import listing

    with messages.reporting() as report:
        messages.answer(listing.parameters(layout, report) if layout else listing.built_ins(report))


@main.command()
@click.argument("layout", shell_complete=complete_layout)
@click.argument("file", type=click.Path(path_type=Path, readable=False))
def new(layout: str, file: Path) -> None:
    """Write a copy of a built-in layout or job to edit. LAYOUT `texts` gives the built-in texts, to translate."""
    from printgen.definition import catalogue, copying
    from printgen.render.writing import write_new

    with messages.reporting():
        name, known = layout.casefold(), [*catalogue.layouts(), *catalogue.jobs(), "texts"]
        if name not in known:
            raise usage_error(English(f"unknown layout {quoted(layout)}"), suggest(layout, known, list_all=True))
        if name == "texts":
            write_new(file, copying.texts_to_translate().encode())
            messages.say(f"{file}: translate it, then run: printgen build --lang {as_typed(str(file))}")
            return
        copy = copying.editable_job if name in catalogue.jobs() else copying.editable_copy
        write_new(file, copy(name, " ".join(click.format_filename(file.name).split())).encode())
        if not os.path.lexists(schema_file := file.with_name(copying.SCHEMA_FILE)):
            write_new(schema_file, _schema_text().encode())
        messages.say(f"{file}: edit it, and see the result with: printgen preview {as_typed(str(file))} --watch")
        messages.say("It prints in Danish; add --lang en for English.")


@main.command()
def schema() -> None:
    """Print the format of layouts and jobs as JSON Schema, for editors."""
    with messages.reporting():
        messages.answer(_schema_text().rstrip())


def _schema_text() -> str:
    from printgen.job.files import schema

    return json.dumps(schema.schema(), indent=1) + "\n"
