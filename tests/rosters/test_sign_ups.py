"""Files as they come from forms and clubs: nothing is printed or lost in silence, and the hints work."""

import re

import openpyxl
import pytest

from printgen.definition.spec.parameters import Parameters, ParameterSpec
from printgen.job.inputs.row_values import read_rows
from printgen.messages.problems import Report
from printgen.rosters.name_list import read_names
from printgen.rosters.roster import WantedColumns, read_roster
from printgen.tables.table import Table, WorkbookCell

CARD = 'parameters: {name: "", value: ""}\npiece: {size: 90x30mm}\nfront: [text: $name, text: $value]'
# It has the score sheet's parameters, and so reads a file as that does, but is far quicker to lay out.
SHEET = """format: 1
use: [tile-game, score-keeping]
front: [text: $round $table $players $player1 $player2 $player3 $player4 $player5 $player6]
"""
FOUR = "Åse\nBo\nIda\nEmil\n"
SEATED = 'seated 4 names, from "Åse" to "Emil"'
TABLES = "Bord;Spiller 1;Spiller 2\n1;Åse;Bo\n2;Ida;Emil\n"


@pytest.fixture
def sheets(build, write):
    write("sheet.yaml", SHEET)
    return lambda text, options="": build(f"sheet.yaml --data {write('a.csv', text)} {options}")


@pytest.fixture
def cards(build, write, layout):
    return lambda text, options="": build(f"{layout(CARD)} --paper piece --data {write('a.csv', text)} {options}")


def hinted(message):
    """The last option that a hint spells out."""
    return re.findall(r'--column "[^"]+"|--column [\w=.-]+|--group \d', message.partition("hint:")[2])[-1]


@pytest.mark.parametrize(
    "top",
    [
        "Fornavn",
        "First name",
        "Dit navn",
        "Medlem",
        "Hvad hedder du?",
        "Who is coming?",
        "Your name (in full) *",
        "sep=;",
        "sep=,\nNavn",
        "Deltagere\nNavn",
        "Lørdag:",
    ],
)
def test_a_heading_is_not_seated(sheets, top):
    assert SEATED in sheets(f"{top}\n{FOUR}", "--group 4 --strict").notes


@pytest.mark.parametrize("end", ["Total: 4", "I alt 4 spillere", "4 players", "Udskrevet 31. januar", "Side 1 af 1"])
def test_a_footer_is_not_seated(sheets, end):
    notes = sheets(f"{FOUR}\n{end}", "--group 4").notes
    assert SEATED in notes and f'skipped "{end}"' in notes


@pytest.mark.parametrize("headings", ["First name,Last name", "Fornavn,Efternavn", "Name,Surname"])
def test_first_and_last_names_are_joined(sheets, cards, headings):
    text = f"Timestamp,{headings},Club\n1,Anne,Holm,Nord\n2,Anne,Berg,Syd\n"
    assert 'from "Anne Holm" to "Anne Berg"' in sheets(text, "--group 4 --strict").notes
    assert headings.startswith("Name") or "Anne Berg" in cards(text)[1].text


def test_a_layout_may_want_the_names_apart(build, write, layout):
    write("a.csv", "First name,Last name\nAnne,Holm")
    mine = layout("parameters: {name: Nobody, first-name: X, last-name: Y}\nfront: [$name $last-name]")
    assert "Nobody Holm" in build(f"{mine} --data a.csv --strict").text


def test_numbers_are_not_taken_for_the_names(sheets):
    assert 'from "Åse" to "Bo"' in sheets("Deltager;Navn\n1;Åse\n2;Bo", "--group 4").notes


def test_a_row_like_the_headings(cards):
    pdf = cards("Name\nAge\nName\nTown", "--strict")
    assert len(pdf) == 3 and "comes again" in pdf.notes
    pdf = cards("name,value\na,b\nName,Value\nc,d", "--strict")
    assert len(pdf) == 2 and "repeated headings in row 3" in pdf.notes
    assert "looks like headings" in cards("name,value\na,b\nvalue,name\nc,d").notes


@pytest.mark.parametrize("end", ["Udskrevet 31. januar", "Total;2;2", "```", "Husk kage til kaffen;;", "Page 1 of 2;;"])
def test_a_footer_in_a_roster_gets_a_warning(sheets, end):
    assert re.search("warning: .* looks like a footer.*\n.*row 4", sheets(TABLES + end).notes)


@pytest.mark.parametrize("end", ["3;;", "3", "Finale;;", "Semi final;;"])
def test_a_table_with_no_names_is_no_footer(sheets, end):
    assert len(sheets(TABLES + end, "--strict")) == 3


def test_a_row_of_dashes_is_told_of(sheets):
    assert '"-" looks like' in sheets(TABLES.replace("\n", "\n-;-;-\n", 1)).notes


def test_rows_between_two_stray_quotes_are_told_of(cards):
    assert "look like rows" in cards('name,value\na,"b\nc,d"\n').notes


@pytest.mark.parametrize(
    ("text", "pages"), [("name,qty\nAda,2", 2), ("name,Valeu\nAda,2", 1), ("Dit navn,value\nAda,2", 1)]
)
def test_the_hint_for_an_unused_column_works(cards, text, pages):
    pdf = cards(text, f"{hinted(cards(text).notes)} --strict")
    assert len(pdf) == pages and "Ada" in pdf.text


@pytest.mark.parametrize(
    ("text", "options"),
    [
        (f"Navn\n{FOUR}", ""),
        (f"Spillere\n{FOUR}", ""),
        (f"Hold\n{FOUR}", "--column name=Hold"),
        ("Known as;Club\nÅse;a\nBo;b\nIda;c\nEmil;d", "--group 4"),
    ],
)
def test_the_hint_for_a_list_of_names_works(run, build, write, text, options):
    message = run(f"build score-sheet --data {write('a.csv', text)} {options}").stderr
    assert SEATED in build(f"score-sheet --data a.csv {options} {hinted(message)} --strict").notes


def test_the_hint_for_a_layout_that_seats_nobody(refused, write, build):
    message = refused(f"board-slip --data {write('a.csv', FOUR)}")
    assert "--group" not in message and "--copies N" in message
    assert build("board-slip --copies 4")


def test_column_takes_the_place_of_a_heading(cards, refused):
    pdf = cards("name,Nick\nAlbert,Al", "--column name=nick --strict")
    assert "Albert" not in pdf.text and "Al" in pdf.text
    assert 'did you mean "Nick"' in refused("mine.yaml --data a.csv --column name=Nik")
    assert 'did you mean "name"' in refused("mine.yaml --data a.csv --column nam=Nick", 2)
    assert "names alone" in refused("score-sheet --data a.csv --group 4 --column event=Nick", 2)


@pytest.mark.parametrize(
    ("text", "options", "lost"),
    [
        ("Spiller 1;Spiller 2;Spiller 7\nÅse;Bo;Ida", "", '"Ida" (row 2)'),
        ("names;player1\nÅse, Bo;Ida", "", '"Åse" in names'),
        ("Navn;Bord\nÅse;7\nBo;8", "--group 4", '"7" (row 2)'),
        ("Navn;Navn 2\nÅse;Ida\nBo;", "--group 4", '"Ida" (row 2)'),
        ("Navn;Klub\nÅse;a\n;b\nBo;c", "--group 4", "no name"),
        (FOUR, "--group 4 --set table=7", '"7" is left out'),
        (FOUR, "--group 4 --set player1=Noor", '"Noor" is left out'),
    ],
)
def test_what_is_lost_is_named(sheets, text, options, lost):
    assert any(line.startswith("warning") and lost in line for line in sheets(text, options).notes.splitlines())


def test_a_name_twice(sheets):
    assert '"Bo" (rows 2, 5)' in sheets(f"{FOUR}Bo", "--group 4 --strict").notes
    assert '"Bo" (rows 2, 4)' in sheets(f"{TABLES}3;Bo;Noor", "--strict").notes
    rounds = "round,table,player1,player2\n1,1,Åse,Bo\n{},2,Bo,Ida"
    assert "more than once" not in sheets(rounds.format(2)).notes
    assert re.search(r'warning: .*"Bo" \(rows 2, 3\)', sheets(rounds.format(1)).notes)


@pytest.mark.parametrize("headings", ["player1,Spiler 2", "player1,players"])
def test_one_wrong_heading_gives_one_error(refused, write, headings):
    write("a.csv", headings + "".join(f"\nA{row},B{row}" for row in range(137)))
    message = refused("score-sheet --data a.csv")
    assert message.count("error:") == 1 and "137 rows" in message


def test_required(build, refused, write, layout):
    mine = layout("parameters: {name: {required: yes}, prize: {required: yes, default: Sample}}\nfront: [$name $prize]")
    write("a.csv", "name,prize\nÅse,Gold\nBo,")
    assert re.search("prize is required.*\n.*row 3", refused(f"{mine} --data a.csv"))
    assert "--set name=" in refused(mine, 2)
    assert "--set prize=" in refused(f"{mine} --set name=Bo --set prize=", 2)
    assert "Bo Tin" in build(f"{mine} --data a.csv --set prize=Tin").text
    assert "Bo Sample" in build(f"{mine} --set name=Bo").text


def sheet(*rows, **more):
    return [Table("Sheet", lambda: enumerate(rows, 1), **more)]


def test_a_list_keeps_each_row_and_its_other_cells():
    again, report = WorkbookCell("Åse", "Åse", is_repeat=True), Report()
    tables = sheet(["Navn", "Klub"], ["Åse", "Nord"], [again, "Syd"], ["Bo"], hidden_rows=(7, 9), failed_cells=("C2",))
    assert read_names("a", tables, None, 99, report).people == [(2, "Åse", {"Klub": "Nord"}), (4, "Bo", {"Klub": ""})]
    hidden, failed = report.problems
    assert hidden.level == "note" and "rows 7, 9" in str(hidden.message) and "unhide" in str(hidden.hint)
    assert failed.level == "warning" and "count as empty: C2" in str(failed.message)


def test_which_parameters_get_the_stored_value(folder):
    specs = {"n": {"type": "number"}, "c": {"choices": ("1", "2")}, "t": {}}
    parameters = Parameters({name: ParameterSpec(**spec) for name, spec in specs.items()})
    tables = sheet([*specs, "copies"], [WorkbookCell("2 pcs", "2")] * 4)
    roster = read_roster("a", tables, WantedColumns(parameters.names(), {}), 99, Report())
    (order,) = read_rows(parameters, roster, (), folder / "a", Report())
    assert order[:2] == ({"n": "2", "c": "2", "t": "2 pcs", "t=": "2"}, 2)


def workbook(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return book, book.active


def test_merged_and_hidden_rows_of_a_workbook(build):
    book, page = workbook(
        ["round", "table", "player1", "player2", "player3"],
        ["Final", 1, "Åse", None, "Bo"],
        [None, 2, "Ida", "Emil"],
        ["Final", 3, "Noor", "Karla"],
    )
    page.merge_cells("A2:A3")
    page.merge_cells("C2:D2")
    page.row_dimensions[4].hidden = True
    book.save("a.xlsx")
    pdf = build("score-sheet --data a.xlsx --lang en --strict")
    assert ["Final" in one.text for one in pdf] == [True, True]
    assert len(pdf[0].headings("Points")) == 2
    assert "hidden rows are left out: row 4" in pdf.notes


def test_a_merged_name_seats_one_player(build):
    book, page = workbook(*([name] for name in ["Navn", "Åse", None, "Bo", "Ida", "Emil"]))
    page.merge_cells("A2:A3")
    book.save("a.xlsx")
    assert SEATED in build("score-sheet --data a.xlsx --group 4 --strict").notes


def test_when_matches_what_is_stored_and_what_is_shown(build, layout):
    book, page = workbook(["share"], [0.25], ["none"])
    page["A2"].number_format = "0%"
    book.save("a.xlsx")
    front = "[$share, {text: Stored, when: {share: 0.25}}, {text: Shown, when: {share: 25%}}]"
    mine = layout(f"parameters: {{share: ''}}\nfront: {front}")
    assert [one.text.split() for one in build(f"{mine} --data a.xlsx")] == [["25%", "Stored", "Shown"], ["none"]]
