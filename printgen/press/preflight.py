"""Warnings about what a printer would spoil."""

from collections.abc import Iterator

from printgen.model.frame import WHITE, Frame, Leaf, Path, Picture, Rect, Run, Slot
from printgen.model.problems import Problem
from printgen.model.units import INCH, MM, fits, in_mm

SMALLEST_TEXT = 7.0
THINNEST_LINE = 0.25
LEAST_DPI = 150


def preflight(frame: Frame, clear_edge: float, magnified: float = 1.0) -> Iterator[Problem]:
    """`clear_edge` is how far in from the frame's edges a printer may clip."""
    if not frame.has_ink():
        yield Problem(
            "this side of the piece is blank",
            frame.place,
            "give it an element, or check its `when`",
            "warning",
        )
    safe = Rect(0, 0, *frame.size).grown(0.3 * MM - clear_edge)
    for leaf, transform, place in frame.leaves():
        findings = list(_faults(leaf, transform.scale * magnified))
        if clear_edge > 0 and (ink := _ink(leaf)):
            ink = transform.bounds(ink)
            if ink.x < safe.x or ink.y < safe.y or ink.right > safe.right or ink.bottom > safe.bottom:
                hint = "many printers clip there: widen the piece's margin, or add --bleed 3mm and trim"
                findings.append((f"ink comes within {in_mm(clear_edge)} of the paper's edge", hint))
        yield from (Problem(message, place, hint, "warning") for message, hint in findings)


def _faults(leaf: Leaf, scale: float) -> Iterator[tuple[str, str]]:
    if isinstance(leaf, Run | Slot) and not fits(SMALLEST_TEXT, leaf.size * scale):
        yield (
            f"text is {leaf.size * scale:.1f} pt, which is hard to read",
            f"use {SMALLEST_TEXT:g} pt or more",
        )
    if isinstance(leaf, Path) and leaf.outlines and leaf.stroke and not fits(THINNEST_LINE, leaf.stroke.width * scale):
        yield (
            f"a hairline of {leaf.stroke.width * scale:.2f} pt may vanish in print or in a copy",
            f"use {THINNEST_LINE:g} pt or more",
        )
    if isinstance(leaf, Picture):
        dpi = leaf.bitmap.width / (leaf.box.width * scale / INCH)
        if not fits(LEAST_DPI, dpi):
            yield (
                f"an image has {int(dpi)} dpi at this size, and will look coarse",
                f"use one with {LEAST_DPI} dpi, or print it smaller",
            )


def _ink(leaf: Leaf) -> Rect | None:
    match leaf:
        case Run():
            return Rect(leaf.x, leaf.y - 0.66 * leaf.size, leaf.width, 0.66 * leaf.size)
        case Slot():
            return leaf.box
        case Picture():
            return leaf.window
        case Path() if leaf.outlines and (leaf.stroke or leaf.fill not in (None, WHITE)):
            return Rect.around(
                [point for start, steps, _ in leaf.outlines for step in ((start,), *steps) for point in step]
            )
    return None
