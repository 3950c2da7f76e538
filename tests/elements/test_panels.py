"""These tests cover a table's panels and thin lines, and the corners of a grid's cells."""

import pytest
from reading import box_of

PIECE = "piece: {size: 100x60mm, margin: 10mm}\n"


@pytest.fixture
def table(build, layout):
    def built(columns, rows="[[a, b, c], [d, e, f]]", keys=""):
        text = f"{PIECE}front: [{{table: {{columns: {columns}, rows: {rows}, corners: 2mm{keys}}}}}]"
        return build(f"{layout(text)} --paper piece")

    return built


def borders(page):
    return sorted(box_of(curve) for curve in page.parsed.curves if curve["stroke"])


def test_a_gap_begins_a_panel_and_leaves_set_widths_whole(table):
    (page,) = table("[20mm, {rule: gap}, fill]")
    left, right = borders(page)
    assert left.size[0] == pytest.approx(20, abs=0.01)
    assert right.left - left.right == pytest.approx(1.5, abs=0.01)
    assert right.right == pytest.approx(90, abs=0.25)
    assert not any(line.left < left.right + 0.5 < line.right for line in page.lines())


def test_the_text_is_read_row_by_row_across_the_panels(table):
    assert table("[fill, {rule: gap}, {rule: gap}]").text == "a b c d e f"


def test_a_fill_stops_at_the_gap(table):
    (page,) = table("[fill, {rule: gap}, fill]", "[{fill: red}]")
    left, right = borders(page)
    spots = [left.right - 1.5, (left.right + right.left) / 2, right.left + 1.5]
    assert [page.colour_at(x, left.middle[1]) for x in spots] == [(255, 0, 0), (255, 255, 255), (255, 0, 0)]


def test_a_panel_that_is_not_ruled_has_only_its_words(table):
    (page,) = table("[{width: 20mm, ruled: no}, {rule: gap}, fill]")
    assert min(box_of(shape).left for shape in page.shapes) > 31
    assert page.find("a")[0].right < 30


def test_ruled_within_a_panel_gets_a_note(table):
    assert '"ruled" has no effect' in table("[fill, {ruled: no}, fill]").notes


def test_a_cell_may_not_span_a_gap(refused, layout):
    text = "front: [{table: {columns: [fill, {rule: gap}], rows: [[a], [{text: b, span: 2}]]}}]"
    assert "a cell in row 2 spans the gap" in refused(layout(text))


def test_thin_lines_may_have_a_colour_of_their_own(table):
    (page,) = table("[fill, fill, fill]", keys=", rule-colour: blue, thin-colour: red")
    assert {tuple(line["stroking_color"]) for line in page.parsed.lines} == {(1, 0, 0)}
    assert {tuple(curve["stroking_color"]) for curve in page.parsed.curves} == {(0, 0, 1)}


@pytest.mark.parametrize(("radius", "reach"), [("4mm", 4), ("50mm", 10)])
def test_cell_corners_are_filled_in_where_lines_meet(build, layout, radius, reach):
    text = f"{PIECE}front: [{{grid: {{columns: 2, rows: 1, cell: 20mm, cell-corners: {radius}}}}}]"
    (page,) = build(f"{layout(text)} --paper piece --strict")
    upper, lower = sorted(page.filled(), key=lambda shape: shape.top)
    assert [*upper.size, *lower.size] == pytest.approx([2 * reach, reach] * 2, abs=0.01)
    assert lower.bottom - upper.top == pytest.approx(20, abs=0.01)
    assert page.colour_at(upper.middle[0] + reach / 2, upper.top + reach / 2) == (255, 255, 255)


def test_only_squares_have_cell_corners(refused, layout):
    assert "for squares" in refused(layout("front: [{grid: {columns: 2, rows: 2, lattice: hex, cell-corners: 1mm}}]"))
