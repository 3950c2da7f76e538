"""--only: a part of a job, as it was in the whole."""

from pathlib import Path

import pytest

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
        ("--only number=4", [3]),
        ("--only names=åse", [0, 2, 4]),
    ],
)
def test_the_kept_pages_are_those_of_the_whole(build, reference, sheets, only, kept):
    whole = reference(sheets)
    assert [page.text for page in build(f"{sheets} {only}")] == [whole[index].text for index in kept]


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
