"""This module sums up how well a plan meets its aims, as values and in words."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Literal, NamedTuple

from printgen.messages.message import Joined, Message, _, ngettext
from printgen.messages.problems import counted, quoted
from printgen.rosters.row_lists import short_list
from printgen.tournament.seating.fixed_tables import table_numbers
from printgen.tournament.seating.problem import Round, SeatingProblem, at_smaller_tables, pairs_in, playing_tables

_MAX_NAMED = 20
SeatingKind = Literal["mixed", "by-standing", "final"]


class Pair(NamedTuple):
    """Two players, and the rounds in which they share a table."""

    one: str
    other: str
    rounds: tuple[int, ...]  # in which they share a table


class Spread(NamedTuple):
    """The fewest and the most times that something happens to any one player."""

    least: int
    most: int


class MixedTable(NamedTuple):
    """A table whose players are not neighbours in the standings."""

    number: int
    places: list[int]
    has_fixed: bool  # whether anyone in the round has a fixed table


@dataclass(frozen=True)
class PlanSummary:
    """The facts about a plan. They cover the listed players and all rounds, unless a field says otherwise."""

    players: int
    rounds: int
    played: int  # how many rounds were kept
    tables: tuple[int, ...]  # the sizes of the tables in each new round
    repeats: tuple[Pair, ...]  # the pairs who meet more than once, the most frequent first
    is_fewest: bool  # counting shows that no plan has fewer repeats
    clubs: int  # how many were to be kept apart
    clashes: tuple[Pair, ...]  # the pairs from one club who share a table in a new round
    sitting_out: tuple[tuple[int, str], ...]  # each new round in which someone does, and who
    smaller_tables: Spread  # how often a player sits at a table with fewer players than the largest
    first_seats: Spread
    left: tuple[str, ...] = ()
    joined: tuple[str, ...] = ()
    kind: SeatingKind = "mixed"  # how the new rounds are seated
    displaced: tuple[str, ...] = ()  # the fixed players for whose table a final has no room
    mixed_table: MixedTable | None = None  # the best placed one, in a round by standing
    without_club: Mapping[str, list[str]] = field(default_factory=dict)  # by the heading of their empty cell

    @property
    def repeat_count(self) -> int:
        """Return how many meetings are not a pair's first."""
        return sum(len(pair.rounds) - 1 for pair in self.repeats)


def summarise(
    problem: SeatingProblem, new_rounds: Sequence[Round], names: Sequence[str], kind: SeatingKind = "mixed"
) -> PlanSummary:
    """Return the summary of the played rounds and the new ones."""
    rounds, played = [*problem.played, *new_rounds], len(problem.played)
    meetings: dict[tuple[int, int], list[int]] = {}
    for number, tables in enumerate(rounds, 1):
        for pair in pairs_in(tables):
            if pair[1] < problem.players:
                meetings.setdefault(pair, []).append(number)
    clubs_of: list[set[int]] = [set() for _ in names]
    for number, club in enumerate(problem.clubs):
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
        per_player = [times[player] for player in range(problem.players)]
        return Spread(min(per_player), max(per_player))

    return PlanSummary(
        players=problem.players,
        rounds=len(rounds),
        played=played,
        tables=tuple(sorted(map(len, playing_tables(new_rounds[0])), reverse=True)),
        repeats=tuple(sorted(repeats, key=lambda pair: -len(pair.rounds))),
        is_fewest=problem.meetings - (len(meetings) - len(problem.met)) == problem.fewest_repeats,
        clubs=len(problem.clubs),
        clashes=tuple(clashes),
        sitting_out=tuple(
            (number, names[table[0]])
            for number, tables in enumerate(new_rounds, played + 1)
            for table in tables
            if len(table) == 1
        ),
        smaller_tables=spread(player for tables in rounds for player in at_smaller_tables(tables)),
        first_seats=spread(table[0] for tables in rounds for table in playing_tables(tables)),
        kind=kind,
        displaced=tuple(names[player] for player in _displaced(new_rounds[0], problem)),
    )


def first_mixed_table(problem: SeatingProblem, tables: Round, places: Mapping[int, int]) -> MixedTable | None:
    """Return the best placed table that the standings alone would not give, if there is one."""
    numbered = zip(table_numbers(tables, problem.fixed), tables, strict=True)
    seated = sorted(
        (sorted(places[player] for player in table), number) for number, table in numbered if len(table) > 1
    )
    in_order = sorted(place for table, _number in seated for place in table)
    for table, number in seated:
        if table != in_order[: len(table)]:
            return MixedTable(number, table, bool(problem.fixed))
        del in_order[: len(table)]
    return None


def _displaced(tables: Round, problem: SeatingProblem) -> Iterator[int]:
    """Yield the fixed players who play at another table than their own."""
    for number, table in zip(table_numbers(tables, problem.fixed), tables, strict=True):
        if len(table) > 1:
            yield from (player for player in table if problem.fixed.get(player, number) != number)


def summary_lines(summary: PlanSummary) -> Iterator[Message]:
    """Yield the summary as lines for the person who asked for the plan."""
    yield from outline_lines(summary)
    yield from aim_lines(summary)


def outline_lines(summary: PlanSummary) -> Iterator[Message]:
    """Yield who plays at which sizes of table, and what has changed."""
    sizes = [
        _("{tables} of {size}", tables=counted(len(list(same)), "table"), size=size)
        for size, same in groupby(summary.tables)
    ]
    yield _opening_line(summary, Joined(_(" and "), sizes))
    if summary.played:
        yield ngettext("Round {count} is as it was.", "Rounds 1 to {count} are as they were.", summary.played)
    if summary.left:
        yield _("Left: {names}.", names=short_list(summary.left, _MAX_NAMED))
    if summary.joined:
        yield _("Joined: {names}.", names=short_list(summary.joined, _MAX_NAMED))
    if summary.kind == "final" and summary.sitting_out:
        names = [name for _round, name in summary.sitting_out]
        yield _("Through without playing: {names}.", names=short_list(names, _MAX_NAMED))
    if summary.displaced:
        yield _("Not at their fixed table, for lack of room: {names}.", names=short_list(summary.displaced, _MAX_NAMED))


def _opening_line(summary: PlanSummary, tables: Joined) -> Message:
    players, last = counted(summary.players, "player"), summary.rounds
    if summary.kind == "final":
        best = sum(summary.tables) + len(summary.sitting_out)
        return _("Round {number} is for the best {best}, at {tables}.", number=last, best=best, tables=tables)
    if summary.kind == "by-standing" and summary.played:
        return _(
            "Round {number} seats {players} by standing, at {tables}.", number=last, players=players, tables=tables
        )
    return _("{players} over {rounds}, at {tables}.", players=players, rounds=counted(last, "round"), tables=tables)


def aim_lines(summary: PlanSummary) -> Iterator[Message]:
    """Yield how well the aims are met. A final has none of them."""
    if summary.kind == "final":
        return
    if summary.mixed_table:
        yield _mixed_table_line(summary.mixed_table, bool(summary.clubs))
    if summary.repeats:
        verdict = _("No plan has fewer repeats") if summary.is_fewest else _("No plan with fewer repeats was found")
        yield _("{verdict}, but {pairs_meet} more than once:", verdict=verdict, pairs_meet=_pairs_meet(summary.repeats))
        yield from _pair_lines(summary.repeats)
    else:
        yield _("Nobody meets twice.")
    if summary.clashes:
        yield _("In spite of --apart, {pairs_meet}:", pairs_meet=_pairs_meet(summary.clashes))
        yield from _pair_lines(summary.clashes)
    elif summary.without_club:
        yield _("Players are kept apart as asked, as far as the list tells.")
    elif summary.clubs:
        yield _("Everyone is kept apart as asked.")
    for heading, names in summary.without_club.items():
        yield _("Nothing is given under {heading} for {names}.", heading=quoted(heading), names=short_list(names))
    if summary.sitting_out:
        sitters = [_("{name} in round {number}", name=name, number=number) for number, name in summary.sitting_out]
        yield _("Sitting out: {names}.", names=Joined(", ", sitters))
    if summary.rounds > 1:
        first, smaller = _times_in_words(summary.first_seats), _times_in_words(summary.smaller_tables)
        if summary.smaller_tables.most:
            yield _("Each has the first seat {first}, and a smaller table {smaller}.", first=first, smaller=smaller)
        else:
            yield _("Each has the first seat {first}.", first=first)


def _mixed_table_line(table: MixedTable, has_clubs: bool) -> Message:
    aims = [_("avoiding repeats")]
    if has_clubs:
        aims.append(_("keeping players apart"))
    if table.has_fixed:
        aims.append(_("keeping fixed tables"))
    return _(
        "Table {number} has places {places} in the standings, for the sake of {aims}.",
        number=table.number,
        places=", ".join(map(str, table.places)),
        aims=Joined(_(" and "), aims),
    )


def _pairs_meet(pairs: Sequence[Pair]) -> Message:
    return ngettext("{count:,} pair meets", "{count:,} pairs meet", len(pairs))


def _pair_lines(pairs: Sequence[Pair]) -> Iterator[Message]:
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


def _times_in_words(spread: Spread) -> Message:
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
