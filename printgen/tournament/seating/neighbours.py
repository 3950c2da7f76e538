"""This module seats neighbours in the standings together, as far as that adds no repeat and no clash.

It first finds a round of the lowest cost that it can. Then it fills the seats from the top down, each with the best
placed player for whom the rest can be rearranged at no greater cost. For the last tables it tries every seating.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import combinations
from math import comb

from printgen.tournament.seating.problem import Round
from printgen.tournament.seating.round_search import RoundSearch

# For how many players every seating is tried, by the size of the largest table.
_EXHAUSTIVE_PLAYERS = {2: 18, 3: 14, 4: 16}
_EXHAUSTIVE_AT_LARGER_TABLES = 12
_FIRST_STEPS = 4000  # for finding the lowest cost
_SPARE_STEPS = 4000  # for all the moves that turn out to be impossible
_STEPS_PER_MOVE = 200
_HURRIED_STEPS = 3  # for each move, and
_HURRIED_MOVES = 2  # for each seat, once the spare steps are used up


def seat_neighbours(search: RoundSearch, order: Sequence[int]) -> Round:
    """Return the search's players at tables of the same sizes, with tables and players in order of standing."""
    return _TopDown(search, order).seat_all()


class _TopDown:
    """This holds the state of a round whose seats are being filled from the top."""

    def __init__(self, search: RoundSearch, order: Sequence[int]) -> None:
        self._search = search
        self._waiting = list(order)
        self._unfilled = list(range(len(search.tables)))  # the larger first; the table being filled is not here
        self._spare_steps = _SPARE_STEPS
        self._settled_cost = 0  # between the players who have their seats
        self._club_of = _one_club_each(search.problem.clubs)
        self._waiting_in_club = Counter(self._club_of[player] for player in order if player in self._club_of)

    def seat_all(self) -> Round:
        search = self._search
        search.improve(self._fewest_clashes([], 0), _FIRST_STEPS)
        exhaustive = _EXHAUSTIVE_PLAYERS.get(len(search.tables[0]), _EXHAUSTIVE_AT_LARGER_TABLES)
        tables = []
        while len(self._waiting) > exhaustive:
            tables.append(self._fill_table())
        return tables + _best_of_all(search, self._waiting, [len(search.tables[index]) for index in self._unfilled])

    def _fill_table(self) -> list[int]:
        """Return the table of the best placed player who has no seat yet."""
        search, leader = self._search, self._waiting[0]
        if len(search.tables[search.table_of[leader]]) < len(search.tables[self._unfilled[0]]):
            self._try_move(leader, self._unfilled[0])
        index = search.table_of[leader]
        self._unfilled.remove(index)
        seated: list[int] = []
        self._settle(leader, seated)
        while len(seated) < len(search.tables[index]):
            self._settle(self._next_mate(index, seated), seated)
        return seated

    def _next_mate(self, index: int, seated: list[int]) -> int:
        """Return the best placed player who can join those seated, after moving that player to their table."""
        search = self._search
        free_seats = len(search.tables[index]) - len(seated) - 1
        clashes_by_club: dict[int | None, int] = {}
        failures = 0
        for player in self._waiting:
            if search.table_of[player] == index:
                return player
            if self._spare_steps <= 0 and failures >= _HURRIED_MOVES:
                continue
            club = self._club_of.get(player)
            if club not in clashes_by_club:
                clashes_by_club[club] = self._fewest_clashes([*seated, player], free_seats)
            if self._settled_cost + search.joining_cost(player, seated) + clashes_by_club[club] > search.cost:
                continue
            if self._try_move(player, index):
                return player
            failures += 1
        raise AssertionError("a table with a free seat has a waiting player at it")

    def _try_move(self, player: int, index: int) -> bool:
        steps_before = self._search.steps
        max_steps = max(_HURRIED_STEPS, min(_STEPS_PER_MOVE, self._spare_steps // 16))
        has_moved = self._search.try_move(player, index, max_steps)
        if not has_moved:
            self._spare_steps -= self._search.steps - steps_before
        return has_moved

    def _settle(self, player: int, seated: list[int]) -> None:
        self._search.lock(player)
        self._settled_cost += self._search.joining_cost(player, seated)
        self._waiting.remove(player)
        if player in self._club_of:
            self._waiting_in_club[self._club_of[player]] -= 1
        seated.append(player)

    def _fewest_clashes(self, table: list[int], free_seats: int) -> int:
        """Return a lower bound on the clashes still to come if the table's last player, who is waiting, joins it."""
        clubs_here = [self._club_of.get(player) for player in table]
        tables, clashes = len(self._unfilled), 0
        for club, waiting in self._waiting_in_club.items():
            if waiting <= tables:
                continue
            rest, here = waiting - clubs_here[-1:].count(club), clubs_here.count(club)
            clashes += min(
                more * here + comb(more, 2) + _clashes_if_spread(rest - more, tables)
                for more in range(min(free_seats, rest) + 1)
            )
        return clashes


def _one_club_each(clubs: Sequence[Sequence[int]]) -> dict[int, int]:
    """Return the largest club of each player who has one, so that no pair is counted twice."""
    return {player: number for number, club in enumerate(sorted(clubs, key=len)) for player in club}


def _clashes_if_spread(members: int, tables: int) -> int:
    per_table, fuller_tables = divmod(members, tables)
    return tables * comb(per_table, 2) + fuller_tables * per_table


def _best_of_all(search: RoundSearch, players: list[int], sizes: list[int]) -> Round:
    """Return the cheapest tables of these sizes. Of equals, it is those with the closest neighbours from the top."""
    bits = [1 << index for index in range(len(players))]  # a set of players is the sum of their bits

    def members(chosen: int) -> list[int]:
        return [player for player, bit in zip(players, bits, strict=True) if chosen & bit]

    @cache
    def table_cost(table: int) -> int:
        return search.table_cost(members(table))

    @cache
    def cheapest(waiting: int, sizes_left: tuple[int, ...]) -> tuple[int, tuple[int, ...]]:
        if len(sizes_left) == 1:
            return table_cost(waiting), (waiting,)
        leader, *others = [bit for bit in bits if waiting & bit]
        best = None
        for size in dict.fromkeys(sizes_left):
            position = sizes_left.index(size)
            later_sizes = sizes_left[:position] + sizes_left[position + 1 :]
            for mates in combinations(others, size - 1):
                table = sum(mates, leader)
                cost = table_cost(table)
                if best and cost >= best[0]:
                    continue
                later_cost, later_tables = cheapest(waiting - table, later_sizes)
                if not best or cost + later_cost < best[0]:
                    best = (cost + later_cost, (table, *later_tables))
                    if not best[0]:
                        return best
        assert best is not None
        return best

    return [members(table) for table in cheapest(sum(bits), tuple(sizes))[1]]
