"""What `repeat` can run over, and the numbers of pages."""

import pytest

SEATS = "a: '', b: '', c: '', count: {default: 2, min: 1, max: 3}"


@pytest.mark.parametrize(
    ("names", "options", "printed"),
    [
        ("{type: list}", "--set names=Åse,Bo,$a", "Head 1:Åse 2:Bo 3:$a"),
        ("{type: list}", "", "Head"),
        ("{fills: [a, b, c]}", "--set b=Bo --set c=Ida", "Head 1:Bo 2:Ida"),
        ("{fills: [a, b, c], counted-by: count}", "--set names=Bo --set count=3", "Head 1:Bo 2: 3:"),
    ],
)
def test_repeat_runs_over_a_list_parameter(build, layout, names, options, printed):
    name = layout(
        f'parameters: {{names: {names}, {SEATS}}}\nfront: [Head, {{text: "$item-number:$item", repeat: $names}}]'
    )
    assert build(f"{name} {options} --strict").text == printed


def test_a_lookup_by_the_turns_number(build, layout):
    assert (
        build(layout("front: [{text: {by: item-number, 1: First, else: $item}, repeat: [a, Next]}]")).text
        == "First Next"
    )


def test_each_row_has_its_own_list(build, layout, write):
    name = layout(f"parameters: {{names: {{fills: [a, b, c]}}, {SEATS}}}\nfront: [{{label: $item, repeat: $names}}]")
    write("rows.csv", "a;b;c\nAl;Bo;\nCy;Di;Ed\nFlo;Gus;")
    assert [page.text for page in build(f"{name} --data rows.csv")] == ["Al Bo", "Cy Di Ed", "Flo Gus"]


def test_pages_are_numbered_within_each_copy(build, layout):
    name = layout("""
        parameters: {count: {default: 1, min: 1, max: 9}}
        front:
          - {row: [{text: X, repeat: $count}], at-most: 1}
          - {label: $page / $pages, when: {pages: {min: 2}}}
    """)
    assert build(name).text == "X"
    assert [page.text for page in build(f"{name} --set count=2 --copies 2")] == ["X 1 / 2", "X 2 / 2"] * 2


def test_a_layouts_own_page_wins(build, layout):
    assert build(layout("texts: {page: Mine}\nparameters: {pages: Ours}\nfront: [$page $pages]")).text == "Mine Ours"


def test_the_page_number_cannot_be_wrapped(refused, layout):
    assert "put it in a `label`" in refused(layout("front: [Page $page]"))


@pytest.mark.parametrize(
    ("pattern", "kept"), [("a*", "A1 ab"), ("?", "7"), ("*[!0-9]*", "A1 ab"), ("[0-9]2", "12"), ("*", "A1 ab 7 12")]
)
def test_like_keeps_the_values_that_match_a_pattern(build, layout, pattern, kept):
    mine = layout(f'front: [{{text: $item, repeat: [A1, ab, 7, 12], when: {{item: {{like: "{pattern}"}}}}}}]')
    assert [word["text"] for word in build(mine)[0].words] == kept.split()


@pytest.mark.parametrize("pattern", ["[0-9]", "x" * 101])
def test_like_takes_one_short_pattern(refused, layout, pattern):
    message = refused(layout(f"front: [{{text: Hello, when: {{number: {{like: {pattern}}}}}}}]"))
    assert '"like" takes one pattern' in message
    assert "mine.yaml:2" in message
