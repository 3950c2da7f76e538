"""These views show an item's own spreadsheet, and take the rows that a person unticks and the columns they name."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from flask import Blueprint, abort, render_template, request

from printgen.messages.problems import PrintgenError, Report
from printgen.occasions.outputs import described
from printgen.occasions.store import Opened
from printgen.web.forms.item_rows import (
    column_meanings,
    corrected_file,
    is_outdated,
    original_name,
    read_item_rows,
    spreadsheets_beside,
    takes_rows,
)
from printgen.web.server.site import language, site
from printgen.web.views.opened import opened_or_404
from printgen.web.views.players import problems_html

views = Blueprint("item_rows", __name__)


@views.app_template_global()
def item_rows(key: str, index: int) -> dict[str, Any] | None:
    """Return what the templates need in order to show an item's spreadsheet, or None if it can have none."""
    opened = opened_or_404(key)
    if index not in range(len(opened.occasion.items)):
        return None
    item = opened.occasion.items[index]
    job = described(item.layout, opened.folder)
    if not job or not isinstance(item.data, str) or not (item.data or takes_rows(item, job)):
        return None
    shown: dict[str, Any] = {"key": key, "index": index, "meanings": column_meanings(job)}
    if not item.data:
        return shown | {"offered": [path.name for path in spreadsheets_beside(opened.folder, item)]}
    shown["name"] = Path(original_name(opened.folder, item.data)).name
    # A job file's own way of reading its rows is kept. What cannot be read is named by the preview.
    if item.options.keys().isdisjoint(("group", "column")):
        with suppress(PrintgenError, OSError):
            shown["rows"] = read_item_rows(opened.folder, item.data, job, _printed_language(opened))
            shown["is_outdated"] = is_outdated(opened.folder, item.data)
    return shown


@views.post("/occasion/<key>/rows/<int:index>")
def correct(key: str, index: int) -> dict[str, Any]:
    problems = []
    with site().occasions.lock:
        opened = opened_or_404(key)
        if item_rows(key, index) is None:
            abort(404)
        try:
            data, files = _corrected(opened, index)
            site().occasions.change(key, lambda occasion: occasion.with_item(index, data=data), files)
        except PrintgenError as failure:
            problems = Report().problems_with(failure)
        html = render_template("parts/item_rows.html", shown=item_rows(key, index))
    return {"parts": {f"rows-{index}": html, f"rows-{index}-said": problems_html(problems, opened.folder)}}


def _corrected(opened: Opened, index: int) -> tuple[str, dict[str, bytes]]:
    """Return the file that the item prints after the change in the request, and any new copy."""
    item, form = opened.occasion.items[index], request.form
    action, job = form.get("action"), described(item.layout, opened.folder)
    assert job
    assert isinstance(item.data, str)
    if action == "use":
        offered = {path.name: path for path in spreadsheets_beside(opened.folder, item)}
        return (offered.get(form.get("value", "")) or abort(404)).relative_to(opened.folder).as_posix(), {}
    if action == "remove" or not item.data:
        return "", {}
    if action == "reset":
        return original_name(opened.folder, item.data), {}
    rows, number = read_item_rows(opened.folder, item.data, job, _printed_language(opened)), form.get("number", -1, int)
    if action == "row":
        rows = rows.with_row(number, is_kept=form.get("value") == "yes")
    elif action == "column" and number in range(len(rows.meanings)) and form.get("value") in dict(column_meanings(job)):
        rows = rows.with_meaning(number, form["value"])
    else:
        abort(400)
    return corrected_file(rows, job, language())


def _printed_language(opened: Opened) -> str:
    """Return the language that decides how a workbook's numbers and dates are shown."""
    return "da" if opened.occasion.options.get("lang") == "da" else "en"
