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


@pytest.mark.parametrize(("valign", "top"), [("top", 0), ("middle", 25), ("bottom", 50)])
@pytest.mark.parametrize(
    "front",
    [
        "front: [{height: fill, valign: VALIGN, column: [BOX, {label: Corner, at: [30mm, 40mm]}]}]",
        "front: [{height: fill, valign: VALIGN, row: [BOX, Beside]}]",
        "front: [{height: fill, valign: VALIGN, row: [BOX], turn: 180}]",
        "front: [BOX, {label: Corner, at: [30mm, 40mm]}]",
    ],
)
def test_valign_places_what_stands_in_a_full_height(build, layout, front, valign, top):
    own = "" if "VALIGN" in front else f", valign: {valign}"
    front = front.replace("VALIGN", valign).replace("BOX", "{text: x, background: red, height: 10mm}")
    (page,) = build(layout(f"piece: {{size: 80x80mm, margin: 10mm{own}}}\n{front}") + " --paper piece")
    assert page.filled()[0].top == pytest.approx(10 + top, abs=0.01)
