"""This module plans rounds for some players, from the start or after the played rounds of a kept plan."""

from dataclasses import replace
from typing import NamedTuple

from printgen.messages.message import _
from printgen.messages.problems import Report, usage_error
from printgen.tournament.kept_plan import KeptPlan, check_played_rounds, who_left_and_joined
from printgen.tournament.plan import PlanRow, Players, rounds_from_rows, rows_from_rounds
from printgen.tournament.seating.planner import plan_rounds
from printgen.tournament.seating.problem import SeatingProblem
from printgen.tournament.summary import PlanSummary, summarise


class PlanSettings(NamedTuple):
    group: int  # the most players at a table
    rounds: int  # in all, with the played ones
    played: int
    seed: int


class Plan(NamedTuple):
    rows: list[PlanRow]
    summary: PlanSummary


def make_plan(players: Players, settings: PlanSettings, kept_rows: list[PlanRow]) -> Plan:
    """Return the played rounds of `kept_rows`, and new rounds after them. Its later rounds are a starting point."""
    group, rounds, played, seed = settings
    names = players.names
    played_rounds = rounds_from_rows(kept_rows, range(1, played + 1), names)
    later_rounds = rounds_from_rows(kept_rows, range(played + 1, rounds + 1), names)
    problem = SeatingProblem(len(names), group, rounds - played, players.clubs, played_rounds)
    new_rounds = plan_rounds(problem, seed, later_rounds if any(later_rounds) else ())
    played_rows = [row for row in kept_rows if row.round <= played]
    return Plan(played_rows + rows_from_rounds(new_rounds, played + 1, names), summarise(problem, new_rounds, names))


def change_plan(players: Players, settings: PlanSettings, kept: KeptPlan, report: Report) -> Plan:
    """Return a kept plan with its later rounds planned anew for these players, after checking the played rounds."""
    played, rounds = settings.played, settings.rounds
    check_played_rounds(kept, played, players.names, report)
    if rounds <= played:
        message = _("after round {played} of {rounds}, there is none left to plan", played=played, rounds=rounds)
        hint = _("give the number of rounds in all, such as --rounds {rounds}", rounds=played + 1)
        raise usage_error(message, hint, "played")
    left, joined = who_left_and_joined(kept, played, players.names, report)
    rows, summary = make_plan(players, settings, kept.rows)
    return Plan(rows, replace(summary, left=tuple(left), joined=tuple(joined)))
