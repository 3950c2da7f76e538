"""Flat colours and images at an edge: they follow rounded corners, and run into the bleed. Text is never touched."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from printgen.model import outlines
from printgen.model.colours import Colour
from printgen.model.frame import Frame, Item, Nested, Path, Picture
from printgen.model.geometry import Area, Rect, Transform
from printgen.model.units import Insets, fits

_TOUCHING = 0.1  # pt


def ground(area: Area, colour: Colour) -> Path:
    return Path([outlines.of_area(area)], fill=colour, area=area)


def rounded_picture(picture: Picture, radius: float) -> Nested:
    window = picture.window
    return Frame(window.right, window.bottom, [picture], clip=Area(window, radius)).at(0, 0)


def with_own_corners(frame: Frame, radius: float) -> Frame:
    """The frame of one image or rectangle, rounded wherever in its box it stands."""

    def rounded(leaf: Path | Picture, at: Transform) -> Item:
        if isinstance(leaf, Picture):
            return rounded_picture(leaf, radius / at.scale)
        if leaf.area is None:
            return leaf
        area = Area(leaf.area.rect, max(0.0, radius / at.scale - (leaf.stroke.width / 2 if leaf.stroke else 0)))
        return replace(leaf, outlines=[outlines.of_area(area)], area=area)

    return _Change(lambda _bounds: True, rounded).of(frame, Transform())


def within(frame: Frame, corners: Area, clip: Area) -> Frame:
    """What reaches outside `corners` shows only inside `clip`."""

    def sticks_out(bounds: Rect) -> bool:
        return not all(map(corners.holds, bounds.corners()))

    def clipped(leaf: Path | Picture, at: Transform) -> Item:
        if isinstance(leaf, Picture):
            rect = leaf.window
        elif leaf.area and not leaf.stroke:
            rect = leaf.area.rect
        else:
            return leaf
        if not sticks_out(at.bounds(rect)):
            return leaf
        alone = Frame(rect.right, rect.bottom, [leaf])
        return Nested(Frame(*frame.size, [Nested(alone, at)], clip=clip), at.inverse())

    return _Change(sticks_out, clipped).of(frame, Transform())


def into_bleed(frame: Frame, outline: Area, bleed: float) -> Frame:
    """`frame` is a whole side of a piece with this outline."""
    piece = outline.rect

    def beyond(rect: Rect, at: Transform) -> Insets:
        if at.sin and at.cos:  # slanted, it touches with a corner at the most
            return Insets()
        edge = at.inverse().bounds(piece)
        gaps = (rect.y - edge.y, edge.right - rect.right, edge.bottom - rect.bottom, rect.x - edge.x)
        return Insets(*(gap + bleed / at.scale if gap * at.scale < _TOUCHING else 0.0 for gap in gaps))

    def grown_area(area: Area, at: Transform) -> Area:
        return area._replace(beyond=beyond(area.rect, at), is_flush=fits(area.corner * at.scale, outline.corner))

    def grown(leaf: Path | Picture, at: Transform) -> Item:
        if isinstance(leaf, Picture):
            window = grown_area(Area(leaf.window), at).bounds
            return Picture.covering(leaf.image, window, leaf.ink) if leaf.fills and window != leaf.window else leaf
        if leaf.area and leaf.fill and not leaf.stroke and any((area := grown_area(leaf.area, at)).beyond):
            return ground(area, leaf.fill)
        return leaf

    inside = piece.grown(-_TOUCHING)
    return _Change(lambda bounds: not inside.holds(bounds), grown, grown_area).of(frame, Transform())


class _Change(NamedTuple):
    """Only the frames that it changes are made anew, so copies go on sharing the rest."""

    concerns: Callable[[Rect], bool]  # a frame with these bounds
    leaf: Callable[[Path | Picture, Transform], Item]
    clip: Callable[[Area, Transform], Area] = lambda area, _at: area

    def of(self, frame: Frame, at: Transform) -> Frame:
        items = [self._item(item, at) for item in frame.items]
        clip = frame.clip and self.clip(frame.clip, at)
        if clip == frame.clip and all(new is old for new, old in zip(items, frame.items, strict=True)):
            return frame
        return Frame(*frame.size, items, frame.baseline, frame.place, clip)

    def _item(self, item: Item, at: Transform) -> Item:
        if isinstance(item, Path | Picture):
            return self.leaf(item, at)
        if not isinstance(item, Nested):
            return item
        inner = at.after(item.transform)
        if not self.concerns(inner.bounds(Rect(0, 0, *item.frame.size))):
            return item
        changed = self.of(item.frame, inner)
        return item if changed is item.frame else Nested(changed, item.transform)
