"""These caches keep results by their inputs, so that nothing is worked out twice."""

from collections.abc import Hashable, Mapping
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")
# This holds the cells of a list with thousands of rows until the next copy asks for them.
LARGE_LIMIT = 40_000


class Recent(Generic[T]):
    """A cache of up to `limit` results. Those that copies keep asking for stay, and the others are forgotten."""

    def __init__(self, limit: int = 4096) -> None:
        self._generation_size = limit // 2
        self._newer: dict[Hashable, T] = {}
        self._older: dict[Hashable, T] = {}

    def find(self, inputs: Hashable) -> T | None:
        result = self._newer.get(inputs)
        if result is None and self._older:
            result = self._older.get(inputs)
            if result is not None:
                self.keep(inputs, result)
        return result

    def keep(self, inputs: Hashable, result: T) -> T:
        if len(self._newer) >= self._generation_size:
            self._older, self._newer = self._newer, {}
        self._newer[inputs] = result
        return result


class Dependencies(NamedTuple):
    """The parameters that a result depends on: on their values, or only on whether they are given."""

    values: frozenset[str] = frozenset()
    presence: frozenset[str] = frozenset()

    def __or__(self, other: "Dependencies") -> "Dependencies":
        return Dependencies(self.values | other.values, self.presence | other.presence)

    def includes(self, other: "Dependencies") -> bool:
        return other.values <= self.values and other.presence <= self.presence

    def inputs(self, values: Mapping[str, str]) -> tuple[object, ...]:
        """Return a key that is equal for two copies which agree in all these parameters."""
        return (self, *map(values.get, self.values), *[not values.get(name) for name in self.presence])


class Memo(Generic[T]):
    """A cache of results by the parameters that they have turned out to depend on."""

    def __init__(self) -> None:
        # A `when` can bring in further parameters, so a subject depends on all that any of its results did.
        self._dependencies: dict[Hashable, Dependencies] = {}
        self._results: Recent[T] = Recent()

    def find(self, subject: Hashable, values: Mapping[str, str]) -> T | None:
        known = self._dependencies.get(subject)
        return None if known is None else self._results.find((subject, known.inputs(values)))

    def keep(self, subject: Hashable, values: Mapping[str, str], dependencies: Dependencies, result: T) -> T:
        known = self._dependencies.setdefault(subject, dependencies)
        if not known.includes(dependencies):
            known = self._dependencies[subject] = known | dependencies
        return self._results.keep((subject, known.inputs(values)), result)
