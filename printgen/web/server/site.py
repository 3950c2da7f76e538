"""The views share the occasions, the uploads and builds of this run, and the reader's language and paper."""

import os
from dataclasses import dataclass, field
from typing import Any

from flask import current_app, render_template, request

from printgen.job.options import OPTIONS
from printgen.messages.translation import LANGUAGES
from printgen.model.files import Stamps
from printgen.occasions.store import Occasions
from printgen.web.server.builds import Build, BuildProgress, RecentItems
from printgen.web.server.uploads import Uploads
from printgen.web.views.problems import ShownProblem

LANGUAGE_COOKIE = "printgen-language"
_LETTER_REGIONS = ("US", "CA", "MX")


@dataclass
class Site:
    uploads: Uploads
    occasions: Occasions
    builds: RecentItems[Build] = field(default_factory=RecentItems)
    # Each tab's latest proof, after the number that the tab gave its request.
    proofs: RecentItems[tuple[int, BuildProgress]] = field(default_factory=RecentItems)
    stamps: RecentItems[Stamps] = field(default_factory=RecentItems)  # of the files that each tab's proof has read


def site() -> Site:
    current: Site = current_app.extensions["printgen"]
    return current


def language() -> str:
    """Return the reader's language: the one chosen on the page, or else the browser's, or else English."""
    for chosen in (request.args.get("ui"), request.cookies.get(LANGUAGE_COOKIE)):
        if chosen in LANGUAGES:
            return chosen
    wanted = (tag.partition("-")[0].casefold() for tag in request.accept_languages.values())
    return next((code for code in wanted if code in LANGUAGES), "en")


def usual_paper() -> str:
    """Return the reader's likely paper. Many Danes have a browser in US English, with Danish further down."""
    tags = list(request.accept_languages.values())
    region = tags[0].rpartition("-")[2].upper() if tags else ""
    is_danish = language() == "da" or any(tag.startswith("da") for tag in tags)
    usual = "Letter" if region in _LETTER_REGIONS and not is_danish else "A4"
    return os.environ.get(OPTIONS["paper"].environment) or usual


def answer(parts: dict[str, str], problems: list[ShownProblem], **more: Any) -> dict[str, Any]:
    """Return the JSON that page.js puts in place: HTML by its element's id, and problems by their field's id."""
    by_field: dict[str, list[ShownProblem]] = {}
    for problem in problems:
        by_field.setdefault(problem.field.id if problem.field else "general", []).append(problem)
    failures = [problem for problem in problems if problem.level == "error"]
    return {
        "parts": {"failure": render_template("parts/failure.html", failures=failures[:1]), **parts},
        "problems": {
            key: render_template("parts/problems.html", problems=field_problems)
            for key, field_problems in by_field.items()
        },
        "failed": bool(failures),
        **more,
    }
