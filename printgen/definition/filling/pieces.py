"""This module turns a layout's `piece`, `front`, `back` and `pieces` into one filled mapping for each piece."""

from printgen.definition.filling import omissions
from printgen.definition.filling.scope import Filling
from printgen.definition.filling.trace import Filled, Trace, joined
from printgen.definition.source.nodes import Map, Node, Seq
from printgen.messages.message import English
from printgen.messages.problems import Problem


def fill_pieces(filler: Filling) -> tuple[list[Node], Trace]:
    file, whole = filler.layout.file, filler.layout.place
    shared, shared_trace = _shared_keys(filler)
    if not isinstance(shared, Map):
        return [shared], shared_trace
    if file.pieces is None:
        if "front" in shared:
            return [shared], shared_trace
        filler.report.add(
            Problem(English("the layout has nothing to print"), whole, English('add "front:" and a list of elements'))
        )
        return [], shared_trace
    listed, trace = filler.fill(file.pieces)
    if not isinstance(listed, Seq) or not listed:
        filler.report.add(
            Problem(English("there are no pieces to print"), file.pieces.place, English('begin each with "- front:"'))
        )
        return [], trace
    if filler.surveying:
        filler.report.add(*omissions.overridden_sides(shared, listed))
    pieces = [Map(node.place).take(shared).take(node) if isinstance(node, Map) else node for node in listed]
    return pieces, joined([shared_trace, trace])


def _shared_keys(filler: Filling) -> tuple[Node, Trace]:
    """Return the keys that every piece starts from."""
    file = filler.layout.file
    given, trace = Filled(None) if file.piece is None else filler.fill(file.piece)
    if given is None:
        given = Map(filler.layout.place)
    if not isinstance(given, Map):
        return given, trace
    shared, traces = Map(given.place).take(given), [trace]
    for key, side in (("front", file.front), ("back", file.back)):
        if side is None:
            continue
        filled, trace = filler.fill(side)
        traces.append(trace)
        if filled is None:
            continue
        if key in shared:
            message = English(f'this {key} is never printed, as the layout has another outside "piece"')
            filler.report.warn(message, shared.key_places[key], English("remove one of them"))
        shared.put(key, filled, side.place)
    return shared, joined(traces)
