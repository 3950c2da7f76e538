"""What the press prints around the pieces: cut guides, crop marks, folds and the check rule."""

from printgen.model import outlines
from printgen.model.colours import BLACK, WHITE
from printgen.model.frame import FOLD_DASH, Frame, Item, Nested, Path, Stroke
from printgen.model.geometry import Outline, Point, Rect, Transform
from printgen.model.units import MM, TOLERANCE, fits
from printgen.press.batch import Words
from printgen.press.plan import MARK_GAP, MARK_LENGTH, RULE_STRIP, SheetLayout, rule_is_below
from printgen.press.preflight import SMALLEST_TEXT

GUIDE = Stroke(0.5, (0.25, 0.25, 0.25), (3, 2.5))  # dark enough to outlast a photocopy
FOLD = GUIDE._replace(dash=FOLD_DASH)
_MARK = Stroke(0.4, BLACK)
_HALO = Stroke(1.6, WHITE)  # for a mark that lies on a piece's bleed


def furniture(plan: SheetLayout, filled: int, rule: Frame | None) -> Frame:
    """The marks for a sheet whose first places are filled."""
    places = plan.places()[:filled]
    items: list[Item] = []
    if plan.stock.crop_marks:
        items.append(Path(crop_marks(plan, places), _MARK))
    if plan.stock.guides:
        items.append(Path(_guides(plan, places), GUIDE))
    if plan.stock.fold == "gutter" and (plan.stock.guides or plan.stock.crop_marks):
        items += _gutter_marks(plan, places)
    if rule and plan.check_rule:
        items.append(_placed_rule(plan, rule))
    return Frame(*plan.sheet, items)


def crop_marks(plan: SheetLayout, places: list[Rect]) -> list[Outline]:
    """In line with every cut, and outside the whole block, so that none can cross a piece."""
    near = plan.block.grown(plan.stock.bleed + MARK_GAP)
    far = near.grown(MARK_LENGTH)
    marks = []
    for x in sorted({round(x, 3) for place in places for x in (place.x, place.right)}):
        marks += [outlines.line((x, far.y), (x, near.y)), outlines.line((x, near.bottom), (x, far.bottom))]
    for y in sorted({round(y, 3) for place in places for y in (place.y, place.bottom)}):
        marks += [outlines.line((far.x, y), (near.x, y)), outlines.line((near.right, y), (far.right, y))]
    return marks


def _gutter_marks(plan: SheetLayout, places: list[Rect]) -> list[Path]:
    """The fold. Once it is made, the crop marks on its far side are out of sight, so others take their place."""
    middle, edge = plan.sheet.width / 2, max(MM, plan.stock.margin)
    fold = Path([outlines.line((middle, edge), (middle, plan.sheet.height - edge))], FOLD)
    if not plan.stock.crop_marks:
        return [fold]
    cuts = sorted({round(y, 3) for place in places for y in (place.y, place.bottom)})
    marks = [outlines.line((middle - plan.stock.gutter + MARK_GAP, y), (middle, y)) for y in cuts]
    return [Path(marks, _HALO), Path(marks, _MARK), fold]


def _guides(plan: SheetLayout, places: list[Rect]) -> list[Outline]:
    """Marks take the place of guides, but they cannot show where to cut a round piece."""
    radius = 0.0 if plan.stock.fold == "booklet" else plan.radius
    if (plan.stock.crop_marks or plan.stock.bleed) and not fits(min(plan.piece), 2 * radius):
        return []
    return _rounded_guides(plan, places) if radius else _cut_guides(plan, places)


def _printable(plan: SheetLayout) -> Rect:
    return Rect(0, 0, *plan.sheet).grown(-max(MM, plan.stock.margin))


def _rounded_guides(plan: SheetLayout, places: list[Rect]) -> list[Outline]:
    """An edge that two pieces share is drawn once, or its dashes would fill each other's gaps."""
    printable, guides = _printable(plan).grown(TOLERANCE), dict[frozenset[Point], Outline]()
    for place in places:
        start, steps, _closed = outlines.rectangle(place, plan.radius)
        for step in steps:
            points = frozenset((round(x, 2), round(y, 2)) for x, y in (start, *step))
            if len(points) > 1 and printable.holds(Rect.around([start, *step])):
                guides[points] = Outline(start, (step,))
            start = step[-1]
    return list(guides.values())


def _cut_guides(plan: SheetLayout, places: list[Rect]) -> list[Outline]:
    """One line along each cut, as far as the printer reaches."""
    printable = _printable(plan)
    down = _cuts([(x, place.y, place.bottom) for place in places for x in (place.x, place.right)])
    if plan.stock.fold == "gutter":  # pieces that reach the fold are not cut there
        down = {x: span for x, span in down.items() if not fits(plan.sheet.width / 2, x)}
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
    cuts: dict[float, tuple[float, float]] = {}
    for position, start, end in edges:
        first, last = cuts.get(round(position, 3), (start, end))
        cuts[round(position, 3)] = (min(first, start), max(last, end))
    return cuts


def check_rule(words: Words) -> Frame:
    """50 mm and a caption, low enough for a sheet's margin."""
    height = 2.4 * MM
    ticks = [
        outlines.line((mark * MM, height / 2 if mark % 50 else 0), (mark * MM, height)) for mark in range(0, 51, 10)
    ]
    caption = words.frame(words.text("press-check-rule"), SMALLEST_TEXT, 80 * MM)
    rule = Path([outlines.line((0, height), (50 * MM, height)), *ticks], Stroke(0.5, BLACK))
    return Frame(52 * MM + caption.width, height + 0.6 * MM, [rule, caption.at(52 * MM, height - caption.height)])


def _placed_rule(plan: SheetLayout, rule: Frame) -> Nested:
    (width, height), margin = plan.sheet, plan.stock.margin
    below = rule_is_below(plan)
    free = (plan.block.y if below else plan.block.x) - plan.stock.reserved
    # Close to the pieces where there is room to spare, and never in the margin.
    from_edge = margin if plan.to_edge else max(margin, free - RULE_STRIP - rule.height)
    if below:
        room = width / 2 if plan.stock.fold == "gutter" else width
        return rule.at(max(margin, (room - rule.width) / 2), height - from_edge - rule.height)
    return Nested(
        rule,
        Transform.turning(-90).landing(rule.size, width - from_edge - rule.height, (height - rule.width) / 2),
    )
