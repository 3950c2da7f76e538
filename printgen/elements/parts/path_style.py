"""How a path is drawn, whether it goes through points or through a grid's cells."""

import math
from collections.abc import Sequence, Sized
from typing import Annotated

from printgen.compose.context import HEAVY, THIN, Context
from printgen.definition.source.nodes import Node
from printgen.definition.spec.checking import Checker, Spec, option
from printgen.definition.spec.values import (
    Colour,
    Distance,
    Extent,
    Reads,
    YesNo,
    list_of,
    one_of,
    parse_percentage,
    parsed,
    several,
)
from printgen.elements.parts import curves
from printgen.elements.parts.bands import Band
from printgen.elements.parts.end_marks import END_MARKS, EndMark, Pen
from printgen.elements.parts.polylines import STEPS_OF_A_CURVE, Course, distinct, flattened, heading
from printgen.messages.message import English, _, for_command
from printgen.messages.problems import BadValueError, TooTightError, quoted
from printgen.model import outlines, units
from printgen.model.frame import FOLD_DASH, Frame, Nested, Path, Stroke
from printgen.model.geometry import Outline, Point, Rect
from printgen.model.units import MM, SHORTEST, in_mm

MAX_POINTS = 1000
MAX_RUNGS = 1000
_OVERHANG = 1.5 * MM  # so that an ordinary line or arrow can run along the edge of its room
_STRAY = 0.1 * MM
_DASHES = {"solid": (), "dashed": (4, 3), "cut": (), "fold": FOLD_DASH}
_EFFORT_OF_A_FIGURE = 20
_THROUGHOUT = math.inf


def _parse_smooth(text: str) -> float:
    if units.standard_spelling(text) in ("yes", "no"):
        return _THROUGHOUT if units.parse_yes_no(text) else 0.0
    if not any(map(str.isdigit, text)):
        raise BadValueError(
            English(f"{quoted(text)} is not yes, no or a length"), English("write yes, or a length such as 5mm")
        )
    return units.parse_distance(text)


def _parse_measure(text: str) -> Extent:
    return Extent(share=parse_percentage(text, 0, 100)) if "%" in text else Extent(units.parse_distance(text))


def _read_widths(node: Node, checker: Checker) -> tuple[Extent, ...]:
    widths = tuple(_parse_measure(checker.read(item)) for item in several(node))
    if not any(map(any, widths)):
        raise BadValueError(English("it has no width"), English("write it like 5mm, or [5mm, 0mm] to taper"))
    return widths


Mark = Annotated[str, one_of(*END_MARKS)]
Widths = Annotated[
    tuple[Extent, ...], Reads(_read_widths, "lengths or percentages", list_of({"type": ["string", "number"]}))
]


class PathLook(Spec):
    smooth: Annotated[float, parsed(_parse_smooth, "yes, no, length")] = option(
        0.0, "`yes` makes it a curve, and three points an arc. A length rounds only that much of each corner."
    )
    closed: YesNo = option(False, "It goes back to its first point.")
    line: Distance | None = option(None, "The thickness of its line; 0 for none.")
    line_colour: Colour | None = option(None, "The colour of its line; `ink` if left out.")
    pattern: Annotated[str, one_of(*_DASHES)] = option("solid", "A `cut` is thin and solid, and a `fold` is dash-dot.")
    fill: Colour | None = option(None, "The colour of its band, or else of what it closes around.")
    band: Widths = option(
        (), "Gives it two edges, this far apart. With several widths it tapers from each to the next."
    )
    rungs: Annotated[Extent, parsed(_parse_measure, "length, percentage")] | None = option(
        None, "Lines across the band, about this far apart. A band with no fill has open ends, like a ladder."
    )
    start: Mark | None = option(None, "A mark at its first point. A `head` has eyes and a tongue.")
    end: Mark | None = option(None, "A mark at its last point.")

    def verify_with(self, points: Sized) -> None:
        if len(points) > MAX_POINTS:
            raise BadValueError(
                English(f"it is over the limit of {MAX_POINTS:,} points"), English("use fewer, or split it")
            )
        if len(points) < (3 if self.closed else 2):
            raise BadValueError(
                English("it has too few points"), English("give two or more, and three if it is closed")
            )
        if self.fill and not (self.closed or self.band):
            raise BadValueError(
                English('"fill" has nothing to fill'), English('add closed: yes or a "band", or use "line-colour"')
            )
        if self.rungs and not self.band:
            raise BadValueError(English('"rungs" go across a band'), English("add a width such as band: 6mm"))
        if self.closed and (self.start or self.end):
            raise BadValueError(
                English("it is closed, and so has no ends to mark"), English('remove "closed", or "start" and "end"')
            )
        if self._thickness() < SHORTEST and (self.rungs or not self.fill):
            raise BadValueError(English("with no line, it would not show"), English('make "line" thicker'))

    def drawn(
        self, points: Sequence[Point], room: Rect, unit: float, context: Context, clear: Point = (0.0, 0.0)
    ) -> Frame:
        """Percentages are of `unit`. It stops short of its first and last points by the two lengths in `clear`."""
        context.work.spend(
            _EFFORT_OF_A_FIGURE + len(self.band) + len(points) * (STEPS_OF_A_CURVE if self.smooth else 1)
        )
        outline = self._outline(points)
        course = Course(distinct(flattened(outline)), self.closed)
        if course.length < SHORTEST:
            raise _no_length()
        _check_within(room, Rect.around(course.points), _STRAY)
        widths = [width.within(unit) for width in self.band] or [self._thickness()]
        first, last = self._mark(self.start, widths[0], context), self._mark(self.end, widths[-1], context)
        whole = course
        if not self.closed:
            course = _shortened(course, clear[0] and clear[0] + first.juts, clear[1] and clear[1] + last.juts)
        marks = [_at_the_end(first, Course(course.points[::-1])), _at_the_end(last, course)]
        course = _shortened(course, first.covers, last.covers)
        if course is not whole:
            outline = outlines.line(*course.points)
        body = [Path([outline], self._stroke(context), self.fill)]
        if self.band:
            body = Band(course, widths).drawn(self._stroke(context), self.fill, self._spaces(course, unit, context))
        ink = _ink(body, marks)
        _check_within(room, ink, _OVERHANG)
        return Frame(min(ink.right, room.right), min(ink.bottom, room.bottom), [*body, *marks])

    def _outline(self, given: Sequence[Point]) -> Outline:
        points = distinct([*given, given[0]])[:-1] if self.closed else distinct(given)
        if len(points) < 2:
            raise _no_length()
        if not self.smooth or len(points) == 2:
            return outlines.line(*points)._replace(closed=self.closed)
        if self.smooth == _THROUGHOUT:
            return curves.smooth(points, self.closed)
        return curves.rounded(points, self.closed, self.smooth)

    def _thickness(self) -> float:
        usual = {"cut": 1.5 * THIN, "fold": THIN}.get(self.pattern, HEAVY)
        return usual if self.line is None else self.line

    def _stroke(self, context: Context) -> Stroke | None:
        width = self._thickness()
        dash = tuple(length * max(1.0, width) for length in _DASHES[self.pattern])
        # Round ends would close the gaps between dashes.
        return Stroke(width, self.line_colour or context.colours.ink, dash, not dash) if width >= SHORTEST else None

    def _mark(self, name: str | None, width: float, context: Context) -> EndMark:
        if name is None:
            return EndMark([])
        ink, stroke = self.line_colour or context.colours.ink, self._stroke(context)
        edge = stroke._replace(dash=(), round=True) if stroke and self.band else None
        mark = END_MARKS[name](Pen(width, edge, self.fill or ink, ink))
        context.work.spend(_EFFORT_OF_A_FIGURE * len(mark.paths))
        return mark

    def _spaces(self, course: Course, unit: float, context: Context) -> int:
        if self.rungs is None:
            return 0
        spaces = max(1, round(course.length / max(self.rungs.within(unit), SHORTEST)))
        if spaces > MAX_RUNGS:
            raise BadValueError(
                English(f"it is over the limit of {MAX_RUNGS:,} rungs"), English("set them further apart")
            )
        context.work.spend(spaces)
        return spaces


def _no_length() -> BadValueError:
    return BadValueError(English("all its points are the same"), English("move one of them"))


def _at_the_end(mark: EndMark, course: Course) -> Nested:
    behind = course.point_at(max(0.0, course.length - max(mark.covers, SHORTEST)))
    return Nested(Frame(0, 0, mark.paths), heading(behind, course.points[-1]))


def _shortened(course: Course, at_start: float, at_end: float) -> Course:
    if not (at_start or at_end):
        return course
    if at_start + at_end + SHORTEST > course.length:
        raise TooTightError(_("a path is too short for what is at its ends"), _("make it longer, or thinner"))
    return course.between(at_start, course.length - at_end)


def _ink(body: Sequence[Path], marks: Sequence[Nested]) -> Rect:
    figures = [(path, [point for outline in path.outlines for point in flattened(outline)]) for path in body]
    for path, transform, _place in Frame(0, 0, marks).leaves():
        assert isinstance(path, Path)
        # A mark's curves are small, and lie close to their handles.
        steps = [step for outline in path.outlines for step in ((outline.start,), *outline.steps)]
        figures.append((path, [transform.apply(point) for step in steps for point in step]))
    boxes = [Rect.around(points).grown(path.stroke.width / 2 if path.stroke else 0) for path, points in figures]
    return Rect.around([corner for box in boxes for corner in box.corners()])


def _check_within(room: Rect, bounds: Rect, allowed: float) -> None:
    beyond = max(room.x - bounds.x, room.y - bounds.y, bounds.right - room.right, bounds.bottom - room.bottom)
    if beyond > allowed:
        hint = _("move its points inwards, as curves and marks reach beyond them, or use larger paper")
        raise TooTightError(
            _("a path goes {length} outside its room", length=in_mm(beyond)),
            for_command(hint, f"{hint}; `smooth: 20mm` rounds the corners and stays between the points"),
        )
