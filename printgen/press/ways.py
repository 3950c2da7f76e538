"""A way of printing is what one visit to the print dialog settles. With --printer, each way gets a file."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from printgen.press.batch import Batch
from printgen.press.placing import turning_edge


class Way(NamedTuple):
    sides: str  # one-sided, two-sided, fronts or backs
    paper: str = ""
    edge: str = ""  # about which the sheets are turned over
    ink: str = ""

    @property
    def name(self) -> str:
        return ".".join(filter(None, [self.sides, self.paper, self.edge and f"{self.edge}-edge", self.ink]))


def passes(batch: Batch) -> list[tuple[Way, Batch]]:
    """Return each pass of a batch through the printer. A one-sided printer takes two for sheets with backs."""
    press = batch.press
    edge = turning_edge([batch], press)
    sides: list[str | None] = [press.side]
    if not batch.two_sided:
        sides = [] if press.side == "back" else [None]
    elif press.side is None and press.printer == "one-sided" and edge != "none":
        sides = ["front", "back"]
    both = "one-sided" if edge == "none" else "two-sided"
    # The first batch of a file decides how its sheets turn, so each is given its edge.
    return [
        (
            Way(f"{side}s" if side else both, press.paper.name, edge, press.ink),
            replace(batch, press=replace(press, side=side, duplex=edge)),
        )
        for side in sides
    ]


def told_apart(way: Way, ways: Sequence[Way]) -> Way:
    """Return a way with only as much as it takes to tell it from the others."""
    alike = [other for other in ways if other.sides == way.sides]
    return Way(
        way.sides,
        way.paper if any(other.paper != way.paper for other in ways) else "",
        way.edge if way.edge != "none" and any(other.edge != way.edge for other in alike) else "",
        way.ink if any(other.ink != way.ink for other in ways) else "",
    )
