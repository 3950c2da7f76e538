"""These tests measure paths through points in the finished PDF."""

import math

import pytest
from reading import MM, box_of, steps

WHITE, RED = (255, 255, 255), (255, 0, 0)
ACROSS = "path: [[10mm, 50mm], [90mm, 50mm]]"
PIECE = "piece: {size: 120x120mm, margin: 10mm}\nfront:\n  - "


@pytest.fixture
def page(build, layout):
    """Build a page of 120×120 mm, with 100×100 mm of room."""
    return lambda keys: build(layout(f"{PIECE}{{{keys}}}") + " --paper piece --strict")[0]


def points(shape):
    return [(round(x / MM, 2), round(y / MM, 2)) for x, y in shape["pts"]]


def inked(page, x):
    """Return how much of a line down the page is not white."""
    picture = page.picture(254)
    return sum(picture.getpixel((round(10 * x), y)) != WHITE for y in range(picture.height)) / 10


@pytest.mark.parametrize("box", ["", "align: right, valign: bottom, height: fill", "at: [0%, 0%]"])
def test_points_are_lengths_or_percentages_of_the_room(page, box):
    (line,) = page(f"path: [[0%, 0%], [50%, 20mm], [1in, 80%]], line: 2pt, line-colour: red, {box}").shapes
    assert points(line) == [(10, 10), (60, 30), (35.4, 90)]
    assert (line["linewidth"], line["stroking_color"], line["fill"]) == (2, (1, 0, 0), False)


def test_in_a_column_it_is_as_tall_as_its_lowest_point(build, layout):
    drawn = build(layout(PIECE + "path: [[0mm, 0mm], [9mm, 30mm]]\n  - shape: line") + " --paper piece")[0]
    assert drawn.lines()[1].top == pytest.approx(10 + 30 + 2, abs=1.5)


def test_a_smooth_closed_path_through_a_square_is_a_circle(page):
    drawn = page("path: [[50%, 10%], [90%, 50%], [50%, 90%], [10%, 50%]], smooth: yes, closed: yes, fill: red, line: 0")
    for angle in range(0, 360, 40):
        x, y = math.cos(math.radians(angle)), math.sin(math.radians(angle))
        assert [drawn.colour_at(60 + radius * x, 60 + radius * y) for radius in (39.3, 40.7)] == [RED, WHITE]


def test_a_length_rounds_only_the_corners(page):
    (line,) = page("path: [[0mm, 40mm], [0mm, 0mm], [60mm, 0mm], [60mm, 5mm]], smooth: 10mm").shapes
    assert points(line)[:5] == [(10, 50), (10, 20), (20, 10), (65, 10), (70, 15)]


def test_a_rounded_path_that_turns_back_still_reaches_its_point(page):
    (line,) = page("path: [[50mm, 9mm], [10mm, 9mm], [50mm, 9mm]], smooth: 90mm").shapes
    assert box_of(line).left == pytest.approx(20, abs=0.01)


def test_arrows_have_their_tips_on_the_points_and_hide_the_ends_of_the_line(page):
    drawn = page(f"{ACROSS}, start: arrow, end: arrow, line: 2mm")
    (first, last), (line,) = drawn.filled(), drawn.lines()
    assert (first.left, last.right) == pytest.approx((20, 100), abs=0.01)
    assert first.left + 3 < line.left < first.right
    assert last.left < line.right < last.right - 3
    assert inked(drawn, 99) < 2 < inked(drawn, 96)


def test_a_cut_and_a_fold_differ_without_colour(page):
    (cut,), (fold,) = (page(f"{ACROSS}, pattern: {name}").shapes for name in ("cut", "fold"))
    assert (cut["dash"][0], fold["dash"][0]) == ([], [6, 2, 1, 2])
    assert cut["stroking_color"] == fold["stroking_color"]


def test_a_ladder_has_two_rails_and_open_ends(page):
    lines = page(f"{ACROSS}, band: 8mm, rungs: 10%").lines()
    assert lines[:2] == [pytest.approx((20, y, 100, y), abs=0.01) for y in (56, 64)]
    assert lines[2:] == [pytest.approx((x, 56, x, 64), abs=0.01) for x in range(25, 100, 10)]


def test_rungs_divide_a_filled_band_into_equal_spaces(page):
    rungs = page(f"{ACROSS}, band: 8mm, rungs: 19mm, fill: red").lines()
    assert steps([20, *(rung.left for rung in rungs), 100]) == pytest.approx([20] * 4, abs=0.01)


def test_a_band_tapers_from_each_width_to_the_next(page):
    drawn = page(f"{ACROSS}, band: [4mm, 12mm, 0mm], fill: red, line: 0")
    assert [inked(drawn, x) for x in (40, 60, 80)] == pytest.approx([8, 12, 6], abs=0.3)


def test_a_band_keeps_its_width_around_a_corner(page):
    outer, inner = page("path: [[10mm, 10mm], [50mm, 10mm], [50mm, 50mm]], band: 10mm").shapes
    assert (points(outer)[1], points(inner)[1]) == ((65, 15), (55, 25))


@pytest.mark.parametrize("smooth", ["yes", "no"])
def test_a_band_has_no_hole_where_it_crosses_itself(page, smooth):
    eight = "[[25%, 35%], [75%, 65%], [75%, 35%], [25%, 65%]]"
    assert page(f"path: {eight}, closed: yes, smooth: {smooth}, band: 8mm, fill: red").colour_at(60, 60) == RED


def test_a_head_has_two_eyes_and_faces_away_from_the_body(page):
    drawn = page(f"{ACROSS}, band: 5mm, fill: red, start: head")
    eyes = [
        box_of(shape).middle for shape in drawn.shapes if shape["fill"] and shape["non_stroking_color"] in (1, (1,))
    ]
    assert sorted(round(y) for _, y in eyes) == [58, 62]
    assert drawn.ink().left < 20 - 8


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("path: [[0%, 0%], [101mm, 0%]]", "goes 1 mm outside its room"),
        ("path: [[0%, 0%], [100%, 0%], [100%, 100%]], smooth: yes", "goes 20.7 mm outside its room"),
        ("path: [[0%, 0%], [50%, 0%]], band: 10mm", "goes 5.2 mm outside its room"),
        ("path: [[0%, 50%], [50%, 50%]], band: 4mm, start: head", "outside its room"),
        ("path: [[5mm, 5mm], [6mm, 5mm]], end: arrow", "too short for what is at its ends"),
        ("path: [[5mm, 5mm]]", "too few points"),
        ("path: [[5mm, 5mm], [5mm, 5mm]], smooth: yes", "all its points are the same"),
        ("path: [[0,5mm], [9mm, 5mm]]", "a space after the comma"),
        (f"{ACROSS}, closed: yes", "too few points"),
        (f"{ACROSS}, fill: red", "nothing to fill"),
        (f"{ACROSS}, rungs: 5mm", "go across a band"),
        (f"{ACROSS}, line: 0", "would not show"),
        (f"{ACROSS}, band: [0mm, 0%]", "no width"),
        (f"{ACROSS}, smooth: very", "not yes, no or a length"),
        (f"{ACROSS}, end: arow", 'did you mean "arrow"'),
        (f"{ACROSS}, band: 5mm, rungs: 0.05mm", "limit of 1,000 rungs"),
        ("path: [[0%, 0%], [9%, 0%], [9%, 9%]], closed: yes, end: dot", "no ends to mark"),
        pytest.param(f"path: [{'[1mm, 1mm], ' * 1001}]", "limit of 1,000 points", id="points"),
        pytest.param(f"path: [{'[9%, 9%], [8%, 8%], ' * 500}], smooth: 1mm, repeat: 6", "marks to set", id="effort"),
    ],
)
def test_a_mistake_names_its_line(refused, layout, keys, message):
    said = refused(layout(f"{PIECE}{{{keys}}}"))
    assert message in said
    assert "mine.yaml:4:" in said


def test_every_rung_reaches_both_edges_also_in_a_sharp_corner(build, layout):
    path = "[[40mm, 40mm], [140mm, 40mm], [140mm, 140mm], [40mm, 140mm]]"
    (page,) = build(layout(f"front: [{{path: {path}, closed: yes, band: 30mm, rungs: 36mm}}]"))
    rungs = [
        sorted(max(abs(x * 25.4 / 72 - 100), abs(y * 25.4 / 72 - 100)) for x, y in line["pts"])
        for line in page.parsed.lines
    ]
    assert rungs == [pytest.approx([35, 65], abs=0.1)] * 11
