"""This module orders the players at each table, so that they take turns at having the first seat."""

from collections import Counter, defaultdict

from printgen.tournament.seating.problem import Round, SeatingProblem, playing_tables
from printgen.tournament.seating.seeded_random import SeededRandom


def assign_seats(problem: SeatingProblem, rounds: list[Round], random: SeededRandom) -> list[Round]:
    """Return the same tables in random order, the larger first, with the first seats shared evenly."""
    rounds = [
        sorted(random.shuffled(random.shuffled(table) for table in tables), key=len, reverse=True) for tables in rounds
    ]
    earlier = [table for tables in problem.played for table in playing_tables(tables)]
    coming = [table for tables in rounds for table in playing_tables(tables)]
    first_seats = Counter(table[0] for table in earlier)
    for table in coming:
        table.sort(key=first_seats.__getitem__)
        first_seats[table[0]] += 1
    _even_out_first_seats(coming, first_seats)
    # The other seats go first to the players who have had the latest ones.
    seat_totals = Counter[int]()
    for number, table in enumerate(earlier + coming):
        if number >= len(earlier):
            table[1:] = sorted(table[1:], key=lambda player: -seat_totals[player])
        for seat, player in enumerate(table):
            seat_totals[player] += seat
    return rounds


def _even_out_first_seats(tables: list[list[int]], first_seats: Counter[int]) -> None:
    """Move first seats from the players who have most to players who have at least two fewer."""
    tables_of: defaultdict[int, list[list[int]]] = defaultdict(list)
    for table in tables:
        for player in table:
            tables_of[player].append(table)
    for level in range(max(first_seats.values()), 1, -1):
        stuck: set[int] = set()
        for player in list(tables_of):
            if first_seats[player] == level and player not in stuck:
                _give_away_first_seat(player, tables_of, first_seats, stuck)


def _give_away_first_seat(
    giver: int, tables_of: dict[int, list[list[int]]], first_seats: Counter[int], stuck: set[int]
) -> None:
    """Search breadth first for a chain of tables along which `giver` can pass on a first seat.

    If there is none, all the players who were reached are added to `stuck`.
    """
    reached_at: dict[int, list[int]] = {giver: []}
    queue = [giver]
    for holder in queue:
        for table in tables_of[holder]:
            if table[0] != holder:
                continue
            for player in table:
                if player in reached_at or player in stuck:
                    continue
                reached_at[player] = table
                queue.append(player)
                if first_seats[player] <= first_seats[giver] - 2:
                    first_seats[player] += 1
                    first_seats[giver] -= 1
                    _shift_along_chain(player, reached_at)
                    return
    stuck.update(queue)


def _shift_along_chain(taker: int, reached_at: dict[int, list[int]]) -> None:
    """Give `taker` the first seat at the chain's last table, and so on back to its start."""
    while table := reached_at[taker]:
        seat = table.index(taker)
        table[0], table[seat] = taker, table[0]
        taker = table[seat]
