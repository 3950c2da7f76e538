"""This module plans rounds for some players, from the start or after the played rounds of a kept plan."""

from dataclasses import replace
from typing import NamedTuple

from printgen.messages.message import _
from printgen.messages.problems import Place, PrintgenError, Problem, Report, usage_error
from printgen.model.players import player_key
from printgen.rosters.row_lists import rows_in_words, short_list
from printgen.tournament.kept_plan import KeptPlan, check_played_rounds, who_left_and_joined
from printgen.tournament.options import PlanOptions
from printgen.tournament.plan import MAX_ROUNDS, PlanRow, Players, rounds_from_rows, rows_from_rounds
from printgen.tournament.results import tables_in_words, tables_without_result, tied_pairs
from printgen.tournament.seating.by_standing import seat_by_standing, seat_final
from printgen.tournament.seating.planner import plan_rounds
from printgen.tournament.seating.problem import SeatingProblem
from printgen.tournament.standings import Standing, rank
from printgen.tournament.summary import PlanSummary, SeatingKind, first_mixed_table, summarise


class PlanSettings(NamedTuple):
    options: PlanOptions
    rounds: int  # in all, with the played ones
    played: int
    by_standing: bool = False
    top: int | None = None  # how many play the new round, if it is a final


class Plan(NamedTuple):
    rows: list[PlanRow]
    summary: PlanSummary


def make_plan(players: Players, settings: PlanSettings, kept_rows: list[PlanRow], report: Report) -> Plan:
    """Return the played rounds of `kept_rows`, and new rounds after them. Its later rounds are a starting point."""
    options, rounds, played, by_standing, top = settings
    names = players.names
    played_rows = [row for row in kept_rows if row.round <= played]
    played_rounds = rounds_from_rows(played_rows, range(1, played + 1), names)
    problem = SeatingProblem(len(names), options.group, rounds - played, players.clubs, played_rounds, players.fixed)
    kind: SeatingKind = "mixed"
    mixed_table = None
    if by_standing:
        finals = {row.round for row in played_rows if row.is_final}
        ranked = rank(played_rows, rank_by=options.rank_by, finals=finals, players=names).players
        standings = [standing for standing in ranked if not standing.has_left]
        indexes = {player_key(name): index for index, name in enumerate(names)}
        order = [indexes[player_key(standing.name)] for standing in standings]
        if top:
            _warn_of_tie_at_cut(standings, top, report)
            kind, new_rounds = "final", [seat_final(problem, order[:top])]
        else:
            kind, new_rounds = "by-standing", [seat_by_standing(problem, order, options.seed)]
            places = {player: standing.place for player, standing in zip(order, standings, strict=True)}
            mixed_table = first_mixed_table(problem, new_rounds[0], places)
    else:
        later_rounds = rounds_from_rows(kept_rows, range(played + 1, rounds + 1), names)
        new_rounds = plan_rounds(problem, options.seed, later_rounds if any(later_rounds) else ())
    new_rows = rows_from_rounds(new_rounds, played + 1, names, players.fixed)
    rows = played_rows + [row._replace(is_final=bool(top)) for row in new_rows]
    summary = summarise(problem, new_rounds, names, kind)
    return Plan(rows, replace(summary, mixed_table=mixed_table, without_club=players.without_club))


def change_plan(players: Players, settings: PlanSettings, kept: KeptPlan, report: Report) -> Plan:
    """Return a kept plan with its later rounds planned anew for these players, after checking the played rounds."""
    played, rounds = settings.played, settings.rounds
    check_played_rounds(kept, played, players.names, report)
    if played == MAX_ROUNDS:
        raise usage_error(_("all {most} rounds that a plan can have are played", most=MAX_ROUNDS), option="keep")
    if rounds <= played:
        message = _("after round {played} of {rounds}, there is none left to plan", played=played, rounds=rounds)
        hint = _("give the number of rounds in all, such as --rounds {rounds}", rounds=played + 1)
        raise usage_error(message, hint, "played")
    if settings.top:
        _check_cut(kept, played, settings.top, len(players.names))
    else:
        missing = [row for row in tables_without_result(kept.rows, played) if settings.by_standing or row.has_points]
        if missing:
            message = _("points are missing, so these count for nothing: {tables}", tables=tables_in_words(missing))
            report.warn(message, Place(kept.source), _("type the points of every seat, also a 0"))
    left, joined = who_left_and_joined(kept, played, players.names, report)
    rows, summary = make_plan(players, settings, kept.rows, report)
    rows = _with_own_cells(rows, kept, played, report)
    return Plan(rows, replace(summary, left=tuple(left), joined=tuple(joined)))


def _check_cut(kept: KeptPlan, played: int, top: int, players: int) -> None:
    """Raise an error unless the results say who the best are."""
    if top > players:
        message = _("there are only {count} players", count=players)
        raise usage_error(message, _("choose at most that many"), "top")
    if missing := tables_without_result(kept.rows, played or 1):
        message = _("a result is missing: {tables}", tables=tables_in_words(missing))
        hint = _("type the points of every seat, also a 0")
    elif played in kept.finals and (tied := tied_pairs(kept.rows, played)):
        message = _("a pair is tied, so neither can go on: {tables}", tables=tables_in_words(tied))
        hint = _("settle the game, and give its winner more points")
    else:
        return
    raise PrintgenError(Problem(message, Place(kept.source), hint, option="top"))


def _warn_of_tie_at_cut(standings: list[Standing], top: int, report: Report) -> None:
    place = standings[top - 1].place
    if left_out := [standing.name for standing in standings[top:] if standing.place == place]:
        message = _(
            "place {place} is shared, and the order of the list lets in {inside} but not {outside}",
            place=place,
            inside=short_list([standing.name for standing in standings[:top] if standing.place == place]),
            outside=short_list(left_out),
        )
        hint = _("let more play, or settle it and change the names in the new round")
        report.add(Problem(message, None, hint, "warning", option="top"))


def _with_own_cells(rows: list[PlanRow], kept: KeptPlan, played: int, report: Report) -> list[PlanRow]:
    """Return the rows with a person's own cells, such as a room, at the same table of a round that is new."""
    waiting = {number: row for number, row in kept.numbered_rows.items() if row.round > played and row.own_cells}
    numbers = {(row.round, row.table): number for number, row in waiting.items()}
    with_cells = []
    for row in rows:
        number = numbers.pop((row.round, row.table), None)
        with_cells.append(row if number is None else row._replace(own_cells=waiting.pop(number).own_cells))
    if waiting:
        message = _(
            "your own cells are left out where the new plan has no such table: {rows}",
            rows=rows_in_words(list(waiting)),
        )
        report.warn(message, Place(kept.source))
    return with_cells
