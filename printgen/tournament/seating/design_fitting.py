"""A design fitted to a field: which of its places stay empty, and who takes each of the others."""

from collections import Counter
from itertools import cycle, islice

from printgen.tournament.seating import costs
from printgen.tournament.seating.designs import design
from printgen.tournament.seating.problem import Round, SeatingProblem, at_smaller_tables, pairs_in
from printgen.tournament.seating.seeded_random import SeededRandom

_MAX_WORK = 2_000_000


def from_design(field: SeatingProblem, draw: SeededRandom) -> list[Round]:
    """Empty if no design is known for such tables."""
    size = field.sizes[0]
    places = size * len(field.sizes)
    rounds = design(places, size)
    if not rounds:
        return []
    empty = places - field.players
    # Empty places that meet spoil that round. So they all meet in one round, or they are places that never do.
    choices = [_without(rounds, rounds[-1][0][:empty], field), _without(rounds, list(range(empty)), field)]
    usable = max(choices, key=lambda choice: (min(len(choice), field.rounds), -_unfairness(choice[: field.rounds])))
    rounds = list(islice(cycle(usable), field.rounds))
    player_in = _cast(field, rounds, draw)
    return [[[player_in[place] for place in table] for table in tables] for tables in rounds]


def _times_at_smaller(rounds: list[Round]) -> Counter[int]:
    return Counter(place for tables in rounds for place in at_smaller_tables(tables))


def _unfairness(rounds: list[Round]) -> int:
    return sum(times**2 for times in _times_at_smaller(rounds).values())


def _without(rounds: list[Round], empty: list[int], field: SeatingProblem) -> list[Round]:
    """Those of the rounds that still have even tables, with the places numbered anew."""
    kept = [place for place in range(field.players + len(empty)) if place not in empty]
    number = {place: index for index, place in enumerate(kept)}
    rounds = [[[number[place] for place in table if place in number] for table in tables] for tables in rounds]
    return [tables for tables in rounds if sorted(map(len, tables), reverse=True) == field.sizes]


def _cast(field: SeatingProblem, rounds: list[Round], draw: SeededRandom) -> list[int]:
    """The player for each place, so that those who have met, or share a club, get places that do not meet."""
    best = draw.shuffled(range(field.players))
    if not field.clubs and not field.played:
        return best
    cost_of = costs.of_next_meetings(field)
    mates: list[list[int]] = [[] for _ in best]
    for one, other in (pair for tables in rounds for pair in pairs_in(tables)):
        mates[one].append(other)
        mates[other].append(one)
    smaller = _times_at_smaller(rounds)

    def cost_at(place: int) -> int:
        player = cast[place]
        row = cost_of[player]
        of_smaller = 2 * costs.SMALLER * smaller[place] * field.times_at_smaller[player]
        return sum([row[cast[mate]] for mate in mates[place]]) + of_smaller

    cast, cost, lowest, in_vain = list(best), 0, 0, 0
    for _ in range(min(_MAX_WORK // (4 * len(mates[0]) + 20), 50 * field.players**2)):
        one, other = draw.below(field.players), draw.below(field.players)
        change = -cost_at(one) - cost_at(other)
        cast[one], cast[other] = cast[other], cast[one]
        change += cost_at(one) + cost_at(other)
        in_vain = 0 if change < 0 else in_vain + 1
        # When stuck, a few swaps are made whatever they cost.
        if change > 0 and in_vain < field.players**2:
            cast[one], cast[other] = cast[other], cast[one]
            continue
        if in_vain >= field.players**2 + 2:
            in_vain = 0
        cost += change
        if cost < lowest:
            best, lowest = list(cast), cost
    return best
