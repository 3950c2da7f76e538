"""This module works out what the day's screen shows of a plan, and what it offers to do next."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from pathlib import Path

from printgen.job.description import describe_layout
from printgen.messages.message import Message, _
from printgen.messages.problems import PrintgenError, Report
from printgen.model.declaration import Choices
from printgen.model.numbers import plain_digits
from printgen.model.sorting import sort_key
from printgen.model.spans import normalise_name
from printgen.occasions.store import Opened
from printgen.tournament.entrants import Entrant, headings_of
from printgen.tournament.kept_plan import KeptPlan, not_among
from printgen.tournament.options import PlanOptions
from printgen.tournament.plan import MAX_AT_A_TABLE, MAX_ROUNDS, PlanRow, names_in_round
from printgen.tournament.results import count_played_rounds, tables_without_result
from printgen.web.forms.fields import numbers

_MAX_FINALISTS = 32
_CLUB_HEADINGS = ("club", "klub", "forening")


def figure(number: Decimal | None, language: str) -> str:
    """Return points as the reader writes them."""
    digits = "" if number is None else plain_digits(number)
    return digits.replace(".", ",") if language == "da" else digits


def table_sizes(opened: Opened) -> tuple[Choices, int]:
    """Return the sizes of table that all the occasion's ticked paper has room for, and the one to suggest."""
    limits = []
    for item in opened.occasion.items:
        if item.is_ticked and item.prints_players:
            with suppress(PrintgenError):  # the occasion's screen tells what is wrong with a layout
                name = str(opened.folder / item.layout) if Path(item.layout).suffix else item.layout
                seats = describe_layout(name, Report()).seats
                limits += [seats] if seats else []
    most = max(2, min([MAX_AT_A_TABLE, *(seats.most for seats in limits)]))
    least = min(most, max([2, *(seats.least for seats in limits)]))
    usual = int(opened.occasion.group or min((seats.usual for seats in limits), default=PlanOptions().group))
    return numbers(least, most), min(max(usual, least), most)


def likely_options(listed: list[Entrant], group: int, planning: Mapping[str, str]) -> PlanOptions:
    """Return the options to suggest for a new plan. They are those of last time, or else clubs are kept apart."""
    clubs = [heading for heading in headings_of(listed) if normalise_name(heading) in _CLUB_HEADINGS]
    apart = planning.get("apart", clubs[0] if clubs else "")
    return PlanOptions(group=group, apart=(apart,), rank_by=planning.get("rank-by", PlanOptions().rank_by))


@dataclass(frozen=True)
class Day:
    kept: KeptPlan
    listed: list[Entrant]  # the occasion's players, who may have changed since the plan was made
    language: str
    is_planned_ahead: bool  # rather than one round at a time

    @cached_property
    def played(self) -> int:
        """Return the number of the last round that has points."""
        return count_played_rounds(self.kept, None) if self.kept.takes_points else 0

    @cached_property
    def rounds(self) -> list[int]:
        return sorted({row.round for row in self.kept.rows})

    @cached_property
    def unplayed(self) -> list[int]:
        return [number for number in self.rounds if number > self.played]

    @cached_property
    def lacking(self) -> list[PlanRow]:
        return tables_without_result(self.kept.rows, self.played)

    @property
    def current(self) -> int:
        """Return the round that is being played."""
        is_over = all(row.round != self.played for row in self.lacking)
        return self.unplayed[0] if is_over and self.unplayed else self.played

    @property
    def can_seat(self) -> bool:
        return self.played < MAX_ROUNDS

    def rows_in(self, number: int) -> list[PlanRow]:
        return [row for row in self.kept.rows if row.round == number]

    @cached_property
    def players(self) -> list[Entrant]:
        return sorted(self.kept.players, key=lambda entrant: sort_key(entrant.name, self.language))

    @cached_property
    def newcomers(self) -> list[str]:
        """Return those on the occasion's list whom the plan does not know."""
        return not_among((entrant.name for entrant in self.listed), (entrant.name for entrant in self.kept.players))

    @cached_property
    def misplaced(self) -> list[str]:
        """Return those whom the last round to come seats though they have left, or leaves out though they play."""
        if not self.unplayed:
            return []
        seated = names_in_round(self.kept.rows, self.unplayed[-1])
        without_seat = [] if self.unplayed[-1] in self.kept.finals else not_among(self.kept.playing, seated)
        return not_among(seated, self.kept.playing) + without_seat

    @cached_property
    def ways_to_seat(self) -> list[tuple[str, Message]]:
        """Return the ways to seat the next round, as a menu's choices."""
        mixed = ("mixed", _("Mixed, so that few meet again"))
        if not self.played:
            return [mixed]
        sizes = range(2, min(len(self.kept.playing), _MAX_FINALISTS) + 1)
        finals = [(str(size), _("A final for the best {count}", count=size)) for size in sizes]
        return [("standing", _("By standing, with the leaders at table 1")), mixed, *finals]

    @property
    def likely_way(self) -> str:
        """Return the way that goes on as the tournament has begun. After a final, its winners meet."""
        if self.played + 1 in self.kept.finals:
            return str(len(names_in_round(self.kept.rows, self.played + 1)))
        if self.played in self.kept.finals:
            return str(max(2, len(self.rows_in(self.played))))
        is_mixed = len(self.unplayed) > 1 or (self.unplayed and self.is_planned_ahead) or not self.played
        return "mixed" if is_mixed else "standing"

    @property
    def is_decided(self) -> bool:
        """Return whether a final at one table has been played."""
        is_last = self.played in self.kept.finals and len(self.rows_in(self.played)) == 1
        return is_last and not self.lacking and not self.unplayed
