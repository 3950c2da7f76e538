"""A `repeat` to its turns: a scope for each, which knows that turn's values by name."""

from printgen.definition.filling import omissions
from printgen.definition.filling.scope import Filling, Scope
from printgen.definition.filling.trace import Filled, Trace
from printgen.definition.source.nodes import Map, Node, Scalar, Seq
from printgen.model import units
from printgen.model.problems import BadValueError, Place
from printgen.model.spans import Span

MOST_REPEATS = 1000


def turns_of(filler: Filling, item: Map, scope: Scope) -> tuple[list[Scope], Trace]:
    """The trace says what decided the turns."""
    times, origin = filler.fill(item["repeat"], scope)
    if times is None:
        omissions.tell_of_unanswered(filler, item["repeat"])
    if isinstance(times, Seq):
        entries, decision = list(times), origin._replace(inserted=())
    else:
        entries, decision = _counted(filler, times, item.key_places["repeat"]), origin.as_decision()
    each = Trace(origin.decided_by)
    alias = item.get("as")
    name = alias.text if isinstance(alias, Scalar) else "item"
    turns = []
    for index, entry in enumerate(entries):
        names = entry if isinstance(entry, Map) else {name: entry}
        turns.append(scope.knowing({key: Filled(value, each) for key, value in names.items()}, (item, index)))
    return turns, decision


def _counted(filler: Filling, times: Node | None, place: Place) -> list[Node]:
    count = 1
    if isinstance(times, Map):
        filler.mistake('"repeat" takes a number or a list', times.place, "write it like 3 or [red, blue]")
    elif isinstance(times, Scalar) and not times.broken:
        try:
            count = units.parse_whole(times.text, 0, MOST_REPEATS)
        except BadValueError as failure:
            if not (filler.surveying and times.parameters):
                filler.report.add(failure.at(times.place, "repeat"))
    if filler.surveying:
        count = 1
    return [Scalar(number, place, (Span(number),)) for number in map(str, range(1, count + 1))]
