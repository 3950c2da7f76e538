"""These views show an occasion's players, and take the names and corrections that a person types."""

import json
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from flask import Blueprint, abort, render_template, request

from printgen.job.inputs.player_files import ROLES, PlayerSheet, players_in_text, split_names, tidy_cell
from printgen.messages.message import _
from printgen.messages.problems import PrintgenError, Problem, Report, usage_error
from printgen.model.sorting import sort_key
from printgen.web.forms.plan_file import PlanFile
from printgen.web.forms.players import ROLE_LABELS, players_of, remarks_on, set_aside_plan, table_sizes, with_players
from printgen.web.server.site import language, site
from printgen.web.views.opened import opened_or_404
from printgen.web.views.problems import ProblemPresenter

views = Blueprint("players", __name__)
_MORE_PLAYERS = "players"  # the choice in a column's menu that makes each of its cells a player


@views.app_template_global()
def player_list(key: str) -> dict[str, Any]:
    """Return what the templates need in order to show the list."""
    opened = opened_or_404(key)
    try:
        sheet, is_readable = players_of(opened, language()), True
    except PrintgenError:  # the preview says why
        sheet, is_readable = PlayerSheet(), False
    worded = ProblemPresenter(language(), site().uploads, {}, {}).translate
    names = list(filter(None, map(sheet.name_in, sheet.rows)))
    return {
        "sheet": sheet,
        "is_readable": is_readable,
        "count": len(set(names) if "round" in sheet.roles else names),
        "remarks": [remark and remark._replace(text=worded(remark.text)) for remark in remarks_on(sheet, opened)],
        "role_names": {
            role: worded(label) for role, label in [*ROLE_LABELS.items(), (_MORE_PLAYERS, _("More players"))]
        },
        "sizes": table_sizes(opened),
        "group": str(opened.occasion.group or ""),
    }


@views.app_template_global()
def planned_players(key: str) -> list[str]:
    """Return those who play in the occasion's plan, in alphabetical order."""
    try:
        playing = PlanFile(opened_or_404(key)).read(Report()).playing
    except PrintgenError:  # the preview says why
        return []
    return sorted(playing, key=lambda name: sort_key(name, language()))


@views.post("/occasion/<key>/players/<action>")
def correct(key: str, action: str) -> dict[str, Any]:
    change, report = _CHANGES.get(action) or abort(404), Report()
    with site().occasions.lock:
        opened = opened_or_404(key)
        try:
            sheet = PlayerSheet() if action == "clear" else players_of(opened, language())
            occasion, files = with_players(opened.occasion, change(sheet, report), language())
            site().occasions.change(key, lambda _earlier: occasion, files)
            problems, failed = list(report.problems), False
        except PrintgenError as failure:
            problems, failed = report.problems_with(failure), True
        listed = player_list(key)
    parts = {"names-said": problems_html(replace(problem, place=None) for problem in problems)}
    parts["player-count"] = render_template("parts/player_count.html", **listed)
    # While a person types in the list, its fields are left alone, and only the remarks are put right.
    if action == "cell" and not failed:
        for row, remark in enumerate(listed["remarks"]):
            parts[f"player-{row}-remark"] = render_template("parts/remark.html", remark=remark, row=row)
    else:
        parts["player-list"] = render_template("parts/player_list.html", **listed)
    return {"parts": parts, "failed": failed}


@views.post("/occasion/<key>/players/group")
def group(key: str) -> dict[str, Any]:
    size = request.form.get("value", "")
    if size and size not in map(str, table_sizes(opened_or_404(key))):
        abort(400)
    try:
        site().occasions.change(key, lambda occasion: replace(occasion, group=int(size) if size else None))
    except PrintgenError as failure:
        return {"parts": {"names-said": problems_html(Report().problems_with(failure))}, "failed": True}
    return {"parts": {}}


@views.post("/occasion/<key>/players/without-plan")
def without_plan(key: str) -> dict[str, Any]:
    with site().occasions.lock:
        files = set_aside_plan(opened_or_404(key))
        site().occasions.change(key, lambda occasion: replace(occasion, plan=""), files)
    return {}


def problems_html(problems: Iterable[Problem], folder: Path | None = None) -> str:
    presenter = ProblemPresenter(language(), site().uploads, {}, {}, folder)
    return render_template("parts/problems.html", problems=presenter.present(problems))


def _add(sheet: PlayerSheet, report: Report) -> PlayerSheet:
    added = players_in_text(request.form.get("text", ""), language(), report, "club" in sheet.roles)
    if not added.rows:
        raise usage_error(_("there are no names in that"), _("write one name on each line"))
    return sheet.followed_by(added)


def _cell(sheet: PlayerSheet, _report: Report) -> PlayerSheet:
    row = _row(sheet)
    cells = list(sheet.rows[row])
    cells[_column(sheet)] = tidy_cell(request.form.get("value", ""))
    return sheet.with_rows_for(row, [cells])


def _split(sheet: PlayerSheet, _report: Report) -> PlayerSheet:
    row = _row(sheet)
    cells, rows = sheet.rows[row], []
    for name in split_names(sheet.name_in(cells)):
        named = sheet.row_for(name)
        rows.append([named[index] if index in sheet.name_columns else cell for index, cell in enumerate(cells)])
    return sheet.with_rows_for(row, rows)


def _role(sheet: PlayerSheet, _report: Report) -> PlayerSheet:
    column, chosen = _column(sheet), request.form.get("value")
    if chosen == _MORE_PLAYERS:
        changed = sheet.with_column_as_players(column)
    else:
        role = next((role for role in ROLES if role == chosen), None) or abort(400)
        changed = sheet.with_role(column, role, language())
    if not changed.name_columns:
        raise usage_error(_("one column must hold the names"), _("choose “Name” above that column first"))
    return changed


def _clubs(sheet: PlayerSheet, _report: Report) -> PlayerSheet:
    if not sheet.rows:
        raise _changed_elsewhere()
    if request.form.get("from") == "commas":
        return sheet.with_clubs_after_commas(language())
    return sheet.with_club_column(language())


def _row(sheet: PlayerSheet) -> int:
    """Return the row that the tab means. It is known by its cells, as another tab may have moved it."""
    try:
        cells = [tidy_cell(cell) for cell in json.loads(request.form.get("cells", ""))]
    except (ValueError, TypeError):
        abort(400)
    rows = [index for index, other in enumerate(sheet.rows) if list(map(tidy_cell, other)) == cells]
    if not rows:
        raise _changed_elsewhere()
    row = request.form.get("row", -1, int)
    return row if row in rows else rows[0]


def _column(sheet: PlayerSheet) -> int:
    column = request.form.get("column", -1, int)
    if column not in range(len(sheet.headings)):
        raise _changed_elsewhere()
    return column


def _changed_elsewhere() -> PrintgenError:
    return usage_error(_("the list was changed in another place"), _("here it is as it is now, so try again"))


_CHANGES: dict[str, Callable[[PlayerSheet, Report], PlayerSheet]] = {
    "add": _add,
    "cell": _cell,
    "split": _split,
    "role": _role,
    "clubs": _clubs,
    "remove": lambda sheet, _report: sheet.with_rows_for(_row(sheet), []),
    "clear": lambda sheet, _report: sheet,
}
