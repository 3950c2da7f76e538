"""These tests measure a grid's numbers, chequering, marks and paths in the finished PDF."""

import math

import pytest
from reading import MM, box_of

from printgen.elements.parts.lattices import CORNERS

WHITE, RED, BLUE = (255, 255, 255), (255, 0, 0), (0, 0, 255)
START = "piece: {size: 130x130mm, margin: 10mm}\nfront:\n  - grid:\n      columns: 4\n      rows: 3\n      cell: 20mm\n"
EDGE = 10 + 0.6 / MM  # the margin, and half the outer line


@pytest.fixture
def grid(layout):
    """Write a grid of 4×3 cells of 20 mm. Any further lines begin on line 8 of the file."""
    return lambda *lines: layout(START + "".join(f"      {line}\n" for line in lines)) + " --paper piece"


@pytest.fixture
def page(build, grid):
    return lambda *lines: build(grid(*lines) + " --strict")[0]


def at(column, row):
    """Return the position of a square's middle. Columns and rows count from 0."""
    return (EDGE + 10 + 20 * column, EDGE + 10 + 20 * row)


def red_shapes(page):
    return [shape for shape in page.shapes if shape["stroke"] and shape["stroking_color"] == (1, 0, 0)]


@pytest.mark.parametrize(
    ("numbering", "read"),
    [
        ("top-left", "1 2 3 4 5 6 7 8 9 10 11 12"),
        ("top-right", "4 3 2 1 8 7 6 5 12 11 10 9"),
        ("{start: bottom-left, snake: yes}", "9 10 11 12 8 7 6 5 1 2 3 4"),
        ("{start: bottom-right, snake: yes}", "12 11 10 9 5 6 7 8 4 3 2 1"),
    ],
)
def test_numbering_starts_in_any_corner_and_may_snake(page, numbering, read):
    assert " ".join(word["text"] for word in page(f"numbering: {numbering}").words) == read


@pytest.mark.parametrize(("place", "across", "down"), [("top-left", -1, -1), ("bottom-right", 1, 1), ("middle", 0, 0)])
def test_numbers_are_small_in_a_corner_or_large_in_the_middle(page, place, across, down):
    (number,), (x, y) = page(f"numbering: {{place: {place}}}").find("6"), at(1, 1)
    assert number.middle == pytest.approx((x + 7.8 * across, y + 7.6 * down), abs=1)
    assert (number.size[1] > 6) == (place == "middle")


def test_a_number_is_white_on_a_dark_cell(page):
    drawn = page("numbering: top-left", "cells: [{at: 2, fill: navy}]")
    assert [char["text"] for char in drawn.chars if char["non_stroking_color"] in (1, (1,))] == ["2"]


def test_a_number_stays_clear_of_a_path(page):
    lines = ("numbering: {place: middle}", "chequer: yellow")
    plain, crossed = page(*lines), page(*lines, "paths: [{path: [1, 4], line: 12mm}]")
    x, y = at(1, 0)
    around = [round(side * 10) for side in (x - 2, y - 2.5, x + 2, y + 2.5)]
    assert crossed.picture(254).crop(around).tobytes() == plain.picture(254).crop(around).tobytes()
    assert max(crossed.colour_at(x + 6, y)) < 30


@pytest.mark.parametrize("lattice", CORNERS)
def test_a_path_goes_through_the_middles_of_cells_by_name_or_number(page, lattice):
    drawn = page(
        f"lattice: {lattice}",
        "numbering: {start: bottom-left, snake: yes}",
        "cells: [{at: A3, mark: dot, fill: blue}, {at: [C2, 12], mark: dot, fill: blue}]",
        "paths: [{path: [B1, 1, 6, D1, B3], line-colour: red}]",
    )
    dots = [box_of(shape).middle for shape in drawn.shapes if shape["non_stroking_color"] == (0, 0, 1)]
    (path,) = red_shapes(drawn)
    assert [(x / MM, y / MM) for x, y in path["pts"][1:4]] == [pytest.approx(dot, abs=0.01) for dot in dots]


def test_a_band_is_measured_in_cells(page):
    upper, lower = map(box_of, red_shapes(page("paths: [{path: [A2, D2], band: 40%, line-colour: red}]")))
    assert (upper.left, upper.top + 4) == pytest.approx(at(0, 1), abs=0.01)
    assert (lower.right, lower.top - 4) == pytest.approx(at(3, 1), abs=0.01)


def test_an_arrow_stops_at_a_disc(page):
    drawn = page("cells: [{at: D1, mark: disc}]", "paths: [{path: [A1, D1], end: arrow, line-colour: red}]")
    tip, disc = drawn.filled()
    assert tip.right == pytest.approx(disc.left, abs=0.01)


def test_one_colour_chequers_every_other_square(page):
    drawn = page("chequer: red", "cells: [{at: D1, fill: blue}]")
    assert [drawn.colour_at(*at(column, 0)) for column in range(4)] == [WHITE, RED, WHITE, BLUE]
    assert [drawn.colour_at(*at(column, 1)) for column in range(4)] == [RED, WHITE, RED, WHITE]


@pytest.mark.parametrize(
    ("lattice", "colours"),
    [
        ("square", "red, blue"),
        ("triangle", "red, blue"),
        ("hex", "red, blue, lime"),
        ("hex-rhombus", "red, blue, lime"),
    ],
)
def test_no_neighbours_in_a_chequer_are_alike(page, lattice, colours):
    cells = [shape for shape in page(f"lattice: {lattice}", f"chequer: [{colours}]").shapes if shape["fill"]]
    assert len(cells) == 12
    for index, one in enumerate(cells):
        for other in cells[:index]:
            shared = sum(any(math.dist(a, b) < 0.01 for b in other["pts"]) for a in set(one["pts"]))
            assert shared < 2 or one["non_stroking_color"] != other["non_stroking_color"]


def test_crossings_have_their_labels_and_stones_on_the_lines(page):
    drawn = page(
        "lattice: crossings",
        "column-labels: [G, H, J, K]",
        "row-labels: [3, 2, 1]",
        "by-labels: yes",
        "cells: [{at: J1, mark: disc, text: X}, {at: h2, mark: disc, fill: white, text: O}]",
    )
    ((widths, heights, bounds),) = drawn.grids()
    assert widths + heights == pytest.approx([20] * 5, abs=0.02)
    black, white = drawn.filled()
    assert black.middle == pytest.approx((bounds.left + 40, bounds.bottom), abs=0.02)
    assert drawn.find("J")[0].middle[0] == pytest.approx(black.middle[0], abs=0.02)
    assert drawn.find("2")[0].middle[1] == pytest.approx(white.middle[1], abs=1)
    assert drawn.colour_at(white.middle[0] + 5, white.middle[1]) == WHITE
    assert [char["text"] for char in drawn.chars if char["non_stroking_color"] in (1, (1,))] == ["X"]


def test_a_letter_on_a_crossing_has_a_clearing(page):
    drawn = page("lattice: crossings", "line: 1mm", "cells: [{at: B2, text: O, style: {size: 20pt}}]")
    x, y = at(1, 1)
    assert drawn.colour_at(x, y) == WHITE != drawn.colour_at(x + 5, y)


def test_a_cross_is_two_strokes_through_the_middle(page):
    arms = red_shapes(page("cells: [{at: B2, mark: cross, fill: red}]"))
    assert [box_of(arm).middle for arm in arms] == [pytest.approx(at(1, 1), abs=0.01)] * 2


def test_a_text_under_a_number_is_told_of(build, grid):
    notes = build(grid("numbering: {place: middle}", "cells: [{at: 1, text: Start}]")).notes
    assert '"1" is printed on top of "Start" in A1' in notes


@pytest.mark.parametrize(
    ("lines", "message", "line"),
    [
        (["paths:", "- [A1, B2]", "- [A1, E1]"], '"E1" is outside the grid', 10),
        (["numbering: top-left", "paths: [[1, 13]]"], "the last is 12", 9),
        (["numbering: top-left", "cells: [{at: 0}]"], "the last is 12", 9),
        (["paths: [[1, 2]]"], 'give the grid a "numbering"', 8),
        (["paths: [[A1, 'B1:B2']]"], "is a range", 8),
        (["paths: [[A1]]"], "too few points", 8),
        (["cells:", "- at:", "  - A1", "  - middle"], '"middle" is not a cell', 11),
        (["paths:", "- {path: [A1, B3, D1, A2], smooth: yes, band: 100%}"], "outside its room", 9),
        (["by-labels: yes"], "needs labels", 4),
        (["by-labels: yes", "column-labels: letters", "row-labels: [1, 2, 1]", "paths: [[A1, B2]]"], "the same", 4),
        (["lattice: hex", "chequer: red"], "three colours", 4),
        (["numbering: {style: {size: 60pt}}"], "numbers are larger than its cells", 4),
    ],
)
def test_a_mistake_names_its_line(refused, grid, lines, message, line):
    said = refused(grid(*lines))
    assert message in said
    assert f"mine.yaml:{line}:" in said


@pytest.mark.parametrize("keys", ["numbering: top-left", "chequer: red", "cells: [{at: 'A1:ZZ200', mark: dot}]"])
def test_what_is_drawn_in_each_cell_has_a_limit(refused, layout, keys):
    assert "limit of 20,000" in refused(layout(f"front: [grid: {{columns: 1000, rows: 1000, {keys}}}]"))


def test_a_score_track_is_numbered_from_zero(build, layout):
    grid = "{columns: 3, rows: 2, numbering: {first: 0, snake: yes}, cells: [{at: 0, text: Go}]}"
    (page,) = build(layout(f"front: [grid: {grid}]") + " --strict")
    assert page.spaced_text == "Go 0 1 2 5 4 3"
    assert page.find("Go")[0].right < page.find("1")[0].left


def test_round_corners_cut_the_border_and_the_fills(build, layout):
    grid = "{columns: 3, rows: 3, cell: 20mm, corners: 8mm, outer-line: 1mm, outer-colour: red, cells: [%s]}"
    (page,) = build(layout("front: [grid: %s]" % (grid % "{at: A1, fill: blue}")))
    ink = page.ink()
    assert ink.size == pytest.approx((61, 61), abs=0.5)
    assert page.colour_at(ink.left + 1.2, ink.top + 1.2) == (255, 255, 255)
    assert page.colour_at(ink.left + 10, ink.top + 10) == (0, 0, 255)
    assert page.colour_at(ink.left + 30, ink.top + 0.6) == (255, 0, 0)


def test_round_corners_are_for_squares(refused, layout):
    assert "for squares" in refused(layout("front: [grid: {columns: 3, rows: 3, lattice: hex, corners: 2mm}]"))
