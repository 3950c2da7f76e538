"""Slices: lines of text and whole figures, which are piled up or dealt out to columns."""

from typing import NamedTuple

from printgen.compose.composed import Composed, Finding, combined
from printgen.model.frame import Frame


class Slice(NamedTuple):
    """A part of an element that is never split between columns."""

    composed: Composed
    keep_with_next: bool = False
    gap_before: float = 0.0

    @property
    def frame(self) -> Frame:
        return self.composed.frame

    def with_frame(self, frame: Frame) -> "Slice":
        return Slice(self.composed.with_frame(frame), self.keep_with_next, self.gap_before)


def pile(slices: list[Slice], leaning: float = 0.0) -> Composed:
    """Return the slices one below another. `leaning` is the share of each one's unused width that goes to its left."""
    parts = [part.composed for part in slices]
    width = max([part.frame.width for part in parts], default=0.0)
    items, y = [], 0.0
    for index, ((frame, _, _), _, gap) in enumerate(slices):
        y += gap if index else 0.0
        items.append(frame.at((width - frame.width) * leaning, y))
        y += frame.height
    return combined(Frame(width, y, items, parts[0].frame.baseline if parts else None), parts)


def spaced(groups: list[list[Slice]], gap: float) -> list[Slice]:
    """Return the slices of the groups one after another, with a gap before each group."""
    return [
        part if index else part._replace(gap_before=gap + part.gap_before)
        for group in groups
        for index, part in enumerate(group)
    ]


def ending_with(slices: list[Slice], *findings: Finding) -> list[Slice]:
    """Add findings to the last slice, so that they count for the piece on which that is printed."""
    return slices[:-1] + [last._replace(composed=last.composed.with_findings(*findings)) for last in slices[-1:]]
