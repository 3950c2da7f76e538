"""A list of players to a seating plan, in memory. The command and the page both come here."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from printgen.messages.message import _
from printgen.messages.problems import BadValueError, Place, PrintgenError, Report, UsageError, quoted, usage_error
from printgen.model import units
from printgen.model.spans import normalise_name
from printgen.tables.spreadsheets import Source
from printgen.tournament.files.plan_writing import workbook_of
from printgen.tournament.files.player_list import Players, read_players
from printgen.tournament.kept_plan import Earlier, changes, check_played, read_earlier
from printgen.tournament.plan import MAX_AT_A_TABLE, MAX_ROUNDS, PlanRow, plan_rows, rounds_of
from printgen.tournament.seating.planner import plan_rounds
from printgen.tournament.seating.problem import SeatingProblem
from printgen.tournament.summary import PlanSummary, account_of

_USUAL_GROUP = 4


@dataclass(frozen=True)
class SeatOptions:
    """Make them with `read_seat_options`. What is None is taken from the earlier plan, if there is one."""

    group: int | None
    rounds: int | None  # in all, with those that are played
    played: int | None
    seed: int
    apart: tuple[str, ...]  # headings
    names_heading: str | None


class Seating(NamedTuple):
    rows: list[PlanRow]
    workbook: bytes
    account: PlanSummary


def read_seat_options(
    *,
    group: int | str | None = None,
    rounds: int | str | None = None,
    played: int | str | None = None,
    seed: int | str | None = None,
    apart: Sequence[str] = (),
    column: Mapping[str, str] | None = None,
) -> SeatOptions:
    """From numbers, or from text as it was typed."""
    column = column or {}
    for name in column:
        if normalise_name(name) not in ("name", "navn"):
            hint = _("use --column name=HEADING for the names, and --apart HEADING for clubs or families")
            raise usage_error(_("seat has no use for {name}", name=quoted(name)), hint, "column")
    return SeatOptions(
        group=_whole("group", group, 2, MAX_AT_A_TABLE),
        rounds=_whole("rounds", rounds, 1, MAX_ROUNDS),
        played=_whole("played", played, 1, MAX_ROUNDS - 1),
        seed=_whole("seed", seed, 0, 999_999_999) or 0,
        apart=(apart,) if isinstance(apart, str) else tuple(apart),
        names_heading=next(iter(column.values()), None),
    )


def _whole(option: str, typed: int | str | None, least: int, most: int) -> int | None:
    try:
        return None if typed is None else units.parse_whole(str(typed), least, most)
    except BadValueError as failure:
        raise UsageError(failure.of_option(option)) from failure


def seat(source: Source, options: SeatOptions, keep: Source | None, report: Report) -> Seating:
    """`keep` is an earlier plan, whose played rounds stay as they were."""
    if keep and not options.played:
        raise usage_error(_("it needs to know how many rounds are over"), _("add --played N"), "keep")
    if options.played and not keep:
        raise usage_error(
            _("it counts the rounds of an earlier plan, and none is given"), _("add --keep PLAN"), "played"
        )
    with _reading(source):
        players = read_players(source.name, source.open(report), options.names_heading, options.apart, report)
    if keep is None:
        return _planned(players, options.group or _USUAL_GROUP, options.rounds or 1, options, [])
    with _reading(keep, "keep"):
        earlier = read_earlier(keep.name, keep.open(report), report)
    return _planned_anew(players, earlier, options, report)


def seat_from_files(players: Path, options: SeatOptions, keep: Path | None, report: Report) -> Seating:
    """Return the seating for a list of players in a file, and perhaps a kept plan in another."""
    return seat(Source(players, "en"), options, Source(keep, "en") if keep else None, report)


def read_last_players(plan: Path) -> list[str]:
    """Return the names in the last round of the plan in this file."""
    source = Source(plan, "en")
    with _reading(source):
        earlier = read_earlier(source.name, source.open(Report()), Report())
    rows = [row for row in earlier.rows.values() if row.round == earlier.rounds]
    return list({name for row in rows for name in (*row.players, row.sits_out) if name})


@contextmanager
def _reading(source: Source, option: str = "") -> Iterator[None]:
    try:
        yield
    except BadValueError as failure:
        raise PrintgenError(replace(failure.at(Place(source.name)), option=option)) from failure


def _planned_anew(players: Players, earlier: Earlier, options: SeatOptions, report: Report) -> Seating:
    played, rounds = options.played or 0, options.rounds or earlier.rounds
    check_played(earlier, played, players.names, report)
    if rounds <= played:
        hint = _("give the number of rounds in all, such as --rounds {rounds}", rounds=played + 1)
        raise usage_error(
            _("after round {played} of {rounds}, there is none left to plan", played=played, rounds=rounds),
            hint,
            "played",
        )
    left, joined = changes(earlier, played, players.names, report)
    seating = _planned(players, options.group or earlier.group, rounds, options, list(earlier.rows.values()))
    return seating._replace(account=replace(seating.account, left=tuple(left), joined=tuple(joined)))


def _planned(players: Players, group: int, rounds: int, options: SeatOptions, earlier: list[PlanRow]) -> Seating:
    names, played = players.names, options.played or 0
    field = SeatingProblem(
        len(names), group, rounds - played, players.clubs, rounds_of(earlier, range(1, played + 1), names)
    )
    unplayed = rounds_of(earlier, range(played + 1, rounds + 1), names)
    coming = plan_rounds(field, options.seed, unplayed if any(unplayed) else ())
    rows = [row for row in earlier if row.round <= played] + plan_rows(coming, played + 1, names)
    return Seating(rows, workbook_of(rows, group), account_of(field, coming, names))
