"""This module lowers the cost of a single round by tabu search, around players who are locked in their seats.

Like the search of many rounds, it is bounded by its number of steps, never by the clock.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from printgen.tournament.seating.problem import Round, SeatingProblem
from printgen.tournament.seating.seeded_random import SeededRandom

# Each outweighs all that a round can have of the next. A clash costs 1.
_FIXED = 10**9
_REPEAT = 10**4
_SWAPS_PER_STEP = 40


class RoundSearch:
    """A search holds one round's tables and their cost, and changes both in place."""

    def __init__(self, problem: SeatingProblem, tables: Round, random: SeededRandom) -> None:
        self.problem = problem
        self.tables = tables
        self.table_of = {player: index for index, table in enumerate(tables) for player in table}
        self.unlocked = list(self.table_of)
        self.steps = 0
        self._locked: set[int] = set()
        self._random = random
        self._pair_costs = _pair_costs(problem)
        party_sizes = Counter(problem.fixed.values())
        self._partners = {player: party_sizes[number] - 1 for player, number in problem.fixed.items()}
        self._table_costs = [self.table_cost(table) for table in tables]
        self._open_tables = list(range(len(tables)))  # those with a player who may be moved
        self.cost = sum(self._table_costs)

    def table_cost(self, table: Sequence[int]) -> int:
        """Return the cost of a table, which is 0 if it fails no aim."""
        cost = sum([self._pair_costs[one][other] for one, other in combinations(table, 2)])
        if self._partners:  # each bears half the cost of being parted, which the pair's own cost pays back
            cost += _FIXED // 2 * sum([self._partners.get(player, 0) for player in table])
        return cost

    def joining_cost(self, player: int, mates: Sequence[int]) -> int:
        """Return the cost of the repeats and clashes between a player and these others."""
        costs = self._pair_costs[player]
        return sum([costs[mate] % _FIXED for mate in mates])

    def lock(self, player: int) -> None:
        """Keep a player at their present table from now on."""
        self._locked.add(player)
        self.unlocked.remove(player)
        if self._locked.issuperset(self.tables[self.table_of[player]]):
            self._open_tables.remove(self.table_of[player])

    def try_move(self, player: int, table_index: int, max_steps: int) -> bool:
        """Move a player to a table if the others can be rearranged at no greater cost, and return whether so."""
        if self.table_of[player] == table_index:
            return True
        limit = self.cost
        movable = [other for other in self.tables[table_index] if other not in self._locked]
        replaced = min(self._swap_costs(player, movable))[1]
        self._swap(player, replaced)
        self._locked.add(player)
        swaps = [(player, replaced), *self.improve(limit, max_steps)]
        self._locked.remove(player)
        if self.cost <= limit:
            return True
        for swap in reversed(swaps):
            self._swap(*swap)
        return False

    def improve(self, goal: int, max_steps: int) -> list[tuple[int, int]]:
        """Lower the cost until it reaches the goal or the steps run out, and return the swaps that were kept."""
        swaps: list[tuple[int, int]] = []
        best, kept = self.cost, 0
        tabu_until: dict[int, int] = {}
        for step in range(max_steps):
            if best <= goal:
                break
            self.steps += 1
            player = self._costly_player()
            if player is None:
                continue
            choices = [
                (change, other)
                for change, other in self._swap_costs(player, self._swap_partners(player))
                if tabu_until.get(other, 0) <= step or self.cost + change < best
            ]
            if not choices:
                continue
            lowest = min(choices)[0]
            if lowest > 0 and self._random.below(8):  # a step back is taken only now and then
                continue
            other = self._any([other for change, other in choices if change == lowest])
            self._swap(player, other)
            swaps.append((player, other))
            tabu_until[player] = tabu_until[other] = step + 2 + self._random.below(4)
            if self.cost < best:
                best, kept = self.cost, len(swaps)
        while len(swaps) > kept:
            self._swap(*swaps.pop())
        return swaps

    def _any(self, choices: Sequence[int]) -> int:
        return choices[self._random.below(len(choices))]

    def _costly_player(self) -> int | None:
        """Return an unlocked player at a table that has a cost. Most often it is one of the costliest tables."""
        costs = self._table_costs
        threshold = max([costs[index] for index in self._open_tables]) if self._random.below(3) else 1
        costly = [index for index in self._open_tables if costs[index] >= threshold]
        if not costly:
            return None
        table = self.tables[self._any(costly)]
        movable = [player for player in table if player not in self._locked]
        at_fault = [player for player in movable if player in self._partners or self.joining_cost(player, table)]
        return self._any(at_fault or movable) if movable else None

    def _swap_partners(self, player: int) -> list[int]:
        """Return some players at other tables with whom this one might swap."""
        others = self.unlocked
        if len(others) > _SWAPS_PER_STEP:
            stride = len(others) // _SWAPS_PER_STEP
            others = others[self._random.below(stride) :: stride]
        if self._partners.get(player):
            fixed = self.problem.fixed
            party = [partner for partner in fixed if fixed[partner] == fixed[player]]
            others = others + [mate for partner in party for mate in self.tables[self.table_of[partner]]]
        own_table = self.table_of[player]
        return [other for other in others if self.table_of[other] != own_table and other not in self._locked]

    def _swap_costs(self, player: int, others: Sequence[int]) -> list[tuple[int, int]]:
        """Return the change in cost, and the other player, for a swap with each of the others."""
        players_costs = self._pair_costs[player]
        mates = [mate for mate in self.tables[self.table_of[player]] if mate != player]
        saved = sum([players_costs[mate] for mate in mates])
        changes = []
        for other in others:
            others_costs = self._pair_costs[other]
            change = -saved - players_costs[other]
            for mate in self.tables[self.table_of[other]]:
                change += players_costs[mate] - others_costs[mate]
            for mate in mates:
                change += others_costs[mate]
            changes.append((change, other))
        return changes

    def _swap(self, one: int, other: int) -> None:
        for index, leaving, coming in ((self.table_of[one], one, other), (self.table_of[other], other, one)):
            table = self.tables[index]
            table[table.index(leaving)] = coming
            self.table_of[coming] = index
            cost = self.table_cost(table)
            self.cost += cost - self._table_costs[index]
            self._table_costs[index] = cost


def _pair_costs(problem: SeatingProblem) -> list[list[int]]:
    """Return what it costs for each two players to share a table."""
    costs = [[0] * problem.players for _ in range(problem.players)]
    for club in problem.clubs:
        for one, other in combinations(club, 2):
            costs[one][other] = costs[other][one] = 1
    for one, other in problem.met:
        costs[one][other] = costs[other][one] = costs[one][other] + _REPEAT
    for one, other in combinations(problem.fixed, 2):
        belong_together = problem.fixed[one] == problem.fixed[other]
        costs[one][other] = costs[other][one] = costs[one][other] + (-_FIXED if belong_together else _FIXED)
    return costs
