"""This module gives the values of a `repeat` over a range of numbers, or over a pick from a range or a list."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated, TypeVar

from printgen.definition.filling.pools import Pool, Words
from printgen.definition.filling.scope import Filling, Scope
from printgen.definition.filling.trace import NO_TRACE, Trace
from printgen.definition.layout import DRAW_KEY
from printgen.definition.source.nodes import Map, Node, Scalar, Seq, walk
from printgen.definition.spec.checking import Checker, Spec, option, required
from printgen.definition.spec.values import Reads, YesNo, whole_number
from printgen.messages.message import English, _
from printgen.messages.problems import BadValueError, Place
from printgen.model.memo import Dependencies
from printgen.model.spans import Span

MAX_REPEATS = 1000
MAX_TO_PICK_FROM = 10_000
_NUMBER = whole_number(-1_000_000_000, 1_000_000_000)
Pick = Annotated[int, whole_number(0, MAX_REPEATS)]
T = TypeVar("T")
BY_DRAW = Trace(Dependencies(frozenset([DRAW_KEY])))


def _read_start(node: Node, checker: Checker) -> int | Seq:
    return node if isinstance(node, Seq) else int(_NUMBER.read(node, checker))


class RangeSpec(Spec):
    """What `repeat` takes for a range of numbers, or for a draw."""

    start: Annotated[int | Seq, Reads(_read_start, "number, or a list", {})] = required(
        "The first number, or a list to pick from.", alias="from"
    )
    to: Annotated[int, _NUMBER] | None = option(None, "The last number. A lower one counts down.")
    pick: Pick | None = option(None, "Takes so many different ones by chance, anew for each copy.")
    sort: YesNo = option(False, "Puts what `pick` draws in the order of the range or the list.")

    @classmethod
    def noun(cls) -> str:
        return "repeat"

    @property
    def items(self) -> Sequence[int | Node]:
        if isinstance(self.start, Seq):
            return self.start
        assert self.to is not None
        step = 1 if self.to >= self.start else -1
        return range(self.start, self.to + step, step)

    def verify(self) -> None:
        if isinstance(self.start, Seq) != (self.to is None):
            hint = English("write it like {from: 1, to: 9} or {from: [red, blue], pick: 1}")
            raise BadValueError(English('"from" takes a number and a "to", or else a list'), hint)
        if self.sort and self.pick is None:
            hint = English('add "pick", or remove "sort"; without a draw, the items come as they are written')
            raise BadValueError(English('"sort" goes with "pick"'), hint)
        count, most = len(self.items), MAX_REPEATS if self.pick is None else MAX_TO_PICK_FROM
        if count > most:
            message = _("{number:,} is over the limit of {most:,}", number=count, most=most)
            raise BadValueError(message, _("use {most:,} or less", most=most))
        refuse_too_few(self.pick or 0, count)


def in_range(filler: Filling, item: Map, written: Map, scope: Scope) -> tuple[list[Node], Trace]:
    """Return the values to repeat over, and a trace that says whether they were drawn."""
    spec = RangeSpec.check(written, Checker(filler.report, surveying=filler.surveying))
    if spec is None:
        return [], NO_TRACE
    items, trace = spec.items, NO_TRACE
    if filler.surveying:
        items = items if isinstance(items, Seq) else items[:1]
    elif spec.pick is not None:
        words = items if isinstance(items, range) else tuple(_words(entry) for entry in items)
        is_given = isinstance(items, Seq) and all(map(_is_given, items))
        pool = Pool(item, words, written.place, is_given, spec.pick)
        items, trace = picked(filler, items, pool, spec.sort, scope), BY_DRAW
    return [_numeral(entry, written.place) if isinstance(entry, int) else entry for entry in items], trace


def picked(filler: Filling, items: Sequence[T], pool: Pool, in_order: bool, scope: Scope) -> list[T]:
    """Return the items that this copy and turn draw from a pool."""
    filler.spend(pool.place, scope.depth, len(items))
    drawn = filler.draws.pick(pool, (scope.path, scope.turns), pool.count, len(items), in_order)
    return [items[index] for index in drawn]


def refuse_too_few(pick: int, count: int) -> None:
    if pick > count:
        message = _("{pick:,} cannot be picked from {count:,}", pick=pick, count=count)
        raise BadValueError(message, _("give more to pick from"))


def _is_given(item: Node) -> bool:
    """Return whether an item is a person's value, and not the layout's own words."""
    return isinstance(item, Scalar) and all(span.origin != "layout" for span in item.spans)


def _words(item: int | Node) -> Words:
    """Return the texts in an item, by which two lists are known to be the same pool."""
    assert not isinstance(item, int)
    return tuple(node.text for node, _depth in walk(item) if isinstance(node, Scalar))


@lru_cache(maxsize=4096)  # Copies draw from the same numbers.
def _numeral(number: int, place: Place) -> Scalar:
    text = str(number).replace("-", "−")
    return Scalar(text, place, (Span(text),))
