"""Plans as numbers, counted here and not by the planner's own sums."""

from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from printgen.tournament.seating.designs import STARTERS, design
from printgen.tournament.seating.planner import plan_rounds
from printgen.tournament.seating.problem import SeatingProblem


def meetings(rounds):
    return Counter(pair for tables in rounds for table in tables for pair in combinations(sorted(table), 2))


def repeats(rounds):
    return sum(times - 1 for times in meetings(rounds).values())


def clashes(rounds, clubs):
    met = meetings(rounds)
    return sum(met[pair] for club in clubs for pair in combinations(club, 2))


def gap(chosen, players):
    times = Counter(chosen)
    each = [times[player] for player in range(players)]
    return max(each) - min(each)


def clubs_of(players, count):
    return [list(range(first, players, count)) for first in range(count)]


@pytest.mark.parametrize(
    ("places", "size", "rounds"),
    [
        *((places, size, starter.rows * starter.columns) for (places, size), starter in STARTERS.items()),
        *[(9, 3, 4), (16, 4, 5), (25, 5, 6), (27, 3, 13), (32, 4, 9), (64, 4, 21), (54, 6, 9), (12, 2, 11)],
        *[(100, 4, 25), (108, 4, 27), (128, 4, 41), (196, 4, 49)],
    ],
)
def test_in_a_design_all_play_and_nobody_meets_twice(places, size, rounds):
    found = design(places, size)
    assert len(found) == rounds
    assert repeats(found) == 0
    for tables in found:
        assert sorted(place for table in tables for place in table) == list(range(places))
        assert {len(table) for table in tables} == {size}


@pytest.mark.parametrize(
    ("players", "group", "rounds"),
    [
        *[(16, 4, 5), (20, 4, 5), (24, 4, 6), (28, 4, 6), (32, 4, 7), (28, 4, 9), (200, 4, 10), (36, 4, 11)],
        *[(40, 4, 13), (15, 3, 7), (20, 2, 19), (13, 2, 13), (1000, 4, 20)],
    ],
)
def test_nobody_meets_twice_in_hard_fields(players, group, rounds):
    assert repeats(plan_rounds(SeatingProblem(players, group, rounds), 0)) == 0


@pytest.mark.parametrize(("rounds", "fewest"), [(3, 13), (4, 13), (5, 15), (6, 21), (8, 25)])
def test_nor_in_any_field_from_these_sizes(rounds, fewest):
    assert [size for size in range(fewest, 45) if repeats(plan_rounds(SeatingProblem(size, 4, rounds), 0))] == []


@settings(max_examples=40)
@given(st.integers(2, 30), st.integers(2, 6), st.integers(1, 4), st.integers(0, 3), st.integers(0, 99))
def test_every_round_seats_everyone_evenly_and_shares_the_first_seat(players, group, rounds, clubs, seed):
    plan = plan_rounds(SeatingProblem(players, group, rounds, clubs_of(players, clubs)), seed)
    assert len(plan) == rounds
    for tables in plan:
        sizes = [len(table) for table in tables]
        assert sorted(player for table in tables for player in table) == list(range(players))
        assert len(tables) == -(-players // group)
        assert sizes == sorted(sizes, reverse=True)
        assert sizes[0] - sizes[-1] <= 1
    assert gap([table[0] for tables in plan for table in tables if table[1:]], players) <= 1


@pytest.mark.parametrize(("players", "rounds"), [(3, 7), (5, 12), (9, 9), (21, 6)])
def test_nobody_sits_out_twice_before_all_have(players, rounds):
    sitters = [tables[-1][0] for tables in plan_rounds(SeatingProblem(players, 2, rounds), 0)]
    assert all(gap(sitters[:count], players) <= 1 for count in range(rounds + 1))


@pytest.mark.parametrize(("players", "rounds"), [(5, 4), (15, 5), (21, 6), (37, 4), (38, 8)])
def test_the_smaller_tables_are_shared(players, rounds):
    plan = plan_rounds(SeatingProblem(players, 4, rounds), 0)
    assert (
        gap([one for tables in plan for table in tables if len(table) < len(tables[0]) for one in table], players) <= 1
    )


@pytest.mark.parametrize(
    ("players", "group", "rounds", "count"), [(16, 4, 4, 4), (24, 4, 5, 6), (37, 4, 4, 5), (7, 2, 3, 2)]
)
def test_clubs_are_kept_apart(players, group, rounds, count):
    clubs = clubs_of(players, count)
    plan = plan_rounds(SeatingProblem(players, group, rounds, clubs), 0)
    assert (repeats(plan), clashes(plan, clubs)) == (0, 0)


def test_new_opponents_come_before_keeping_apart():
    clubs = clubs_of(6, 3)
    plan = plan_rounds(SeatingProblem(6, 2, 10, clubs), 0)
    assert (len(meetings(plan)), clashes(plan, clubs)) == (15, 3)


def test_repeats_that_cannot_be_helped_are_spread():
    assert set(meetings(plan_rounds(SeatingProblem(6, 2, 10), 0)).values()) == {2}
