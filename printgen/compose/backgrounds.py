"""Flat colours and images at an edge: they follow rounded corners, and run into the bleed. Text is never touched."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from printgen.model import outlines
from printgen.model.colours import Colour
from printgen.model.frame import Frame, Item, Nested, Path, Picture
from printgen.model.geometry import Area, Rect, Transform
from printgen.model.units import Insets, fits

_MAX_TOUCHING_GAP = 0.1  # pt


def filled_area(area: Area, colour: Colour) -> Path:
    """Return an area filled with a flat colour."""
    return Path([outlines.of_area(area)], fill=colour, area=area)


def rounded_picture(picture: Picture, radius: float) -> Nested:
    window = picture.window
    return Frame(window.right, window.bottom, [picture], clip=Area(window, radius)).at(0, 0)


def with_rounded_item(frame: Frame, radius: float) -> Frame:
    """Return the frame of one image or rectangle with that item's corners rounded, wherever in its box it stands."""

    def rounded(leaf: Path | Picture, transform: Transform) -> Item:
        if isinstance(leaf, Picture):
            return rounded_picture(leaf, radius / transform.scale)
        if leaf.area is None:
            return leaf
        area = Area(leaf.area.rect, max(0.0, radius / transform.scale - (leaf.stroke.width / 2 if leaf.stroke else 0)))
        return replace(leaf, outlines=[outlines.of_area(area)], area=area)

    return _Rewrite(lambda _bounds: True, rounded).apply(frame, Transform())


def clipped_to_corners(frame: Frame, corners: Area, clip: Area) -> Frame:
    """Return the frame with each colour and picture that reaches outside `corners` clipped to `clip`."""

    def sticks_out(bounds: Rect) -> bool:
        return not all(map(corners.holds, bounds.corners()))

    def clipped(leaf: Path | Picture, transform: Transform) -> Item:
        if isinstance(leaf, Picture):
            rect = leaf.window
        elif leaf.area and not leaf.stroke:
            rect = leaf.area.rect
        else:
            return leaf
        if not sticks_out(transform.bounds(rect)):
            return leaf
        alone = Frame(rect.right, rect.bottom, [leaf])
        return Nested(Frame(*frame.size, [Nested(alone, transform)], clip=clip), transform.inverse())

    return _Rewrite(sticks_out, clipped).apply(frame, Transform())


def into_bleed(frame: Frame, outline: Area, bleed: float) -> Frame:
    """Return a side of a piece with each colour and picture that touches its outline extended into the bleed."""
    piece = outline.rect

    def beyond(rect: Rect, transform: Transform) -> Insets:
        """Return how far each side of the rectangle must grow to reach the edge of the bleed."""
        if transform.sin and transform.cos:  # slanted, it touches with a corner at the most
            return Insets()
        edge = transform.inverse().bounds(piece)
        gaps = (rect.y - edge.y, edge.right - rect.right, edge.bottom - rect.bottom, rect.x - edge.x)
        return Insets(
            *(gap + bleed / transform.scale if gap * transform.scale < _MAX_TOUCHING_GAP else 0.0 for gap in gaps)
        )

    def grown_area(area: Area, transform: Transform) -> Area:
        return area._replace(
            beyond=beyond(area.rect, transform),
            is_flush=fits(area.corner_radius * transform.scale, outline.corner_radius),
        )

    def grown(leaf: Path | Picture, transform: Transform) -> Item:
        if isinstance(leaf, Picture):
            window = grown_area(Area(leaf.window), transform).bounds
            return Picture.covering(leaf.image, window, leaf.ink) if leaf.fills and window != leaf.window else leaf
        if leaf.area and leaf.fill and not leaf.stroke and any((area := grown_area(leaf.area, transform)).beyond):
            return filled_area(area, leaf.fill)
        return leaf

    inside = piece.grown(-_MAX_TOUCHING_GAP)
    return _Rewrite(lambda bounds: not inside.holds(bounds), grown, grown_area).apply(frame, Transform())


class _Rewrite(NamedTuple):
    """A change to the paths, pictures and clips of a frame. Unchanged frames are kept, so copies go on sharing them."""

    concerns: Callable[[Rect], bool]  # whether a frame with these bounds may need changing
    leaf: Callable[[Path | Picture, Transform], Item]
    clip: Callable[[Area, Transform], Area] = lambda area, _at: area

    def apply(self, frame: Frame, transform: Transform) -> Frame:
        items = [self._item(item, transform) for item in frame.items]
        clip = frame.clip and self.clip(frame.clip, transform)
        if clip == frame.clip and all(new is old for new, old in zip(items, frame.items, strict=True)):
            return frame
        return Frame(*frame.size, items, frame.baseline, frame.place, clip)

    def _item(self, item: Item, transform: Transform) -> Item:
        if isinstance(item, Path | Picture):
            return self.leaf(item, transform)
        if not isinstance(item, Nested):
            return item
        inner = transform.after(item.transform)
        if not self.concerns(inner.bounds(Rect(0, 0, *item.frame.size))):
            return item
        changed = self.apply(item.frame, inner)
        return item if changed is item.frame else Nested(changed, item.transform)
