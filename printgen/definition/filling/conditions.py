"""This module decides whether the tests of a `when` pass, and which branch of a lookup matches."""

from fnmatch import fnmatchcase
from functools import lru_cache
from typing import NamedTuple

from printgen.definition.filling.scope import Filling, Scope
from printgen.definition.filling.trace import NO_TRACE, Filled, Trace, joined
from printgen.definition.source.nodes import Map, Node, Scalar, Seq
from printgen.definition.spec.checking import unknown_key
from printgen.definition.spec.parameters import ParameterSpec, stored_name
from printgen.messages.message import English
from printgen.messages.problems import BadValueError, Place, PrintgenError, error, quoted
from printgen.model import units
from printgen.model.memo import Dependencies

_PRESENCE = {"given": True, "empty": False}
_BOUNDS = ("min", "max", "not", "like")
_LONGEST_PATTERN = 100


class Verdict(NamedTuple):
    """The outcome of a test, and the parameters that decided it."""

    holds: bool
    trace: Trace = NO_TRACE


class TestedValue(NamedTuple):
    """A value under test."""

    text: str
    parameter: ParameterSpec | None = None
    stored: str | None = None  # the value behind a workbook's cell, which may match in place of its text
    stored_names: frozenset[str] = frozenset()  # where a copy's values would have that


def holds(filler: Filling, condition: Node, scope: Scope) -> Verdict:
    """Return whether all the tests of a `when` pass."""
    if not isinstance(condition, Map):
        filler.mistake(
            English('"when" takes names and values'), condition.place, English("write it like {slip: attached}")
        )
        return Verdict(False)
    verdicts = [judge(filler, name, condition.key_places[name], test, scope) for name, test in condition.items()]
    return Verdict(all(verdict.holds for verdict in verdicts), joined(verdict.trace for verdict in verdicts))


def chosen_branch(filler: Filling, lookup: Map, subject: Scalar, scope: Scope) -> Filled:
    """Return the first branch of a lookup that matches, or its `else`. It is not yet filled in."""
    branches = _branches(lookup)
    if not branches:
        return Filled(lookup.get("else"))
    tested, origin = _subject(filler, subject.text, subject.place, scope)
    verdicts = [_verdict(filler, tested, origin, test, scope) for test, _branch in branches]
    matching = [branch for (_test, branch), verdict in zip(branches, verdicts, strict=True) if verdict.holds]
    trace = joined(verdict.trace for verdict in verdicts)
    return Filled(matching[0] if matching else lookup.get("else"), trace)


@lru_cache(maxsize=4096)
def _branches(lookup: Map) -> list[tuple[Scalar, Node]]:
    """Return each branch but `else`, after its key as a test."""
    return [(Scalar(key, lookup.key_places[key]), branch) for key, branch in lookup.without("by", "else").items()]


def judge(filler: Filling, name: str, place: Place, test: Node, scope: Scope) -> Verdict:
    """Return whether the value of one name passes one test."""
    tested, origin = _subject(filler, name, place, scope)
    return _verdict(filler, tested, origin, test, scope)


def _subject(filler: Filling, name: str, place: Place, scope: Scope) -> tuple[TestedValue | None, Trace]:
    """Return a name's value and its trace. The value is None if its mistake is in the report."""
    name = name.lstrip("$")
    value, origin = filler.named(name, place, scope)
    if value is None:
        value = Scalar("", place)
    if not isinstance(value, Scalar):
        value = filler.mistake(English(f"{quoted(name)} cannot be tested"), place, English("test a single value"))
    if value.broken:
        return None, origin
    parameter = None if name in scope.names else filler.layout.parameters.get(name)
    variables = [span.variable for span in value.spans if span.variable]
    return TestedValue(value.text, parameter, _stored(filler, value), frozenset(map(stored_name, variables))), origin


def _verdict(filler: Filling, tested: TestedValue | None, origin: Trace, test: Node, scope: Scope) -> Verdict:
    filled, test_trace = _filled_test(filler, test, scope)
    assert filled is not None
    if asks_only_presence(test):
        trace = origin.as_presence()
    else:
        stored_trace = Trace(Dependencies(tested.stored_names)) if tested and tested.stored_names else NO_TRACE
        trace = joined([origin.as_decision(), test_trace.as_decision(), stored_trace])
    try:
        is_met = tested is not None and passes(tested, filled)
    except PrintgenError as failure:
        filler.report.add(*failure.problems)
        is_met = False
    return Verdict(is_met, trace)


def _stored(filler: Filling, value: Scalar) -> str | None:
    """Return what a workbook stores behind this value, if the value is a cell's whole text."""
    for name in value.parameters:
        if filler.values.get(name) == value.text:
            return filler.values.get(stored_name(name))
    return None


def _filled_test(filler: Filling, test: Node, scope: Scope) -> Filled:
    if not isinstance(test, Map):
        node, trace = filler.fill(test, scope)
        return Filled(Scalar("", test.place) if node is None else node, trace)
    # Its keys are min, max, not and like, and never a lookup's or languages.
    bounds, traces = Map(test.place), []
    for key, inner in test.items():
        node, trace = _filled_test(filler, inner, scope.deeper())
        assert node is not None
        bounds.put(key, node, test.key_places[key])
        traces.append(trace)
    return Filled(bounds, joined(traces))


def asks_only_presence(test: Node) -> bool:
    """Return whether the test is `given` or `empty`."""
    return isinstance(test, Scalar) and test.text in _PRESENCE


def passes(subject: TestedValue, test: Node) -> bool:
    """Return whether a value passes a filled test: any item of a list, or every bound of a mapping."""
    # Lists, not generators: every test is looked at, so that a typo in any of them is found.
    if isinstance(test, Seq):
        return True in [passes(subject, item) for item in test]
    if isinstance(test, Map):
        return False not in [_meets_bound(subject, key, test) for key in test]
    if test.text in _PRESENCE:
        return bool(subject.text) == _PRESENCE[test.text]
    wanted = test.text
    if subject.parameter and subject.parameter.kind != "number":
        try:
            wanted = subject.parameter.convert(test.text)
        except BadValueError as failure:
            raise PrintgenError(failure.in_file(test.place)) from failure
    return _compared(wanted) in (_compared(subject.text), _compared(subject.stored or subject.text))


@lru_cache(maxsize=4096)
def _compared(text: str) -> str:
    """Return a text in the spelling in which values are compared."""
    return units.standard_spelling(text).replace("−", "-")  # a range prints a real minus sign


def _meets_bound(subject: TestedValue, key: str, test: Map) -> bool:
    """Return whether a value meets one of a test's `min`, `max`, `not` and `like`."""
    bound = test[key]
    if key not in _BOUNDS:
        raise PrintgenError(unknown_key(key, test, "a test", _BOUNDS))
    if key == "not":
        return not passes(subject, bound)
    if key == "like":
        return _is_like(subject.text, bound)
    try:
        limit = units.parse_number(bound.text if isinstance(bound, Scalar) else "")
        if not subject.text:
            return False
        number = units.parse_number(subject.stored or subject.text)
    except BadValueError as failure:
        raise PrintgenError(failure.in_file(bound.place, key)) from failure
    return number >= limit if key == "min" else number <= limit


def _is_like(text: str, pattern: Node) -> bool:
    if not isinstance(pattern, Scalar) or len(pattern.text) > _LONGEST_PATTERN:
        message = English(f'"like" takes one pattern of up to {_LONGEST_PATTERN} characters')
        raise error(message, pattern.place, English('write it in quotes, like "A*" or "[0-9]?"'))
    return fnmatchcase(text.casefold(), pattern.text.casefold())
