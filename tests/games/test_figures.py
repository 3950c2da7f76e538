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
    shapes = [curve for curve in page.parsed.curves if curve["fill"] and box_of(curve).size[0] > side * 0.9]
    tiles = [list(dict.fromkeys(shape["pts"])) for shape in shapes]
    left, top = (min(axis) for axis in zip(*(corner for tile in tiles for corner in tile), strict=True))
    hole = [(left + x * side * MM, top + y * side * MM * 3**0.5 / 2) for x, y in ((1, 1), (2, 1), (1.5, 2))]
    *laid, new = sorted(black_share(page, tile, threshold) for tile in tiles)
    assert black_share(page, hole, threshold) == 0
    assert len(laid) == 8
    assert all(0.04 < share < 0.4 for share in laid)
    assert new > 0.6
