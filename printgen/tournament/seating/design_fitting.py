"""This module fits a known design to a problem: it chooses which places stay empty, and who takes the others."""

from collections import Counter
from itertools import cycle, islice

from printgen.tournament.seating import costs
from printgen.tournament.seating.designs import design
from printgen.tournament.seating.problem import Round, SeatingProblem, at_smaller_tables, pairs_in
from printgen.tournament.seating.seeded_random import SeededRandom

_MAX_WORK = 2_000_000


def fit_design(problem: SeatingProblem, random: SeededRandom) -> list[Round]:
    """Return rounds that follow a design, or none if no design is known for such tables."""
    size = problem.sizes[0]
    places = size * len(problem.sizes)
    rounds = design(places, size)
    if not rounds:
        return []
    empty = places - problem.players
    # Empty places that meet spoil that round. So they all meet in one round, or they are places that never do.
    choices = [
        _without_places(rounds, rounds[-1][0][:empty], problem),
        _without_places(rounds, list(range(empty)), problem),
    ]
    usable = max(choices, key=lambda choice: (min(len(choice), problem.rounds), -_unfairness(choice[: problem.rounds])))
    rounds = list(islice(cycle(usable), problem.rounds))
    player_in = _assign_players(problem, rounds, random)
    return [[[player_in[place] for place in table] for table in tables] for tables in rounds]


def _times_at_smaller(rounds: list[Round]) -> Counter[int]:
    return Counter(place for tables in rounds for place in at_smaller_tables(tables))


def _unfairness(rounds: list[Round]) -> int:
    """Return a number that is lower the more evenly the smaller tables are shared."""
    return sum(times**2 for times in _times_at_smaller(rounds).values())


def _without_places(rounds: list[Round], empty: list[int], problem: SeatingProblem) -> list[Round]:
    """Return the rounds whose tables have the right sizes without the empty places. The rest are renumbered."""
    kept = [place for place in range(problem.players + len(empty)) if place not in empty]
    number = {place: index for index, place in enumerate(kept)}
    rounds = [[[number[place] for place in table if place in number] for table in tables] for tables in rounds]
    return [tables for tables in rounds if sorted(map(len, tables), reverse=True) == problem.sizes]


def _assign_players(problem: SeatingProblem, rounds: list[Round], random: SeededRandom) -> list[int]:
    """Return the player for each place, so that players who have met or share a club seldom meet."""
    best = random.shuffled(range(problem.players))
    if not problem.clubs and not problem.played:
        return best
    cost_of = costs.next_meeting_costs(problem)
    mates: list[list[int]] = [[] for _ in best]
    for one, other in (pair for tables in rounds for pair in pairs_in(tables)):
        mates[one].append(other)
        mates[other].append(one)
    smaller = _times_at_smaller(rounds)

    def cost_at(place: int) -> int:
        player = player_at[place]
        row = cost_of[player]
        smaller_table_cost = 2 * costs.SMALLER_TABLE * smaller[place] * problem.times_at_smaller[player]
        return sum([row[player_at[mate]] for mate in mates[place]]) + smaller_table_cost

    player_at, cost, lowest, tries_without_gain = list(best), 0, 0, 0
    for _ in range(min(_MAX_WORK // (4 * len(mates[0]) + 20), 50 * problem.players**2)):
        one, other = random.below(problem.players), random.below(problem.players)
        change = -cost_at(one) - cost_at(other)
        player_at[one], player_at[other] = player_at[other], player_at[one]
        change += cost_at(one) + cost_at(other)
        tries_without_gain = 0 if change < 0 else tries_without_gain + 1
        # When stuck, a few swaps are made whatever they cost.
        if change > 0 and tries_without_gain < problem.players**2:
            player_at[one], player_at[other] = player_at[other], player_at[one]
            continue
        if tries_without_gain >= problem.players**2 + 2:
            tries_without_gain = 0
        cost += change
        if cost < lowest:
            best, lowest = list(player_at), cost
    return best
