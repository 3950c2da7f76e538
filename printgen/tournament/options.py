"""This module checks the options of `seat`, as they are typed or as a plan remembers them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from printgen.messages.message import English, _
from printgen.messages.problems import BadValueError, UsageError, quoted, suggest, usage_error
from printgen.model import units
from printgen.model.players import player_key
from printgen.model.spans import normalise_name, tidy
from printgen.tournament.entrants import MAX_NAME_LENGTH
from printgen.tournament.plan import MAX_AT_A_TABLE, MAX_PLAYERS, MAX_ROUNDS

_RANKINGS = ("points", "places")
_NUMBER_RANGES = {
    "group": (2, MAX_AT_A_TABLE),
    "rounds": (1, MAX_ROUNDS),
    "played": (1, MAX_ROUNDS - 1),
    "seed": (0, 999_999_999),
    "top": (2, MAX_PLAYERS),
    "fixed": (1, MAX_PLAYERS),
}


class FixedTable(NamedTuple):
    name: str
    table: int


class PlanOptions(NamedTuple):
    """The options that a plan remembers."""

    group: int = 4  # the most players at a table
    apart: tuple[str, ...] = ()  # the headings of columns
    fixed: tuple[FixedTable, ...] = ()
    rank_by: str = "points"
    seed: int = 0


@dataclass(frozen=True)
class SeatOptions:
    """The checked options of `seat`. One that is None comes from the kept plan, if there is one."""

    group: int | None
    rounds: int | None  # in all, with the played ones
    played: int | None
    seed: int | None
    apart: tuple[str, ...] | None  # the headings of columns
    names_heading: str | None  # from --column
    fixed: tuple[FixedTable, ...] | None = None
    rank_by: str | None = None
    by_standing: bool = False
    top: int | None = None
    leave: tuple[str, ...] = ()
    join: tuple[str, ...] = ()

    def over(self, remembered: PlanOptions) -> PlanOptions:
        """Return the remembered options, with each that is given again replaced."""
        given = {name: getattr(self, name) for name in PlanOptions._fields}
        return remembered._replace(**{name: value for name, value in given.items() if value is not None})


def read_seat_options(
    *,
    group: int | str | None = None,
    rounds: int | str | None = None,
    played: int | str | None = None,
    seed: int | str | None = None,
    apart: Sequence[str] = (),
    column: Mapping[str, str] | None = None,
    fixed: Sequence[str] = (),
    rank_by: str | None = None,
    by_standing: bool = False,
    top: int | str | None = None,
    leave: Sequence[str] = (),
    join: Sequence[str] = (),
) -> SeatOptions:
    """Return the checked options, from numbers or from text as it was typed."""
    column = column or {}
    for name in column:
        if normalise_name(name) not in ("name", "navn"):
            hint = _("use --column name=HEADING for the names, and --apart HEADING for clubs or families")
            raise usage_error(_("seat has no use for {name}", name=quoted(name)), hint, "column")
    if top is not None and not by_standing:
        raise usage_error(English("it picks the best by their standing"), English("add --by-standing"), "top")
    defaults = PlanOptions()
    apart = (apart,) if isinstance(apart, str) else apart
    return SeatOptions(
        group=defaults.group if _is_none(group) else _number_option("group", group),
        rounds=_number_option("rounds", rounds),
        played=_number_option("played", played),
        seed=defaults.seed if _is_none(seed) else _number_option("seed", seed),
        apart=tuple(heading for heading in apart if not _is_none(heading)) if apart else None,
        names_heading=next(iter(column.values()), None),
        fixed=_fixed_tables(fixed) if fixed else None,
        rank_by=None if rank_by is None else _ranking_option(rank_by),
        by_standing=by_standing,
        top=_number_option("top", top),
        leave=_names("leave", leave),
        join=_names("join", join),
    )


def parse_number(option: str, typed: int | str) -> int:
    """Return the whole number that an option gives, or raise BadValueError."""
    return units.parse_whole(str(typed), *_NUMBER_RANGES[option])


def parse_ranking(typed: str) -> str:
    """Return the way of ranking that a text names, or raise BadValueError."""
    ranking = PlanOptions().rank_by if _is_none(typed) else normalise_name(typed)
    if ranking not in _RANKINGS:
        raise BadValueError(_("{text} is no way of ranking", text=quoted(typed)), suggest(typed, _RANKINGS))
    return ranking


def _is_none(typed: int | str | None) -> bool:
    return isinstance(typed, str) and typed.strip().casefold() == "none"


def _number_option(option: str, typed: int | str | None) -> int | None:
    try:
        return None if typed is None else parse_number(option, typed)
    except BadValueError as failure:
        raise UsageError(failure.of_option(option)) from failure


def _ranking_option(typed: str) -> str:
    try:
        return parse_ranking(typed)
    except BadValueError as failure:
        raise UsageError(failure.of_option("rank-by")) from failure


def _fixed_tables(pairs: Sequence[str]) -> tuple[FixedTable, ...]:
    by_key: dict[str, FixedTable] = {}
    for pair in pairs:
        if _is_none(pair):
            continue
        name, _equals, typed_table = pair.rpartition("=")
        table = _number_option("fixed", typed_table) if name.strip() and typed_table.strip() else None
        if table is None:
            hint = English('write it like --fixed "Åse Holm=1"')
            raise usage_error(English(f"{quoted(pair)} is not a name and a table"), hint, "fixed")
        if by_key.setdefault(player_key(name), FixedTable(name.strip(), table)).table != table:
            raise usage_error(English(f"{quoted(name)} is given two tables"), English("give one"), "fixed")
    return tuple(by_key.values())


def _names(option: str, typed_names: Sequence[str]) -> tuple[str, ...]:
    names = tuple(" ".join(tidy(name).split()) for name in typed_names)
    for name in names:
        if not player_key(name).strip("-–—") or len(name) > MAX_NAME_LENGTH:
            hint = English(f'write it like --{option} "Åse Holm", with at most {MAX_NAME_LENGTH} characters')
            raise usage_error(English(f"{quoted(name)} is no name"), hint, option)
    return names
