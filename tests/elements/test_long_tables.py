"""Tables in blocks and on several pieces, and elements that run on side by side."""

import re

import pytest
from reading import steps


def table(rows, keys, height="62mm"):
    """At this height, a heading and five rows fit."""
    body = f"[{{cells: [Head], heading: yes}}, {{repeat: {rows}, cells: [R$item]}}]"
    return f"{{table: {{columns: [fill], row-height: 10mm, rows: {body}, {keys}}}, height: {height}}}"


def numbers(page, letter="R"):
    return [int(number) for number in re.findall(rf"{letter}(\d+)", page.text)]


@pytest.mark.parametrize(
    ("rows", "blocks"),
    [(0, [[0]]), (5, [[5]]), (6, [[3, 3]]), (7, [[4, 3]]), (11, [[5, 5], [1]]), (23, [[5, 5], [5, 5], [2, 1]])],
)
def test_rows_take_the_fewest_blocks_and_the_last_are_balanced(build, layout, rows, blocks):
    pdf = build(layout(f"front: [{table(rows, 'blocks: 2, run-on: yes')}, label: $page/$pages]"))
    assert [[block.count("R") for block in page.text.split("Head")[1:]] for page in pdf] == blocks
    assert [number for page in pdf for number in numbers(page)] == list(range(1, rows + 1))
    assert pdf[-1].text.endswith(f"{len(blocks)}/{len(blocks)}")


def test_blocks_share_the_width(build, layout):
    (page,) = build(layout(f"front: [{table(6, 'blocks: 3')}]"))
    assert steps([head.left for head in page.find("Head")]) == pytest.approx([(190 + 5) / 2], abs=0.01)


def test_a_word_too_wide_for_a_block_gives_fewer_blocks(build, layout):
    rows = f"[{{repeat: 50, cells: [content: [{'W' * 40}]]}}]"
    pdf = build(layout(f"front: [table: {{columns: [fill], rows: {rows}, blocks: 2, run-on: yes}}]"))
    assert len(pdf) == 2
    assert pdf.text.count("W" * 40) == 50


def test_rows_stretch_to_their_greatest_height(build, layout):
    (page,) = build(layout(f"front: [{table(3, 'max-row-height: 14mm', 'fill')}]"))
    assert steps([page.find(f"R{row}")[0].top for row in (1, 2, 3)]) == pytest.approx([14, 14], abs=0.01)


def test_a_short_last_piece_has_rows_like_the_others(build, layout):
    first, last = build(layout(f"front: [{table(7, 'run-on: yes')}]"))
    assert last.find("R7")[0].top == pytest.approx(first.find("R2")[0].top, abs=0.01)


@pytest.mark.parametrize("keys", ["blocks: 1", "blocks: 2"])
def test_a_table_that_is_too_tall_hints_at_running_on(refused, layout, keys):
    assert "run-on: yes" in refused(layout(f"front: [{table(11, keys)}]"))


def test_a_row_taller_than_a_piece_is_refused(refused, layout):
    assert "table does not fit" in refused(layout(f"front: [{table(2, 'run-on: yes', '15mm')}]"))


@pytest.mark.parametrize(
    ("rows", "message"),
    [("[[A], {heading: yes}]", "put the heading rows first"), ("[optional: yes]", "do not go with")],
)
def test_keys_that_do_not_go_together_are_refused(refused, layout, rows, message):
    assert message in refused(layout(f"front: [table: {{columns: [fill], rows: {rows}, run-on: yes}}]"))


@pytest.mark.parametrize("count", [1, 3])
@pytest.mark.parametrize(
    "shorter",
    [
        "{flow: [{text: S$item, repeat: COUNT}], run-on: yes, height: 11mm}",
        "{row: [{text: S$item, repeat: COUNT}], at-most: 2}",
        "{table: {columns: [fill], rows: [{cells: [S$item], repeat: COUNT}], run-on: yes}, height: 15mm}",
    ],
)
def test_what_ends_first_is_not_printed_again(build, layout, shorter, count):
    pdf = build(layout(f"front: [{shorter.replace('COUNT', str(count))}, {table(20, 'run-on: yes')}]"))
    assert len(pdf) == 4
    assert [number for page in pdf for number in numbers(page, "S")] == list(range(1, count + 1))


def test_a_row_waits_for_an_element_in_it_that_runs_on(build, layout):
    pdf = build(layout(f"front: [{{row: [{{group: [{table(7, 'run-on: yes')}], repeat: 2}}], at-most: 1}}]"))
    assert [numbers(page) for page in pdf] == [[1, 2, 3, 4, 5], [6, 7]] * 2


def test_a_thousand_rows_of_many_columns_stay_within_the_limits(build, layout):
    pdf = build(
        layout("front: [table: {columns: [20mm, repeat: 23], rows: [{repeat: 1000, cells: [R$item]}], run-on: yes}]")
    )
    assert [number for page in pdf for number in numbers(page)] == list(range(1, 1001))


@pytest.mark.parametrize(("count", "keys"), [(3, "run-on: no"), (3, "run-on: yes"), (50, "run-on: yes")])
def test_spare_rows_take_up_the_height_that_is_left(build, layout, count, keys):
    table = f"{{columns: [fill], rows: [{{repeat: {count}, cells: [R$item]}}], max-row-height: 10mm, {keys}}}"
    pdf = build(layout(f"front: [{{table: {table}, spare-rows: yes, height: fill}}]"))
    assert [number for page in pdf for number in numbers(page)] == list(range(1, count + 1))
    heights = [steps(sorted(line.top for line in page.lines() if line.size[0] > 100)) for page in pdf]
    assert heights[-1] == pytest.approx([heights[0][0]] * len(heights[0]), abs=0.01)
    assert 6.5 <= heights[0][0] <= 10.01
    assert pdf[-1].ink().bottom == pytest.approx(287, abs=5)
