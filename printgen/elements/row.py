"""Elements side by side, running on to further pieces where there are too many."""

from typing import Annotated

from printgen.compose import box
from printgen.compose.setting import Drawable, Leftover, Room, Setting, drawable
from printgen.definition.spec.checking import option, required
from printgen.definition.spec.elements import Child, Children, Element
from printgen.definition.spec.values import AUTO, FILL, Distance, YesNo, whole
from printgen.model.frame import Frame, Item, Tag
from printgen.model.units import MM


class Row(Drawable):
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

    def compose(self, room: Room, setting: Setting) -> Frame:
        children, items = list(self.row), list[Item]()
        places = self.at_most or len(children)
        if self.at_most:
            # On pieces that another element has run on to, a row with nothing left over starts afresh.
            children = setting.carried.get(id(self), children)
            children, rest = children[:places], children[places:]
            items += [Tag(Leftover(self, rest))] if rest else []
            children += [self.spare] if self.spare and len(children) < places else []
        if not children:
            return Frame(0, 0)
        frames = self._share_width(children, places, room, setting)
        tops, baseline = _tops(children, frames, room)
        width = sum(frame.width for frame in frames) + self.gap * (len(frames) - 1)
        spreading = self.spread and room.wide and len(frames) > 1
        gap = self.gap + ((room.width - width) / (len(frames) - 1) if spreading else 0)
        x = 0.0
        for frame, top in zip(frames, tops, strict=True):
            items.append(frame.at(x, top))
            x += frame.width + gap
        height = max(top + frame.height for frame, top in zip(frames, tops, strict=True))
        return Frame(x - gap, room.height if room.tall else height, items, baseline)

    def _share_width(self, children: list[Element], places: int, room: Room, setting: Setting) -> list[Frame]:
        left = room.width - self.gap * (places - 1)
        weights = {child: _weight(child) for child in children}
        waiting = sum(weights.values()) + places - len(children)
        has_filler = room.wide and any(box.fills(child.box.width or FILL) for child in children)
        frames: dict[Element, Frame] = {}
        # Those that need what they need go first, then those that take up to a share, then those that fill.
        for child in sorted(children, key=lambda child: (weights[child] > 0, box.fills(child.box.width or FILL))):
            box.refuse_free_placement(child)
            width = max(0.0, left) * (weights[child] / waiting if weights[child] else 1.0)
            frames[child] = box.compose(child, Room(width, room.height, room.wide), setting, room)
            # What one leaves of its share is not handed on, so that like elements come out alike.
            left -= width if weights[child] and (self.at_most or not has_filler) else frames[child].width
            waiting -= weights[child]
        matching = [child for child in children if box.fills(child.box.height)]
        if not room.tall and 0 < len(matching) < len(children):
            height = max(frames[child].height for child in children if child not in matching)
            for child in matching:
                frames[child] = box.compose(child, Room(frames[child].width, height), setting, room)
        return [frames[child] for child in children]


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
