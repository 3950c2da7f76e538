"""Frames, in which the stages meet: a size and positioned things. The origin is top left, and y runs down."""

import pathlib
from collections.abc import Callable, Collection, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from printgen.messages.problems import Place
from printgen.model.artwork import Artwork
from printgen.model.colours import BLACK, Colour
from printgen.model.geometry import Area, Outline, Rect, Transform
from printgen.model.units import Size

FOLD_DASH = (6, 2, 1, 2)  # for the press's folds and a layout's alike


class Stroke(NamedTuple):
    width: float
    colour: Colour
    dash: tuple[float, ...] = ()
    round: bool = False


@dataclass(frozen=True)
class Path:
    """Outlines that are stroked, filled or both."""

    outlines: Sequence[Outline]
    stroke: Stroke | None = None
    fill: Colour | None = None
    area: Area | None = None  # set if the path is just this area, so that it can be rounded or bled


class FontFile(NamedTuple):
    name: str
    data: bytes


class FontProgram(NamedTuple):
    """A font as a PDF embeds it. Measures are thousandths of the size."""

    name: str
    data: bytes
    is_cff: bool  # or else TrueType
    bounds: tuple[float, ...]
    heights: tuple[float, float, float]  # the ascent, the descent and the capitals


class Typeface(Hashable, Protocol):
    """What the renderer needs of a face: the font to embed for the glyphs that were printed."""

    def program(self, numbers: Collection[int]) -> FontProgram: ...


@dataclass(frozen=True, eq=False, slots=True)
class Glyph:
    """One shaped glyph. Its measures are thousandths of the size."""

    number: int
    text: str  # what it stands for
    width: float  # without kerning
    advance: float  # to the next, with kerning
    across: float = 0.0  # how far it is moved, as a mark is
    up: float = 0.0


class Run(NamedTuple):
    """Text in one face, or a series of one icon. It starts at x, y on its baseline."""

    x: float
    y: float
    text: str
    glyphs: tuple[Glyph, ...]
    face: "Typeface | Icon"
    size: float
    colour: Colour
    width: float

    @property
    def box(self) -> Rect:
        """Return the rectangle around its capitals."""
        return Rect(self.x, self.y - 0.66 * self.size, self.width, 0.66 * self.size)


@dataclass(frozen=True, eq=False)
class Slot:
    """One line of text that differs from copy to copy, and is set for each from that copy's values."""

    letter: Callable[[Mapping[str, str]], Sequence[Run]]
    box: Rect
    size: float


@dataclass(frozen=True)
class Bitmap:
    """An image file, without its pixels: they are read when it is written. Files that hold the same are equal."""

    path: pathlib.Path = field(compare=False)
    place: Place = field(compare=False)  # where it was first named
    length: int  # of the file, in bytes
    digest: bytes  # SHA-256 of the file
    format: str  # as Pillow names it
    orientation: int  # as Exif numbers it
    width: int  # in pixels, when upright
    height: int


@dataclass(frozen=True)
class Picture:
    """A bitmap or an artwork, scaled to a box."""

    image: Bitmap | Artwork
    box: Rect
    window: Rect  # the part of the box that shows
    ink: Colour = BLACK  # for the parts of an artwork that have no colour of their own
    fills: bool = False  # whether it covers its window, so that it can grow into a bleed

    @staticmethod
    def covering(image: Bitmap | Artwork, window: Rect, ink: Colour = BLACK) -> "Picture":
        """Return the image centred on the window, and just large enough to cover it."""
        scale = max(window.width / image.width, window.height / image.height)
        width, height = image.width * scale, image.height * scale
        box = Rect(window.x + (window.width - width) / 2, window.y + (window.height - height) / 2, width, height)
        return Picture(image, box, window, ink, fills=True)


class Icon:
    """An image that is set as a letter is: on the baseline, and a little taller than the capitals."""

    # Thousandths of the size. It dips as a round letter does.
    _HEIGHT, _DIP, _BEARING = 820, 40, 40

    def __init__(self, image: Bitmap | Artwork) -> None:
        self.image = image
        self._width = self._HEIGHT * image.width / image.height
        advance = self._width + 2 * self._BEARING
        self._glyph = Glyph(0, "", advance, advance)

    def shape(self, text: str, _right_to_left: bool) -> tuple[Glyph, ...]:
        return (self._glyph,) * len(text)

    def pictures(self, run: Run) -> Iterator[Picture]:
        """Yield a picture for each icon in the run."""
        scale = run.size / 1000
        top = run.y + (self._DIP - self._HEIGHT) * scale
        for index in range(len(run.glyphs)):
            left = run.x + (index * self._glyph.advance + self._BEARING) * scale
            box = Rect(left, top, self._width * scale, self._HEIGHT * scale)
            yield Picture(self.image, box, box, run.colour)


class Nested(NamedTuple):
    """A frame at its position inside another."""

    frame: "Frame"
    transform: Transform


Leaf = Path | Run | Slot | Picture
Item = Leaf | Nested


@dataclass(eq=False, slots=True)  # never changed, though not frozen, which would make each slower to build
class Frame:
    """A size, and the items in it in painting order."""

    width: float
    height: float
    items: Sequence[Item] = ()
    baseline: float | None = None  # of its first line of text
    place: Place | None = None  # of the element that made it
    clip: Area | None = None  # outside which nothing of it shows. It then holds no text
    _slots: list[tuple[Slot, Transform]] | None = None

    @property
    def slots(self) -> list[tuple[Slot, Transform]]:
        """Return every slot in the frame and its nested frames, each with its position."""
        if self._slots is None:
            slots = []
            for item in self.items:
                if type(item) is Nested:
                    for slot, transform in item.frame.slots:
                        slots.append((slot, item.transform.after(transform)))
                elif type(item) is Slot:
                    slots.append((item, Transform()))
            self._slots = slots
        return self._slots

    @property
    def size(self) -> Size:
        return Size(self.width, self.height)

    def at(self, x: float, y: float) -> Nested:
        """Return the frame as an item of another, with its top left corner at x, y."""
        return Nested(self, Transform(x, y))

    def transformed(self, transform: Transform) -> "Frame":
        """Return the frame turned or scaled, inside its new bounds."""
        bounds = transform.bounds(Rect(0, 0, *self.size))
        baseline = None if self.baseline is None or transform.sin else self.baseline * transform.scale
        return Frame(bounds.width, bounds.height, [Nested(self, transform.placed_at(self.size, 0, 0))], baseline)

    def leaves(
        self, transform: Transform | None = None, place: Place | None = None
    ) -> Iterator[tuple[Leaf, Transform, Place | None]]:
        """Yield every item but the nested frames, in painting order, with its position and its place in the layout."""
        transform = transform or Transform()
        place = self.place or place
        for item in self.items:
            if isinstance(item, Nested):
                yield from item.frame.leaves(transform.after(item.transform), place)
            else:
                yield item, transform, place

    def has_ink(self) -> bool:
        """Return whether the frame prints anything."""
        return any(map(_has_ink, self.items))


def _has_ink(item: Item) -> bool:
    if isinstance(item, Nested):
        return item.frame.has_ink()
    return bool(item.outlines) if isinstance(item, Path) else True
