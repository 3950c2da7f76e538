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


@pytest.mark.parametrize(
    ("times", "printed"),
    [
        ("{from: 31, to: 34}", "31 32 33 34"),
        ("{from: 1, to: -1}", "1 0 −1"),
        ("{from: 5, to: 5}", "5"),
        ("{from: 2, to: $last}", "2 3 4"),
        ("{by: last, 4: {from: 8, to: 9}}", "8 9"),
    ],
)
def test_a_range(build, layout, times, printed):
    assert (
        build(layout(f"parameters: {{last: 4}}\nfront: [{{text: $item, repeat: {times}}}]"))[0].spaced_text == printed
    )


def test_a_negative_number_can_be_tested(build, layout):
    text = "front: [{text: $item, repeat: {from: -3, to: 0}, when: {item: [-3, {min: -1}]}}]"
    assert build(layout(text))[0].spaced_text == "−3 −1 0"


def test_a_range_follows_each_row(build, layout, write):
    layout("parameters: {last: 1}\nfront: [{label: $item, repeat: {from: 1, to: $last}}]")
    assert [page.spaced_text for page in build("mine.yaml --data " + write("a.csv", "last\n2\n3\n"))] == [
        "1 2",
        "1 2 3",
    ]


@pytest.mark.parametrize(
    ("times", "message"),
    [
        ("{from: 1}", 'a number and a "to"'),
        ("{from: [a], to: 3}", "or else a list"),
        ("{to: 3}", 'lacks "from"'),
        ("{from: 1, to: x}", "not a number"),
        ("{from: 1, to: 3, pik: 1}", 'did you mean "pick"'),
        ("{from: 1, to: 3, pick: 4}", "4 cannot be picked from 3"),
        ("{from: 0, to: 1000}", "1,001 is over the limit of 1,000"),
        ("{from: 1, to: 999999999, pick: 1}", "over the limit of 10,000"),
    ],
)
def test_a_mistake_in_a_range_names_its_line(refused, layout, times, message):
    told = refused(layout(f"front: [{{text: $item, repeat: {times}}}]"))
    assert message in told and "mine.yaml:2" in told
