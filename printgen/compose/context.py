"""What an element is given when it is composed: its room, and the context around it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple, TypeVar

from printgen.compose.composed import Composed, Rest
from printgen.definition.spec.elements import Content
from printgen.definition.spec.styles import FontSpec, StyleSpec
from printgen.messages.message import Message
from printgen.messages.problems import Place, PrintgenError, Problem
from printgen.model.colours import Colour
from printgen.model.frame import FontFile, Stroke
from printgen.model.memo import Recent
from printgen.text.collections import face_names
from printgen.text.faces import BOLD, Face
from printgen.text.fonts import Family, load_face, varied
from printgen.text.style import ALIGNMENTS, TextStyle

THIN = 0.5
HEAVY = 1.2
MAX_EFFORT = 150_000
R = TypeVar("R", bound=Rest)


class Room(NamedTuple):
    """The most that an element may take. If `wide` or `tall` is set, it is to take all of the width or height."""

    width: float
    height: float
    wide: bool = True
    tall: bool = False
    sinking: float = 0.0  # for what takes all the height: the share of the unused height that goes above its parts


class TooIntricateError(Exception):
    """A copy has taken more than MAX_EFFORT to compose. The box around the element adds where."""


class NoRoomError(PrintgenError):
    """Something does not fit. It may with more room, so whoever can offer more catches this."""

    def __init__(self, message: Message, place: Place, hint: Message) -> None:
        super().__init__(Problem(message, place, hint, is_about_room=True))


@dataclass(eq=False)
class Work:
    """The cache of what has been composed, and the effort spent on this copy, which is limited so that no file takes
    long.
    """

    cache: Recent[Composed] = field(default_factory=Recent)
    effort: int = 0
    # The latest outermost context, after the named styles, fonts and colours that it was made from.
    outermost: "tuple[object, Context] | None" = None

    def spend(self, units: int) -> None:
        """Count effort before the work is done, and raise if it is over the limit.

        A unit is about a word, a cell or a mark.
        """
        self.effort += units
        if self.effort > MAX_EFFORT:
            raise TooIntricateError


class Palette(NamedTuple):
    """The colours that elements draw with unless they are told otherwise."""

    ink: Colour
    line: Colour
    accent: Colour
    tint: Colour
    pastels: tuple[Colour, ...]  # for the numbers 0 to 5

    @staticmethod
    def of(colours: Mapping[str, Colour]) -> "Palette":
        pastels = tuple(colours[f"pastel-{number}"] for number in range(6))
        return Palette(colours["ink"], colours["line"], colours["accent"], colours["tint"], pastels)


class Context(NamedTuple):
    """Everything that an element's frame depends on, besides the element and its room."""

    style: TextStyle
    colours: Palette
    work: Work
    align: str = "left"
    rests: tuple[Rest, ...] = ()  # from the piece before this one
    ended: frozenset[Content] = frozenset()  # on the pieces before this one
    is_bound: bool = False  # whether the piece is a page of a booklet

    @property
    def leaning(self) -> float:
        """Return the share of the unused width that goes to the left: 0, 0.5 or 1."""
        return ALIGNMENTS[self.align]

    def stroke(self, width: float = THIN, colour: Colour | None = None) -> Stroke:
        return Stroke(width, colour or self.colours.line)

    def styled(self, spec: StyleSpec | None) -> "Context":
        """Return the context with a style applied on top of its present one."""
        if spec is None:
            return self
        style = self.style._replace(**spec.changes)
        if spec.font:
            style = style._replace(family=load_family(spec.font, style.family.fallback_fonts))
        if spec.heavy is not None or (spec.font and self.style.family.is_heavy):
            style = style._replace(family=style.family._replace(is_heavy=spec.heavy is not False))
        return Context(style, self.colours, self.work, self.align, self.rests, self.ended, self.is_bound)

    def aligned(self, align: str | None) -> "Context":
        return self._replace(align=align) if align else self

    def rest_of(self, owner: Content, kind: type[R]) -> R | None:
        """Return what this element left over on the piece before, if anything."""
        for rest in self.rests:
            if rest.owner is owner and isinstance(rest, kind):
                return rest
        return None


@lru_cache(maxsize=64)
def load_family(font: FontSpec, fallback_fonts: tuple[Face, ...]) -> Family:
    """Return the faces of a layout's font."""
    heavy = max(BOLD, font.weight)

    def face(file: FontFile | None, weight: int, italic: bool, other: Face | None) -> Face | None:
        """Load a face from its file, or else derive it from `other`, if that is a variable font which has it."""
        if file:
            return load_face(file, weight, italic, font.face if len(face_names(file.data)) > 1 else "")
        variant = other and varied(other, weight, italic)
        return variant if other and variant and variant.axes != other.axes else None

    regular = load_face(font.regular, font.weight, choice=font.face)
    bold = face(font.bold, heavy, False, regular)
    italic = face(font.italic, font.weight, True, regular)
    return Family(regular, bold, italic, face(font.bold_italic, heavy, True, italic), fallback_fonts)
