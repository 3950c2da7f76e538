"""This module draws the colours, marks, texts and numbers in a grid's cells, once the grid has a size."""

import math
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from printgen.compose.composed import Composed
from printgen.compose.context import HEAVY, THIN, Context
from printgen.compose.lines import markup_warnings, short_line, word
from printgen.compose.slices import Slice, pile
from printgen.definition.spec.styles import StyleSpec
from printgen.elements.parts import lattices
from printgen.elements.parts.grid_cells import GridCell
from printgen.elements.parts.grid_names import column_letters
from printgen.elements.parts.grid_numbering import CORNER_DIRECTIONS, Numbering
from printgen.elements.parts.lattices import CellIndex
from printgen.messages.message import English, _
from printgen.messages.problems import Problem, TooTightError, quoted
from printgen.model import outlines
from printgen.model.colours import WHITE, Colour
from printgen.model.frame import Frame, Item, Path, Stroke
from printgen.model.geometry import Outline, Point, Rect, Transform
from printgen.model.spans import Spans, plain, split_lines
from printgen.model.units import MM, fits
from printgen.text.markup import is_marked
from printgen.text.single_line import SMALL_PRINT
from printgen.text.style import TextStyle

_TEXT_MARGIN = 0.6 * MM  # kept free of lines around a text


class _CellText(NamedTuple):
    """A cell text is a text or a number that has been given its place in a cell."""

    text: str
    frame: Frame
    box: Rect
    colour: Colour
    is_centred: bool = True
    is_number: bool = False


class GridContents:
    """This collects what the cells hold. Add fills, then marks, then texts, whose colour depends on what is below."""

    def __init__(self, lattice: str, to_paper: Transform, context: Context) -> None:
        self.lattice, self.to_paper, self.context = lattice, to_paper, context
        self.fills: list[Item] = []
        self.marks: list[Item] = []
        self.problems: list[Problem] = []
        self._radius = to_paper.scale * lattices.inner_radius(lattice)
        self._backgrounds: dict[CellIndex, Colour] = {}
        self._disc_colours: dict[CellIndex, Colour] = {}
        self._texts: list[tuple[CellIndex, _CellText]] = []
        self._first_texts: dict[CellIndex, _CellText] = {}
        self._occupied_radii: dict[CellIndex, float] = {}

    def corners(self, cell: CellIndex) -> list[Point]:
        return [self.to_paper.apply(corner) for corner in lattices.CORNERS[self.lattice](*cell)]

    def middle(self, cell: CellIndex) -> Point:
        return outlines.middle(self.corners(cell))

    def clearance(self, cell: CellIndex) -> float:
        """Return how far from a cell's middle a path must end, so that the cell's mark or text does not hide it."""
        return min(self._occupied_radii.get(cell, 0.0), 0.96 * self._radius)

    def fill(self, cells: Sequence[CellIndex], colour: Colour) -> None:
        self.fills.append(Path([outlines.polygon(*self.corners(cell)) for cell in cells], fill=colour))
        self._backgrounds |= dict.fromkeys(cells, colour)

    def chequer(self, colours: Sequence[Colour], columns: int, rows: int) -> None:
        cycle = [None, *colours] if len(colours) == 1 else list(colours)
        cells: dict[Colour | None, list[CellIndex]] = {colour: [] for colour in cycle}
        for cell in product(range(columns), range(rows)):
            cells[cycle[lattices.chequer_step(self.lattice, cell) % len(cycle)]].append(cell)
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
            # Stones on crossings almost touch, while counters in cells keep clear of the lines.
            radius = self._radius * (0.94 if self.lattice == "crossings" else 0.8)
            path = Path([outlines.circle(middle, radius) for middle in middles], Stroke(1.5 * THIN, ink), fill or ink)
            self._disc_colours |= dict.fromkeys(cells, fill or ink)
        self.marks.append(path)
        for cell in cells:
            self._occupy(cell, radius)

    def write(self, cells: Sequence[CellIndex], spec: GridCell) -> None:
        room = self.to_paper.scale * (0.5 if self.lattice == "triangle" else 0.9)
        text = plain(spec.text)
        frames: dict[TextStyle, Frame] = {}
        for cell in cells:
            style = self._style_on(self._disc_colours.get(cell), spec.style)
            if style not in frames:
                frames[style] = _set_lines(spec.text, style, room)
                self.problems += markup_warnings(spec.text, style)
            self._add_text(cell, _CellText(text, frames[style], self._centred_box(cell, frames[style]), style.colour))

    def number(self, numbering: Numbering, columns: int, rows: int) -> None:
        is_centred = numbering.place == "middle"
        size = max(SMALL_PRINT, round(self._radius * (0.7 if is_centred else 0.4) * 2) / 2)
        if numbering.style and numbering.style.size:
            size = numbering.style.size
        for number in numbering.numbers(columns, rows):
            cell = numbering.cell(number, columns, rows)
            background = (self._disc_colours.get(cell) if is_centred else None) or self._backgrounds.get(cell)
            style = self._style_on(background, numbering.style)._replace(size=size)
            frame = word(str(number), style)
            box = self._box_towards(cell, frame, CORNER_DIRECTIONS.get(numbering.place, (0, 0)))
            self._add_text(cell, _CellText(str(number), frame, box, style.colour, is_centred, is_number=True))

    def text_items(self, lines_cross_cells: bool) -> list[Item]:
        """Return the texts and numbers. If lines cross the cells, each gets a patch of its cell's colour behind it."""
        patches: list[Item] = []
        for cell, cell_text in self._texts:
            is_on_disc = cell_text.is_centred and cell in self._disc_colours
            if lines_cross_cells and not is_on_disc:
                patch = outlines.rectangle(cell_text.box.grown(_TEXT_MARGIN), 1.5 * _TEXT_MARGIN)
                patches.append(Path([patch], fill=self._backgrounds.get(cell, WHITE)))
        return patches + [cell_text.frame.at(cell_text.box.x, cell_text.box.y) for _cell, cell_text in self._texts]

    def _style_on(self, background: Colour | None, spec: StyleSpec | None) -> TextStyle:
        """Return the text style, in white on a dark background unless the layout chose a colour."""
        style = self.context.styled(spec).style
        has_colour = spec is not None and spec.colour is not None
        return style._replace(colour=WHITE) if background and _is_dark(background) and not has_colour else style

    def _centred_box(self, cell: CellIndex, frame: Frame) -> Rect:
        x, y = self.middle(cell)
        return Rect(x - frame.width / 2, y - frame.height / 2, *frame.size)

    def _box_towards(self, cell: CellIndex, frame: Frame, direction: tuple[int, int]) -> Rect:
        """Return the frame's box, moved from the cell's middle as far in `direction` as the cell's sides allow."""
        box, corners = self._centred_box(cell, frame), self.corners(cell)
        padded, bounds = box.grown(_TEXT_MARGIN + min(0.5 * MM, self._radius / 16)), Rect.around(corners)
        shift_x = direction[0] * (bounds.width - padded.width) / 2
        shift_y = direction[1] * (bounds.height - padded.height) / 2
        share = 1.0
        for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
            normal_x, normal_y = end[1] - start[1], start[0] - end[0]
            slack = min((start[0] - x) * normal_x + (start[1] - y) * normal_y for x, y in padded.corners())
            if slack < 0:
                raise TooTightError(_("its numbers are larger than its cells"), _("use larger paper or fewer cells"))
            if (approach := shift_x * normal_x + shift_y * normal_y) > 0:
                share = min(share, slack / approach)
        return box._replace(x=box.x + shift_x * share, y=box.y + shift_y * share)

    def _add_text(self, cell: CellIndex, cell_text: _CellText) -> None:
        """Add a text to a cell, and report it if it overlaps the cell's first text."""
        earlier = self._first_texts.setdefault(cell, cell_text)
        if earlier.frame is not cell_text.frame and _overlap(earlier.box, cell_text.box):
            self.problems.append(_overprint_problem(cell, earlier, cell_text))
        self._texts.append((cell, cell_text))
        if cell_text.is_centred:
            self._occupy(cell, math.hypot(*cell_text.frame.size) / 2 + _TEXT_MARGIN)

    def _occupy(self, cell: CellIndex, radius: float) -> None:
        """Record that a cell's contents reach this far from its middle."""
        self._occupied_radii[cell] = max(self._occupied_radii.get(cell, 0.0), radius)


def _set_lines(text: Spans, style: TextStyle, room: float) -> Frame:
    line_gap = style.line_height - style.cap_height
    spans = text if is_marked(text, style) else tuple(span._replace(bold=False) for span in text)
    lines = [Slice(Composed(short_line(line, style, room)), gap_before=line_gap) for line in split_lines(spans)]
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


def _overlap(first: Rect, second: Rect) -> bool:
    return first.x <= second.right and second.x <= first.right and first.y <= second.bottom and second.y <= first.bottom


def _overprint_problem(cell: CellIndex, below: _CellText, above: _CellText) -> Problem:
    message = English(
        f"{quoted(above.text)} is printed on top of {quoted(below.text)} in {column_letters(cell[0])}{cell[1] + 1}"
    )
    hint = English('give the cell one text; "\\n" starts a new line')
    if above.is_number:
        hint = English('make the text smaller, or give the numbering another "place"')
    # Texts in two colours may overlap on purpose, as a number on a pale symbol does.
    return Problem(message, None, hint, "note" if below.colour != above.colour else "warning")
