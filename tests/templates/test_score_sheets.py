"""Score sheets, game sheets and pads."""

import re

import pytest
from reading import MM, box_of, steps

SHEETS = ["score-sheet", "game-sheet"]
TURNS = {2: 30, 3: 20, 4: 15, 5: 12, 6: 10}
NAMES = ["Åse", "Søren", "Bo", "Karla", "Ida", "Christoffer"]


def words(printed):
    return " ".join(printed.text.split())


def turn_labels(page):
    """The last turn of each row and the row's top. The numbers share their right edge, and the first has a word."""
    heading = min(page.find("Turn") or page.find("Turns") or page.find("Tur"))
    numbers = [(re.fullmatch(r"(?:\d+–)?(\d+)", word["text"]), box_of(word)) for word in page.words]
    below = [(int(match[1]), box) for match, box in numbers if match and box.top > heading.top - 1]
    edge = min(box.right for _, box in below if box.top < heading.bottom)
    end = min(box.top for box in page.find("End") + page.find("Slutbonus"))
    return [(turn, box.top) for turn, box in below if abs(box.right - edge) < 0.3 and box.top < end]


def last_turn(page):
    return max(turn for turn, _ in turn_labels(page))


def turn_heights(page):
    return steps([top for _, top in turn_labels(page)])


def blank_rows(page):
    """The heights of the rows in each block of a game sheet, below its headings."""
    blocks = []
    for heading in [box for box in page.find("Round") if box.top < page.size[1] / 2]:
        x = heading.middle[0]
        rules = [line for line in page.lines() if line.left < x < line.right and line.top > heading.bottom]
        bottom = max(box_of(curve).bottom for curve in page.parsed.curves if curve["height"] > 100 * MM)
        blocks.append(steps([*sorted(rule.top for rule in rules if rule.top < bottom), bottom]))
    return blocks


@pytest.mark.parametrize("paper", ["A3", "A4", "Letter"])
@pytest.mark.parametrize("players", TURNS)
def test_a_score_sheet_has_room_for_a_round(build, paper, players):
    (page,) = build(f"score-sheet --lang en --paper {paper} --set players={players}")
    assert last_turn(page) == TURNS[players]
    assert min(turn_heights(page)) >= 6.49
    assert page.text.count("Points Total") == players
    assert "Points Total Total before this round → " in words(page)
    assert "End bonus or penalty Total after this round Round points (after − before)" in words(page)
    assert "Play to 400" in page.text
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
    text = words(build(f"{job} --lang en"))
    assert re.search("If none of the 3 fits, you lose 10 more|−10 more if none fits", text)
    assert "If the pile is empty, passing is free." in text
    assert ("Two draws (−10) and a 9-point tile make −1" in text) == ("--paper" not in job)


def test_the_worked_turn_follows_the_house_rules(build):
    assert "(+9)" not in words(build("score-sheet --set draw-penalty=7"))
    assert "(−5) og en lagt brik (+9) giver 4" in words(build("score-sheet --set max-draws=1"))


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize("players", TURNS)
def test_large_print_has_14_pt_and_tall_rows(build, paper, players):
    page, key = build(f"score-sheet --paper {paper} --set players={players} --set large-print=yes --copies 1")
    assert min(char["size"] for char in page.chars) >= 13.99
    assert min(char["size"] for char in key.chars) >= 17.99
    assert "Sådan tæller I point" in key.text
    assert ("Tur 1–2" in page.text) == (players < 4)
    assert last_turn(page) >= TURNS[players]
    assert min(turn_heights(page)) >= 8.99


@pytest.mark.parametrize(("players", "rows"), [(2, 101), (3, 73), (4, 57), (5, 50), (6, 45)])
def test_a_game_sheet_has_room_for_a_game(build, players, rows):
    pdf = build(f"game-sheet --lang en --set players={players} --strict")
    (page,) = pdf
    heights = [height for block in blank_rows(page) for height in block]
    assert len(heights) >= rows
    assert min(heights) >= 6.49
    assert "Total after round 1 2 3 4 5 6 7" in page.text
    assert page.clear_edge() >= 5.7
    assert "note" not in pdf.notes
    assert "note" not in build(f"game-sheet --lang da --set players={players}").notes


@pytest.mark.parametrize("name", SHEETS)
@pytest.mark.parametrize("players", [3, 6])
def test_names_set_the_number_of_players(build, name, players):
    (page,) = build(f"{name} --set names={','.join(NAMES[:players])}")
    assert [person for person in NAMES if page.find(person)] == NAMES[:players]


@pytest.mark.parametrize("job", ["game-sheet --paper A5 --set players=2", "score-sheet --up 3 --set players=5"])
def test_a_long_first_name_fits_a_small_sheet(build, job):
    assert build(f"{job} --set player1=Christoffer")[0].find("Christoffer")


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
    (page,) = build("game-sheet --lang en --set players=2 --set player1=Bo")
    text = page.text
    assert (text.count("Player"), text.count("Go on"), len(page.find("Bo"))) == (1, 3, 5)
    assert build("game-sheet --lang en --set players=6")[0].text.count("Go on") == 1
    assert build("game-sheet --lang en --set players=6 --set simple=yes")[0].text.count("cont.") == 6
    assert build("game-sheet --lang en --set large-print=yes")[0].text.count("Players, continued") == 1


@pytest.mark.parametrize("options", ["--paper A6", "--paper A5", "--set large-print=yes"])
@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_the_key_explains_shared_rows_and_the_end_of_the_game(build, options, players):
    pdf = build(f"score-sheet --lang en {options} --set players={players}")
    text = words(pdf)
    assert ("left to right" in text) == bool(pdf[0].find("Turns"))
    assert re.search("400(,| Then) finish the round. The highest total wins", text)


def test_rules_and_cut_lines_outlast_a_black_and_white_copy(build):
    (page,) = build("score-sheet --up 4")
    copy = page.picture(300).convert("L").point(lambda grey: 255 * (grey < 128))
    rules, cuts = page.lines(), page.lines(dashed=True)
    assert rules
    assert cuts
    for line in [*rules, *cuts]:
        x, y = (round(place * 300 / 25.4) for place in line.middle)
        across, down = (22, 3) if line.size[0] > line.size[1] else (3, 22)
        assert copy.crop((x - across, y - down, x + across, y + down)).histogram()[255] >= 15, line


DESIGNS = [
    "score-sheet",
    "score-sheet --set players=2",
    "score-sheet --paper A5",
    "score-sheet --paper A6",
    "score-sheet --set large-print=yes",
    "score-sheet --set large-print=yes --set players=6",
    "game-sheet",
    "game-sheet --paper Letter",
    "game-sheet --paper A5",
    "game-sheet --set large-print=yes",
]


@pytest.mark.parametrize("job", DESIGNS)
def test_a_bonus_or_penalty_of_0_does_not_exist(build, job):
    zeros = " ".join(f"--set {rule}=0" for rule in ("bridge", "triple-hexagon", "going-out", "pass-penalty"))
    text = words(build(f"{job} --lang en --strict {zeros}"))
    assert not re.search(r"[+−]0|Bridge|Triple|none of the|\b0 (more|point)|, ?\.", text)
    assert {"+50", "+60"} <= set(re.findall(r"\+\d+", text))
    is_brief = job in ("score-sheet --paper A6", "game-sheet --paper A5")
    assert ("earns the others’ sums" if is_brief else "earns the numbers on the others’ tiles") in text


@pytest.mark.parametrize("job", DESIGNS)
def test_the_key_follows_the_familys_rules(build, job):
    text = words(build(f"{job} --lang en --strict --set opening-bonus=15 --set blocked=lowest-wins"))
    assert "+15" in text
    assert "the lowest hand scores the others’ numbers less its own" in text
    assert "you lose the sum" not in text


@pytest.mark.parametrize("job", DESIGNS)
def test_simple_rules_count_only_sums_in_one_round(build, job):
    text = words(build(f"{job} --lang en --strict --set simple=yes"))
    assert not re.search(r"(?i)[+−]\d|\bround|bonus|400|others’|lose|penalty", text)
    assert "The highest total at the end wins the game." in text


def test_a_house_rule_applies_beside_the_simple_rules(build):
    text = words(build("score-sheet --lang en --set simple=yes --set going-out=20 --set hexagon=30"))
    assert set(re.findall(r"[+−]\d+", text)) == {"+20", "+30"}
    assert "End bonus or penalty" in text
    assert "others’" not in text


@pytest.mark.parametrize("job", ["score-sheet", "score-sheet --paper A6", "game-sheet --set large-print=yes"])
def test_event_and_table_are_asked_for_only_at_a_tournament(build, job):
    def asked(settings):
        (page, *_) = build(f"{job} {settings}")
        return [caption for caption in ("Turnering", "Anledning", "Bord") if page.find(caption)]

    assert asked("") == []
    assert asked("--set event=Cup") == ["Anledning"]
    assert asked("--set table=3") == ["Bord"]
    assert asked("--set tournament=yes") == ["Turnering", "Bord"]


def test_round_means_one_thing_at_a_tournament(build):
    text = words(build("score-sheet --set tournament=yes --set round=2"))
    assert re.findall(r"(?i)\w*runde\w*", text) == ["Runde"]
    assert "Slutbonus eller fradrag Spillet i alt" in text
    longer = words(build("score-sheet --set tournament=yes --set round=2 --set target=300"))
    assert all(part in longer for part in ("Turneringsrunde 2", "I alt før runden", "Spil til 300"))


@pytest.mark.parametrize("job", DESIGNS)
def test_a_note_and_a_long_event_fit_on_sheet_and_cover(build, job):
    settings = "--set 'note=Torvet 1, Ribe' --set 'event=Klubmesterskabet i Ribe' --set tournament=yes --set cover=yes"
    cover, *sides = [page for page in build(f"{job} {settings} --copies 1 --strict") if page.text]
    for page in (cover, sides[0]):
        assert "Torvet 1, Ribe" in words(page)
        assert page.find("Klubmesterskabet")
        assert page.clear_edge() >= 5.7


@pytest.mark.parametrize(("job", "times"), [("game-sheet", 3), ("score-sheet", 1), ("score-sheet --paper A5", 1)])
def test_each_player_has_a_numbered_triangle_in_a_colour_of_their_own(build, job, times):
    (page,) = build(f"{job} --set players=6")
    marks = []
    for curve in page.parsed.curves:
        box = box_of(curve)
        inside = [char["text"] for char in page.chars if box.holds(*box_of(char).middle)] if box.size[0] < 7 else []
        if curve["fill"] and curve["stroke"] and box.top > 25 and inside and box.size[0] > 4.2:
            # A white triangle stands on its player's colour.
            spots = [(box.left + 1, box.bottom - 0.6), (box.left + 0.6, box.top + 0.6)]
            colours = [page.picture(254).getpixel((int(x * 10), int(y * 10))) for x, y in spots]
            marks.append((*inside, next(colour for colour in colours if colour != (255, 255, 255))))
    assert sorted(number for number, _ in marks) == sorted("123456" * times)
    assert len(set(marks)) == len({colour for _, colour in marks}) == 6


@pytest.mark.parametrize("job", DESIGNS)
def test_every_key_says_that_a_tile_earns_one_bonus_at_most(build, job):
    assert re.search("(?i)one (bonus )?at most|at most one bonus", words(build(f"{job} --lang en")))
