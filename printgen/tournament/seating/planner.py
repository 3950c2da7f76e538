"""From a field to its rounds."""

from collections.abc import Iterator, Sequence
from math import comb

from printgen.tournament.seating import design_fitting
from printgen.tournament.seating.costs import AGAIN, AIMS, CLASH, REPEAT, SMALLER
from printgen.tournament.seating.problem import Round, SeatingProblem, first_draft
from printgen.tournament.seating.search import Search
from printgen.tournament.seating.seat_order import in_seats
from printgen.tournament.seating.seeded_random import SeededRandom

# Work is counted in moves weighed, of which a second has about a million.
_PATIENCE = 150_000
_MAX_WORK = 1_500_000


def plan_rounds(field: SeatingProblem, seed: int, planned: Sequence[Round] = ()) -> list[Round]:
    """`planned` is what an earlier plan had for these rounds, which may be hard to better."""
    draw = SeededRandom(seed)
    # A handful of players have few plans to choose from.
    patience = min(_PATIENCE, 60 * field.rounds * field.players**2)
    best = None
    for sketch in _sketches(field, planned, draw):
        search = Search(field, first_draft(field, sketch, draw), draw)
        search.improve(REPEAT, patience, _MAX_WORK)
        if best is None or search.cost // REPEAT <= best.cost // REPEAT:
            _polish(search, patience)
        if best is None or search.cost < best.cost:
            best = search
        if all(map(best.has_reached, AIMS)) or (best.has_reached(REPEAT) and _is_roomy(field)):
            break
    assert best is not None
    if not best.has_reached(REPEAT):
        best.improve(REPEAT, 8 * patience, _MAX_WORK)
        _polish(best, patience)
    return in_seats(field, best.rounds, draw)


def _polish(search: Search, patience: int) -> None:
    search.improve(CLASH, 2 * patience, 2 * _MAX_WORK)
    search.improve(SMALLER, patience, _MAX_WORK)
    search.improve(AGAIN, patience, _MAX_WORK)


def _is_roomy(field: SeatingProblem) -> bool:
    """So few of the pairs meet that a search needs no head start, and is the freer without one."""
    return 3 * (field.meetings + len(field.met)) < comb(field.players, 2)


def _sketches(field: SeatingProblem, planned: Sequence[Round], draw: SeededRandom) -> Iterator[Sequence[Round]]:
    if _is_roomy(field):
        yield []
    if designed := design_fitting.from_design(field, draw):
        yield designed
    if planned:
        yield planned
    if not _is_roomy(field):
        yield []
