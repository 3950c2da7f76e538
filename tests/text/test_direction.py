"""Values and invisible characters never change the words around them."""

import pytest
from bidi import get_display
from hypothesis import given
from hypothesis import strategies as st
from ordering import as_seen

from printgen.model.invisible import visible, without_stray_marks
from printgen.model.players import player_key

HEAD = "parameters: {name: '', points: ''}\npiece: {size: 120x60mm, margin: 10mm}\n"


def lines(page):
    """Each line's characters from the left, without spaces."""
    rows = {}
    for char in sorted(page.chars, key=lambda char: char["x0"]):
        rows.setdefault(round(char["matrix"][5]), []).append(char["text"])
    return ["".join(rows[height]) for height in sorted(rows, reverse=True)]


@pytest.fixture
def printed(build, layout, write):
    def built(element, name="Bo"):
        write("a.csv", f'name,points\nIda,1\n"{name}",31\n')
        return lines(build(layout(HEAD + f"front: [{element}]") + " --data a.csv --paper piece")[1])

    return built


@pytest.mark.parametrize("element", ["text", "label"])
@pytest.mark.parametrize(
    ("words", "name", "shown"),
    [
        ("1. $name: $points", "שרה כהן", "1.ןהכהרש:31"),
        ("$name $points", "שרה", "הרש31"),
        ("$name $name!", "שרה", "הרשהרש!"),
        ("$name: $points נק", "Christoffer", "קנ31:Christoffer"),
        ("To $name, $points", "שרה!", "To!הרש,31"),
        ("To $name, $points", "\u2069\u2067שרה", "Toהרש,31"),
        ("To $name, $points", "\u202eabc", "Tocba,31"),
        ("$name", "\u200eשרה!", "הרש!"),
        ("\u200f$name: $points", "Bo", "31:Bo"),
    ],
)
def test_a_value_is_an_isolate(printed, element, words, name, shown):
    assert printed(f'{element}: "{words}"', name) == [shown]


def test_a_value_is_an_isolate_in_a_grid(printed):
    grid = 'grid: {columns: 1, rows: 1, cells: [{at: A1, text: "1. $name: $points"}]}'
    assert printed(grid, "שרה") == ["1.הרש:31"]


def test_a_first_and_a_last_name_read_as_one(build, layout):
    text = 'parameters: {first: שרה, last: כהן}\nfront: ["$first $last"]'
    assert lines(build(layout(text))[0]) == ["ןהכהרש"]


def test_each_paragraph_has_its_own_direction(printed):
    assert printed(r'text: "Hello there!\n' + 'שרה!"') == ["Hellothere!", "!הרש"]


def test_a_value_keeps_its_direction_over_several_lines(printed):
    assert printed('{text: "To $name", width: 17mm}', "אאא בבב גגג!") == ["Toאאא", "!גגגבבב"]


@given(st.text("abשל1 .(-)\u200e\u200f\u202a\u202b\u202c\u2066\u2067\u2068\u2069", max_size=14), st.booleans())
def test_marks_are_obeyed_as_by_another_implementation(text, right_to_left):
    text += "a"
    assert visible(as_seen(text, right_to_left)) == visible(get_display(text, base_dir="R" if right_to_left else "L"))


@pytest.mark.parametrize("element", ["text", "label"])
def test_no_invisible_character_stops_a_build(printed, element):
    marks = "\u034f\u061c\u115f\u17b4\u180b\u180e\u200b\u2061\u2068\u2069\u206a\u3164\ufe00\ufe0e\uffa0\U000e0067"
    (line,) = printed(f"{element}: $name", "x".join(f"{marks}\U000e0100"))
    assert visible(line) == "x" * len(marks)


def test_a_line_breaks_at_a_zero_width_space(printed):
    assert printed('{text: "aaaaaa\u200bbbbbbb\u200bcccccc", width: 15mm}') == ["aaaaaa", "bbbbbb", "cccccc"]
    assert printed("{text: $name, width: 15mm}", "aaaaaa\u200bbbbbbb") == ["aaaaaa", "bbbbbb"]


@pytest.mark.parametrize(("text", "shown"), [("**Spil-** og", "Spil- og"), ("Spil\xad og", "Spil og")])
def test_a_space_after_a_hyphen_is_kept(build, layout, text, shown):
    assert build(layout(f'front: ["{text}"]'))[0].spaced_text == shown


@pytest.mark.parametrize(
    ("pasted", "kept"),
    [
        ("\u2068Åse\u2069,\u200b1\u200b", "Åse,1"),
        ('\u200f"שרה\u200e!",\u200e-3\nBo\u200f', '"שרה\u200e!",-3\nBo'),
    ],
)
def test_stray_marks_are_dropped(pasted, kept):
    assert without_stray_marks(pasted) == kept


def test_invisible_marks_make_no_other_player():
    assert player_key("\u2067שרה\u2069") == player_key("שרה")


@pytest.mark.parametrize("element", ["text", "label"])
@pytest.mark.parametrize("unit", ["a", "*a*b"])
def test_an_endless_word_is_refused(refused, layout, element, unit):
    message = refused(layout(f"front: [{{{element}: '{unit * 6000}', style: {{markup: yes}}}}]"))
    assert "over the limit of 5,000 characters on one line" in message
