"""Warnings about what a printer would spoil."""

from collections.abc import Iterator
from functools import lru_cache

from printgen.messages.message import Message, _
from printgen.messages.problems import Place, Problem
from printgen.model.colours import WHITE
from printgen.model.frame import Bitmap, Frame, Leaf, Nested, Path, Picture, Run, Slot
from printgen.model.geometry import Rect, Transform
from printgen.model.units import INCH, MM, Insets, fits, in_mm

SMALLEST_TEXT = 7.0
THINNEST_LINE = 0.25
MIN_DPI = 150
_LEEWAY = 0.3 * MM  # by which ink may pass into the printer's margin
_FRAMES_KEPT = 8192  # most of a copy's frames are those of earlier copies
_Edges = tuple[float, float, float, float]  # left, top, right and bottom


def preflight(frame: Frame, clipped: Insets, margin: float, magnified: float) -> Iterator[Problem]:
    """Yield the warnings for one side. `clipped` is how far in from each edge the printer's `margin` reaches."""
    if not frame.has_ink():
        yield Problem(
            _("this side of the piece is blank"),
            frame.place,
            _("give it an element, or check its `when`"),
            "warning",
        )
    yield from _too_fine(frame, magnified, frame.place)
    if any(clipped):
        yield from _too_near_the_edge(frame, clipped, margin)


@lru_cache(maxsize=_FRAMES_KEPT)
def _too_fine(frame: Frame, scale: float, place: Place | None) -> tuple[Problem, ...]:
    """Return warnings of small text, hairlines and coarse images."""
    problems: list[Problem] = []
    place = frame.place or place
    for item in frame.items:
        if isinstance(item, Nested):
            problems += _too_fine(item.frame, scale * item.transform.scale, place)
        elif fault := _fault(item, scale):
            message, hint = fault
            problems.append(Problem(message, place, hint, "warning"))
    return tuple(problems)


def _too_near_the_edge(frame: Frame, clipped: Insets, margin: float) -> Iterator[Problem]:
    safe = Rect(clipped.left, clipped.top, frame.width - clipped.across, frame.height - clipped.down).grown(_LEEWAY)
    whole = Rect(0, 0, *frame.size).grown(-_LEEWAY)
    message = _("ink comes within {clear_edge} of the paper's edge", clear_edge=in_mm(margin))
    for ink, place in _ink_outside(safe, frame, Transform(), None):
        if ink.holds(whole):  # no margin of the piece holds a background back
            hint = _(
                "many printers leave a white border around a background: add --bleed 3mm and trim, on larger paper"
                " if need be, or use --margin 0 if yours prints to the edge"
            )
        else:
            hint = _("many printers clip there: widen the piece's margin, or add --bleed 3mm and trim")
        yield Problem(message, place, hint, "warning")


def _ink_outside(
    safe: Rect, frame: Frame, transform: Transform, place: Place | None
) -> Iterator[tuple[Rect, Place | None]]:
    """Yield the bounds of each item that has ink outside the rectangle, with its place in the layout."""
    edges = _ink_edges(frame)
    if edges is None or safe.holds(transform.bounds(_rect(edges))):
        return
    place = frame.place or place
    for item in frame.items:
        if isinstance(item, Nested):
            yield from _ink_outside(safe, item.frame, transform.after(item.transform), place)
        elif (ink := _inked_rect(item)) and not safe.holds(transform.bounds(ink)):
            yield transform.bounds(ink), place


@lru_cache(maxsize=_FRAMES_KEPT)
def _ink_edges(frame: Frame) -> _Edges | None:
    """Return edges that all of a frame's ink lies within, or None if it leaves the paper white."""
    found = []
    for item in frame.items:
        if not isinstance(item, Nested):
            if ink := _inked_rect(item):
                found.append(_edges(ink))
        elif edges := _ink_edges(item.frame):
            found.append(_transformed(edges, item.transform))
    if len(found) < 2:
        return found[0] if found else None
    lefts, tops, rights, bottoms = zip(*found, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def _transformed(edges: _Edges, transform: Transform) -> _Edges:
    if transform.sin or transform.cos != 1:
        return _edges(transform.bounds(_rect(edges)))
    left, top, right, bottom = edges
    return left + transform.x, top + transform.y, right + transform.x, bottom + transform.y


def _edges(rect: Rect) -> _Edges:
    return rect.x, rect.y, rect.x + rect.width, rect.y + rect.height


def _rect(edges: _Edges) -> Rect:
    left, top, right, bottom = edges
    return Rect(left, top, right - left, bottom - top)


def _fault(leaf: Leaf, scale: float) -> tuple[Message, Message] | None:
    """Return a message and a hint if the item is too fine to print well at this scale."""
    if isinstance(leaf, (Run, Slot)) and not fits(SMALLEST_TEXT, leaf.size * scale):
        return (
            _("text is {size:.1f} pt, which is hard to read", size=leaf.size * scale),
            _("use {least:g} pt or more", least=SMALLEST_TEXT),
        )
    if isinstance(leaf, Path) and leaf.outlines and leaf.stroke and not fits(THINNEST_LINE, leaf.stroke.width * scale):
        return (
            _("a hairline of {width:.2f} pt may vanish in print or in a copy", width=leaf.stroke.width * scale),
            _("use {least:g} pt or more", least=THINNEST_LINE),
        )
    if isinstance(leaf, Picture) and isinstance(leaf.image, Bitmap):
        dpi = leaf.image.width / (leaf.box.width * scale / INCH)
        if not fits(MIN_DPI, dpi):
            return (
                _("an image has {dpi} dpi at this size, and will look coarse", dpi=int(dpi)),
                _("use one with {least} dpi, or print it smaller", least=MIN_DPI),
            )
    return None


def _inked_rect(leaf: Leaf) -> Rect | None:
    """Return the rectangle around an item's ink, or None if it leaves the paper white."""
    match leaf:
        case Run() | Slot():
            return leaf.box
        case Picture():
            return leaf.window
        case Path() if leaf.outlines and (leaf.stroke or leaf.fill not in (None, WHITE)):
            return Rect.around(
                [point for start, steps, _ in leaf.outlines for step in ((start,), *steps) for point in step]
            )
    return None
