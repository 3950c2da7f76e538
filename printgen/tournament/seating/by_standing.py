"""This module seats one round from the standings: an ordinary round for everyone, or a final for the best."""

from collections import Counter
from collections.abc import Sequence

from printgen.rosters.seating import split_into_groups
from printgen.tournament.seating.fixed_tables import check_fixed, gather_fixed
from printgen.tournament.seating.neighbours import seat_neighbours
from printgen.tournament.seating.problem import Round, SeatingProblem, playing_tables
from printgen.tournament.seating.round_search import RoundSearch
from printgen.tournament.seating.seeded_random import SeededRandom


def seat_by_standing(problem: SeatingProblem, order: Sequence[int], seed: int = 0) -> Round:
    """Return the next round, the leader's table first. `order` has all the players, the best first.

    Before the first round nobody leads, so the order is drawn.
    """
    check_fixed(problem)
    random = SeededRandom(seed)
    playing = list(order) if problem.played else random.shuffled(range(problem.players))
    sitting_out: Round = []
    if problem.sizes[-1] == 1:
        times_sat_out = Counter(table[0] for tables in problem.played for table in tables if len(table) == 1)
        candidates = [player for player in reversed(playing) if player not in problem.fixed]
        sitter = min(candidates, key=times_sat_out.__getitem__)
        playing.remove(sitter)
        sitting_out = [[sitter]]
    draft = [list(table) for table in split_into_groups(playing, problem.group)]
    gather_fixed(draft, problem.fixed)
    tables = seat_neighbours(RoundSearch(problem, draft, random), playing)
    return _with_first_seats(problem, tables) + sitting_out


def seat_final(problem: SeatingProblem, finalists: Sequence[int]) -> Round:
    """Return a round for these players only, who are given with the best first. The tables are evenly strong.

    In pairs, the best get as many byes as leave 2, 4, 8… players for the next round.
    """
    byes = 0
    if problem.group == 2:
        draw_size = 1 << (len(finalists) - 1).bit_length()
        byes = draw_size - len(finalists)
    tables = _dealt_back_and_forth(finalists[byes:], problem.group)
    gather_fixed(tables, problem.fixed)
    tables = [sorted(table, key=finalists.index) for table in tables]
    return _with_first_seats(problem, tables) + [[player] for player in finalists[:byes]]


def _dealt_back_and_forth(players: Sequence[int], group: int) -> Round:
    """Return tables that are dealt from first to last and back again, so that the best meets the worst."""
    tables: Round = [[] for _ in split_into_groups(players, group)]
    there_and_back = tables + tables[::-1]
    for index, player in enumerate(players):
        there_and_back[index % len(there_and_back)].append(player)
    return tables


def _with_first_seats(problem: SeatingProblem, tables: Round) -> Round:
    """Return the tables with whoever has had the first seat least in it. Of equals, it is the best placed."""
    first_seats = Counter(table[0] for earlier in problem.played for table in playing_tables(earlier))
    return [sorted(table, key=first_seats.__getitem__) for table in tables]
