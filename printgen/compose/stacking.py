"""Stacking elements from top to bottom, as on a piece's side, in a column or in a table's cell."""

from collections.abc import Sequence

from printgen.compose import box, idle_keys
from printgen.compose.composed import Composed, combined
from printgen.compose.context import Context, NoRoomError, Room
from printgen.definition.spec.elements import Element
from printgen.messages.message import English
from printgen.model.frame import Frame, Item
from printgen.model.units import TOLERANCE, Size


def stack(children: Sequence[Element], gap: float, room: Room, context: Context) -> Composed:
    """Compose the children one below another. Those with `at` are placed freely, and take no room from the others."""
    flowing = [child for child in children if not child.box.at]
    has_free = len(flowing) < len(children)
    if not room.wide and not has_free:
        widths = [part.frame.width for part in _share_height(flowing, gap, room, context)]
        room = room._replace(width=max(widths, default=0.0), wide=True)
    flowing_parts = _share_height(flowing, gap, room, context)
    next_parts, parts, items, y = iter(flowing_parts), [], list[Item](), 0.0
    if has_free:  # the stack then takes all the height, which leaves its box none to place it in
        used = sum(part.frame.height + gap for part in flowing_parts) - gap
        y = max(0.0, room.height - used) * room.sinking
    first_baseline = flowing_parts[0].frame.baseline if flowing_parts else None
    baseline = None if first_baseline is None else y + first_baseline
    for child in children:
        if child.box.at:
            part, left, top = _place_freely(child, room, context)
        else:
            part = next(next_parts)
            if child.box.valign:
                part = part.with_findings(*idle_keys.in_stack(child))
            left, top = (room.width - part.frame.width) * box.leaning_of(child, context), y
            y += part.frame.height + gap
        parts.append(part)
        items.append(part.frame.at(left, top))
    height = room.height if has_free else max(0.0, y - gap)
    return combined(Frame(room.width, height, items, baseline), parts)


def _share_height(children: list[Element], gap: float, room: Room, context: Context) -> list[Composed]:
    """Share out the height: first to the rigid children, then to the elastic, and last to those that fill."""
    rigid: list[int] = []
    elastic: list[int] = []
    weights: dict[int, float] = {}
    for index, child in enumerate(children):
        if child.box.height and child.box.height.weight:
            weights[index] = child.box.height.weight
        else:
            (elastic if box.is_elastic(child) else rigid).append(index)
    shares = dict.fromkeys(rigid, 1.0)
    # An elastic element shares with those that fill, unless they are only space.
    rivals = sum(children[index].content.kind != "space" for index in weights)
    for served, index in enumerate(elastic):
        shares[index] = 1 / (len(elastic) - served + rivals)
    remaining_weight = sum(weights.values())
    for index, weight in weights.items():
        shares[index] = weight / remaining_weight
        remaining_weight -= weight
    parts, height_left = {}, room.height - gap * (len(children) - 1)
    for index, share in shares.items():
        offered = Room(room.width, max(0.0, height_left) * share, room.wide)
        parts[index] = box.compose(children[index], offered, context, room)
        height_left -= parts[index].frame.height
    return [parts[index] for index in range(len(children))]


def _place_freely(child: Element, room: Room, context: Context) -> tuple[Composed, float, float]:
    """Compose a child that has `at`, and return it with the x and y of its top left corner."""
    assert child.box.at
    x, y = child.box.at[0].within(room.width), child.box.at[1].within(room.height)
    across, down = box.leaning_of(child, context), box.VERTICAL[child.box.valign]
    reach = Size(_reach(x, room.width, across), _reach(y, room.height, down))
    if min(reach) < -TOLERANCE:
        message = English(f"{child.content.kind} does not fit: its spot is outside the room")
        raise NoRoomError(message, child.place, English('"at" counts from the top left corner, inside the margin'))
    part = box.compose(child, Room(*reach, wide=box.fills(child.box.width)), context, room)
    return part, x - part.frame.width * across, y - part.frame.height * down


def _reach(spot: float, room: float, share_before: float) -> float:
    """Return the greatest length that stays in the room with this share of it before the spot.

    It is negative if the spot is outside.
    """
    limits = []
    for length, share in ((spot, share_before), (room - spot, 1 - share_before)):
        if share:
            limits.append(length / share)
        elif length < -TOLERANCE:
            limits.append(length)
    return min(limits)
