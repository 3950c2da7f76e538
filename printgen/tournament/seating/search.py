"""This module improves all the rounds at once by tabu search. Its one move is that two players change tables.

It is bounded by the number of moves that it weighs, never by the clock, and works in whole numbers.
"""

from printgen.tournament.seating import costs
from printgen.tournament.seating.costs import CLASH, REPEAT, SMALLER_TABLE
from printgen.tournament.seating.fixed_tables import may_swap
from printgen.tournament.seating.problem import Round, SeatingProblem, pairs_in
from printgen.tournament.seating.seeded_random import SeededRandom

Move = tuple[int, int, int]  # the index of a round, and two players who change tables in it
_SEATS_PER_STEP = 12
_TABLES_PER_SEAT = 24
_WORK_OF_A_MOVE = 60  # making a move takes about as long as weighing this many


class Search:
    """A search holds some rounds and their cost, and changes both in place."""

    def __init__(self, problem: SeatingProblem, rounds: list[Round], random: SeededRandom) -> None:
        self.rounds = rounds
        self.cost = 0
        self._random = random
        self._fixed = problem.fixed
        self._lower_bounds = costs.lower_bounds(problem)
        self._players = range(problem.players)
        self._table_count = sum(size > 1 for size in problem.sizes)  # whoever sits out is not moved
        self._is_smaller = [1 < size < problem.sizes[0] for size in problem.sizes]
        self._times_at_smaller = list(problem.times_at_smaller)
        self._table_of = [[0] * problem.players for _ in rounds]
        # For each two players: how often they meet, what one more meeting would cost, and what their last one did.
        self._met = [[0] * problem.players for _ in self._players]
        self._next_cost = costs.next_meeting_costs(problem)
        self._last_cost = [[0] * problem.players for _ in self._players]
        for (one, other), times in problem.met.items():
            self._met[one][other] = self._met[other][one] = times
        for tables, table_of in zip(rounds, self._table_of, strict=True):
            for pair in pairs_in(tables):
                self._meet(*pair)
            for table_index, table in enumerate(tables):
                for player in table:
                    table_of[player] = table_index
                    self._add_times_at_smaller(player, self._is_smaller[table_index])
        self._work = 0

    def has_reached(self, aim: int) -> bool:
        """Return whether no plan can do better in this aim."""
        return costs.units_of(self.cost, aim) <= self._lower_bounds[aim]

    def improve(self, aim: int, patience: int, max_work: int) -> None:
        """Lower the cost of `aim`. Give up after `patience` work without a gain, or `max_work` in all."""
        best, since_best = self.cost, list[Move]()
        tabu_until: dict[tuple[int, int], int] = {}  # until which step a player stays put in a round
        queue: list[tuple[int, int]] = []
        self._work = gained_at = step = 0
        while self._work < min(max_work, gained_at + patience) and (since_best or not self.has_reached(aim)):
            step += 1
            queue = queue or self._conflicted_seats(aim)
            if not queue:
                break
            move = self._choose_move(queue, aim, tabu_until, step, best)
            if move is None:
                continue
            self._swap(*move)
            since_best.append(move)
            for player in move[1:]:
                tabu_until[move[0], player] = step + 2 + self._random.below(5)
            if self.cost < best:
                if self.cost // aim < best // aim:
                    gained_at = self._work
                best, since_best = self.cost, []
        for move in reversed(since_best):
            self._swap(*move)

    def _conflicted_seats(self, aim: int) -> list[tuple[int, int]]:
        """Return the rounds and players that add to the cost of this aim, in random order."""
        self._work += len(self.rounds) * len(self._players)
        least = self._least_at_smaller()
        seats = [
            (round_index, player)
            for round_index in range(len(self.rounds))
            for player in self._players
            if self._is_conflicted(round_index, player, aim, least)
        ]
        return self._random.shuffled(seats)

    def _least_at_smaller(self) -> int:
        return min(self._times_at_smaller)

    def _is_conflicted(self, round_index: int, player: int, aim: int, least_at_smaller: int) -> bool:
        table_index, last = self._table_of[round_index][player], self._last_cost[player]
        for other in self.rounds[round_index][table_index]:
            if last[other] >= (REPEAT if aim == REPEAT else CLASH):
                return True
        return (
            aim == SMALLER_TABLE
            and self._is_smaller[table_index]
            and self._times_at_smaller[player] > least_at_smaller + 1
        )

    def _choose_move(
        self, queue: list[tuple[int, int]], aim: int, tabu_until: dict[tuple[int, int], int], step: int, best: int
    ) -> Move | None:
        """Return the first move that gains, or else the least bad for the next few seats in the queue."""
        chosen, lowest, ties = None, 0, 0
        least = self._least_at_smaller() if aim == SMALLER_TABLE else 0
        for _ in range(min(len(queue), _SEATS_PER_STEP)):
            round_index, player = queue.pop()
            self._work += 1
            if not self._is_conflicted(round_index, player, aim, least):
                continue
            is_tabu = tabu_until.get((round_index, player), 0) > step
            for change, other in self._swap_costs(round_index, player):
                if chosen and change > lowest:
                    continue
                if (is_tabu or tabu_until.get((round_index, other), 0) > step) and self.cost + change >= best:
                    continue
                ties = ties + 1 if chosen and change == lowest else 1
                if ties == 1 or not self._random.below(ties):
                    chosen, lowest = (round_index, player, other), change
            if lowest <= -aim:
                break
        return chosen

    def _swap_costs(self, round_index: int, player: int) -> list[tuple[int, int]]:
        """Return the change in cost, and the other player, for each swap with a player at some other tables."""
        tables, current_table = self.rounds[round_index], self._table_of[round_index][player]
        mates = [mate for mate in tables[current_table] if mate != player]
        players_next, times = self._next_cost[player], self._times_at_smaller
        saved = sum(self._last_cost[player][mate] for mate in mates)
        first = self._random.below(self._table_count)
        changes = []
        for offset in range(min(self._table_count, _TABLES_PER_SEAT)):
            table_index = (first + offset) % self._table_count
            if table_index == current_table:
                continue
            table = tables[table_index]
            joining = -saved
            for other in table:
                joining += players_next[other]
            shift = self._is_smaller[table_index] - self._is_smaller[current_table]
            for other in table:
                others_next, others_last = self._next_cost[other], self._last_cost[other]
                change = joining - players_next[other]
                for mate in mates:
                    change += others_next[mate]
                for mate in table:
                    change -= others_last[mate]
                if shift:
                    change += 2 * SMALLER_TABLE * (shift * (times[player] - times[other]) + 1)
                changes.append((change, other))
        self._work += len(changes)
        if self._fixed:
            table_of = self._table_of[round_index]
            return [
                (change, other)
                for change, other in changes
                if (player not in self._fixed and other not in self._fixed)
                or may_swap(player, tables[current_table], other, tables[table_of[other]], self._fixed)
            ]
        return changes

    def _swap(self, round_index: int, one: int, other: int) -> None:
        self._work += _WORK_OF_A_MOVE
        table_of = self._table_of[round_index]
        for leaving, coming in ((one, other), (other, one)):
            table = self.rounds[round_index][table_of[leaving]]
            table.remove(leaving)
            for mate in table:
                self._part(leaving, mate)
                self._meet(coming, mate)
            table.append(coming)
        shift = self._is_smaller[table_of[other]] - self._is_smaller[table_of[one]]
        self._add_times_at_smaller(one, shift)
        self._add_times_at_smaller(other, -shift)
        table_of[one], table_of[other] = table_of[other], table_of[one]

    def _meet(self, one: int, other: int) -> None:
        self.cost += self._next_cost[one][other]
        self._set_meetings(one, other, self._met[one][other] + 1)

    def _part(self, one: int, other: int) -> None:
        self.cost -= self._last_cost[one][other]
        self._set_meetings(one, other, self._met[one][other] - 1)

    def _set_meetings(self, one: int, other: int, times: int) -> None:
        clash = CLASH * costs.units_of(self._next_cost[one][other], CLASH)
        self._met[one][other] = self._met[other][one] = times
        self._next_cost[one][other] = self._next_cost[other][one] = clash + costs.meeting_cost(times)
        self._last_cost[one][other] = self._last_cost[other][one] = (
            clash + costs.meeting_cost(times - 1) if times else 0
        )

    def _add_times_at_smaller(self, player: int, more: int) -> None:
        times = self._times_at_smaller[player]
        self.cost += SMALLER_TABLE * ((times + more) ** 2 - times**2)
        self._times_at_smaller[player] = times + more
