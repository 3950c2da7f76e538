"""Properties of the press, with no PDF involved."""

from itertools import combinations

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from printgen.messages.problems import BadValueError
from printgen.model.frame import Frame
from printgen.model.geometry import Rect
from printgen.model.sheets import Impression, Piece
from printgen.model.units import MM, PAPERS, Insets, Size
from printgen.press.folding import booklet_sheets, gutter_sheets, saddle_stitched
from printgen.press.imposition import Turning, back_transform, deal, front_transform, impose
from printgen.press.marks import crop_marks
from printgen.press.poster import OVERLAP, plan_actual, plan_poster
from printgen.press.sheet_layout import SizeRequest, Stock, sheet_layouts

papers = st.sampled_from(list(PAPERS.values()))
sizes = st.builds(Size, st.floats(25 * MM, 200 * MM), st.floats(25 * MM, 200 * MM))
stocks = st.builds(Stock, papers, st.floats(0, 15 * MM), st.sampled_from([0, 3 * MM]), st.booleans())
wishes = st.builds(
    SizeRequest,
    size=st.none() | sizes,
    landscape=st.booleans(),
    up=st.none() | st.integers(1, 9),
    smallest=st.just(Size(60 * MM, 80 * MM)),
    check_rule=st.booleans(),
    blank_edges=st.sampled_from([Insets(), Insets(*[8 * MM] * 4), Insets(*[2 * MM, 8 * MM] * 2)]),
)


def planned(wish, stock):
    try:
        return sheet_layouts(wish, stock)[0]
    except BadValueError:
        return assume(False)


def overlap(one, other):
    across = min(one.right, other.right) - max(one.x, other.x)
    return across > 0.01 and min(one.bottom, other.bottom) - max(one.y, other.y) > 0.01


def is_within(inner, outer):
    return Rect.around(inner.corners() + outer.corners()) == pytest.approx(outer, abs=0.01)


@given(wishes, stocks, st.integers(1, 40), st.booleans())
def test_no_piece_is_lost_doubled_overlapping_or_off_the_sheet(wish, stock, count, stack):
    plan = planned(wish, stock)
    pieces = [Piece(Impression(Frame(*plan.piece))) for _ in range(count)]
    sides, placed = {piece.front.frame for piece in pieces}, []
    for sheet in impose(pieces, plan, stack, Turning(), None, has_page_boxes=False):
        own = [placement for placement in sheet.front.placements if placement.impression.frame in sides]
        placed += [placement.impression.frame for placement in own]
        areas = [placement.transform.bounds(Rect(0, 0, *plan.piece)).grown(stock.bleed) for placement in own]
        printable = Rect(0, 0, *sheet.front.size).grown(0 if plan.to_edge else -stock.margin)
        assert all(is_within(area, printable) for area in areas)
        assert not any(overlap(*pair) for pair in combinations(areas, 2))
        assert all(placement.transform.scale == pytest.approx(1) for placement in own)
    assert len(placed) == count
    assert set(placed) == sides
    assert plan.piece == (wish.size or plan.piece)
    assert plan.up == (wish.up or plan.up)


@given(st.integers(1, 300), st.integers(1, 12))
def test_stacked_piles_fall_in_sequence(count, up):
    sheets = deal(range(count), up, stack=True)
    assert [sheet[place] for place in range(up) for sheet in sheets if place < len(sheet)] == list(range(count))
    assert (len(sheets) - 1) * up < count <= len(sheets) * up


@given(wishes, stocks.filter(lambda stock: stock.crop_marks))
def test_crop_marks_are_printable_and_cross_no_piece(wish, stock):
    plan = planned(wish, stock)
    marks = [Rect.around([start, *steps[0]]) for start, steps, _ in crop_marks(plan, plan.places())]
    assert len(marks) >= 8
    for mark in marks:
        assert is_within(mark, Rect(0, 0, *plan.sheet).grown(-stock.margin))
        assert not any(overlap(mark.grown(0.2), place.grown(stock.bleed)) for place in plan.places())


@given(wishes, stocks, st.sampled_from(["long", "short"]))
def test_each_back_is_behind_its_front_and_the_right_way_up(wish, stock, edge):
    plan = planned(wish, stock)
    (width, height), (across, down) = plan.sheet, plan.piece
    about_upright_axis = (edge == "long") == (height >= width)
    for place in plan.places():
        for x, y in ((0, 0), (across, 0), (0, down)):
            seen_x, seen_y = back_transform(plan, place, Turning(edge)).apply((across - x, y))
            through = (width - seen_x, seen_y) if about_upright_axis else (seen_x, height - seen_y)
            assert through == pytest.approx(front_transform(plan, place).apply((x, y)), abs=0.001)


@given(sizes, papers, st.integers(1, 4), st.integers(1, 4), st.floats(0, 1), st.floats(0, 1))
def test_a_poster_shows_every_point_of_its_piece(piece, paper, columns, rows, across, down):
    try:
        poster = plan_poster(piece, paper, 6 * MM, columns, rows)
    except BadValueError:
        assume(False)
    point = (piece.width * across, piece.height * down)
    sheets = [(column, row) for column in range(poster.columns) for row in range(poster.rows)]
    spots = [Rect(*poster.transform(piece, *sheet).apply(point), 0, 0) for sheet in sheets]
    assert any(is_within(spot, poster.window.grown(0.5)) for spot in spots)


@given(st.builds(Size, st.floats(25 * MM, 1500 * MM), st.floats(25 * MM, 1500 * MM)), papers)
def test_a_poster_at_actual_size_has_just_enough_sheets(piece, paper):
    poster = plan_actual(piece, paper, 6 * MM)
    whole, window = poster.total_size(), poster.window
    assert poster.scale == 1
    assert whole.holds(piece)
    assert whole.width - (window.width - OVERLAP) < piece.width
    assert whole.height - (window.height - OVERLAP) < piece.height


def areas_on(page, frames, stock):
    """What each of these frames covers, with its bleed."""
    own = [placement for placement in page.placements if placement.impression.frame in frames]
    assert all(placement.transform.scale == pytest.approx(1) for placement in own)
    return [at.window or at.transform.bounds(Rect(0, 0, *at.impression.frame.size)).grown(stock.bleed) for at in own]


def check_printable_and_apart(page, frames, plan):
    areas = areas_on(page, frames, plan.stock)
    printable = Rect(0, 0, *page.size).grown(0 if plan.to_edge else -plan.stock.margin)
    assert all(is_within(area, printable) for area in areas)
    assert not any(overlap(*pair) for pair in combinations(areas, 2))
    return len(areas)


@given(st.integers(1, 200))
def test_nested_sheets_read_in_order_with_the_blanks_last(count):
    sheets = saddle_stitched(range(count))
    to_the_middle = [page for outside, inside in sheets for page in (outside[1], inside[0])]
    from_the_middle = [page for outside, inside in reversed(sheets) for page in (inside[1], outside[0])]
    assert to_the_middle + from_the_middle == [*range(count), *[None] * (-count % 4)]


@given(wishes, stocks, st.lists(st.integers(1, 9), min_size=1, max_size=3))
def test_no_page_of_a_booklet_is_lost_overlapping_or_off_the_sheet(wish, stock, lengths):
    plan = planned(wish, stock._replace(fold="booklet"))
    bound = [[Impression(Frame(*plan.piece)) for _ in range(length)] for length in lengths]
    frames = {page.frame for booklet in bound for page in booklet}
    pages = [page for sheet in booklet_sheets(bound, plan, Turning("long")) for page in sheet]
    assert sum(check_printable_and_apart(page, frames, plan) for page in pages) == sum(lengths)
    assert plan.piece == (wish.size or plan.piece)
    assert sorted(plan.sheet) == sorted(stock.paper)


@given(wishes, stocks, st.sampled_from(["long", "short"]))
def test_a_booklets_second_page_is_behind_its_first(wish, stock, edge):
    plan = planned(wish, stock._replace(fold="booklet"))
    ((front, back),) = booklet_sheets([[Impression(Frame(*plan.piece))] * 2], plan, Turning(edge))
    (width, height), (across, down) = plan.sheet, plan.piece
    for x, y in ((0, 0), (across, 0), (0, down)):
        # A tall page turns to the left, and a wide one upwards.
        seen_x, seen_y = back.placements[0].transform.apply((x, down - y) if across > down else (across - x, y))
        through = (width - seen_x, seen_y) if (edge == "long") == (height >= width) else (seen_x, height - seen_y)
        assert through == pytest.approx(front.placements[0].transform.apply((x, y)), abs=0.001)


@given(wishes, stocks, st.integers(1, 12), st.booleans())
def test_a_gutter_fold_lays_each_back_behind_its_front(wish, stock, count, stack):
    plan = planned(wish, stock._replace(fold="gutter"))
    pieces = [Piece(Impression(Frame(*plan.piece)), Impression(Frame(*plan.piece))) for _ in range(count)]
    frames, (across, down) = {side.frame for piece in pieces for side in piece}, plan.piece
    sheets = list(gutter_sheets(pieces, plan, stack, None))
    assert not any(sheet.back for sheet in sheets)
    assert sum(check_printable_and_apart(sheet.front, frames, plan) for sheet in sheets) == 2 * count
    found = {
        at.impression.frame: (index, at.transform) for index, one in enumerate(sheets) for at in one.front.placements
    }
    for piece in pieces:
        (sheet, front), (same_sheet, back) = found[piece.front.frame], found[piece.back.frame]
        assert sheet == same_sheet
        for x, y in ((0, 0), (across, 0), (0, down)):
            seen_x, seen_y = back.apply((across - x, y))
            assert (plan.sheet.width - seen_x, seen_y) == pytest.approx(front.apply((x, y)), abs=0.001)
    assert (plan.piece, plan.up) == (wish.size or plan.piece, wish.up or plan.up)
