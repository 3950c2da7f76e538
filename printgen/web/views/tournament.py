"""These views show the tournament's form, and the plan with its links to the paper."""

from contextlib import suppress
from itertools import groupby
from typing import Any

from flask import Blueprint, render_template, request, url_for

from printgen.messages.problems import PrintgenError, Report
from printgen.tournament.seat import Seating
from printgen.tournament.summary import summary_lines
from printgen.web.forms import tournament
from printgen.web.forms.command import command_line
from printgen.web.forms.fields import Field
from printgen.web.forms.form import ONLY_NAME, ONLY_VALUES, Form, form_of
from printgen.web.forms.shelf import catalogue_entries
from printgen.web.forms.submission import Typed
from printgen.web.forms.tournament import KEEP, LATECOMERS, LIST, NAMES, PLAYED, SEED, Planner
from printgen.web.server.site import answer, language, site, usual_paper
from printgen.web.views.problems import ProblemPresenter

views = Blueprint("tournament", __name__)


@views.get("/tournament")
def page() -> str:
    typed = request.args
    return render_template("tournament.html", typed=typed, tournament=tournament, settings=_game_and_settings(typed)[1])


@views.post("/tournament")
def plan() -> dict[str, Any]:
    typed, report = request.form, Report()
    game, settings = _game_and_settings(typed)
    _game, group, rounds = (_chosen_value(field, typed) for field in settings)
    planner = Planner(typed, site().uploads, language(), report)
    parts = {"settings": render_template("parts/settings.html", settings=settings, typed=typed)}
    try:
        seating = planner.plan(group, rounds)
        problems = list(report.problems)
    except PrintgenError as failure:
        seating, problems = None, report.problems_with(failure)
    presenter = _problem_presenter(planner, settings)
    parts["reading"] = render_template("parts/reading.html", reading=planner.preview, meanings=tournament.MEANINGS)
    parts["players"] = render_template("parts/players.html", names=planner.earlier_players, typed=typed)
    parts["plan"] = (
        _render_plan(seating, planner, game, presenter) if seating else render_template("parts/no_plan.html")
    )
    return answer(parts, presenter.present(problems))


def _game_and_settings(typed: Typed) -> tuple[Form, list[Field]]:
    """Return the chosen game's form and the menus for it. A game is any job that seats names."""
    games = []
    for entry in catalogue_entries():
        with suppress(PrintgenError):
            if entry.is_job and (form := form_of(entry, language(), usual_paper(), Report())).seats:
                games.append(form)
    games.sort(key=lambda form: (form.entry.is_user_file, -(form.seats.most if form.seats else 0)))
    game = next((form for form in games if form.entry.key == typed.get("game")), games[0])
    return game, tournament.settings(games, game, bool(typed.get("keep")))


def _chosen_value(field: Field, typed: Typed) -> str:
    """Return a menu's value, or its default if the chosen game does not offer what was chosen before."""
    value = typed.get(field.name, field.default)
    return value if value in dict(field.choices) else field.default


def _render_plan(seating: Seating, planner: Planner, game: Form, presenter: ProblemPresenter) -> str:
    uploads, summary = site().uploads, seating.summary
    name = f"plan-after-round-{summary.played}.xlsx" if summary.played else "plan.xlsx"
    token = uploads.token(uploads.keep(name, seating.workbook))
    paper = url_for("paper.page", key=game.entry.key, data=token)
    later_rounds = ", ".join(map(str, range(summary.played + 1, summary.rounds + 1)))
    only_later_rounds: dict[str, Any] = {ONLY_NAME: "round", ONLY_VALUES: later_rounds}
    inputs = [path for path in (planner.player_list, planner.kept_plan) if path]
    return render_template(
        "parts/plan.html",
        summary=summary,
        lines=[presenter.translate(line) for line in summary_lines(summary)],
        rounds=[(number, list(rows)) for number, rows in groupby(seating.rows, lambda row: row.round)],
        workbook=url_for("download", token=token),
        paper=paper,
        later_paper=url_for("paper.page", key=game.entry.key, data=token, **only_later_rounds),
        change=url_for(".page", keep=token, game=game.entry.key, played=summary.played + 1),
        command=command_line("seat", str(planner.player_list), {**planner.options, "output": name}, inputs),
        uploads=inputs,
    )


def _problem_presenter(planner: Planner, settings: list[Field]) -> ProblemPresenter:
    """Return a presenter that shows each problem at the field whose option or file caused it."""
    names_field = LATECOMERS if planner.kept_plan else NAMES
    list_field = LIST if planner.typed.get("data") else names_field
    fields = {field.name: field for field in (*settings, names_field, LIST, KEEP, PLAYED, SEED)}
    labels = {name: field.label for name, field in fields.items()} | {"apart": tournament.MEANINGS[-1][1]}
    fields |= {"apart": LIST, "column": LIST, str(planner.player_list): list_field}
    for field in (LIST, KEEP):
        fields[str(site().uploads.find(planner.typed.get(field.name, "")))] = field
    return ProblemPresenter(language(), site().uploads, fields, labels)
