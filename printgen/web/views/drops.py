"""This view takes the files that are dropped on any screen, and says what became of each."""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from flask import Blueprint, render_template, request, url_for

from printgen.job import catalogue
from printgen.job.inputs.player_files import is_plan
from printgen.job.limits import MAX_MEGABYTES
from printgen.messages.message import _
from printgen.messages.problems import Place, PrintgenError, Problem, Report, error
from printgen.model.files import MB
from printgen.occasions.archive import open_zip
from printgen.occasions.copying import from_folder
from printgen.occasions.named_files import YAML_SUFFIXES
from printgen.occasions.names import safe_file_name
from printgen.web.forms.drops import LIST_SUFFIXES, Drop, HasNamesError, short_names, with_suffix
from printgen.web.forms.loose_files import places_for
from printgen.web.forms.shelf import beginnings
from printgen.web.server.site import language, site, usual_paper
from printgen.web.views.opened import opened_or_404
from printgen.web.views.players import problems_html

views = Blueprint("drops", __name__)
_MAX_FILES = 900  # Flask takes a form of up to 1,000 parts
_SYSTEM_FILES = ("thumbs.db", "desktop.ini")


@views.app_template_global()
def drop_limits() -> dict[str, int]:
    return {"megabytes": MAX_MEGABYTES["zip"], "files": _MAX_FILES}


@views.post("/drops")
@views.post("/occasion/<key>/drops")
def drop(key: str = "") -> dict[str, Any]:
    """Answer with what to say, and with the screen to load if anything was changed."""
    request.max_content_length = (MAX_MEGABYTES["zip"] + 1) * MB
    report, changed = Report(), ""
    with TemporaryDirectory(prefix="printgen-", ignore_cleanup_errors=True) as folder:
        try:
            changed = _take(_received(Path(folder), report), key, report)
            problems = list(report.problems)
        except PrintgenError as failure:
            problems = list(failure.problems)  # the notes would tell of what was not saved
        except HasNamesError:
            return {"said": render_template("parts/has_names.html")}
        said = problems_html(map(_by_file_name, problems), Path(folder))
    return {"said": said, "go": changed and url_for("occasion.page", key=changed), "is_same": changed == key}


def _by_file_name(problem: Problem) -> Problem:
    place = problem.place
    return replace(problem, place=Place(Path(place.file).name, place.line) if place and place.file else None)


def _received(folder: Path, report: Report) -> list[Path]:
    """Save the request's files side by side, under names that hold no path."""
    paths: dict[str, Path] = {}
    for upload in request.files.getlist("files"):
        name, data = safe_file_name(upload.filename or ""), upload.read()
        if name.casefold() in _SYSTEM_FILES or name.startswith("~$"):
            continue
        if name.casefold() not in paths:
            paths[name.casefold()] = folder / name
            (folder / name).write_bytes(data)
        elif paths[name.casefold()].read_bytes() != data:
            message = _("two of the files are named {file}, and only the first is used", file=name)
            report.warn(message, hint=_("rename one"))
    if not paths:
        raise error(_("there are no files in that"))
    return list(paths.values())


def _take(paths: list[Path], key: str, report: Report) -> str:
    """Put the files where they belong. Return the key of the occasion that they changed or opened, if any."""
    summaries = {path: catalogue.summarise_file(path) for path in with_suffix(paths, YAML_SUFFIXES)}
    jobs = [path for path, summary in summaries.items() if summary and summary.output_count]
    if whole := [*with_suffix(paths, (".zip",)), *jobs]:
        return _open(whole[0], [path for path in paths if path != whole[0]], report)
    layouts = [path for path, summary in summaries.items() if summary]
    others = [path for path in paths if path not in layouts]
    occasions = site().occasions
    with occasions.lock:
        if not key:
            names = () if layouts else _first_items(others)
            key = occasions.start(names, {"lang": language(), "paper": usual_paper()})
        opened = opened_or_404(key)
        placed = Drop(opened, language(), report, request.form.get("names", ""), request.form.get("item", None, int))
        placed.place(layouts, others)
        if not placed.files:
            return ""
        occasions.change(key, lambda _earlier: placed.occasion, placed.files)
    return key


def _first_items(paths: list[Path]) -> tuple[str, ...]:
    """Return what an occasion prints if it begins with only a list, a plan or a logo. Its game can be changed."""
    evening, tournament, *_others = beginnings().values()
    return (tournament if any(map(is_plan, with_suffix(paths, LIST_SUFFIXES))) else evening).names


def _open(path: Path, others: list[Path], report: Report) -> str:
    """Open a zip, or a job file with the files that it names, as a new occasion."""
    places = places_for(others, {path.name: path})
    if path.suffix.casefold() == ".zip":
        key = open_zip(site().occasions, path.read_bytes())
    else:
        with TemporaryDirectory(dir=path.parent, ignore_cleanup_errors=True) as arranged:
            for place, file in {path.name: path, **places}.items():
                Path(arranged, place).parent.mkdir(parents=True, exist_ok=True)
                Path(arranged, place).write_bytes(file.read_bytes())
            key = site().occasions.add(from_folder(Path(arranged, path.name)), is_saved=True)
    report.note(_("{file} is opened as a new occasion", file=path.name))
    if unused := [other for other in others if other not in places.values()]:
        report.warn(_("not used with it: {files}", files=short_names(unused)), hint=_("drop them again to add them"))
    return key
