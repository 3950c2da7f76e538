"""This module keeps players at their fixed tables.

A table gets its number last, from whoever is fixed at it. Until then it is enough that players with the same number
sit together, and players with different numbers apart.
"""

from collections.abc import Mapping
from itertools import count

from printgen.messages.message import _
from printgen.messages.problems import usage_error
from printgen.tournament.seating.problem import Round, SeatingProblem, playing_tables


def check_fixed(problem: SeatingProblem) -> None:
    """Raise an error if the tables cannot hold the fixed players."""
    parties = _parties(problem.fixed)
    sizes = [size for size in problem.sizes if size > 1]
    if len(parties) > len(sizes):
        message = _(
            "players are fixed at {fixed} different tables, but the players fill only {tables}",
            fixed=len(parties),
            tables=len(sizes),
        )
        raise usage_error(message, _("fix fewer players, or let some of them share a table"), "fixed")
    for party, size in zip(parties, sizes, strict=False):
        if len(party) > size:
            message = _(
                "{players} players are fixed at table {table}, which has {seats} seats",
                players=len(party),
                table=problem.fixed[party[0]],
                seats=size,
            )
            raise usage_error(message, _("fix some of them at another table"), "fixed")


def gather_fixed(tables: Round, fixed: Mapping[int, int]) -> None:
    """Swap players until the fixed ones sit as they must. If there is too little room, the first in `fixed` do."""
    free = playing_tables(tables)
    table_of = {player: table for table in free for player in table}
    for party in _parties({player: number for player, number in fixed.items() if player in table_of}):
        if not free:
            break
        home = max(free, key=lambda table: (min(len(table), len(party)), len(set(party).intersection(table))))
        free.remove(home)
        for player in party[: len(home)]:
            if player in home:
                continue
            other = next(other for other in reversed(home) if other not in party[: len(home)])
            away = table_of[player]
            home[home.index(other)], away[away.index(player)] = player, other
            table_of[player], table_of[other] = home, away


def may_swap(one: int, ones_table: list[int], other: int, others_table: list[int], fixed: Mapping[int, int]) -> bool:
    """Return whether the fixed players still sit as they must if these two change tables."""
    for mover, old_table, new_table, replaced in (
        (one, ones_table, others_table, other),
        (other, others_table, ones_table, one),
    ):
        if mover in fixed and any(mate in fixed and mate not in (mover, replaced) for mate in old_table + new_table):
            return False
    return True


def table_numbers(tables: Round, fixed: Mapping[int, int]) -> list[int]:
    """Return each table's number: that of its fixed players, or else the lowest that is free.

    A player who sits out gets a number after all the others.
    """
    numbers: dict[int, int] = {}
    for index, table in enumerate(tables):
        wanted = [number for player, number in fixed.items() if player in table and number not in numbers.values()]
        if wanted and len(table) > 1:
            numbers[index] = wanted[0]
    taken = set(numbers.values())
    free = (number for number in count(1) if number not in taken)
    for index, table in enumerate(tables):
        if index not in numbers and len(table) > 1:
            numbers[index] = next(free)
    after = count(max(numbers.values(), default=0) + 1)
    return [numbers.get(index) or next(after) for index in range(len(tables))]


def _parties(fixed: Mapping[int, int]) -> list[list[int]]:
    """Return the players who are fixed at each table, the largest party first."""
    by_number: dict[int, list[int]] = {}
    for player, number in fixed.items():
        by_number.setdefault(number, []).append(player)
    return sorted(by_number.values(), key=len, reverse=True)
