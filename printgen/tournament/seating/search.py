"""A tabu search over all rounds at once, whose one move is that two players change tables in a round.

It is bounded by the number of moves that it weighs, never by the clock, and works in whole numbers.
"""

from printgen.tournament.seating import costs
from printgen.tournament.seating.costs import CLASH, REPEAT, SMALLER
from printgen.tournament.seating.problem import Round, SeatingProblem, pairs_in
from printgen.tournament.seating.seeded_random import SeededRandom

Move = tuple[int, int, int]  # a round, and two players
_SEATS_TO_A_STEP = 12
_TABLES_TO_A_SEAT = 24
_WORK_OF_A_MOVE = 60  # making one takes about as long as weighing this many


class Search:
    def __init__(self, field: SeatingProblem, rounds: list[Round], draw: SeededRandom) -> None:
        self.rounds = rounds
        self.cost = 0
        self._draw = draw
        self._floor = costs.floor(field)
        self._players = range(field.players)
        self._tables = sum(size > 1 for size in field.sizes)  # whoever sits out is not moved
        self._is_smaller = [1 < size < field.sizes[0] for size in field.sizes]
        self._times_at_smaller = list(field.times_at_smaller)
        self._table_of = [[0] * field.players for _ in rounds]
        # For each two players: how often they meet, what one more meeting would cost, and what their last one did.
        self._met = [[0] * field.players for _ in self._players]
        self._next = costs.of_next_meetings(field)
        self._last = [[0] * field.players for _ in self._players]
        for (one, other), times in field.met.items():
            self._met[one][other] = self._met[other][one] = times
        for tables, table_of in zip(rounds, self._table_of, strict=True):
            for pair in pairs_in(tables):
                self._meet(*pair)
            for number, table in enumerate(tables):
                for player in table:
                    table_of[player] = number
                    self._count_smaller(player, self._is_smaller[number])
        self._work = 0

    def has_reached(self, aim: int) -> bool:
        """Whether no plan can do better in this aim."""
        return costs.share(self.cost, aim) <= self._floor[aim]

    def improve(self, aim: int, patience: int, most: int) -> None:
        """Moves those who stand in the way of `aim`. Gives up after `patience` work in vain, or `most` in all."""
        best, since_best = self.cost, list[Move]()
        barred: dict[tuple[int, int], int] = {}  # until which step a player stays put in a round
        queue: list[tuple[int, int]] = []
        self._work = gained_at = step = 0
        while self._work < min(most, gained_at + patience) and (since_best or not self.has_reached(aim)):
            step += 1
            queue = queue or self._troubled_seats(aim)
            if not queue:
                break
            move = self._choose(queue, aim, barred, step, best)
            if move is None:
                continue
            self._swap(*move)
            since_best.append(move)
            for player in move[1:]:
                barred[move[0], player] = step + 2 + self._draw.below(5)
            if self.cost < best:
                if self.cost // aim < best // aim:
                    gained_at = self._work
                best, since_best = self.cost, []
        for move in reversed(since_best):
            self._swap(*move)

    def _troubled_seats(self, aim: int) -> list[tuple[int, int]]:
        self._work += len(self.rounds) * len(self._players)
        least = self._least_at_smaller()
        seats = [
            (index, player)
            for index in range(len(self.rounds))
            for player in self._players
            if self._is_troubled(index, player, aim, least)
        ]
        return self._draw.shuffled(seats)

    def _least_at_smaller(self) -> int:
        return min(self._times_at_smaller)

    def _is_troubled(self, index: int, player: int, aim: int, least_at_smaller: int) -> bool:
        number, last = self._table_of[index][player], self._last[player]
        for other in self.rounds[index][number]:
            if last[other] >= (REPEAT if aim == REPEAT else CLASH):
                return True
        return aim == SMALLER and self._is_smaller[number] and self._times_at_smaller[player] > least_at_smaller + 1

    def _choose(
        self, queue: list[tuple[int, int]], aim: int, barred: dict[tuple[int, int], int], step: int, best: int
    ) -> Move | None:
        """The first move that gains, or else the least bad for a few seats."""
        chosen, lowest, ties = None, 0, 0
        least = self._least_at_smaller() if aim == SMALLER else 0
        for _ in range(min(len(queue), _SEATS_TO_A_STEP)):
            index, player = queue.pop()
            self._work += 1
            if not self._is_troubled(index, player, aim, least):
                continue
            is_barred = barred.get((index, player), 0) > step
            for change, other in self._changes(index, player):
                if chosen and change > lowest:
                    continue
                if (is_barred or barred.get((index, other), 0) > step) and self.cost + change >= best:
                    continue
                ties = ties + 1 if chosen and change == lowest else 1
                if ties == 1 or not self._draw.below(ties):
                    chosen, lowest = (index, player, other), change
            if lowest <= -aim:
                break
        return chosen

    def _changes(self, index: int, player: int) -> list[tuple[int, int]]:
        """What it would cost to change places with each of those at some other tables."""
        tables, own = self.rounds[index], self._table_of[index][player]
        mates = [mate for mate in tables[own] if mate != player]
        players_next, times = self._next[player], self._times_at_smaller
        saved = sum(self._last[player][mate] for mate in mates)
        first = self._draw.below(self._tables)
        changes = []
        for offset in range(min(self._tables, _TABLES_TO_A_SEAT)):
            number = (first + offset) % self._tables
            if number == own:
                continue
            table = tables[number]
            joining = -saved
            for other in table:
                joining += players_next[other]
            shift = self._is_smaller[number] - self._is_smaller[own]
            for other in table:
                others_next, others_last = self._next[other], self._last[other]
                change = joining - players_next[other]
                for mate in mates:
                    change += others_next[mate]
                for mate in table:
                    change -= others_last[mate]
                if shift:
                    change += 2 * SMALLER * (shift * (times[player] - times[other]) + 1)
                changes.append((change, other))
        self._work += len(changes)
        return changes

    def _swap(self, index: int, one: int, other: int) -> None:
        self._work += _WORK_OF_A_MOVE
        table_of = self._table_of[index]
        for leaving, coming in ((one, other), (other, one)):
            table = self.rounds[index][table_of[leaving]]
            table.remove(leaving)
            for mate in table:
                self._part(leaving, mate)
                self._meet(coming, mate)
            table.append(coming)
        shift = self._is_smaller[table_of[other]] - self._is_smaller[table_of[one]]
        self._count_smaller(one, shift)
        self._count_smaller(other, -shift)
        table_of[one], table_of[other] = table_of[other], table_of[one]

    def _meet(self, one: int, other: int) -> None:
        self.cost += self._next[one][other]
        self._set_meetings(one, other, self._met[one][other] + 1)

    def _part(self, one: int, other: int) -> None:
        self.cost -= self._last[one][other]
        self._set_meetings(one, other, self._met[one][other] - 1)

    def _set_meetings(self, one: int, other: int, times: int) -> None:
        clash = CLASH * costs.share(self._next[one][other], CLASH)
        self._met[one][other] = self._met[other][one] = times
        self._next[one][other] = self._next[other][one] = clash + costs.of_meeting(times)
        self._last[one][other] = self._last[other][one] = clash + costs.of_meeting(times - 1) if times else 0

    def _count_smaller(self, player: int, more: int) -> None:
        times = self._times_at_smaller[player]
        self.cost += SMALLER * ((times + more) ** 2 - times**2)
        self._times_at_smaller[player] = times + more
