"""This module names the values that a seating plan's results give to a layout."""

from collections.abc import Mapping
from dataclasses import dataclass, field

# Among the values of a copy or a turn, these say whose results are meant, and in which round.
PLAYER_KEY, ROUND_KEY = "=player", "=round"
STANDINGS, ROUND_POINTS = "standings", "round-points"
OF_THE_PLAN = ("results-after", "results-ranked-by", "results-deciding-round", "results-are-final")
LISTS = ("results-rounds", "results-finals", "results-tie-breaks", "results-byes")
OF_A_PLAYER = (
    "standing-name",
    "standing-place",
    "standing-points",
    "standing-place-points",
    "standing-opponents",
    "standing-played",
    "standing-tie-break",
    "standing-left",
    "standing-final",
)
POINTS_BY_ROUND = "standing-rounds"
NAMES = frozenset((STANDINGS, ROUND_POINTS, POINTS_BY_ROUND, *OF_THE_PLAN, *LISTS, *OF_A_PLAYER))


@dataclass(frozen=True, eq=False)
class Results:
    """A plan's results as they are printed in one language. The players go by `player_key`, the best first."""

    values: Mapping[str, str] = field(default_factory=dict)
    lists: Mapping[str, list[str]] = field(default_factory=dict)
    players: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    round_points: Mapping[str, Mapping[str, str]] = field(default_factory=dict)  # by player, and then by round


NO_RESULTS = Results()
