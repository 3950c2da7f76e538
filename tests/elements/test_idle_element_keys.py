"""A key either has its effect, or a note says why not."""

import pytest

GRID = "grid: {columns: 2, rows: 2}"
TABLE = "table: {columns: [fill], rows: [[a]]}"
BAND = "path: [[5mm, 5mm], [30mm, 5mm]], band: 3mm, fill: red"
# An element, a key that does nothing on it, and the keys with which it does something.
CASES = [
    ("text: a", "border-colour: red", "border: 1pt"),
    ("text: a", "radius: 2mm", "background: tint"),
    ("text: a", "valign: middle", "height: fill"),
    ("row: [a]", "spare: b", "at-most: 2"),
    ("row: [a, b]", "spread: yes", None),
    ("flow: [a]", "spread: yes", "height: fill"),
    ("flow: [a]", "column-gap: 3mm", "columns: 2"),
    ("list: [a]", "align: centre", "width: auto"),
    ("field: a", "value-style: heading", "value: b"),
    (TABLE, "spare-rows: yes", "height: 30mm"),
    (TABLE, "max-row-height: 9mm", "height: 30mm"),
    (TABLE, "if-short: a", None),
    (GRID, "start-label: Go", "start-row: top"),
    (GRID, "good-cell-hint: More", "good-cell: 5mm"),
    (GRID + ", lattice: dots", "sides: [red, blue]", None),
    ("shape: line", "fill: red", None),
    ("shape: star, fill: red, line: 0", "dashed: yes", None),
    (BAND + ", line: 0", "pattern: dashed", None),
    ("verbatim: a.txt", "figure: b", "captions: Fig"),
]


@pytest.mark.parametrize(("element", "key", "partner"), CASES)
def test_a_key_without_its_partner_gets_a_note(build, layout, write, element, key, partner):
    write("a.txt", "Words")
    notes = build(layout(f"front: [Top, {{{element}, {key}}}]") + " --strict").notes
    assert f'"{key.partition(":")[0]}" has no effect' in notes
    if partner:
        assert "no effect" not in build(layout(f"front: [Top, {{{element}, {key}, {partner}}}]")).notes


def test_a_text_shrinks_in_a_flow(build, layout):
    (page,) = build(layout("front: [{flow: [{text: Spillepladen, shrink: yes}], width: 16mm}]"))
    assert page.find("Spillepladen")[0].size[0] <= 16.01


def test_a_heading_with_a_box_stays_with_its_text(build, layout):
    flow = "[One, {text: Heading, keep-with-next: yes, padding: 0.1mm}, {text: Two, height: 20mm}]"
    (page,) = build(layout(f"front: [{{flow: {flow}, columns: 2}}]"))
    assert page.find("Heading")[0].left == pytest.approx(page.find("Two")[0].left, abs=0.2)
