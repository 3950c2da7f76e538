"""Content that a layout holds and does not print, where its author can hardly have meant that."""

from collections import defaultdict
from collections.abc import Iterator

from printgen.definition.filling import conditions
from printgen.definition.source.nodes import Map, Node, Seq
from printgen.model.problems import Problem, quoted

# Left out, any other key only changes how something looks.
CONTENT_KEYS = frozenset(("text", "value", "front", "back", "cells", "content"))


def unanswered_lookup(lookup: Map, subject: str) -> Problem:
    message = f"this lookup has no answer for some value of {quoted(subject)}, so it is left out"
    return Problem(message, lookup.place, 'add the value, or "else: ..."', "note")


def alternatives(items: Seq) -> dict[str, list[Node]]:
    """The tests of each name that chooses between most of the items."""
    tests = defaultdict(list)
    for item in items:
        when = item.get("when") if isinstance(item, Map) else None
        if isinstance(when, Map) and len(when) == 1:
            ((name, test),) = when.items()
            if not conditions.asks_only_presence(test):
                tests[name.lstrip("$")].append(test)
    return {name: found for name, found in tests.items() if len(found) > max(1, len(items) / 2)}


def no_alternative(name: str, value: str, tests: list[Node], is_choice: bool) -> Problem:
    """A choice is one that the author has listed, and may have meant to be bare."""
    message = f"{name} is {quoted(value)}, which no `when` here provides for, so all that they hold is left out"
    return Problem(message, tests[0].place, "add the value to one of them", "note" if is_choice else "warning")


def overridden_sides(shared: Map, pieces: Seq) -> Iterator[Problem]:
    for side in ("front", "back"):
        if shared.get(side) and all(isinstance(piece, Map) and side in piece for piece in pieces):
            message = f'this {side} is never printed, as each of the "pieces" has its own'
            yield Problem(message, shared.key_places[side], 'move it into "pieces", or remove it', "warning")
