"""The shelf, and each material's form, proofs and PDFs."""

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
from printgen.render.png import first_page_picture
from printgen.web.forms.command import command_line
from printgen.web.forms.form import ONLY_NAME, Form, form_of
from printgen.web.forms.sheet_preview import SheetPreview
from printgen.web.forms.shelf import CatalogueEntry, find_material, materials
from printgen.web.forms.submission import BuildRequest, asked_in, meanings_of, read_spreadsheet
from printgen.web.server.builds import Build, BuildProgress, StoppedError, start_build
from printgen.web.server.site import answer, language, site, usual_paper
from printgen.web.server.uploads import plain_name
from printgen.web.views.problems import ProblemPresenter

views = Blueprint("paper", __name__)
_THUMBNAIL, _PROOF = 560, 1500  # pixels, enough for a sharp screen
_LONGEST_WAIT = 0.3  # seconds, for a build to end before its progress is told


@views.get("/")
def shelf() -> str:
    groups: dict[Message, list[CatalogueEntry]] = {}
    for material in materials():
        groups.setdefault(material.heading, []).append(material)
    return render_template("shelf.html", groups=groups)


@views.get("/picture/<path:key>")
def picture(key: str) -> Response:
    material, report = _material(key), Report()
    try:
        asked = asked_in(_form(material, report), {}, None, site().uploads)
        proof = proof_of(asked.job(report), _whole(request.args.get("edition"), 0), 1, report)
    except PrintgenError:
        return send_file(Path(__file__).parents[1] / "static" / "blank.svg")
    max_age = None if material.is_own else 3600
    return send_file(io.BytesIO(first_page_picture(proof.pdf, _THUMBNAIL)), "image/png", max_age=max_age)


@views.get("/paper/<path:key>")
def page(key: str) -> str:
    material, form = _material(key), None
    with suppress(PrintgenError):  # the first proof tells what is wrong
        form = _form(material, Report())
    return render_template("paper.html", material=material, form=form, typed=request.args)


@views.post("/proof/<path:key>")
def proof(key: str) -> dict[str, Any]:
    material, typed, report = _material(key), request.form, Report()
    tab, watch = request.args.get("tab", ""), BuildProgress()
    if earlier := site().proofs.put(tab, watch):
        earlier.is_stopped = True
    before = files.stamps([material.path])
    form, asked, parts = None, None, dict[str, str]()
    try:
        form = _form(material, report)
        parts["reading"] = ""
        if reading := read_spreadsheet(form, typed, site().uploads):
            parts["reading"] = _reading_part(reading, form)
        asked = asked_in(form, typed, reading, site().uploads)
        made = proof_of(asked.job(report), _whole(typed.get("edition"), 0), _whole(typed.get("page"), 1), report, watch)
        parts |= _proof_parts(made, form, asked)
        problems = list(report.problems)
    except PrintgenError as failure:
        problems = report.problems_with(failure)
    except StoppedError:
        abort(409)  # the tab has asked anew, and will not look at this
    site().stamps.put(tab, files.stamps(report.files) | before)
    return answer(parts, _remarker(form, asked).remarks(problems))


def _reading_part(reading: SheetPreview, form: Form) -> str:
    has_seats = form.seats and any(map(reading.columns, form.parameters[form.seats.names].fills))
    return render_template("parts/reading.html", reading=reading, meanings=meanings_of(form), has_seats=has_seats)


def _proof_parts(made: Proof, form: Form, asked: BuildRequest) -> dict[str, str]:
    png = base64.b64encode(first_page_picture(made.pdf, _PROOF)).decode()
    command = command_line("build", asked.name, asked.options, asked.uploads)
    job_address = url_for(".job", key=form.material.key) + "?" + urlencode(request.form)
    advice, only = _remarker(form, asked).words(made.advice), None
    for name, values in asked.options.get("only", {}).items():
        only = form.labels()[f"{ONLY_NAME}={name}"], ", ".join(values)
    return {
        "proof": render_template("parts/proof.html", proof=made, png=png),
        "pager": render_template("parts/pager.html", proof=made),
        "advice": render_template("parts/advice.html", proof=made, advice=advice, only=only),
        "command": render_template("parts/command.html", command=command, job=job_address, uploads=asked.uploads),
    }


@views.get("/saved")
def saved() -> dict[str, bool]:
    """Whether a file that the tab's proof was made from has changed."""
    stamps = site().stamps.get(request.args.get("tab", ""), {})
    return {"saved": files.stamps(stamps) != stamps}


@views.get("/job/<path:key>")
def job(key: str) -> Response:
    material, report = _material(key), Report()
    try:
        form = _form(material, report)
        asked = asked_in(form, request.args, read_spreadsheet(form, request.args, site().uploads), site().uploads)
        name = plain_name(f"{material.path.stem}-job.yaml")
        text = job_file(asked.job(report), Path(name), report, asked.uploads)
    except PrintgenError:
        abort(404)
    return send_file(io.BytesIO(text), "application/yaml", as_attachment=True, download_name=name)


@views.post("/build/<path:key>")
def build(key: str) -> dict[str, Any]:
    material, typed, report = _material(key), request.form, Report()
    form, asked = None, None
    try:
        form = _form(material, report)
        asked = asked_in(form, typed, read_spreadsheet(form, typed, site().uploads), site().uploads)
        asked.options["format"] = "pdf"  # whatever a job says, as the page is for printing
        if material.is_job and "apart" not in request.args:
            asked.options["output"] = plain_name(f"{material.path.stem}.pdf")
        started = Build(asked.job(report), _remarker(form, asked), form.reminders)
    except PrintgenError as failure:
        return answer({}, _remarker(form, asked).remarks(report.problems_with(failure)))
    return {"build": url_for(".progress", token=start_build(started, site().builds))}


@views.get("/builds/<token>")
def progress(token: str) -> dict[str, Any]:
    running = site().builds.get(token) or abort(404)
    if not running.ended.wait(_LONGEST_WAIT):
        return {"progress": render_template("parts/progress.html", watch=running.watch)}
    remarks = running.remarker.remarks(running.problems)
    result = render_template("parts/result.html", build=running, token=token, remarks=remarks)
    return answer({"result": result}, remarks)


@views.post("/builds/<token>")
def stop(token: str) -> dict[str, bool]:
    running = site().builds.get(token) or abort(404)
    running.watch.is_stopped = True
    return {"stopped": True}


@views.get("/builds/<token>/<int:number>")
def pdf(token: str, number: int) -> Response:
    results = (site().builds.get(token) or abort(404)).results
    if number >= len(results):
        abort(404)
    result = results[number]
    name = plain_name(result.path.name if result.path else result.name)
    is_download = "open" not in request.args
    return send_file(io.BytesIO(result.pdf), "application/pdf", as_attachment=is_download, download_name=name)


def _material(key: str) -> CatalogueEntry:
    return find_material(key) or abort(404)


def _form(material: CatalogueEntry, report: Report) -> Form:
    return form_of(material, language(), usual_paper(), report)


def _whole(text: str | None, least: int) -> int:
    return max(least, int(text)) if text and text.isdecimal() and len(text) < 10 else least


def _remarker(form: Form | None, asked: BuildRequest | None) -> ProblemPresenter:
    uploads = site().uploads
    if form is None:
        return ProblemPresenter(language(), uploads, {}, {})
    fields = form.fields_by_option()
    # A file's problems belong to the field that it came from.
    for one in form.fields:
        if one.takes_file and (path := uploads.find(request.form.get(one.name, ""))):
            fields[str(path)] = one
    if asked and "data" in asked.options:
        source = "data" if request.form.get("data") else f"set {form.seats and form.seats.names}"
        fields[asked.options["data"]] = fields[source]
    return ProblemPresenter(language(), uploads, fields, form.labels())
