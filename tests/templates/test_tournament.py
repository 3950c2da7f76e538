"""The lists, cards and certificates of a tournament."""

import random
import re
from collections import Counter
from itertools import product

import pytest
from pairs import every_pair
from reading import steps

LAYOUTS = ["seating-list", "player-card", "table-card", "standings", "diploma"]
FIRST = ["Alma", "Bo", "Emil", "Freja", "Ida", "Mohammed", "Noor", "Søren", "Viggo", "Ægir", "Øjvind", "Åse"]
LAST = ["Berg", "Christensen", "Dahl", "Holm", "Jensen", "Kristoffersen", "Lund", "Møller", "Nielsen", "Østergaard"]


def people(count):
    """In the order of the Danish alphabet."""
    everyone = [f"{first} {last}" for first, last in product(FIRST, LAST)]
    return everyone[:: len(everyone) // count][:count]


def seated(names, rounds, size):
    """The tables of each round. With two to a table, a player who is left over has a table alone."""
    chance, count = random.Random(1), -(-len(names) // size)
    orders = [chance.sample(names, len(names)) for _ in range(rounds)]
    return [[order[table::count] for table in range(count)] for order in orders]


def read(*pages):
    """The words as they were set, slots last. A viewer's text drops the space around a lone digit."""
    return " ".join(word["text"] for page in pages for word in page.parsed.extract_words(use_text_flow=True))


@pytest.fixture
def plan(write):
    def written(rounds):
        lines = ["round;table;sits-out;player1;player2;player3;player4;player5;player6"]
        for number, tables in enumerate(rounds, 1):
            for table, names in enumerate(tables, 1):
                lines.append(f"{number};{table};;{';'.join(names)}" if len(names) > 1 else f"{number};;{names[0]}")
        return f"--strict --data {write('plan.csv', chr(10).join(lines))}"

    return written


@pytest.mark.parametrize("name", LAYOUTS)
@pytest.mark.parametrize("source", ["nothing", "plan", "one round", "names"])
def test_each_takes_any_list_and_prints_the_event_and_the_date(build, plan, write, name, source):
    data = {
        "nothing": "",
        "plan": plan(seated(people(5), 3, 2)),
        "one round": "--data " + write("tables.csv", "table;player1;player2;player3\n1;Bo;Ida;Åse\n2;Emil;Noor;"),
        "names": "--group 4 --data " + write("names.txt", "\n".join(people(7))),
    }[source]
    for page in build(f"{name} {data} --strict --set event=Vintercup --set date=9.1.2027"):
        assert "Vintercup" in page.text
        assert "9.1.2027" in page.text
        assert page.clear_edge() > 5.9


@pytest.mark.parametrize("name", LAYOUTS)
def test_each_is_danish_unless_told_otherwise(build, name):
    danish, english = {
        "seating-list": ("Bordplan", "Seating"),
        "player-card": ("Modstandere", "Opponents"),
        "table-card": ("Bord", "Table"),
        "standings": ("Stilling", "Standings"),
        "diploma": ("Underskrift", "Signature"),
    }[name]
    assert danish in build(name).text
    text = build(f"{name} --lang en --strict").text
    assert english in text
    assert danish not in text


@pytest.mark.parametrize("name", LAYOUTS)
def test_each_prints_long_names_other_scripts_and_tables_and_rounds_with_names(build, write, name):
    rows = [
        "round;table;player1;player2;player3",
        "1;Ved vinduet i salen;Anne-Marie Vestergaard Christoffersen;Александра Константинова;محمد عبد الرحمن",
        "Semifinale;Finalebord;दीपिका शर्मा;Александра Константинова;",
    ]
    event = "Østjysk Mesterskab for Familier og Klubber, efterårets store finale"
    data = write("plan.csv", "\n".join(rows))
    text = build(f"{name} --data {data} --strict --paper letter --set 'event={event}' --set 'date=9. januar 2027'").text
    assert ("Ved vinduet i salen" if name == "table-card" else "Александра Константинова") in text


@pytest.mark.parametrize("paper", ["A4", "letter"])
@pytest.mark.parametrize("count", [5, 16, 17, 40])
def test_a_round_is_one_page_by_name_in_at_least_20_pt(build, plan, paper, count):
    names = people(count)
    rounds = seated(names, 2, 4)
    pdf = build(f"seating-list {plan(rounds)} --paper {paper}")
    for number, (page, tables) in enumerate(zip(pdf, rounds, strict=True), 1):
        at = {name: table for table, own in enumerate(tables, 1) for name in own}
        listed = read(page).replace("Navn Bord ", "")
        assert listed == " ".join(f"{name} {at[name]}" for name in names) + f" Find dit bord · Runde {number}"
        assert min(word["size"] for word in page.words if word["text"] not in ("Navn", "Bord")) > 19.99


@pytest.mark.parametrize(("count", "blocks"), [(16, 1), (17, 2), (24, 2), (28, 2)])
def test_a_seating_list_shares_its_names_between_two_blocks(build, plan, count, blocks):
    (page,) = build(f"seating-list {plan(seated(people(count), 1, 4))}")
    assert len(page.find("Navn")) == blocks
    assert page.size[1] - page.ink().bottom < 15


@pytest.mark.parametrize("name", LAYOUTS)
@pytest.mark.parametrize("options", ["--paper A4", "--paper A5", "--paper letter --set large-print=yes"])
def test_each_has_the_emblem_that_is_chosen(build, plan, name, options):
    data = plan(seated(people(4), 2, 2))
    pages = [build(f"{name} {data} {options} --set emblem={emblem}")[0] for emblem in ("medal", "tiles", "counters")]
    assert len({page.picture().tobytes() for page in pages}) == 3


def test_a_long_seating_list_runs_on_with_its_headings_and_page_numbers(build, plan):
    pdf = build(f"seating-list {plan(seated(people(120), 2, 4))} --lang en")
    for page, (number, leaf) in zip(pdf, product((1, 2), (1, 2, 3)), strict=True):
        assert read(page).startswith("Name Table")
        assert read(page).endswith(f"Round {number} Page {leaf} of 3")
    assert Counter(re.findall("|".join(people(120)), read(*pdf))) == Counter(people(120) * 2)


def test_whoever_sits_out_is_on_the_list_and_has_no_table(build, plan):
    data = plan([[["Bo", "Ida"], ["Åse"]], [["Åse", "Bo"], ["Ida"]]])
    assert [read(page) for page in build(f"seating-list {data}")] == [
        "Navn Bord Bo 1 Ida 1 Åse sidder over Find dit bord · Runde 1",
        "Navn Bord Bo 1 Ida sidder over Åse 1 Find dit bord · Runde 2",
    ]
    assert "1 – sidder over 2 1 Bo I alt" in read(*build(f"player-card {data}"))
    assert len(build(f"table-card {data} --up 1")) == 1


@pytest.mark.parametrize("paper", ["A4", "letter"])
@pytest.mark.parametrize(
    ("size", "rounds", "up"),
    [
        *[(2, 1, 4), (2, 8, 4), (2, 12, 4), (2, 20, 2), (3, 2, 4), (4, 5, 4), (4, 7, 4), (4, 20, 2)],
        *[(6, 1, 4), (6, 2, 4), (6, 3, 4), (6, 4, 4), (5, 13, 2), (6, 13, 2), (6, 20, 1)],
    ],
)
def test_a_player_has_one_card_with_every_table_and_opponent(build, plan, paper, size, rounds, up):
    names = people(2 * size)
    seating = seated(names, rounds, size)
    pdf = build(f"player-card {plan(seating)} --paper {paper}")
    assert len(pdf) == -(-len(names) // up)
    for card, name in zip(read(*pdf).split("Spillerkort ")[1:], names, strict=True):
        rows = [
            f"{number} {table} " + " ".join(other for other in own if other != name)
            for number, tables in enumerate(seating, 1)
            for table, own in enumerate(tables, 1)
            if name in own
        ]
        assert card.replace(" Noter", "").strip() == f"Runde Bord Modstandere Point {' '.join(rows)} I alt {name}"


def test_a_card_from_a_list_of_names_leaves_the_later_rounds_to_fill_in(build, write):
    names = write("names.txt", "Bo\nIda")
    assert "Point 1 1 Ida 2 3 I alt Bo" in read(*build(f"player-card --data {names} --group 2 --set rounds=3"))


def test_rounds_with_names_keep_the_order_of_the_plan(build, write):
    data = write("plan.csv", "round;table;player1;player2\nSemifinale;1;Bo;Ida\nFinale;2;Bo;Åse")
    assert "Semifinale 1 Ida Finale 2 Åse" in build(f"player-card --data {data}").text
    assert "Navn Semifinale Finale I alt" in build(f"standings --data {data}").text


def test_table_cards_count_the_copies_and_read_from_both_sides(build):
    pdf = build("table-card --copies 10 --up 1")
    assert [page.text.replace(" ", "") for page in pdf] == [f"BordFoldherBord{n}{n}" for n in range(1, 11)]
    far, near = (char for char in pdf[6].chars if char["text"] == "7")
    assert far["matrix"][0] == pytest.approx(-near["matrix"][0])
    assert far["bottom"] + near["top"] == pytest.approx(pdf[6].parsed.height, abs=1)


def test_a_plan_gives_one_card_for_each_table(build, plan):
    pdf = build(f"table-card {plan(seated(people(37), 4, 4))} --up 1")
    assert [read(page).split()[-1] for page in pdf] == [str(table) for table in range(1, 11)]


@pytest.mark.parametrize(("paper", "count"), [("A4", 5), ("A4", 40), ("letter", 37)])
def test_the_standings_fill_one_page_with_rows_to_write_in(build, plan, paper, count):
    (page,) = build(f"standings {plan(seated(people(count), 3, 4))} --paper {paper}")
    foot = ["Den med flest point i alt vinder. Ved pointlighed gælder:"] if count < 36 else []
    assert page.text == "Stilling Navn Runde 1 Runde 2 Runde 3 I alt Plads " + " ".join([*people(count), *foot])
    across = sorted({round(line.top, 2) for line in page.lines() if line.size[0] > 40 and line.left < 10})
    assert min(steps(across)) > 6.49
    assert page.size[1] - page.ink().bottom < 15


@pytest.mark.parametrize("paper", ["A4", "letter"])
@pytest.mark.parametrize("rounds", [1, 8, 9, 20])
def test_the_standings_of_a_list_of_names_have_the_rounds_asked_for(build, write, paper, rounds):
    names = write("names.csv", "Name\nIda\nBo")
    (page,) = build(f"standings --data {names} --set rounds={rounds} --lang en --paper {paper} --strict")
    assert " ".join(f"Round {n}" for n in range(1, rounds + 1)) + " Total Place Bo Ida The highest" in page.text
    assert (page.size[0] > page.size[1]) == (rounds > 8)


def test_the_standings_hold_the_largest_plan(build, plan):
    names = [f"Player {number}" for number in range(1, 1001)]
    text = build(f"standings {plan(seated(names, 20, 4))}").text
    assert re.findall(r"Player \d+", text) == names


def test_a_diploma_has_the_name_and_the_place_or_lines_for_them(build):
    assert "2 Diplom tildeles Åse for andenpladsen" in build("diploma --set name=Åse --set place=2").text
    assert "tildeles Navn for Placering Turnering" in build("diploma").text


def test_places_are_spelt_in_english_and_words_are_printed_as_typed(build, write):
    spelt = ["1st", "2nd", "3rd", "4th", "10th", "11th", "12th", "13th", "21st", "101st", "112th"]
    rows = ["name;place", *(f"Bo;{place[:-2]}" for place in spelt), "Ida;winning round 1"]
    pdf = build(f"diploma --data {write('places.csv', chr(10).join(rows))} --lang en --strict")
    printed = [re.search("for (.*) Event", page.text)[1] for page in pdf]
    assert printed == [*(f"{place} place" for place in spelt), "winning round 1"]


@pytest.mark.parametrize("count", [3, 20])
@pytest.mark.parametrize("with_plan", [False, True])
def test_places_gives_a_diploma_for_each_with_the_name_left_to_write(build, plan, with_plan, count):
    pdf = build(f"diploma --set places={count} {plan(seated(people(5), 2, 2)) if with_plan else ''}")
    printed = [re.search("tildeles Navn for (.*)pladsen", page.text)[1] for page in pdf]
    assert printed == ["første", "anden", "tredje", *(f"{place}.-" for place in range(4, count + 1))]


def test_a_column_chooses_each_diplomas_emblem(build, write):
    data = write("winners.csv", "name;emblem\nBo;medal\nIda;tiles")
    pdf = build(f"diploma --data {data} --strict")
    assert [bool(page.find("5")) for page in pdf] == [False, True]


def test_a_plan_alone_gives_every_player_a_diploma(build, plan):
    pdf = build(f"diploma {plan(seated(people(5), 2, 2))}")
    assert [re.search("Underskrift (.*)", read(page))[1] for page in pdf] == people(5)


@pytest.mark.parametrize("value", ["name=Bo", "place=2"])
def test_places_do_not_go_with_one_name_or_place(refused, value):
    assert "places" in refused(f"diploma --set places=3 --set {value}", 2)


@pytest.mark.parametrize("name", LAYOUTS)
@pytest.mark.parametrize("paper", ["A5", "A3"])
def test_each_fits_smaller_and_larger_paper(build, plan, name, paper):
    text = build(f"{name} {plan(seated(people(7), 4, 4))} --paper {paper}").text
    assert ("Bord" if name == "table-card" else people(7)[-1]) in text


def test_typed_names_get_one_player_card_each(build):
    (sheet,) = build("player-card --set names=Åse,Søren,Bo")
    assert sheet.text.count("Spillerkort") == 3


LOGO = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 2"><rect width="3" height="2" fill="#ff0000"/></svg>'
ADDRESS = "Ribe Spilleklub, Torvet 3, 6760 Ribe"


def size_of(char):
    """The height of a letter's type, also where it is turned on its side."""
    return char["size"] if char["upright"] else char["width"]


@every_pair(name=LAYOUTS, language=["da", "en"], paper=["A4", "A5", "letter"], with_plan=[False, True])
def test_each_takes_a_logo_and_a_note(build, plan, write, name, language, paper, with_plan):
    data = plan(seated(people(7), 3, 4)) if with_plan else "--strict"
    extras = f"--set logo={write('logo.svg', LOGO)} --set 'note={ADDRESS}' --set event=Vintercup"
    for page in build(f"{name} {data} {extras} --lang {language} --paper {paper}"):
        assert ADDRESS in page.text
        assert any(shape["non_stroking_color"] == (1, 0, 0) for shape in page.shapes)
        assert page.clear_edge() >= 5.7


@every_pair(name=LAYOUTS, language=["da", "en"], paper=["A4", "letter"], rounds=[0, 1, 6, 11, 20], size=[2, 4, 6])
def test_large_print_has_every_word_in_14_pt(build, plan, write, name, language, paper, rounds, size):
    names = ["Anne-Marie Vestergaard Christoffersen", *people(size)]
    data = plan(seated(names, rounds, size)) if rounds else "--strict"
    extras = f"--set logo={write('logo.svg', LOGO)} --set 'note={ADDRESS}' --set event=Vintercup --set date=9.1.2027"
    command = f"{name} {data} {extras} --lang {language} --paper {paper}"
    large = build(f"{command} --set large-print=yes")
    assert min(size_of(char) for page in large for char in page.chars) >= 13.99
    assert set(re.findall(r"[^\W\d]+", build(command).text)) <= set(re.findall(r"[^\W\d]+", large.text))


@pytest.mark.parametrize("name", LAYOUTS)
def test_large_print_holds_rounds_and_tables_with_names(build, write, name):
    data = write("plan.csv", "round;table;player1;player2\nSemifinale;Ved vinduet;Bo;Ida\nFinale;Finalebord;Bo;Åse")
    pdf = build(f"{name} --data {data} --set large-print=yes --strict")
    assert min(size_of(char) for page in pdf for char in page.chars) >= 13.99


@pytest.mark.parametrize(("size", "rounds", "points"), [(2, 4, 16), (4, 4, 14), (4, 5, 12), (6, 3, 12)])
def test_a_card_with_room_has_its_opponents_in_larger_type(build, plan, size, rounds, points):
    page = build(f"player-card {plan(seated(people(size), rounds, size))} --paper letter")[0]
    assert page.text.count("Spillerkort") == min(size, 4)
    assert min(word["size"] for word in page.words if word["text"] in FIRST) == pytest.approx(points)


@pytest.mark.parametrize(("count", "points"), [(20, 18), (21, 14)])
def test_short_standings_have_larger_names(build, plan, count, points):
    (page,) = build(f"standings {plan(seated(people(count), 3, 4))}")
    assert max(word["size"] for word in page.words if word["text"] in FIRST) == pytest.approx(points)


@pytest.mark.parametrize("paper", ["A4", "A5", "letter"])
def test_a_blank_seating_list_is_one_full_page(build, paper):
    (page,) = build(f"seating-list --paper {paper} --strict")
    assert page.size[1] - page.ink().bottom < 16


@pytest.mark.parametrize(
    ("language", "spelt"),
    [("da", ["tredjepladsen", "21.-pladsen", "112.-pladsen"]), ("en", ["3rd place", "21st place", "112th place"])],
)
def test_a_place_with_a_full_stop_is_a_number(build, write, language, spelt):
    data = write("places.csv", "name;place\nBo;3.\nIda;21.\nÅse;112.\nEmil;3. division")
    pdf = build(f"diploma --data {data} --set event=Cup --lang {language} --strict")
    assert [re.search("for (.*) Cup", page.text)[1] for page in pdf] == [*spelt, "3. division"]


@pytest.mark.parametrize(("place", "on_medal"), [("1", "1"), ("3.", "3"), ("112", "112"), ("comeback", "")])
def test_the_medal_shows_a_place_that_is_a_number(build, place, on_medal):
    text = build(f"diploma --set place={place} --set 'name=Anne-Marie Vestergaard Kristoffersen' --strict").text
    assert text.split("Diplom")[0].strip() == on_medal


def test_a_certificate_has_tiles_only_when_asked(build):
    assert not re.search(r"\d", build("diploma").text)
    assert set(re.findall(r"\d", build("diploma --set emblem=tiles --strict").text)) == set("012345")
