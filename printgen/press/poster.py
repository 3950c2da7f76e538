"""Posters: one piece is spread over several sheets that overlap, magnified or at its actual size."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

from printgen.messages.message import _
from printgen.messages.problems import BadValueError
from printgen.model import outlines
from printgen.model.colours import BLACK, WHITE
from printgen.model.frame import Frame, Item, Nested, Path, Stroke
from printgen.model.geometry import Outline, Rect, Transform
from printgen.model.sheets import Impression, Page, Placement, Sheet
from printgen.model.units import MM, TOLERANCE, Size, fits
from printgen.press.marks import GUIDE
from printgen.press.options import PressOptions

OVERLAP = 12 * MM
MAX_A_SIDE = 20  # sheets
_FOOTER_HEIGHT = 6 * MM  # below the picture, for the sheet's name, the scale and any © line
_CUT = Stroke(0.5, BLACK, (6, 3))
_GLUE = Stroke(1.0, BLACK, (0.01, 4), round=True)
# This gives the label for an edge that meets the named sheet. The flag is true for an edge to cut, false for glue.
JoinLabel = Callable[[str, bool], Frame]


class Poster(NamedTuple):
    """A grid of sheets, and the scale at which a piece is printed on them."""

    sheet: Size
    window: Rect  # where each sheet shows its part
    columns: int
    rows: int
    scale: float

    def total_size(self) -> Size:
        """Return the size of the picture area once all the sheets are joined."""
        return _covered(self.window, self.columns, self.rows)

    def transform(self, piece: Size, column: int, row: int) -> Transform:
        """Return the transform that puts the right part of the piece on one sheet."""
        total, window = self.total_size(), self.window
        x = window.x + (total.width - piece.width * self.scale) / 2 - column * (window.width - OVERLAP)
        y = window.y + (total.height - piece.height * self.scale) / 2 - row * (window.height - OVERLAP)
        return Transform(x, y, self.scale)


def _covered(window: Rect, columns: int, rows: int) -> Size:
    return Size(columns * (window.width - OVERLAP) + OVERLAP, rows * (window.height - OVERLAP) + OVERLAP)


def poster_for(piece: Size, press: PressOptions) -> Poster:
    """Return the poster that the options ask for."""
    if isinstance(press.poster, tuple):
        return plan_poster(piece, press.paper.size, press.margin, *press.poster)
    return plan_actual(piece, press.paper.size, press.margin)


def _windows(paper: Size, margin: float) -> Iterator[tuple[Size, Rect]]:
    """Yield the sheet in portrait and in landscape, each with the window in which it shows its part."""
    for sheet in (paper.oriented(False), paper.oriented(True)):
        window = Rect(margin, margin, sheet.width - 2 * margin, sheet.height - 2 * margin - _FOOTER_HEIGHT)
        if min(window.width, window.height) < 4 * OVERLAP:
            raise BadValueError(_("the paper is too small for a poster"), _("use larger paper or a narrower --margin"))
        yield sheet, window


def _at_scale(piece: Size, sheet: Size, window: Rect, scale: float) -> Poster:
    """Return the poster with the fewest such sheets that holds the piece at this scale."""
    across, down = (
        max(1, math.ceil((length * scale - OVERLAP - TOLERANCE) / (room - OVERLAP)))
        for length, room in ((piece.width, window.width), (piece.height, window.height))
    )
    return Poster(sheet, window, across, down, scale)


def plan_actual(piece: Size, paper: Size, margin: float) -> Poster:
    """Return a poster at actual size, in the orientation that takes fewer sheets."""
    candidates = [_at_scale(piece, sheet, window, 1.0) for sheet, window in _windows(paper, margin)]
    allowed = [poster for poster in candidates if max(poster.columns, poster.rows) <= MAX_A_SIDE]
    if not allowed:
        message = _(
            "a piece of {piece} is over the limit of {most} sheets each way", piece=piece.in_mm, most=MAX_A_SIDE
        )
        raise BadValueError(message, _("use larger paper"))
    return min(allowed, key=lambda poster: poster.columns * poster.rows)


def plan_poster(piece: Size, paper: Size, margin: float, columns: int, rows: int) -> Poster:
    """Return a poster of at most so many sheets, in the orientation that magnifies more. No sheet stays blank."""
    candidates = []
    for sheet, window in _windows(paper, margin):
        total = _covered(window, columns, rows)
        scale = min(total.width / piece.width, total.height / piece.height)
        candidates.append(_at_scale(piece, sheet, window, scale))
    best = max(candidates, key=lambda poster: poster.scale)
    if not fits(1, best.scale):
        sides = range(2, MAX_A_SIDE + 1)
        enough = next((side for side in sides if _covered(best.window, side, side).holds(piece)), None)
        sheets = f"{enough}x{enough}"
        hint = _("use --poster {sheets}", sheets=sheets) if enough else _("use larger paper")
        raise BadValueError(
            _(
                "{columns}x{rows} sheets would make a piece of {piece} smaller",
                columns=columns,
                rows=rows,
                piece=piece.in_mm,
            ),
            hint,
        )
    return best


def sheet_name(column: int, row: int) -> str:
    return f"{chr(ord('A') + row)}{column + 1}"


def poster_sheets(
    poster: Poster,
    impression: Impression,
    footer: Callable[[str], Frame],
    join_label: JoinLabel | None,
    edge: Outline | None,
) -> Iterator[Sheet]:
    """Yield the sheets of one poster.

    `footer` gives the words for a named sheet, and `edge` is a guide to cut along.
    """
    window, piece = poster.window, impression.frame.size
    shown = [impression]
    if edge:
        shown.append(Impression(Frame(*piece, [Path([edge], GUIDE)])))
    for row in range(poster.rows):
        for column in range(poster.columns):
            words = footer(sheet_name(column, row))
            items = [
                *(_joins(poster, column, row, join_label) if join_label else ()),
                words.at(window.x, window.bottom + (_FOOTER_HEIGHT - words.height) / 2),
            ]
            parts = [Placement(layer, poster.transform(piece, column, row), window) for layer in shown]
            marks = Placement(Impression(Frame(*poster.sheet, items)), Transform())
            yield Sheet(Page(poster.sheet, [*parts, marks]))


def _joins(poster: Poster, column: int, row: int, join_label: JoinLabel) -> Iterator[Item]:
    """Yield a line down the middle of each overlap, and a label outside it, where it is cut off or covered."""
    window = poster.window
    line_at, label_at = window.grown(-OVERLAP / 2), window.grown(-OVERLAP / 4)
    x, y = outlines.middle(window.corners())
    edges = (
        ((column - 1, row), (line_at.x, window.y), (line_at.x, window.bottom), (label_at.x, y), -90),
        (
            (column + 1, row),
            (line_at.right, window.y),
            (line_at.right, window.bottom),
            (label_at.right, y),
            90,
        ),
        ((column, row - 1), (window.x, line_at.y), (window.right, line_at.y), (x, label_at.y), 0),
        (
            (column, row + 1),
            (window.x, line_at.bottom),
            (window.right, line_at.bottom),
            (x, label_at.bottom),
            0,
        ),
    )
    for neighbour, start, end, middle, angle in edges:
        if 0 <= neighbour[0] < poster.columns and 0 <= neighbour[1] < poster.rows:
            is_cut = neighbour < (column, row)  # the left and top edges
            words = join_label(sheet_name(*neighbour), is_cut)
            plate = Path([outlines.rectangle(Rect(0, 0, *words.size).grown(MM))], fill=WHITE)
            turned = Transform.turning(angle)._replace(x=middle[0], y=middle[1])
            yield Path([outlines.line(start, end)], _CUT if is_cut else _GLUE)
            yield Nested(
                Frame(*words.size, [plate, words.at(0, 0)]),
                turned.after(Transform(-words.width / 2, -words.height / 2)),
            )
