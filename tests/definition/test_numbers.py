"""Ranges of numbers, and zeros in front of them."""

import pytest


@pytest.mark.parametrize("element", ["label", "text"])
def test_a_copys_number_is_padded_with_zeros(build, layout, element):
    pdf = build(layout(f'front: [{element}: "No. ${{number:000}}"]') + " --start 999 --copies 2")
    assert [page.text for page in pdf] == ["No. 999", "No. 1000"]
    assert [page.text for page in build("mine.yaml --start 9 --copies 2")] == ["No. 009", "No. 010"]


@pytest.mark.parametrize(("value", "printed"), [("7", "007"), ("-7", "-007"), ("7b", "7b"), ("", "")])
def test_only_a_whole_number_is_padded(build, layout, value, printed):
    assert build(layout('parameters: {n: ""}\nfront: ["(${n:000})"]') + f" --set n={value}").text == f"({printed})"


def test_a_text_made_of_several_values_is_padded_as_one(build, layout):
    text = 'texts: {code: "${number}0"}\nfront: [label: "${code:0000}"]'
    assert [page.text for page in build(layout(text) + " --copies 2")] == ["0010", "0020"]
