"""What is to be seated: the players, their tables, and what has gone before. A player is a number from 0."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from math import comb

from printgen.rosters.seating import split_into_groups
from printgen.tournament.seating.seeded_random import SeededRandom

Round = list[list[int]]  # its tables, each in the order of its seats. Whoever is alone at one sits out


def playing(tables: Round) -> Round:
    return [table for table in tables if len(table) > 1]


def pairs_in(tables: Round) -> Iterator[tuple[int, int]]:
    for table in tables:
        yield from combinations(sorted(table), 2)


def at_smaller_tables(tables: Round) -> list[int]:
    largest = max(map(len, tables), default=0)
    return [player for table in playing(tables) if len(table) < largest for player in table]


@dataclass(frozen=True)
class SeatingProblem:
    players: int
    group: int  # the most at a table
    rounds: int  # that are yet to be planned
    clubs: Sequence[Sequence[int]] = ()  # of players to keep apart
    played: Sequence[Round] = ()  # where those who have left have numbers from `players` up

    @cached_property
    def sizes(self) -> list[int]:
        """Of the tables in a round, the largest first."""
        return [len(table) for table in split_into_groups(range(self.players), self.group)]

    @cached_property
    def meetings(self) -> int:
        return self.rounds * sum(comb(size, 2) for size in self.sizes)

    @cached_property
    def met(self) -> Counter[tuple[int, int]]:
        """How often two who are still here have met."""
        return Counter(pair for tables in self.played for pair in pairs_in(tables) if pair[1] < self.players)

    @cached_property
    def times_at_smaller(self) -> list[int]:
        times = Counter(player for tables in self.played for player in at_smaller_tables(tables))
        return [times[player] for player in range(self.players)]

    @property
    def fewest_repeats(self) -> int:
        """In the rounds to come. Counting rules out fewer, but even this many may be out of reach."""
        return max(0, self.meetings - (comb(self.players, 2) - len(self.met)))


def first_draft(field: SeatingProblem, sketch: Sequence[Round], draw: SeededRandom) -> list[Round]:
    """Rounds with tables of the right sizes, as near to the sketch as can be, and by lot where it is silent."""
    rests = Counter(table[0] for tables in field.played for table in tables if len(table) == 1)
    attended = Counter(player for tables in field.played for table in tables for player in table)
    clubmates = Counter(player for club in field.clubs for player in club for _ in club)
    rounds = []
    for index in range(field.rounds):
        wished = sketch[index] if index < len(sketch) else []
        wished = [[player for player in table if player < field.players] for table in wished]
        waiting = draw.shuffled(range(field.players))
        resting: Round = []
        if field.sizes[-1] == 1:
            paired = {player for table in playing(wished) for player in table}
            # Of those whose turn it is, a latecomer has missed enough already, and a large club is hardest to seat.
            sitter = min(waiting, key=lambda one: (rests[one], -attended[one], one in paired, -clubmates[one]))
            rests[sitter] += 1
            waiting.remove(sitter)
            resting = [[sitter]]
        rounds.append(_filled([size for size in field.sizes if size > 1], wished, waiting) + resting)
    return rounds


def _filled(sizes: list[int], wished: Round, players: list[int]) -> Round:
    waiting = dict.fromkeys(players)
    wished = sorted(([player for player in table if player in waiting] for table in wished), key=len, reverse=True)
    tables = [wished[index][:size] if index < len(wished) else [] for index, size in enumerate(sizes)]
    for table in tables:
        for player in table:
            del waiting[player]
    for table, size in zip(tables, sizes, strict=True):
        while len(table) < size:
            table.append(waiting.popitem()[0])
    return tables
