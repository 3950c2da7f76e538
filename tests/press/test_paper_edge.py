"""It is ink that must clear the printer's margin, and not a piece's outline."""

import pytest
from PIL import Image

A5 = "piece: {size: A5}\nfront: [Hello, {text: Right, align: right}]"
LABELS = "piece: {size: 2.75x1in, margin: [2mm, 6mm]}\nfront: [Label $number]"


@pytest.mark.parametrize(
    ("options", "pieces", "cuts"),
    [
        ("--paper A5", 1, 0),
        ("--paper A5 --margin 12mm", 1, 0),
        ("--up 2", 2, 1),
        ("--fold booklet --copies 4", 2, 0),
    ],
)
def test_an_a5_piece_fills_its_paper_with_the_ink_clear_of_the_margin(build, layout, options, pieces, cuts):
    pdf = build(f"{layout(A5)} {options} --strict")
    assert pdf[0].text.count("Hello") == pieces
    assert len(pdf[0].lines(dashed=True)) == cuts
    assert ("Cut along" in pdf.notes) == bool(cuts)
    assert "Trim" not in pdf.notes
    assert pdf[0].clear_edge() == pytest.approx(12 if "12mm" in options else 6, abs=0.7)


@pytest.mark.parametrize("options", ["--up 2", "--fold booklet", "--fold gutter"])
@pytest.mark.parametrize("size", ["140x210mm", "210x140mm"])
def test_a_default_margin_grows_on_the_edges_that_the_printer_clips(build, layout, size, options):
    side = "[{shape: rectangle, fill: black, line: 0, height: fill, width: fill}]"
    pdf = build(layout(f"piece: {{size: {size}}}\nfront: {side}\nback: {side}") + f" {options} --strict")
    assert sorted(pdf[0].filled()[0].size) == pytest.approx([140 - 8, 210 - 12], abs=0.05)


def test_labels_with_narrow_top_margins_fill_their_sheet(build, layout):
    (page,) = build(f"{layout(LABELS)} --paper letter --copies 30 --no-guides --up 30 --strict")
    words = page.find("Label")
    assert sorted({round(word.left) for word in words}) == [9, 79, 149]
    assert len({round(word.top) for word in words}) == 10


def test_a_set_margin_is_kept_and_only_ink_in_the_printers_margin_is_warned_of(build, layout):
    piece = "piece: {size: A5, margin: 2mm, align: ALIGN, valign: middle}\nfront: [Hello]"
    assert "warning" not in build(layout(piece.replace("ALIGN", "centre")) + " --paper A5").notes
    pdf = build(layout(piece.replace("ALIGN", "left")) + " --paper A5")
    assert pdf[0].find("Hello")[0].left == pytest.approx(2, abs=0.1)
    assert "ink comes within 6 mm" in pdf.notes
    assert "widen the piece's margin" in pdf.notes


@pytest.mark.parametrize("keys", ["background: tint", "size: A4, background: tint", "backdrop: sky.png, radius: 5mm"])
def test_a_background_at_the_edge_is_not_blamed_on_the_margin(build, layout, keys):
    Image.new("RGB", (30, 30), "blue").save("sky.png")
    mine = layout(f"piece: {{{keys}}}\nfront: [Hello]")
    notes = build(mine).notes
    assert "--bleed 3mm" in notes
    assert "widen" not in notes
    assert "ink comes" not in build(f"{mine} --margin 0").notes


def test_cuts_that_the_printer_cannot_mark_are_described(build, layout):
    pdf = build(layout("piece: {size: 204x250mm, check-rule: yes}\nfront: [Hello]") + " --strict")
    assert len(pdf[0].lines(dashed=True)) == 2
    assert "Cut along the dashed lines. Trim 3 mm from the left and right edges" in pdf.notes
    assert "the 50 mm rule is left out" in pdf.notes


def test_a_poster_is_still_made_of_a_piece_that_the_printer_would_clip(build, layout):
    assert len(build(layout("piece: {size: A4, background: tint}\nfront: [Hello]") + " --poster actual")) > 1


def test_what_is_larger_than_the_paper_is_refused(refused, layout):
    assert "has room for 105x148 mm" in refused(f"{layout(A5)} --paper A6")
    assert "room for 2 pieces" in refused(f"{layout(A5)} --up 3")
    assert "leave out --bleed" in refused(f"{layout(A5)} --paper A5 --bleed 3mm")
