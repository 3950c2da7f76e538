"""These tests cover presets, parameters that no heading fills, and the names of later built-in parameters."""

import pytest

RULES = 'use: [tile-game]\nfront: [text: "<$bridge $hexagon $draw-penalty $blocked $target>"]'
NOTE = "use: [extras]\nparameters: {name: {}}\nfront: [text: $name, part: note-line]"


@pytest.mark.parametrize(
    ("options", "printed"),
    [
        ("", "<40 50 5 subtract 400>"),
        ("--set simple=yes", "<0 0 0 nothing >"),
        ("--set hexagon=7 --set simple=ja --set target=99", "<0 7 0 nothing 99>"),
    ],
)
def test_presets_give_way_to_what_is_set(build, layout, options, printed):
    assert build(f"{layout(RULES)} {options}").text.strip() == printed


def test_presets_follow_each_row(build, layout, write):
    write("rows.csv", "simple,hexagon\nyes,1\nno,2")
    pdf = build(f"{layout(RULES)} --data rows.csv")
    assert [page.text.strip() for page in pdf] == ["<0 1 0 nothing >", "<40 2 5 subtract 400>"]


@pytest.mark.parametrize(
    ("parameter", "message"),
    [
        ("{type: yes-no, presets: [other=1]}", "sets no parameter"),
        ("{type: yes-no, presets: [size=9]}", "the presets of easy"),
        ("{presets: [size=1]}", "only a yes-no"),
    ],
)
def test_a_wrong_preset_is_refused(refused, layout, parameter, message):
    assert message in refused(layout(f"parameters: {{size: {{max: 3}}, easy: {parameter}}}\nfront: [a]"))


def test_a_layout_may_give_a_house_rule_other_limits(build, layout):
    assert "<12 " in build(layout("parameters: {bridge: {default: 12, min: 10}}\n" + RULES)).text


def test_a_layouts_text_wins_over_a_later_parameter(build, layout):
    text = "use: [tile-game]\ntexts: {simple: Easy, blocked: Stuck}\nfront: [text: $simple $blocked]"
    assert build(layout(text)).text.strip() == "Easy Stuck"


def test_a_lists_own_notes_are_printed_only_when_asked_for(build, layout, write):
    write("rows.csv", "Name,Note\nBo,Allergic")
    line = f"{layout(NOTE)} --data rows.csv"
    assert "Allergic" not in build(line).text
    assert "Club house" in build(f"{line} --set 'note=Club house'").text
    assert "Allergic" in build(f"{line} --column note=Note").text
