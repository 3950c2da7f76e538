"""This module draws a path, whether it goes through points or through a grid's cells."""

import math
from collections.abc import Iterator, Sequence, Sized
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
    as_list,
    one_of,
    one_or_many_schema,
    parse_percentage,
    parsed,
)
from printgen.elements.parts import curves
from printgen.elements.parts.bands import Band
from printgen.elements.parts.end_marks import END_MARKS, EndMark, Pen
from printgen.elements.parts.polylines import STEPS_PER_CURVE, Polyline, flatten, heading, without_repeats
from printgen.messages.message import English, _, for_command
from printgen.messages.problems import BadValueError, TooTightError, quoted
from printgen.model import outlines, units
from printgen.model.frame import FOLD_DASH, Frame, Nested, Path, Stroke
from printgen.model.geometry import Outline, Point, Rect
from printgen.model.units import MIN_LENGTH, MM, in_mm

MAX_POINTS = 1000
MAX_RUNGS = 1000
_MAX_OVERHANG = 1.5 * MM  # so that an ordinary line or arrow can run along the edge of its room
_CENTRE_LINE_TOLERANCE = 0.1 * MM  # how far the centre line may go outside the room
_DASHES = {"solid": (), "dashed": (4, 3), "cut": (), "fold": FOLD_DASH}
_WORK_PER_FIGURE = 20
_FULLY_SMOOTH = math.inf  # the value of `smooth: yes`


def _parse_smooth(text: str) -> float:
    if units.standard_spelling(text) in ("yes", "no"):
        return _FULLY_SMOOTH if units.parse_yes_no(text) else 0.0
    if not any(map(str.isdigit, text)):
        raise BadValueError(
            English(f"{quoted(text)} is not yes, no or a length"), English("write yes, or a length such as 5mm")
        )
    return units.parse_distance(text)


def _parse_extent(text: str) -> Extent:
    return Extent(share=parse_percentage(text, 0, 100)) if "%" in text else Extent(units.parse_distance(text))


def _read_widths(node: Node, checker: Checker) -> tuple[Extent, ...]:
    widths = tuple(_parse_extent(checker.read(item)) for item in as_list(node))
    if not any(any(width) for width in widths):
        raise BadValueError(English("it has no width"), English("write it like 5mm, or [5mm, 0mm] to taper"))
    return widths


MarkName = Annotated[str, one_of(*END_MARKS)]
Widths = Annotated[
    tuple[Extent, ...],
    Reads(_read_widths, "lengths or percentages", one_or_many_schema({"type": ["string", "number"]})),
]


class PathStyle(Spec):
    """A path style holds the keys that the `path` element and a grid's paths share."""

    smooth: Annotated[float, parsed(_parse_smooth, "yes, no, length")] = option(
        0.0, "`yes` makes a curve; three points then make an arc. A length rounds that much of each corner."
    )
    closed: YesNo = option(False, "Joins the last point to the first.")
    line: Distance | None = option(None, "The thickness of its line; 0 for none.")
    line_colour: Colour | None = option(None, "The colour of its line; `ink` if left out.")
    pattern: Annotated[str, one_of(*_DASHES)] = option("solid", "A `cut` is thin and solid, and a `fold` is dash-dot.")
    fill: Colour | None = option(None, "The colour of the band, or of the inside of a closed path.")
    band: Widths = option((), "Draws two edges, this far apart. With several widths, it tapers from each to the next.")
    rungs: Annotated[Extent, parsed(_parse_extent, "length, percentage")] | None = option(
        None, "Lines across the band, about this far apart. A band with no fill has open ends, like a ladder."
    )
    start: MarkName | None = option(None, "A mark at the first point. A `head` has eyes and a tongue.")
    end: MarkName | None = option(None, "A mark at the last point.")

    def idle_line_keys(self) -> Iterator[tuple[str, str]]:
        """Yield the keys that describe a line which is not drawn."""
        if self._thickness() < MIN_LENGTH and self.pattern != "solid":
            yield "pattern", 'with "line: 0"'
        if self._thickness() < MIN_LENGTH and self.line_colour and not (self.start or self.end):
            yield "line-colour", 'with "line: 0"'

    def verify_path(self, points: Sized) -> None:
        """Raise an error unless the keys suit each other and this number of points."""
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
        if self._thickness() < MIN_LENGTH and (self.rungs or not self.fill):
            raise BadValueError(English("with no line, it would not show"), English('make "line" thicker'))

    def draw(
        self,
        points: Sequence[Point],
        room: Rect,
        unit: float,
        context: Context,
        clearances: tuple[float, float] = (0.0, 0.0),
    ) -> Frame:
        """Draw the path through the points.

        Percentages are of `unit`. The path stops short of its first and last points by the two `clearances`.
        """
        steps = len(points) * (STEPS_PER_CURVE if self.smooth else 1)
        context.work.spend(_WORK_PER_FIGURE + len(self.band) + steps)
        outline = self._outline(points)
        line = Polyline(without_repeats(flatten(outline)), self.closed)
        if line.length < MIN_LENGTH:
            raise _no_length_error()
        _check_within(room, Rect.around(line.points), _CENTRE_LINE_TOLERANCE)
        widths = [width.within(unit) for width in self.band] or [self._thickness()]
        start_mark = self._end_mark(self.start, widths[0], context)
        end_mark = self._end_mark(self.end, widths[-1], context)
        untrimmed = line
        if not self.closed:
            start_gap = clearances[0] + start_mark.overhang if clearances[0] else 0.0
            end_gap = clearances[1] + end_mark.overhang if clearances[1] else 0.0
            line = _trim(line, start_gap, end_gap)
        marks = [_place_at_end(start_mark, Polyline(line.points[::-1])), _place_at_end(end_mark, line)]
        line = _trim(line, start_mark.setback, end_mark.setback)
        if line is not untrimmed:
            outline = outlines.line(*line.points)
        body = [Path([outline], self._stroke(context), self.fill)]
        if self.band:
            body = Band(line, widths).draw(self._stroke(context), self.fill, self._section_count(line, unit, context))
        bounds = _drawn_bounds(body, marks)
        _check_within(room, bounds, _MAX_OVERHANG)
        return Frame(min(bounds.right, room.right), min(bounds.bottom, room.bottom), [*body, *marks])

    def _outline(self, given: Sequence[Point]) -> Outline:
        points = without_repeats([*given, given[0]])[:-1] if self.closed else without_repeats(given)
        if len(points) < 2:
            raise _no_length_error()
        if not self.smooth or len(points) == 2:
            return outlines.line(*points)._replace(closed=self.closed)
        if self.smooth == _FULLY_SMOOTH:
            return curves.smooth(points, self.closed)
        return curves.rounded(points, self.closed, self.smooth)

    def _thickness(self) -> float:
        default = {"cut": 1.5 * THIN, "fold": THIN}.get(self.pattern, HEAVY)
        return default if self.line is None else self.line

    def _stroke(self, context: Context) -> Stroke | None:
        width = self._thickness()
        dash = tuple(length * max(1.0, width) for length in _DASHES[self.pattern])
        # Round ends would close the gaps between dashes.
        return Stroke(width, self.line_colour or context.colours.ink, dash, not dash) if width >= MIN_LENGTH else None

    def _end_mark(self, name: str | None, width: float, context: Context) -> EndMark:
        if name is None:
            return EndMark([])
        ink, stroke = self.line_colour or context.colours.ink, self._stroke(context)
        edge = stroke._replace(dash=(), round=True) if stroke and self.band else None
        mark = END_MARKS[name](Pen(width, edge, self.fill or ink, ink))
        context.work.spend(_WORK_PER_FIGURE * len(mark.paths))
        return mark

    def _section_count(self, line: Polyline, unit: float, context: Context) -> int:
        """Return how many sections the rungs divide the band into, or 0 if it has no rungs."""
        if self.rungs is None:
            return 0
        sections = max(1, round(line.length / max(self.rungs.within(unit), MIN_LENGTH)))
        if sections > MAX_RUNGS:
            raise BadValueError(
                English(f"it is over the limit of {MAX_RUNGS:,} rungs"), English("set them further apart")
            )
        context.work.spend(sections)
        return sections


def _no_length_error() -> BadValueError:
    return BadValueError(English("all its points are the same"), English("move one of them"))


def _place_at_end(mark: EndMark, line: Polyline) -> Nested:
    """Place a mark at the polyline's last point, facing forwards."""
    behind = line.point_at(max(0.0, line.length - max(mark.setback, MIN_LENGTH)))
    return Nested(Frame(0, 0, mark.paths), heading(behind, line.points[-1]))


def _trim(line: Polyline, at_start: float, at_end: float) -> Polyline:
    if not (at_start or at_end):
        return line
    if at_start + at_end + MIN_LENGTH > line.length:
        raise TooTightError(_("a path is too short for what is at its ends"), _("make it longer, or thinner"))
    return line.between(at_start, line.length - at_end)


def _drawn_bounds(body: Sequence[Path], marks: Sequence[Nested]) -> Rect:
    """Return the bounds of all that is drawn, including the thickness of the lines."""
    figures = [(path, [point for outline in path.outlines for point in flatten(outline)]) for path in body]
    for path, transform, _place in Frame(0, 0, marks).leaves():
        assert isinstance(path, Path)
        # A mark's curves are small, and lie close to their handles.
        steps = [step for outline in path.outlines for step in ((outline.start,), *outline.steps)]
        figures.append((path, [transform.apply(point) for step in steps for point in step]))
    boxes = [Rect.around(points).grown(path.stroke.width / 2 if path.stroke else 0) for path, points in figures]
    return Rect.around([corner for box in boxes for corner in box.corners()])


def _check_within(room: Rect, bounds: Rect, allowed: float) -> None:
    """Raise an error if the bounds go more than `allowed` outside the room."""
    beyond = max(room.x - bounds.x, room.y - bounds.y, bounds.right - room.right, bounds.bottom - room.bottom)
    if beyond > allowed:
        hint = _("move its points inwards, as curves and marks reach beyond them, or use larger paper")
        raise TooTightError(
            _("a path goes {length} outside its room", length=in_mm(beyond)),
            for_command(hint, f"{hint}; `smooth: 20mm` rounds the corners and stays between the points"),
        )
