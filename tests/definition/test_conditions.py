"""What `when` keeps."""

import pytest


@pytest.mark.parametrize(
    ("bounds", "kept"), [("{min: 2}", "2 3 4 5"), ("{max: 4}", "1 2 3 4"), ("{min: 2, max: 4}", "2 3 4")]
)
def test_min_and_max_include_the_bound(build, layout, bounds, kept):
    name = layout(f"front: [{{repeat: 5, column: [{{text: No$item, when: {{item: {bounds}}}}}]}}]")
    assert build(name).text.replace("No", "") == kept


def test_a_lookup_on_a_value_may_have_a_branch_named_like_a_placeholder(build, layout):
    text = (
        "values: {kind: colour}\nfront: [{text: $colour, repeat: [{colour: red}]}, {text: {by: kind, colour: found}}]"
    )
    assert build(layout(text)).text.split() == ["red", "found"]
