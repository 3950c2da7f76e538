"""These views run a tournament's day. Each change rewrites the occasion's plan, and answers with the whole screen."""

import io
import threading
from collections.abc import Callable, Sequence
from http import HTTPStatus
from typing import Any

from flask import Blueprint, Response, abort, redirect, render_template, request, send_file, url_for
from werkzeug.wrappers import Response as BaseResponse

from printgen.job.limits import MAX_MEGABYTES
from printgen.messages.message import Message, _
from printgen.messages.problems import BadValueError, PrintgenError, Problem, Report, error
from printgen.messages.translation import translated
from printgen.model.files import MB
from printgen.occasions.store import Opened
from printgen.tournament.files.plan_writing import plan_workbook
from printgen.tournament.files.standings_writing import standings_workbook
from printgen.tournament.plan_standings import standings_of
from printgen.tournament.seat import plan_from_file
from printgen.tournament.summary import aim_lines, outline_lines, summary_lines
from printgen.web.forms import day
from printgen.web.forms.plan_file import PlanFile, changed_meanwhile, lost_results
from printgen.web.server.site import language, site
from printgen.web.views.day_screen import DayScreen, listed_players
from printgen.web.views.opened import opened_or_404

views = Blueprint("day", __name__, url_prefix="/occasion/<key>/day")
_REWRITING = threading.Lock()  # so that points from two tabs are merged, and neither is refused

_Change = Callable[[Opened, PlanFile, Report], list[Message]]  # it returns the lines that tell what it did


class _ResultsAtRiskError(PrintgenError):
    """A file would take the place of a plan whose points it lacks."""


@views.get("")
def page(key: str) -> str:
    screen = DayScreen(key, request.args.get("round", type=int))
    return render_template("day.html", **screen.context, **screen.answer())


@views.get("/state")
def state(key: str) -> dict[str, Any]:
    """Return the screen, or nothing if the browser's stamp shows that it has it already."""
    screen = DayScreen(key, request.args.get("round", type=int))
    return {} if request.args.get("stamp") == screen.stamp else screen.answer()


@views.post("/plan")
def plan(key: str) -> dict[str, Any]:
    def change(opened: Opened, file: PlanFile, report: Report) -> list[Message]:
        if not opened.occasion.players or any(row.has_points for row in file.readable_rows()):
            raise changed_meanwhile()
        seating = day.first_seating(opened.folder / opened.occasion.players, request.form, report)
        planning = {name: request.form.get(name, "") for name in ("rounds", "apart", "rank-by")}
        group = request.form.get("group", type=int)
        file.write(site().occasions, key, seating.workbook, group=group, planning=planning, is_tournament=True)
        return list(summary_lines(seating.summary))

    return _answer_to(key, change, new_round=1)


@views.post("/seat")
def seat(key: str) -> dict[str, Any]:
    details: list[Message] = []

    def change(_opened: Opened, file: PlanFile, report: Report) -> list[Message]:
        kept = file.read(Report())
        assert file.path
        seating = day.later_seating(file.path, kept, request.form, report)
        file.write(site().occasions, key, seating.workbook)
        details.extend(aim_lines(seating.summary))
        return list(outline_lines(seating.summary))

    return _answer_to(key, change, new_round=request.form.get("first", type=int), details=details)


@views.post("/points")
def points(key: str) -> dict[str, Any]:
    def change(_opened: Opened, file: PlanFile, _report: Report) -> list[Message]:
        kept = day.with_typed_points(file.read(Report()), request.form, language())
        file.write(site().occasions, key, plan_workbook(kept))
        return []

    return _answer_to(key, change, must_be_seen=False)


@views.post("/players")
def players(key: str) -> dict[str, Any]:
    def change(opened: Opened, file: PlanFile, _report: Report) -> list[Message]:
        kept = day.with_typed_player(file.read(Report()), request.form, listed_players(opened, Report()))
        file.write(site().occasions, key, plan_workbook(kept))
        if request.form.get("leave"):
            return []
        joined = day.read_name(request.form.get("join", ""))
        return [_("{name} is added, and gets a table at the next seating.", name=joined)]

    return _answer_to(key, change)


@views.post("/name")
def name(key: str) -> dict[str, Any]:
    def change(opened: Opened, file: PlanFile, _report: Report) -> list[Message]:
        old, new = request.form.get("old", ""), day.read_name(request.form.get("new", ""))
        kept = day.with_name_corrected(file.read(Report()), old, new)
        planning = day.with_correction_noted(opened.occasion.planning, old, new)
        file.write(site().occasions, key, plan_workbook(kept), planning=planning)
        return []

    return _answer_to(key, change)


@views.post("/unplan")
def unplan(key: str) -> dict[str, Any]:
    """Put a plan without results aside, so that the list of players can be edited again."""

    def change(_opened: Opened, file: PlanFile, _report: Report) -> list[Message]:
        if any(row.has_points for row in file.readable_rows()):
            raise changed_meanwhile()
        file.put_aside(site().occasions, key)
        return [_("The plan is put aside. Change the list, and then make a new plan.")]

    return _answer_to(key, change)


@views.post("/file")
def file(key: str) -> dict[str, Any]:
    request.max_content_length = MAX_MEGABYTES["spreadsheet"] * MB
    upload = site().uploads.keep(request.args.get("name", ""), request.get_data())

    def change(_opened: Opened, file: PlanFile, report: Report) -> list[Message]:
        other = plan_from_file(upload, report)
        if not request.args.get("insist") and (message := lost_results(file, other)):
            raise _ResultsAtRiskError(Problem(message))
        file.write(site().occasions, key, plan_workbook(other))
        return [_("The plan is now the one from {file}.", file=upload.name)]

    return _answer_to(key, change)


@views.post("/print/<any(standings, winners):paper>")
def print_results(key: str, paper: str) -> BaseResponse:
    """See that the occasion has this paper, and hand its build on to the views that print."""
    layouts = ["diploma" if paper == "winners" else "standings"]
    opened_or_404(key)
    site().occasions.change(key, lambda occasion: day.with_paper_for_results(occasion, layouts))
    return redirect(url_for("printing.build", key=key, layout=layouts), HTTPStatus.TEMPORARY_REDIRECT)


@views.get("/plan")
def download(key: str) -> Response:
    path = PlanFile(opened_or_404(key)).path
    if path is None or not path.is_file():
        abort(404)
    return _as_download(path.read_bytes(), _("seating-plan"), path.suffix)


@views.get("/standings")
def download_standings(key: str) -> Response:
    try:
        standings = standings_of(PlanFile(opened_or_404(key)).read(Report()), Report())
    except PrintgenError:
        abort(404)
    return _as_download(standings_workbook(standings), _("standings"), ".xlsx")


def _as_download(content: bytes, stem: Message, suffix: str) -> Response:
    return send_file(io.BytesIO(content), as_attachment=True, download_name=translated(stem, language()) + suffix)


def _answer_to(
    key: str, change: _Change, new_round: int | None = None, must_be_seen: bool = True, details: Sequence[Message] = ()
) -> dict[str, Any]:
    """Make a change, and return the screen with its outcome or its refusal.

    With `must_be_seen`, it is refused unless the plan is the very one that the browser shows.
    The change may fill `details`, which are folded away under its outcome.
    """
    report, shown = Report(), request.args.get("round", type=int)
    try:
        with _REWRITING:
            opened = opened_or_404(key)
            file = PlanFile(opened)
            if must_be_seen and request.args.get("seen") != file.version:
                raise changed_meanwhile()
            try:
                lines = change(opened, file, report)
            except BadValueError as failure:
                raise error(failure.message, hint=failure.hint) from failure
    except PrintgenError as failure:
        screen = DayScreen(key, shown)
        refusal = screen.refusal(failure.problems, may_insist=isinstance(failure, _ResultsAtRiskError))
        is_overtaken = isinstance(failure, day.OvertakenError)
        return {**screen.answer(), "outcome": "", "refusal": refusal, "isOvertaken": is_overtaken}
    screen = DayScreen(key, new_round or shown)
    return {**screen.answer(), "outcome": screen.outcome(lines, details, report.problems), "refusal": ""}
