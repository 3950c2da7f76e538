"""Cut lines show on pieces of any colour."""

import pytest
from PIL import Image

DPI = 400


def shades_along_a_cut(page):
    """The darkest and the lightest grey on the cut between the first two pieces."""
    lines = [line for line in page.lines(dashed=True) if line.size[0] == 0]
    middle = sorted({round(line.left, 2) for line in lines})[1]
    cut = next(line for line in lines if round(line.left, 2) == middle)
    x, y = (round(length * DPI / 25.4) for length in (cut.left, cut.top + 8))
    return page.picture(DPI).convert("L").crop((x, y, x + 1, y + 150)).getextrema()


@pytest.mark.parametrize(
    ("keys", "front"),
    [
        ('background: "#404040"', "Ace"),
        ("background: navy, radius: 3mm", "Ace"),
        ("backdrop: night.png", "Ace"),
        ("margin: 0", "{shape: rectangle, fill: black, height: fill}"),
        ("margin: 0", "{text: Ace, height: fill, padding: 5mm, border: 3mm}"),
    ],
)
def test_a_cut_between_dark_pieces_has_light_and_dark_dashes(build, layout, keys, front):
    Image.new("RGB", (600, 600), "#202040").save("night.png")
    name = layout(f"piece: {{size: 40x40mm, {keys}}}\nfront: [{front}]")
    darkest, lightest = shades_along_a_cut(build(f"{name} --copies 4 --paper A5")[0])
    assert darkest < 90
    assert lightest > 200


@pytest.mark.parametrize(
    ("background", "options"), [("white", ""), ("tint", ""), ("black", "--no-guides"), ("black", "--bleed 2mm")]
)
def test_nothing_white_is_drawn_where_no_dashes_need_it(build, layout, background, options):
    name = layout(f"piece: {{size: 40x40mm, background: {background}}}\nfront: [{{shape: circle, fill: black}}]")
    page = build(f"{name} --copies 4 {options}")[0]
    assert not [line for line in page.parsed.lines if line["stroking_color"] in (1, (1, 1, 1))]
