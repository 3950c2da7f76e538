"""Checks for what would be lost when a piece is cut along a rounded outline."""

from collections.abc import Iterator

from printgen.compose.context import NoRoomError
from printgen.messages.message import _
from printgen.messages.problems import Problem, TooTightError, quoted
from printgen.model.frame import Frame, Path, Run
from printgen.model.geometry import Area, Rect, Transform
from printgen.model.sheets import Impression


def check_outline(side: Frame, outline: Area) -> Iterator[Problem]:
    """Yield a warning for each line or figure that reaches outside the outline, and raise for text that does."""
    for leaf, transform, place in side.leaves():
        if isinstance(leaf, Run) and _is_cut(leaf, transform, outline):
            failure = _cut_text(leaf)
            assert place
            raise NoRoomError(failure.message, place, failure.hint)
        if isinstance(leaf, Path) and (leaf.stroke or not leaf.area):
            corners = (step[-1] for start, steps, _closed in leaf.outlines for step in ((start,), *steps))
            if not all(outline.holds(transform.apply(corner)) for corner in corners):
                hint = _("widen the piece's margin, or make it smaller")
                yield Problem(_("a line or a figure reaches outside the rounded outline"), place, hint, "warning")


def refuse_cut_lettering(side: Impression, radius: float) -> None:
    """Raise TooTightError if one copy's text in a slot reaches outside the rounded outline."""
    outline = Area(Rect(0, 0, *side.frame.size), radius)
    for (_slot, transform), runs in zip(side.frame.slots, side.lettering, strict=True):
        for run in runs:
            if _is_cut(run, transform, outline):
                raise _cut_text(run)


def _is_cut(run: Run, transform: Transform, outline: Area) -> bool:
    return not all(outline.holds(transform.apply(corner)) for corner in run.box.corners())


def _cut_text(run: Run) -> TooTightError:
    message = _("{text} reaches outside the rounded outline", text=quoted(run.text))
    return TooTightError(message, _("widen the piece's margin, or make it smaller"))
