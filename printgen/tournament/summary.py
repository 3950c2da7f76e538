"""How a plan went, counted from its rows, as values and in words."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from printgen.messages.message import Joined, Message, _, ngettext
from printgen.messages.problems import counted
from printgen.rosters.row_lists import listed
from printgen.tournament.seating.problem import Round, SeatingProblem, at_smaller_tables, pairs_in, playing

_MAX_NAMED = 20


class Pair(NamedTuple):
    one: str
    other: str
    rounds: tuple[int, ...]  # in which they share a table


class Spread(NamedTuple):
    """How often something falls to a player."""

    least: int
    most: int


@dataclass(frozen=True)
class PlanSummary:
    """Of the players in the list, over all the rounds, unless a field says otherwise."""

    players: int
    rounds: int
    played: int  # the rounds that were kept
    tables: tuple[int, ...]  # their sizes in each new round
    repeats: tuple[Pair, ...]  # those who meet more than once, the most often first
    is_fewest: bool  # counting shows that no plan has fewer repeats
    clubs: int  # that were to be kept apart
    clashes: tuple[Pair, ...]  # those of one club who share a table in a new round
    sitting_out: tuple[tuple[int, str], ...]  # each new round in which someone does, and who
    smaller_tables: Spread
    first_seats: Spread
    left: tuple[str, ...] = ()
    joined: tuple[str, ...] = ()

    @property
    def repeat_count(self) -> int:
        """Meetings of a pair beyond its first."""
        return sum(len(pair.rounds) - 1 for pair in self.repeats)


def account_of(field: SeatingProblem, coming: Sequence[Round], names: Sequence[str]) -> PlanSummary:
    rounds, played = [*field.played, *coming], len(field.played)
    meetings: dict[tuple[int, int], list[int]] = {}
    for number, tables in enumerate(rounds, 1):
        for pair in pairs_in(tables):
            if pair[1] < field.players:
                meetings.setdefault(pair, []).append(number)
    clubs_of: list[set[int]] = [set() for _ in names]
    for number, club in enumerate(field.clubs):
        for player in club:
            clubs_of[player].add(number)
    repeats, clashes = [], []
    for (one, other), numbers in meetings.items():
        if len(numbers) > 1:
            repeats.append(Pair(names[one], names[other], tuple(numbers)))
        if numbers[-1] > played and clubs_of[one] & clubs_of[other]:
            clashes.append(Pair(names[one], names[other], tuple(number for number in numbers if number > played)))

    def spread(players: Iterator[int]) -> Spread:
        times = Counter(players)
        each = [times[player] for player in range(field.players)]
        return Spread(min(each), max(each))

    return PlanSummary(
        players=field.players,
        rounds=len(rounds),
        played=played,
        tables=tuple(size for size in field.sizes if size > 1),
        repeats=tuple(sorted(repeats, key=lambda pair: -len(pair.rounds))),
        is_fewest=field.meetings - (len(meetings) - len(field.met)) == field.fewest_repeats,
        clubs=len(field.clubs),
        clashes=tuple(clashes),
        sitting_out=tuple(
            (number, names[tables[-1][0]]) for number, tables in enumerate(coming, played + 1) if len(tables[-1]) == 1
        ),
        smaller_tables=spread(player for tables in rounds for player in at_smaller_tables(tables)),
        first_seats=spread(table[0] for tables in rounds for table in playing(tables)),
    )


def in_words(account: PlanSummary) -> Iterator[Message]:
    """Lines for the person who asked for the plan."""
    sizes = [
        _("{tables} of {size}", tables=counted(len(list(same)), "table"), size=size)
        for size, same in groupby(account.tables)
    ]
    players, rounds = counted(account.players, "player"), counted(account.rounds, "round")
    yield _("{players} over {rounds}, at {tables}.", players=players, rounds=rounds, tables=Joined(_(" and "), sizes))
    if account.played:
        yield ngettext("Round {count} is as it was.", "Rounds 1 to {count} are as they were.", account.played)
    if account.left:
        yield _("Left: {names}.", names=listed(account.left, _MAX_NAMED))
    if account.joined:
        yield _("Joined: {names}.", names=listed(account.joined, _MAX_NAMED))
    if account.repeats:
        verdict = _("No plan has fewer repeats") if account.is_fewest else _("No plan with fewer repeats was found")
        yield _("{verdict}, but {pairs_meet} more than once:", verdict=verdict, pairs_meet=_pairs_meet(account.repeats))
        yield from _named(account.repeats)
    else:
        yield _("Nobody meets twice.")
    if account.clashes:
        yield _("In spite of --apart, {pairs_meet}:", pairs_meet=_pairs_meet(account.clashes))
        yield from _named(account.clashes)
    elif account.clubs:
        yield _("Everyone is kept apart as asked.")
    if account.sitting_out:
        sitters = [_("{name} in round {number}", name=name, number=number) for number, name in account.sitting_out]
        yield _("Sitting out: {names}.", names=Joined(", ", sitters))
    if account.rounds > 1:
        first, smaller = _times(account.first_seats), _times(account.smaller_tables)
        if account.smaller_tables.most:
            yield _("Each has the first seat {first}, and a smaller table {smaller}.", first=first, smaller=smaller)
        else:
            yield _("Each has the first seat {first}.", first=first)


def _pairs_meet(pairs: Sequence[Pair]) -> Message:
    return ngettext("{count:,} pair meets", "{count:,} pairs meet", len(pairs))


def _named(pairs: Sequence[Pair]) -> Iterator[Message]:
    for one, other, rounds in pairs[:_MAX_NAMED]:
        yield ngettext(
            "  {one} and {other}, in round {numbers}",
            "  {one} and {other}, in rounds {numbers}",
            len(rounds),
            one=one,
            other=other,
            numbers=", ".join(map(str, rounds)),
        )
    if len(pairs) > _MAX_NAMED:
        yield _("  and {count:,} more", count=len(pairs) - _MAX_NAMED)


def _times(spread: Spread) -> Message:
    least, most = spread
    times = {1: _("once"), 2: _("twice")}.get(most, _("{count} times", count=most))
    if least == most:
        return times
    if not least:
        return _("at most {times}", times=times)
    if spread == (1, 2):
        return _("once or twice")
    return (
        _("{least} or {most} times", least=least, most=most)
        if most == least + 1
        else _("{least} to {most} times", least=least, most=most)
    )
