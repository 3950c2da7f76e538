"""The bonus cards under house rules, in large print, and with a logo and a note."""

import re

import pytest
from pairs import every_pair

CARDS = "bonus-cards --paper piece --strict"
BONUSES = ["bridge", "hexagon", "double-hexagon", "triple-hexagon"]
NOTE = "Spilleklubben Trekanten, Havnegade 12, 8000 Aarhus C"


def settings(rules):
    return " ".join(f"--set {rule}" for rule in rules.split())


def signed_numbers(text):
    return set(re.findall(r"[+−]\d+", text))


@pytest.mark.parametrize("bonus", BONUSES)
def test_a_bonus_of_0_has_no_card(build, refused, bonus):
    pdf = build(f"{CARDS} --set {bonus}=0")
    assert len(pdf) == 5
    assert "+0" not in pdf.text
    assert "a bonus of 0 has no card" in refused(f"bonus-cards --set {bonus}=0 --set shape={bonus}", 2)


@pytest.mark.parametrize(
    ("rules", "printed", "left_out"),
    [
        ("opening-bonus=20", "Bonus for the first tile +20", "+0"),
        ("draw-penalty=0", "you lose 10 points, and your turn is over", "−10 more"),
        ("pass-penalty=0", "If none of the 3 fits, your turn is over", "−0"),
        ("draw-penalty=2", "None of the 3 fits −10 more", "−5"),
        ("going-out=0", "You score the others’ tiles", "+0"),
        ("blocked=lowest-wins", "scores the others’ tiles, minus its own. In a tie, nobody scores", "Subtract"),
        ("max-draws=1", "If it does not fit, you lose 10 points more", "of the 1"),
        ("simple=yes going-out=15", "You play your last tile +15", "the others"),
        ("simple=yes target=100", "At 100 points, finish the round", "wins when"),
    ],
)
def test_the_cards_follow_a_house_rule(build, rules, printed, left_out):
    text = build(f"{CARDS} --lang en {settings(rules)}").text
    assert printed in text
    assert left_out not in text


def test_the_scoring_card_gives_every_bonus(build):
    text = build(f"{CARDS} --lang en --set shape=scoring --set hexagon=55").text
    assert "+40 +55 +60 +70" in text
    assert "Only one bonus per tile" in text


def test_simple_cards_count_only_the_tiles_played(build):
    turn, scoring = build(f"{CARDS} --lang en --set simple=yes")
    assert not re.search("bonus|cost|lose|pay", turn.text)
    assert not signed_numbers(scoring.text)
    assert "1 + 4 + 5 = 10" in scoring.text
    assert "The highest total wins" in scoring.text


@every_pair(
    language=["da", "en"],
    large=["no", "yes"],
    rules=[
        "opening-bonus=20 blocked=lowest-wins",
        "simple=yes",
        "simple=yes draw-penalty=2 blocked=subtract",
        "simple=yes opening-bonus=5 going-out=10 draw-penalty=1 pass-penalty=2 target=100",
        "simple=yes opening-bonus=5 going-out=10 blocked=lowest-wins",
        " ".join(f"{bonus}=0" for bonus in BONUSES),
    ],
)
def test_every_card_has_room_for_a_logo_and_a_note(build, svg, language, large, rules):
    logo = svg('<circle cx="20" cy="20" r="20" fill="red"/>')
    extras = f"--set large-print={large} --set logo={logo} --set 'note={NOTE}' --set backs=yes"
    pdf = build(f"{CARDS} --lang {language} {extras} {settings(rules)}")
    assert all(NOTE in page.text for page in pdf[::2])
    assert all(any(shape["non_stroking_color"] == (1, 0, 0) for shape in page.shapes) for page in pdf)
    assert min(char["size"] for page in pdf for char in page.chars if char["matrix"][1] == 0) >= (
        13.99 if large == "yes" else 6.99
    )


@pytest.mark.parametrize("language", ["da", "en"])
def test_large_cards_say_the_same_in_14_pt(build, language):
    line = f"{CARDS} --lang {language} --set opening-bonus=20 --set blocked=lowest-wins"
    large = build(f"{line} --set large-print=yes")
    assert min(char["size"] for page in large for char in page.chars) >= 13.99
    assert set(build(line).text.split()) <= set(large.text.split())


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_large_cards_take_two_sheets(build, paper):
    assert len(build(f"bonus-cards --paper {paper} --set large-print=yes --strict")) == 2


def test_a_back_has_room_for_a_long_word(build):
    _, back = build(f"{CARDS} --set shape=turn --set backs=yes --set title=Danmarksmesterskaberne")
    assert "Danmarksmesterskaberne" in back.text
    assert back.clear_edge() > 5
