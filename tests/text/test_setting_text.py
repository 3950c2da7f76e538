"""How text is set, measured on the page."""

import pytest


@pytest.fixture
def page(build, layout):
    """A page with 100×100 mm of room."""
    piece = "piece: {size: 120x120mm, margin: 10mm}"
    return lambda front: build(layout(f"{piece}\nfront: {front}") + " --paper piece")[0]


def baselines(page):
    return [round(char["matrix"][5], 1) for char in page.chars]


def test_a_zoom_range_takes_the_largest_size_that_fits(page):
    assert page("[{text: Word, zoom: [100%, 200%]}]").chars[0]["size"] == pytest.approx(20, abs=0.01)
    assert 15.5 < page("[{text: Word, zoom: [100%, 200%], height: 20pt}]").chars[0]["size"] <= 16


def test_italic_is_a_face_of_its_own(page):
    upright, italic = page("[A, {text: A, style: {italic: yes}}]").chars
    assert "It" in italic["fontname"].partition("+")[2]
    assert "It" not in upright["fontname"].partition("+")[2]


def test_a_row_lines_up_baselines(page):
    row = "[row: [{text: A, style: title, valign: WAY}, {text: B, valign: WAY}]]"
    assert len(set(baselines(page(row.replace("WAY", "baseline"))))) == 1
    assert len(set(baselines(page(row.replace("WAY", "top"))))) == 2


@pytest.mark.parametrize(("keep", "is_with_next"), [("yes", True), ("no", False)])
def test_a_heading_stays_with_what_follows(page, keep, is_with_next):
    drawn = page(f"[{{flow: [One, Two, {{text: Head, keep-with-next: {keep}}}, Next, Four, Five], columns: 2}}]")
    assert (drawn.find("Head")[0].left == drawn.find("Next")[0].left) == is_with_next


@pytest.mark.parametrize("flow", ['One, Two, "First\\nMiddle\\nLast"', '"First\\nMiddle\\nLast", One'])
def test_no_line_of_a_paragraph_is_left_alone_in_a_column(page, flow):
    drawn = page(f"[{{flow: [{flow}], columns: 2}}]")
    assert len({round(drawn.find(word)[0].left) for word in ("First", "Middle", "Last")}) == 1


def test_a_long_name_folds_onto_two_lines(page):
    drawn = page("[{field: '', value: Anne-Mette Kirstine Christoffersen, width: 26mm, height: 9mm}]")
    assert drawn.find("Anne-Mette")[0].top < drawn.find("Christoffersen")[0].top - 2
    assert min(char["size"] for char in drawn.chars) >= 7


def test_a_soft_hyphen_shows_only_at_a_break(page):
    text = '[{text: "Turnerings\\u00ADledelsen", width: WIDTH}]'
    assert [word["text"] for word in page(text.replace("WIDTH", "20mm")).words] == ["Turnerings-", "ledelsen"]
    assert page(text.replace("WIDTH", "60mm")).text == "Turneringsledelsen"


def test_heavy_type_is_the_black_weight_until_it_is_turned_off(build, layout):
    column = "{column: [{text: a}, {text: b, style: {heavy: no}}, {text: c, style: {bold: no}}], style: {heavy: yes}}"
    (page,) = build(layout(f"front: [{column}]"))
    assert [char["fontname"].rpartition("-")[2] for char in page.chars] == ["Black", "Bold", "Regular"]
