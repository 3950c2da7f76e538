"""These views show the shelf, and the form, proofs and PDFs of each layout or job."""

import base64
import io
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from flask import Blueprint, Response, abort, render_template, request, send_file, url_for

from printgen.job.files.saving import job_file
from printgen.job.proof import Proof, proof_of
from printgen.messages.message import Message
from printgen.messages.problems import PrintgenError, Report
from printgen.model import files
from printgen.web.forms.command import command_line
from printgen.web.forms.form import ONLY_NAME, Form, form_of
from printgen.web.forms.sheet_preview import SheetPreview
from printgen.web.forms.shelf import CatalogueEntry, catalogue_entries, find_entry
from printgen.web.forms.submission import BuildRequest, column_meanings, read_build_request, read_spreadsheet
from printgen.web.server.builds import Build, BuildProgress, StoppedError, start_build
from printgen.web.server.site import answer, language, site, usual_paper
from printgen.web.server.uploads import safe_file_name
from printgen.web.views.problems import ProblemPresenter

views = Blueprint("paper", __name__)
_THUMBNAIL_PIXELS, _PROOF_PIXELS = 560, 1500  # on the longer side, enough for a sharp screen
_MAX_WAIT = 0.3  # seconds, for a build to end before its progress is reported


@views.get("/")
def shelf() -> str:
    groups: dict[Message, list[CatalogueEntry]] = {}
    for entry in catalogue_entries():
        groups.setdefault(entry.heading, []).append(entry)
    return render_template("shelf.html", groups=groups)


@views.get("/picture/<path:key>")
def picture(key: str) -> Response:
    entry, report = _entry_or_404(key), Report()
    try:
        build_request = read_build_request(_form(entry, report), {}, None, site().uploads)
        proof = proof_of(build_request.job(report), _whole_number(request.args.get("edition"), 0), 1, report)
    except PrintgenError:
        return send_file(Path(__file__).parents[1] / "static" / "blank.svg")
    max_age = None if entry.is_user_file else 3600
    return send_file(io.BytesIO(proof.picture(_THUMBNAIL_PIXELS)), "image/png", max_age=max_age)


@views.get("/paper/<path:key>")
def page(key: str) -> str:
    entry, form = _entry_or_404(key), None
    with suppress(PrintgenError):  # the first proof tells what is wrong
        form = _form(entry, Report())
    return render_template("paper.html", entry=entry, form=form, typed=request.args)


@views.post("/proof/<path:key>")
def proof(key: str) -> dict[str, Any]:
    """Answer a change in the form with a picture of one page, the advice and any problems."""
    entry, typed, report = _entry_or_404(key), request.form, Report()
    tab, build_progress = request.args.get("tab", ""), BuildProgress()
    if earlier := site().proofs.put(tab, build_progress):
        earlier.is_stopped = True
    stamps_before = files.file_stamps([entry.path])
    form, build_request, parts = None, None, dict[str, str]()
    try:
        form = _form(entry, report)
        parts["reading"] = ""
        if spreadsheet := read_spreadsheet(form, typed, site().uploads):
            parts["reading"] = _spreadsheet_part(spreadsheet, form)
        build_request = read_build_request(form, typed, spreadsheet, site().uploads)
        page_proof = proof_of(
            build_request.job(report),
            _whole_number(typed.get("edition"), 0),
            _whole_number(typed.get("page"), 1),
            report,
            build_progress,
        )
        parts |= _proof_parts(page_proof, form, build_request)
        problems = list(report.problems)
    except PrintgenError as failure:
        problems = report.problems_with(failure)
    except StoppedError:
        abort(409)  # the tab has asked anew, and will not look at this
    site().stamps.put(tab, files.file_stamps(report.files) | stamps_before)
    return answer(parts, _presenter(form, build_request).present(problems))


def _spreadsheet_part(spreadsheet: SheetPreview, form: Form) -> str:
    has_seats = form.seats and any(map(spreadsheet.columns, form.job.parameters[form.seats.names].fills))
    return render_template(
        "parts/reading.html", reading=spreadsheet, meanings=column_meanings(form), has_seats=has_seats
    )


def _proof_parts(page_proof: Proof, form: Form, build_request: BuildRequest) -> dict[str, str]:
    png = base64.b64encode(page_proof.picture(_PROOF_PIXELS)).decode()
    command = command_line("build", build_request.name, build_request.options, build_request.uploads)
    job_address = url_for(".job", key=form.entry.key) + "?" + urlencode(request.form)
    advice, only = _presenter(form, build_request).translate(page_proof.advice), None
    for name, values in build_request.options.get("only", {}).items():
        only = form.labels()[f"{ONLY_NAME}={name}"], ", ".join(values)
    return {
        "proof": render_template("parts/proof.html", proof=page_proof, png=png),
        "pager": render_template("parts/pager.html", proof=page_proof),
        "advice": render_template("parts/advice.html", proof=page_proof, advice=advice, only=only),
        "command": render_template(
            "parts/command.html", command=command, job=job_address, uploads=build_request.uploads
        ),
    }


@views.get("/saved")
def saved() -> dict[str, bool]:
    """Tell the tab whether a file that its proof was made from has changed."""
    stamps = site().stamps.get(request.args.get("tab", ""), {})
    return {"saved": files.file_stamps(stamps) != stamps}


@views.get("/job/<path:key>")
def job(key: str) -> Response:
    """Send what the form asks for as a job file."""
    entry, report = _entry_or_404(key), Report()
    try:
        form = _form(entry, report)
        build_request = read_build_request(
            form, request.args, read_spreadsheet(form, request.args, site().uploads), site().uploads
        )
        name = safe_file_name(f"{entry.path.stem}-job.yaml")
        text = job_file(build_request.job(report), Path(name), report, build_request.uploads)
    except PrintgenError:
        abort(404)
    return send_file(io.BytesIO(text), "application/yaml", as_attachment=True, download_name=name)


@views.post("/build/<path:key>")
def build(key: str) -> dict[str, Any]:
    """Start a build, and answer with the address at which the page follows it."""
    entry, typed, report = _entry_or_404(key), request.form, Report()
    form, build_request = None, None
    try:
        form = _form(entry, report)
        build_request = read_build_request(form, typed, read_spreadsheet(form, typed, site().uploads), site().uploads)
        build_request.options["format"] = "pdf"  # whatever a job says, as the page is for printing
        if entry.is_job and "apart" not in request.args:
            build_request.options["output"] = safe_file_name(f"{entry.path.stem}.pdf")
        started = Build(build_request.job(report), _presenter(form, build_request), form.job.reminders)
    except PrintgenError as failure:
        return answer({}, _presenter(form, build_request).present(report.problems_with(failure)))
    return {"build": url_for(".progress", token=start_build(started, site().builds))}


@views.get("/builds/<token>")
def progress(token: str) -> dict[str, Any]:
    running = site().builds.get(token) or abort(404)
    if not running.ended.wait(_MAX_WAIT):
        return {"progress": render_template("parts/progress.html", progress=running.progress)}
    problems = running.presenter.present(running.problems)
    result = (
        render_template("parts/result.html", build=running, token=token, problems=problems) if running.results else ""
    )
    return answer({"result": result}, problems)


@views.post("/builds/<token>")
def stop(token: str) -> dict[str, bool]:
    running = site().builds.get(token) or abort(404)
    running.progress.is_stopped = True
    return {"stopped": True}


@views.get("/builds/<token>/<int:number>")
def pdf(token: str, number: int) -> Response:
    results = (site().builds.get(token) or abort(404)).results
    if number >= len(results):
        abort(404)
    result = results[number]
    name = safe_file_name(result.path.name if result.path else result.name)
    is_download = "open" not in request.args
    return send_file(io.BytesIO(result.pdf), "application/pdf", as_attachment=is_download, download_name=name)


def _entry_or_404(key: str) -> CatalogueEntry:
    return find_entry(key) or abort(404)


def _form(entry: CatalogueEntry, report: Report) -> Form:
    return form_of(entry, language(), usual_paper(), report)


def _whole_number(text: str | None, least: int) -> int:
    """Return the number in the text, or `least` if the text has none or a lower one."""
    return max(least, int(text)) if text and text.isdecimal() and len(text) < 10 else least


def _presenter(form: Form | None, build_request: BuildRequest | None) -> ProblemPresenter:
    """Return a presenter that shows each problem at the field whose option or file caused it."""
    uploads = site().uploads
    if form is None:
        return ProblemPresenter(language(), uploads, {}, {})
    fields = form.fields_by_option()
    # A file's problems belong to the field that it came from.
    for field in form.fields:
        if field.takes_file and (path := uploads.find(request.form.get(field.name, ""))):
            fields[str(path)] = field
    if build_request and "data" in build_request.options:
        source = "data" if request.form.get("data") else f"set {form.seats and form.seats.names}"
        fields[build_request.options["data"]] = fields[source]
    return ProblemPresenter(language(), uploads, fields, form.labels())
