"""This module ranks the players by the results in a plan."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from decimal import Decimal
from itertools import pairwise
from typing import NamedTuple

from printgen.model.players import player_key
from printgen.tournament.plan import PlanRow, names_in_round
from printgen.tournament.scoring import Score, partly_filled, scores_in_round

# For each way of ranking, what is compared first, and then its tie-breaks.
CRITERIA = {
    "points": ("points", "place-points", "opponents"),
    "places": ("place-points", "opponents", "points"),
}
_FINAL_CRITERIA = ("final", "table-place", "earlier-standing")
_STILL_PLAYING = Decimal("1.5")  # as a place at a table: behind those who have won, and ahead of those who have lost

_Key = tuple[Decimal | int, ...]  # the lowest is the best


class Standing(NamedTuple):
    name: str
    place: int
    points: Decimal
    place_points: Decimal
    opponents: Decimal  # the place points of those met, once for each meeting, with finals left out
    played: int  # rounds that count, also one sat out
    round_points: tuple[Decimal | None, ...]  # for each of `Standings.rounds`
    has_left: bool
    decided_by: str  # the last tie-break that was needed to part them from a neighbour, or ""
    final: int  # the number of the last final that they were in, or 0


class Standings(NamedTuple):
    players: list[Standing]  # the best first
    rank_by: str
    rounds: tuple[int, ...]  # from 1 to the last that has a result
    finals: tuple[int, ...]  # those that have a result
    partly_filled: list[PlanRow]
    has_uneven_tables: bool  # among those that count, finals aside
    byes: tuple[int, ...]  # the rounds with a result in which someone sat out
    deciding_round: int  # the last round, played or not, if it is a final at one table; or else 0

    @property
    def tie_breaks(self) -> tuple[str, ...]:
        """Return the tie-breaks that decided a place outside the finals, in the order in which they are tried."""
        used = {player.decided_by for player in self.players}
        return tuple(criterion for criterion in CRITERIA[self.rank_by] if criterion in used)


def rank(
    rows: Sequence[PlanRow],
    *,
    rank_by: str = "points",
    finals: Collection[int] = (),
    players: Sequence[str] | None = None,
) -> Standings:
    """Return the standings of everyone in the rows or among `players`.

    `finals` are the numbers of the rounds that were cut. `players` are those who have not left, and if they are not
    given, those of the last round that is no final. Players who share a place come in that order.
    """
    rows_by_round: dict[int, list[PlanRow]] = defaultdict(list)
    for row in rows:
        rows_by_round[row.round].append(row)
    if players is None:
        last_for_all = max((number for number in rows_by_round if number not in finals), default=0)
        players = [name for row in rows if row.round >= last_for_all for name in row.names]
    names = _first_spellings([*players, *(name for row in rows for name in row.names)])
    present = set(map(player_key, players))

    tally = _Tally(names, CRITERIA[rank_by])
    for number, round_rows in sorted(rows_by_round.items()):
        scores = scores_in_round(round_rows)
        if scores and number in finals:
            tally.add_final(number, scores, map(player_key, names_in_round(round_rows, number)))
        else:
            tally.add_round(number, scores)

    counted = {number for by_round in tally.round_points.values() for number in by_round}
    rounds = tuple(range(1, max(counted, default=0) + 1))
    totals, keys = tally.totals(), tally.keys()
    tie_breaks = _deciding_tie_breaks(keys.values(), CRITERIA[rank_by])
    standings = [
        Standing(
            name=names[player],
            place=place,
            points=totals[player]["points"],
            place_points=totals[player]["place-points"],
            opponents=totals[player]["opponents"],
            played=len(tally.round_points[player]),
            round_points=tuple(map(tally.round_points[player].get, rounds)),
            has_left=player not in present,
            decided_by=tie_breaks[keys[player]],
            final=-int(keys[player][0]),
        )
        for player, place in _places(keys).items()
    ]
    sizes = {len(row.players) for row in rows if row.round not in finals and row.players and row.is_complete}
    played_finals = tuple(sorted(counted.intersection(finals)))
    byes = tuple(sorted(counted.intersection(row.round for row in rows if row.sits_out)))
    last = max(rows_by_round, default=0)
    deciding_round = last if last in finals and sum(bool(row.names) for row in rows_by_round[last]) == 1 else 0
    return Standings(
        standings, rank_by, rounds, played_finals, partly_filled(rows), len(sizes) > 1, byes, deciding_round
    )


class _Tally:
    """What each player has gathered in the rounds so far, which are added in their order."""

    def __init__(self, players: Collection[str], criteria: Sequence[str]) -> None:
        self.round_points: dict[str, dict[int, Decimal]] = {player: {} for player in players}
        self._criteria = criteria
        self._place_points = dict.fromkeys(players, Decimal(0))
        # Finals stay out of these two, so that a final never reorders those who were cut from it.
        self._worth_as_opponent = dict.fromkeys(players, Decimal(0))
        self._met: dict[str, list[str]] = {player: [] for player in players}
        self._finalists: dict[str, _Key] = {}

    def add_round(self, number: int, scores: Iterable[Score]) -> None:
        for score in scores:
            self._add(number, score)
            self._worth_as_opponent[score.player] += score.place_points
            self._met[score.player] += score.opponents

    def add_final(self, number: int, scores: Sequence[Score], finalists: Iterable[str]) -> None:
        places_before = _places(self.keys())
        places_at_table = {score.player: score.place for score in scores}
        for player in finalists:
            self._finalists[player] = (-number, places_at_table.get(player, _STILL_PLAYING), places_before[player])
        for score in scores:
            self._add(number, score)

    def _add(self, number: int, score: Score) -> None:
        by_round = self.round_points[score.player]
        by_round[number] = by_round.get(number, 0) + score.points
        self._place_points[score.player] += score.place_points

    def totals(self) -> dict[str, dict[str, Decimal]]:
        """Return each player's figure for each criterion."""
        return {
            player: {
                "points": sum(by_round.values(), Decimal(0)),
                "place-points": self._place_points[player],
                "opponents": sum((self._worth_as_opponent[other] for other in self._met[player]), Decimal(0)),
            }
            for player, by_round in self.round_points.items()
        }

    def keys(self) -> dict[str, _Key]:
        """Return what each player is sorted by. It begins with minus the number of their last final, or with 0."""
        return {
            player: self._finalists.get(player) or (0, *(-totals[criterion] for criterion in self._criteria))
            for player, totals in self.totals().items()
        }


def _first_spellings(names: Iterable[str]) -> dict[str, str]:
    spellings: dict[str, str] = {}
    for name in dict.fromkeys(names):
        spellings.setdefault(player_key(name), name)
    return spellings


def _places(keys: Mapping[str, _Key]) -> dict[str, int]:
    """Return each player's place, the best first. Equals share one, as in 1, 2, 2, 4."""
    place_of_key: dict[_Key, int] = {}
    in_order = sorted(keys, key=keys.__getitem__)
    return {player: place_of_key.setdefault(keys[player], place) for place, player in enumerate(in_order, 1)}


def _deciding_tie_breaks(keys: Iterable[_Key], criteria: Sequence[str]) -> dict[_Key, str]:
    """Return for each key the last tie-break that parts it from the next better or the next worse, or ""."""
    in_order = sorted(set(keys))
    depths = dict.fromkeys(in_order, 0)
    for better, worse in pairwise(in_order):
        depth = next(index for index, (one, other) in enumerate(zip(better, worse, strict=True)) if one != other)
        depths[better] = max(depths[better], depth)
        depths[worse] = depth
    tie_breaks = {}
    for key, depth in depths.items():
        compared = _FINAL_CRITERIA if key[0] else ("final", *criteria)
        tie_breaks[key] = compared[depth] if depth > 1 else ""
    return tie_breaks
