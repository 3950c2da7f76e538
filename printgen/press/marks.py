"""What the press prints around the pieces: cut guides, crop marks, folds and the check rule."""

from printgen.model import outlines
from printgen.model.colours import BLACK, WHITE
from printgen.model.frame import FOLD_DASH, Frame, Item, Nested, Path, Stroke
from printgen.model.geometry import Outline, Point, Rect, Transform
from printgen.model.units import MM, TOLERANCE, fits
from printgen.press.batch import Words
from printgen.press.preflight import SMALLEST_TEXT
from printgen.press.sheet_layout import MARK_GAP, MARK_LENGTH, RULE_STRIP, SheetLayout, rule_is_below

GUIDE = Stroke(0.5, (0.25, 0.25, 0.25), (3, 2.5))  # dark enough to outlast a photocopy
FOLD = GUIDE._replace(dash=FOLD_DASH)
_MARK = Stroke(0.4, BLACK)
_HALO = Stroke(1.6, WHITE)  # for a mark that lies on a piece's bleed


def sheet_marks(sheet_layout: SheetLayout, filled: int, rule: Frame | None) -> Frame:
    """Return the marks for a sheet on which the first `filled` places hold pieces."""
    places = sheet_layout.places()[:filled]
    items: list[Item] = []
    if sheet_layout.stock.crop_marks:
        items.append(Path(crop_marks(sheet_layout, places), _MARK))
    if sheet_layout.stock.guides:
        items.append(Path(_guides(sheet_layout, places), GUIDE))
    if sheet_layout.stock.fold == "gutter" and (sheet_layout.stock.guides or sheet_layout.stock.crop_marks):
        items += _gutter_marks(sheet_layout, places)
    if rule and sheet_layout.check_rule:
        items.append(_placed_rule(sheet_layout, rule))
    return Frame(*sheet_layout.sheet, items)


def crop_marks(sheet_layout: SheetLayout, places: list[Rect]) -> list[Outline]:
    """Return marks in line with every cut. They lie outside the whole block, so that none can cross a piece."""
    near = sheet_layout.block.grown(sheet_layout.stock.bleed + MARK_GAP)
    far = near.grown(MARK_LENGTH)
    marks = []
    for x in sorted({round(x, 3) for place in places for x in (place.x, place.right)}):
        marks += [outlines.line((x, far.y), (x, near.y)), outlines.line((x, near.bottom), (x, far.bottom))]
    for y in sorted({round(y, 3) for place in places for y in (place.y, place.bottom)}):
        marks += [outlines.line((far.x, y), (near.x, y)), outlines.line((near.right, y), (far.right, y))]
    return marks


def _gutter_marks(sheet_layout: SheetLayout, places: list[Rect]) -> list[Path]:
    """Return the fold line, and crop marks beside it in place of those that folding hides."""
    middle, edge = sheet_layout.sheet.width / 2, max(MM, sheet_layout.stock.margin)
    fold = Path([outlines.line((middle, edge), (middle, sheet_layout.sheet.height - edge))], FOLD)
    if not sheet_layout.stock.crop_marks:
        return [fold]
    cuts = sorted({round(y, 3) for place in places for y in (place.y, place.bottom)})
    marks = [outlines.line((middle - sheet_layout.stock.gutter + MARK_GAP, y), (middle, y)) for y in cuts]
    return [Path(marks, _HALO), Path(marks, _MARK), fold]


def has_cut_guides(sheet_layout: SheetLayout) -> bool:
    """Return whether a full sheet has any line to cut along."""
    return sheet_layout.stock.guides and bool(_guides(sheet_layout, sheet_layout.places()))


def _guides(sheet_layout: SheetLayout, places: list[Rect]) -> list[Outline]:
    """Return the guides to cut along.

    With crop marks or bleed only a round piece has any, as marks cannot show its cut.
    """
    radius = 0.0 if sheet_layout.stock.fold == "booklet" else sheet_layout.radius
    if (sheet_layout.stock.crop_marks or sheet_layout.stock.bleed) and not fits(min(sheet_layout.piece), 2 * radius):
        return []
    return _rounded_guides(sheet_layout, places) if radius else _cut_guides(sheet_layout, places)


def _printable(sheet_layout: SheetLayout) -> Rect:
    return Rect(0, 0, *sheet_layout.sheet).grown(-max(MM, sheet_layout.stock.margin))


def _rounded_guides(sheet_layout: SheetLayout, places: list[Rect]) -> list[Outline]:
    """Return the outlines of rounded pieces.

    A shared edge is drawn once, or its dashes would fill each other's gaps.
    """
    printable, guides = _printable(sheet_layout).grown(TOLERANCE), dict[frozenset[Point], Outline]()
    for place in places:
        start, steps, _closed = outlines.rectangle(place, sheet_layout.radius)
        for step in steps:
            points = frozenset((round(x, 2), round(y, 2)) for x, y in (start, *step))
            if len(points) > 1 and printable.holds(Rect.around([start, *step])):
                guides[points] = Outline(start, (step,))
            start = step[-1]
    return list(guides.values())


def _cut_guides(sheet_layout: SheetLayout, places: list[Rect]) -> list[Outline]:
    """Return one line along each cut, as far as the printer reaches."""
    printable = _printable(sheet_layout)
    down = _cuts([(x, place.y, place.bottom) for place in places for x in (place.x, place.right)])
    if sheet_layout.stock.fold == "gutter":  # pieces that reach the fold are not cut there
        down = {x: span for x, span in down.items() if not fits(sheet_layout.sheet.width / 2, x)}
    across = _cuts([(y, place.x, place.right) for place in places for y in (place.y, place.bottom)])
    return [
        outlines.line((x, max(top, printable.y)), (x, min(bottom, printable.bottom)))
        for x, (top, bottom) in down.items()
        if fits(printable.x, x) and fits(x, printable.right)
    ] + [
        outlines.line((max(left, printable.x), y), (min(right, printable.right), y))
        for y, (left, right) in across.items()
        if fits(printable.y, y) and fits(y, printable.bottom)
    ]


def _cuts(edges: list[tuple[float, float, float]]) -> dict[float, tuple[float, float]]:
    """Merge edges, each a position, a start and an end, into one start and end for each position."""
    cuts: dict[float, tuple[float, float]] = {}
    for position, start, end in edges:
        first, last = cuts.get(round(position, 3), (start, end))
        cuts[round(position, 3)] = (min(first, start), max(last, end))
    return cuts


def check_rule(words: Words) -> Frame:
    """Return a rule of 50 mm with its caption, low enough for a sheet's margin."""
    height = 2.4 * MM
    ticks = [
        outlines.line((mark * MM, height / 2 if mark % 50 else 0), (mark * MM, height)) for mark in range(0, 51, 10)
    ]
    caption = words.frame(words.text("press-check-rule"), SMALLEST_TEXT, 80 * MM)
    rule = Path([outlines.line((0, height), (50 * MM, height)), *ticks], Stroke(0.5, BLACK))
    return Frame(52 * MM + caption.width, height + 0.6 * MM, [rule, caption.at(52 * MM, height - caption.height)])


def _placed_rule(sheet_layout: SheetLayout, rule: Frame) -> Nested:
    """Return the check rule at its position, below the pieces or beside them."""
    (width, height), margin = sheet_layout.sheet, sheet_layout.stock.margin
    below = rule_is_below(sheet_layout)
    free = (sheet_layout.block.y if below else sheet_layout.block.x) - sheet_layout.stock.reserved
    # Close to the pieces where there is room to spare, and never in the margin.
    from_edge = margin if sheet_layout.to_edge else max(margin, free - RULE_STRIP - rule.height)
    if below:
        room = width / 2 if sheet_layout.stock.fold == "gutter" else width
        return rule.at(max(margin, (room - rule.width) / 2), height - from_edge - rule.height)
    return Nested(
        rule,
        Transform.turning(-90).placed_at(rule.size, width - from_edge - rule.height, (height - rule.width) / 2),
    )
