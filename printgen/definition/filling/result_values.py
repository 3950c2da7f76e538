"""This module gives the value of a placeholder that asks for a plan's results. Without any, it is empty."""

from collections.abc import Iterable

from printgen.definition import results
from printgen.definition.filling.scope import Filling, Scope
from printgen.definition.filling.trace import NO_TRACE, Filled, Trace, joined
from printgen.definition.source.nodes import Map, Scalar, Seq
from printgen.messages.problems import Place
from printgen.model.spans import Span


def result_value(filler: Filling, name: str, place: Place, scope: Scope) -> Filled:
    """Return the value of one of `results.NAMES`."""
    known = filler.results
    if name in results.OF_THE_PLAN:
        return Filled(_text(known.values.get(name, ""), name, place))
    if name in results.LISTS:
        return Filled(Seq(place, _texts(filler, known.lists.get(name, ()), name, place)))
    if name == results.STANDINGS:
        players = _texts(filler, known.players, name, place)
        return Filled(Seq(place, [Map.of(results.PLAYER_KEY, player) for player in players]))
    player, by_player = _key(filler, results.PLAYER_KEY, place, scope)
    if name in results.OF_A_PLAYER:
        return Filled(_text(known.players.get(player, {}).get(name, ""), name, place), by_player)
    points = known.round_points.get(player, {})
    if name == results.POINTS_BY_ROUND:
        return Filled(Seq(place, _texts(filler, points.values(), name, place)), by_player)
    round_number, by_round = _key(filler, results.ROUND_KEY, place, scope)
    return Filled(_text(points.get(round_number, ""), name, place), joined([by_player, by_round]))


def _key(filler: Filling, name: str, place: Place, scope: Scope) -> tuple[str, Trace]:
    """Return the player or the round that the nearest turn, or else the copy, is about."""
    if name not in scope.names and name not in filler.values:
        return "", NO_TRACE
    node, trace = filler.named(name, place, scope)
    assert isinstance(node, Scalar)
    return node.text, trace.as_decision()


def _texts(filler: Filling, texts: Iterable[str], name: str, place: Place) -> list[Scalar]:
    """Return the items of a list. A survey gets one, so that what is repeated is checked."""
    return [_text(text, name, place) for text in ([""] if filler.surveying else texts)]


def _text(text: str, name: str, place: Place) -> Scalar:
    return Scalar(text, place, (Span(text, origin="value"),), frozenset([name]))
