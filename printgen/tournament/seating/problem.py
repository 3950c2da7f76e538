"""A seating problem says what is to be seated: the players, the sizes of the tables, and the rounds already played."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations
from math import comb

from printgen.rosters.seating import split_into_groups
from printgen.tournament.seating.seeded_random import SeededRandom

Round = list[list[int]]  # the tables, each with its players in seat order; a player alone at one sits out


def playing_tables(tables: Round) -> Round:
    """Return the tables at which a game is played, leaving out a player who sits out."""
    return [table for table in tables if len(table) > 1]


def pairs_in(tables: Round) -> Iterator[tuple[int, int]]:
    """Yield each pair of players who share a table, with the lower number first."""
    for table in tables:
        yield from combinations(sorted(table), 2)


def at_smaller_tables(tables: Round) -> list[int]:
    """Return the players whose table has fewer players than the largest in the round."""
    largest = max(map(len, tables), default=0)
    return [player for table in playing_tables(tables) if len(table) < largest for player in table]


@dataclass(frozen=True)
class SeatingProblem:
    players: int
    group: int  # the most players at a table
    rounds: int  # how many are yet to be planned
    clubs: Sequence[Sequence[int]] = ()  # each holds players who are to be kept apart
    played: Sequence[Round] = ()  # in these rounds, players who have left have numbers from `players` up
    fixed: Mapping[int, int] = field(default_factory=dict)  # the number of the table that a player always has

    @cached_property
    def sizes(self) -> list[int]:
        """Return the sizes of the tables in a round, the largest first."""
        return [len(table) for table in split_into_groups(range(self.players), self.group)]

    @cached_property
    def meetings(self) -> int:
        """Return how many times two players will share a table in the rounds to come."""
        return self.rounds * sum(comb(size, 2) for size in self.sizes)

    @cached_property
    def met(self) -> Counter[tuple[int, int]]:
        """Return how often each pair of remaining players has met."""
        return Counter(pair for tables in self.played for pair in pairs_in(tables) if pair[1] < self.players)

    @cached_property
    def times_at_smaller(self) -> list[int]:
        """Return how often each player has sat at a smaller table."""
        times = Counter(player for tables in self.played for player in at_smaller_tables(tables))
        return [times[player] for player in range(self.players)]

    @property
    def fewest_repeats(self) -> int:
        """Return a lower bound on the repeats in the rounds to come. No plan may be able to reach it."""
        return max(0, self.meetings - (comb(self.players, 2) - len(self.met)))


def first_draft(problem: SeatingProblem, outline: Sequence[Round], random: SeededRandom) -> list[Round]:
    """Return rounds with tables of the right sizes, which follow the outline as far as they can.

    An outline is a proposal for the rounds, which may lack some players and rounds, and have others too many.
    """
    times_sat_out = Counter(table[0] for tables in problem.played for table in tables if len(table) == 1)
    attended = Counter(player for tables in problem.played for table in tables for player in table)
    clubmates = Counter(player for club in problem.clubs for player in club for _ in club)
    rounds = []
    for index in range(problem.rounds):
        proposed = outline[index] if index < len(outline) else []
        proposed = [[player for player in table if player < problem.players] for table in proposed]
        waiting = random.shuffled(range(problem.players))
        sitting_out: Round = []
        if problem.sizes[-1] == 1:
            paired = {player for table in playing_tables(proposed) for player in table}
            # Of those whose turn it is, a latecomer has missed enough already, and a large club is hardest to seat.
            sitter = min(
                (player for player in waiting if player not in problem.fixed),
                key=lambda player: (times_sat_out[player], -attended[player], player in paired, -clubmates[player]),
            )
            times_sat_out[sitter] += 1
            waiting.remove(sitter)
            sitting_out = [[sitter]]
        rounds.append(_fill_tables([size for size in problem.sizes if size > 1], proposed, waiting) + sitting_out)
    return rounds


def _fill_tables(sizes: list[int], proposed: Round, players: list[int]) -> Round:
    """Return tables of these sizes that seat all the players, keeping together as many of the proposed as fit."""
    waiting = dict.fromkeys(players)
    proposed = sorted(([player for player in table if player in waiting] for table in proposed), key=len, reverse=True)
    tables = [proposed[index][:size] if index < len(proposed) else [] for index, size in enumerate(sizes)]
    for table in tables:
        for player in table:
            del waiting[player]
    for table, size in zip(tables, sizes, strict=True):
        while len(table) < size:
            table.append(waiting.popitem()[0])
    return tables
