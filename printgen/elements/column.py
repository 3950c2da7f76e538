"""Elements from top to bottom, and freely placed ones among them."""

from collections.abc import Sequence

from printgen.compose import box
from printgen.compose.setting import Drawable, NoRoomError, Room, Setting
from printgen.definition.spec.checking import option, required
from printgen.definition.spec.elements import Children, Element
from printgen.definition.spec.values import Distance
from printgen.model.frame import Frame, Nested
from printgen.model.problems import BadValueError
from printgen.model.units import MM, TOLERANCE, Size, fits


class Column(Drawable):
    """Elements from top to bottom. Those with a set height get it first; grids and figures take what is left."""

    kind = "column"
    column: Children = required("The elements.")
    gap: Distance = option(2 * MM, "Room between them.")
    narrow: Distance = option(0.0, "With less width than this, `if-narrow` is printed instead.")
    if_narrow: Children = option((), "The elements for a narrow column, as on a quarter sheet.")

    def verify(self) -> None:
        if bool(self.narrow) != bool(self.if_narrow):
            raise BadValueError('"narrow" and "if-narrow" go together', "give both, or neither")

    def is_elastic(self) -> bool:
        return any(child.box.at or box.is_elastic(child) for child in (*self.column, *self.if_narrow))

    def compose(self, room: Room, setting: Setting) -> Frame:
        return stack(self.column if fits(self.narrow, room.width) else self.if_narrow, self.gap, room, setting)


def stack(children: Sequence[Element], gap: float, room: Room, setting: Setting) -> Frame:
    flowing = [child for child in children if not child.box.at]
    has_free = len(flowing) < len(children)
    if not room.wide and not has_free:
        widths = [frame.width for frame in _share_height(flowing, gap, room, setting).values()]
        room = room._replace(width=max(widths, default=0.0), wide=True)
    frames = _share_height(flowing, gap, room, setting)
    placed, y = {}, 0.0
    for child in flowing:
        frame = frames[child]
        placed[child] = frame.at((room.width - frame.width) * box.leaning_of(child, setting), y)
        y += frame.height + gap
    items = [placed.get(child) or _place_freely(child, room, setting) for child in children]
    baseline = frames[flowing[0]].baseline if flowing else None
    return Frame(room.width, room.height if has_free else max(0.0, y - gap), items, baseline)


def _share_height(children: list[Element], gap: float, room: Room, setting: Setting) -> dict[Element, Frame]:
    filling = [child for child in children if box.fills(child.box.height)]
    elastic = [child for child in children if box.is_elastic(child) and not box.fills(child.box.height)]
    frames: dict[Element, Frame] = {}
    left = room.height - gap * (len(children) - 1)

    def serve(child: Element, share: float) -> None:
        nonlocal left
        frames[child] = box.compose(child, Room(room.width, max(0.0, left) * share, room.wide), setting, room)
        left -= frames[child].height

    for child in children:
        if not box.is_elastic(child):
            serve(child, 1)
    # An elastic element shares with those that fill, unless they are only space.
    rivals = sum(child.content.kind != "space" for child in filling)
    for served, child in enumerate(elastic):
        serve(child, 1 / (len(elastic) - served + rivals))
    weights = [child.box.height.weight for child in filling if child.box.height]
    for served, child in enumerate(filling):
        serve(child, weights[served] / sum(weights[served:]))
    return frames


def _place_freely(child: Element, room: Room, setting: Setting) -> Nested:
    assert child.box.at
    x, y = child.box.at[0].within(room.width), child.box.at[1].within(room.height)
    across, down = box.leaning_of(child, setting), box.VERTICAL[child.box.valign]
    reach = Size(_reach(x, room.width, across), _reach(y, room.height, down))
    if min(reach) < -TOLERANCE:
        message = f"{child.content.kind} does not fit: its spot is outside the room"
        raise NoRoomError(message, child.place, '"at" counts from the top left corner, inside the margin')
    frame = box.compose(child, Room(*reach, wide=box.fills(child.box.width)), setting, room)
    return frame.at(x - frame.width * across, y - frame.height * down)


def _reach(spot: float, room: float, share_before: float) -> float:
    """The longest thing that stays in the room, with this share of it before the spot."""
    sides = ((spot, share_before), (room - spot, 1 - share_before))
    return min(length / share if share else room if length >= -TOLERANCE else length for length, share in sides)
