"""Exact grids, skipped places and finished sizes, measured in the finished files."""

from pathlib import Path

import pytest
from pairs import every_pair
from PIL import Image
from reading import MM, Pdf

BACK = "back: [{label: B$number}]"
LABELS = "--paper A4 --size 70x37mm --up 3x8"


@pytest.fixture
def numbered(layout):
    """A layout whose piece has its number in the middle, and these further keys."""
    usual = ("align: centre", "valign: middle")
    return lambda *keys: layout("pieces:\n  - " + "\n    ".join([*usual, "front: [{label: F$number}]", *keys]))


def middle(page, word):
    (box,) = page.find(word)
    return box.middle


def near(x, y):
    return pytest.approx((x, y), abs=0.7)


@pytest.mark.parametrize(
    ("options", "count", "label", "corner", "pitch"),
    [
        (LABELS, 24, (70, 37), (0, 0.5), (70, 37)),
        ("--paper A4 --size 66.04x33.9mm --up 3x8", 24, (63.5, 33.9), (7.2, 12.9), (66.04, 33.9)),
        ("--paper Letter --size 2.75x1in --up 3x10", 30, (66.675, 25.4), (4.7625, 12.7), (69.85, 25.4)),
    ],
)
def test_the_manuals_labels_lie_at_their_sheets_pitch(build, numbered, options, count, label, corner, pitch):
    (page,) = build(f"{numbered('margin: 4mm')} {options} --no-guides --start 1 --strict")
    for index in range(count):
        row, column = divmod(index, 3)
        x, y = corner[0] + column * pitch[0] + label[0] / 2, corner[1] + row * pitch[1] + label[1] / 2
        assert middle(page, f"F{index + 1}") == near(x, y)


@every_pair(skip=[0, 4], copies=[1, 9], more=["", "--no-guides", "--bleed 2mm"], duplex=["long", "short"])
def test_pieces_keep_their_places_and_backs_follow(build, numbered, skip, copies, more, duplex):
    name = numbered("size: 60x40mm", BACK)
    pdf = build(f"{name} --up 2x3 --skip {skip} --copies {copies} --duplex {duplex} {more}")
    gap = 4 if "bleed" in more else 0
    assert len(pdf) == 2 * ((skip + copies + 5) // 6)
    for number in range(1, copies + 1):
        sheet, place = divmod(skip + number - 1, 6)
        x, y = 105 + (place % 2 - 0.5) * (60 + gap), 148.5 + (place // 2 - 1) * (40 + gap)
        assert middle(pdf[2 * sheet], f"F{number}") == near(x, y)
        if duplex == "long":
            assert middle(pdf[2 * sheet + 1], f"B{number}") == near(210 - x, y)
        else:  # upside down, so it is read backwards
            assert middle(pdf[2 * sheet + 1], f"B{number}"[::-1]) == near(x, 297 - y)


def test_skipped_places_get_no_ink_and_the_rest_of_the_sheet_is_filled(build, numbered):
    (page,) = build(f"{numbered('size: 60x40mm')} --up 2x3 --skip 2 --start 1")
    assert sorted(page.text.split()) == ["F1", "F2", "F3", "F4"]
    assert page.ink().top == pytest.approx(128.5, abs=0.5)


def test_only_the_first_layout_in_a_file_skips(build, numbered, write):
    other = write("other.yaml", Path(numbered()).read_text("utf-8"))
    first, second = build(f"{numbered()} {other} {LABELS} --skip 22")
    assert (len(first.words), len(second.words)) == (2, 24)


@pytest.mark.parametrize(
    ("size", "options", "sheet"),
    [
        ("63x88mm", "--up 4x2", (297, 210)),
        ("63x88mm", "--up 2x2", (210, 297)),
        ("63x88mm", "--up 2x2 --paper 297x210mm", (297, 210)),
        ("63x88mm", "--up 3x2 --paper piece", (189, 176)),
        ("63x88mm", "--up 3x2 --paper piece --bleed 3mm", (207, 188)),
        ("paper", "--up 2x1", (297, 210)),
        ("paper", "--up 2x1 --paper 200x300mm", (200, 300)),
    ],
)
def test_the_sheet_turns_only_if_it_has_a_name_and_the_pieces_never(build, numbered, size, options, sheet):
    (page,) = build(f"{numbered(f'size: {size}')} {options}")
    assert page.size == pytest.approx(sheet, abs=0.01)
    assert page.chars and all(char["upright"] for char in page.chars)


def test_a_grid_is_folded_onto_its_backs(build, numbered):
    (page,) = build(f"{numbered('size: 40x40mm', BACK)} --up 2x3 --fold gutter --start 1")
    for number in range(1, 7):
        x, y = middle(page, f"F{number}")
        assert x < 105 and middle(page, f"B{number}") == near(210 - x, y)


def test_pictures_of_a_grid_have_each_back_in_its_fronts_place(run, numbered):
    name = numbered("size: 63x88mm", 'background: "#ff0000"', 'back-background: "#0000ff"', BACK)
    result = run(f"build {name} --copies 12 --paper piece --up 10x7 --format png --dpi 72 -o deck")
    assert "10 across and 7 down, with 12 pieces" in result.output
    for path, colour in zip(sorted(Path("deck").iterdir()), [(255, 0, 0), (0, 0, 255)], strict=True):
        picture = Image.open(path).convert("RGB")
        assert picture.size == (round(630 * MM), round(616 * MM))
        corners = [(int((place % 10 * 63 + 2) * MM), int((place // 10 * 88 + 2) * MM)) for place in range(70)]
        assert [picture.getpixel(corner) for corner in corners] == [colour] * 12 + [(255, 255, 255)] * 58


def test_a_finished_size_has_all_that_paper_of_that_size_has(build):
    pdf = build("score-sheet --size A6 --paper piece --bleed 3mm --strict")
    trim = pdf.reader.pages[0].trimbox
    assert (trim.width / MM, trim.height / MM) == pytest.approx((105, 148), abs=0.01)
    assert pdf[0].size == pytest.approx((111, 154), abs=0.01)
    assert pdf.text == build("score-sheet --paper A6").text


def test_a_finished_size_lies_as_the_layout_does(build, numbered):
    (page,) = build(f"{numbered('orientation: landscape')} --size A6 --paper piece")
    assert page.size == pytest.approx((148, 105), abs=0.01)


@pytest.mark.parametrize(("keys", "count"), [("margin: 4mm", 4), ("background: yellow", 2)])
def test_a_finished_size_fills_the_paper_unless_its_ink_would_be_clipped(build, numbered, keys, count):
    (page,) = build(f"{numbered(keys)} --size A6 --strict")
    assert page.text.count("F") == count and page.clear_edge() >= 5.7


def test_a_set_size_is_kept_with_a_note(build):
    pdf = build("bonus-cards --lang en --size A6")
    assert "--size changes nothing" in pdf.notes
    assert pdf.data == build("bonus-cards --lang en").data


def test_a_saved_job_builds_the_same(run, numbered):
    assert run(f"build {numbered()} {LABELS} --skip 5 -o a.pdf --save-job job.yaml").exit_code == 0
    first = Path("a.pdf").read_bytes()
    Path("a.pdf").unlink()
    assert run("build job.yaml").exit_code == 0
    assert Path("a.pdf").read_bytes() == first and len(Pdf(first)[0].words) == 19


@pytest.mark.parametrize(
    ("options", "status", "words"),
    [
        ("--up 10x7", 1, "use --paper piece"),
        ("--up 4x2 --paper 210x297mm", 1, "room for 3 across and 3 down"),
        ("--up 99x1 --paper piece", 1, "over the limit"),
        ("--up 3x", 2, "write it like 3x8"),
        ("--up 0x3", 2, "too small"),
        ("--up 3x3 --skip 9", 2, "has 9 places"),
        ("--skip 1 --stack", 2, "does not go with --skip"),
        ("--skip 1 --fold booklet", 2, "does not go with --skip"),
        ("--up 2x2 --fold booklet", 2, "does not go with --up"),
    ],
)
def test_what_cannot_be_done_is_said(refused, numbered, options, status, words):
    assert words in refused(f"{numbered('size: 63x88mm')} {options}", status)
