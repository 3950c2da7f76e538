"""Chance that falls the same way on every machine."""

import random
from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


class SeededRandom:
    """Python promises a lasting sequence for `random()` alone, and not for `shuffle` or `randrange`."""

    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed).random

    def below(self, limit: int) -> int:
        return int(self._random() * limit)

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self._random())
