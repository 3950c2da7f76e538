"""Whether a value passes one test of a `when`, or matches one branch of a lookup."""

from printgen.definition.source.nodes import Map, Node, Scalar, Seq
from printgen.definition.spec.checking import unknown_key
from printgen.definition.spec.parameters import ParameterSpec
from printgen.model import units
from printgen.model.problems import BadValueError, PrintgenError

_PRESENCE = {"given": True, "empty": False}
_BOUNDS = ("min", "max", "not")


def asks_only_presence(test: Node) -> bool:
    return isinstance(test, Scalar) and test.text in _PRESENCE


def passes(value: str, test: Node, parameter: ParameterSpec | None, stored: str | None = None) -> bool:
    """`stored` is the value behind a workbook's cell, which may match in place of the text shown."""
    # Lists, not generators: every test is looked at, so that a typo in any of them is found.
    if isinstance(test, Seq):
        return True in [passes(value, item, parameter, stored) for item in test]
    if isinstance(test, Map):
        return False not in [_within(value, key, test, parameter, stored) for key in test]
    if test.text in _PRESENCE:
        return bool(value) == _PRESENCE[test.text]
    try:
        wanted = parameter.convert(test.text) if parameter and parameter.kind != "number" else test.text
    except BadValueError as failure:
        raise PrintgenError(failure.at(test.place)) from failure
    return units.spelled(wanted) in (units.spelled(value), units.spelled(stored or value))


def _within(value: str, key: str, test: Map, parameter: ParameterSpec | None, stored: str | None) -> bool:
    bound = test[key]
    if key not in _BOUNDS:
        raise PrintgenError(unknown_key(key, test, "a test", _BOUNDS))
    if key == "not":
        return not passes(value, bound, parameter, stored)
    try:
        limit = units.parse_number(bound.text if isinstance(bound, Scalar) else "")
        if not value:
            return False
        number = units.parse_number(stored or value)
        return number >= limit if key == "min" else number <= limit
    except BadValueError as failure:
        raise PrintgenError(failure.at(bound.place, key)) from failure
