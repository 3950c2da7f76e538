"""This module fills in a list, in which `when`, `repeat`, `group` and `part` turn an item into none or several."""

from collections.abc import Iterable
from functools import lru_cache, partial

from printgen.definition.filling import conditions, omissions
from printgen.definition.filling.repeats import turns_of
from printgen.definition.filling.scope import Filling, Scope
from printgen.definition.filling.trace import Filled, Trace, joined
from printgen.definition.source.nodes import Map, Node, Scalar, Seq
from printgen.definition.spec.elements import LOGIC_KEYS
from printgen.messages.message import English
from printgen.messages.problems import Place, quoted, suggest


def fill_list(filler: Filling, items: Seq, scope: Scope) -> Filled:
    filled = [filler.once(item, scope, partial(_item, filler, item, scope)) for item in items]
    if len(items) > 1 and not filler.surveying:
        omissions.report_no_alternative(filler, items, scope)
    return _chained(items.place, filled)


def _chained(place: Place, lists: Iterable[Filled]) -> Filled:
    """Return the items of several filled lists as one list."""
    items, traces = Seq(place), []
    for node, trace in lists:
        traces.append(trace)
        if isinstance(node, Seq):
            items += node
        elif node is not None:
            items.append(node)
    return Filled(items, joined(traces))


def _as_list(filled: Filled, place: Place) -> Filled:
    """Return a list of one item, even if that item is a list itself."""
    return Filled(Seq(place, [] if filled.node is None else [filled.node]), filled.trace)


def _item(filler: Filling, item: Node, scope: Scope) -> Filled:
    """Return the list that one written item becomes, over all the turns of its `repeat`."""
    if not isinstance(item, Map) or item.keys().isdisjoint(LOGIC_KEYS):
        filled = filler.fill(item, scope)
        if filled.node is None:
            omissions.note_unanswered_lookup(filler, item)
        return _as_list(filled, item.place)
    for key, owner in (("as", "repeat"), ("with", "part")):
        if key in item and owner not in item:
            filler.mistake(
                English(f'"{key}" goes with "{owner}"'), item.key_places[key], English(f'add "{owner}", or remove it')
            )
    lists = [key for key in ("part", "group", "column") if key in item]
    for key in lists[1:]:
        message = English(f'this {key} is never printed, as the item also has a "{lists[0]}"')
        filler.report.warn(message, item.key_places[key], English('begin it with "- ", as an item of its own'))
    if "repeat" not in item:
        return _turn(filler, item, scope)
    turns, trace = turns_of(filler, item, scope)
    filled_turns = [filler.once(item, turn, partial(_turn, filler, item, turn)) for turn in turns]
    return _chained(item.place, filled_turns).after(trace)


def _turn(filler: Filling, item: Map, scope: Scope) -> Filled:
    """Return the list that one turn of an item becomes, which is nothing unless its `when` holds."""
    filler.spend(item.place, scope.depth)
    if "when" not in item:
        return _body(filler, item, scope)
    holds, decision = conditions.holds(filler, item["when"], scope)
    if not holds and not filler.surveying:
        return Filled(None, decision)
    # The body is shared even between copies in which the `when` tests different values.
    return filler.once((item, "body"), scope, partial(_body, filler, item, scope)).after(decision)


def _body(filler: Filling, item: Map, scope: Scope) -> Filled:
    """Return the list that one turn of an item prints."""
    keys = _without_logic(item)
    if "part" not in item and "group" not in item:
        return _as_list(filler.fill(keys, scope), item.place)
    if not keys:
        return _spliced(filler, item, scope)
    # A width, a style and the like need one element to hold on to.
    column, keys_trace = filler.mapping(keys, scope.deeper())
    children, trace = _spliced(filler, item, scope.deeper())
    assert isinstance(column, Map)
    assert children is not None
    column.put("column", children, item.place)
    return Filled(Seq(item.place, [column]), joined([keys_trace, trace]))


@lru_cache(maxsize=1024)
def _without_logic(item: Map) -> Map:
    return item.without(*LOGIC_KEYS)


def _spliced(filler: Filling, item: Map, scope: Scope) -> Filled:
    """Return the items of an item's `part` or `group`."""
    filled = _part(filler, item, scope) if "part" in item else filler.fill(item["group"], scope)
    return _chained(item.place, [filled])


def _part(filler: Filling, item: Map, scope: Scope) -> Filled:
    """Fill in the part that an item names, with the arguments in its `with`."""
    name, origin = filler.fill(item["part"], scope)
    decision, parts = origin.as_decision(), filler.layout.sections["parts"]
    arguments = item.get("with", Map(item.place))
    if not isinstance(arguments, Map):
        filler.mistake(
            English('"with" takes names and values'), arguments.place, English("write it like {colour: red}")
        )
    elif not isinstance(name, Scalar):
        filler.mistake(English('"part" takes a name'), item.key_places["part"], suggest("", parts))
    elif name.text in parts:
        given = {key: filler.fill(value, scope) for key, value in arguments.items()}
        # One whose lookup has no answer is left out, and so decides which names the part knows.
        decisions = [value.trace._replace(inserted=()) for value in given.values()]
        inner = scope.with_arguments({key: value.node for key, value in given.items() if value.node is not None}, item)
        filled = filler.part(name.text, inner.entering(f'the part "{name.text}"', name.place, item))
        return filled.after(decision, *decisions, Trace(parts=frozenset([name.text])))
    elif not name.broken and not (filler.surveying and name.parameters):
        filler.mistake(English(f"unknown part {quoted(name.text)}"), name.place, suggest(name.text, parts))
    return Filled(None, decision)
