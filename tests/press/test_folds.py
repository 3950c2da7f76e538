"""Folded sheets: the PDF is printed, folded and read, as a person would."""

from pathlib import Path

import pytest
from reading import MM

LETTERS = "ABCDEFGHIJ"
LEFT, UP = (-1, 0), (0, -1)


@pytest.fixture
def pages(layout):
    """A layout with one letter in the middle of each page."""

    def written(count, piece=""):
        head = f"piece: {{align: centre, valign: middle, {piece}}}\n"
        return layout(head + f"pieces: [{{repeat: [{', '.join(LETTERS[:count])}], front: [text: $item]}}]")

    return written


def signs(page):
    """Each character, where it is, and the way that its head points."""
    for char in page.chars:
        c, d = char["matrix"][2:4]
        head = (round(c / max(abs(c), abs(d))), -round(d / max(abs(c), abs(d))))
        yield char["text"], (char["x0"] + char["x1"]) / 2 / MM, (char["top"] + char["bottom"]) / 2 / MM, head


def halves(page, half_turned=False):
    """The text and its heads on each half of a side: the left and right ones, or the top and bottom."""
    width, height = page.size
    found = [["", set()], ["", set()]]
    for text, x, y, head in signs(page):
        is_second = x > width / 2 if width > height else y > height / 2
        half = found[is_second != half_turned]
        half[0] += text
        half[1].add((-head[0], -head[1]) if half_turned else head)
    return found


def leafed_through(sides, edge="short"):
    """The pages of the nested sheets. A sheet is opened about its fold, which lies along its short edge."""
    first_half, second_half = [], []
    for front, back in zip(sides[::2], sides[1::2], strict=True):
        outside, inside = halves(front), halves(back, half_turned=edge == "long")
        first_half += [outside[1], inside[0]]
        second_half = [inside[1], outside[0], *second_half]
    return first_half + second_half


def read(sides, edge="short"):
    return [text for text, _ in leafed_through(sides, edge)]


@pytest.mark.parametrize("edge", ["", "short", "long"])
@pytest.mark.parametrize("piece", ["", "orientation: landscape", "size: A5, margin: 8mm", "size: 170x120mm"])
def test_a_booklet_reads_in_order_and_the_right_way_up(build, pages, piece, edge):
    pdf = build(f"{pages(10, piece)} --fold booklet --strict {edge and '--duplex ' + edge}")
    leaves = leafed_through(pdf, edge or "short")
    assert [text for text, _ in leaves] == [*LETTERS, "", ""]
    assert all(heads == {UP} for text, heads in leaves if text)
    assert sorted(pdf[0].size) == pytest.approx([210, 297], abs=0.01)
    assert pdf.preferences["/Duplex"] == f"/DuplexFlip{(edge or 'short').title()}Edge"
    assert f"flipped on the {edge or 'short'} edge" in pdf.notes
    assert "1 booklet of 12 pages" in pdf.notes
    assert "staple" in pdf.notes


def test_a_page_that_follows_the_paper_is_half_of_it_and_has_no_lines(build, layout):
    pdf = build(layout("piece: {background: red}\nfront: [A]") + " --fold booklet --paper letter")
    assert pdf[0].filled() == [pytest.approx((139.7, 0, 279.4, 215.9), abs=0.01)]
    assert not pdf[0].parsed.lines
    assert pdf[1].ink() is None


def test_a_wide_page_among_tall_ones_is_turned(build, layout):
    mine = layout("pieces: [{front: [A]}, {front: [B], orientation: landscape}, {front: [C]}]")
    assert leafed_through(build(f"{mine} --fold booklet"))[:3] == [["A", {UP}], ["B", {LEFT}], ["C", {UP}]]


def test_covers_backs_and_run_on_pages_keep_their_order_in_each_copy(build, layout):
    mine = layout("""
        pieces:
          - {once: yes, front: [label: c$number]}
          - {front: [label: f$page], back: [label: b$page]}
          - front: [{flow: [{space: {height: 150mm}, repeat: 2}], run-on: yes}, label: r$page/$pages]
    """)
    pdf = build(f"{mine} --fold booklet --copies 2")
    for number, sides in enumerate((pdf[:4], pdf[4:]), 1):
        assert read(sides) == [f"c{number}", "f1", "b2", "r3/4", "r4/4", "", "", ""]
    assert "2 booklets of 8 pages" in pdf.notes


def test_copies_of_one_page_are_bound_together(build, layout, write):
    mine = layout("parameters: {name: {}}\npieces: [{once: yes, front: [c]}, {front: [label: $name$number]}]")
    assert read(build(f"{mine} --fold booklet --copies 6")) == ["c", *"123456", ""]
    rows = write("rows.csv", "name\nA\nB\nC\n")
    assert read(build(f"{mine} --fold booklet --data {rows}")) == ["c", "A1", "B2", "C3"]


def test_a_booklet_turned_by_hand_has_a_file_for_each_side(run, build, pages):
    fronts, backs = (build(f"{pages(5)} --fold booklet --side {side}") for side in ("front", "back"))
    assert read([side for sheet in zip(fronts, backs, strict=True) for side in sheet]) == [*"ABCDE", "", "", ""]
    assert run("build mine.yaml --fold booklet --side back").exit_code == 0
    assert [path.name.endswith(".back.pdf") for path in Path("output").iterdir()] == [True]


def test_a_booklet_on_one_side_is_glued(build, pages):
    pdf = build(f"{pages(4)} --fold booklet --duplex none")
    assert read(pdf) == [*"ABCD"]
    assert pdf.preferences["/Duplex"] == "/Simplex"
    assert "back to back" in pdf.notes


def test_small_booklets_share_a_sheet(build, pages):
    front, back = build(f"{pages(8, 'size: 50x90mm')} --fold booklet")
    # With its front down, the second piece goes on top of the first.
    for page, rows in ((front, ["HA", "FC"]), (back, ["BG", "DE"])):
        assert "".join(text for text, *_ in signs(page)) == "".join(rows)
    at = {text: (x, y) for page in (front, back) for text, x, y, _ in signs(page)}
    for recto, verso in ("AB", "CD", "EF", "GH"):
        assert (210 - at[verso][0], at[verso][1]) == pytest.approx(at[recto], abs=1.5)


def test_the_bleed_of_a_booklet_stops_at_the_fold(build, layout):
    mine = layout("pieces: [{repeat: [red, blue, lime, black], background: $item, front: [A]}]")
    front, _ = build(f"{mine} --fold booklet --bleed 3mm")
    assert [front.colour_at(x, 100) for x in (11, 147.5, 149.5, 286)] == [(0, 0, 0)] * 2 + [(255, 0, 0)] * 2
    assert front.clear_edge() >= 5.7


@pytest.fixture
def parts(write):
    """Two layouts: one with a cover and a wide page, and one of two labels, which are read after the page numbers."""
    write("one.yaml", "format: 1\npieces: [{once: yes, front: [c]}, {orientation: landscape, front: [A]}]")
    write("two.yaml", "format: 1\nfront: [label: 'f${page}-']\nback: [label: 'b${page}-']")


def test_layouts_together_keep_their_order_and_get_one_run_of_numbers(build, parts):
    pdf = build("one.yaml two.yaml --fold booklet --together --copies 2 --strict")
    assert read(pdf) == ["c", "A2", "A3", "4f1-", "5b2-", "6f1-", "7b2-", ""]
    assert "1 booklet of 8 pages" in pdf.notes
    assert all(page.clear_edge() >= 5.7 for page in pdf)
    assert read(build("two.yaml one.yaml --fold booklet --together")) == ["1f1-", "2b2-", "c", "A4"]


def test_a_jobs_outputs_go_together_in_one_file(run, build, parts, write):
    outputs = "[{layout: two.yaml, output: a.pdf}, {layout: one.yaml, output: b.pdf, copies: 3}]"
    write("trip.yaml", f"format: 1\nfold: booklet\ntogether: yes\noutputs: {outputs}")
    assert read(build("trip.yaml")) == ["1f1-", "2b2-", "c", "A4", "A5", "A6", "", ""]
    assert run("build trip.yaml -o folder").exit_code == 0
    assert [path.name for path in Path("folder").iterdir()] == ["booklet.en.pdf"]
    assert run("build trip.yaml --printer one-sided -o passes").exit_code == 0
    assert sorted(path.name for path in Path("passes").iterdir()) == ["backs.pdf", "fronts.pdf"]


def test_a_notice_stays_with_its_own_game_and_the_slip_follows_the_board(build, parts):
    leaves = read(build("two.yaml board --set slip=separate --fold booklet --together"))
    assert ["©" in text for text in leaves] == [False, False, True, True]
    assert "Spiller" in leaves[2]  # the board's own language, as the other layout states none


def test_an_a5_layout_shares_a_booklet_with_halves_of_a4(build, parts, layout):
    mine = layout("piece: {size: A5, margin: 8mm}\nfront: [X]")
    assert read(build(f"{mine} two.yaml --fold booklet --together")) == ["X1", "2f1-", "3b2-", ""]


@pytest.mark.parametrize(
    ("own", "words"),
    [
        ("layout: one.yaml, lang: en", "one language"),
        ("layout: one.yaml, paper: A3", "cannot differ in --paper"),
        ("layout: one.yaml, ink: grey", "cannot differ in --ink"),
        ("layout: small.yaml", "two has 148.5x210 mm and small has 63x88 mm"),
        ("layout: one.yaml, fold: gutter", "does not go with --together"),
    ],
)
def test_what_cannot_share_a_booklet_is_refused(refused, parts, write, own, words):
    write("small.yaml", "format: 1\npiece: {size: 63x88mm}\nfront: [A]")
    write("trip.yaml", f"format: 1\nfold: booklet\ntogether: yes\nlang: da\noutputs: [two.yaml, {{{own}}}]")
    assert words in refused("trip.yaml")


def test_together_needs_a_fold(refused):
    assert "add --fold booklet" in refused("board --together", 2)


def test_pages_of_two_sizes_make_no_booklet(refused, layout):
    mine = layout("pieces: [{front: [A]}, {front: [B], size: 63x88mm}]")
    assert "both 148.5x210 mm and 63x88 mm" in refused(f"{mine} --fold booklet", 2)


CARD = """
    piece: {size: SIZE, margin: 8mm}
    front: [{shape: rectangle, fill: black, line: 0, width: 12mm, height: 6mm}, label: f$number]
    back: [{shape: rectangle, fill: black, line: 0, width: 12mm, height: 6mm, align: right}, label: b$number]
"""


def fold_lines(page):
    lines = [line for line in page.parsed.lines if line["dash"] and list(line["dash"][0]) == [6, 2, 1, 2]]
    return [(line["x0"] / MM, line["x1"] / MM) for line in lines]


@pytest.mark.parametrize(
    ("size", "options"),
    [("63x88mm", ""), ("63x88mm", "--bleed 3mm"), ("30x30mm", "--paper letter"), ("paper", ""), ("paper", "--up 2")],
)
def test_a_gutter_fold_gives_true_backs(build, layout, size, options):
    pdf = build(f"{layout(CARD.replace('SIZE', size))} --fold gutter --copies 5 {options}")
    assert pdf.preferences["/Duplex"] == "/Simplex"
    for page in pdf:
        middle = page.size[0] / 2
        assert fold_lines(page) == [pytest.approx((middle, middle), abs=0.01)]
        assert sum(line.middle[0] == pytest.approx(middle) == line.left for line in page.lines(dashed=True)) <= 1
        marks = [box.middle for box in page.filled()]
        assert all(x < middle for x, _ in marks[::2])
        assert [(2 * middle - x, y) for x, y in marks[1::2]] == [pytest.approx(mark, abs=0.01) for mark in marks[::2]]
    assert "".join(char["text"] for page in pdf for char in page.chars) == "".join(f"f{n}b{n}" for n in range(1, 6))


def test_the_bonus_cards_fold_four_to_a_sheet(build):
    pdf = build("bonus-cards --set backs=yes --fold gutter --lang en --strict")
    assert len(pdf) == 2
    assert all(page.clear_edge() >= 5.7 and "50 mm" in page.text for page in pdf)
    assert "on one side. Fold along the dash-dot line" in pdf.notes


def test_a_piece_without_a_back_is_left_unfolded(build):
    sheet, *cards = build("score-sheet bonus-cards --set backs=yes --fold gutter")
    assert [len(fold_lines(page)) for page in (sheet, *cards)] == [0, 1, 1]
    assert sheet.size == pytest.approx((210, 297), abs=0.01)


def test_a_booklet_whose_every_label_is_too_long_says_so(refused, layout):
    name = layout("front: [{label: Number $number, width: 3mm}]")
    assert "even at 7 pt" in refused(f"{name} --copies 2 --fold booklet")
