"""This module gives the turns of a `repeat` over gathered rows."""

from functools import lru_cache
from pathlib import Path

from printgen.definition import idle_keys
from printgen.definition.filling.pools import Pool
from printgen.definition.filling.ranges import BY_DRAW, Pick, picked, refuse_too_few
from printgen.definition.filling.scope import Filling, Scope
from printgen.definition.filling.trace import NO_TRACE, Trace, joined
from printgen.definition.gathering import COUNT, OTHERS, ROWS_KEY, EachSpec, in_groups
from printgen.definition.results import PLAYER_KEY, ROUND_KEY
from printgen.definition.source.nodes import Map, Scalar
from printgen.definition.spec.checking import Checker, option
from printgen.messages.message import English
from printgen.messages.problems import BadValueError
from printgen.model import units
from printgen.model.memo import LARGE_LIMIT, Dependencies
from printgen.model.spans import Origin, Span

BY_ROWS = Trace(Dependencies(frozenset([ROWS_KEY])))


class RowRepeatSpec(EachSpec):
    pick: Pick | None = option(None, "Takes so many of them by chance, anew for each copy.")


def turns_over_rows(filler: Filling, item: Map, written: Map, name: str, scope: Scope) -> tuple[list[Scope], Trace]:
    """Return a scope for each group of rows, and the trace of what decided them."""
    layout, spec = filler.layout, RowRepeatSpec.check(written, Checker(filler.report))
    if spec is None:
        return [], NO_TRACE
    in_order = bool(spec.sort)
    try:
        if (answer := _yes_or_no(spec.sort, {name, *layout.parameters})) is not None:
            if answer and spec.pick is None:
                hint = English('name a parameter, such as "sort: name", or "sort: -points" for the highest first')
                raise BadValueError(English('"sort: yes" does not say what to sort by'), hint)
            spec, in_order = spec.with_fields({"sort": ()}), answer
        if not layout.file.gather:
            raise BadValueError(English("the layout gathers no rows"), English('add "gather: all" at its top level'))
        spec.refuse_unknown(layout.parameters, name)
    except BadValueError as failure:
        filler.report.add(failure.in_file(written.place, "repeat"))
        return [], NO_TRACE
    filler.report.add(*idle_keys.of_groups(spec, written.place))
    rows = filler.rows if scope.rows is None else scope.rows
    groups = in_groups(rows, spec, name, layout.parameters, filler.texts.language, filler.report)
    turns, trace = [(group.values, group.rows) for group in groups], BY_ROWS
    if filler.surveying:
        turns = [({name: ""}, ())]
    elif spec.pick is not None and turns:
        try:
            refuse_too_few(spec.pick, len(turns))
        except BadValueError as failure:
            filler.report.add(failure.in_element(written.place, "repeat"))
            return [], NO_TRACE
        shown = [key for key in dict.fromkeys([name, *layout.parameters]) if key in turns[0][0]]
        words = tuple(tuple([values.get(key, "") for key in shown]) for values, _rows in turns)
        pool = Pool(item, words, written.place, True, spec.pick)
        turns, trace = picked(filler, turns, pool, in_order, scope), joined([BY_ROWS, BY_DRAW])
    # A list that fills seats is left out, for an inner `repeat` to find among the turn's rows.
    single_values = {key for key, parameter in layout.parameters.items() if not parameter.fills} | {name}
    if filler.results.players:
        single_values |= {PLAYER_KEY, ROUND_KEY}

    def as_node(key: str, text: str) -> Scalar:
        parameter = layout.parameters.get(key)
        if parameter is None:
            return _value_node(item, key, text, "value", False)
        return _value_node(item, key, text, parameter.origin, parameter.kind == "file")

    scopes = []
    for index, (values, turn_rows) in enumerate(turns):
        extra = {COUNT: str(len(turn_rows)), OTHERS: values.get(OTHERS, ""), f"{name}-number": str(index + 1)}
        names = {key: as_node(key, text) for key, text in extra.items() if key in layout.record_keys}
        names |= {key: as_node(key, text) for key, text in values.items() if key in single_values}
        scopes.append(scope.in_turn(names, item, index, turn_rows))
    return scopes, trace


def _yes_or_no(sort: tuple[str, ...], names: set[str]) -> bool | None:
    """Return the answer if `sort` is a yes or a no, and not the name of something to sort by."""
    if len(sort) != 1 or sort[0] in names:
        return None
    try:
        return units.parse_yes_no(sort[0])
    except BadValueError:
        return None


@lru_cache(maxsize=LARGE_LIMIT)  # Most values come in many rows.
def _value_node(item: Map, name: str, text: str, origin: Origin, is_file: bool) -> Scalar:
    file = Path(text) if is_file and text else None
    return Scalar(text, item.place, (Span(text, origin=origin),), frozenset([name]), file)
