"""The ranking, by worked examples and against a second implementation that compares every two players."""

import math
import random
from decimal import Decimal
from fractions import Fraction
from functools import cache

import pytest

from printgen.tournament.plan import PlanRow
from printgen.tournament.standings import rank


def table(round_number, **points):
    typed = tuple(None if value is None else Decimal(str(value)) for value in points.values())
    return PlanRow(round_number, "1", tuple(points), points=typed)


def column(standings, field):
    return {player.name: getattr(player, field) for player in standings.players}


@pytest.mark.parametrize(
    ("points", "expected"),
    [
        ([9, 3], [6, 0]),
        ([0.5, 0.5], [3, 3]),
        ([1, -4, 9], [3, 0, 6]),
        ([9, 7, 5, 3], [6, 4, 2, 0]),
        ([9, 9, 5, 3], [5, 5, 2, 0]),
        ([9, 7, 7, 7], [6, 2, 2, 2]),
        ([9, 7, 7, 3, 1], [6, 3.75, 3.75, 1.5, 0]),
        ([6, 5, 4, 3, 2, 1], [6, 4.8, 3.6, 2.4, 1.2, 0]),
    ],
)
def test_place_points_run_evenly_from_six_to_none(points, expected):
    standings = rank([table(1, **dict(zip("ABCDEF", points, strict=False)))])
    assert [float(value) for _, value in sorted(column(standings, "place_points").items())] == expected


def test_equals_share_a_place_and_only_needed_tie_breaks_are_named():
    rows = [table(1, A=9, B=5, C=5, D=2), table(1, E=2, F=1)]
    standings = rank(rows)
    assert column(standings, "place") == {"A": 1, "B": 2, "C": 2, "E": 4, "D": 5, "F": 6}
    assert column(standings, "decided_by") == {**dict.fromkeys("ABCF", ""), **dict.fromkeys("DE", "place-points")}
    assert standings.tie_breaks == ("place-points",)
    assert standings.has_uneven_tables
    assert [player.name for player in rank(rows, rank_by="places").players] == list("AEBCDF")


def test_sitting_out_is_a_win_once_the_round_has_a_result():
    bye = PlanRow(1, sits_out="E")
    half_typed = table(1, A=10, B=None)
    waiting = rank([half_typed, bye])
    assert (waiting.rounds, waiting.partly_filled) == ((), [half_typed])
    assert set(column(waiting, "place").values()) == {1}
    second = rank([table(1, A=10, B=0), table(1, C=3, D=15), bye]).players[1]
    assert (second.name, second.points, second.place_points, second.opponents, second.played) == ("E", 13, 6, 0, 1)


def test_a_final_puts_its_players_first_and_leaves_the_rest_as_they_stood():
    rows = [table(1, A=90, B=80, C=70, D=60, E=50), table(2, A=-99, B=2, C=2)]
    before, after = rank(rows[:1]), rank(rows, finals={2})
    assert column(after, "place") == {"B": 1, "C": 2, "A": 3, "D": 4, "E": 5}
    assert column(after, "decided_by")["C"] == "earlier-standing"
    assert column(after, "opponents") == column(before, "opponents")
    assert not any(column(after, "has_left").values())
    assert not after.has_uneven_tables


def test_a_name_is_one_player_however_it_is_spelt():
    standings = rank([table(1, ÅSE=3, Bo=1), table(2, åse=4, Ida=5)], players=["Åse", "Ida", "Late"])
    assert column(standings, "points") == {"Åse": 7, "Ida": 5, "Bo": 1, "Late": 0}
    assert column(standings, "has_left") == {"Åse": False, "Ida": False, "Bo": True, "Late": False}


def generated(seed):
    """Return the rows, the finals and the last field of a tournament with few different points, and so many ties."""
    chance = random.Random(seed)
    field, group = [f"P{number}" for number in range(chance.randint(3, 14))], chance.choice([2, 2, 3, 4, 5, 6])
    values = chance.choice([["0", "0.5", "1"], ["-3", "0", "2", "5"], ["7"]])
    rows, finals = [], set()
    for number in range(1, chance.randint(2, 7)):
        if len(field) > 3 and chance.random() < 0.3:
            field.remove(chance.choice(field))
        if chance.random() < 0.3:
            field.append(f"Late{number}")
        seated = chance.sample(field, len(field))
        if number > 1 and chance.random() < 0.3:
            finals.add(number)
            del seated[chance.randint(2, len(field)) :]
        for start in range(0, len(seated), group):
            names = seated[start : start + group]
            points = {name: None if chance.random() < 0.04 else chance.choice(values) for name in names}
            rows.append(table(number, **points) if len(names) > 1 else PlanRow(number, sits_out=names[0]))
    chance.shuffle(rows)
    return rows, finals, field


def naive(rows, rank_by, finals, everyone):
    """Return each player's place and figures, straight from the rules and with no thought for speed."""

    def finished(number):
        return [row for row in rows if row.round == number and row.players and None not in row.points]

    @cache
    def result(name, number):
        for row in finished(number):
            if name in row.players:
                own = row.points[row.players.index(name)]
                prizes = [Fraction(6 * step, len(row.players) - 1) for step in range(len(row.players))]
                shared = [prize for prize, points in zip(prizes, sorted(row.points), strict=True) if points == own]
                place = 1 + sum(points > own for points in row.points)
                return Fraction(own), sum(shared) / len(shared), place, set(row.players) - {name}
        if finished(number) and any(row.round == number and row.sits_out == name for row in rows):
            mean = sum(Fraction(max(row.points)) for row in finished(number)) / len(finished(number))
            return int(math.copysign(math.floor(abs(mean) + Fraction(1, 2)), mean)), 6, 1, set()
        return None

    def results(name, last, skipping=()):
        return [result(name, n) for n in range(1, last + 1) if n not in skipping and result(name, n)]

    @cache
    def figures(name, last):
        met = [other for one in results(name, last, finals) for other in one[3]]
        opponents = sum(one[1] for other in met for one in results(other, last, finals))
        own = results(name, last)
        return sum(one[0] for one in own), sum(one[1] for one in own), opponents, len(own)

    @cache
    def last_final(name, last):
        numbers = [row.round for row in rows if name in row.names and row.round in finals and row.round <= last]
        return max(filter(finished, numbers), default=0)

    def is_ahead(one, other, last):
        final = last_final(one, last)
        if final != last_final(other, last):
            return final > last_final(other, last)
        if final:
            mine, theirs = (result(name, final)[2] if result(name, final) else 1.5 for name in (one, other))
            return mine < theirs if mine != theirs else is_ahead(one, other, final - 1)
        order = (0, 1, 2) if rank_by == "points" else (1, 2, 0)
        return [figures(one, last)[index] for index in order] > [figures(other, last)[index] for index in order]

    return {name: (1 + sum(is_ahead(other, name, 9) for other in everyone), *figures(name, 9)) for name in everyone}


@pytest.mark.parametrize("rank_by", ["points", "places"])
def test_generated_tournaments_rank_as_the_naive_implementation_does(rank_by):
    deciders = set()
    for seed in range(150):
        rows, finals, field = generated(seed)
        everyone = {name for row in rows for name in row.names} | set(field)
        standings = rank(rows, rank_by=rank_by, finals=finals, players=field)
        found = {
            one.name: (one.place, *map(Fraction, (one.points, one.place_points, one.opponents)), one.played)
            for one in standings.players
        }
        assert found == naive(rows, rank_by, finals, everyone), seed
        places = [one.place for one in standings.players]
        assert places == sorted(places)
        assert {one.name for one in standings.players if one.has_left} == everyone - set(field)
        assert all(sum(filter(None, one.round_points)) == one.points for one in standings.players)
        deciders |= {one.decided_by for one in standings.players}
    assert deciders == {"", "opponents", "earlier-standing", "place-points" if rank_by == "points" else "points"}
