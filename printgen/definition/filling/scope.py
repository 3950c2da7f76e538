"""A scope says where in a layout a value is being filled in."""

from collections.abc import Callable, Hashable, Mapping
from typing import NamedTuple, Protocol

from printgen.definition.filling.draws import Draws
from printgen.definition.filling.texts import Texts
from printgen.definition.filling.trace import Filled
from printgen.definition.gathering import GatheredRows
from printgen.definition.layout import Layout
from printgen.definition.results import Results
from printgen.definition.source.nodes import Map, Node, Scalar
from printgen.messages.message import English, Message
from printgen.messages.problems import Place, Report, error


class Scope(NamedTuple):
    """The surroundings of a value that is being filled in."""

    names: Mapping[str, Node] = {}  # The local names, from `with` and `repeat`. Whoever binds one traces its origin.
    trail: tuple[str, ...] = ()  # the parts and texts that are being filled in
    depth: int = 0
    path: tuple[Hashable, ...] = ()  # tells apart the uses of one part or text, and says which names are local
    turns: tuple[int, ...] = ()  # the index of the turn in each repeat around the value
    rows: GatheredRows | None = None  # inside a repeat over rows, the rows of this turn

    def deeper(self) -> "Scope":
        return Scope(self.names, self.trail, self.depth + 1, self.path, self.turns, self.rows)

    def with_arguments(self, names: Mapping[str, Node], item: Map) -> "Scope":
        """Return the scope in which the names from an item's `with` are known."""
        return self._replace(names={**self.names, **names}, path=(*self.path, item, *names))

    def in_turn(self, names: Mapping[str, Node], item: Map, index: int, rows: GatheredRows | None) -> "Scope":
        """Return the scope of one turn of an item's `repeat`."""
        path = (*self.path, item, *names)
        return Scope({**self.names, **names}, self.trail, self.depth, path, (*self.turns, index), rows)

    def entering(self, what: str, place: Place, step: Hashable) -> "Scope":
        """Return the scope inside a part or a named text. Raise an error if that includes itself."""
        if what in self.trail:
            raise error(English(f"{what} includes itself"), place, English("remove this use of it"))
        return Scope(self.names, (*self.trail, what), self.depth + 1, (*self.path, step), self.turns, self.rows)


TOP = Scope()


class Filling(Protocol):
    """The methods of `Filler` that lists, repeats and conditions call. They cannot import it, as it imports them."""

    layout: Layout
    values: Mapping[str, str]
    rows: GatheredRows
    results: Results
    draws: Draws
    texts: Texts
    report: Report
    surveying: bool  # leave nothing out, so that all of the file gets checked

    def fill(self, node: Node, scope: Scope = TOP) -> Filled: ...

    def mapping(self, node: Map, scope: Scope = TOP) -> Filled: ...

    def named(self, name: str, place: Place, scope: Scope) -> Filled: ...

    def once(self, subject: Hashable, scope: Scope, work: Callable[[], Filled]) -> Filled: ...

    def part(self, name: str, scope: Scope) -> Filled: ...

    def spend(self, place: Place, depth: int, characters: int = 0) -> None: ...

    def mistake(self, message: Message, place: Place, hint: Message) -> Scalar: ...
