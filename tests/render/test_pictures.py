"""--format png."""

from pathlib import Path

import pytest
from PIL import Image, ImageChops

import printgen
from printgen.render import png

SMALL = "--format png --paper piece --dpi 30"


def names(folder="output"):
    return sorted(path.name for path in Path(folder).iterdir())


def edge_colours(path):
    with Image.open(path) as image:
        width, height = image.size
        edges = [(0, 0, width, 1), (0, height - 1, width, height), (0, 0, 1, height), (width - 1, 0, width, height)]
        return {colour for edge in edges for _, colour in image.crop(edge).getcolors()}


@pytest.fixture
def card(layout):
    return layout("piece: {size: 63x88mm}\nfront: [label: Card $number]\nback: [Back]")


@pytest.mark.parametrize("behind", ["background: red", "backdrop: red.png"])
@pytest.mark.parametrize(
    ("size", "options", "pixels", "dpi"),
    [
        ("2.5x3.5in", "--bleed 0.125in", (825, 1125), 300),
        ("63.5x88.9mm", "--bleed 3.175mm --dpi 600", (1650, 2250), 600),
        ("63x88mm", "--bleed 3mm", (815, 1110), 300),
        ("41x67mm", "--dpi 97", (157, 256), 97),
    ],
)
def test_exact_pixels_with_colour_to_the_edge(run, layout, behind, size, options, pixels, dpi):
    Image.new("RGB", (701, 997), "red").save("red.png")
    mine = layout(f"piece: {{size: {size}, {behind}}}\nfront: [Word]")
    said = run(f"build {mine} --paper piece --format png {options}").stderr
    (path,) = Path("output").iterdir()
    with Image.open(path) as image:
        assert (image.size, image.mode) == (pixels, "RGB")
        assert image.info["dpi"] == pytest.approx((dpi, dpi), abs=0.02)
    assert edge_colours(path) == {(255, 0, 0)}
    assert f"1 picture of {pixels[0]}×{pixels[1]} pixels, at {dpi} dpi" in said


def test_a_picture_is_the_page_of_the_pdf(build, layout):
    mine = layout("piece: {size: 2x3in, background: gold}\nfront: [Front]\nback: [Back]")
    pictures = printgen.build(mine, paper="piece", format="png", dpi=144)
    for written, page in zip(pictures, build(f"{mine} --paper piece"), strict=True):
        with Image.open(written.path) as image:
            assert ImageChops.difference(image, page.picture(144)).getbbox() is None


def test_names_sort_in_order_and_pair_each_back_with_its_front(layout):
    mine = layout("piece: {size: 30x30mm}\npieces: [{front: [A], back: [B]}, {front: [C]}]")
    written = [one.path.name for one in printgen.build(mine, paper="piece", format="png", dpi=20, copies=6, lang="en")]
    assert written == names()
    assert written[:4] == [f"mine.en.{end}.png" for end in ("001a-front", "001b-back", "002a-front", "003a-front")]
    assert len(written) == 18


def test_one_side_alone(run, card):
    run(f"build {card} {SMALL} --copies 2 --side back")
    assert names() == ["mine.en.back.001.png", "mine.en.back.002.png"]


def test_every_back_is_upright(run, layout):
    back = "back: [{shape: rectangle, fill: black, height: 10mm}]"
    mine = layout(f"pieces: [{{repeat: [63x88mm, 88x63mm], size: $item, front: [A], {back}}}]")
    run(f"build {mine} {SMALL}")
    for number in (1, 2):
        with Image.open(f"output/mine.en.00{number}b-back.png") as image:
            assert image.getpixel((30, 10)) == (0, 0, 0)


def test_only_our_own_left_over_pictures_are_removed(run, card):
    run(f"build {card} {SMALL} --copies 3")
    run(f"build {card} {SMALL} --copies 3 --only number=3")
    Image.new("RGB", (9, 9)).save("output/mine.en.003b-back.png")
    said = run(f"build {card} {SMALL} --copies 1").stderr
    ends = ["001a-front", "001b-back", "003b-back", "number-3.001a-front", "number-3.001b-back"]
    assert names() == [f"mine.en.{end}.png" for end in ends]
    assert "002a-front.png to mine.en.003a-front.png" in said
    assert "no part of this build" in said


def test_a_picture_that_the_job_reads_is_not_removed(run, card, layout):
    run(f"build {card} {SMALL} --copies 1")
    assert run(f"build {layout('front: [image: output/mine.en.001b-back.png]')} {SMALL}").exit_code == 0
    assert names() == ["mine.en.001.png", "mine.en.001b-back.png"]


def test_a_build_that_is_stopped_leaves_the_earlier_pictures_whole(run, card, monkeypatch):
    def stopped(*_):
        yield b"new"
        raise KeyboardInterrupt

    run(f"build {card} {SMALL} --copies 3")
    earlier = {path: path.read_bytes() for path in Path("output").iterdir()}
    monkeypatch.setattr(png, "exact_pictures", stopped)
    assert run(f"build {card} {SMALL} --copies 2").exit_code == 130
    assert {path: path.read_bytes() for path in Path("output").iterdir()} == earlier


def test_a_job_gives_both_formats_and_a_saved_one_the_same_bytes(run, card, write):
    outputs = "[{layout: mine.yaml}, {layout: mine.yaml, format: png, dpi: 20, output: shop/deck.pdf}]"
    assert run("build " + write("job.yaml", f"format: 1\noutputs: {outputs}")).exit_code == 0
    assert (names(), names("shop")) == (["mine.en.pdf"], ["deck.001a-front.png", "deck.001b-back.png"])
    run(f"build {card} {SMALL} -o first --save-job saved.yaml")
    run("build saved.yaml -o second")
    first, second = ([path.read_bytes() for path in sorted(Path(name).iterdir())] for name in ("first", "second"))
    assert first == second != []


def test_the_format_of_a_job_file_is_not_that_of_its_outputs(refused, write):
    assert "goes under an output" in refused(write("job.yaml", "format: png\noutputs: [board]"))


def test_the_owners_terms_go_with_the_pictures(run):
    assert "copies on paper only" in run("build board --format png --dpi 20").stderr


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--dpi 300", "add --format png"),
        ("--format png -o -", "give -o a folder"),
        ("--format png -o sheet.pdf", "give -o a folder"),
        ("-o sheet.png", "--format png"),
        ("--format png --dpi 5000", "limit of 1,200"),
        ("--format png --dpi 1200 --paper A3", "150,000,000 pixels"),
        ("--format png --copies 5001 --dpi 10", "limit of 5,000"),
        ("--format png --copies 2000", "pixels in all"),
    ],
)
def test_refusals(refused, options, message):
    assert message in refused(f"score-sheet {options}", 2)
