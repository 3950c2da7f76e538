import datetime
import re
import unicodedata
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from odf import opendocument, table, text
from PIL import Image

from printgen.rosters.seating import split_into_groups

ROSTER = """table,round,date,player1,player2,player3,player4
7,1,2027-01-31,Åse,Søren,Bo,Märta
8,1,2027-01-31,Ida,Emil,Noor,
9,1,2027-01-31,,,,
"""
DANISH = "Bord;RUNDE; Dato ;Spiller 1;spiller2;Spiller_3;Spiller 4\n" + ROSTER.split("\n", 1)[1].replace(",", ";")
DAY = datetime.date(2027, 1, 31)
ROWS = [
    ["Bord", "Runde", "Dato", "Spiller 1", "Spiller 2", "Spiller 3", "Spiller 4"],
    [7.0, 1, DAY, "Åse", "Søren", "Bo", "Märta"],
    [8.0, 1, DAY, "Ida", "Emil", "Noor"],
    [9.0, 1, DAY],
]


@pytest.fixture
def sheets(build, write):
    def built(text, options="", encoding="utf-8"):
        return build(f"score-sheet --lang en --data {write('roster.csv', text, encoding)} {options}")

    return built


@pytest.fixture
def plain_sheets(reference, write):
    """The sheets of ROSTER, which every other way of saving it must give too."""
    return reference(f"score-sheet --lang en --data {write('roster.csv', ROSTER)}")


def names_on(page):
    """From the left."""
    (label,) = page.find("Player")
    words = [word for word in page.words if abs(word["bottom"] * 25.4 / 72 - label.bottom) < 4.5]
    return [word["text"] for word in sorted(words, key=lambda word: word["x0"]) if "Bold" in word["fontname"]][1:]


def test_each_row_gets_its_own_sheet(plain_sheets):
    pdf = plain_sheets
    assert [names_on(page) for page in pdf] == [["Åse", "Søren", "Bo", "Märta"], ["Ida", "Emil", "Noor"], []]
    assert [len(page.headings("Points")) for page in pdf] == [4, 3, 4]
    assert all("2027-01-31" in page.text for page in pdf)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (DANISH.replace("\n", "\r\n"), "cp1252"),
        (DANISH, "utf-8-sig"),
        (DANISH.replace(";", "\t"), "utf-16"),
        (DANISH.replace("\n", "\r"), "utf-8"),
        ("sep=;\n" + DANISH, "cp1252"),
        ("Klubmesterskab, runde 1;;;;;;\n;;;;;;\n" + DANISH, "cp1252"),
        ("Turnering\n" + DANISH, "utf-8"),
        (DANISH.replace("\n", "\n;;;;;;\n\n"), "utf-8"),
        (unicodedata.normalize("NFD", ROSTER), "utf-8"),
        (ROSTER.replace(",", ", "), "utf-8"),
        (re.sub(r"[^,\n]+", r'"\g<0>"', ROSTER), "utf-8"),
    ],
)
def test_text_files_as_people_save_them(sheets, plain_sheets, text, encoding):
    assert sheets(text, encoding=encoding).data == plain_sheets.data


def test_an_excel_workbook(build, plain_sheets):
    workbook = openpyxl.Workbook()
    workbook.active.append(["Notes for the secretary"])
    roster = workbook.create_sheet("Round 1")
    for row in [["Club championship"], [], *ROWS]:
        roster.append(row)
    workbook.save("roster.XLSX")
    assert build("score-sheet --lang en --data roster.XLSX").data == plain_sheets.data


def test_failed_formulas_are_named(build):
    workbook = openpyxl.Workbook()
    for row in (["player1", "player2", "player3", "player4"], ["Åse", "Bo", "#N/A", "=A2"]):
        workbook.active.append(row)
    workbook.save("roster.xlsx")
    pdf = build("score-sheet --lang en --data roster.xlsx")
    assert names_on(pdf[0]) == ["Åse", "Bo"]
    assert "count as empty: C2, D2" in pdf.notes


def test_an_opendocument_workbook(build, plain_sheets):
    document, sheet = opendocument.OpenDocumentSpreadsheet(), table.Table(name="Ark1")
    for values in ROWS:
        sheet.addElement(row := table.TableRow())
        for value in values:
            if isinstance(value, str):
                cell = table.TableCell(valuetype="string")
                cell.addElement(text.P(text=value))
            elif value is DAY:
                cell = table.TableCell(valuetype="date", datevalue=DAY.isoformat())
            else:
                cell = table.TableCell(valuetype="float", value=value)
            row.addElement(cell)
    document.spreadsheet.addElement(sheet)
    document.save("roster.ods")
    assert build("score-sheet --lang en --data roster.ods").data == plain_sheets.data


def test_200_tables_become_a_stacked_pad(sheets):
    rows = "".join(f"{number};Åse{number};Søren;Bo;Ida\r\n" for number in range(1, 201))
    pdf = sheets("Bord;Spiller 1;Spiller 2;Spiller 3;Spiller 4\r\n" + rows, "--up 2 --stack", "cp1252")
    assert [re.findall(r"Åse(\d+)", page.text) for page in pdf] == [[str(n), str(n + 100)] for n in range(1, 101)]
    assert pdf[0].find("Åse1")[0].right < 148.5 < pdf[0].find("Åse101")[0].left


def test_copies_multiply_and_cells_override_set(sheets):
    pdf = sheets("event,copies\nCup,2\nSkipped,0\n,1", "--copies 2 --set event=League")
    assert [re.search("Cup|League|Skipped", page.text)[0] for page in pdf] == ["Cup"] * 4 + ["League"] * 2


def test_set_players_serves_rows_with_too_few_names(sheets):
    pdf = sheets("table,player1,player2\n1,Åse,Bo\n2,Ida,\n3,,", "--set players=3")
    assert [len(page.headings("Points")) for page in pdf] == [2, 3, 3]


@pytest.mark.parametrize("name", ["<b>Bo</b>", "S&P", "$title", "=1+1", "**Bo**", "(a\\b", "Ωμέγα", "Жанна", "Łukasz"])
def test_names_print_as_typed(sheets, name):
    assert names_on(sheets(f"player1;player2\n{name};Bo")[0])[:2] == [name, "Bo"]


def test_a_long_name_shrinks(sheets):
    (page,) = sheets("player1,player2,player3,player4\nAnnemettekirstinemarie,B,C,D")
    sizes = {word["text"]: word["size"] for word in page.words}
    assert 7 <= sizes["Annemettekirstinemarie"] < sizes["B"]


@pytest.mark.parametrize(
    ("name", "messages"),
    [
        ("W" * 80, ["even at 7 pt"]),
        ("李", ['"李" (U+674E', "--font "]),
        ("Bo😀", ["U+1F600"]),
    ],
)
def test_a_name_that_cannot_print_gives_its_row(refused, write, name, messages):
    write("roster.csv", f"player1,player2\nÅse,Bo\n\nIda,{name}\n")
    message = refused("score-sheet --data roster.csv")
    assert all(words in message for words in [*messages, "roster.csv, row 4"])


def test_a_spare_font_supplies_missing_characters(sheets, font):
    (page,) = sheets("player1,player2\n李,Bo", f"--font {font('../spare.ttf', '李')}")
    assert [char["text"] for char in page.chars if "Wedge" in char["fontname"]] == ["李"]


def test_unused_columns_are_named_once(sheets):
    notes = sheets("Tabel,Player 1,Player 2,Player 7,Club\n1,A,B,C,D\n2,E,F,G,H").notes
    assert notes.count("unused columns") == 1
    assert '"Tabel", "Player 7", "Club"' in notes
    assert 'for "Tabel", did you mean "table"?' in notes
    assert "did you mean" not in sheets("table,Player 7,Name\n1,A,B").notes


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Club,Town\nA,B", "no column is used"),
        ("", "no column is used"),
        ("table,round\n", "no rows below the headings"),
        ("table,bord\n1,2", 'two columns both give "table"'),
        ("table,event\n1,Cup, final", "the row has 3 cells"),
        ('table,event,round\n1,"Cup,1\n2,Cup,1', "a quote is not closed"),
        ("table,copies\n1,1.000", "can be read in two ways"),
        ("table,copies\n1,60000\n2,60000", "limit of 100,000"),
        ("Names\nÅse\nBo", "--group"),
        ("table,logo\n1,../logo.png", "is not a file in the folder"),
    ],
)
def test_faulty_rosters(refused, write, text, message):
    Image.new("RGB", (99, 99)).save("../logo.png")
    assert message in refused(f"score-sheet --data {write('roster.csv', text)}")


def test_files_that_are_no_roster(refused, write):
    with Path("large.csv").open("wb") as file:
        file.truncate(20_000_001)
    assert "limit of 20 MB" in refused("score-sheet --data large.csv")
    assert "workbook cannot be read" in refused(f"score-sheet --data {write('roster.xlsx', ROSTER)}")


def test_a_layout_with_no_parameters_is_told_to_declare_some(refused, write, layout):
    assert '"parameters:"' in refused(f"{layout('front: [$name]')} --data {write('roster.csv', ROSTER)}")


@pytest.mark.parametrize("form", ["{}", "Navn\n{}", "Club list\n\nName\n{}"])
def test_30_names_are_seated_at_8_tables(sheets, form):
    names = [f"Åse{number}" for number in range(30)]
    tables = [names_on(page) for page in sheets(form.format("\n".join(names)), "--group 4")]
    assert [len(group) for group in tables] == [4] * 6 + [3] * 2
    assert [name for group in tables for name in group] == names


def test_a_comma_in_a_list_of_names(sheets, refused, write):
    assert "Holm, Åse" in sheets("Holm, Åse\nBo\nLund, Ida", "--group 4").text
    for cells in ("Åse,Aarhus\nBo,Odense", "Åse;Aarhus\nBo;Odense"):
        assert "several cells" in refused(f"score-sheet --group 4 --data {write('names.csv', cells)}")


@given(st.integers(1, 500), st.integers(1, 8))
def test_seating_is_as_even_as_can_be(people, most):
    groups = split_into_groups(range(people), most)
    sizes = [len(group) for group in groups]
    assert [person for group in groups for person in group] == list(range(people))
    assert max(sizes) <= min(most, min(sizes) + 1)
    assert (len(groups) - 1) * most < people
