"""This module works out what `pick` draws from the copy's number, so a reprint needs no other copy.

The outcomes are numbered, and a seeded shuffle of those numbers gives one to each copy. So copies get different
sets for as long as there are any, then the same sets in other orders, and only then do they repeat.
"""

import hashlib
import math
from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import lru_cache

_ROUNDS = 8  # of the Feistel network that shuffles


@dataclass
class Draws:
    """The picks of one copy. Each is a digit of its number, so that copies differ in one even when all are small."""

    seed: int = 0
    copy: int = 0  # its number
    outcomes: int = 1  # how many the picks so far can have
    picks_several: bool = False
    _sum: int = 0
    _left: dict[Hashable, list[int]] = field(default_factory=dict)
    _picked: dict[Hashable, list[int]] = field(default_factory=dict)

    @property
    def is_drawn(self) -> bool:
        return bool(self._picked)

    def of_copy(self, number: int) -> "Draws":
        """Return the draws of the copy that has this number."""
        return self if number == self.copy else Draws(self.seed, number)

    def pick(self, pool: Hashable, turn: Hashable, count: int, among: int) -> list[int]:
        """Return the drawn indexes. A turn draws from what the pool has left, and gets the same if it asks again."""
        inputs = (pool, turn, count, among)
        if inputs not in self._picked:
            left = self._left.get((pool, among), [])
            if len(left) < count:
                left = list(range(among))
            outcomes = math.perm(len(left), count)
            # The earlier digits are added, or only the first pick would change from one copy to the next.
            self._sum += self.copy // self.outcomes % outcomes
            drawn = _outcome(self._sum % outcomes, count, len(left), f"{self.seed} {len(self._picked)}")
            self._picked[inputs] = [left[index] for index in drawn]
            self._left[pool, among] = sorted(set(left) - set(self._picked[inputs]))
            self.outcomes *= outcomes
            self.picks_several |= count > 1
        return self._picked[inputs]


def _outcome(number: int, count: int, among: int, key: str) -> list[int]:
    """Return the outcome that has this number: `count` of the indexes below `among`, in some order."""
    combinations, permutations = math.comb(among, count), math.factorial(count)
    lap, which = divmod(number, combinations)
    chosen = _combination(_shuffled(which, combinations, key), count, among)
    return _permutation(chosen, _shuffled(lap, permutations, f"{key} {which}"))


def _shuffled(number: int, total: int, key: str) -> int:
    """Return where the number lands when all those below `total` are shuffled."""
    half = max(2, (total.bit_length() + 1) // 2)
    mask, length = (1 << half) - 1, half // 8 + 1
    while total > 1:
        left, right = number >> half, number & mask
        for step in range(_ROUNDS):
            left, right = right, left ^ (_noise(key, step, right, length) & mask)
        number = left << half | right
        if number < total:
            break
    return number


@lru_cache(maxsize=8192)  # Small draws ask for the same few, copy after copy.
def _noise(key: str, step: int, number: int, length: int) -> int:
    """Return a number of `length` bytes that looks random, but is the same for the same inputs."""
    return int.from_bytes(hashlib.shake_128(f"{key} {step} {number:x}".encode()).digest(length))


def _combination(number: int, count: int, among: int) -> list[int]:
    """Return the combination that has this number, when all are listed in dictionary order."""
    chosen, combinations = list[int](), math.comb(among, count)
    for index in range(among):
        if len(chosen) == count:
            break
        with_it = combinations * (count - len(chosen)) // (among - index)
        if number < with_it:
            chosen.append(index)
            combinations = with_it
        else:
            number, combinations = number - with_it, combinations - with_it
    return chosen


def _permutation(items: list[int], number: int) -> list[int]:
    """Return the permutation of the items that has this number."""
    ordered = []
    while items:
        number, index = divmod(number, len(items))
        ordered.append(items.pop(index))
    return ordered
