"""`printgen seat`, with its plans read and edited by another library."""

import os
import subprocess
import sys
from collections import Counter
from itertools import combinations
from pathlib import Path

import openpyxl
import pytest

import printgen
from printgen.messages.problems import PrintgenError, Report
from printgen.tables.spreadsheets import Spreadsheet
from printgen.tournament.seat import read_seat_options, seat

NAMES = [f"{first} {last}" for last in ("Holm", "Bæk", "Dam", "Friis", "Juul") for first in "ABCDEFGØ"]
TYPED_PLAN = "round,table,player1,player2,sits-out\n1,1,Åse,Bo,\n1,2,Ida,Emil,\n1,,,,Noor\n2,1,Åse,Ida,\n3,1,Bo,Ida,\n"


def rows_in(name="plan.xlsx"):
    """Return the first sheet's rows, up to the columns for points."""
    rows = list(openpyxl.load_workbook(name).worksheets[0].values)
    return [row[: rows[0].index("points1")] for row in rows]


def tables_in(name="plan.xlsx"):
    return [[player for player in row[2:] if player] for row in rows_in(name)[1:] if row[1]]


def meetings(name="plan.xlsx"):
    return Counter(pair for table in tables_in(name) for pair in combinations(sorted(table), 2))


@pytest.fixture
def names(write):
    return lambda people: write("names.txt", "\n".join(people))


@pytest.fixture
def seated(run):
    def message(line):
        result = run(f"seat {line}")
        assert result.exit_code == 0, result.stderr
        return result.stderr

    return message


@pytest.fixture
def unseated(run):
    """The message of a command that must fail, and write nothing."""

    def message(line, status=1):
        before = {path: path.read_bytes() for path in Path().iterdir()}
        result = run(f"seat {line}")
        assert result.exit_code == status, result.stderr
        assert {path: path.read_bytes() for path in Path().iterdir()} == before
        return result.stderr

    return message


def test_from_a_sign_up_form_to_score_sheets(seated, write, build):
    lines = [f"1/1;{name.replace(' ', ';')};{'NSEW'[index % 4]}" for index, name in enumerate(NAMES[:37])]
    write("form.csv", "\n".join(["Tid;Fornavn;Efternavn;Klub", *lines]))
    said = seated("form.csv --rounds 4 --apart efternavn")
    assert "37 players over 4 rounds, at 7 tables of 4 and 3 tables of 3.\nNobody meets twice.\nEveryone is" in said
    assert 'unused columns: "Tid", "Klub"' in said
    headings, *rows = rows_in()
    assert headings == ("round", "table", "player1", "player2", "player3", "player4")
    assert [row[:2] for row in rows] == [(turn, table) for turn in range(1, 5) for table in range(1, 11)]
    assert set(meetings().values()) == {1}
    assert not [pair for pair in meetings() if pair[0][2:] == pair[1][2:]]
    pdf = build("score-sheet --data plan.xlsx --strict")
    assert [pdf.text.count(name) for name in NAMES[:37]] == [4] * 37


def test_several_columns_keep_apart_and_no_club_is_no_club(seated, write):
    write("list.csv", "Who is it,Club,Family\nA,North,-\nB,north,x\nC,None,x\nD,None,-")
    said = seated("list.csv --group 2 --apart club --apart family --column 'name=Who is it'")
    assert set(meetings()) == {("A", "C"), ("B", "D")}
    assert "unused" not in said


def test_those_who_meet_again_or_share_a_club_are_named(seated, write):
    write("list.csv", "Name,Club\nÅse,North\nBo,North\nIda,")
    said = seated("list.csv --rounds 2 --apart club")
    assert "No plan has fewer repeats, but 3 pairs meet more than once:" in said
    assert "  Bo and Ida, in rounds 1, 2\n" in said
    assert "In spite of --apart, 1 pair meets:\n  Åse and Bo, in rounds 1, 2\n" in said


def test_whoever_sits_out_has_a_row_and_no_sheet(seated, names, build):
    said = seated(f"{names(NAMES[:5])} --group 2 --rounds 5")
    out = [row for row in rows_in()[1:] if row[4]]
    assert rows_in()[0][4] == "sits-out"
    assert [row[:4] for row in out] == [(turn, None, None, None) for turn in range(1, 6)]
    assert {row[4] for row in out} == set(NAMES[:5])
    assert f"{out[2][4]} in round 3" in said
    assert build("score-sheet --data plan.xlsx --strict").text.count(NAMES[0]) == 4


@pytest.mark.parametrize(("layout", "group"), [("board", 3), ("score-sheet", 5), ("game-sheet", 6)])
def test_a_plan_passes_strict(seated, names, build, layout, group):
    seated(f"{names(NAMES[:11])} --group {group} --rounds 2")
    assert NAMES[10] in build(f"{layout} --data plan.xlsx --strict").text


def test_every_name_stays_text(seated, names):
    odd = ["=1+1", "007", "+45", "@Bo", "<r>Åse & Bo</r>", "{=A1}", "1-2", "TRUE", "mailto:bo"]
    seated(names(odd))
    cells = [cell for row in openpyxl.load_workbook("plan.xlsx").active["C2:F4"] for cell in row if cell.value]
    assert sorted(cell.value for cell in cells) == sorted(odd)
    assert {(cell.data_type, cell.number_format) for cell in cells} == {("s", "@")}
    said = seated("names.txt --keep plan.xlsx --played 1 --rounds 2 -o next.xlsx")
    assert rows_in("next.xlsx")[:4] == rows_in()
    assert "Joined" not in said


def test_the_workbook_is_tidy(seated, names):
    seated(names(["Anne-Marie Kirkegaard Sørensen", "Bo"]))
    sheet = openpyxl.load_workbook("plan.xlsx").active
    assert sheet.freeze_panes == "A2"
    assert all(cell.font.bold for cell in sheet[1])
    assert sheet.column_dimensions["C"].width > 30


def test_the_same_list_and_seed_give_the_same_plan_anywhere(seated, names):
    line = f"{names('ABCDEFGHIJ')} --rounds 3 --seed 7"
    seated(line)
    plan = " ".join(map("".join, tables_in()))
    assert plan == "JEFH IGA CDB FHBI ADJ EGC HCFA GBJ DIE"
    environment = {**os.environ, "PYTHONHASHSEED": "1", "PYTHONPATH": str(Path(printgen.__file__).parent.parent)}
    command = [sys.executable, "-m", "printgen", "seat", *line.split(), "-o", "again.xlsx"]
    subprocess.run(command, env=environment, check=True, capture_output=True)
    assert Path("again.xlsx").read_bytes() == Path("plan.xlsx").read_bytes()
    seated("names.txt --rounds 3 --seed 8 -o other.xlsx")
    assert tables_in("other.xlsx") != tables_in()


def test_drop_outs_and_a_latecomer(seated, names, build):
    seated(f"{names(NAMES[:37])} --rounds 4")
    said = seated(f"{names(NAMES[2:38])} --keep plan.xlsx --played 1 -o next.xlsx")
    assert rows_in("next.xlsx")[:11] == rows_in()[:11]
    assert Counter(name for table in tables_in("next.xlsx")[10:] for name in table) == dict.fromkeys(NAMES[2:38], 3)
    assert set(meetings("next.xlsx").values()) == {1}
    assert f"Joined: {NAMES[37]}.\nNobody meets twice." in said
    assert NAMES[0] in said.split("Left: ")[1]
    assert build("score-sheet --data next.xlsx --strict").text.count(NAMES[0]) == 1


def test_a_full_field_still_has_no_repeats_after_a_drop_out(seated, names):
    seated(f"{names(NAMES[:28])} --rounds 9")
    seated(f"{names(NAMES[1:28])} --keep plan.xlsx --played 2 -o next.xlsx")
    assert set(meetings("next.xlsx").values()) == {1}


@pytest.mark.parametrize(("group", "sizes"), [(4, [4, 3, 3]), (3, [3, 3, 2, 2]), (2, [2] * 5)])
def test_the_size_of_the_tables_carries_over(seated, names, group, sizes):
    seated(f"{names(NAMES[:9])} --group {group} --rounds 2")
    book = openpyxl.load_workbook("plan.xlsx")
    if group == 2:
        book.active["F1"], book.active["F2"] = "player3", "A guest"
    book.save("plan.xlsx")
    seated(f"{names(NAMES[:10])} --keep plan.xlsx --played 1 -o next.xlsx")
    assert [len(list(filter(None, row[2:]))) for row in rows_in("next.xlsx") if row[0] == 2] == sizes


@pytest.mark.parametrize(
    "text",
    [
        TYPED_PLAN,
        "Klubaften\n\nBord;RUNDE;Spiller 2;Spiller 1;Sidder over;Point\n1;Runde 3;Ida;Bo\n\n1;1.;Bo;Åse;;12\n;;;\n"
        "2;1,0; Emil ;Ida\n;Runde 2\n;1;;;Noor\nI alt;;5",
    ],
)
def test_a_plan_that_was_edited(seated, names, write, text):
    write("old.csv", text)
    said = seated(f"{names(['ÅSE', 'bo', 'Ida', 'Emil', 'Noor'])} --keep old.csv --played 1 --rounds 5")
    assert rows_in()[1:4] == [(1, 1, "Åse", "Bo", None), (1, 2, "Ida", "Emil", None), (1, None, None, None, "Noor")]
    assert len({frozenset(map(str.casefold, pair)) for pair in meetings()}) == 10
    assert len({row[4] for row in rows_in()[1:] if row[4]}) == 5
    assert "Joined" not in said
    assert ('do not go into the new plan: "Point"' in said) == ("Point" in text)


def test_a_name_that_is_spelt_anew_gets_a_warning(seated, names, write):
    write("old.csv", TYPED_PLAN)
    said = seated(f"{names(['Åse', 'Bo', 'Ida', 'Emill'])} --keep old.csv --played 1")
    assert 'warning: "Emill" counts as a new player, and "Emil" as one who has left' in said


@pytest.mark.parametrize(
    ("text", "played", "status", "words"),
    [
        (TYPED_PLAN.replace("1,2,Ida", ",2,Ida"), 1, 1, "the row has no round\n  old.csv, row 3"),
        (TYPED_PLAN.replace("3,1,", "final,1,"), 1, 1, '"final" is not the number of a round\n  old.csv, row 6'),
        (TYPED_PLAN.replace("Emil", "bo"), 1, 1, '"Bo" comes more than once in round 1, in rows 2, 3'),
        (TYPED_PLAN.replace("2,1,", "3,2,"), 2, 1, "--played: the plan has no round 2"),
        (TYPED_PLAN, 3, 2, "such as --rounds 4"),
        ("round,player1,player2\n1,X,Y\n2,X,Y", 1, 1, "--keep: none of the list's players"),
        ("round,player1,spiller 1\n1,Åse,Bo", 1, 1, 'two columns both give "spiller 1"'),
        ("round,player1\n1,", 1, 1, "--keep: it seats nobody"),
        ("name\nÅse\nBo", 1, 1, "--keep: it is no plan"),
    ],
)
def test_a_plan_that_cannot_be_kept(unseated, names, write, text, played, status, words):
    write("old.csv", text)
    assert words in unseated(f"{names(['Åse', 'Bo', 'Ida'])} --keep old.csv --played {played}", status)


@pytest.mark.parametrize(
    ("options", "status", "words"),
    [
        ("--group 1", 2, "--group: 1 is too small"),
        ("--group 7", 2, "--group: 7 is over the limit of 6"),
        ("--rounds 21", 2, "--rounds: 21 is over the limit of 20"),
        ("--seed x", 2, "--seed: "),
        ("--played 1", 2, "add --keep PLAN"),
        ("--keep list.csv", 1, "--keep: it is no plan"),
        ("--keep gone.xlsx --played 1", 1, "--keep: there is no file gone.xlsx"),
        ("--apart klub", 1, '--apart: no column is headed "klub"\n  list.csv, row 1\n  hint: did you mean "Club"?'),
        ("--column club=Club", 2, "--apart HEADING"),
        ("--column name=Who", 1, '--column: no column is headed "Who"'),
        ("-o plan.csv", 2, "formula"),
        ("-o .", 2, "--output: a plan is an .xlsx file"),
    ],
)
def test_bad_options(unseated, write, options, status, words):
    write("list.csv", "Name,Club\nÅse,North\nBo,South")
    assert words in unseated(f"list.csv {options}", status)


@pytest.mark.parametrize(
    ("people", "words"),
    [
        (["Åse Holm", "Bo", "åse  holm"], "comes more than once, in rows 1, 3"),
        (["Åse"], "it takes two to play"),
        ([], "it holds no names"),
        (["Bo", "x" * 201], "limit of 200 characters"),
        ([f"No. {number}" for number in range(1001)], "more players than the limit of 1,000"),
        ([f"No. {number}" for number in range(9000)], "more players than the limit of 1,000"),
        (["Åse;Bo", "Ida;Emil"], "seat takes a list of names"),
    ],
)
def test_bad_lists(unseated, names, people, words):
    assert words in unseated(names(people))


def test_a_plan_is_never_overwritten(seated, unseated, names):
    seated(f"{names(NAMES)} --rounds 2")
    assert "-o plan-2.xlsx" in unseated("names.txt --keep plan.xlsx --played 1")
    seated("names.txt -o plan-2.xlsx")
    assert "-o plan-3.xlsx" in unseated("names.txt -o plan-2.xlsx")


def test_in_memory_the_account_is_data(folder):
    source = Spreadsheet([{"name": name, "club": club} for name, club in zip("ABC", "xxy", strict=True)], "en")
    rows, workbook, account = seat(source, read_seat_options(group=2, rounds="4", apart=["club"]), None, Report())
    assert list(folder.iterdir()) == []
    assert (account.players, account.rounds, account.tables, account.repeat_count) == (3, 4, (2,), 1)
    assert [(pair.one, pair.other, len(pair.rounds)) for pair in account.clashes] == [("A", "B", 1)]
    assert account.sitting_out == tuple((row.round, row.sits_out) for row in rows if row.sits_out)
    Path("plan.xlsx").write_bytes(workbook)
    assert tables_in() == [list(row.players) for row in rows if row.players]
    with pytest.raises(PrintgenError) as failure:
        seat(source, read_seat_options(apart=["family"]), None, Report())
    assert failure.value.problems[0].option == "apart"


@pytest.mark.parametrize(("one", "two"), [("1.0", "2.0"), ("1,00", "2,00"), ("+1", "+2"), ("01", "02"), ("1.", "2.")])
def test_kept_rounds_and_tables_are_numbers_however_they_are_spelt(seated, names, write, one, two):
    write("old.csv", f"round;table;player1;player2\n{one};{one};Åse;Bo\n{one};{two};Ida;Liv\n{two};{one};Åse;Ida")
    seated(f"{names(['Åse', 'Bo', 'Ida', 'Liv'])} --keep old.csv --played 1")
    assert [row[:2] for row in rows_in()[1:]] == [(1, 1), (1, 2), (2, 1), (2, 2)]


def test_the_error_of_a_formula_is_no_table_and_no_club(seated, write):
    write("old.csv", "round,table,player1,player2\n1,#REF!,Åse,Bo")
    write("list.csv", "name,club\nÅse,#N/A\nBo,#N/A")
    said = seated("list.csv --keep old.csv --played 1 --rounds 2 --apart club")
    assert '"#REF!" is the error of a formula, and counts as empty\n  old.csv, row 2' in said
    assert "keeps nobody apart" in said
    assert rows_in()[1] == (1, None, "Åse", "Bo")


def test_clubs_that_are_numbers_are_compared_by_value(seated, write):
    write("list.csv", "name,team\nA,1\nB,1.0\nC,10\nD,+10")
    assert "Everyone is kept apart" in seated("list.csv --group 2 --rounds 2 --apart team")
    assert set(meetings()) == {("A", "C"), ("A", "D"), ("B", "C"), ("B", "D")}


def test_two_columns_for_the_names_are_refused(unseated, write):
    write("list.csv", "A,B\nÅse,Ida\nBo,Liv")
    assert "--column: it is given twice" in unseated("list.csv --column name=A --column navn=B", 2)


def test_each_option_changes_the_rounds_after_a_kept_one(seated, write):
    write("list.csv", "\n".join(["Name,Club", *(f"{name},{index % 4}" for index, name in enumerate(NAMES[:12]))]))
    seated("list.csv --rounds 2 --group 3")
    plans = set()
    for number, option in enumerate(["", "--seed 1", "--group 2", "--rounds 3", "--apart club"]):
        seated(f"list.csv --keep plan.xlsx --played 1 {option} -o {number}.xlsx")
        assert rows_in(f"{number}.xlsx")[1:5] == rows_in()[1:5]
        plans.add(tuple(rows_in(f"{number}.xlsx")))
    assert len(plans) == 5
