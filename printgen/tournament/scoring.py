"""This module works out what each player gets for one round."""

from collections.abc import Iterable, Sequence
from decimal import ROUND_HALF_UP, Decimal
from typing import NamedTuple

from printgen.model.players import player_key
from printgen.tournament.plan import PlanRow

_WIN = Decimal(6)  # in place points


class Score(NamedTuple):
    """What one player got in one round."""

    player: str  # as `player_key` gives it
    points: Decimal
    place_points: Decimal
    place: int  # at the table
    opponents: tuple[str, ...] = ()


def scores_in_round(rows: Sequence[PlanRow]) -> list[Score]:
    """Return the scores of the tables that have all their points, and if there are any, of those who sit out."""
    tables = [_scores_at(row) for row in rows if row.players and row.is_complete]
    if not tables:
        return []
    winning_points = [max(score.points for score in table) for table in tables]
    mean = sum(winning_points, Decimal(0)) / len(winning_points)
    bye_points = mean.to_integral_value(ROUND_HALF_UP)
    byes = [Score(player_key(row.sits_out), bye_points, _WIN, 1) for row in rows if row.sits_out]
    return [score for table in tables for score in table] + byes


def _scores_at(table: PlanRow) -> list[Score]:
    players = tuple(map(player_key, table.players))
    all_points = [points for points in table.points if points is not None]
    best_first = sorted(all_points, reverse=True)
    scores = []
    for seat, (player, points) in enumerate(zip(players, all_points, strict=True)):
        ahead, level = best_first.index(points), best_first.count(points) - 1
        opponents = players[:seat] + players[seat + 1 :]
        # Each opponent is worth an equal part of a win, and a tie gives half of that part.
        lost = _WIN * (2 * ahead + level) / (2 * len(opponents)) if opponents else 0
        scores.append(Score(player, points, _WIN - lost, ahead + 1, opponents))
    return scores


def partly_filled(rows: Iterable[PlanRow]) -> list[PlanRow]:
    """Return the tables that have points for some of their seats, and so count for nothing."""
    return [row for row in rows if row.has_points and not row.is_complete]
