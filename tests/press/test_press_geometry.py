"""Properties of the press, with no PDF involved."""

from itertools import combinations

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from printgen.model.frame import Frame, Rect
from printgen.model.problems import BadValueError
from printgen.model.sheets import Impression, Piece
from printgen.model.units import MM, PAPERS, Size
from printgen.press.imposition import Turning, back_transform, deal, front_transform, impose
from printgen.press.marks import crop_marks
from printgen.press.plan import Stock, Wish, plans
from printgen.press.poster import plan_poster

papers = st.sampled_from(list(PAPERS.values()))
sizes = st.builds(Size, st.floats(25 * MM, 200 * MM), st.floats(25 * MM, 200 * MM))
stocks = st.builds(Stock, papers, st.floats(0, 15 * MM), st.sampled_from([0, 3 * MM]), st.booleans())
wishes = st.builds(
    Wish,
    size=st.none() | sizes,
    landscape=st.booleans(),
    up=st.none() | st.integers(1, 9),
    smallest=st.just(Size(60 * MM, 80 * MM)),
    check_rule=st.booleans(),
    blank_edge=st.sampled_from([0, 8 * MM]),
)


def planned(wish, stock):
    try:
        return plans(wish, stock)[0]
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
    for sheet in impose(pieces, plan, stack, Turning(), None, boxes=False):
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
