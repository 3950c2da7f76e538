"""These tests look at the tile game's figures as a photocopier leaves them."""

import pytest
from reading import MM, box_of

BRIDGE = r"   3     5\n2     2*   [1]*\n   0    [3]*  [2]\n      4     3"
DPI = 300


def black_share(page, corners, threshold):
    """Return how much of a triangle is black, away from its edges."""
    picture = page.picture(DPI).convert("L")
    middle = [sum(axis) / 3 for axis in zip(*corners, strict=True)]
    inner = [[mid + (at - mid) * 0.6 for at, mid in zip(corner, middle, strict=True)] for corner in corners]
    weights = [(a / 30, b / 30, (30 - a - b) / 30) for a in range(31) for b in range(31 - a)]
    spots = [
        tuple(
            int(sum(w * at for w, at in zip(weight, axis, strict=True)) * DPI / 72) for axis in zip(*inner, strict=True)
        )
        for weight in weights
    ]
    return sum(picture.getpixel(spot) < threshold for spot in spots) / len(spots)


@pytest.mark.parametrize("threshold", [110, 170])
@pytest.mark.parametrize(("side", "numbers"), [(3, "no"), (4.2, "no"), (20, "no"), (12, "yes"), (20, "yes")])
def test_a_bridge_keeps_its_hole_in_black_and_white(build, layout, side, numbers, threshold):
    figure = f'{{tile-figure: "{BRIDGE}", shows: bridge, side: {side}mm, numbers: {numbers}}}'
    (page,) = build(layout(f"piece: {{size: 70x70mm}}\nfront: [{figure}]") + " --paper piece")
    bodies = [curve for curve in page.parsed.curves if curve["fill"] and box_of(curve).size[0] > side * 0.7]
    middles = [[sum(axis) / 6 for axis in zip(*dict.fromkeys(body["pts"]), strict=True)] for body in bodies]
    left, top = (min(axis) for axis in zip(*middles, strict=True))
    width, height = side * MM, side * MM * 3**0.5 / 2

    def share(column, row):
        """Return the black share of a place in the lattice, where the leftmost tile is in column 0."""
        x, y = left + column * width / 2, top - height / 3 + row * height
        base, tip = (y + height, y) if (column + row) % 2 == 0 else (y, y + height)
        return black_share(page, [(x - width / 2, base), (x + width / 2, base), (x, tip)], threshold)

    laid = [share(*place) for place in ((0, 0), (1, 0), (2, 0), (0, 1), (1, 1), (3, 1), (1, 2), (2, 2), (3, 2))]
    *laid, new = sorted(laid)
    assert len(bodies) == 9
    assert share(2, 1) == 0
    assert all(0.04 < black < 0.4 for black in laid)
    assert new > 0.55


def test_a_tile_has_its_numbers_clockwise_from_the_top_each_on_its_colour(build, layout):
    (page,) = build(layout("front: [{tile: 1 2 4, side: 60mm}]"))
    one, two, four = (page.find(number)[0] for number in "124")
    assert one.middle[1] < two.middle[1] == pytest.approx(four.middle[1], abs=0.1)
    assert four.middle[0] < one.middle[0] < two.middle[0]
    assert len({page.colour_at(box.middle[0] + 4.5, box.middle[1]) for box in (one, two, four)}) == 3


@pytest.mark.parametrize("numbers", ["1 3 2", "1 2", "1 2 6", "one"])
def test_a_tile_that_the_set_lacks_is_refused(refused, layout, numbers):
    assert "the set has no tile" in refused(layout(f"front: [{{tile: {numbers}}}]"))


def test_an_ornament_has_no_dark_tile(build, layout):
    def dark_pixels(highlight):
        figure = f'{{tile-figure: "{BRIDGE}", shows: bridge, numbers: no, side: 30mm, highlight: {highlight}}}'
        return sum(build(layout(f"front: [{figure}]"))[0].picture().convert("L").histogram()[:110])

    assert dark_pixels("yes") - dark_pixels("no") > 2000


def test_a_lone_tile_has_its_corners_outlined_however_small(build, layout):
    (page,) = build(layout("front: [{tile: 1 3 4, side: 13mm}]"))
    assert sum(curve["fill"] and curve["stroke"] for curve in page.parsed.curves) == 3
