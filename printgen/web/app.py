"""The Flask application: its views, and what goes with every answer."""

import mimetypes
from pathlib import Path

import fontpkg_source_sans_3
import jinja2
from flask import Flask, Response, render_template, request, send_file
from werkzeug.exceptions import HTTPException

from printgen.job.limits import MAX_MEGABYTES
from printgen.messages.message import LayoutLabel, Message, _, ngettext
from printgen.messages.translation import LANGUAGES, translated
from printgen.model import windows
from printgen.model.files import MB
from printgen.occasions.store import Occasions
from printgen.web.server.site import LANGUAGE_COOKIE, Site, language, site
from printgen.web.server.uploads import Uploads
from printgen.web.views import day, drops, item_rows, occasion, players, preview, printing, shelf

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'; base-uri 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
# Python takes these from Windows' registry, where another program may have made scripts plain text.
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_SECONDS_IN_A_YEAR = 365 * 24 * 60 * 60


def create_app(upload_folder: Path) -> Flask:
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app = Flask(__name__)
    app.extensions["printgen"] = Site(Uploads(upload_folder), Occasions(Path(), upload_folder / "drafts"))
    app.config.update(MAX_FORM_MEMORY_SIZE=2 * MB, MAX_CONTENT_LENGTH=2 * MB)
    app.jinja_options = {"finalize": _in_the_readers_language, "trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.globals.update(
        _=_,
        ngettext=ngettext,
        layout_label=LayoutLabel,
        language=language,
        languages=LANGUAGES,
        megabytes=MAX_MEGABYTES,
        site=site,
        is_windows=windows.IS_WINDOWS,
    )
    app.register_blueprint(shelf.views)
    app.register_blueprint(day.views)
    app.register_blueprint(occasion.views)
    app.register_blueprint(preview.views)
    app.register_blueprint(players.views)
    app.register_blueprint(item_rows.views)
    app.register_blueprint(drops.views)
    app.register_blueprint(printing.views)
    app.add_url_rule("/fonts/<any(Regular, Bold):weight>.ttf", view_func=font)
    app.register_error_handler(HTTPException, _failure_page)
    app.after_request(_with_headers)
    return app


@jinja2.pass_context
def _in_the_readers_language(_context: object, value: object) -> object:
    return translated(value, language()) if isinstance(value, Message) else value


def font(weight: str) -> Response:
    """Send the house font. It is variable, so the one file serves for every weight."""
    return send_file(fontpkg_source_sans_3.ROOT / "files" / "SourceSans3[wght].ttf", max_age=_SECONDS_IN_A_YEAR)


def _failure_page(failure: HTTPException) -> tuple[str, int]:
    return render_template("failure.html", is_missing=failure.code == 404), failure.code or 500


def _with_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    if request.args.get("ui") in LANGUAGES:
        response.set_cookie(LANGUAGE_COOKIE, language(), max_age=_SECONDS_IN_A_YEAR, httponly=True, samesite="Strict")
    return response
