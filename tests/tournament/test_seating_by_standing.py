"""Rounds seated by standing, finals and fixed tables, as numbers."""

import random
from collections import Counter
from itertools import combinations

import pytest

from printgen.messages.problems import UsageError
from printgen.tournament.seating import neighbours
from printgen.tournament.seating.by_standing import seat_by_standing, seat_final
from printgen.tournament.seating.fixed_tables import table_numbers
from printgen.tournament.seating.planner import plan_rounds
from printgen.tournament.seating.problem import SeatingProblem
from printgen.tournament.summary import summarise, summary_lines


def field(players, group, played, clubs=0, seed=0, fixed=None):
    """Return a problem after some random rounds, and an order of standing."""
    chance = random.Random(seed)
    rounds = []
    for _ in range(played):
        waiting = chance.sample(range(players), players)
        rounds.append([[waiting.pop() for _ in range(size)] for size in SeatingProblem(players, group, 1).sizes])
    club_lists = [list(range(first, players, clubs)) for first in range(clubs)]
    return SeatingProblem(players, group, 1, club_lists, rounds, fixed or {}), chance.sample(range(players), players)


def pairs(tables):
    return {pair for table in tables for pair in combinations(sorted(table), 2)}


def faults(problem, tables):
    met = pairs(table for earlier in problem.played for table in earlier)
    return len(pairs(tables) & met), len(pairs(tables) & pairs(problem.clubs))


def every_seating(players, sizes):
    """Yield each seating, those with the closest neighbours from the top first."""
    if not players:
        yield []
    for size in sorted(set(sizes), reverse=True):
        later = list(sizes)
        later.remove(size)
        for mates in combinations(players[1:], size - 1):
            for rest in every_seating([player for player in players[1:] if player not in mates], later):
                yield [[players[0], *mates], *rest]


def keeps_fixed(tables, fixed):
    numbers = table_numbers(tables, fixed)
    at = {player: number for number, table in zip(numbers, tables, strict=True) if len(table) > 1 for player in table}
    return len(set(numbers)) == len(numbers) and all(at.get(player) == number for player, number in fixed.items())


def sets(tables):
    return [set(table) for table in tables]


@pytest.mark.parametrize("fixed", [{}, {0: 2, 1: 2, 2: 1}])
@pytest.mark.parametrize(("players", "group", "played"), [(8, 2, 4), (10, 2, 5), (8, 3, 2), (10, 4, 1), (9, 5, 2)])
def test_a_small_field_gets_the_best_of_all_seatings(players, group, played, fixed):
    for seed in range(3):
        problem, order = field(players, group, played, 3, seed, fixed)
        allowed = (tables for tables in every_seating(order, problem.sizes) if keeps_fixed(tables, fixed))
        best = min(allowed, key=lambda tables: faults(problem, tables))
        assert sets(seat_by_standing(problem, order)) == sets(best)


@pytest.mark.parametrize(("players", "group", "played", "clubs"), [(18, 2, 8, 3), (14, 3, 2, 0), (16, 4, 1, 4)])
def test_the_search_for_large_fields_agrees_with_trying_everything(players, group, played, clubs, monkeypatch):
    fields = [field(players, group, played, clubs, seed) for seed in range(4)]
    best = [seat_by_standing(*case) for case in fields]
    monkeypatch.setattr(neighbours, "_EXHAUSTIVE_PLAYERS", {group: 2 * group})
    assert [seat_by_standing(*case) for case in fields] == best


def test_the_leaders_meet_unless_they_have_met():
    problem = SeatingProblem(40, 2, 1, played=[[[0, 1], [38, 39]]])
    tables = sets(seat_by_standing(problem, range(40)))
    assert tables == [{0, 2}, {1, 3}, *({top, top + 1} for top in range(4, 36, 2)), {36, 38}, {37, 39}]


@pytest.mark.parametrize(("players", "group", "played", "clubs"), [(37, 4, 3, 10), (1000, 4, 19, 4), (200, 2, 19, 2)])
def test_a_large_field_has_no_repeat_or_clash(players, group, played, clubs):
    problem, order = field(players, group, played, clubs)
    tables = seat_by_standing(problem, order)
    assert faults(problem, tables) == (0, 0)
    assert sorted(player for table in tables for player in table) == list(range(players))
    assert [len(table) for table in tables] == problem.sizes
    assert order[0] in tables[0]


def test_the_lowest_who_has_not_yet_sits_out_and_first_seats_go_round():
    played = []
    for sitter in [6, 5, 4, 3, 2, 1, 0, 6]:
        first_seats = Counter(table[0] for tables in played for table in tables if len(table) > 1)
        tables = seat_by_standing(SeatingProblem(7, 2, 1, played=[[], *played]), range(7))
        assert tables[-1] == [sitter]
        assert all(first_seats[first] <= first_seats[second] for first, second in tables[:-1])
        played.append(tables)


def test_the_first_round_is_drawn_by_the_seed():
    first, again, other = (seat_by_standing(SeatingProblem(20, 4, 1), range(20), seed) for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize(
    ("group", "top", "tables"),
    [
        (4, 4, [{0, 1, 2, 3}]),
        (4, 8, [{0, 3, 4, 7}, {1, 2, 5, 6}]),
        (4, 7, [{0, 3, 4}, {1, 2, 5, 6}]),
        (2, 2, [{0, 1}]),
        (2, 3, [{1, 2}, {0}]),
        (2, 6, [{2, 5}, {3, 4}, {0}, {1}]),
        (2, 8, [{0, 7}, {1, 6}, {2, 5}, {3, 4}]),
    ],
)
def test_in_a_final_the_best_meets_the_worst_whoever_has_met(group, top, tables):
    problem, _ = field(12, group, 4, clubs=2)
    assert sets(seat_final(problem, range(top))) == tables


def test_a_final_moves_to_the_fixed_table():
    problem = SeatingProblem(30, 2, 1, fixed={3: 7, 20: 1})
    tables = seat_final(problem, range(4))
    assert sets(tables) == [{0, 3}, {1, 2}]
    assert table_numbers(tables, problem.fixed) == [7, 1]


def test_a_finalist_who_cannot_have_their_fixed_table_is_named():
    problem = SeatingProblem(8, 4, 1, fixed={2: 2, 0: 1})
    summary = summarise(problem, [seat_final(problem, range(4))], "ABCDEFGH", "final")
    assert str(list(summary_lines(summary))[-1]) == "Not at their fixed table, for lack of room: A."


def test_the_summary_of_a_knock_out_names_the_byes_and_no_repeats():
    problem, _ = field(8, 2, 6)
    summary = summarise(problem, [seat_final(problem, range(6))], "ABCDEFGH", "final")
    assert [str(line) for line in summary_lines(summary)] == [
        "Round 7 is for the best 6, at 2 tables of 2.",
        "Rounds 1 to 6 are as they were.",
        "Through without playing: A, B.",
    ]


@pytest.mark.parametrize(("players", "group"), [(7, 2), (23, 2), (10, 4), (37, 4)])
@pytest.mark.parametrize("fixed", [{0: 3}, {0: 1, 1: 1, 2: 9, 3: 2}])
def test_fixed_players_have_their_table_in_every_round(players, group, fixed):
    rounds = plan_rounds(SeatingProblem(players, group, 2, fixed=fixed), 0)
    rounds.append(seat_by_standing(SeatingProblem(players, group, 1, played=rounds, fixed=fixed), range(players)[::-1]))
    for tables in rounds:
        assert keeps_fixed(tables, fixed)
        assert sorted(player for table in tables for player in table) == list(range(players))


def test_a_fixed_player_costs_no_repeat():
    rounds = plan_rounds(SeatingProblem(16, 4, 5, fixed={5: 2}), 0)
    assert len(pairs(table for tables in rounds for table in tables)) == 120


@pytest.mark.parametrize(
    ("fixed", "words"),
    [({0: 1, 1: 2, 2: 3}, "3 different tables"), ({0: 2, 1: 2, 2: 2}, "3 players are fixed at table 2")],
)
def test_fixed_players_who_do_not_fit_are_an_error(fixed, words):
    problem = SeatingProblem(5, 2, 1, fixed=fixed)
    with pytest.raises(UsageError, match=words):
        plan_rounds(problem, 0)
    with pytest.raises(UsageError, match=words):
        seat_by_standing(problem, range(5))
