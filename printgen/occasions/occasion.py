"""An occasion is an evening, a class or a tournament: what is said once, and the items to print for it.

Options go by their Python names, with values as they would be typed. Files are named from the occasion's folder.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Self

Printer = Literal["one-sided", "two-sided"]


@dataclass(frozen=True)
class Item:
    """An item is one layout, with the settings that are its own."""

    layout: str  # a built-in's name, or a file
    is_ticked: bool = True
    copies: int | None = None  # None leaves the number to the players and the layout
    values: Mapping[str, str] = field(default_factory=dict)  # as for --set
    options: Mapping[str, Any] = field(default_factory=dict)
    data: str | Sequence[Mapping[str, Any]] = ""  # a spreadsheet of its own, or the rows that a job file gave it
    gather: Any = None  # as a job file writes it
    prints_players: bool = True  # it takes the occasion's players or plan, if it can and has no data of its own


@dataclass(frozen=True)
class Occasion:
    name: str = ""
    game: str = ""  # the name of its folder among the built-ins, such as tile-game
    is_tournament: bool = False
    options: Mapping[str, Any] = field(default_factory=dict)  # such as lang and paper
    values: Mapping[str, str] = field(default_factory=dict)  # as for --set
    printer: Printer = "two-sided"
    black_only: bool = False
    players: str = ""  # a file
    group: int | None = None  # players at a table
    plan: str = ""  # a file
    planning: Mapping[str, str] = field(default_factory=dict)  # how the plan is made, such as its number of rounds
    items: tuple[Item, ...] = ()

    def with_item(self, index: int, **changes: Any) -> Self:
        """Return the occasion with other fields in one of its items."""
        items = list(self.items)
        items[index] = replace(items[index], **changes)
        return replace(self, items=tuple(items))
