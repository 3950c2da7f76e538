"""This module renders the day's screen from an occasion's plan as it is on disk."""

from collections.abc import Iterable
from decimal import Decimal
from functools import cached_property
from pathlib import Path
from typing import Any

from flask import render_template, request

from printgen.messages.message import Message, _
from printgen.messages.problems import PrintgenError, Problem, Report, counted
from printgen.model.sorting import sort_key
from printgen.occasions.store import Opened
from printgen.tournament.entrants import Entrant, clubs_under, headings_of
from printgen.tournament.plan import MAX_ROUNDS
from printgen.tournament.plan_standings import standings_of
from printgen.tournament.results import names_in_words, tables_in_words
from printgen.tournament.seat import players_from_file
from printgen.web.forms.day import SPELLING_OF
from printgen.web.forms.day_state import Day, figure, likely_options, table_sizes
from printgen.web.forms.fields import numbers
from printgen.web.forms.plan_file import PlanFile, digest, stamp
from printgen.web.server.site import language, site
from printgen.web.views.opened import opened_or_404
from printgen.web.views.problems import ProblemPresenter, ShownProblem

_PARTS = ("rounds", "tables", "next", "players", "start", "file", "standings")
_LABELS = {
    "group": _("Players at a table"),
    "rounds": _("Rounds"),
    "seed": _("Draw"),
    "apart": _("Keep apart"),
    "fixed": _("Always at table 1"),
}


def listed_players(opened: Opened, report: Report) -> list[Entrant]:
    """Return those on the occasion's list of players. If it cannot be read there are none, and the report says why."""
    if not opened.occasion.players:
        return []
    try:
        listed = players_from_file(opened.folder / opened.occasion.players, Report())
        spellings = opened.occasion.planning if opened.occasion.plan else {}
        return [entrant._replace(name=spellings.get(SPELLING_OF + entrant.name, entrant.name)) for entrant in listed]
    except PrintgenError as failure:
        report.add(*[problem for problem in failure.problems if problem.level == "error"][:3])
    return []


class DayScreen:
    def __init__(self, key: str, wanted_round: int | None) -> None:
        self._key, self._wanted_round = key, wanted_round
        self._opened = opened_or_404(key)
        self.stamp = stamp(self._opened)  # taken before anything is read, so that no later save is missed
        self._problems: list[Problem] = []

    def answer(self) -> dict[str, Any]:
        """Return the HTML of each part by its element's id, and what the browser must send back with a change."""
        context = self.context
        parts = {f"day-{name}": render_template(f"day/{name}.html", **context) for name in _PARTS}
        parts["day-notices"] = self.refusal(self._problems)
        return {
            "parts": parts,
            "state": {"round": context["shown"], "version": self._file.version, "stamp": self.stamp},
        }

    def refusal(self, problems: Iterable[Problem], may_insist: bool = False) -> str:
        return render_template("day/refusal.html", problems=self._shown(problems), may_insist=may_insist).strip()

    def outcome(self, lines: list[Message], details: Iterable[Message], problems: Iterable[Problem]) -> str:
        """Return the account of a change. Its notes are left out, as they tell what the screen shows."""
        warnings = self._shown(problem for problem in problems if problem.level != "note")
        sentences = [self._presenter.translate(line) for line in lines]
        folded = [self._presenter.translate(line) for line in details]
        return render_template("day/outcome.html", lines=sentences, details=folded, problems=warnings).strip()

    @cached_property
    def context(self) -> dict[str, Any]:
        opened, list_report = self._opened, Report()
        listed = listed_players(opened, list_report)
        day, standings = None, None
        try:
            if self._file.path:
                report = Report()
                kept = self._file.read(report)
                standings = standings_of(kept, Report())  # each table shows by itself that it lacks points
                day = Day(kept, listed, language(), bool(opened.occasion.planning.get("rounds")))
                self._problems += [problem for problem in report.problems if problem.level == "warning"]
        except PrintgenError as failure:
            self._problems += failure.problems
        if day is None:
            self._problems += list_report.problems
        if lock := self._file.lock():
            self._problems.append(Problem(lock.message, None, lock.hint, "warning"))
        shown = 0
        if day:
            shown = self._wanted_round if self._wanted_round and self._wanted_round in day.rounds else day.current
        seats = [(row.round, row.table, row.names) for row in day.rows_in(shown)] if day else []
        names = sorted((entrant.name for entrant in listed), key=lambda name: sort_key(name, language()))
        sizes, usual_size = ((), 0) if day and day.played else table_sizes(opened)  # only a new plan needs them
        return {
            "key": self._key,
            "occasion": opened.occasion,
            "occasion_address": f"{request.script_root}/occasion/{self._key}/",
            "path": self._file.path and self._file.path.absolute(),
            "day": day,
            "standings": standings,
            "shown": shown,
            "seating": digest(repr(seats).encode()),
            "listed": listed,
            "names": [(name, name) for name in names],
            "headings": [(heading, heading) for heading in headings_of(listed) if clubs_under(heading, listed)],
            "options": day.kept.options if day else likely_options(listed, usual_size, opened.occasion.planning),
            "sizes": sizes,
            "most_rounds": MAX_ROUNDS,
            "figure": lambda points: figure(points, language()),
            "signed": _signed,
            "zip": zip,
            "counted": counted,
            "numbers": numbers,
            "names_in_words": names_in_words,
            "tables_in_words": tables_in_words,
        }

    @cached_property
    def _file(self) -> PlanFile:
        return PlanFile(self._opened)

    @cached_property
    def _presenter(self) -> ProblemPresenter:
        return ProblemPresenter(language(), site().uploads, {}, _LABELS, self._opened.folder)

    def _shown(self, problems: Iterable[Problem]) -> list[ShownProblem]:
        """Return the problems with each place as a file's bare name and a row, in the reader's language."""
        shown = []
        for problem in problems:
            place = problem.place
            where = Path(place.file).name if place else ""
            if place and place.line:
                where += ", " + self._presenter.translate(_("Row {number}", number=place.line)).lower()
            shown.append(self._presenter.present([problem])[0]._replace(where=where))
        return shown


def _signed(points: Decimal | None) -> str:
    return figure(points, language()).replace("-", "−")
