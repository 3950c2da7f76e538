"""The `row` element sets elements side by side, and may run on to further pieces."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from printgen.compose import box
from printgen.compose.composed import Composed, Ended, Rest, combined
from printgen.compose.context import Context, Room
from printgen.compose.drawable import Drawable, drawable
from printgen.definition.spec.checking import option, required
from printgen.definition.spec.elements import Box, Child, Children, Element
from printgen.definition.spec.values import AUTO, FILL, Distance, YesNo, whole_number
from printgen.model.frame import Frame
from printgen.model.units import MM


@dataclass(frozen=True, eq=False)
class _RemainingChildren(Rest):
    children: list[Element]


class RowElement(Drawable):
    """A row sets elements from left to right. Those without a `width` share the remaining width equally."""

    kind = "row"
    row: Children = required("The elements.")
    gap: Distance = option(4 * MM, "The space between the elements.")
    spread: YesNo = option(False, "Widens the gaps to fill the width.")
    at_most: Annotated[int, whole_number(1, 100)] | None = option(
        None, "The most elements on one piece. The rest continue on further pieces."
    )
    spare: Child | None = option(None, "With `at-most`: an element to print once if the last piece has an empty place.")

    def is_elastic(self) -> bool:
        # A child with `height: fill` takes the height of its neighbours, so it counts only if all are like that.
        setting_height = [child for child in self.row if not box.fills(child.box.height)]
        return any(map(box.is_elastic, setting_height or self.row))

    def idle_keys(self, box: Box) -> Iterator[tuple[str, str]]:
        if self.spare and not self.at_most:
            yield "spare", 'without "at-most"'
        if self.spread and box.width == AUTO:
            yield "spread", 'with "width: auto"'
        if self.spread and self.row and not self.at_most and all(child.box.width is None for child in self.row):
            yield "spread", 'while the elements fill the row; give them a "width", such as auto'

    def compose(self, room: Room, context: Context) -> Composed:
        if self in context.ended:
            return Composed(Frame(0, 0))
        rest = context.rest_of(self, _RemainingChildren)
        pending = rest.children if rest else list(self.row)
        places = self.at_most or len(pending)
        children, remaining = pending[:places], pending[places:]
        if self.spare and len(children) < places:
            children.append(self.spare)
        if not children:
            return Composed(Frame(0, 0))
        parts = self._share_width(children, places, room, context)
        composed = combined(self._side_by_side(children, [part.frame for part in parts], room), parts)
        if not self.at_most:
            return composed
        if composed.rests:  # a child runs on, so the next piece has the same children
            remaining = pending
        if remaining:
            return composed.with_rest(_RemainingChildren(self, remaining))
        return composed.with_findings(Ended(self))

    def _side_by_side(self, children: list[Element], frames: list[Frame], room: Room) -> Frame:
        tops, baseline = _align_vertically(children, frames, room)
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
        """Compose each child in its share of the row's width. Empty places keep a share too."""
        free_width = room.width - self.gap * (places - 1)
        weights = [_width_weight(child) for child in children]
        fills_width = [box.fills(child.box.width or FILL) for child in children]
        remaining_weight = sum(weights) + places - len(children)
        # Width that a child leaves unused is not passed on, so that equal elements come out equal.
        keeps_shares = self.at_most or not (room.wide and any(fills_width))
        parts = {}
        # Children with a width of their own go first, then those that take up to a share, then those that fill.
        for index in sorted(range(len(children)), key=lambda index: (weights[index] > 0, fills_width[index])):
            box.refuse_free_placement(children[index])
            weight = weights[index]
            width = max(0.0, free_width) * (weight / remaining_weight if weight else 1.0)
            parts[index] = box.compose(children[index], Room(width, room.height, room.wide), context, room)
            free_width -= width if weight and keeps_shares else parts[index].frame.width
            remaining_weight -= weight
        filling_height = [index for index, child in enumerate(children) if box.fills(child.box.height)]
        if not room.tall and 0 < len(filling_height) < len(children):
            height = max(part.frame.height for index, part in parts.items() if index not in filling_height)
            for index in filling_height:
                parts[index] = box.compose(children[index], Room(parts[index].frame.width, height), context, room)
        return [parts[index] for index in range(len(children))]


def _width_weight(child: Element) -> float:
    """Return how many shares of the remaining width a child takes, or 0 if it has a width of its own."""
    width = child.box.width or FILL
    if width == AUTO and drawable(child).is_elastic():
        return 1.0
    return width.weight


def _align_vertically(children: list[Element], frames: list[Frame], room: Room) -> tuple[list[float], float | None]:
    """Return the y of each child's top, and the row's baseline."""
    on_baseline = {
        index: frame.baseline
        for index, (child, frame) in enumerate(zip(children, frames, strict=True))
        if child.box.valign == "baseline" and frame.baseline is not None
    }
    baseline = max(on_baseline.values(), default=None)
    height = room.height if room.tall else max(frame.height for frame in frames)
    sinking = room.sinking if room.tall else 0.0
    tops = [
        (height - frame.height) * (box.VERTICAL[child.box.valign] if child.box.valign else sinking)
        for child, frame in zip(children, frames, strict=True)
    ]
    if baseline is not None:
        depth = max(frames[index].height - own for index, own in on_baseline.items())
        baseline += max(0.0, height - baseline - depth) * sinking
    for index, child_baseline in on_baseline.items():
        tops[index] = (baseline or 0.0) - child_baseline
    if baseline is None and frames[0].baseline is not None:
        baseline = tops[0] + frames[0].baseline
    return tops, baseline
