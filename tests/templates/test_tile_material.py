"""Score sheets, pads, cards and tiles."""

import math
import re
from itertools import combinations_with_replacement

import pytest
from reading import MM, box_of, steps


def turns(page):
    """The middles of the rows that are numbered down the table's first column."""
    (heading,) = page.find("Turn")
    numbers = [box_of(word) for word in page.words if word["text"].isdigit() and word["text"] != "400"]
    below = page.find("End")[0].top
    return [box.middle[1] for box in numbers if abs(box.right - heading.right) < 0.2 and heading.top < box.top < below]


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize(("players", "rows"), [(2, 30), (3, 20), (4, 15)])
def test_a_score_sheet_has_room_for_a_round(build, paper, players, rows):
    (page,) = build(f"score-sheet --lang en --paper {paper} --set players={players}")
    assert len(turns(page)) == rows
    assert min(steps(turns(page))) >= 6.49
    assert len(page.find("Points")) == len(page.find("Total")) == players
    assert "End of round Round total Carried over Game total play to 400" in page.text
    (key,) = page.find("Scoring")
    assert key.left > page.find("Total")[-1].right if players == 2 else key.top > page.find("Game")[0].bottom


@pytest.mark.parametrize(("players", "is_short"), [(2, True), (3, True), (4, False)])
def test_a5_says_when_it_has_fewer_rows(build, players, is_short):
    pdf = build(f"score-sheet --lang en --paper A5 --set players={players}")
    assert ("Continue on a new sheet" in pdf.text) == is_short
    assert (f"room for {len(turns(pdf[0]))} of its" in pdf.notes) == is_short
    assert min(steps(turns(pdf[0]))) >= 6.49


def test_names_set_the_number_of_players(build):
    (page,) = build("score-sheet --lang en --set names=Åse,Søren,Bo")
    assert "Player Åse Søren Bo Turn" in page.text
    assert len(page.find("Points")) == 3


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ("--set players=5", "over the limit of 4"),
        ("--set names=A,B,C,D,E", "room for 4"),
        ("--set names=A,B,C --set players=2", "there are 3 names"),
        ("--set names=A", "--set players=2"),
    ],
)
def test_players_that_do_not_add_up(refused, settings, message):
    assert message in refused(f"score-sheet {settings}", 2)


def test_a_pad_is_numbered_under_one_cover(build):
    cover, *sheets = build("score-sheet --lang en --copies 3 --start 101 --set cover=yes --set title=Cup")
    assert "Cup Score pad" in cover.text
    assert "Sheets 101–103" in cover.text
    assert [re.search(r"no\. (\d+)", page.text)[1] for page in sheets] == ["101", "102", "103"]
    assert "no." not in build("score-sheet --lang en").text


def test_binding_keeps_the_top_clear(build):
    plain, bound = (build(f"score-sheet --set cover=yes --set binding={room}") for room in ("0mm", "12mm"))
    assert [page.ink().top for page in bound] == pytest.approx([page.ink().top + 12 for page in plain], abs=0.5)


def test_a_pad_stores_its_sheet_once(build):
    few, many = (build(f"score-sheet --copies {copies}") for copies in (10, 1010))
    assert (len(many.data) - len(few.data)) / 1000 < 600
    assert "nr. 1010" in many[-1].text


def test_five_cards_with_their_sums(build):
    (page,) = build("bonus-cards --lang en")
    cuts = page.lines(dashed=True)
    assert steps(sorted(cut.left for cut in cuts if not cut.size[0])) == pytest.approx([63] * 3, abs=0.01)
    assert steps(sorted(cut.top for cut in cuts if not cut.size[1])) == pytest.approx([88] * 2, abs=0.01)
    for worked_out in ("1 + 2 + 3 + 40 = 46", "1 + 3 + 5 + 50 = 59", "2 + 3 + 5 + 60 = 70", "1 + 3 + 5 + 70 = 79"):
        assert worked_out in page.text
    assert "Scoring" in page.text
    assert any(line.size == pytest.approx((50, 0), abs=0.01) for line in page.lines())


def printed_tiles(page, least_side):
    """Each triangle's corners, clockwise, with the number that is printed nearest to each."""
    digits = [(box_of(char).middle, int(char["text"])) for char in page.chars if char["text"].isdigit()]
    tiles = []
    for curve in page.parsed.curves:
        corners = list(dict.fromkeys((round(x / MM, 1), round(y / MM, 1)) for x, y in curve["pts"]))
        if len(corners) == 3 and math.dist(*corners[:2]) > least_side:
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
    ("shape", "count"), [("bridge", 9), ("hexagon", 6), ("double-hexagon", 10), ("triple-hexagon", 13)]
)
def test_a_card_shows_real_tiles_with_matching_corners(build, shape, count):
    (page,) = build(f"bonus-cards --set shape={shape} --paper piece")
    tiles = printed_tiles(page, 10)
    assert len({from_lowest(tile) for tile in tiles}) == len(tiles) == count
    assert all(list(from_lowest(tile)) == sorted(tile.values()) for tile in tiles)
    assert all(
        other.get(corner, number) == number for tile in tiles for corner, number in tile.items() for other in tiles
    )


@pytest.mark.parametrize(("setting", "side"), [("", 50), ("--set size=3,5cm", 35)])
def test_the_tile_set_has_all_56_and_no_mirror_image(build, setting, side):
    pdf = build(f"tile-set {setting}")
    tiles = [tile for page in pdf for tile in printed_tiles(page, 10)]
    assert len(pdf) <= 3
    assert sorted(map(from_lowest, tiles)) == list(combinations_with_replacement(range(6), 3))
    assert [math.dist(*list(tile)[:2]) for tile in tiles] == pytest.approx([side] * 56, abs=0.15)
    assert all("50 mm" in page.text for page in pdf)
