"""Score sheets and pads."""

import re

import pytest
from reading import box_of, steps


def turns(page):
    """The middles of the rows that are numbered down the table's first column."""
    (heading,) = page.find("Turn")
    numbers = [box_of(word) for word in page.words if word["text"].isdigit() and word["text"] != "400"]
    below = page.find("End")[0].top
    return [box.middle[1] for box in numbers if abs(box.right - heading.right) < 0.2 and heading.top < box.top < below]


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize(("players", "rows"), [(2, 30), (3, 20), (4, 15)])
def test_a_score_sheet_has_room_for_a_round(build, paper, players, rows):
    (page,) = build(f"score-sheet --lang en --paper {paper} --set players={players}")
    assert len(turns(page)) == rows
    assert min(steps(turns(page))) >= 6.49
    assert len(page.find("Points")) == len(page.find("Total")) == players
    assert "End of round Round total Carried over Game total play to 400" in page.text
    (key,) = page.find("Scoring")
    assert key.left > page.find("Total")[-1].right if players == 2 else key.top > page.find("Game")[0].bottom


@pytest.mark.parametrize(("players", "is_short"), [(2, True), (3, True), (4, False)])
def test_a5_says_when_it_has_fewer_rows(build, players, is_short):
    pdf = build(f"score-sheet --lang en --paper A5 --set players={players}")
    assert ("Continue on a new sheet" in pdf.text) == is_short
    assert (f"room for {len(turns(pdf[0]))} of its" in pdf.notes) == is_short
    assert min(steps(turns(pdf[0]))) >= 6.49


def test_names_set_the_number_of_players(build):
    (page,) = build("score-sheet --lang en --set names=Åse,Søren,Bo")
    assert "Player Åse Søren Bo Turn" in page.text
    assert len(page.find("Points")) == 3


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ("--set players=5", "over the limit of 4"),
        ("--set names=A,B,C,D,E", "room for 4"),
        ("--set names=A,B,C --set players=2", "there are 3 names"),
        ("--set names=A", "--set players=2"),
    ],
)
def test_players_that_do_not_add_up(refused, settings, message):
    assert message in refused(f"score-sheet {settings}", 2)


def test_a_pad_is_numbered_under_one_cover(build):
    cover, *sheets = build("score-sheet --lang en --copies 3 --start 101 --set cover=yes --set title=Cup")
    assert "Cup Score pad" in cover.text
    assert "Sheets 101–103" in cover.text
    assert [re.search(r"no\. (\d+)", page.text)[1] for page in sheets] == ["101", "102", "103"]
    assert "no." not in build("score-sheet --lang en").text


def test_binding_keeps_the_top_clear(build):
    plain, bound = (build(f"score-sheet --set cover=yes --set binding={room}") for room in ("0mm", "12mm"))
    assert [page.ink().top for page in bound] == pytest.approx([page.ink().top + 12 for page in plain], abs=0.5)


def test_a_pad_stores_its_sheet_once(build):
    few, many = (build(f"score-sheet --copies {copies}") for copies in (10, 1010))
    assert (len(many.data) - len(few.data)) / 1000 < 600
    assert "nr. 1010" in many[-1].text
