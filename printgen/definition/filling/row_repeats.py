"""A `repeat` over gathered rows to its turns."""

from pathlib import Path

from printgen.definition.filling.ranges import BY_DRAW, Pick, picked, refuse_too_few
from printgen.definition.filling.scope import Filling, Scope
from printgen.definition.filling.trace import NO_TRACE, Filled, Trace, joined
from printgen.definition.gathering import COUNT, OTHERS, ROWS_KEY, EachSpec, in_groups
from printgen.definition.source.nodes import Map, Scalar
from printgen.definition.spec.checking import Checker, option
from printgen.definition.spec.parameters import Values
from printgen.messages.message import English
from printgen.messages.problems import BadValueError, Place
from printgen.model.memo import Dependencies
from printgen.model.spans import Span

BY_ROWS = Trace(Dependencies(frozenset([ROWS_KEY])))


class RowRepeatSpec(EachSpec):
    pick: Pick | None = option(None, "Takes so many of them by chance, anew for each copy.")


def turns_over_rows(filler: Filling, item: Map, written: Map, name: str, scope: Scope) -> tuple[list[Scope], Trace]:
    layout, spec = filler.layout, RowRepeatSpec.check(written, Checker(filler.report))
    if spec is None:
        return [], NO_TRACE
    try:
        if not layout.file.gather:
            raise BadValueError(English("the layout gathers no rows"), English('add "gather: all" at its top level'))
        spec.refuse_unknown(layout.parameters, name)
    except BadValueError as failure:
        filler.report.add(failure.in_file(written.place, "repeat"))
        return [], NO_TRACE
    rows = filler.rows if scope.rows is None else scope.rows
    groups = in_groups(rows, spec, name, layout.parameters, filler.texts.language)
    turns, trace = [(group.values, group.rows) for group in groups], BY_ROWS
    if filler.surveying:
        turns = [({name: ""}, ())]
    elif spec.pick is not None and turns:
        try:
            refuse_too_few(spec.pick, len(turns))
        except BadValueError as failure:
            filler.report.add(failure.in_element(written.place, "repeat"))
            return [], NO_TRACE
        pool = (item, tuple(tuple(values.values()) for values, _own in turns))
        turns, trace = picked(filler, turns, spec.pick, pool, scope, written.place), joined([BY_ROWS, BY_DRAW])
    scopes = []
    for index, (values, own) in enumerate(turns):
        extra = {COUNT: str(len(own)), OTHERS: values.get(OTHERS, ""), f"{name}-number": str(index + 1)}
        known: Values = {key: value for key, value in extra.items() if key in layout.record_keys}
        known |= {key: value for key, value in values.items() if key == name or _is_single(key, filler)}
        names = {key: Filled(_text(key, value, item.place, filler), trace) for key, value in known.items()}
        scopes.append(scope.knowing(names, (item, index))._replace(rows=own))
    return scopes, trace


def _is_single(name: str, filler: Filling) -> bool:
    """A list that fills seats is left for `repeat` to find among the turn's rows."""
    spec = filler.layout.parameters.get(name)
    return spec is not None and not spec.fills


def _text(name: str, text: str, place: Place, filler: Filling) -> Scalar:
    spec = filler.layout.parameters.get(name)
    file = Path(text) if spec and spec.kind == "file" and text else None
    return Scalar(text, place, (Span(text, origin=spec.origin if spec else "value"),), frozenset([name]), file)
