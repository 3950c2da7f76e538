"""This module reports content that a layout leaves out, where its author can hardly have meant that."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from printgen.definition.filling import conditions
from printgen.definition.filling.scope import Filling, Scope
from printgen.definition.filling.trace import NO_TRACE, Trace
from printgen.definition.source.nodes import Map, Node, Scalar, Seq
from printgen.definition.spec.parameters import ParameterSpec
from printgen.messages.message import English
from printgen.messages.problems import BadValueError, PrintgenError, Problem, closest, quoted

# Left out, any other key only changes how something looks.
CONTENT_KEYS = frozenset(("text", "value", "front", "back", "cells", "content"))
_MISSPELT_LIKENESS = 0.75


def note_unanswered_lookup(filler: Filling, lookup: Node) -> None:
    """Add a note if a value came out as nothing because its lookup has no answer."""
    if filler.surveying or not isinstance(lookup, Map):
        return
    subject = lookup.get("by")
    if not isinstance(subject, Scalar):
        return
    name = subject.text.lstrip("$")
    parameter = filler.layout.parameters.get(name)
    is_switch = "given" in lookup or "empty" in lookup or (parameter is not None and parameter.kind == "yes-no")
    if not is_switch:
        message = English(f"this lookup has no answer for some value of {quoted(name)}, so it is left out")
        filler.report.note(message, lookup.place, English('add the value, or "else: ..."'))


def near_miss(filler: Filling, lookup: Map, subject: Scalar, scope: Scope) -> Trace:
    """Return a trace with a note if the value for which a lookup has no answer looks like a misspelt branch."""
    name = subject.text.lstrip("$")
    parameter = filler.layout.parameters.get(name)
    if filler.surveying or (parameter and parameter.choices):
        return NO_TRACE
    value = filler.named(name, subject.place, scope).node
    if not isinstance(value, Scalar) or all(span.origin == "layout" for span in value.spans):
        return NO_TRACE
    # "Level 2" is no misspelling of "Level 1", nor 100 of 10.
    branches = [key for key in lookup.without("by", "given", "empty") if _letters(key) != _letters(value.text)]
    match = closest(value.text, branches, _MISSPELT_LIKENESS)
    if match is None:
        return NO_TRACE
    message = English(f"{name} is {quoted(value.text)}, for which this lookup has no answer")
    hint = English(f'did you mean {quoted(match)}? If not, add the value, or "else: ..."')
    return Trace(notes=(Problem(message, lookup.place, hint, "note"),))


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, text))


def report_no_alternative(filler: Filling, items: Seq, scope: Scope) -> None:
    """Report a list of alternatives of which the default prints one, but this copy prints none."""
    for name, tests in _alternatives(items).items():
        parameter = filler.layout.parameters.get(name)
        if parameter is None or name in scope.names or not _default_passes(parameter, tests):
            continue
        if any(conditions.judge(filler, name, items.place, test, scope).holds for test in tests):
            continue
        value = quoted(filler.values[name])
        message = English(f"{name} is {value}, which no `when` here provides for, so all that they hold is left out")
        # A choice is one that the author has listed, and may have meant to be bare.
        add_problem = filler.report.note if parameter.choices else filler.report.warn
        add_problem(message, tests[0].place, English("add the value to one of them"))


@lru_cache(maxsize=1024)
def _alternatives(items: Seq) -> dict[str, list[Node]]:
    """Return the tests of each name that decides most of a list's items."""
    tests = defaultdict(list)
    for item in items:
        when = item.get("when") if isinstance(item, Map) else None
        if isinstance(when, Map) and len(when) == 1:
            ((name, test),) = when.items()
            if not conditions.asks_only_presence(test):
                tests[name.lstrip("$")].append(test)
    return {name: found for name, found in tests.items() if len(found) > max(1, len(items) / 2)}


def _default_passes(parameter: ParameterSpec, tests: list[Node]) -> bool:
    if not isinstance(parameter.default, Scalar):
        return False
    try:
        usual = conditions.TestedValue(parameter.convert(parameter.default.text), parameter)
        return any(conditions.passes(usual, test) for test in tests)
    except (PrintgenError, BadValueError):  # a faulty test is reported where it is applied
        return False


def overridden_sides(shared: Map, pieces: Seq) -> Iterator[Problem]:
    """Yield a warning for a shared front or back that every piece replaces."""
    for side in ("front", "back"):
        if shared.get(side) and all(isinstance(piece, Map) and side in piece for piece in pieces):
            message = English(f'this {side} is never printed, as each of the "pieces" has its own')
            yield Problem(message, shared.key_places[side], English('move it into "pieces", or remove it'), "warning")
