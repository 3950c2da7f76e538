"""`printgen seat` on plans with points, which another library types and reads."""

from dataclasses import replace
from datetime import date
from decimal import Decimal
from pathlib import Path

import openpyxl
import pytest

from printgen.messages.problems import BadValueError, Report
from printgen.tables.spreadsheets import Spreadsheet
from printgen.tournament.files.plan_writing import plan_workbook
from printgen.tournament.results import with_points
from printgen.tournament.seat import open_plan

NAMES = ["Åse", "Bo", "Cai", "Dea", "Emil", "Finn", "Gro", "Hans"]
PAIRS = "round,table,player1,player2,points1,points2\n1,1,A,B,9,1\n1,2,C,D,8,2\n1,3,E,F,7,3\n"


def records(name):
    headings, *rows = openpyxl.load_workbook(name).worksheets[0].values
    return [dict(zip(headings, row, strict=True)) for row in rows]


def tables(name, number):
    rows = [row for row in records(name) if row["round"] == number and row["table"]]
    return {row["table"]: {row[key] for key in row if str(key).startswith("player") and row[key]} for row in rows}


def points(name):
    seats = [(row, seat) for row in records(name) for seat in range(1, 7) if row.get(f"points{seat}") is not None]
    return {(row["round"], row[f"player{seat}"]): row[f"points{seat}"] for row, seat in seats}


def remembered(name):
    rows = openpyxl.load_workbook(name).worksheets[1].values
    return [tuple(cell for cell in row if cell is not None) for row in rows]


def edit(name, **cells):
    book = openpyxl.load_workbook(name)
    for address, value in cells.items():
        book.active[address] = value
    book.save(name)


@pytest.fixture
def seat(run):
    def said(line, status=0):
        before = set(Path().iterdir())
        result = run(f"seat {line}")
        assert result.exit_code == status, result.stderr
        assert not status or set(Path().iterdir()) == before
        return result.stderr

    return said


@pytest.fixture
def played(seat, write):
    """Two planned rounds in pairs, with points in the first. Each club has four players."""
    write("list.csv", "\n".join(["Name,Club,Phone", *(f"{n},{'NS'[i % 2]},00{i}" for i, n in enumerate(NAMES))]))
    seat("list.csv --group 2 --rounds 2 --apart club --fixed bo=3 --rank-by places --seed 5")
    edit("plan.xlsx", E2=1.125, F2=-3, E3="7,5", F3=0, E4=1200, F4=2, E5=4, F5=4)


def test_the_plan_remembers_players_options_and_points(seat, played):
    said = seat("--keep plan.xlsx -o next.xlsx")
    assert "round 2 has no points" in said and "Everyone is kept apart" in said
    assert list(records("next.xlsx")[0]) == ["round", "table", "player1", "player2", "points1", "points2"]
    assert points("next.xlsx") == {key: 7.5 if value == "7,5" else value for key, value in points("plan.xlsx").items()}
    assert remembered("next.xlsx") == remembered("plan.xlsx")
    assert {("apart", "Club"), ("fixed", "Bo", "3"), ("seed", "5"), ("Bo", "S", "001")} < set(remembered("next.xlsx"))
    assert "Bo" in tables("next.xlsx", 1)[3] & tables("next.xlsx", 2)[3]


def test_an_option_is_replaced_or_cleared(seat, played):
    seat("--keep plan.xlsx --group none --seed none --rank-by none --apart none --fixed Gro=2 -o a.xlsx")
    assert remembered("a.xlsx")[1:6] == [
        ("group", "4"),
        ("rank-by", "points"),
        ("seed", "0"),
        ("fixed", "Gro", "2"),
        (),
    ]
    seat("--keep a.xlsx --fixed none --apart CLUB -o b.xlsx")
    assert remembered("b.xlsx")[4:6] == [("apart", "Club"), ()]


def test_players_leave_join_and_come_back(seat, played):
    said = seat("--keep plan.xlsx --by-standing --leave bo --join =Ida -o a.xlsx")
    assert "Left: Bo." in said and "Joined: =Ida." in said and "--only round=2" in said
    assert set().union(*tables("a.xlsx", 2).values()) == {*NAMES, "=Ida"} - {"Bo"}
    assert ("Bo", "yes", "S", "001") in remembered("a.xlsx") and (1, "Bo") in points("a.xlsx")
    seat("--keep a.xlsx --by-standing --join BO -o b.xlsx")
    assert "Bo" in tables("b.xlsx", 2)[3]


def test_a_new_list_without_the_clubs_keeps_them(seat, played, write):
    write("now.txt", "\n".join(NAMES[2:]))
    assert "Everyone is kept apart" in seat("now.txt --keep plan.xlsx -o a.xlsx")
    assert {("Åse", "yes", "N", "000"), ("Cai", "N", "002")} < set(remembered("a.xlsx"))


def test_own_columns_are_kept(seat, played):
    edit("plan.xlsx", G1="Room", G2="007", G3=12, G6="Hall", G9="Attic", H1="Final", H2="later", I2="no heading")
    said = seat("--keep plan.xlsx --leave Åse --leave Cai -o a.xlsx")
    rows = records("a.xlsx")
    assert [row["Room"] for row in rows] == ["007", 12, None, None, "Hall", None, None]
    assert (rows[0]["Final"], rows[0][None]) == ("later", "no heading")
    assert "no such table: row 9" in said


def test_points_follow_their_players_through_gaps_and_sorting(seat, write):
    write(
        "old.csv",
        "Point 3;Spiller 3;Runde;Bord;Spiller 1;Spiller 2;Point 1;Point 2\n"
        "6;C;2;Køkken;A;-;1.200;0\n0,5;C;1;Stue;;B;;−2\n;;1;2;A;D;4;\n",
    )
    said = seat("--keep old.csv --by-standing")
    assert points("plan.xlsx") == {(1, "B"): -2, (1, "C"): 0.5, (1, "A"): 4, (2, "A"): 1200, (2, "C"): 6}
    assert "count for nothing: table 2 in round 1" in said


@pytest.mark.parametrize(
    ("value", "words"),
    [
        ("ten", '"ten" in cell F3 is not a number'),
        ("-", '"-" in cell F3 is not a number'),
        (True, "in cell F3 is not a number"),
        (date(2026, 2, 1), "in cell F3 is not a number"),
        ("=1+1", "cell F3 has an error"),
        ("#REF!", "cell F3 has an error"),
    ],
)
def test_a_point_that_is_no_number_is_an_error_with_its_cell(seat, played, value, words):
    edit("plan.xlsx", F3=value)
    assert words in seat("--keep plan.xlsx -o a.xlsx", 1)


def test_points_in_hidden_rows_are_not_lost(seat, played):
    book = openpyxl.load_workbook("plan.xlsx")
    book.active.row_dimensions[3].hidden = True
    book.save("plan.xlsx")
    assert "hidden rows would be lost: row 3" in seat("--keep plan.xlsx -o a.xlsx", 1)


def test_a_name_that_is_respelt_on_one_sheet_gets_a_warning(seat, played):
    edit("plan.xlsx", C2="Emill")
    assert '"Emill" counts as another player than "Emil"' in seat("--keep plan.xlsx -o a.xlsx")


@pytest.mark.parametrize(
    ("text", "options", "status", "words"),
    [
        (PAIRS.replace("9,1", "#N/A,1"), "", 1, '"#N/A" in cell E2 is not a number'),
        (PAIRS.replace("9,1", "1.200,1"), "", 1, "cell E2 can be read in two ways"),
        (PAIRS.replace("A,B", "A,"), "", 1, "cell F2 has points, but seat 2 is empty"),
        (PAIRS.replace("A,B", ","), "", 1, "cell E2 has points, but seat 1 is empty"),
        (PAIRS.replace("E,F", "E,a"), "", 1, '"A" comes more than once in round 1'),
        (PAIRS + "2,1,A,C,,3", "--played 1", 1, "--played: round 2 has points, which would be lost"),
        ("round,player1,player2\n1,A,B", "", 2, "add --played N"),
        (PAIRS.replace("8,2", "8,"), "--by-standing --top 2", 1, "a result is missing: table 2 in round 1"),
        (PAIRS.replace("8,2", ","), "--by-standing --top 2", 1, "a result is missing: table 2 in round 1"),
        (PAIRS, "--by-standing --top 7", 2, "only 6 players"),
        (PAIRS, "--top 2", 2, "add --by-standing"),
        (PAIRS, "--by-standing --rounds 4", 2, "one round at a time"),
        (PAIRS, "--leave Zed", 1, '--leave: no player is called "Zed"'),
        (PAIRS, "--join a", 1, "playing already"),
        (PAIRS, "--join ' '", 2, "is no name"),
        (PAIRS, "--join A --leave A", 2, "also given to --leave"),
        (PAIRS, " ".join(f"--leave {name}" for name in "ABCDE"), 1, "fewer than two"),
        (PAIRS, "--fixed A", 2, "not a name and a table"),
        (PAIRS, "--fixed A=1 --fixed a=2", 2, "two tables"),
        (PAIRS, "--fixed Zed=1", 1, "--fixed: no player"),
        (PAIRS, "--rank-by place", 2, '"places"'),
        (PAIRS, "--apart club", 1, "give the list of players"),
    ],
)
def test_what_is_refused(seat, write, text, options, status, words):
    write("old.csv", text)
    assert words in seat(f"--keep old.csv {options}", status)


@pytest.mark.parametrize("line", ["", "a.txt --leave A", "a.txt --join A", "a.txt --by-standing --top 2"])
def test_what_needs_a_kept_plan(seat, line):
    assert "--keep PLAN" in seat(line, 2)


def test_the_leaders_meet_at_table_one(seat, write):
    write("old.csv", PAIRS)
    seat("--keep old.csv --by-standing")
    assert tables("plan.xlsx", 2) == {1: {"A", "C"}, 2: {"E", "D"}, 3: {"F", "B"}}


def test_a_knock_out_goes_on_once_each_pair_has_a_winner(seat, write):
    write("old.csv", PAIRS)
    seat("--keep old.csv --by-standing --top 4")
    assert tables("plan.xlsx", 2) == {1: {"A", "F"}, 2: {"C", "E"}}
    assert [row["final"] for row in records("plan.xlsx")] == [None] * 3 + ["yes"] * 2
    edit("plan.xlsx", E5=1, F5=0, E6=0.5, F6=0.5)
    assert "tied, so neither can go on: table 2 in round 2" in seat(
        "--keep plan.xlsx --by-standing --top 2 -o a.xlsx", 1
    )
    edit("plan.xlsx", E6=0, F6=1)
    said = seat("--keep plan.xlsx --by-standing --top 2 --fixed F=7 -o a.xlsx")
    semi_finals = records("plan.xlsx")[3:]
    assert tables("a.xlsx", 3) == {7: {semi_finals[0]["player1"], semi_finals[1]["player2"]}}
    assert "Left" not in said and "Joined" not in said


def test_a_shared_place_at_the_cut_is_named(seat, write):
    write("old.csv", PAIRS.replace("7,3", "8,2"))
    assert "lets in C but not E" in seat("--keep old.csv --by-standing --top 2")


def test_points_are_put_in_a_plan_and_it_is_written_back_whole(played):
    kept = open_plan(Spreadsheet(Path("plan.xlsx"), "en"), Report())
    changed = with_points(kept, 2, "4", [Decimal("2.5"), None])
    Path("a.xlsx").write_bytes(plan_workbook(changed))
    assert points("a.xlsx")[2, kept.rows[-1].players[0]] == 2.5
    assert open_plan(Spreadsheet(Path("a.xlsx"), "en"), Report()) == replace(changed, source="a.xlsx")
    assert with_points(changed, 2, "4", [None, None]) == kept
    with pytest.raises(BadValueError):
        with_points(kept, 2, "5", [None, None])


@pytest.mark.parametrize(("group", "has_board"), [(2, True), (3, True), (4, False)])
def test_the_job_of_each_game_that_has_room_is_named(seat, run, write, group, has_board):
    said = seat(f"{write('list.txt', chr(10).join(NAMES))} --group {group} --by-standing")
    assert "printgen build tile-tournament --data plan.xlsx" in said
    assert ("printgen build board-tournament --data plan.xlsx" in said) == has_board
    assert ("without names" not in run("build board --data plan.xlsx").stderr) == has_board


def test_a_table_that_is_not_by_standing_is_explained(seat, write):
    write("met.csv", "round,table,player1,player2,points1,points2\n1,1,A,B,9,8\n1,2,C,D,2,1\n")
    said = seat("--keep met.csv --by-standing -o a.xlsx")
    assert "Table 1 has places 1, 3 in the standings, for the sake of avoiding repeats." in said
    write("new.csv", "round,table,player1,player2,points1,points2\n1,1,A,B,9,2\n1,2,C,D,8,1\n")
    assert "has places" not in seat("--keep new.csv --by-standing -o b.xlsx")


def test_a_latecomer_without_a_club_is_named(seat, played):
    said = seat("--keep plan.xlsx --by-standing --leave Hans --join Ida -o a.xlsx")
    assert 'Nothing is given under "Club" for Ida.' in said
    assert "Everyone is kept apart" not in said
