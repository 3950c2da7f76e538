"""This module does the work of `printgen seat`, in memory. The command and the page both call it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from printgen.messages.message import English, _, ngettext
from printgen.messages.problems import BadValueError, Place, PrintgenError, Report, usage_error
from printgen.tables.spreadsheets import Spreadsheet
from printgen.tournament.entrants import Entrant, headings_of, with_changes, with_new_list
from printgen.tournament.field import checked_options, players_to_seat
from printgen.tournament.files.plan_reading import read_plan
from printgen.tournament.files.plan_writing import plan_workbook
from printgen.tournament.files.player_list import read_players
from printgen.tournament.kept_plan import KeptPlan
from printgen.tournament.options import PlanOptions, SeatOptions
from printgen.tournament.options import read_seat_options as read_seat_options
from printgen.tournament.plan import PlanRow
from printgen.tournament.planning import PlanSettings, change_plan, make_plan
from printgen.tournament.results import count_played_rounds
from printgen.tournament.summary import PlanSummary


class Seating(NamedTuple):
    """A finished plan, as rows and as an xlsx file, with its summary."""

    rows: list[PlanRow]
    workbook: bytes
    summary: PlanSummary


def seat(source: Spreadsheet | None, options: SeatOptions, keep: Spreadsheet | None, report: Report) -> Seating:
    """Return the seating for the players in `source`, or else for those of `keep`, whose played rounds are kept."""
    if keep is None:
        _check_options_for_new_plan(source, options)
    kept = open_plan(keep, report, "keep") if keep else None
    remembered = kept.options if kept else PlanOptions()
    entrants = _entrants(source, options, kept, report)
    plan_options = checked_options(options, remembered, entrants)
    players = players_to_seat(entrants, plan_options, report)
    settings = _settings(options, plan_options, kept)
    if kept:
        plan = change_plan(players, settings, kept, report)
        if options.played is None or options.by_standing:
            _note_unplayed_rounds(kept, settings, report)
    else:
        plan = make_plan(players, settings, [], report)
    whole = KeptPlan("", dict(enumerate(plan.rows, 2)), entrants, plan_options, kept.own_headings if kept else ())
    return Seating(plan.rows, plan_workbook(whole), plan.summary)


def seat_from_files(players: Path | None, options: SeatOptions, keep: Path | None, report: Report) -> Seating:
    """Return the seating for a list of players in a file, a kept plan in another, or both."""
    source = Spreadsheet(players, "en") if players else None
    return seat(source, options, Spreadsheet(keep, "en") if keep else None, report)


def open_plan(source: Spreadsheet, report: Report, option: str = "") -> KeptPlan:
    """Return the plan in a spreadsheet. `option` is the one that gave it, for messages."""
    with _errors_located_in(source, option):
        return read_plan(source.name, source.open(report), report)


def plan_from_file(plan: Path, report: Report) -> KeptPlan:
    return open_plan(Spreadsheet(plan, "en"), report)


def players_from_file(players: Path, report: Report) -> list[Entrant]:
    """Return those in a list of players, with their other columns."""
    source = Spreadsheet(players, "en")
    with _errors_located_in(source):
        return read_players(source.name, source.open(report), None, (), (), report)


def _check_options_for_new_plan(source: Spreadsheet | None, options: SeatOptions) -> None:
    if options.played:
        raise usage_error(
            _("it counts the rounds of an earlier plan, and none is given"), _("add --keep PLAN"), "played"
        )
    for option, value in {"leave": options.leave, "join": options.join, "top": options.top}.items():
        if value:
            raise usage_error(English("it needs an earlier plan, and none is given"), _("add --keep PLAN"), option)
    if source is None:
        hint = English("give a list of names, as in printgen seat players.xlsx, or --keep PLAN")
        raise usage_error(English("there is nobody to seat"), hint)


def _entrants(source: Spreadsheet | None, options: SeatOptions, kept: KeptPlan | None, report: Report) -> list[Entrant]:
    """Return everyone whom the new plan is to remember."""
    entrants: Sequence[Entrant] = kept.players if kept else []
    if source:
        apart = options.over(kept.options if kept else PlanOptions()).apart
        with _errors_located_in(source):
            tables = source.open(report)
            listed = read_players(source.name, tables, options.names_heading, apart, headings_of(entrants), report)
        entrants = with_new_list(entrants, listed)
    elif options.names_heading:
        raise usage_error(English("it picks a column of a list, and none is given"), English("leave it out"), "column")
    return with_changes(entrants, options.leave, options.join)


def _settings(options: SeatOptions, plan_options: PlanOptions, kept: KeptPlan | None) -> PlanSettings:
    played = count_played_rounds(kept, options.played) if kept else 0
    if not options.by_standing:
        return PlanSettings(plan_options, options.rounds or (kept.rounds if kept else 1), played)
    if options.rounds not in (None, played + 1):
        message = English(f"--by-standing plans one round at a time, and this is round {played + 1}")
        raise usage_error(message, English("leave out --rounds"), "rounds")
    return PlanSettings(plan_options, played + 1, played, by_standing=True, top=options.top)


def _note_unplayed_rounds(kept: KeptPlan, settings: PlanSettings, report: Report) -> None:
    if unplayed := sorted({row.round for row in kept.rows if row.round > settings.played}):
        message = ngettext(
            "round {numbers} has no points, so its seating is not kept, and is planned anew",
            "rounds {numbers} have no points, so their seating is not kept, and is planned anew",
            len(unplayed),
            numbers=", ".join(map(str, unplayed)),
        )
        report.note(message, Place(kept.source), _("if a round is over, type its points and save the plan first"))


@contextmanager
def _errors_located_in(source: Spreadsheet, option: str = "") -> Iterator[None]:
    """Name this file, and the option that gave it, in any error about a bad value."""
    try:
        yield
    except BadValueError as failure:
        raise PrintgenError(replace(failure.at(Place(source.name)), option=option)) from failure
