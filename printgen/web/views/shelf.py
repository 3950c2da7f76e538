"""These views show the shelf, and begin, copy, download and delete occasions."""

import io
from pathlib import Path
from typing import Any

from babel.dates import format_date
from flask import Blueprint, Response, abort, redirect, render_template, request, send_file, url_for
from werkzeug.wrappers import Response as Redirection

from printgen.job.description import describe_job, describe_layout
from printgen.job.proof import proof_of
from printgen.job.request import read_job
from printgen.messages.message import Message, _
from printgen.messages.problems import PrintgenError, Report
from printgen.messages.translation import translated
from printgen.occasions.archive import zip_of
from printgen.occasions.copying import for_next_time, from_folder
from printgen.occasions.job_file import JOB_FILE
from printgen.occasions.names import safe_folder_name
from printgen.occasions.starting import evening_item, evening_kit
from printgen.occasions.store import Listed, UnknownOccasionError
from printgen.web.forms.shelf import (
    CatalogueEntry,
    beginnings,
    catalogue_entries,
    find_entry,
    game_label,
    ticked_labels,
)
from printgen.web.server.site import answer, language, site, usual_paper
from printgen.web.views.problems import ProblemPresenter

views = Blueprint("shelf", __name__)
_THUMBNAIL_PIXELS = 560  # on the longer side, enough for a sharp screen


@views.get("/")
def page() -> str:
    groups: dict[Message, list[CatalogueEntry]] = {}
    for entry in catalogue_entries():
        if entry.is_user_file or not entry.is_job:  # the built-in jobs are among the beginnings
            groups.setdefault(entry.heading, []).append(entry)
    return render_template(
        "shelf.html",
        saved=site().occasions.listed(),
        beginnings=beginnings().values(),
        groups=groups,
        game_label=game_label,
        ticked_labels=ticked_labels,
        long_date=lambda moment: format_date(moment, "long", "en_GB" if language() == "en" else language()),
    )


@views.get("/picture/<path:key>")
def picture(key: str) -> Response:
    entry, report = find_entry(key) or abort(404), Report()
    try:
        job = describe_job(entry.path, report) if entry.is_job else describe_layout(entry.name, report)
        usual = {"lang": language() if language() in job.languages else job.languages[0], "paper": usual_paper()}
        edition = max(0, request.args.get("edition", 0, int))
        proof = proof_of(read_job([entry.name], {}, report, usual), edition, 1, report)
    except PrintgenError:
        return send_file(Path(__file__).parents[1] / "static" / "blank.svg")
    max_age = None if entry.is_user_file else 3600
    return send_file(io.BytesIO(proof.picture(_THUMBNAIL_PIXELS)), "image/png", max_age=max_age)


@views.get("/paper/<path:key>")
def material(key: str) -> Redirection:
    """Open a draft with one layout or job. It leaves no folder unless it is changed."""
    return _begun([(find_entry(key) or abort(404)).name])


@views.get("/begin/<key>")
def begin(key: str) -> Redirection:
    beginning = beginnings().get(key) or abort(404)
    if beginning.names == evening_kit(beginning.game):
        return _begun(list(beginning.names), items=tuple(map(evening_item, beginning.names)))
    return _begun(list(beginning.names))


def _begun(names: list[str], **fields: Any) -> Redirection:
    return _to_occasion(site().occasions.start(names, {"lang": language(), "paper": usual_paper()}, **fields))


def _to_occasion(key: str) -> Redirection:
    return redirect(f"{request.script_root}/occasion/{key}/", 303)


@views.post("/occasion/<key>/copy")
def copy(key: str) -> Redirection:
    """Copy an occasion for next time. One that was edited by hand is copied as it stands, to go on with."""
    occasions = site().occasions
    with occasions.lock:
        listed = _listed(key)
        start = for_next_time(occasions.open(key)) if listed.occasion else from_folder(listed.folder / JOB_FILE)
        return _to_occasion(occasions.add(start, is_saved=True))


@views.get("/occasion/<key>/zip")
def download(key: str) -> Response:
    names = (safe_folder_name(listed.name) for listed in site().occasions.listed() if listed.key == key)
    name = next(names, "") or translated(_("An occasion"), language())
    packed = io.BytesIO(zip_of(site().occasions, key))
    return send_file(packed, "application/zip", as_attachment=True, download_name=f"{name}.zip")


@views.get("/occasion/<key>/delete")
def ask_to_delete(key: str) -> str:
    return render_template("delete.html", listed=_listed(key))


@views.post("/occasion/<key>/delete")
def delete(key: str) -> Redirection:
    site().occasions.delete(_listed(key).key)
    return redirect(url_for(".page"), 303)


def _listed(key: str) -> Listed:
    return next((listed for listed in site().occasions.listed() if listed.key == key), None) or abort(404)


@views.app_errorhandler(UnknownOccasionError)
def _gone(_failure: UnknownOccasionError) -> tuple[str, int]:
    return render_template("failure.html", is_missing=True), 404


@views.app_errorhandler(PrintgenError)
def _refused(failure: PrintgenError) -> dict[str, Any] | tuple[str, int]:
    """Say why an occasion cannot be opened or saved, as a page or as the answer to a script."""
    problems = ProblemPresenter(language(), site().uploads, {}, {}).present(failure.problems)
    if "text/html" in request.headers.get("Accept", ""):
        return render_template("refusal.html", problems=problems), 422
    return answer({}, problems)
