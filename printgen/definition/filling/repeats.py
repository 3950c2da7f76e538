"""This module turns a `repeat` into a scope for each turn, which knows that turn's values by name."""

from functools import lru_cache

from printgen.definition.filling import omissions
from printgen.definition.filling.ranges import MAX_REPEATS, in_range
from printgen.definition.filling.row_repeats import BY_ROWS, turns_over_rows
from printgen.definition.filling.scope import TOP, Filling, Scope
from printgen.definition.filling.trace import Filled, Trace, joined
from printgen.definition.gathering import OTHERS, others_in
from printgen.definition.source import placeholders
from printgen.definition.source.nodes import Map, Node, Scalar, Seq
from printgen.definition.spec.parameters import list_items
from printgen.messages.message import English
from printgen.messages.problems import BadValueError, Place
from printgen.model import units
from printgen.model.memo import LARGE_LIMIT
from printgen.model.spans import Span


def turns_of(filler: Filling, item: Map, scope: Scope) -> tuple[list[Scope], Trace]:
    """Return the scope of each turn of an item's `repeat`, and the trace of what decided them."""
    written = item["repeat"]
    times, origin = _filled(filler, written, scope)
    if times is None:
        omissions.note_unanswered_lookup(filler, written)
    alias = item.get("as")
    name = alias.text if isinstance(alias, Scalar) else "item"
    if alias is not None and not (isinstance(alias, Scalar) and placeholders.is_name(name)):
        hint = English('write one such as "as: seat", with no $, and use it as $seat')
        filler.report.warn(English('"as" takes a name'), alias.place, hint)
    is_range = isinstance(times, Map) and not times.keys().isdisjoint(("from", "to"))
    if isinstance(times, Map) and ("each" in times or ("sort" in times and not is_range)):
        turns, trace = turns_over_rows(filler, item, times, name, scope)
        return turns, joined([origin.as_decision(), trace])
    if isinstance(times, Map) and (is_range or "pick" in times):
        entries, drawn = in_range(filler, item, times, scope)
        origin = joined([origin.as_decision(), drawn])
        times = Seq(times.place, entries)
    if isinstance(times, Seq):
        entries, decision = list(times), origin._replace(inserted=())
    else:
        entries, decision = _counted(filler, times, item.key_places["repeat"]), origin.as_decision()
    turns = []
    for index, entry in enumerate(entries):
        names: dict[str, Node] = entry if isinstance(entry, Map) else {name: entry}
        if f"{name}-number" in filler.layout.record_keys:  # asked for, and nothing else gives it
            names = {f"{name}-number": _plain(str(index + 1), item.place), **names}
        turns.append(scope.in_turn(names, item, index, scope.rows))
    return turns, decision


def _filled(filler: Filling, times: Node, scope: Scope) -> Filled:
    """Fill in what follows `repeat`. A placeholder that stands for a list gives its items, also after `from`."""
    if isinstance(times, Map) and "from" in times and times.keys().isdisjoint(("to", "by")):
        source = _filled(filler, times["from"], scope)
        rest, trace = filler.mapping(times.without("from"), scope)
        assert isinstance(rest, Map)
        if source.node is not None:
            rest.put("from", source.node, times.key_places["from"])
        return Filled(rest, trace).after(source.trace)
    return _others(filler, times, scope) or _list_parameter(filler, times, scope) or filler.fill(times, scope)


@lru_cache(maxsize=LARGE_LIMIT)  # Most names come in many rows.
def _plain(text: str, place: Place) -> Scalar:
    return Scalar(text, place, (Span(text),))


def _lone_name(times: Node) -> str:
    """Return the name, if `times` is one placeholder and nothing else."""
    tokens = placeholders.tokens(times.text) if isinstance(times, Scalar) else ()
    return tokens[0].text if len(tokens) == 1 and tokens[0].is_placeholder else ""


def _others(filler: Filling, times: Node, scope: Scope) -> Filled | None:
    """Return the other names in the rows, if `times` is $others."""
    if _lone_name(times) != OTHERS or OTHERS not in filler.layout.asks_of_rows:
        return None
    names = [""] if filler.surveying else others_in(filler.rows if scope.rows is None else scope.rows)
    return Filled(Seq(times.place, [_plain(name, times.place) for name in names]), BY_ROWS)


def _list_parameter(filler: Filling, times: Node, scope: Scope) -> Filled | None:
    """Return the items of the list parameter that `times` names. A counted list keeps its empty seats."""
    name, place = _lone_name(times), times.place
    if name in scope.names:
        return None
    spec = filler.layout.parameters.get(name)
    if spec is None or spec.kind != "list" or (not spec.fills and filler.values[name].isdigit()):
        return None
    if spec.fills and scope.rows is not None:
        held = [row[seat] for row in scope.rows for seat in spec.fills if row.get(seat)]
        items: list[Node] = [_plain(text, place) for text in held]
        trace = BY_ROWS
    elif spec.fills:
        seats = [filler.named(seat, place, TOP) for seat in spec.fills]
        if spec.counted_by:
            seats = seats[: int(filler.values[spec.counted_by] or 0)]
            trace = filler.named(spec.counted_by, place, TOP).trace.as_decision()
        else:
            trace = joined(seat.trace.as_presence() for seat in seats)
            seats = [seat for seat, given in zip(seats, spec.fills, strict=True) if filler.values[given]]
        items = [seat.node for seat in seats if seat.node is not None]
    else:
        trace = filler.named(name, place, TOP).trace.as_decision()
        items = [_plain(text, place) for text in list_items(filler.values[name])[: MAX_REPEATS + 1]]
        if len(items) > MAX_REPEATS:
            filler.mistake(English(f"{name} is over the limit of {MAX_REPEATS:,} items"), place, English("give fewer"))
    if filler.surveying:
        items = items[:1] or [Scalar("", place, parameters=frozenset([name]))]
    return Filled(Seq(place, items), trace)


def _counted(filler: Filling, times: Node | None, place: Place) -> list[Node]:
    """Return the numbers from 1 to `times`."""
    count = 1
    if isinstance(times, Map):
        hint = English("write it like 3, [red, blue], {from: 1, to: 9} or {each: row}")
        filler.mistake(English('"repeat" takes a number or a list'), times.place, hint)
    elif isinstance(times, Scalar) and not times.broken:
        try:
            count = units.parse_whole(times.text, 0, MAX_REPEATS)
        except BadValueError as failure:
            if not (filler.surveying and times.parameters):
                filler.report.add(failure.in_file(times.place, "repeat"))
    if filler.surveying:
        count = 1
    return [_plain(str(number), place) for number in range(1, count + 1)]
