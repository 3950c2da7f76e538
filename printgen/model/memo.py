"""Keeping results, so that nothing is worked out twice for the same inputs."""

from collections import OrderedDict
from collections.abc import Hashable, Mapping
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")
# What all copies share is asked for again with each, so it stays. What is one copy's own makes way.
_MAX_KEPT = 4096


class Recent(Generic[T]):
    """The results that were last asked for."""

    def __init__(self) -> None:
        self._results: OrderedDict[Hashable, T] = OrderedDict()

    def find(self, inputs: Hashable) -> T | None:
        result = self._results.get(inputs)
        if result is not None:
            self._results.move_to_end(inputs)
        return result

    def keep(self, inputs: Hashable, result: T) -> T:
        self._results[inputs] = result
        if len(self._results) > _MAX_KEPT:
            self._results.popitem(last=False)
        return result


class Dependencies(NamedTuple):
    """The parameters that a result depends on: on their values, or only on whether they are given."""

    values: frozenset[str] = frozenset()
    presence: frozenset[str] = frozenset()

    def __or__(self, other: "Dependencies") -> "Dependencies":
        return Dependencies(self.values | other.values, self.presence | other.presence)

    def inputs(self, values: Mapping[str, str]) -> tuple[object, ...]:
        return (self, *map(values.get, self.values), *[not values.get(name) for name in self.presence])


class Memo(Generic[T]):
    """Results by the parameters that they have turned out to depend on."""

    def __init__(self) -> None:
        # A `when` can bring in further parameters, so each subject has those of all its results.
        self._dependencies: dict[Hashable, Dependencies] = {}
        self._results: Recent[T] = Recent()

    def find(self, subject: Hashable, values: Mapping[str, str]) -> T | None:
        known = self._dependencies.get(subject)
        return None if known is None else self._results.find((subject, known.inputs(values)))

    def keep(self, subject: Hashable, values: Mapping[str, str], dependencies: Dependencies, result: T) -> T:
        known = self._dependencies.setdefault(subject, dependencies)
        if not (dependencies.values <= known.values and dependencies.presence <= known.presence):
            known = self._dependencies[subject] = known | dependencies
        return self._results.keep((subject, known.inputs(values)), result)
