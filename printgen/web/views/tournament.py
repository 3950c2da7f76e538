"""The tournament: from names to a plan, and on to all the paper."""

from contextlib import suppress
from itertools import groupby
from typing import Any

from flask import Blueprint, render_template, request, url_for

from printgen.messages.problems import PrintgenError, Report
from printgen.tournament.seat import Seating
from printgen.tournament.summary import in_words
from printgen.web.forms import tournament
from printgen.web.forms.command import command_line
from printgen.web.forms.fields import Field
from printgen.web.forms.form import ONLY_NAME, ONLY_VALUES, Form, form_of
from printgen.web.forms.shelf import materials
from printgen.web.forms.submission import Typed
from printgen.web.forms.tournament import KEEP, LATECOMERS, LIST, NAMES, PLAYED, SEED, Planner
from printgen.web.server.site import answer, language, site, usual_paper
from printgen.web.views.problems import ProblemPresenter

views = Blueprint("tournament", __name__)


@views.get("/tournament")
def page() -> str:
    typed = request.args
    return render_template("tournament.html", typed=typed, tournament=tournament, settings=_settings(typed)[1])


@views.post("/tournament")
def plan() -> dict[str, Any]:
    typed, report = request.form, Report()
    game, settings = _settings(typed)
    _game, group, rounds = (_chosen(field, typed) for field in settings)
    planner = Planner(typed, site().uploads, language(), report)
    parts = {"settings": render_template("parts/settings.html", settings=settings, typed=typed)}
    try:
        seating = planner.plan(group, rounds)
        problems = list(report.problems)
    except PrintgenError as failure:
        seating, problems = None, [*report.problems, *failure.problems]
    remarker = _remarker(planner, settings)
    parts["reading"] = render_template("parts/reading.html", reading=planner.reading, meanings=tournament.MEANINGS)
    parts["players"] = render_template("parts/players.html", names=planner.earlier_players, typed=typed)
    parts["plan"] = _plan(seating, planner, game, remarker) if seating else render_template("parts/no_plan.html")
    return answer(parts, remarker.remarks(problems))


def _settings(typed: Typed) -> tuple[Form, list[Field]]:
    """A game is any job that seats names."""
    games = []
    for material in materials():
        with suppress(PrintgenError):
            if material.is_job and (form := form_of(material, language(), usual_paper(), Report())).seats:
                games.append(form)
    games.sort(key=lambda form: (form.material.is_own, -(form.seats.most if form.seats else 0)))
    game = next((form for form in games if form.material.key == typed.get("game")), games[0])
    return game, tournament.settings(games, game, bool(typed.get("keep")))


def _chosen(field: Field, typed: Typed) -> str:
    """Another game may not have the size of table that was chosen."""
    value = typed.get(field.name, field.default)
    return value if value in dict(field.choices) else field.default


def _plan(seating: Seating, planner: Planner, game: Form, remarker: ProblemPresenter) -> str:
    uploads, account = site().uploads, seating.account
    name = f"plan-after-round-{account.played}.xlsx" if account.played else "plan.xlsx"
    token = uploads.token(uploads.keep(name, seating.workbook))
    paper = url_for("paper.page", key=game.material.key, data=token)
    later = ", ".join(map(str, range(account.played + 1, account.rounds + 1)))
    part: dict[str, Any] = {ONLY_NAME: "round", ONLY_VALUES: later}
    inputs = [path for path in (planner.source, planner.keep) if path]
    return render_template(
        "parts/plan.html",
        account=account,
        lines=[remarker.words(line) for line in in_words(account)],
        rounds=[(number, list(rows)) for number, rows in groupby(seating.rows, lambda row: row.round)],
        workbook=url_for("download", token=token),
        paper=paper,
        later_paper=url_for("paper.page", key=game.material.key, data=token, **part),
        change=url_for(".page", keep=token, game=game.material.key, played=account.played + 1),
        command=command_line("seat", str(planner.source), {**planner.options, "output": name}, inputs),
        uploads=inputs,
    )


def _remarker(planner: Planner, settings: list[Field]) -> ProblemPresenter:
    names = LATECOMERS if planner.keep else NAMES
    listed = LIST if planner.typed.get("data") else names
    fields = {field.name: field for field in (*settings, names, LIST, KEEP, PLAYED, SEED)}
    labels = {name: field.label for name, field in fields.items()} | {"apart": tournament.MEANINGS[-1][1]}
    fields |= {"apart": LIST, "column": LIST, str(planner.source): listed}
    for field in (LIST, KEEP):
        fields[str(site().uploads.find(planner.typed.get(field.name, "")))] = field
    return ProblemPresenter(language(), site().uploads, fields, labels)
