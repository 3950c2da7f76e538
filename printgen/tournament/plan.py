"""A plan has a row for each table in each round, and one for a player who sits out."""

from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from itertools import count
from typing import NamedTuple

from printgen.model.players import player_key
from printgen.tournament.seating.fixed_tables import table_numbers
from printgen.tournament.seating.problem import Round

MAX_PLAYERS = 1000
MAX_ROUNDS = 20
MAX_AT_A_TABLE = 6


class Players(NamedTuple):
    """The people to be seated."""

    names: list[str]
    clubs: list[list[int]]  # each holds the indexes in `names` of players who are to be kept apart
    fixed: Mapping[int, int]  # the number of the table that a player always has, by their index
    without_club: Mapping[str, list[str]] = {}  # for each column that keeps some apart, those with an empty cell


class PlanRow(NamedTuple):
    round: int
    table: str = ""  # as it is typed, since a person may rename it
    players: tuple[str, ...] = ()  # in the order of their seats
    sits_out: str = ""
    points: tuple[Decimal | None, ...] = ()  # one for each of `players`, or empty if none is typed
    is_final: bool = False  # whether --top cut its round
    own_cells: tuple[str, ...] = ()  # one for each of the user's own columns, or empty

    @property
    def has_points(self) -> bool:
        return any(points is not None for points in self.points)

    @property
    def is_complete(self) -> bool:
        """Return whether this is a table with points for all its seats."""
        return bool(self.points) and None not in self.points

    @property
    def names(self) -> tuple[str, ...]:
        """Return everyone in the row, seated or sitting out."""
        return (*self.players, self.sits_out) if self.sits_out else self.players


def names_in_round(rows: Iterable[PlanRow], round_number: int) -> list[str]:
    """Return each player of a round once, as the name is first spelt there."""
    names: dict[str, str] = {}
    for row in rows:
        if row.round == round_number:
            for name in row.names:
                names.setdefault(player_key(name), name)
    return list(names.values())


def rows_from_rounds(
    rounds: Iterable[Round], first_round: int, names: Sequence[str], fixed: Mapping[int, int]
) -> list[PlanRow]:
    """Return the rows for rounds from the search, in which each player is an index into `names`."""
    rows = []
    for round_number, tables in enumerate(rounds, first_round):
        numbered = zip(table_numbers(tables, fixed), tables, strict=True)
        for table_number, table in sorted(numbered, key=lambda pair: (len(pair[1]) == 1, pair[0])):
            if len(table) == 1:
                rows.append(PlanRow(round_number, sits_out=names[table[0]]))
            else:
                rows.append(PlanRow(round_number, str(table_number), tuple(names[player] for player in table)))
    return rows


def rounds_from_rows(rows: Iterable[PlanRow], round_numbers: Iterable[int], names: Sequence[str]) -> list[Round]:
    """Return these rounds as the search takes them, with each player as an index into `names`.

    Someone who is not among the names, or comes a second time in a round, gets a new number beyond them.
    """
    indexes = {player_key(name): index for index, name in enumerate(names)}
    new_numbers = count(len(names))
    rounds: dict[int, Round] = {number: [] for number in round_numbers}
    seated: set[tuple[int, str]] = set()

    def number_of(name: str, round_number: int) -> int:
        key = player_key(name)
        is_repeat = (round_number, key) in seated
        seated.add((round_number, key))
        return indexes[key] if key in indexes and not is_repeat else next(new_numbers)

    for row in rows:
        if row.round not in rounds:
            continue
        if row.players:
            rounds[row.round].append([number_of(name, row.round) for name in row.players])
        if row.sits_out:
            rounds[row.round].append([number_of(row.sits_out, row.round)])
    return list(rounds.values())
