"""The press's dark dashes would vanish on a dark piece, so there they get a white line beneath them."""

from functools import lru_cache

from printgen.model.colours import WHITE, Colour
from printgen.model.frame import Frame, Item, Nested, Path, Picture, Stroke
from printgen.model.geometry import Rect, Transform
from printgen.model.sheets import Impression, Placement, Sheet
from printgen.press.marks import FOLD, GUIDE

_BENEATH = Stroke(GUIDE.width, WHITE)  # no wider than the dashes, so that the cut takes it away
_DARKEST_LIGHT = 0.55  # on a scale from black at 0 to white at 1
_REACH = 0.5  # ink that is this near a piece's edge lies under the dashes


def with_visible_guides(sheet: Sheet) -> Sheet:
    """Return the sheet with white between the dashes of its guides, if any piece is dark at its edge."""
    placements = sheet.front.placements
    frames = [placement.impression.frame for placement in placements]
    with_guides = {frame for frame in frames if any(map(_is_guide, frame.items))}
    if not with_guides or not any(_has_dark_edge(frame) for frame in frames if frame not in with_guides):
        return sheet
    shown = [
        _underlaid(placement) if frame in with_guides else placement
        for placement, frame in zip(placements, frames, strict=True)
    ]
    return sheet._replace(front=sheet.front._replace(placements=shown))


def _is_guide(item: Item) -> bool:
    return isinstance(item, Path) and (item.stroke is GUIDE or item.stroke is FOLD)


def _underlaid(placement: Placement) -> Placement:
    return placement._replace(impression=Impression(_on_white(placement.impression.frame)))


@lru_cache(maxsize=16)  # Sheets share their marks, which are then stored once.
def _on_white(marks: Frame) -> Frame:
    beneath = [Path(item.outlines, _BENEATH) for item in marks.items if isinstance(item, Path) and _is_guide(item)]
    return Frame(*marks.size, [*beneath, *marks.items])


@lru_cache(maxsize=64)
def _has_dark_edge(piece: Frame) -> bool:
    inside = Rect(0, 0, *piece.size).grown(-_REACH)
    return any(_is_dark_outside(item, Transform(), inside) for item in piece.items)


def _is_dark_outside(item: Item, transform: Transform, inside: Rect) -> bool:
    """Return whether the item may put dark ink outside the rectangle. Any picture may."""
    if isinstance(item, Nested):
        inner = transform.after(item.transform)
        if inside.holds(inner.bounds(Rect(0, 0, *item.frame.size))):
            return False
        return any(_is_dark_outside(child, inner, inside) for child in item.frame.items)
    if isinstance(item, Picture):
        return not inside.holds(transform.bounds(item.window))
    if not isinstance(item, Path) or not item.outlines:
        return False
    dark_width = item.stroke.width if item.stroke and _is_dark(item.stroke.colour) else 0.0
    if dark_width <= GUIDE.width and not _is_dark(item.fill):
        return False
    points = [point for start, steps, _closed in item.outlines for step in ((start,), *steps) for point in step]
    return not inside.holds(transform.bounds(Rect.around(points).grown(dark_width / 2)))


def _is_dark(colour: Colour | None) -> bool:
    if colour is None:
        return False
    red, green, blue = colour
    return 0.3 * red + 0.59 * green + 0.11 * blue < _DARKEST_LIGHT
