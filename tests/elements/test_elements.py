"""These tests cover the elements that a user's layout can use."""

import math
import re

import pytest
from reading import box_of

BAR = "shape: rectangle, fill: black, line: 0"


@pytest.fixture
def page(build, layout):
    """Build a page of 120×120 mm, with 100×100 mm of room."""
    return lambda front: build(layout(f"piece: {{size: 120x120mm, margin: 10mm}}\nfront: {front}") + " --paper piece")[
        0
    ]


def test_a_row_shares_what_is_left(page):
    bars = ", ".join(f"{{{BAR}, width: {width}}}" for width in ("20mm", "fill", "fill 3", "10%"))
    widths = [box.size[0] for box in page(f"[{{row: [{bars}], gap: 2mm}}]").filled()]
    assert widths == pytest.approx([20, 16, 48, 10], abs=0.01)


def test_free_placement(page):
    (bar,) = page(f"[{{{BAR}, width: 10mm, height: 4mm, at: [50%, 30mm], align: centre, valign: bottom}}]").filled()
    assert bar == pytest.approx((55, 36, 65, 40), abs=0.01)


def test_turned_text(page):
    assert {char["matrix"][:2] for char in page("[{text: Up, turn: -90}]").chars} == {(0, 1)}


@pytest.mark.parametrize("turn", [0, 45, 90, -60])
def test_a_turned_line_keeps_its_length(page, turn):
    (line,) = page(f"[{{shape: line, width: 50mm, turn: {turn}}}]").lines()
    assert math.hypot(*line.size) == pytest.approx(50, abs=0.01)
    assert line.size[0] == pytest.approx(50 * math.cos(math.radians(turn)), abs=0.01)


@pytest.mark.parametrize("element", ["grid: {columns: 5, rows: 5}", "shape: rectangle", "shape: star"])
def test_what_fills_its_room_still_fits_when_slanted(page, element):
    ink = page(f"[{{{element}, turn: 30}}]").ink()
    assert 60 < max(ink.size) <= 100.5


def test_a_narrow_column_has_its_own_elements(page):
    column = "column: [Wide], narrow: 60mm, if-narrow: [Slim]"
    assert page(f"[{{{column}}}, {{{column}, width: 50mm}}]").text == "Wide Slim"


def test_grid_labels_and_cells(page):
    cells = '[{at: B2, text: "Go\\nback"}, {at: "A3:C3", fill: red}]'
    drawn = page(f"[grid: {{columns: 3, rows: 3, column-labels: letters, row-labels: numbers, cells: {cells}}}]")
    ((_, _, bounds),) = drawn.grids()
    (letter,), (number,), (first,), (second,) = map(drawn.find, ("B", "2", "Go", "back"))
    assert [box.middle[0] for box in (letter, first, second)] == pytest.approx([bounds.middle[0]] * 3, abs=0.1)
    assert first.middle[1] < number.middle[1] < second.middle[1]
    assert [drawn.colour_at(bounds.left + 5, y) for y in (bounds.top + 5, bounds.bottom - 5)] == [
        (255,) * 3,
        (255, 0, 0),
    ]


@pytest.mark.parametrize(("lattice", "sides"), [("hex", 19), ("hex-rhombus", 19), ("triangle", 9)])
def test_cells_have_equal_sides(page, lattice, sides):
    lines = page(f"[grid: {{columns: 2, rows: 2, lattice: {lattice}}}]").lines()
    lengths = [math.hypot(*line.size) for line in lines]
    assert lengths == pytest.approx([lengths[0]] * sides, abs=0.02)


def test_dots(page):
    assert len(page("[grid: {columns: 4, rows: 3, lattice: dots}]").filled()) == 12


def test_columns_are_balanced(page):
    drawn = page("[{flow: [{text: Line, repeat: 12}], columns: 3}]")
    lefts = [round(box.left) for box in drawn.find("Line")]
    assert [lefts.count(left) for left in sorted(set(lefts))] == [4, 4, 4]


def test_long_text_runs_on_only_where_it_may(build, refused, layout):
    text = "front:\n  - Head\n  - flow: [{text: Rule $item is a rule., repeat: 200}]\n    run-on: "
    pdf = build(layout(text + "yes"))
    assert len(pdf) > 2
    assert re.findall(r"Rule (\d+)", pdf.text) == [str(number) for number in range(1, 201)]
    assert all(page.text.startswith("Head") for page in pdf)
    assert "flow does not fit" in refused(layout(text + "no"))


def test_a_table_spans_and_shades(page):
    drawn = page("[table: {columns: [20mm, fill, fill], rows: [[A, {text: B, span: 2, align: centre}], {fill: tint}]}]")
    _, second, third = drawn.filled()
    assert drawn.find("B")[0].middle[0] == pytest.approx(second.right, abs=0.1)
    assert third.size == pytest.approx((39.8, 6.5), abs=0.05)


def test_when_repeat_lookups_and_parts(build, layout, write):
    write("shared/common.yaml", "format: 1\nparts: {line: [$word $item]}")
    name = layout("""
        use: [shared/common.yaml]
        parameters: {count: {default: 2, min: 1, max: 5}}
        front:
          - {part: line, repeat: $count, with: {word: {by: item, 1: First, else: Next}}}
          - {text: Many, when: {count: {min: 3}}}
    """)
    assert build(name).text == "First 1 Next 2"
    assert build(f"{name} --set count=3").text == "First 1 Next 2 Next 3 Many"


def test_a_value_from_set_is_never_read_again(build, layout):
    (page,) = build(layout("parameters: {word: }\nfront: [Say $word]") + " --set 'word=**$word** $$'")
    assert page.text == "Say **$word** $$"
    assert not any("Bold" in char["fontname"] for char in page.chars)


def test_a_layout_has_its_own_font(build, write, font):
    write("game/mine.yaml", "format: 1\nfonts: {own: wedge.ttf}\nfront: [{text: AB, style: {font: own}}]")
    font("game/wedge.ttf", "A")
    first, second = build("game/mine.yaml")[0].chars
    assert "Wedge" in first["fontname"]
    assert "SourceSans" in second["fontname"]
    assert box_of(first).right == pytest.approx(box_of(second).left, abs=0.01)


def test_a_damaged_font(refused, layout, write):
    assert "cannot be embedded" in refused(layout(f"fonts: {{own: {write('own.ttf', 'words')}}}\nfront: [A]"))
