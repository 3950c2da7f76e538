"""What all the views share: the uploads and builds of this run, and the reader's language and paper."""

import os
from dataclasses import dataclass, field
from typing import Any

from flask import current_app, render_template, request

from printgen.job.options import OPTIONS
from printgen.messages.translation import LANGUAGES
from printgen.model.files import Stamps
from printgen.web.server.builds import Build, BuildProgress, Latest
from printgen.web.server.uploads import Uploads
from printgen.web.views.problems import ShownProblem

LANGUAGE_COOKIE = "printgen-language"
_LETTER_REGIONS = ("US", "CA", "MX")


@dataclass
class Site:
    uploads: Uploads
    builds: Latest[Build] = field(default_factory=Latest)
    proofs: Latest[BuildProgress] = field(default_factory=Latest)  # the newest of each tab
    stamps: Latest[Stamps] = field(default_factory=Latest)  # of the files that each tab's proof has read


def site() -> Site:
    own: Site = current_app.extensions["printgen"]
    return own


def language() -> str:
    for chosen in (request.args.get("ui"), request.cookies.get(LANGUAGE_COOKIE)):
        if chosen in LANGUAGES:
            return chosen
    wanted = (tag.partition("-")[0].casefold() for tag in request.accept_languages.values())
    return next((code for code in wanted if code in LANGUAGES), "en")


def usual_paper() -> str:
    """Many Danes have their browser in US English, with Danish further down."""
    tags = list(request.accept_languages.values())
    region = tags[0].rpartition("-")[2].upper() if tags else ""
    is_danish = language() == "da" or any(tag.startswith("da") for tag in tags)
    usual = "Letter" if region in _LETTER_REGIONS and not is_danish else "A4"
    return os.environ.get(OPTIONS["paper"].environment) or usual


def answer(parts: dict[str, str], remarks: list[ShownProblem], **more: Any) -> dict[str, Any]:
    """What page.js puts in place: HTML by the id of its element, and the remarks by the id of their field."""
    by_field: dict[str, list[ShownProblem]] = {}
    for remark in remarks:
        by_field.setdefault(remark.field.id if remark.field else "general", []).append(remark)
    failures = [remark for remark in remarks if remark.level == "error"]
    return {
        "parts": {"failure": render_template("parts/failure.html", failures=failures[:1]), **parts},
        "remarks": {key: render_template("parts/remarks.html", remarks=own) for key, own in by_field.items()},
        "failed": bool(failures),
        **more,
    }
