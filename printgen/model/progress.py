"""The way in which a long job reports its progress to its caller."""

from collections.abc import Iterable
from typing import Protocol, TypeVar

T = TypeVar("T")


class Progress(Protocol):
    """A function that passes the items of a stage through, and may show how many of them are done."""

    def __call__(self, items: Iterable[T], total: int, label: str) -> Iterable[T]: ...


def no_progress(items: Iterable[T], total: int, label: str) -> Iterable[T]:
    """Return the items, and show no progress."""
    return items
