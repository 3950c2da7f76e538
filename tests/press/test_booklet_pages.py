"""A booklet's back cover, the room for its page numbers, and small pages that fill the sheet."""

import pytest
from reading import MM
from test_folds import read, signs

BOOK = "pieces: [{back-cover: yes, front: [Y], back: [Z]}, {once: yes, front: [c]}, {repeat: COUNT, front: [p]}]"


def test_a_back_cover_stays_last_with_the_blanks_before_it(build, layout):
    mine = layout(BOOK.replace("COUNT", "2"))
    assert read(build(f"{mine} --fold booklet")) == ["c", "p", "p", "", "", "", "Y", "Z"]
    pdf = build(f"{mine} --fold booklet --copies 2")
    assert read(pdf[4:]) == read(pdf[:4])


def test_single_pages_that_are_bound_share_one_back_cover(build, layout):
    mine = layout(BOOK.replace("COUNT", "1"))
    assert read(build(f"{mine} --fold booklet --copies 4")) == ["c", *"pppp", "", "Y", "Z"]


def test_a_back_cover_goes_behind_the_layouts_that_follow_and_has_no_number(build, layout, write):
    mine, other = layout(BOOK.replace("COUNT", "1")), write("other.yaml", "format: 1\nfront: [q]")
    assert read(build(f"{mine} {other} --fold booklet --together")) == ["c", "p2", "q3", "", "", "", "Y", "Z"]


def test_a_page_number_is_clear_of_the_content(build, layout):
    mine = layout("piece: {margin: 6mm, valign: bottom, align: centre}\nfront: [A]")
    letter, number = build(f"{mine} --fold booklet --together --strict")[0].chars
    assert letter["bottom"] < number["top"]


@pytest.mark.parametrize("piece", ["size: A6", "size: A6, margin: 8mm"])
def test_an_a6_booklet_fills_a4(build, layout, piece):
    mine = layout(f"piece: {{{piece}}}\npieces: [{{repeat: [A, B, C, D, E, F, G, H], front: [text: $item]}}]")
    front, back = build(f"{mine} --fold booklet --strict")
    assert ["".join(text for text, *_ in signs(page)) for page in (front, back)] == ["HAFC", "BGDE"]
    assert min(front.clear_edge(), back.clear_edge()) >= 5.7
    assert (front.chars[2]["top"] - front.chars[0]["top"]) / MM == pytest.approx(148, abs=0.01)


@pytest.mark.parametrize("piece", ["margin: 3mm", "background: red"])
def test_a6_pages_that_the_printer_would_clip_keep_inside_the_margin(build, layout, piece):
    mine = layout(f"piece: {{size: A6, {piece}}}\npieces: [{{repeat: 8, front: [A]}}]")
    assert len(build(f"{mine} --fold booklet --strict")) == 4


def test_a_layout_that_is_too_large_for_the_booklet_is_named(refused):
    assert "board does not fit with" in refused("board score-sheet --fold booklet --together --paper A5")


def test_the_board_has_room_for_its_number_on_letter(build):
    assert "1 booklet" in build("board score-sheet --fold booklet --together --paper letter --strict").notes


def test_the_booklet_for_a_trip_reads_in_order(build):
    leaves = read(build("board battleship dots-and-boxes yatzy --fold booklet --together --strict"))
    titles = ["4 på stribe", "Sænke slagskibe", "Prikker og kasser", "Yatzy"]
    for number, (text, title) in enumerate(zip(leaves, titles, strict=True), 1):
        assert title.replace(" ", "") in text.replace(" ", "")
        assert text.endswith(str(number))
        assert ("©" in text) == (number == 1)


@pytest.mark.parametrize(("pages", "said"), [(5, "3 pages are blank: more pages or games"), (3, "1 page is blank")])
def test_the_advice_counts_the_blank_pages(build, layout, pages, said):
    mine = layout("front: [A]")
    assert said in build(f"{mine} --fold booklet --copies {pages}").notes
    assert "blank" not in build(f"{mine} --fold booklet --copies 4").notes


def test_a_cut_line_is_not_printed_in_a_booklet(build, layout):
    mine = layout("front: [A, {column: [cut-line: ], style: small, align: centre}, B]")
    assert build(mine)[0].parsed.curves
    assert not any(page.parsed.curves for page in build(f"{mine} --fold booklet"))
