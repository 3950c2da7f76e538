"""The points in a plan reach the standings, the certificates, the player cards and a person's own layout."""

import re
from pathlib import Path

import pdfplumber
import pytest
from reading import Pdf

HEADINGS = "round,table,player1,player2,sits-out,points1,points2\n"
# Bo and Ida have 30 points each, and Bo has won twice. Lars leaves after round 1, and round 3 is yet to be played.
PLAN = f"""{HEADINGS}1,1,Åse,Bo,,5,10
1,2,Ida,Emil,,25,7.5
1,3,Noor,Lars,,-3,2
2,1,Bo,Ida,,20,5
2,2,Åse,Emil,,4,4
2,,,,Noor,,
3,1,Bo,Noor,,,
3,2,Ida,Åse,,,
3,,,,Emil,,
"""
# Bo wins, Ida and Noor share second place, and nobody is third.
SHARED = f"{HEADINGS}1,1,Åse,Bo,,1,9\n1,2,Ida,Emil,,5,2\n1,3,Noor,Lars,,5,2\n"
SEATS = "parameters: {round: {}, table: {}, player1: {}, player2: {}, sits-out: {}, name: {}}\n"


@pytest.fixture
def data(write):
    return f"--data {write('plan.csv', PLAN)}"


@pytest.mark.parametrize("options", ["", "--set large-print=yes", "--paper letter"])
def test_the_standings_go_by_place_with_the_tie_break_that_decided(build, data, options):
    (page,) = build(f"standings {data} --lang en --strict {options}")
    rows = "1 Bo 10 20 30 12 2 Ida 25 5 30 6 3 Emil 7.5 4 11.5 3 4 Noor −3 12 9 6 5 Åse 5 4 9 3 6 Lars (withdrew) 2 2 6"
    assert rows in page.text
    assert "After round 2" in page.text
    assert "Ranked by total points, then place points" in page.text
    assert "Opponents" not in page.text
    assert "The highest total wins" not in page.text
    assert "Ties are settled by" not in page.text


def test_danish_standings_have_a_decimal_comma(build, data):
    text = build(f"standings {data} --strict").text
    assert "3 Emil 7,5 4 11,5" in text
    assert "Lars (udgået)" in text


def test_a_plan_with_no_points_yet_prints_as_one_without_the_columns(build, write):
    write("new.csv", f"{HEADINGS}1,1,Åse,Bo,,,\n")
    write("old.csv", "round,table,player1,player2,sits-out\n1,1,Åse,Bo,\n")
    for layout in ("standings", "player-card", "score-sheet", "diploma --set places=3"):
        assert build(f"{layout} --data new.csv --strict").text == build(f"{layout} --data old.csv").text


def test_finalists_come_first(build, write):
    write(
        "final.csv",
        "round,table,player1,player2,points1,points2,final\n"
        + "1,1,Åse,Bo,50,40,\n1,2,Ida,Emil,30,0,\n2,1,Åse,Ida,1,2,yes\n",
    )
    text = build("standings --data final.csv --lang en --strict").text
    assert "1 Ida 30 2 32 2 Åse 50 1 51 3 Bo 40 40" in text
    assert "Finalists come first" in text


@pytest.mark.parametrize(("large", "cells"), [("no", 21), ("yes", 1)])
def test_twenty_rounds_fit_or_give_way_with_a_note(run, write, large, cells):
    write("long.csv", HEADINGS + "".join(f"{number},1,Åse,Bo,,400,-100\n" for number in range(1, 21)))
    said = run(f"build standings --data long.csv --set large-print={large} --paper letter --strict -o a.pdf")
    assert said.exit_code == 0, said.stderr
    text = Pdf(Path("a.pdf").read_bytes(), "").text
    assert len(re.findall(r"\b(400|8000)\b", text)) == cells
    assert ("only the totals" in said.stderr) == (large == "yes")


@pytest.mark.parametrize(("places", "count"), [(1, 1), (2, 3), (3, 3)])
def test_certificates_name_the_winners_also_of_shared_places(build, write, places, count):
    pdf = build(f"diploma --data {write('shared.csv', SHARED)} --set places={places} --lang en --strict")
    winners = [re.search("awarded to (.*) place", page.text)[1] for page in pdf]
    assert winners == ["Bo for 1st", "Ida for 2nd", "Noor for 2nd"][:count]


@pytest.mark.parametrize("job", ["tile-tournament", "board-tournament"])
def test_the_jobs_certificates_stay_blank(run, data, job):
    said = run(f"build {job} {data} --strict")
    assert said.exit_code == 0, said.stderr
    certificates = Pdf(Path("output/diploma.da.pdf").read_bytes(), "")
    assert [page.text.count("tildeles Navn for") for page in certificates] == [1, 1, 1]


def test_player_cards_show_the_points_so_far(build, data):
    def card(name):
        return build(f"player-card {data} --only name={name} --lang en --strict").text

    assert "1 1 Åse 10 2 1 Ida 20 3 1 Noor Points so far 30" in card("Bo")
    assert "1 3 Lars −3 2 – sits out 12 3 1 Bo Points so far 9" in card("Noor")
    assert "1 3 Noor 2 Total (withdrew) 2" in card("Lars")


def test_an_own_layout_gets_the_same_values(build, write, data):
    line = "$name $standing-place $standing-points $standing-opponents $standing-played $standing-tie-break"
    write(
        "own.yaml",
        f"format: 1\n{SEATS}gather: {{each: [player1, player2, sits-out], as: name}}\n"
        f"front:\n  - text: {line}\n  - {{text: '[$round-points]', repeat: {{each: row}}}}\n",
    )
    pages = [page.text for page in build(f"own.yaml {data} --lang en --strict")]
    assert pages[1:3] == ["Bo 1 30 9 2 place-points [10] [20] []", "Ida 2 30 15 2 place-points [25] [5] []"]


def test_a_layouts_own_names_win(build, write, data):
    write(
        "own.yaml",
        f"format: 1\n{SEATS}gather: all\ntexts: {{standing-place: mine}}\n"
        "front: [{text: $standing-name $standing-place, repeat: $standings}]\n",
    )
    assert build(f"own.yaml {data} --strict").text.startswith("Bo mine Ida mine")


def test_the_points_never_warn_as_unused(build, write):
    write("plan.csv", "Runde,Spiller 1,Spiller 2,Point 1,Point 2\n1,Åse,Bo,oops,2\n")
    write(
        "own.yaml",
        "format: 1\nparameters: {runde: {}, spiller1: {}, spiller2: {}}\nfront: [text: $runde $spiller1 $spiller2]\n",
    )
    assert build("own.yaml --data plan.csv --strict").text == "1 Åse Bo"


@pytest.mark.parametrize(
    ("row", "cause"),
    [("1,2,Ida,Emil,,ten,2", "F3"), ("1,2,Ida,Emil,,3,", "table 2"), ("Final,1,Åse,Bo,,3,2", "no number")],
)
def test_points_that_cannot_count_are_named(refused, write, row, cause):
    write("bad.csv", f"{HEADINGS}1,1,Åse,Bo,,1,2\n{row}\n")
    assert cause in refused("standings --data bad.csv --strict")


def test_the_sheet_that_remembers_the_players_is_not_printed(run, write):
    write("list.csv", "Name,Club\nÅse,A\nBo,A\nIda,B\nEmil,B\n")
    assert run("seat list.csv --group 2 --rounds 2 --apart club -o plan.xlsx").exit_code == 0
    said = run("build tile-tournament --data plan.xlsx --only round=2 --strict")
    assert said.exit_code == 0, said.stderr
    assert "only the sheet" not in said.stderr
    assert len(Pdf(Path("output/score-sheet.da.round-2.pdf").read_bytes(), "")) == 2


def ranked_field(write, players, rounds):
    rows = [
        f"{number},{seat // 2 + 1},Player {seat},Player {seat + 1},,{seat},{seat + 1}\n"
        for number in range(1, rounds + 1)
        for seat in range(0, players, 2)
    ]
    return write("field.csv", HEADINGS + "".join(rows))


def test_a_clubs_standings_fit_on_one_page(build, write):
    assert len(build(f"standings --data {ranked_field(write, 38, 5)} --strict")) == 1


def test_the_largest_field_is_within_the_limits_of_a_layout(run, write):
    said = run(f"build standings --data {ranked_field(write, 1000, 4)} --strict")
    assert said.exit_code == 0, said.stderr


def test_a_layout_that_only_leaves_out_gets_no_note(run, data):
    said = run(f"build board-tournament {data} --only round=3 --set event=Cup --strict")
    assert said.exit_code == 0, said.stderr
    assert "board-slip" not in said.stderr
    assert "does not apply to board-slip" in run("build board board-slip --set event=Cup").stderr


def test_sitting_out_is_explained_when_someone_has(build, write, data):
    assert "Sitting out counts as a win" in build(f"standings {data} --lang en").text
    assert "Sitting out" not in build(f"standings --data {write('shared.csv', SHARED)} --lang en").text


# Åse has the most points but loses the final.
FINAL = (
    "round,table,player1,player2,points1,points2,final\n"
    "1,1,Åse,Bo,50,20,\n1,2,Ida,Emil,30,20,\n2,1,Åse,Noor,10,5,\n3,1,Åse,Ida,11,17,yes\n"
)


def test_the_final_is_named_and_stands_out_as_what_decided(run, build, write):
    assert run(f"build standings --data {write('final.csv', FINAL)} --lang en --strict -o a.pdf").exit_code == 0
    text = Pdf(Path("a.pdf").read_bytes(), "").text
    assert text.startswith("Final standings")
    assert "After round" not in text
    with pdfplumber.open("a.pdf") as pdf:
        fonts = {word["text"]: word["fontname"] for word in pdf.pages[0].extract_words(extra_attrs=["fontname"])}
    assert fonts["11"] == fonts["17"] == fonts["Total"]
    assert fonts["71"] == fonts["47"] == fonts["50"] != fonts["Total"]
    assert "bold" not in text
    assert "Final 1 Ida 11 Total 71" in build("player-card --data final.csv --only name=Åse --lang en --strict").text


def test_a_semi_final_is_not_called_the_final(build, write):
    write("semi.csv", FINAL + "3,2,Bo,Emil,1,0,yes\n")
    assert "After round 3" in build("standings --data semi.csv --lang en --strict").text
    assert "Final" not in build("player-card --data semi.csv --lang en --strict").text


@pytest.mark.parametrize("large", ["no", "yes"])
def test_cards_have_the_place_points_when_those_decide(run, build, data, large):
    assert run("seat --keep plan.csv --by-standing --rank-by places -o next.xlsx").exit_code == 0
    text = build(f"player-card --data next.xlsx --set large-print={large} --lang en --strict").text
    assert "Place points: 12 Total 30" in text
    assert "Place points: 6 Total (withdrew) 2" in text
