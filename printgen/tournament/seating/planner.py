"""This module solves a seating problem: it improves a few starting points, and keeps the best result."""

from collections.abc import Iterator, Sequence
from math import comb

from printgen.tournament.seating import design_fitting
from printgen.tournament.seating.costs import AIMS, CLASH, FURTHER_REPEAT, REPEAT, SMALLER_TABLE
from printgen.tournament.seating.fixed_tables import check_fixed, gather_fixed
from printgen.tournament.seating.problem import Round, SeatingProblem, first_draft
from printgen.tournament.seating.search import Search
from printgen.tournament.seating.seat_order import assign_seats
from printgen.tournament.seating.seeded_random import SeededRandom

# Work is counted in moves that are weighed, and a million take about a second.
_PATIENCE = 150_000  # how much work may go by without a gain
_MAX_WORK = 1_500_000


def plan_rounds(problem: SeatingProblem, seed: int, planned: Sequence[Round] = ()) -> list[Round]:
    """Return the rounds to come. `planned` is what an earlier plan had for them, which may be hard to better."""
    check_fixed(problem)
    random = SeededRandom(seed)
    # A handful of players have few plans to choose from.
    patience = min(_PATIENCE, 60 * problem.rounds * problem.players**2)
    best = None
    for outline in _outlines(problem, planned, random):
        draft = first_draft(problem, outline, random)
        for tables in draft:
            gather_fixed(tables, problem.fixed)
        search = Search(problem, draft, random)
        search.improve(REPEAT, patience, _MAX_WORK)
        if best is None or search.cost // REPEAT <= best.cost // REPEAT:
            _improve_lesser_aims(search, patience)
        if best is None or search.cost < best.cost:
            best = search
        if all(map(best.has_reached, AIMS)) or (best.has_reached(REPEAT) and _has_few_meetings(problem)):
            break
    assert best is not None
    if not best.has_reached(REPEAT):
        best.improve(REPEAT, 8 * patience, _MAX_WORK)
        _improve_lesser_aims(best, patience)
    return assign_seats(problem, best.rounds, random)


def _improve_lesser_aims(search: Search, patience: int) -> None:
    search.improve(CLASH, 2 * patience, 2 * _MAX_WORK)
    search.improve(SMALLER_TABLE, patience, _MAX_WORK)
    search.improve(FURTHER_REPEAT, patience, _MAX_WORK)


def _has_few_meetings(problem: SeatingProblem) -> bool:
    """Return whether so few of the pairs meet that a search does best from a random start."""
    return 3 * (problem.meetings + len(problem.met)) < comb(problem.players, 2)


def _outlines(problem: SeatingProblem, planned: Sequence[Round], random: SeededRandom) -> Iterator[Sequence[Round]]:
    """Yield the starting points for the search, the most promising first. An empty one is a random start."""
    if _has_few_meetings(problem):
        yield []
    if designed := design_fitting.fit_design(problem, random):
        yield designed
    if planned:
        yield planned
    if not _has_few_meetings(problem):
        yield []
