"""What an element is given when it is composed, and what it can hand back besides ink."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from printgen.definition.spec.elements import Content, Element
from printgen.definition.spec.styles import FontSpec, StyleSpec
from printgen.model.frame import Colour, Frame, Stroke
from printgen.model.problems import Place, PrintgenError, Problem
from printgen.text.fonts import Family, load_face
from printgen.text.style import ALIGNMENTS, TextStyle

THIN = 0.5
HEAVY = 1.2
MOST_EFFORT = 150_000


class Room(NamedTuple):
    """The most that an element may take. Where it is wide or tall, it is to take all of it."""

    width: float
    height: float
    wide: bool = True
    tall: bool = False


class TooIntricateError(Exception):
    """The effort is used up. The box around it adds where."""


class NoRoomError(PrintgenError):
    """Something does not fit. It may with more room, so whoever can offer more catches this."""

    def __init__(self, message: str, place: Place, hint: str) -> None:
        super().__init__(Problem(message, place, hint, is_about_room=True))


@dataclass(frozen=True)
class Leftover:
    """A tag: what an element could not place, and takes up again on the next piece."""

    content: Content
    rest: Any


@dataclass(frozen=True)
class Shortened:
    """A tag: a table has left out optional rows."""

    kept: int
    wanted: int


@dataclass(frozen=True)
class PrintedNotice:
    """A tag: a notice's line is here, perhaps with its terms."""

    line: str
    with_terms: bool


@dataclass(frozen=True)
class WrittenIn:
    """A tag: the bulk of the text is in this language, whichever was asked for."""

    language: str


class Slice(NamedTuple):
    """A line of text, or a whole figure: what a flow deals out to its columns."""

    frame: Frame
    keep_with_next: bool = False
    gap_before: float = 0.0


@dataclass
class Effort:
    """The work done on one set, trials included, so that no file can keep us busy for long."""

    spent: int = 0

    def spend(self, units: int) -> None:
        """A unit is about a word, a cell or a mark. Spend it before doing the work."""
        self.spent += units
        if self.spent > MOST_EFFORT:
            raise TooIntricateError


@dataclass(frozen=True)
class Setting:
    style: TextStyle
    colours: Mapping[str, Colour]
    align: str = "left"
    carried: Mapping[int, Any] = field(default_factory=dict)  # leftovers, by the id of their content
    effort: Effort = field(default_factory=Effort)

    @property
    def leaning(self) -> float:
        """The share of spare width that goes to the left."""
        return ALIGNMENTS[self.align]

    def stroke(self, width: float = THIN, colour: str = "line") -> Stroke:
        return Stroke(width, self.colours[colour])

    def styled(self, spec: StyleSpec | None) -> "Setting":
        if spec is None:
            return self
        changes = {name: value for name, value in spec if value is not None and name != "font"}
        if spec.font:
            changes["family"] = load_family(spec.font, self.style.family)
        return replace(self, style=replace(self.style, **changes))

    def inside(self, element: Element) -> "Setting":
        setting = self.styled(element.box.style)
        return replace(setting, align=element.box.align) if element.box.align else setting


def load_family(font: FontSpec, around: Family) -> Family:
    return Family(**{name: load_face(data) for name, data in font if data is not None}, spare=around.spare)


class Drawable(Content):
    @abstractmethod
    def compose(self, room: Room, setting: Setting) -> Frame:
        """A frame no larger than the content needs. The box around it checks that it fits."""

    def is_elastic(self) -> bool:
        """Whether it grows with its room, so that its neighbours must be served first."""
        return False

    def is_line(self) -> bool:
        """Whether it is nothing but a length, which it keeps when it is turned."""
        return False

    def slices(self, room: Room, setting: Setting) -> list[Slice] | None:
        """Its parts, if a flow may break it between columns."""
        return None


def drawable(element: Element) -> Drawable:
    assert isinstance(element.content, Drawable)
    return element.content
