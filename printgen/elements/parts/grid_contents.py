"""What is in a grid's cells once it has a size: their colours, marks, texts and numbers."""

import math
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from printgen.compose.composed import Composed
from printgen.compose.context import HEAVY, THIN, Context
from printgen.compose.lines import short_line, word
from printgen.compose.slices import Slice, pile
from printgen.definition.spec.styles import StyleSpec
from printgen.elements.parts import lattices
from printgen.elements.parts.grid_cells import GridCell
from printgen.elements.parts.grid_names import letters
from printgen.elements.parts.grid_numbering import CORNERS, Numbering
from printgen.elements.parts.lattices import CellIndex
from printgen.messages.message import English, _
from printgen.messages.problems import Problem, TooTightError, quoted
from printgen.model import outlines
from printgen.model.colours import WHITE, Colour
from printgen.model.frame import Frame, Item, Path, Stroke
from printgen.model.geometry import Outline, Point, Rect, Transform
from printgen.model.spans import Span, Spans, plain, split_lines
from printgen.model.units import MM, fits
from printgen.text.markup import is_marked
from printgen.text.single_line import SMALL_PRINT
from printgen.text.style import TextStyle

_CLEARING = 0.6 * MM  # around words that a line would cross


class _Words(NamedTuple):
    text: str
    frame: Frame
    box: Rect
    colour: Colour
    is_in_the_middle: bool = True
    is_number: bool = False


class Contents:
    """It is filled from the bottom up: colours, then marks, and then words, which must show against those."""

    def __init__(self, lattice: str, to_paper: Transform, context: Context) -> None:
        self.lattice, self.to_paper, self.context = lattice, to_paper, context
        self.fills: list[Item] = []
        self.marks: list[Item] = []
        self.problems: list[Problem] = []
        self._radius = to_paper.scale * lattices.inner_radius(lattice)
        self._grounds: dict[CellIndex, Colour] = {}
        self._discs: dict[CellIndex, Colour] = {}
        self._words: list[tuple[CellIndex, _Words]] = []
        self._first_words: dict[CellIndex, _Words] = {}
        self._taken: dict[CellIndex, float] = {}

    def corners(self, cell: CellIndex) -> list[Point]:
        return [self.to_paper.apply(corner) for corner in lattices.CORNERS[self.lattice](*cell)]

    def middle(self, cell: CellIndex) -> Point:
        return outlines.middle(self.corners(cell))

    def taken(self, cell: CellIndex) -> float:
        """How far from its middle a path must end in order to show."""
        return min(self._taken.get(cell, 0.0), 0.96 * self._radius)

    def fill(self, cells: Sequence[CellIndex], colour: Colour) -> None:
        self.fills.append(Path([outlines.polygon(*self.corners(cell)) for cell in cells], fill=colour))
        self._grounds |= dict.fromkeys(cells, colour)

    def chequer(self, colours: Sequence[Colour], columns: int, rows: int) -> None:
        turns = [None, *colours] if len(colours) == 1 else list(colours)
        cells: dict[Colour | None, list[CellIndex]] = {colour: [] for colour in turns}
        for cell in product(range(columns), range(rows)):
            cells[turns[lattices.chequer_step(self.lattice, cell) % len(turns)]].append(cell)
        for colour in dict.fromkeys(colours):
            self.fill(cells[colour], colour)

    def mark(self, cells: Sequence[CellIndex], name: str, fill: Colour | None) -> None:
        ink, middles = self.context.colours.ink, list(map(self.middle, cells))
        if name == "dot":
            radius = min(0.3 * self._radius, 0.5 * MM + self._radius / 12)
            path = Path([outlines.circle(middle, radius) for middle in middles], fill=fill or ink)
        elif name == "cross":
            radius = 0.7 * self._radius
            arms = [arm for middle in middles for arm in _cross(middle, radius)]
            path = Path(arms, Stroke(max(HEAVY, radius / 5), fill or ink, round=True))
        else:
            # Stones on crossings all but touch, and counters in cells keep off the lines.
            radius = self._radius * (0.94 if self.lattice == "crossings" else 0.8)
            path = Path([outlines.circle(middle, radius) for middle in middles], Stroke(1.5 * THIN, ink), fill or ink)
            self._discs |= dict.fromkeys(cells, fill or ink)
        self.marks.append(path)
        for cell in cells:
            self._take(cell, radius)

    def write(self, cells: Sequence[CellIndex], spec: GridCell) -> None:
        room = self.to_paper.scale * (0.5 if self.lattice == "triangle" else 0.9)
        frames, text = dict[TextStyle, Frame](), plain(spec.text)
        for cell in cells:
            style = self._style_on(self._discs.get(cell), spec.style)
            if style not in frames:
                frames[style] = _lines(spec.text, style, room)
            self._add(cell, _Words(text, frames[style], self._centred(cell, frames[style]), style.colour))

    def number(self, numbering: Numbering, columns: int, rows: int) -> None:
        is_in_the_middle = numbering.place == "middle"
        size = max(SMALL_PRINT, round(self._radius * (0.7 if is_in_the_middle else 0.4) * 2) / 2)
        if numbering.style and numbering.style.size:
            size = numbering.style.size
        for number in numbering.numbers(columns, rows):
            cell = numbering.cell(number, columns, rows)
            ground = (self._discs.get(cell) if is_in_the_middle else None) or self._grounds.get(cell)
            style = self._style_on(ground, numbering.style)._replace(size=size)
            frame = word(str(number), style)
            box = self._cornered(cell, frame, CORNERS.get(numbering.place, (0, 0)))
            self._add(cell, _Words(str(number), frame, box, style.colour, is_in_the_middle, is_number=True))

    def words(self, is_crossed: bool) -> list[Item]:
        """Where lines may cross them, each has a clearing in the colour of its cell."""
        clearings: list[Item] = [
            Path([outlines.rectangle(words.box.grown(_CLEARING), 1.5 * _CLEARING)], fill=self._grounds.get(cell, WHITE))
            for cell, words in self._words
            if is_crossed and not (words.is_in_the_middle and cell in self._discs)
        ]
        return clearings + [words.frame.at(words.box.x, words.box.y) for _cell, words in self._words]

    def _style_on(self, ground: Colour | None, spec: StyleSpec | None) -> TextStyle:
        style = self.context.styled(spec).style
        is_chosen = spec is not None and spec.colour is not None
        return style._replace(colour=WHITE) if ground and _is_dark(ground) and not is_chosen else style

    def _centred(self, cell: CellIndex, frame: Frame) -> Rect:
        x, y = self.middle(cell)
        return Rect(x - frame.width / 2, y - frame.height / 2, *frame.size)

    def _cornered(self, cell: CellIndex, frame: Frame, way: tuple[int, int]) -> Rect:
        """As far from the middle towards that corner as the cell's sides allow."""
        box, corners = self._centred(cell, frame), self.corners(cell)
        padded, bounds = box.grown(_CLEARING + min(0.5 * MM, self._radius / 16)), Rect.around(corners)
        across, down = way[0] * (bounds.width - padded.width) / 2, way[1] * (bounds.height - padded.height) / 2
        share = 1.0
        for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
            out_x, out_y = end[1] - start[1], start[0] - end[0]
            slack = min((start[0] - x) * out_x + (start[1] - y) * out_y for x, y in padded.corners())
            if slack < 0:
                raise TooTightError(_("its numbers are larger than its cells"), _("use larger paper or fewer cells"))
            if (speed := across * out_x + down * out_y) > 0:
                share = min(share, slack / speed)
        return box._replace(x=box.x + across * share, y=box.y + down * share)

    def _add(self, cell: CellIndex, words: _Words) -> None:
        earlier = self._first_words.setdefault(cell, words)
        if earlier.frame is not words.frame and _overlap(earlier.box, words.box):
            self.problems.append(_overprinted(cell, earlier, words))
        self._words.append((cell, words))
        if words.is_in_the_middle:
            self._take(cell, math.hypot(*words.frame.size) / 2 + _CLEARING)

    def _take(self, cell: CellIndex, radius: float) -> None:
        self._taken[cell] = max(self._taken.get(cell, 0.0), radius)


def _lines(text: Spans, style: TextStyle, room: float) -> Frame:
    between = style.line_height - style.cap_height
    spans = text if is_marked(text, style) else (Span(plain(text)),)
    lines = [Slice(Composed(short_line(line, style, room)), gap_before=between) for line in split_lines(spans)]
    frame = pile(lines, 0.5).frame
    if not fits(frame.height, room):
        raise TooTightError(_("a text is taller than its cell"), _("use a smaller size"))
    return frame


def _cross(middle: Point, radius: float) -> list[Outline]:
    corners = Rect(*middle, 0, 0).grown(radius / math.sqrt(2)).corners()
    return [outlines.line(*corners[::2]), outlines.line(*corners[1::2])]


def _is_dark(colour: Colour) -> bool:
    red, green, blue = colour
    return 0.299 * red + 0.587 * green + 0.114 * blue < 0.45


def _overlap(one: Rect, other: Rect) -> bool:
    return one.x <= other.right and other.x <= one.right and one.y <= other.bottom and other.y <= one.bottom


def _overprinted(cell: CellIndex, below: _Words, above: _Words) -> Problem:
    message = English(
        f"{quoted(above.text)} is printed on top of {quoted(below.text)} in {letters(cell[0])}{cell[1] + 1}"
    )
    hint = English('give the cell one text; "\\n" starts a new line')
    if above.is_number:
        hint = English('make the text smaller, or give the numbering another "place"')
    # In two colours, as with a number on a pale sign, it may be meant.
    return Problem(message, None, hint, "note" if below.colour != above.colour else "warning")
