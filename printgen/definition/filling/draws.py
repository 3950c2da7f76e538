"""This module works out what `pick` draws from the copy's number, so a reprint needs no other copy.

Each pick is two digits: one says which set is drawn, and one says its order. The copies that agree in all earlier
sets take this pick's sets in turn, in a sequence that is shuffled for them alone. So picks are independent, and
copies get different sets for as long as there are any, then the same sets in other orders, and only then repeat.
"""

import hashlib
import math
from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

_ROUNDS = 8  # of the Feistel network that shuffles


@dataclass
class Draws:
    """The picks of one copy."""

    seed: int = 0
    copy: int = 0  # its number
    picks_several: bool = False
    dealt: Counter[Any] = field(default_factory=Counter)  # how many items each pool has given
    _sets: int = 1  # how many the picks so far can have
    _orders: int = 1  # in which each of those can come
    _history: int = 0  # a hash of the sets so far
    _common_digit: int | None = None  # of the sets so far, if they all have the same
    _left: dict[Hashable, list[int]] = field(default_factory=dict)
    _picked: dict[Hashable, list[int]] = field(default_factory=dict)

    @property
    def is_drawn(self) -> bool:
        return bool(self._picked)

    @property
    def outcomes(self) -> int:
        """Return how many different copies the picks so far can give."""
        return self._sets * self._orders

    def of_copy(self, number: int) -> "Draws":
        """Return the draws of the copy that has this number."""
        return self if number == self.copy else Draws(self.seed, number)

    def pick(self, pool: Hashable, turn: Hashable, count: int, among: int, in_order: bool = False) -> list[int]:
        """Return the drawn indexes. A turn draws from what the pool has left, and gets the same if it asks again."""
        inputs = (pool, turn, count, among)
        if (picked := self._picked.get(inputs)) is None:
            left = self._left.get((pool, among), [])
            if len(left) < count:
                left = list(range(among))
            picked = [left[index] for index in self._draw(count, len(left), in_order)]
            self._picked[inputs] = picked
            self._left[pool, among] = sorted(set(left) - set(picked))
            self.dealt[pool] += count
            self.picks_several |= count > 1
        return picked

    def _draw(self, count: int, among: int, in_order: bool) -> list[int]:
        """Return the next pick's `count` indexes below `among`."""
        sets, orders = math.comb(among, count), 1 if in_order else math.factorial(count)
        key = f"{self.seed} {len(self._picked)}"
        if self._picked:
            which, order = self._later_digits(sets, orders, key)
        else:
            order, which = divmod(self.copy % (sets * orders), sets)
        self._common_digit = which if not self._picked or which == self._common_digit else None
        self._history = _hashed(f"{self._history} {which:x}", 1 << 64)
        self._sets *= sets
        self._orders *= orders
        chosen = _combination(_shuffled(which, sets, key), count, among)
        return chosen if in_order else _permutation(chosen, _shuffled(order, orders, f"{key} {which}"))

    def _later_digits(self, sets: int, orders: int, key: str) -> tuple[int, int]:
        """Return the digits for the set and the order of a pick that is not the copy's first."""
        lap = (self.copy - 1) // self._sets  # In each lap, the earlier picks go through all their sets.
        # Their orders also come round with the laps. A step aside lets each of those meet each of these sets.
        shared = math.gcd(self._orders, sets)
        turn = (lap + lap // (self._orders // shared * sets) % shared) % sets
        own_key = f"{key} after {self._history}"
        # While no pick has run out of sets, each digit is the copy's number. Cards in print depend on that.
        which = self._common_digit
        if which is None or which >= sets:
            which = _hashed(own_key, sets)
        if turn:
            which = (which + 1 + _shuffled(turn - 1, sets - 1, own_key)) % sets
        order = lap // (self._orders * sets)
        if orders > 1 and which != self._common_digit:
            order += _hashed(f"{own_key} {which:x} {self.copy % self.outcomes:x}", orders)
        return which, order % orders


def _hashed(text: str, total: int) -> int:
    """Return a number below `total` that looks random, but is the same for the same text."""
    return int.from_bytes(hashlib.shake_128(text.encode()).digest(total.bit_length() // 8 + 8)) % total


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
