"""This module reports the keys of a layout that can have no effect beside the others that it gives."""

from collections.abc import Iterator, Sequence

from printgen.definition.gathering import EachSpec, GatherSpec
from printgen.definition.source.nodes import Map
from printgen.definition.spec.parameters import Parameters, ParameterSpec
from printgen.definition.spec.pieces import PieceSpec
from printgen.messages.message import English
from printgen.messages.problems import Place, Problem, quoted
from printgen.model.spans import normalise_name


def _idle(key: str, reason: str, place: Place | None, hint: str, is_loss: bool = False) -> Problem:
    message = English(f'"{key}" has no effect, as {reason}')
    return Problem(message, place, English(hint), "warning" if is_loss else "note")


def of_parameter(name: str, spec: ParameterSpec, written: Map) -> Iterator[Problem]:
    places = written.key_places
    if spec.kind != "number":
        cause = "choices" if spec.choices else "type" if spec.type else "fills" if spec.fills else ""
        hint = f'remove either this or "{cause}"' if cause else 'add "type: number"'
        for key in ("min", "max", "ignore-sign"):
            if key in written and (key != "ignore-sign" or spec.ignore_sign):
                reason = f"{name} has choices" if spec.choices else f"{name} is not a number"
                yield _idle(key, reason, places[key], hint, is_loss=not spec.choices)
    elif spec.min is not None and spec.max is not None and spec.min > spec.max:
        message = English(f'{name} can have no value, as its "min" is over its "max"')
        yield Problem(message, places["min"], English("swap them"), "warning")
    if spec.choices and spec.type == "list":
        yield _idle("type", f"{name} is one of its choices", places["type"], 'remove either this or "choices"', True)
    if not spec.fills:
        given = {"counted-by": spec.counted_by, "numbered-by": spec.numbered_by, "open-ended": spec.open_ended}
        for key in filter(given.get, given):
            yield _idle(key, f"{name} fills no parameters", places[key], 'add "fills", or remove it', is_loss=True)
    if spec.column_only and spec.section:
        yield _idle("section", "the page has no field for a column", places["section"], 'remove it or "column-only"')


def of_aliases(parameters: Parameters, declared: Map) -> Iterator[Problem]:
    """Yield a warning for each alias that leads to another parameter."""
    owners = parameters.names()
    for name, spec in parameters.items():
        for alias in spec.aliases:
            if (owner := owners[normalise_name(alias)]) != name:
                message = English(f"the alias {quoted(alias)} of {name} has no effect, as it stands for {owner}")
                yield Problem(message, declared.key_places[name], English("remove or rename one of them"), "warning")


def of_groups(spec: EachSpec, place: Place | None) -> Iterator[Problem]:
    """Yield the problems of a `gather`, or of a `repeat` over rows."""
    if spec.sort and spec.each == ("all",):
        hint = "sort where the rows are printed, as in repeat: {each: row, sort: name}"
        yield _idle("sort", '"all" makes one group', place, hint, is_loss=True)
    if isinstance(spec, GatherSpec) and spec.alias and not spec.keys_of_groups:
        yield _idle("as", "the rows are not gathered by a value", place, 'name a parameter in "each"', is_loss=True)


def of_texts(texts: Map | None, values: Map | None) -> Iterator[Problem]:
    """Yield a warning for each of a file's values that a text of the same name hides."""
    if texts and values:
        for name in filter(texts.__contains__, values):
            yield _idle(name, "a text has the same name", values.key_places[name], "rename one of them", is_loss=True)


def of_pieces(pieces: Sequence[PieceSpec], place: Place) -> Iterator[Problem]:
    if all(piece.size for piece in pieces) and any("smallest" in piece.fields() for piece in pieces):
        yield _idle("smallest", "a piece of a set size is never scaled", place, 'remove it, or write "size: paper"')
    if all(piece.once for piece in pieces):
        message = English('every piece has "once", so further copies and rows print nothing')
        yield Problem(message, place, English('keep "once" for a cover'), "note")
