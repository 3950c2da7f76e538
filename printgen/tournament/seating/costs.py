"""What is wrong with a plan, as one whole number in which each aim outweighs all those after it."""

import heapq
from collections import Counter
from itertools import combinations
from math import comb

from printgen.tournament.seating.problem import SeatingProblem

REPEAT = 10**20  # a pair's meeting beyond its first
CLASH = 10**14  # two of one club at a table
SMALLER = 10**7  # times the square of how often a player is at a smaller table
AGAIN = 1  # for each of a pair's repeats before this one, so that repeats are spread over many pairs
AIMS = (REPEAT, CLASH, SMALLER, AGAIN)
_OUTWEIGHED_BY = {CLASH: REPEAT, SMALLER: CLASH, AGAIN: SMALLER}


def of_meeting(earlier: int) -> int:
    return REPEAT + (earlier - 1) * AGAIN if earlier else 0


def of_next_meetings(field: SeatingProblem) -> list[list[int]]:
    """For each two players, before any of the coming rounds is seated."""
    costs = [[0] * field.players for _ in range(field.players)]
    for club in field.clubs:
        for one, other in combinations(club, 2):
            costs[one][other] = costs[other][one] = CLASH
    for (one, other), times in field.met.items():
        costs[one][other] = costs[other][one] = costs[one][other] + of_meeting(times)
    return costs


def floor(field: SeatingProblem) -> dict[int, int]:
    """For the weight of each aim, how many times that weight no plan can cost less than, in that aim alone."""
    repeats, again = divmod(_of_repeats(field), REPEAT)
    return {REPEAT: repeats, CLASH: _clashes(field), SMALLER: _of_smaller_tables(field), AGAIN: again}


def share(cost: int, aim: int) -> int:
    """How many times that aim's weight a cost holds."""
    return cost // aim if aim == REPEAT else cost % _OUTWEIGHED_BY[aim] // aim


def _of_repeats(field: SeatingProblem) -> int:
    pairs = Counter(field.met.values())
    pairs[0] = comb(field.players, 2) - len(field.met)
    cost, left, earlier = 0, field.meetings, 0
    while left:
        taken = min(left, pairs[earlier])
        cost += taken * of_meeting(earlier)
        left -= taken
        earlier += 1
        pairs[earlier] += taken
    return cost


def _clashes(field: SeatingProblem) -> int:
    tables, clashes = len(field.sizes), 0
    counted: set[int] = set()
    for club in field.clubs:
        if not counted.isdisjoint(club):  # a pair that shares both a club and a family clashes once
            continue
        counted.update(club)
        each, over = divmod(len(club), tables)
        clashes += over * comb(each + 1, 2) + (tables - over) * comb(each, 2)
    return clashes * field.rounds


def _of_smaller_tables(field: SeatingProblem) -> int:
    seats = field.rounds * sum(size for size in field.sizes if 1 < size < field.sizes[0])
    queue = sorted((times, field.rounds) for times in field.times_at_smaller)
    cost = 0
    for _ in range(seats):
        times, rounds_left = heapq.heappop(queue)
        cost += 2 * times + 1
        if rounds_left > 1:
            heapq.heappush(queue, (times + 1, rounds_left - 1))
    return cost
