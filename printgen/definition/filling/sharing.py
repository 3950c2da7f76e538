"""Copies, and the turns of a repeat, share what they have in common through this cache of filled items.

An item is kept by the values that it read: the parameters in its trace, and the local names from `with` and `repeat`.
So the cell that prints 17 is filled once, whichever card draws that number and whichever row holds it. The later
stages keep their results by the identity of that filled item, so it is also checked and composed once.
"""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from printgen.definition.filling.scope import Scope
from printgen.definition.filling.trace import Filled
from printgen.definition.gathering import ROWS_KEY
from printgen.definition.layout import DRAW_KEY
from printgen.definition.source.nodes import Node, Scalar, Seq
from printgen.model.memo import LARGE_LIMIT, Dependencies, Recent

# This stands among the local names that an item has read, if two turns of a repeat must not share the item.
TURN = "=turn"
# An element with one of these keys finds its rest on the next piece by its identity, so each turn needs a new one.
RUNNING_ON_KEYS = frozenset(("run-on", "tile-set"))


class SharedItem(NamedTuple):
    """A filled item, with the local names that it read and its share of the limits on a layout's size."""

    filled: Filled
    local_names: frozenset[str]
    value_count: int
    character_count: int


@dataclass(frozen=True, eq=False, slots=True)
class _Inputs:
    """All that one item has been seen to read. Its identity stands for that item in the cache's keys."""

    parameters: Dependencies
    local_names: frozenset[str]


class ItemCache:
    """The filled items of one edition."""

    def __init__(self) -> None:
        self._inputs: dict[Hashable, _Inputs] = {}
        self._items: Recent[SharedItem] = Recent(LARGE_LIMIT)

    def find(self, subject: Hashable, scope: Scope, values: Mapping[str, str]) -> SharedItem | None:
        inputs = self._inputs.get((subject, scope.path))
        return None if inputs is None else self._items.find(_key(inputs, scope, values))

    def keep(self, subject: Hashable, scope: Scope, values: Mapping[str, str], item: SharedItem) -> None:
        parameters, local_names = item.filled.trace.dependencies(), item.local_names
        if scope.turns and (DRAW_KEY in parameters.values or ROWS_KEY in parameters.values):
            return  # Each turn has a draw and rows of its own, so no other could use this.
        inputs = self._inputs.get((subject, scope.path))
        if inputs is None or not (inputs.parameters.includes(parameters) and local_names <= inputs.local_names):
            if inputs is not None:  # A `when` has brought in more.
                parameters, local_names = parameters | inputs.parameters, local_names | inputs.local_names
            inputs = self._inputs[subject, scope.path] = _Inputs(parameters, local_names)
        self._items.keep(_key(inputs, scope, values), item)


def _key(inputs: _Inputs, scope: Scope, values: Mapping[str, str]) -> Hashable:
    key: list[Hashable] = [inputs, *map(values.get, inputs.parameters.values)]
    for name in inputs.parameters.presence:
        key.append(not values.get(name))
    for name in inputs.local_names:
        if name in scope.names:
            key.append(_contents(scope.names[name]))
        elif name == TURN:
            key.append(scope.turns)
    return tuple(key)


def _contents(node: Node) -> Hashable:
    """Return a value that is equal for two filled nodes which say the same and come from the same place."""
    if isinstance(node, Scalar):
        return (node.text, node.spans, node.place, node.parameters, node.file, node.broken)
    if isinstance(node, Seq):
        return (node.place, *map(_contents, node))
    return (node.place, tuple(node), *map(_contents, node.values()))
