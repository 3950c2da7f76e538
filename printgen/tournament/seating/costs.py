"""A plan's cost is one whole number, in which each aim outweighs all the aims after it."""

import heapq
from collections import Counter
from itertools import combinations
from math import comb

from printgen.tournament.seating.problem import SeatingProblem

# Each aim is known by its weight, which is the cost of failing it once.
REPEAT = 10**20  # two players meet again
CLASH = 10**14  # two players from one club share a table
SMALLER_TABLE = 10**7  # times the square of how often a player is at a smaller table
FURTHER_REPEAT = 1  # for each of a pair's repeats before this one, so that repeats are spread over many pairs
AIMS = (REPEAT, CLASH, SMALLER_TABLE, FURTHER_REPEAT)
_OUTWEIGHED_BY = {CLASH: REPEAT, SMALLER_TABLE: CLASH, FURTHER_REPEAT: SMALLER_TABLE}


def meeting_cost(times_met: int) -> int:
    """Return the cost of a meeting between two players who have met this many times before."""
    return REPEAT + (times_met - 1) * FURTHER_REPEAT if times_met else 0


def next_meeting_costs(problem: SeatingProblem) -> list[list[int]]:
    """Return what it would cost for each two players to meet, before any new round is seated."""
    costs = [[0] * problem.players for _ in range(problem.players)]
    for club in problem.clubs:
        for one, other in combinations(club, 2):
            costs[one][other] = costs[other][one] = CLASH
    for (one, other), times in problem.met.items():
        costs[one][other] = costs[other][one] = costs[one][other] + meeting_cost(times)
    return costs


def lower_bounds(problem: SeatingProblem) -> dict[int, int]:
    """Return, for each aim, a number of units of cost that no plan can get below."""
    repeats, further_repeats = divmod(_min_repeat_cost(problem), REPEAT)
    return {
        REPEAT: repeats,
        CLASH: _min_clashes(problem),
        SMALLER_TABLE: _min_smaller_table_units(problem),
        FURTHER_REPEAT: further_repeats,
    }


def units_of(cost: int, aim: int) -> int:
    """Return how many times a cost holds this aim's weight, apart from the weightier aims."""
    return cost // aim if aim == REPEAT else cost % _OUTWEIGHED_BY[aim] // aim


def _min_repeat_cost(problem: SeatingProblem) -> int:
    """Return the cost if every meeting went to a pair that has met the least."""
    pairs = Counter(problem.met.values())
    pairs[0] = comb(problem.players, 2) - len(problem.met)
    cost, meetings_left, times_met = 0, problem.meetings, 0
    while meetings_left:
        taken = min(meetings_left, pairs[times_met])
        cost += taken * meeting_cost(times_met)
        meetings_left -= taken
        times_met += 1
        pairs[times_met] += taken
    return cost


def _min_clashes(problem: SeatingProblem) -> int:
    """Return the number of clashes if each club were spread evenly over the tables."""
    tables, clashes = len(problem.sizes), 0
    counted: set[int] = set()
    for club in problem.clubs:
        if not counted.isdisjoint(club):  # a pair that shares both a club and a family clashes once
            continue
        counted.update(club)
        per_table, fuller_tables = divmod(len(club), tables)
        clashes += fuller_tables * comb(per_table + 1, 2) + (tables - fuller_tables) * comb(per_table, 2)
    return clashes * problem.rounds


def _min_smaller_table_units(problem: SeatingProblem) -> int:
    """Return the units of cost if each seat at a smaller table went to a player who has had the fewest."""
    seats = problem.rounds * sum(size for size in problem.sizes if 1 < size < problem.sizes[0])
    queue = sorted((times, problem.rounds) for times in problem.times_at_smaller)
    cost = 0
    for _ in range(seats):
        times, rounds_left = heapq.heappop(queue)
        cost += 2 * times + 1
        if rounds_left > 1:
            heapq.heappush(queue, (times + 1, rounds_left - 1))
    return cost
