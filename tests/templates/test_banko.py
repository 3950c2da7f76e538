"""Banko cards, read back from the PDF."""

from collections import Counter

import pytest

COLUMNS = [range(1, 10), *(range(tens, tens + 10) for tens in range(10, 80, 10)), range(80, 91)]


def cards_on(page):
    """Each card as three rows of nine cells, going by where its numbers are printed."""
    numbers = [word for word in page.words if word["text"].isdigit() and word["size"] > 14.1]
    assert all(word["upright"] for word in numbers)
    middles = [(word["x0"] + word["x1"]) / 2 for word in numbers]
    left, pitch = min(middles), (max(middles) - min(middles)) / 8
    rows = {}
    for word, middle in zip(numbers, middles, strict=True):
        rows.setdefault(round(word["top"]), [None] * 9)[round((middle - left) / pitch)] = int(word["text"])
    in_order = [tuple(rows[top]) for top in sorted(rows)]
    return [tuple(in_order[first : first + 3]) for first in range(0, len(in_order), 3)]


def cards_in(pages):
    return [card for page in pages for card in cards_on(page)]


def is_legal(card):
    columns = [[number for number in column if number] for column in zip(*card, strict=True)]
    return [sum(map(bool, row)) for row in card] == [5, 5, 5] and all(
        column and column == sorted(set(column) & set(allowed))
        for column, allowed in zip(columns, COLUMNS, strict=True)
    )


def pattern(card):
    return tuple(tuple(map(bool, row)) for row in card)


def test_cards_are_legal_different_and_well_mixed(build):
    cards = cards_in(build("banko --copies 66 --strict")[1:])  # Each of the 32 mixes comes twice.
    assert len(cards) == len(set(map(pattern, cards))) == 66
    assert all(map(is_legal, cards))
    assert {number for card in cards for row in card for number in row if number} == set(range(1, 91))
    for column in range(9):
        assert len({tuple(row[column] for row in pattern(card)) for card in cards}) >= 6
    filled = Counter((y, x) for card in cards for y in range(3) for x in range(9) if card[y][x])
    assert 22 <= min(filled.values()) <= max(filled.values()) <= 52


def test_a_card_depends_on_its_number_and_the_seed_alone(build):
    cards = cards_in(build("banko --copies 6")[1:])
    assert cards_in(build("banko --copies 3 --start 4 --set caller=no --paper A5 --lang en")) == cards[3:]
    assert set(cards_in(build("banko --copies 6 --seed 5")[1:])).isdisjoint(cards)


def test_the_caller_has_every_number_on_a_page_of_its_own(build):
    caller, counters, cards = build("banko --copies 3 --set counters=yes")
    assert " ".join(map(str, range(1, 91))) in caller.spaced_text
    assert " ".join(f"{number}." for number in range(1, 91)) in counters.spaced_text
    assert "Plade 1" not in caller.text
    assert "Plade 3" in cards.text


@pytest.mark.parametrize(
    ("paper", "language", "large"),
    [("A5", "da", "yes"), ("A5", "en", "no"), ("Letter", "en", "yes"), ("A3", "da", "no")],
)
def test_it_fits_with_all_extras(build, svg, paper, language, large):
    logo = svg('<rect width="40" height="40"/>')
    extras = f"--set logo={logo} --set note=Klubhuset --set event=Julebanko --set large-print={large}"
    pdf = build(f"banko --copies 3 --paper {paper} --lang {language} {extras} --set counters=yes --strict")
    assert [is_legal(card) for card in cards_on(pdf[2])] == [True] * 3
    for page in pdf:
        assert "Klubhuset" in page.text
        assert "Julebanko" in page.text
        assert min(char["size"] for char in page.chars) >= (13.99 if large == "yes" else 7.99)


@pytest.mark.parametrize("options", ["--fold booklet", "--fold booklet --paper A5", "--up 4"])
def test_it_fits_a_share_of_the_sheet(build, options):
    assert "Plade 3" in build(f"banko --copies 3 {options} --strict").text


def test_without_copies_a_sheet_is_filled_with_different_cards(build):
    assert len(set(cards_on(build("banko --strict")[1]))) == 3


def test_an_editable_copy_gives_the_same_cards(build, run):
    assert run("new banko mine.yaml").exit_code == 0
    assert cards_on(build("mine.yaml --copies 3")[1]) == cards_on(build("banko --copies 3")[1])
