"""--only: a part of a job, as it was in the whole."""

from pathlib import Path

import pytest

import printgen
from printgen.job.results import part_name

PLAN = "round,table,player1,player2\n1,1,Åse,Bo\n1,2,Emil,Noor\n2,1,Åse,Emil\n2,2,Bo,Noor\n3,1,Åse,Noor\n3,2,Bo,Emil\n"


@pytest.fixture
def sheets(write):
    return f"score-sheet --data {write('plan.csv', PLAN)}"


@pytest.mark.parametrize(
    ("only", "kept"),
    [
        ("--only round=2", [2, 3]),
        ("--only Runde=02", [2, 3]),
        ("--only round=1 --only round=3", [0, 1, 4, 5]),
        ("--only round=3 --only table=2", [5]),
        ("--only round=2,0 --only table=+1", [2]),
        ("--only number=4", [3]),
        ("--only number=3-5", [2, 3, 4]),
        ("--only number=1 --only 'number=5 – 9'", [0, 4, 5]),
        ("--only round=2-3 --only table=2", [3, 5]),
        ("--only names=åse", [0, 2, 4]),
    ],
)
def test_the_kept_pages_are_those_of_the_whole(build, reference, sheets, only, kept):
    whole = reference(sheets)
    assert [page.spaced_text for page in build(f"{sheets} {only}")] == [whole[index].spaced_text for index in kept]


def test_a_part_leaves_the_whole_intact(run, sheets):
    run(f"build {sheets}")
    whole = Path("output/score-sheet.da.pdf").read_bytes()
    assert "score-sheet.da.round-2.pdf: 2 sheets" in run(f"build {sheets} --only round=2").stderr
    assert Path("output/score-sheet.da.pdf").read_bytes() == whole


def test_a_part_of_a_file_that_a_job_names_gets_its_own_name(run, sheets, write):
    write("job.yaml", "format: 1\noutputs: [{layout: score-sheet, data: plan.csv, output: all.pdf}]")
    assert "all.table-1.pdf: 3 sheets" in run("build job.yaml --only table=1").stderr
    assert not Path("all.pdf").exists()


@pytest.mark.parametrize(
    ("only", "words"),
    [
        ("round=9", "no piece has round=9"),
        ("rond=2", 'did you mean "round"?'),
        ("number=5-3", "put the lower number first"),
        ("number=7-9", "no piece has number=7-9"),
        ("number=3,5", "for several values"),
        ("number=1.000", "write 1000 or 1"),
        ("round", "has no value"),
        ("round=1 --only number=6", "different names must all match"),
    ],
)
def test_no_match_is_an_error(refused, sheets, only, words):
    assert words in refused(f"{sheets} --only {only}", status=2)


def test_an_alternative_that_matches_nothing_is_named(build, sheets):
    assert "no piece has round=9" in build(f"{sheets} --only round=1 --only round=9").notes


def test_a_value_never_becomes_a_path():
    names = {part_name({"event": [value]}) for value in ("../a", "..\\a", "a:", "a" * 300, "a" * 301)}
    assert len(names) == 5
    assert all(len(name) < 80 and not set(name) & set("/\\:") for name in names)


def test_a_range_of_copies_keeps_their_numbers(build, layout):
    pdf = build(f"{layout('front: [No. $number]')} --copies 12 --only number=9-11 --strict")
    assert [page.text.strip() for page in pdf] == ["No. 9", "No. 10", "No. 11"]


@pytest.mark.parametrize(
    ("only", "kept"), [("3-5", ["3-5"]), ("3-4", ["3", "4,0"]), ("-3", ["−3"]), ("-3--1", ["−3"]), ("4", ["4,0"])]
)
def test_a_value_that_a_piece_has_is_no_range(build, layout, write, only, kept):
    data = write("ages.csv", "age;copies\n3;1\n4,0;1\n3-5;1\n−3;1")
    pdf = build(f"{layout('parameters: {age: }' + chr(10) + 'front: [$age]')} --data {data} --only age={only} --strict")
    assert [page.text.strip() for page in pdf] == kept


def test_a_value_that_may_be_the_wanted_one_is_named(build, layout, write):
    data = write("points.csv", "points,copies\n1200,1\n1.200,1")
    pdf = build(f"{layout('parameters: {points: }' + chr(10) + 'front: [$points]')} --data {data} --only points=1200")
    assert [page.text.strip() for page in pdf] == ["1200"]
    assert '"1.200" in points can be read in two ways' in pdf.notes


def test_a_name_with_no_values_is_an_error(folder):
    with pytest.raises(printgen.PrintgenError, match='"round" has no value to match'):
        printgen.build("score-sheet", only={"round": []})
