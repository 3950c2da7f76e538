"""A grid's floor, and a table's dotted lines and framed rows."""

import pytest
from reading import MM, box_of


@pytest.mark.parametrize("corners", ["", "corners: 2mm,"])
@pytest.mark.parametrize("row", ["top", "bottom"])
def test_a_start_line_grows_outwards_from_the_start_row(build, layout, row, corners):
    grid = f"columns: 3, rows: 3, cell: 10mm, outer-line: 1mm, {corners} start-row: {row}, start-line: 3mm"
    (page,) = build(layout(f"front: [grid: {{{grid}}}]"))
    ink = page.ink()
    assert ink.size[1] == pytest.approx(33, abs=0.4)
    spots = (ink.top + 2.5, ink.bottom - 2.5, ink.top + 3.5, ink.bottom - 3.5)
    is_dark = [max(page.colour_at(ink.right - 15, y)) < 128 for y in spots]
    assert is_dark == [row == "top", row == "bottom", False, False]


def test_a_start_line_needs_squares_and_a_start_row(build, refused, layout):
    text = "front: [grid: {columns: 3, rows: 3, start-line: 3pt, lattice: %s}]"
    assert "is for squares" in refused(layout(text % "hex"))
    assert 'without "start-row"' in build(layout(text % "square")).notes


def test_a_rule_may_be_dotted(build, layout):
    (page,) = build(layout("front: [table: {columns: [fill, rule: dotted, fill], rows: [[a], [b]]}]"))
    (dotted,) = page.lines(dashed=True)
    assert dotted.size == pytest.approx((0, 13), abs=0.01)


def test_a_rows_border_stays_within_the_table(build, layout):
    text = "front: [table: {columns: [fill], rows: [[a], {cells: [b], %s}, [c]]}]"
    (plain,), (framed,) = build(layout(text % "rule: thin")), build(layout(text % "border: 1mm"))
    (frame,) = [box_of(shape) for shape in framed.shapes if shape["linewidth"] > 0.9 * MM]
    assert [word for word in "abc" if frame.holds(*framed.find(word)[0].middle)] == ["b"]
    assert framed.ink() == pytest.approx(plain.ink(), abs=0.1)
