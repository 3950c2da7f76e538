"""The press, measured on the PDF."""

import re

import pytest
from PIL import Image, ImageChops
from reading import MM, box_of

# The front's top left corner is marked, and so is the corner of the back that lies behind it.
CARD = """
piece: {size: SIZE, margin: 8mm, orientation: WAY}
front:
  - {shape: rectangle, fill: black, line: 0, width: 12mm, height: 6mm}
  - label: front $number
back:
  - {shape: rectangle, fill: black, line: 0, width: 12mm, height: 6mm, align: right}
  - label: back $number
"""


@pytest.fixture
def card(layout):
    return lambda size="63x88mm", way="portrait": layout(CARD.replace("SIZE", size).replace("WAY", way))


def numbers(page, side="front"):
    """In painting order, as the marks are."""
    return [int(number) for number in re.findall(rf"{side}(\d+)", "".join(char["text"] for char in page.chars))]


@pytest.mark.parametrize("edge", ["long", "short"])
@pytest.mark.parametrize(
    ("size", "way", "options"),
    [
        ("63x88mm", "portrait", "--copies 11"),
        ("63x88mm", "landscape", "--copies 11 --bleed 3mm --stack"),
        ("paper", "portrait", "--copies 3 --up 2"),
        ("paper", "landscape", "--copies 5 --up 4 --paper letter"),
    ],
)
def test_backs_meet_their_fronts(build, card, edge, size, way, options):
    pdf = build(f"{card(size, way)} {options} --duplex {edge}")
    assert pdf.preferences["/Duplex"] == f"/DuplexFlip{edge.title()}Edge"
    assert len(pdf) == 4
    for front, back in zip(pdf[::2], pdf[1::2], strict=True):
        width, height = front.size
        like_a_book = (edge == "long") == (height > width)
        through = [(width - x, y) if like_a_book else (x, height - y) for x, y in (box.middle for box in back.filled())]
        assert through == [pytest.approx(box.middle, abs=0.01) for box in front.filled()]
        assert numbers(back, "back") == numbers(front) != []


def test_the_offset_moves_the_backs_alone(build, card):
    plain, moved = (build(f"{card()} --copies 1 {option}") for option in ("", "--back-offset 1mm,-0,5mm"))
    assert moved[0].filled() == plain[0].filled()
    x, y = plain[1].filled()[0].middle
    assert moved[1].filled()[0].middle == pytest.approx((x + 1, y - 0.5), abs=0.01)


@pytest.mark.parametrize("orientation", ["portrait", "landscape"])
def test_the_calibration_cross_meets_both_zeros(build, orientation):
    front, back = build(f"calibration --set orientation={orientation}")
    width, height = front.size
    cross = [line.middle for line in front.lines() if max(line.size) == pytest.approx(73.8, abs=0.01)]
    assert cross == [pytest.approx((width / 2, height / 2), abs=0.01)] * 2
    level, upright = sorted(
        (line for line in back.lines() if abs(max(line.size) - 20) < 0.01), key=lambda line: line.size[1]
    )
    assert (level.middle[0], upright.middle[1]) == pytest.approx((width / 2, height / 2), abs=0.01)
    assert {100, 101.6} <= {round(line.size[0], 1) for line in front.lines()}


@pytest.mark.parametrize(("side", "other"), [("front", "back"), ("back", "front")])
def test_one_side_at_a_time(build, card, side, other):
    pdf = build(f"{card()} --copies 10 --side {side}")
    assert [numbers(page, side) for page in pdf] == [list(range(1, 10)), [10]]
    assert other not in pdf.text
    assert f"--side {other}" in pdf.notes
    assert pdf.preferences["/Duplex"] == "/Simplex"


def test_stack_order(build, card):
    pdf = build(f"{card()} --copies 7 --up 3 --stack --side front")
    assert [numbers(page) for page in pdf] == [[1, 4, 7], [2, 5], [3, 6]]


def test_a_lone_piece_fills_its_sheet_unless_copies_are_counted(build):
    assert build("bonus-cards --set shape=hexagon").text.count("+50") == 9
    assert build("bonus-cards --set shape=hexagon --copies 2").text.count("+50") == 2
    assert build("bonus-cards --copies 2").text.count("= 59") == 2


def test_pieces_are_turned_when_more_fit_and_never_scaled(build, card):
    front, _ = build(card("63x88mm", "landscape"))
    assert [box.size for box in front.filled()] == [pytest.approx((6, 12), abs=0.01)] * 9


def test_a_copy_shop_gets_trim_and_bleed_boxes(build, layout):
    pdf = build(layout("piece: {size: 63x88mm, background: red}\nfront: [Hello]") + " --paper piece --bleed 3mm")
    (page,) = pdf.reader.pages
    assert [value / MM for value in page.trimbox] == pytest.approx([3, 3, 66, 91], abs=0.01)
    assert [value / MM for value in page.bleedbox] == pytest.approx([0, 0, 69, 94], abs=0.01)
    assert pdf[0].colour_at(0.5, 0.5) == (255, 0, 0)


def test_crop_marks_replace_the_dashes(build):
    (page,) = build("bonus-cards --crop-marks")
    assert not page.lines(dashed=True)
    assert sum(max(line.size) == pytest.approx(3, abs=0.01) for line in page.lines()) >= 14


@pytest.mark.parametrize("name", ["board", "board-slip", "score-sheet", "bonus-cards", "tile-rules", "tile-set"])
def test_a_wider_margin_is_kept(build, name):
    assert min(page.clear_edge() for page in build(f"{name} --margin 12mm")) >= 11.7


def test_a_joined_file_keeps_duplex_in_step(build):
    pdf = build("score-sheet bonus-cards --set backs=yes")
    assert [bool(page.ink()) for page in pdf] == [True, False, True, True]


def test_a_poster_is_magnified_and_labelled(build):
    pdf = build("board --lang en --poster 2x2")
    for page, name, joins in zip(pdf, ["A1", "A2", "B1", "B2"], ["A2 B1", "A1 B2", "A1 B2", "A2 B1"], strict=True):
        assert re.search(f"Sheet {name} . © 2000- Soran.dk", page.text)
        cut, glued = (re.findall(words, page.text) for words in (r"glue onto (\w+)", r"Glue (\w+) on"))
        assert sorted(cut + glued) == joins.split()
        assert all(other < name for other in cut)
        assert all(other > name for other in glued)
        assert page.clear_edge() >= 5.7
    assert max(char["size"] for char in pdf[0].chars) > 20 * 1.7


def test_a_poster_gives_its_scale_and_tells_cutting_from_gluing(build, layout):
    pdf = build(layout("piece: {size: 100x140mm}\nfront: [Word]") + " --lang en --poster 2x2")
    scale = round(pdf[0].chars[0]["size"] * 10)
    assert all(f"2×2 sheets, scale {scale}%" in page.text for page in pdf)
    glue, cut = ({line["dash"][0][0] for line in page.parsed.lines} for page in (pdf[0], pdf[3]))
    assert max(glue) < 1 < min(cut)


def test_the_advice_gives_a_posters_scale(build):
    pdf = build("board --lang en --poster 2x2")
    (percent,) = set(re.findall(r"scale (\d+)%", pdf.text))
    assert f"on 2×2 sheets, at a scale of {percent}%" in pdf.notes


LARGE = """
    pieces:
      - {size: 400x300mm, margin: 50mm, front: [{shape: rectangle, fill: black, line: 0, height: 200mm}]}
      - {size: 63x88mm, repeat: 4, front: [Card]}
"""


def test_a_large_piece_is_tiled_at_its_size_and_small_ones_are_not(build, layout):
    *tiles, cards = build(f"{layout(LARGE)} --poster actual --lang en --strict")
    assert len(tiles) == 4
    assert cards.text.count("Card") == 4
    assert "400x300 mm on 2×2 sheets, at a scale of 100%" in cards.pdf.notes
    for page in tiles:
        assert "scale 100%" in page.text
        assert "50 mm at actual size" in page.text
        assert page.filled()[0].size == pytest.approx((300, 200), abs=0.01)
        assert page.clear_edge() >= 5.7
    # One sheet's cut line falls on the same part of the piece as its neighbour's glue line.
    left, right = tiles[:2]
    joins = [next(line.left for line in page.lines(dashed=True) if line.size[0] == 0) for page in (left, right)]
    assert joins[0] - left.filled()[0].left == pytest.approx(joins[1] - right.filled()[0].left, abs=0.01)


def test_a_round_board_is_tiled_with_a_round_guide(build, layout):
    pdf = build(layout("piece: {size: 300x300mm, radius: 150mm, margin: 60mm}\nfront: [Word]") + " --poster actual")
    (guide,) = pdf[0].parsed.curves
    assert box_of(guide).size == pytest.approx((300, 300), abs=0.01)
    assert "c" in {step[0] for step in guide["path"]}


def test_what_fits_needs_no_poster(build):
    pdf = build("board --poster actual")
    assert pdf.data == build("board").data
    assert "No poster is needed" in pdf.notes


@pytest.mark.parametrize(
    ("options", "way"),
    [("", "hint: use --poster actual, or"), ("--bleed 3mm", "use --poster actual and leave out --bleed")],
)
def test_the_error_for_a_large_piece_suggests_tiling(refused, layout, options, way):
    assert way in refused(f"{layout(LARGE)} {options}")


def test_tiling_is_not_suggested_where_it_would_fail(refused, layout):
    huge = layout("piece: {size: 5000x5000mm}\nfront: [Word]")
    assert "--poster" not in refused(huge)
    assert "limit of 20 sheets each way" in refused(f"{huge} --poster actual")
    assert "--poster" not in refused("bonus-cards --up 10")


@pytest.mark.parametrize("options", ["", "--bleed 2mm", "--fold gutter", "--fold booklet", "--poster 2x2"])
def test_no_guides_leaves_out_our_lines(build, layout, options):
    mine = layout("piece: {size: 60x40mm, check-rule: yes}\nfront: [Front]\nback: [Back]")
    pdf = build(f"{mine} --no-guides --lang en {options}")
    assert not any(page.shapes for page in pdf)
    assert "50 mm" not in pdf.text
    assert not re.search("line|marks", pdf.notes)


def test_a_part_filled_sheet_of_labels_starts_where_a_full_one_does(build, card):
    few, full = (build(f"{card()} --no-guides --copies {count}")[0].filled() for count in (2, 9))
    assert few == full[:2]


def test_the_calibration_retest_prints_its_offset(build):
    assert "made with no offset" in build("calibration --lang en").text
    retest = build("calibration --lang en --back-offset 1,25mm,-0.5mm").text
    assert "made with --back-offset 1.25mm,-0.5mm" in retest
    assert "add your readings" in retest


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("front: [$back-offset]", "1mm,0mm"),
        ("parameters: {back-offset: Mine}\nfront: [$back-offset]", "Mine"),
        ("texts: {back-offset: Mine}\nfront: [$back-offset]", "Mine"),
        ("front: [{text: $back-offset, repeat: [{back-offset: Mine}]}]", "Mine"),
    ],
)
def test_any_layout_can_print_the_offset_unless_the_name_is_its_own(build, layout, text, printed):
    assert build(layout(f"{text}\nback: [Back]") + " --back-offset 1mm,-0mm")[0].text == printed


def test_grey_ink_has_no_colour_and_figures_still_read(build):
    Image.new("RGBA", (300, 300), "red").save("logo.png")
    pdf = build("board score-sheet bonus-cards tile-rules tile-set --ink gray --set logo=logo.png --crop-marks")
    assert not pdf.operators() & {"rg", "RG", "sc", "SC", "scn", "SCN"}
    assert {image["/ColorSpace"] for image in pdf.objects(Subtype="/Image")} == {"/DeviceGray"}
    red, green, _ = pdf[2].picture().split()
    assert not ImageChops.difference(red, green).getbbox()
    cards = build("bonus-cards --set shape=hexagon --ink gray --paper piece")[0]
    tiles = [curve for curve in cards.parsed.curves if curve["fill"] and 3 < box_of(curve).size[0] < 30]
    dark, *others = sorted(tile["non_stroking_color"] for tile in tiles)
    assert dark < 0.4 < 0.75 < min(others)


def test_black_and_grey_are_never_mixed_from_colours(build):
    (page,) = build("board")
    colours = [thing["non_stroking_color"] for thing in page.chars] + [line["stroking_color"] for line in page.shapes]
    assert not any(isinstance(colour, tuple) and len(colour) == 3 and len(set(colour)) == 1 for colour in colours)


@pytest.mark.parametrize(
    ("line", "status", "message"),
    [
        ("board --poster 2x2 --up 2", 2, "leave out --up"),
        ("board --duplex long", 2, "--set backs=yes"),
        ("board --side back", 2, "these have none"),
        ("board --set slip=back --set backs=yes", 2, "slip=separate"),
        ("bonus-cards --paper piece --up 4", 2, "leave out --up"),
        ("bonus-cards --up 10", 1, "room for 9 pieces"),
        ("bonus-cards --paper 50x70mm", 1, "63x88 mm is larger than its sheet"),
        ("score-sheet --copies 100001", 2, "limit of 100,000"),
        ("--copies 20000", 1, "limit of 100,000"),
        ("score-sheet --group 4", 2, "add --data"),
    ],
)
def test_clashes_and_limits_name_the_way_out(refused, line, status, message):
    assert message in refused(line, status)


@pytest.mark.parametrize(
    ("piece", "paper", "across", "down"),
    [
        ("size: 2.75x1in", "letter", 3, 10),
        ("size: 101.6x38.1mm", "A4", 2, 7),
        ("size: 70x37mm, margin: 6mm", "A4", 3, 8),
    ],
)
def test_common_sheets_of_labels_are_filled(build, layout, piece, paper, across, down):
    pdf = build(layout(f"piece: {{{piece}}}\nfront: [Wood]") + f" --no-guides --paper {paper} --strict")
    words = pdf[0].find("Wood")
    assert (len({round(word.left) for word in words}), len({round(word.top) for word in words})) == (across, down)
    assert f"lie {across} across and {down} down" in pdf.notes


def test_copies_counts_pieces_that_are_printed_once_if_there_are_no_others(build, layout):
    assert len(build("diploma --lang en --set places=3 --set names=Åse,Bo --copies 2")) == 6
    pad = layout("pieces:\n  - {once: yes, front: [Cover]}\n  - front: [Page]")
    assert [page.text for page in build(f"{pad} --copies 2")] == ["Cover", "Page", "Page"]
