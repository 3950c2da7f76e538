"""The order at each table, so that the first seat goes round."""

from collections import Counter, defaultdict

from printgen.tournament.seating.problem import Round, SeatingProblem, playing
from printgen.tournament.seating.seeded_random import SeededRandom


def in_seats(field: SeatingProblem, rounds: list[Round], draw: SeededRandom) -> list[Round]:
    """The same tables, numbered by lot with the larger first, and with the first seats as evenly shared as can be."""
    rounds = [
        sorted(draw.shuffled(draw.shuffled(table) for table in tables), key=len, reverse=True) for tables in rounds
    ]
    earlier = [table for tables in field.played for table in playing(tables)]
    coming = [table for tables in rounds for table in playing(tables)]
    firsts = Counter(table[0] for table in earlier)
    for table in coming:
        table.sort(key=firsts.__getitem__)
        firsts[table[0]] += 1
    _even_out(coming, firsts)
    lateness = Counter[int]()
    for number, table in enumerate(earlier + coming):
        if number >= len(earlier):
            table[1:] = sorted(table[1:], key=lambda player: -lateness[player])
        for place, player in enumerate(table):
            lateness[player] += place
    return rounds


def _even_out(tables: list[list[int]], firsts: Counter[int]) -> None:
    """Hands first seats along chains of tables, from those who have most to those who have at least two fewer."""
    tables_of: defaultdict[int, list[list[int]]] = defaultdict(list)
    for table in tables:
        for player in table:
            tables_of[player].append(table)
    for level in range(max(firsts.values()), 1, -1):
        stuck: set[int] = set()
        for player in list(tables_of):
            if firsts[player] == level and player not in stuck:
                _hand_on(player, tables_of, firsts, stuck)


def _hand_on(giver: int, tables_of: dict[int, list[list[int]]], firsts: Counter[int], stuck: set[int]) -> None:
    reached_at: dict[int, list[int]] = {giver: []}
    queue = [giver]
    for holder in queue:
        for table in tables_of[holder]:
            for player in table if table[0] == holder else ():
                if player in reached_at or player in stuck:
                    continue
                reached_at[player] = table
                queue.append(player)
                if firsts[player] <= firsts[giver] - 2:
                    firsts[player] += 1
                    firsts[giver] -= 1
                    _pass_back(player, reached_at)
                    return
    stuck.update(queue)


def _pass_back(taker: int, reached_at: dict[int, list[int]]) -> None:
    while table := reached_at[taker]:
        place = table.index(taker)
        table[0], table[place] = taker, table[0]
        taker = table[place]
