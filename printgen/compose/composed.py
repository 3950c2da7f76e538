"""What composing returns: a frame, the rest that did not fit in it, and findings."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from printgen.definition.notices import PrintedNotice
from printgen.definition.spec.elements import Content
from printgen.messages.message import Message
from printgen.messages.problems import Problem
from printgen.model.frame import Frame


@dataclass(frozen=True, eq=False)
class Rest:
    """What an element could not place, and continues with on the next piece. Each such element has a subclass."""

    owner: Content


class Ended(NamedTuple):
    """The finding that an element which may run on has nothing left for further pieces."""

    owner: Content


class Shortened(NamedTuple):
    """The finding that a table has left out optional rows."""

    kept: int
    wanted: int


class CellWidth(NamedTuple):
    """The finding of how wide a grid's cells are. The build gives a note if that is less than is wanted."""

    width: float
    wanted: float
    hint: Message


class WrittenIn(NamedTuple):
    """The finding that most of the text is in this language, whichever was asked for."""

    language: str


Finding = Problem | Ended | Shortened | CellWidth | PrintedNotice | WrittenIn


class Composed(NamedTuple):
    """The result of composing an element."""

    frame: Frame
    rests: tuple[Rest, ...] = ()
    findings: tuple[Finding, ...] = ()

    def with_frame(self, frame: Frame) -> "Composed":
        """Return the same rests and findings with another frame."""
        return Composed(frame, self.rests, self.findings)

    def with_findings(self, *findings: Finding) -> "Composed":
        """Return the result with these findings added."""
        return Composed(self.frame, self.rests, self.findings + findings)

    def scaled_findings(self, scale: float) -> "Composed":
        """Return the result with the lengths in its findings scaled."""
        findings = tuple(
            finding._replace(width=finding.width * scale) if isinstance(finding, CellWidth) else finding
            for finding in self.findings
        )
        return Composed(self.frame, self.rests, findings)

    def with_rest(self, rest: Rest) -> "Composed":
        """Return the result with a rest added."""
        return Composed(self.frame, (*self.rests, rest), self.findings)

    @property
    def is_cramped(self) -> bool:
        """Return whether anything was left out, or left for the next piece."""
        return bool(self.rests) or any(isinstance(finding, Shortened) for finding in self.findings)


def combined(frame: Frame, parts: Iterable[Composed]) -> Composed:
    """Return the frame that holds these parts, together with all their rests and findings."""
    rests: tuple[Rest, ...] = ()
    findings: tuple[Finding, ...] = ()
    for part in parts:
        rests += part.rests
        findings += part.findings
    return Composed(frame, rests, findings)
