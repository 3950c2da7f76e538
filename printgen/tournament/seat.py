"""This module does the work of `printgen seat`, in memory. The command and the page both call it."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from printgen.messages.message import _
from printgen.messages.problems import BadValueError, Place, PrintgenError, Report, UsageError, quoted, usage_error
from printgen.model import units
from printgen.model.spans import normalise_name
from printgen.tables.spreadsheets import Spreadsheet
from printgen.tournament.files.plan_reading import read_plan
from printgen.tournament.files.plan_writing import plan_workbook
from printgen.tournament.files.player_list import read_players
from printgen.tournament.plan import MAX_AT_A_TABLE, MAX_ROUNDS, PlanRow, names_in_round
from printgen.tournament.planning import PlanSettings, change_plan, make_plan
from printgen.tournament.summary import PlanSummary

_DEFAULT_GROUP = 4


@dataclass(frozen=True)
class SeatOptions:
    """The checked options of `seat`. One that is None comes from the kept plan, if there is one."""

    group: int | None
    rounds: int | None  # in all, with the played ones
    played: int | None
    seed: int
    apart: tuple[str, ...]  # the headings of columns
    names_heading: str | None  # from --column


class Seating(NamedTuple):
    """A finished plan, as rows and as an xlsx file, with its summary."""

    rows: list[PlanRow]
    workbook: bytes
    summary: PlanSummary


def read_seat_options(
    *,
    group: int | str | None = None,
    rounds: int | str | None = None,
    played: int | str | None = None,
    seed: int | str | None = None,
    apart: Sequence[str] = (),
    column: Mapping[str, str] | None = None,
) -> SeatOptions:
    """Return the checked options, from numbers or from text as it was typed."""
    column = column or {}
    for name in column:
        if normalise_name(name) not in ("name", "navn"):
            hint = _("use --column name=HEADING for the names, and --apart HEADING for clubs or families")
            raise usage_error(_("seat has no use for {name}", name=quoted(name)), hint, "column")
    return SeatOptions(
        group=_parse_number_option("group", group, 2, MAX_AT_A_TABLE),
        rounds=_parse_number_option("rounds", rounds, 1, MAX_ROUNDS),
        played=_parse_number_option("played", played, 1, MAX_ROUNDS - 1),
        seed=_parse_number_option("seed", seed, 0, 999_999_999) or 0,
        apart=(apart,) if isinstance(apart, str) else tuple(apart),
        names_heading=next(iter(column.values()), None),
    )


def _parse_number_option(option: str, typed: int | str | None, minimum: int, maximum: int) -> int | None:
    try:
        return None if typed is None else units.parse_whole(str(typed), minimum, maximum)
    except BadValueError as failure:
        raise UsageError(failure.of_option(option)) from failure


def seat(source: Spreadsheet, options: SeatOptions, keep: Spreadsheet | None, report: Report) -> Seating:
    """Return the seating for the players in `source`. `keep` is an earlier plan, whose played rounds are kept."""
    if keep and not options.played:
        raise usage_error(_("it needs to know how many rounds are over"), _("add --played N"), "keep")
    if options.played and not keep:
        raise usage_error(
            _("it counts the rounds of an earlier plan, and none is given"), _("add --keep PLAN"), "played"
        )
    with _errors_located_in(source):
        players = read_players(source.name, source.open(report), options.names_heading, options.apart, report)
    if keep is None:
        settings = PlanSettings(options.group or _DEFAULT_GROUP, options.rounds or 1, 0, options.seed)
        plan = make_plan(players, settings, [])
    else:
        with _errors_located_in(keep, "keep"):
            kept = read_plan(keep.name, keep.open(report), report)
        group, rounds = options.group or kept.group, options.rounds or kept.rounds
        settings = PlanSettings(group, rounds, options.played or 0, options.seed)
        plan = change_plan(players, settings, kept, report)
    return Seating(plan.rows, plan_workbook(plan.rows, settings.group), plan.summary)


def seat_from_files(players: Path, options: SeatOptions, keep: Path | None, report: Report) -> Seating:
    """Return the seating for a list of players in a file, and perhaps a kept plan in another."""
    return seat(Spreadsheet(players, "en"), options, Spreadsheet(keep, "en") if keep else None, report)


def read_last_players(plan: Path) -> list[str]:
    """Return the players in the last round of the plan in this file, each of them once."""
    source = Spreadsheet(plan, "en")
    with _errors_located_in(source):
        kept = read_plan(source.name, source.open(Report()), Report())
    return names_in_round(kept.rows, kept.rounds)


@contextmanager
def _errors_located_in(source: Spreadsheet, option: str = "") -> Iterator[None]:
    """Name this file, and the option that gave it, in any error about a bad value."""
    try:
        yield
    except BadValueError as failure:
        raise PrintgenError(replace(failure.at(Place(source.name)), option=option)) from failure
