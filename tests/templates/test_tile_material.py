"""Cards and tiles."""

import math
import re
from itertools import combinations, combinations_with_replacement

import pytest
from reading import MM, box_of, steps


def test_six_cards_with_their_sums(build):
    (page,) = build("bonus-cards --lang en")
    cuts = page.lines(dashed=True)
    assert steps(sorted(cut.left for cut in cuts if not cut.size[0])) == pytest.approx([63] * 3, abs=0.01)
    assert steps(sorted(cut.top for cut in cuts if not cut.size[1])) == pytest.approx([88] * 2, abs=0.01)
    for worked_out in ("1 + 2 + 3 + 40 = 46", "1 + 3 + 5 + 50 = 59", "2 + 3 + 5 + 60 = 70", "1 + 3 + 5 + 70 = 79"):
        assert worked_out in page.text
    assert "Scoring" in page.text
    assert any(line.size == pytest.approx((50, 0), abs=0.01) for line in page.lines())


def test_the_cards_give_the_penalties_with_their_conditions(build):
    turn, scoring = (
        build(f"bonus-cards --lang en --paper piece --set shape={shape} --set draw-penalty=1 --set max-draws=4").text
        for shape in ("turn", "scoring")
    )
    assert "Each draw costs 1 point." in turn
    assert "If none of the 4 fits, you lose 10 points more" in turn
    assert "If the pile is empty, you may pass. Pay only for the tiles you drew." in turn
    assert "None of the 4 fits −10 more" in scoring


@pytest.mark.parametrize("language", ["da", "en"])
def test_every_card_has_room_for_a_long_title(build, language):
    title = "Skolemesterskabet i trekantsdomino 2026"
    pdf = build(f"bonus-cards --lang {language} --paper piece --set 'title={title}'")
    assert [title in page.text for page in pdf] == [True] * 6


def test_a_back_has_no_ink_near_the_cut(build):
    _, back = build("bonus-cards --set shape=turn --set backs=yes --paper piece")
    assert back.clear_edge() > 8


def test_the_tile_set_numbers_its_sheets(build):
    assert [re.findall(r"sheet \d of \d", page.text) for page in build("tile-set --lang en")] == [
        ["sheet 1 of 2"],
        ["sheet 2 of 2"],
    ]
    assert "sheet" not in build("tile-set --lang en --paper A3").text


def test_the_coloured_corners_of_a_set_are_outlined_for_the_photocopier(build):
    page = build("tile-set")[0]
    # The mark in the page's head is narrower, and whole tiles are wider.
    sectors = [curve for curve in page.parsed.curves if curve["fill"] and 14 * MM < curve["width"] < 25 * MM]
    assert len(sectors) == 3 * 30
    assert all(curve["stroke"] for curve in sectors)


def cut_triangles(page):
    """The corners of each triangle of straight lines."""
    outlines = [
        dict.fromkeys((round(x / MM, 1), round(y / MM, 1)) for x, y in curve["pts"]) for curve in page.parsed.curves
    ]
    return [list(corners) for corners in outlines if len(corners) == 3]


def rounded_triangles(page):
    """The corners of each tile's rim, taken midway between the ends of each rounding."""
    triangles = []
    for curve in page.parsed.curves:
        if curve["stroke"] and "".join(step[0] for step in curve["path"]).startswith("mclclc"):
            ends = [step[-1] for step in curve["path"][:6]]
            pairs = zip(ends[::2], ends[1::2], strict=True)
            triangles.append([((x1 + x2) / 2 / MM, (y1 + y2) / 2 / MM) for (x1, y1), (x2, y2) in pairs])
    return triangles


def numbered(page, triangles):
    """Each triangle's corners, clockwise, with the number that is printed nearest to each."""
    digits = [(box_of(char).middle, int(char["text"])) for char in page.chars if char["text"].isdigit()]
    tiles = []
    for corners in triangles:
        x, y = (sum(axis) / 3 for axis in zip(*corners, strict=True))
        corners.sort(key=lambda corner: math.atan2(corner[1] - y, corner[0] - x))
        spots = [((corner[0] + x) / 2, (corner[1] + y) / 2) for corner in corners]
        numbers = [min(digits, key=lambda digit: math.dist(digit[0], spot))[1] for spot in spots]
        tiles.append(dict(zip(corners, numbers, strict=True)))
    return tiles


def from_lowest(tile):
    numbers = tuple(tile.values())
    return min(numbers[start:] + numbers[:start] for start in range(3))


@pytest.mark.parametrize(
    ("shape", "count"), [("bridge", 11), ("hexagon", 6), ("double-hexagon", 10), ("triple-hexagon", 13)]
)
def test_a_card_shows_real_tiles_with_matching_corners(build, shape, count):
    (page,) = build(f"bonus-cards --set shape={shape} --paper piece")
    assert "note" not in page.pdf.notes
    tiles = numbered(page, rounded_triangles(page))
    assert len({from_lowest(tile) for tile in tiles}) == len(tiles) == count
    assert all(list(from_lowest(tile)) == sorted(tile.values()) for tile in tiles)
    corners = [corner for tile in tiles for corner in tile.items()]
    reach = math.dist(*list(tiles[0])[:2]) / 2
    meeting = [
        (one, other) for (here, one), (there, other) in combinations(corners, 2) if math.dist(here, there) < reach
    ]
    assert len(meeting) > count
    assert all(one == other for one, other in meeting)


def test_the_hexagon_is_drawn_as_large_as_the_other_shapes(build):
    spans = []
    for page in build("bonus-cards --paper piece")[:4]:
        xs = [x for triangle in rounded_triangles(page) for x, _ in triangle]
        spans.append(max(xs) - min(xs))
    assert min(spans) > 40


@pytest.mark.parametrize(("setting", "side"), [("", 50), ("--set size=3,5cm", 35)])
def test_the_tile_set_has_all_56_and_no_mirror_image(build, setting, side):
    pdf = build(f"tile-set {setting}")
    tiles = [tile for page in pdf for tile in numbered(page, cut_triangles(page))]
    assert len(pdf) <= 3
    assert sorted(map(from_lowest, tiles)) == list(combinations_with_replacement(range(6), 3))
    assert [math.dist(*list(tile)[:2]) for tile in tiles] == pytest.approx([side] * 56, abs=0.15)
    assert all("50 mm" in page.text for page in pdf)


def test_a_tile_leaves_room_for_the_scissors(build):
    page = build("tile-set")[0]
    cut = min(cut_triangles(page), key=lambda corners: min(y for _, y in corners))
    top = min(y for _, y in cut)
    rims = [box_of(curve) for curve in page.parsed.curves if curve["stroke"] and len(curve["pts"]) > 4]
    assert min(rim.top - top for rim in rims if rim.bottom > top) > 1.5
