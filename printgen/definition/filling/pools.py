"""A pool is what a `pick` draws from. This module reports one that gives a copy the same item twice."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from printgen.messages.message import _
from printgen.messages.problems import Place, Problem, quoted
from printgen.model.players import player_key

Words = tuple[str, ...]  # the texts in one item


@dataclass(frozen=True)
class Pool:
    """The items of one `pick`. The turns of a `repeat` around it share the pool, if their items are the same."""

    owner: Hashable  # the list item that has the `pick`
    items: range | tuple[Words, ...]
    place: Place = field(compare=False)
    is_given: bool = field(compare=False)  # by whoever prints, and not by the layout's author
    count: int = field(compare=False)  # how many a turn takes

    def problems(self, dealt: int) -> Iterator[Problem]:
        """Yield the reasons why a copy that takes so many items may have one twice."""
        among = len(self.items)
        if dealt > among:
            # An author may well throw a die ten times, or fill a coupon with rows of numbers.
            is_loss = self.is_given or (self.count > 1 and not isinstance(self.items, range))
            message = _(
                "there are {places:,} places and only {among:,} to pick from, so each copy has some twice",
                among=among,
                places=dealt,
            )
            hint = _("give at least {least:,} to pick from", least=dealt)
            yield Problem(message, self.place, hint, "warning" if is_loss else "note")
        if self.is_given and not isinstance(self.items, range) and (names := _listed_twice(self.items)):
            message = _("the list to pick from has {items} more than once", items=names)
            hint = _("list each once, unless it is meant to come up more often")
            yield Problem(message, self.place, hint, "warning" if dealt > 1 else "note")


@lru_cache(maxsize=64)  # Each copy asks about the same lists.
def _listed_twice(items: tuple[Words, ...]) -> str:
    """Name the first few items that are there more than once."""
    first: dict[Words, Words] = {}
    repeated: dict[Words, None] = {}
    for words in filter(any, items):
        key = tuple(map(player_key, words))
        if key in first:
            repeated[first[key]] = None
        first.setdefault(key, words)
    names = [quoted(" ".join(dict.fromkeys(filter(None, words)))) for words in repeated]
    return ", ".join(names if len(names) <= 10 else [*names[:10], "…"])
