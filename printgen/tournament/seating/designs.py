"""A design is a set of rounds in which no two places meet twice. It serves where a search would not find one."""

from typing import NamedTuple

from printgen.tournament.seating.problem import Round


class _Starter(NamedTuple):
    """A starter is one round, from which the others follow by moving each place through `rows` × `columns` shifts.

    The lowest places stay where they are, and the rest form rings of that many. No two pairs at these tables are
    shifts of each other, so no pair comes twice. Such a round is found by backtracking.
    """

    rows: int
    columns: int
    tables: str


# By the number of places, and the size of a table.
STARTERS = {
    (15, 3): _Starter(1, 7, "0 2 11,1 3 13,4 7 8,5 6 12,9 10 14"),
    (18, 3): _Starter(1, 7, "0 5 14,1 9 15,2 4 11,3 6 16,7 8 10,12 13 17"),
    (21, 3): _Starter(1, 9, "0 4 19,1 9 14,2 8 16,3 11 15,5 7 10,6 13 17,12 18 20"),
    (24, 3): _Starter(1, 11, "0 7 19,1 8 21,2 9 23,3 6 12,4 13 20,5 16 22,10 11 18,14 15 17"),
    (30, 3): _Starter(1, 13, "0 16 17,1 15 19,2 9 22,3 7 27,4 8 11,5 6 24,10 20 26,12 14 23,13 21 25,18 28 29"),
    (33, 3): _Starter(
        1, 15, "0 16 31,1 13 18,2 14 22,3 20 30,4 23 29,5 8 19,6 27 28,7 12 25,9 11 15,10 17 26,21 24 32"
    ),
    (36, 3): _Starter(
        1, 17, "0 13 29,1 3 21,2 10 12,4 17 34,5 16 26,6 18 32,7 8 31,9 20 28,11 14 19,15 30 35,22 24 25,23 27 33"
    ),
    (39, 3): _Starter(
        1,
        19,
        "0 18 25,1 13 16,2 4 20,3 8 35,5 11 28,6 17 31,7 22 37,9 19 21,10 29 30,12 34 36,14 15 24,23 26 33,27 32 38",
    ),
    (42, 3): _Starter(
        1,
        19,
        "0 15 25,1 12 40,2 20 23,3 13 26,4 11 27,5 29 36,6 31 32,7 17 34,8 21 41,9 10 28,14 16 19,18 22 33,"
        "24 37 39,30 35 38",
    ),
    (24, 4): _Starter(1, 7, "0 4 10 22,1 8 13 23,2 5 15 21,3 11 12 14,6 7 9 19,16 17 18 20"),
    (28, 4): _Starter(3, 3, "0 9 18 19,1 7 8 27,2 6 12 26,3 13 24 25,4 11 15 22,5 10 16 17,14 20 21 23"),
    (36, 4): _Starter(
        1, 11, "0 7 16 32,1 10 18 27,2 5 21 29,3 6 12 35,4 11 30 31,8 9 15 22,13 14 17 23,19 20 26 33,24 25 28 34"
    ),
    (40, 4): _Starter(
        1,
        13,
        "0 6 16 33,1 7 20 36,2 14 19 32,3 17 27 29,4 8 24 26,5 13 28 38,9 11 12 30,10 18 21 25,15 34 35 39,22 23 31 37",
    ),
    (44, 4): _Starter(
        1,
        13,
        "0 13 30 42,1 15 24 35,2 7 26 41,3 10 18 36,4 8 20 40,5 11 21 25,6 31 33 43,9 12 14 27,16 17 34 39,"
        "19 22 32 38,23 28 29 37",
    ),
    (48, 4): _Starter(
        1,
        15,
        "0 3 32 45,1 15 18 47,2 17 30 33,4 8 13 25,5 12 31 41,6 7 9 29,10 34 38 43,11 20 27 46,14 36 37 39,"
        "16 26 35 42,19 23 28 40,21 22 24 44",
    ),
    (52, 4): _Starter(
        1,
        17,
        "0 14 31 48,1 6 16 44,2 5 13 29,3 34 45 49,4 24 25 43,7 8 26 38,9 21 41 42,10 18 23 33,11 15 20 51,"
        "12 36 39 47,17 28 32 37,19 22 30 46,27 35 40 50",
    ),
    (60, 4): _Starter(
        1,
        19,
        "0 14 31 59,1 15 23 47,2 7 30 48,3 8 29 55,4 24 41 58,5 35 45 54,6 22 38 52,9 43 51 57,10 46 49 53,"
        "11 19 21 33,12 18 36 56,13 28 32 44,16 17 20 26,25 27 37 50,34 39 40 42",
    ),
}
# For finite fields whose order is not prime: the prime, and x to the degree as a number in that base.
_PRIME_POWERS = {4: (2, 3), 8: (2, 3), 9: (3, 4), 16: (2, 3), 25: (5, 8), 27: (3, 5), 32: (2, 5), 49: (7, 11)}


def design(places: int, size: int) -> list[Round]:
    """Return as many rounds as are known for this many places at full tables of this size, perhaps none."""
    if size == 2:
        return _round_robin(places)
    if starter := STARTERS.get((places, size)):
        return _rounds_from_starter(starter, places, size)
    tables = places // size
    is_prime = all(tables % factor for factor in range(2, tables))
    return _rounds_from_finite_plane(tables, size) if tables >= size and (is_prime or tables in _PRIME_POWERS) else []


def _round_robin(places: int) -> list[Round]:
    """Return rounds of pairs by the circle method: place 0 stays, and the others move round."""
    ring = places - 1
    return [
        [[0, 1 + turn], *([1 + (turn + step) % ring, 1 + (turn - step) % ring] for step in range(1, places // 2))]
        for turn in range(ring)
    ]


def _rounds_from_starter(starter: _Starter, places: int, size: int) -> list[Round]:
    order = starter.rows * starter.columns
    fixed = places - (size - 1) * order

    def shifted(place: int, shift: int) -> int:
        if place < fixed:
            return place
        ring, position = divmod(place - fixed, order)
        row = (position // starter.columns + shift // starter.columns) % starter.rows
        return fixed + ring * order + row * starter.columns + (position + shift) % starter.columns

    tables = [[int(place) for place in table.split()] for table in starter.tables.split(",")]
    return [[[shifted(place, shift) for place in table] for table in tables] for shift in range(order)]


def _rounds_from_finite_plane(order: int, size: int) -> list[Round]:
    """Return a round for each slope of line in a plane over a finite field, whose first `size` columns are places."""
    prime, overflow = _PRIME_POWERS.get(order, (order, 0))

    def plus(one: int, other: int) -> int:
        return (one + other) % prime + prime * plus(one // prime, other // prime) if one and other else one + other

    def times(one: int, other: int) -> int:
        product = 0
        if other >= prime:
            carried, product = divmod(times(one, other // prime) * prime, order)
            for _ in range(carried):
                product = plus(product, overflow)
        for _ in range(other % prime):
            product = plus(product, one)
        return product

    rounds = []
    for slope in range(order):
        rises = [times(slope, column) for column in range(size)]
        rounds.append(
            [[column * order + plus(start, rise) for column, rise in enumerate(rises)] for start in range(order)]
        )
    if order % size == 0:  # those in one column have yet to meet
        one_round = [[list(range(start, start + size)) for start in range(0, order, size)]]
        for tables in design(order, size) or one_round:
            rounds.append([[column * order + place for place in table] for column in range(size) for table in tables])
    return rounds
