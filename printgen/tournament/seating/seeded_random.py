"""This module gives random choices that are the same on every machine."""

import random
from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


class SeededRandom:
    """A source of chance that uses only `random()`, as Python may change `shuffle` and `randrange`."""

    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed).random

    def below(self, limit: int) -> int:
        """Return a whole number from 0 up to, but not including, the limit."""
        return int(self._random() * limit)

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self._random())
