"""Score sheets, game sheets and pads."""

import re

import pytest
from reading import steps

SHEETS = ["score-sheet", "game-sheet"]
TURNS = {2: 30, 3: 20, 4: 15, 5: 12, 6: 10}
NAMES = ["Åse", "Søren", "Bo", "Karla", "Ida", "Christoffer"]


def last_turn(page):
    return max(int(number) for number in re.findall(r"(?:Turns?|Tur) (?:\d+–)?(\d+)", page.text))


def turn_heights(page):
    return steps([box.top for box in page.find("Turn") or page.find("Turns") or page.find("Tur")])


def blank_rows(page):
    """The heights of the rows in each block of a game sheet, below its headings."""
    blocks = []
    for heading in page.find("Rd."):
        x = heading.middle[0]
        rules = [line for line in page.lines() if line.left < x < line.right and line.top > heading.bottom]
        top = max([heading.bottom, *(box.bottom for box in page.find("Total"))])
        bottom = max(line.bottom for line in page.lines() if line.size[1] > 100)
        blocks.append(steps([*sorted(rule.top for rule in rules if top < rule.top < bottom), bottom]))
    return blocks


@pytest.mark.parametrize("paper", ["A3", "A4", "Letter"])
@pytest.mark.parametrize("players", TURNS)
def test_a_score_sheet_has_room_for_a_round(build, paper, players):
    (page,) = build(f"score-sheet --lang en --paper {paper} --set players={players}")
    assert last_turn(page) == TURNS[players]
    assert min(turn_heights(page)) >= 6.49
    assert len(page.find("Points")) == len(page.find("Total")) == players
    assert "Same round, from last sheet Turn 1 " in page.text
    assert "± End of round = Round total + Earlier rounds = Game total" in page.text
    assert "Round won by Game won by" in page.text


@pytest.mark.parametrize("language", ["da", "en"])
@pytest.mark.parametrize(
    ("options", "players", "least"),
    [
        *(("--paper A5", players, turns) for players, turns in TURNS.items()),
        ("--up 2", 2, 30),
        ("--paper A6", 2, 30),
        ("--paper A6", 3, 20),
        ("--paper A6", 4, 12),
        ("--paper A6", 6, 10),
        ("--paper A6 --copies 1 --set event=Cup", 4, 12),
        ("--paper A6 --set binding=10mm", 4, 10),
    ],
)
def test_small_sheets_spend_their_room_on_rows(build, options, players, least, language):
    pdf = build(f"score-sheet --lang {language} {options} --set players={players}")
    assert last_turn(pdf[0]) >= least
    assert ("has room for" in pdf.notes) == (last_turn(pdf[0]) < TURNS[players])
    assert min(step for step in turn_heights(pdf[0]) if step > 0) >= 6.49


@pytest.mark.parametrize("job", ["score-sheet", "score-sheet --paper A5", "score-sheet --paper A6", "game-sheet"])
def test_the_key_says_when_the_penalty_is_due(build, job):
    text = " ".join(build(f"{job} --lang en").text.split())
    assert re.search(r"(no\. 3|Drawn 3 and cannot play): a further −10", text)
    assert re.search("Empty pool: pass[ a-z]* free", text)
    assert "−5 − 5 + 9 = −1" in text


def test_the_worked_turn_follows_the_house_rules(build):
    assert "+ 9" not in build("score-sheet --set draw-penalty=7").text
    assert "fx −5 + 9 = 4" in build("score-sheet --set max-draws=1").text


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize("players", TURNS)
def test_large_print_has_14_pt_and_tall_rows(build, paper, players):
    (page,) = build(f"score-sheet --paper {paper} --set players={players} --set large-print=yes --copies 1")
    assert min(char["size"] for char in page.chars) >= 13.99
    assert last_turn(page) >= TURNS[players]
    assert min(turn_heights(page)) >= 8.99


@pytest.mark.parametrize(("players", "rows"), [(2, 101), (3, 73), (4, 57), (5, 50), (6, 45)])
def test_a_game_sheet_has_room_for_a_game(build, players, rows):
    pdf = build(f"game-sheet --lang en --set players={players} --strict")
    (page,) = pdf
    heights = [height for block in blank_rows(page) for height in block]
    assert len(heights) >= rows
    assert min(heights) >= 6.49
    assert "After round Player 1 2 3 4 5 6 7" in page.text
    assert page.clear_edge() >= 5.7
    assert "note" not in pdf.notes
    assert "note" not in build(f"game-sheet --lang da --set players={players}").notes


@pytest.mark.parametrize("name", SHEETS)
@pytest.mark.parametrize("players", [3, 6])
def test_names_set_the_number_of_players(build, name, players):
    (page,) = build(f"{name} --set names={','.join(NAMES[:players])}")
    assert [person for person in NAMES if page.find(person)] == NAMES[:players]


@pytest.mark.parametrize("name", SHEETS)
def test_rosters_and_groups_fill_both_sheets(build, write, name):
    roster = write("roster.csv", ";".join(f"spiller {seat}" for seat in range(1, 7)) + "\n" + ";".join(NAMES))
    assert all(person in build(f"{name} --data {roster} --strict").text for person in NAMES)
    first, second = build(f"{name} --group 4 --data " + write("names.txt", "\n".join(NAMES)))
    assert first.find("Bo")
    assert second.find("Karla")


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ("--set players=7", "over the limit of 6"),
        ("--set names=A,B,C,D,E,F,G", "room for 6"),
        ("--set names=A,B,C --set players=2", "there are 3 names"),
        ("--set names=A", "--set players=2"),
    ],
)
def test_players_that_do_not_add_up(refused, settings, message):
    assert message in refused(f"score-sheet {settings}", 2)


@pytest.mark.parametrize("name", SHEETS)
def test_a_pad_is_numbered_under_one_cover(build, name):
    cover, *sheets = build(f"{name} --lang en --copies 3 --start 101 --set cover=yes --set title=Cup")
    assert "Cup Score pad" in cover.text
    assert "Sheets 101–103" in cover.text
    assert [re.search(r"sheet no\. (\d+)", page.text)[1] for page in sheets] == ["101", "102", "103"]
    assert "sheet no." not in build(f"{name} --lang en").text


@pytest.mark.parametrize("name", SHEETS)
def test_binding_keeps_the_top_clear(build, name):
    plain, bound = (build(f"{name} --set cover=yes --set binding={room}") for room in ("0mm", "12mm"))
    assert [page.ink().top for page in bound] == pytest.approx([page.ink().top + 12 for page in plain], abs=0.5)


@pytest.mark.parametrize("name", SHEETS)
def test_a_pad_stores_its_sheet_once(build, name):
    few, many = (build(f"{name} --copies {copies}") for copies in (10, 1010))
    assert (len(many.data) - len(few.data)) / 1000 < 400
    assert "nr. 1010" in many[-1].text


def test_a_game_sheet_says_where_names_go_and_that_its_blocks_continue(build):
    text = build("game-sheet --lang en --set players=2 --set player1=Bo")[0].text
    assert text.count("Player 2") == 3
    assert text.count("Player 2, cont.") == 2
    assert "Player 1," not in text
    assert build("game-sheet --lang en --set players=6")[0].text.count("continued") == 6
    assert build("game-sheet --lang en --set large-print=yes")[0].text.count("Players, continued") == 1


@pytest.mark.parametrize("options", ["--paper A6", "--paper A5", "--set large-print=yes"])
@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_the_key_explains_shared_rows_and_the_end_of_the_game(build, options, players):
    (page,) = build(f"score-sheet --lang en {options} --set players={players}")
    text = " ".join(page.text.split())
    assert ("left to right" in text) == bool(page.find("Turns"))
    assert "400, finish the round. The highest total wins" in text


def test_rules_and_cut_lines_outlast_a_black_and_white_copy(build):
    (page,) = build("score-sheet --up 4")
    copy = page.picture(200).convert("L").point(lambda grey: 255 * (grey < 128))
    rules, cuts = page.lines(), page.lines(dashed=True)
    assert rules
    assert cuts
    for line in [*rules, *cuts]:
        x, y = (round(place * 200 / 25.4) for place in line.middle)
        across, down = (15, 2) if line.size[0] > line.size[1] else (2, 15)
        assert copy.crop((x - across, y - down, x + across, y + down)).histogram()[255] >= 10, line
