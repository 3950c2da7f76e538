"""`printgen standings`, on plans as people type them."""

from pathlib import Path

import openpyxl
import pytest

HEADINGS = "round,table,player1,player2,player3,sits-out,points1,points2,points3\n"
PLAN = HEADINGS + "1,1,Åse,Bo,,,10,4.5,\n1,2,Ida,=1+1,,,-3,7,\n1,,,,,李明,,,\n2,1,Åse,李明,,,2,2,\n2,2,Ida,Bo,,,1,0,\n"
UNEVEN = HEADINGS + "1,1,A,B,C,,90,80,70\n1,2,D,E,,,9,8,\n"


@pytest.fixture
def standings(run, write):
    def result_of(plan, options="", status=0):
        result = run(f"standings {write('plan.csv', plan)} {options}")
        assert result.exit_code == status, result.stderr
        return result

    return result_of


def names_in(result):
    return "".join(line.split()[1] for line in result.stdout.splitlines()[1:])


def test_the_table_is_aligned_and_says_how_it_is_ranked(standings):
    result = standings(PLAN)
    assert result.stdout.splitlines() == [
        "place  name  points  place-points  opponents  played  round1  round2  has-left",
        "    1  Åse     12.0             9          9       2    10.0       2",
        "    2  李明    11.0             9          9       2     9.0       2",
        "    3  =1+1     7.0             6          6       1     7.0               yes",
        "    4  Bo       4.5             0         15       2     4.5       0",
        "    5  Ida     -2.0             6          6       2    -3.0       1",
    ]
    assert result.stderr.splitlines() == [
        "After round 2. Ranked by game points, then place points, then the opponents' place points.",
        "Sitting out counts as a win, with the mean of that round's winning scores.",
    ]


def test_sitting_out_is_not_explained_before_it_counts(standings):
    assert "Sitting out" not in standings(UNEVEN + "2,1,A,B,,,,,\n2,,,,,C,,,\n").stderr


def test_the_workbook_has_figures_as_numbers_and_names_as_text(standings):
    standings(UNEVEN, "-o table.xlsx")
    assert not standings(PLAN, "-o table.xlsx").stdout
    sheet = openpyxl.load_workbook("table.xlsx").active
    rows = list(sheet.values)
    assert rows[0][:8] == ("place", "name", "points", "place-points", "opponents", "played", "round1", "round2")
    assert rows[3:5] == [(3, "=1+1", 7, 6, 6, 1, 7, None, "yes"), (4, "Bo", 4.5, 0, 15, 2, 4.5, 0, None)]
    assert sheet["B4"].data_type == "s"


def test_no_other_file_than_earlier_standings_is_overwritten(standings, run, write):
    assert run(f"seat {write('names.txt', 'Åse' + chr(10) + 'Bo')} -o round-1.xlsx").exit_code == 0
    for target in (Path("round-1.xlsx"), Path(write("broken.xlsx", "PK"))):
        before = target.read_bytes()
        assert "is there already" in standings(PLAN, f"-o {target}", 1).stderr
        assert target.read_bytes() == before


def test_uneven_tables_bring_the_advice_to_rank_by_places(standings):
    by_points, by_places = standings(UNEVEN), standings(UNEVEN, "--rank-by Places")
    assert (names_in(by_points), names_in(by_places)) == ("ABCDE", "ADBCE")
    assert "--rank-by places is fairer" in by_points.stderr
    assert "fairer" not in by_places.stderr
    assert "Ranked by place points" in by_places.stderr


def test_tables_that_lack_points_are_named(standings):
    result = standings(UNEVEN + "1,Window,F,G,,,500,,\n1,4,H,I,,,,,\n2,1,A,B,,,,,\n")
    assert names_in(result)[0] == "A"
    assert 'table Window in round 1 counts for nothing, as it has no points for "G"' in result.stderr
    assert "round 1 has no result yet from table 4" in result.stderr
    assert "round 2" not in result.stderr


def test_a_plan_without_results_says_where_to_type_them(standings):
    assert "under points1" in standings("round,table,player1,player2\n1,1,A,B\n").stderr


@pytest.mark.parametrize(
    ("plan", "options", "status", "words"),
    [
        (UNEVEN + "1,3,a,F,,,1,2,\n", "", 1, '"A" comes more than once in round 1, in rows 2, 4'),
        (UNEVEN.replace("80", "8o"), "", 1, '"8o"'),
        ("Name\nÅse\nBo\n", "", 1, "it is no plan"),
        (PLAN, "--rank-by wins", 2, "--rank-by"),
        (PLAN, "-o table.pdf", 2, "printgen build standings"),
    ],
)
def test_bad_input_names_its_cause(standings, plan, options, status, words):
    result = standings(plan, options, status)
    assert words in result.stderr
    assert not result.stdout
