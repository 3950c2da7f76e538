"""A plan as people read it: a row for each table in each round, and one for whoever sits out."""

from collections.abc import Iterable, Sequence
from itertools import count
from typing import NamedTuple

from printgen.tournament.seating.problem import Round

MAX_PLAYERS = 1000
MAX_ROUNDS = 20
MAX_AT_A_TABLE = 6


class PlanRow(NamedTuple):
    round: int
    table: str = ""  # as it is typed, since a person may rename it
    players: tuple[str, ...] = ()  # in the order of their seats
    sits_out: str = ""


def identity(name: str) -> str:
    """What two ways to type one name have in common."""
    return " ".join(name.casefold().split())


def plan_rows(rounds: Iterable[Round], first_round: int, names: Sequence[str]) -> list[PlanRow]:
    rows = []
    for number, tables in enumerate(rounds, first_round):
        for table_number, table in enumerate(tables, 1):
            if len(table) == 1:
                rows.append(PlanRow(number, sits_out=names[table[0]]))
            else:
                rows.append(PlanRow(number, str(table_number), tuple(names[player] for player in table)))
    return rows


def rounds_of(rows: Iterable[PlanRow], numbers: Iterable[int], names: Sequence[str]) -> list[Round]:
    """The rounds of these numbers. Those who are not among the names get numbers after them."""
    players = {identity(name): player for player, name in enumerate(names)}
    strangers = count(len(names))
    rounds: dict[int, Round] = {number: [] for number in numbers}
    seated: set[tuple[int, str]] = set()
    for row in rows:
        if row.round not in rounds:
            continue
        for people in (row.players, [row.sits_out]):
            table = []
            for person in map(identity, filter(None, people)):
                if person in players and (row.round, person) not in seated:
                    table.append(players[person])
                else:
                    table.append(next(strangers))
                seated.add((row.round, person))
            if table:
                rounds[row.round].append(table)
    return list(rounds.values())
