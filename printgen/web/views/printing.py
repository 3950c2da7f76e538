"""These views build an occasion's PDFs, follow and stop the build, and send the files."""

import io
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from flask import Blueprint, Response, abort, render_template, request, send_file, url_for

from printgen.job.description import JobDescription, describe_job, seat_parameters
from printgen.messages.message import LayoutLabel, Message, _
from printgen.messages.problems import PrintgenError, Problem, Report, error
from printgen.messages.translation import translated
from printgen.occasions.occasion import Occasion
from printgen.web.forms.command import build_command
from printgen.web.forms.fields import label_of
from printgen.web.forms.items import with_offered_items
from printgen.web.forms.plan_file import PlanFile
from printgen.web.forms.printed_files import PrintedFile, printed_files
from printgen.web.forms.wanted import REPRINT_BY, Wanted, read_wanted
from printgen.web.server.builds import Build, start_build
from printgen.web.server.site import language, site
from printgen.web.views.occasion import occasion_presenter
from printgen.web.views.opened import opened_or_404
from printgen.web.views.problems import ProblemPresenter

views = Blueprint("printing", __name__)
_MAX_WAIT = 0.3  # seconds, for a build to end before its progress is reported


@views.get("/occasion/<key>/print")
def about(key: str) -> dict[str, Any]:
    """Answer with what stands around the button, and follows the ticks."""
    opened, job = opened_or_404(key), None
    with suppress(PrintgenError):  # the preview tells what is wrong
        job = describe_job(opened.path, Report())
    parts = {
        "reminders": render_template("parts/reminders.html", reminders=job.reminders if job else []),
        "reprint-by": render_template("parts/reprint_by.html", choices=_further_choices(job) if job else {}),
        "command": render_template("parts/build_command.html", command=build_command(opened.path, {})),
    }
    return {"parts": parts}


@views.post("/occasion/<key>/print")
def build(key: str) -> dict[str, Any]:
    """Start a build, and answer with the address at which the page follows it."""
    opened, wanted, report = opened_or_404(key), read_wanted(request.values), Report()
    try:
        if "reprint" in request.form and not wanted.only:
            raise error(_("no part is chosen"), hint=_("type a round, a table or a number"))
        if wanted.layouts:
            opened = site().occasions.change(key, lambda occasion: _with_ticks(occasion, wanted.layouts))
        if wanted.whole and opened.occasion.plan:
            wanted = replace(wanted, card_holders=PlanFile(opened).remaining_players())
        job = wanted.part_of(opened.job(report, wanted.options))
        if not job.outputs:
            raise error(_("nothing is ticked"), hint=_("tick what you would like to print"))
        description = describe_job(opened.path, report)
    except PrintgenError as failure:
        return _failure(report.problems_with(failure), occasion_presenter(opened))
    presenter = occasion_presenter(opened)
    started = Build(
        job,
        presenter,
        title=_title(opened.occasion, description),
        part=_part_in_words(wanted, presenter.labels),
        reminders=description.reminders,
        command=build_command(opened.path, wanted.only) if wanted.only and wanted.has_command else "",
    )
    return {"build": url_for(".progress", token=start_build(started, site().builds))}


@views.get("/prints/<token>")
def progress(token: str) -> dict[str, Any]:
    running = _build_or_404(token)
    if not running.wait(_MAX_WAIT):
        return {"progress": render_template("parts/progress.html", progress=running.progress)}
    if not running.results:
        return _failure(running.problems, running.presenter)
    warnings = running.presenter.present(problem for problem in running.problems if problem.level == "warning")
    result = render_template("parts/files.html", build=running, files=_files(running), token=token, problems=warnings)
    return {"result": result}


@views.post("/prints/<token>")
def stop(token: str) -> dict[str, bool]:
    _build_or_404(token).progress.is_stopped = True
    return {"stopped": True}


@views.get("/prints/<token>/<int:number>/<name>")
def pdf(token: str, number: int, name: str) -> Response:
    """Send a PDF. Its name is in the address only for the browser's tab to show."""
    finished = _build_or_404(token)
    if number >= len(finished.results):
        abort(404)
    return send_file(
        io.BytesIO(finished.results[number].pdf),
        "application/pdf",
        as_attachment="open" not in request.args,
        download_name=_files(finished)[number].name,
    )


def _build_or_404(token: str) -> Build:
    return site().builds.get(token) or abort(404)


def _with_ticks(occasion: Occasion, layouts: Collection[str]) -> Occasion:
    """Tick the items that a button names, as only those in the job file can be built."""
    missing = set(layouts) - {item.layout for item in occasion.items if item.is_ticked}
    if not missing:
        return occasion
    offered = with_offered_items(occasion).items
    items = (replace(item, is_ticked=True) if item.layout in missing else item for item in offered)
    return replace(occasion, items=tuple(items))


def _further_choices(job: JobDescription) -> dict[str, Message]:
    """Return the texts by which a reprint can also be chosen, such as a player's name or a card's title."""
    left_out = {*REPRINT_BY, *seat_parameters(job.parameters)}
    specs = {name: spec for name, spec in job.parameters.items() if spec.kind in ("text", "list")}
    lists_first = sorted(specs, key=lambda name: specs[name].kind != "list")
    return {name: label_of(name, specs[name]) for name in lists_first if name not in left_out}


def _title(occasion: Occasion, job: JobDescription) -> str:
    """Return how the files' names begin: with the occasion's name, or else with what is printed."""
    first, *others = job.layouts
    what = _("Game materials") if others else LayoutLabel(first.file.label or first.name)
    return occasion.name or translated(what, language())


def _part_in_words(wanted: Wanted, labels: Mapping[str, Message | str]) -> str:
    words = [translated(labels.get(f"layout {name}", name), language()) for name in wanted.layouts]
    for name, values in wanted.only.items():
        label = translated(REPRINT_BY.get(name) or labels.get(f"set {name}", name), language())
        words.append(f"{label.lower()} {'+'.join(values)}")
    return ", ".join(words)


def _files(finished: Build) -> list[PrintedFile]:
    return printed_files(finished.results, finished.title, finished.part, finished.presenter.labels, language())


def _failure(problems: list[Problem], presenter: ProblemPresenter) -> dict[str, Any]:
    errors = [_in_the_forms_terms(problem) for problem in problems if problem.level == "error"]
    return {"result": render_template("parts/no_files.html", problems=presenter.present(errors))}


def _in_the_forms_terms(problem: Problem) -> Problem:
    """Reword a reprint that matches nothing, of which the command lists the names of parameters."""
    if problem.option != "only":
        return problem
    hint = _("one sheet must match all that you typed; write a range like 3-5, with the lower number first")
    return Problem(_("nothing that is ticked matches the chosen part"), hint=hint)
