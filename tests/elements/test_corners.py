"""These tests cover rounded pieces and boxes, and what runs into the bleed."""

import math

import pytest
from PIL import Image, ImageChops, ImageFilter

RED, WHITE = (255, 0, 0), (255, 255, 255)
BACKGROUNDS = {
    "background": "{space: , background: red, KEYS}",
    "rectangle": "{shape: rectangle, fill: red, line: 0, KEYS}",
    "image": "{image: red.png, scale: fill, KEYS}",
    "nested": "{column: [{space: , background: red, height: fill}], KEYS}",
    "zoomed and turned": "{column: [{image: red.png, scale: fill}], zoom: 200%, turn: 90, KEYS}",
}


@pytest.fixture(autouse=True)
def red(folder):
    Image.new("RGB", (900, 900), "red").save("red.png")


@pytest.fixture
def piece(build, layout):
    """Build a piece of 40×40 mm, alone on a page."""

    def built(keys, element, options=""):
        text = f"piece: {{size: 40x40mm, {keys}}}\nfront: [{element}]"
        return build(f"{layout(text)} --paper piece --strict {options}")[0]

    return built


def colours(page, *spots):
    return [page.colour_at(*spot) for spot in spots]


@pytest.mark.parametrize("kind", BACKGROUNDS)
def test_what_touches_an_edge_runs_into_the_bleed(piece, kind):
    page = piece("margin: 0", BACKGROUNDS[kind].replace("KEYS", "width: 30mm, height: 20mm"), "--bleed 3mm")
    assert page.ink() == pytest.approx((0, 0, 33, 23), abs=0.25)
    assert colours(page, (0.5, 0.5), (32, 0.5), (0.5, 22)) == [RED] * 3


@pytest.mark.parametrize("kind", BACKGROUNDS)
def test_what_keeps_from_the_edge_stays(piece, kind):
    page = piece("margin: 1mm", BACKGROUNDS[kind].replace("KEYS", "width: 30mm, height: 20mm"), "--bleed 3mm")
    assert page.ink() == pytest.approx((4, 4, 34, 24), abs=0.25)


@pytest.mark.parametrize("kind", BACKGROUNDS)
def test_a_radius_rounds_colours_and_images(piece, kind):
    page = piece("margin: 5mm", BACKGROUNDS[kind].replace("KEYS", "height: 30mm, radius: 8mm"))
    assert colours(page, (6, 6), (34, 6), (34, 34), (6, 34), (8.5, 8.5), (20, 6)) == [WHITE] * 4 + [RED] * 2


@pytest.mark.parametrize("kind", BACKGROUNDS)
def test_a_bleed_changes_nothing_inside_the_cut(piece, kind):
    element = BACKGROUNDS[kind].replace("KEYS", "width: 30mm, height: 20mm, radius: 8mm")
    plain, bled = piece("margin: 0", element), piece("margin: 0", element, "--bleed 3mm")
    assert colours(bled, (15, 0.5), (0.5, 13), (32, 0.5)) == [RED, RED, WHITE]
    cut = ImageChops.difference(plain.picture(127).crop((0, 0, 200, 200)), bled.picture(127).crop((15, 15, 215, 215)))
    assert cut.filter(ImageFilter.MinFilter(3)).getbbox() is None  # edges may fall a pixel apart


def test_an_image_that_fits_is_rounded_at_its_own_corners(piece):
    page = piece("margin: 0, align: centre", "{image: red.png, height: 20mm, radius: round}")
    assert colours(page, (11, 1), (29, 19), (20, 1), (11, 10)) == [WHITE, WHITE, RED, RED]


def test_a_radius_never_cuts_text(piece):
    square, rounded = (piece("margin: 5mm", f"{{text: HHH, height: 30mm, radius: {size}}}") for size in ("0", "round"))
    assert square.picture().tobytes() == rounded.picture().tobytes()


@pytest.mark.parametrize(
    ("keys", "element"),
    [
        ("background: red", "A"),
        ("backdrop: red.png", "A"),
        ("margin: 0", "{image: red.png, scale: fill, radius: round}"),
    ]
    + [("margin: 0", background.replace("KEYS", "height: fill")) for background in BACKGROUNDS.values()],
)
def test_the_bleed_of_a_round_piece_is_round(piece, keys, element):
    page = piece(f"radius: round, {keys}", element, "--bleed 3mm")
    for radius, colour in ((22, RED), (24, WHITE)):
        ring = [(23 + radius * math.cos(angle), 23 + radius * math.sin(angle)) for angle in (0.5, 2.3, 3.9, 5.5)]
        assert colours(page, *ring) == [colour] * 4


@pytest.mark.parametrize("options", ["", "--bleed 2mm"])
def test_the_guide_of_a_round_piece_is_its_circle(build, layout, options):
    pdf = build(layout("piece: {size: 40x40mm, radius: round}\nfront: [A]") + f" --copies 1 {options}")
    assert "along the dashed lines" in pdf.notes
    page = pdf[0]
    points = [point for shape in page.shapes for point in shape["pts"]]
    middle = (page.parsed.width / 2, page.parsed.height / 2)
    assert [math.dist(point, middle) * 25.4 / 72 for point in points] == pytest.approx([20] * 8, abs=0.01)


def test_neighbours_share_the_straight_part_of_a_rounded_guide(build, layout):
    layout("piece: {size: 63x88mm, radius: 3mm}\nfront: [A]")
    lines = build("mine.yaml --copies 2")[0].lines(dashed=True)
    assert sorted(round(max(line.size)) for line in lines) == [57] * 4 + [82] * 3
    assert not build("mine.yaml --no-guides")[0].shapes


def test_text_stays_inside_a_round_piece_unless_its_margin_is_given(build, refused, layout, write):
    text = "parameters: {name: ''}\npiece: {size: 40x40mm, radius: round, align: centre, MARGIN}\nfront: [KIND: $name]"
    write("a.csv", "name\nI\nWWWWWWWW\n")
    for kind in ("text", "label"):
        build(layout(text.replace("KIND", kind).replace("MARGIN", "")) + " --data a.csv --strict")
        told = refused(layout(text.replace("KIND", kind).replace("MARGIN", "margin: 2mm")) + " --data a.csv")
        assert '"WWWWWWWW" reaches outside the rounded outline' in told and "row 3" in told


def test_a_figure_that_the_cut_goes_through_is_warned_of(build, layout):
    text = "piece: {size: 40x40mm, radius: round, margin: 2mm}\nfront: [shape: %s]"
    assert "reaches outside" in build(layout(text % "rectangle")).notes
    assert "warning" not in build(layout(text % "circle")).notes


@pytest.mark.parametrize("keys", ["background: red, front: [A]", "margin: 0, front: [{image: red.png, scale: fill}]"])
def test_a_picture_for_a_card_printer_is_filled_to_its_corners(run, layout, folder, keys):
    name = layout(f"piece: {{size: 40x40mm, radius: 4mm, {keys}}}")
    assert run(f"build {name} --paper piece --bleed 3mm --format png").exit_code == 0
    (path,) = folder.glob("output/*.png")
    with Image.open(path) as picture:
        assert picture.convert("RGB").getpixel((0, 0)) == RED


def test_a_table_with_corners_rounds_its_fills_and_colours_its_rules(build, layout):
    table = "{columns: [fill], rows: [{cells: [a], fill: blue, height: 30mm}], corners: 8mm, rule-colour: red}"
    (page,) = build(layout(f"piece: {{size: 60x60mm, margin: 10mm}}\nfront: [table: {table}]") + " --paper piece")
    assert page.colour_at(11, 11) == (255, 255, 255)
    assert page.colour_at(30, 12) == (0, 0, 255)
    assert {shape["stroking_color"] for shape in page.shapes if shape["stroke"]} == {(1, 0, 0)}
