"""Lists as people have them: numbered, bulleted, pasted from a spreadsheet, or with a table beside each name."""

import re

import pytest

from printgen.job.inputs.player_files import players_in_text
from printgen.messages.problems import PrintgenError, Report
from printgen.rosters.name_list import read_names
from printgen.tables.delimited import tables_in

NAMES = ["Åse", "Bo", "Ida", "Liv"]
SHEET = """format: 1
use: [tile-game, score-keeping]
front: [text: $round $table $player1 $player2 $player3 $player4 $player5 $player6]
"""
SEATED = "Åse;2\nBo;10\nIda;2\nLiv;10\n"
TABLES = ["2 Åse Ida", "10 Bo Liv"]


def read(text):
    report = Report()
    people = read_names("a", tables_in(text, "a"), None, 99, report).people
    return [person.name for person in people], [problem.level for problem in report.problems]


def listed(line):
    return "".join(line.format(number, name) + "\n" for number, name in enumerate(NAMES, 1))


def texts(pdf):
    return [" ".join(page.text.split()) for page in pdf]


@pytest.fixture
def sheets(build, write):
    write("sheet.yaml", SHEET)
    return lambda text, options="": build(f"sheet.yaml --data {write('a.csv', text)} {options}")


@pytest.mark.parametrize(
    "mark",
    [
        "{0}. ",
        "{0}.",
        "{0}) ",
        "({0}) ",
        "{0} ",
        "{0} - ",
        "#{0} ",
        "a) ",
        "• ",
        "•",
        "- ",
        "-",
        "* ",
        "- [ ] ",
        "{0}.\t",
        "{0}\t",
        "{0};",
        "\uf0b7\t",
        "o\t",
    ],
)
def test_numbers_and_bullets_are_no_part_of_a_name(mark):
    assert read(listed(mark + "{1}")) == (NAMES, ["note"])


def test_a_marked_list_may_have_a_heading_and_free_places():
    assert read("Navn\n" + listed("{0}. {1}") + "5.\n6.") == (NAMES, ["note"])


@pytest.mark.parametrize(
    "names", [["A. Holm", "B. Berg"], ["1. hold", "2. hold"], ["1.a", "2.b"], ["3 Amigos", "7 Dwarfs"], ["1. FC", "Bo"]]
)
def test_what_only_looks_like_a_mark_is_kept(names):
    assert read("\n".join(names)) == (names, [])


def test_a_line_without_a_mark_gets_a_warning():
    names, levels = read("Saturday\n" + listed("{0}. {1}"))
    assert (names[:2], levels) == (["Saturday", "1. Åse"], ["warning"])


def test_marks_are_not_printed(sheets, build):
    assert texts(sheets("Navn\n" + listed("• {1}"), "--group 4 --strict")) == ["1 Åse Bo Ida Liv"]
    assert "•" not in build("standings --data a.csv --strict").text


@pytest.mark.parametrize(
    ("line", "level"), [("{1}\t{1}@example.org", "note"), ("{1}\t2030405{0}", "note"), ("{1}\t1", "warning")]
)
def test_a_pasted_column_that_holds_no_names_is_left_out(line, level):
    assert read(listed(line)) == (NAMES, [level])


def test_two_pasted_columns_of_words_are_joined_with_a_warning():
    assert read("Åse\tHolm\nBo\t\nIda\tde Berg") == (["Åse Holm", "Bo", "Ida de Berg"], ["warning"])
    with pytest.raises(PrintgenError, match="several cells"):
        read("Player 1\tPlayer 2\nÅse\tBo")


def test_unknown_headings_are_listed(refused, write):
    write("a.csv", "Dag;Skole;Barnets kaldenavn\nLørdag;Nord;Åse\nLørdag;Syd;Bo")
    message = " ".join(refused("score-sheet --data a.csv --group 4").split())
    assert '"Dag", "Skole", "Barnets kaldenavn"' in message and '--column "name=Barnets kaldenavn"' in message


@pytest.mark.parametrize(
    "headings",
    [
        "Bord nr.;Navn 1;Navn 2",
        "Table #;Name 1;Name 2",
        "Bordnummer;1. spiller;2. spiller",
        "Table;Player #1;Player 2 name",
    ],
)
def test_numbered_headings(sheets, headings):
    assert texts(sheets(f"{headings}\n2;Åse;Ida\n10;Bo;Liv", "--strict")) == TABLES


def test_a_numbered_heading_does_not_displace_an_exact_one(sheets):
    assert texts(sheets("Bord nr.;Bord;Navn 1;Navn 2\n7;2;Åse;Ida")) == TABLES[:1]


@pytest.mark.parametrize(
    ("headings", "options"),
    [
        ("Navn;Bord", ""),
        ("Navn;Bord", "--group 4"),
        ("Deltager;Bord nr.", ""),
        ("Spillere;Bord", ""),
        ("Kaldt;Bord", "--column name=Kaldt"),
        ("Kaldt;Bord", "--column name=Kaldt --group 4"),
        ("Navn;Hold", "--column table=Hold"),
    ],
)
def test_people_sit_at_the_table_beside_their_name(sheets, headings, options):
    assert texts(sheets(f"{headings}\n{SEATED}", f"{options} --strict")) == TABLES


def test_each_round_has_its_own_tables(sheets):
    rows = "A;H;1;2\nB;H;1;1\nC;H;1;2\nD;H;1;1\nA;H;2;1\nB;H;2;1"
    assert texts(sheets(f"Fornavn;Efternavn;Runde;Bord\n{rows}", "--strict")) == [
        "1 1 B H D H",
        "1 2 A H C H",
        "2 1 A H B H",
    ]


def test_nobody_is_lost_from_a_list_with_tables(sheets, refused, write):
    pdf = sheets(f"Navn;Bord\n{SEATED}Emil;\nNoor;11")
    assert texts(pdf) == [*TABLES, "11 Noor"] and re.search(r'warning: .*"Emil" \(row 6\)', pdf.notes)
    write("a.csv", "Navn;Bord\n" + "".join(f"{name};1\n" for name in "ABCDEFG"))
    assert '"G" (row 8)' in refused("sheet.yaml --data a.csv")


def test_a_players_card_has_the_others_at_the_table(build, write):
    write("a.csv", "Navn;Bord;Runde\nÅse;1;1\nBo;1;1\nÅse;1;2\nBo;1;2")
    assert build("player-card --data a.csv --strict").text.count("Åse") == 3


def test_a_table_is_the_same_however_it_is_spelt(sheets):
    assert texts(sheets("Navn,Bord\nÅse,2.0\nBo,10\nIda,2\nLiv,+10", "--strict")) == TABLES


def test_the_error_of_a_formula_is_no_name():
    assert read("Åse\n#N/A\nBo") == (["Åse", "Bo"], ["warning"])


def test_names_pasted_on_the_page_lose_their_marks():
    assert players_in_text(listed("{0}. {1}"), "en", Report()).rows == [[name] for name in NAMES]


def test_a_total_gets_no_table(sheets):
    pdf = sheets(f"Navn;Bord\n{SEATED}Total;24", "--strict")
    assert texts(pdf) == TABLES and 'skipped "Total"' in pdf.notes
