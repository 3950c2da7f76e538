"""Where in a layout a value is filled in, and what lists and conditions may ask of the filler."""

from collections.abc import Callable, Hashable, Mapping
from typing import NamedTuple, Protocol

from printgen.definition.filling.draws import Draws
from printgen.definition.filling.texts import Texts
from printgen.definition.filling.trace import Filled
from printgen.definition.gathering import GatheredRows
from printgen.definition.layout import Layout
from printgen.definition.source.nodes import Map, Node, Scalar
from printgen.messages.message import English, Message
from printgen.messages.problems import Place, Report, error


class Scope(NamedTuple):
    names: Mapping[str, Filled] = {}  # from `with` and `repeat`
    trail: tuple[str, ...] = ()  # the parts and texts that are being filled in
    depth: int = 0
    way: tuple[Hashable, ...] = ()  # tells apart the uses of one part, and the turns of one repeat
    rows: GatheredRows | None = None  # inside a repeat over rows, those of this turn

    def deeper(self) -> "Scope":
        return Scope(self.names, self.trail, self.depth + 1, self.way, self.rows)

    def knowing(self, names: Mapping[str, Filled], step: Hashable) -> "Scope":
        return Scope({**self.names, **names}, self.trail, self.depth, (*self.way, step, *names), self.rows)

    def entering(self, what: str, place: Place, step: Hashable) -> "Scope":
        if what in self.trail:
            raise error(English(f"{what} includes itself"), place, English("remove this use of it"))
        return Scope(self.names, (*self.trail, what), self.depth + 1, (*self.way, step), self.rows)


TOP = Scope()


class Filling(Protocol):
    layout: Layout
    values: Mapping[str, str]
    rows: GatheredRows
    draws: Draws
    texts: Texts
    report: Report
    surveying: bool  # leave nothing out, so that all of the file gets checked

    def fill(self, node: Node, scope: Scope = TOP) -> Filled: ...

    def mapping(self, node: Map, scope: Scope = TOP) -> Filled: ...

    def named(self, name: str, place: Place, scope: Scope) -> Filled: ...

    def once(self, node: Node, scope: Scope, work: Callable[[], Filled]) -> Filled: ...

    def part(self, name: str, scope: Scope) -> Filled: ...

    def spend(self, place: Place, scope: Scope, characters: int = 0) -> None: ...

    def mistake(self, message: Message, place: Place, hint: Message) -> Scalar: ...
