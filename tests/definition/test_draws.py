"""`pick`: anew for each copy, the same on every run, and never two alike."""

import math
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from printgen.definition.filling.draws import Draws


def picking(*times):
    return "front:\n" + "".join(f"  - {{label: $item, repeat: {one}}}\n" for one in times)


def texts(pdf):
    return [page.spaced_text for page in pdf]


def test_a_draw_is_the_same_in_every_release(build, layout):
    assert texts(build(layout(picking("{from: 1, to: 15, pick: 5}")) + " --copies 2")) == ["7 11 2 13 8", "11 7 2 5 9"]


def test_every_set_is_used_before_any_comes_again(build, layout):
    pdf = build(layout(picking("{from: 1, to: 6, pick: 3}")) + " --copies 120 --strict")
    assert len({frozenset(text.split()) for text in texts(pdf)[:20]}) == 20
    assert len(set(texts(pdf))) == 120
    assert all(len(set(text.split()) & set("123456")) == 3 for text in texts(pdf))


def test_more_copies_than_ways_are_told_of(build, layout):
    assert (
        "warning: mine: the draw can fall in only 6 ways"
        in build(layout(picking("{from: 1, to: 3, pick: 2}")) + " --copies 7").notes
    )
    assert "only 6 ways" in build(layout(picking("{from: 1, to: 6, pick: 1}")) + " --copies 7 --strict").notes


def test_a_reprint_a_later_start_and_another_seed(build, layout):
    layout(picking("{from: 1, to: 75, pick: 5}"))
    whole = texts(build("mine.yaml --copies 6"))
    assert texts(build("mine.yaml --copies 6 --only number=5")) == whole[4:5]
    assert texts(build("mine.yaml --copies 2 --start 5")) == whole[4:]
    assert set(texts(build("mine.yaml --copies 6 --seed 1"))).isdisjoint(whole)


def test_pieces_that_fill_a_sheet_differ(build, layout):
    pdf = build(layout("piece: {size: 63x88mm}\n" + picking("{from: 1, to: 9, pick: 1}")))
    assert sorted(pdf[0].spaced_text.split()) == list("123456789")


def test_a_list_of_records_and_a_list_parameter_can_be_picked_from(build, layout):
    layout("""
        parameters: {words: {type: list}}
        front:
          - {label: $name $points, repeat: {from: [{name: Ace, points: 11}, {name: King, points: 4}], pick: 1}}
          - {label: $item, repeat: {from: $words, pick: 1}}
        """)
    drawn = texts(build("mine.yaml --set words=cat,dog --copies 4"))
    assert sorted(drawn) == ["Ace 11 cat", "Ace 11 dog", "King 4 cat", "King 4 dog"]


def test_a_pick_that_is_repeated_deals_from_what_is_left(build, layout):
    cell = "{text: $item, repeat: {from: [a, b, c, d, e, f, g, h, i, j], pick: 3}}"
    pdf = build(
        layout(f"front: [table: {{columns: [repeat: 3], rows: [{{repeat: 3, cells: [{cell}]}}]}}]") + " --copies 20"
    )
    assert [len(set(text.split())) for text in texts(pdf)] == [9] * 20
    assert len(set(texts(pdf))) == 20


def test_a_pool_that_is_used_up_is_filled_again(build, layout):
    (page,) = build(layout("front: [{repeat: 6, group: [{label: $item, repeat: {from: 1, to: 3, pick: 1}}]}]"))
    drawn = page.spaced_text.split()
    assert sorted(drawn[:3]) == sorted(drawn[3:]) == ["1", "2", "3"]


def test_words_are_picked_from_a_spreadsheet(build, refused, layout, write):
    layout("parameters: {word: ''}\ngather: all\nfront: [{label: $word, repeat: {each: row, pick: 3}}]")
    pdf = build("mine.yaml --copies 4 --data " + write("a.csv", "word\ncat\ndog\nelk\nfox\n"))
    assert sorted(" ".join(sorted(text.split())) for text in texts(pdf)) == [
        "cat dog elk",
        "cat dog fox",
        "cat elk fox",
        "dog elk fox",
    ]
    assert "3 cannot be picked from 2" in refused("mine.yaml --data " + write("a.csv", "word\ncat\ndog\n"))


def test_the_count_of_pages_does_not_change_a_draw(build, layout):
    picks = picking("{from: 1, to: 9, pick: 2}", "{from: 1, to: 9, pick: 2}")
    plain = texts(build(layout(picks + "back: [B]") + " --copies 3"))
    counting = picks.replace("9, pick: 2}}\n", "9, pick: 2}, when: {pages: {min: 1}}}\n").replace(
        ", when: {pages: {min: 1}}", "", 1
    )
    assert texts(build(layout(counting + "back: [B]") + " --copies 3")) == plain


@settings(derandomize=True, max_examples=40, deadline=None)
@given(
    st.lists(st.tuples(st.integers(1, 2), st.integers(2, 4)), min_size=1, max_size=3),
    st.integers(0, 99),
    st.integers(0, 999),
)
def test_no_two_copies_are_alike_while_there_are_ways_left(picks, seed, start):
    ways = math.prod(math.perm(among, count) for count, among in picks)
    copies = [Draws(seed, number) for number in range(start, start + ways)]
    drawn = {str([draws.pick(spot, 0, *pick) for spot, pick in enumerate(picks)]) for draws in copies}
    assert len(drawn) == ways


@pytest.mark.parametrize("spot", [0, 1])
def test_each_number_is_as_likely_in_each_place(spot):
    counts = Counter()
    for number in range(1500):
        draws = Draws(0, number)
        counts.update(enumerate([draws.pick(0, 0, 5, 15), draws.pick(1, 0, 5, 15)][spot]))
    assert len(counts) == 75
    assert min(counts.values()) > 65 and max(counts.values()) < 135
