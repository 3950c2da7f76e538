"""Elements side by side, running on to further pieces where there are too many."""

from dataclasses import dataclass
from typing import Annotated

from printgen.compose import box
from printgen.compose.composed import Composed, Ended, Rest, gathered
from printgen.compose.context import Context, Room
from printgen.compose.drawable import Drawable, drawable
from printgen.definition.spec.checking import option, required
from printgen.definition.spec.elements import Child, Children, Element
from printgen.definition.spec.values import AUTO, FILL, Distance, YesNo, whole
from printgen.model.frame import Frame
from printgen.model.units import MM


@dataclass(frozen=True, eq=False)
class _ChildrenLeft(Rest):
    children: list[Element]


class RowElement(Drawable):
    """Elements from left to right. Those without a `width` share what is left equally."""

    kind = "row"
    row: Children = required("The elements.")
    gap: Distance = option(4 * MM, "Room between them.")
    spread: YesNo = option(False, "Puts width that is left over between the elements.")
    at_most: Annotated[int, whole(1, 100)] | None = option(None, "Elements to a piece. The rest run on to more pieces.")
    spare: Child | None = option(None, "With `at-most`: an element for a place that stays empty on the last piece.")

    def is_elastic(self) -> bool:
        # Those that fill only match their neighbours, if they have any.
        setting_height = [child for child in self.row if not box.fills(child.box.height)]
        return any(map(box.is_elastic, setting_height or self.row))

    def compose(self, room: Room, context: Context) -> Composed:
        if self in context.ended:
            return Composed(Frame(0, 0))
        earlier = context.rest_of(self, _ChildrenLeft)
        waiting = earlier.children if earlier else list(self.row)
        places = self.at_most or len(waiting)
        children, left = waiting[:places], waiting[places:]
        if self.spare and len(children) < places:
            children.append(self.spare)
        if not children:
            return Composed(Frame(0, 0))
        parts = self._share_width(children, places, room, context)
        composed = gathered(self._side_by_side(children, [part.frame for part in parts], room), parts)
        if not self.at_most:
            return composed
        if composed.rests:  # one of these runs on, so the next must wait
            left = waiting
        return composed.leaving(_ChildrenLeft(self, left)) if left else composed.finding(Ended(self))

    def _side_by_side(self, children: list[Element], frames: list[Frame], room: Room) -> Frame:
        tops, baseline = _tops(children, frames, room)
        gap = self.gap
        if self.spread and room.wide and len(frames) > 1:
            gap = (room.width - sum(frame.width for frame in frames)) / (len(frames) - 1)
        items, x, height = [], 0.0, 0.0
        for frame, top in zip(frames, tops, strict=True):
            items.append(frame.at(x, top))
            x += frame.width + gap
            height = max(height, top + frame.height)
        return Frame(x - gap, room.height if room.tall else height, items, baseline)

    def _share_width(self, children: list[Element], places: int, room: Room, context: Context) -> list[Composed]:
        left = room.width - self.gap * (places - 1)
        weights = [_weight(child) for child in children]
        filling = [box.fills(child.box.width or FILL) for child in children]
        waiting = sum(weights) + places - len(children)
        # What one leaves of its share is not handed on, so that like elements come out alike.
        keeps_shares = self.at_most or not (room.wide and any(filling))
        parts = {}
        # Those that need what they need go first, then those that take up to a share, then those that fill.
        for index in sorted(range(len(children)), key=lambda index: (weights[index] > 0, filling[index])):
            box.refuse_free_placement(children[index])
            weight = weights[index]
            width = max(0.0, left) * (weight / waiting if weight else 1.0)
            parts[index] = box.compose(children[index], Room(width, room.height, room.wide), context, room)
            left -= width if weight and keeps_shares else parts[index].frame.width
            waiting -= weight
        matching = [index for index, child in enumerate(children) if box.fills(child.box.height)]
        if not room.tall and 0 < len(matching) < len(children):
            height = max(part.frame.height for index, part in parts.items() if index not in matching)
            for index in matching:
                parts[index] = box.compose(children[index], Room(parts[index].frame.width, height), context, room)
        return [parts[index] for index in range(len(children))]


def _weight(child: Element) -> float:
    width = child.box.width or FILL
    return width.weight or float(width == AUTO and drawable(child).is_elastic())


def _tops(children: list[Element], frames: list[Frame], room: Room) -> tuple[list[float], float | None]:
    on_baseline = {
        index: frame.baseline
        for index, (child, frame) in enumerate(zip(children, frames, strict=True))
        if child.box.valign == "baseline" and frame.baseline is not None
    }
    baseline = max(on_baseline.values(), default=None)
    height = room.height if room.tall else max(frame.height for frame in frames)
    tops = [
        (height - frame.height) * box.VERTICAL[child.box.valign] for child, frame in zip(children, frames, strict=True)
    ]
    for index, own in on_baseline.items():
        tops[index] = (baseline or 0.0) - own
    if baseline is None and frames[0].baseline is not None:
        baseline = tops[0] + frames[0].baseline
    return tops, baseline
