"""These tests cover how a column shares its height."""

import pytest


@pytest.mark.parametrize(
    ("heights", "expected"),
    [
        (["fill", "fill", "fill"], [40, 40, 40]),
        (["fill", "fill 2", "fill 3"], [20, 40, 60]),
        (["fill 3", "40mm", "fill"], [60, 40, 20]),
    ],
)
def test_fill_heights_share_what_is_left_by_their_weights(build, layout, heights, expected):
    boxes = ", ".join(f"{{text: x, background: red, height: {height}}}" for height in heights)
    (page,) = build(layout(f"front: [{{column: [{boxes}], gap: 5mm, height: 130mm}}]"))
    assert [box.size[1] for box in sorted(page.filled())] == pytest.approx(expected, abs=0.01)
