"""`pick`: anew for each copy, the same on every run, and never two alike."""

import math
from collections import Counter
from itertools import combinations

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


def drawn(picks, number, seed=0, in_order=False):
    draws = Draws(seed, number)
    return tuple(tuple(draws.pick(spot, 0, *pick, in_order)) for spot, pick in enumerate(picks))


def as_sets(copy):
    return tuple(map(frozenset, copy))


def chi_squared(counts, cells):
    expected = counts.total() / cells
    return sum((count - expected) ** 2 / expected for count in counts.values()) + (cells - len(counts)) * expected


@pytest.mark.parametrize("cases", [[(n, 0) for n in range(1, 721)], [(n % 9 + 1, n) for n in range(720)]])
def test_any_two_of_six_dice_are_independent_over_copies_and_over_seeds(cases):
    throws = [drawn([(1, 6)] * 6, number, seed) for number, seed in cases]
    for one, other in combinations(range(6), 2):
        assert chi_squared(Counter((throw[one], throw[other]) for throw in throws), 36) < 75  # 1 in 10,000 by chance


@pytest.mark.parametrize("seed", range(5))
def test_thirty_copies_show_many_pairs_and_many_values(seed):
    assert len({drawn([(1, 6)] * 3, number, seed)[1:] for number in range(1, 31)}) >= 15
    assert len({drawn([(1, 6), (1, 1000)], number, seed)[1] for number in range(1, 31)}) >= 27


def test_a_later_pick_comes_in_every_order():
    counts = Counter(drawn([(2, 30), (2, 30), (2, 4)], number)[2] for number in range(1, 601))
    assert chi_squared(counts, 12) < 37


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("picks", [[(2, 3), (1, 2)], [(2, 4), (2, 4), (1, 2)], [(3, 3), (2, 3), (3, 4)]])
def test_copies_hold_different_items_before_they_differ_only_in_order(picks, seed):
    sets = math.prod(math.comb(among, count) for count, among in picks)
    ways = math.prod(math.perm(among, count) for count, among in picks)
    copies = [drawn(picks, number, seed) for number in range(1, ways + 1)]
    assert len(set(map(as_sets, copies[:sets]))) == sets
    assert len(set(copies)) == ways
    assert len({drawn(picks, number, seed, in_order=True) for number in range(7, 7 + sets)}) == sets


def test_a_bingo_card_is_the_same_in_every_release():
    assert drawn([(5, 15), (5, 15), (4, 15)], 1000) == ((6, 2, 13, 10, 11), (9, 0, 3, 12, 1), (0, 12, 10, 4))


@pytest.mark.parametrize(
    ("times", "expected"),
    [
        ("{from: 8, to: 10, pick: 2, sort: yes}", ["8 10", "8 9", "9 10"]),
        ("{from: 3, to: 1, pick: 2, sort: yes}", ["2 1", "3 1", "3 2"]),
        ("{from: [low, mid, high], pick: 2, sort: yes}", ["low high", "low mid", "mid high"]),
    ],
)
def test_sort_puts_a_draw_in_order(build, layout, times, expected):
    assert sorted(texts(build(layout(picking(times)) + " --copies 3 --strict"))) == expected
    assert "only 3 ways" in build("mine.yaml --copies 4").notes


@pytest.mark.parametrize(("sort", "expected"), [("yes", "elk cat dog"), ("word", "cat dog elk")])
def test_sort_puts_drawn_rows_in_order(build, layout, write, sort, expected):
    repeat = f"{{each: row, pick: 3, sort: {sort}}}"
    layout(f"parameters: {{word: ''}}\ngather: all\nfront: [{{label: $word, repeat: {repeat}}}]")
    assert texts(build("mine.yaml --copies 3 --data " + write("a.csv", "word\nelk\ncat\ndog\n"))) == [expected] * 3


@pytest.mark.parametrize(
    ("times", "message"),
    [("{from: 1, to: 3, sort: yes}", '"sort" goes with "pick"'), ("{each: row, sort: yes}", "what to sort by")],
)
def test_sort_without_a_draw_is_explained(refused, layout, times, message):
    assert message in refused(layout("gather: all\n" + picking(times)))


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("ko so and", "there are 4 places and only 3 to pick from"),
        ("ko so and Ko ged", 'the list to pick from has "ko" more than once'),
        ("ko so and ged", None),
    ],
)
@pytest.mark.parametrize("source", ["rows", "list"])
def test_a_list_that_gives_a_card_a_word_twice(build, layout, write, source, words, message):
    if source == "rows":
        head, cell = "parameters: {word: ''}\ngather: all", "{label: $word, repeat: {each: row, pick: 2}}"
        options = "--data " + write("a.csv", "\n".join(["word", *words.split()]))
    else:
        head, cell = "parameters: {words: {type: list}}", "{label: $item, repeat: {from: $words, pick: 2}}"
        options = "--set words=" + words.replace(" ", ",")
    notes = build(layout(f"{head}\nfront: [{{repeat: 2, group: [{cell}]}}]") + f" --copies 3 {options}").notes
    assert notes.count("warning") == bool(message)
    assert not message or f"warning: {message}" in notes


def test_an_authors_loaded_die_is_no_loss(build, layout):
    name = layout("front: [{repeat: 4, group: [{label: $item, repeat: {from: [a, a, b], pick: 1}}]}]")
    assert "more than once" not in build(f"{name} --strict").notes
