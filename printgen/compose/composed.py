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
    """What an element could not place, and takes up again on the next piece. Each that runs on has its own kind."""

    owner: Content


class Ended(NamedTuple):
    """An element that may run on has printed its last, and has nothing for further pieces."""

    owner: Content


class Shortened(NamedTuple):
    """A table has left out optional rows."""

    kept: int
    wanted: int


class CellWidth(NamedTuple):
    """A grid's cells are this wide, and the build is to say so if that is less than is wanted."""

    width: float
    wanted: float
    hint: Message


class WrittenIn(NamedTuple):
    """The bulk of the text is in this language, whichever was asked for."""

    language: str


Finding = Problem | Ended | Shortened | CellWidth | PrintedNotice | WrittenIn


class Composed(NamedTuple):
    frame: Frame
    rests: tuple[Rest, ...] = ()
    findings: tuple[Finding, ...] = ()

    def framed(self, frame: Frame) -> "Composed":
        return Composed(frame, self.rests, self.findings)

    def finding(self, *findings: Finding) -> "Composed":
        return Composed(self.frame, self.rests, self.findings + findings)

    def scaled_findings(self, scale: float) -> "Composed":
        findings = tuple(
            found._replace(width=found.width * scale) if isinstance(found, CellWidth) else found
            for found in self.findings
        )
        return Composed(self.frame, self.rests, findings)

    def leaving(self, rest: Rest) -> "Composed":
        return Composed(self.frame, (*self.rests, rest), self.findings)

    @property
    def is_cramped(self) -> bool:
        return bool(self.rests) or any(isinstance(finding, Shortened) for finding in self.findings)


def gathered(frame: Frame, parts: Iterable[Composed]) -> Composed:
    """A frame that holds these parts, with their rests and findings."""
    rests: tuple[Rest, ...] = ()
    findings: tuple[Finding, ...] = ()
    for part in parts:
        rests += part.rests
        findings += part.findings
    return Composed(frame, rests, findings)
