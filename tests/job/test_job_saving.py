"""--save-job: the file gives the same bytes on a machine with other settings."""

import shutil
from pathlib import Path

import pytest

from docs.update import draw_logo

ELSEWHERE = {"PRINTGEN_PAPER": "A3", "PRINTGEN_LANG": "en"}


def pdfs(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.pdf")}


@pytest.mark.parametrize(
    "line",
    [
        "",
        "board score-sheet -o both.pdf --ink grey",
        "score-sheet --copies 3 --start 7 --up 2 --stack --set cover=yes --paper 200x280mm",
        "score-sheet --data names.csv --group 3 --column name=Who --only table=2 -o paper",
        "bonus-cards --set backs=yes --duplex short --back-offset=1mm,-0.5mm --crop-marks --bleed 2mm",
        "board --set logo=logo.png --set 'event=no: #1 & $5, [null]' --set round=007 --set date=null",
        "mine.yaml --font wedge.ttf",
    ],
)
def test_a_saved_job_gives_the_same_bytes(run, write, layout, font, folder, tmp_path, monkeypatch, line):
    write("names.csv", "Who\nÅse\nBo\nIda\nEmil\nNoor\n")
    layout("front: [{text: 字}]")
    font("wedge.ttf", "字")
    draw_logo(folder / "logo.png")
    first = run(f"build {line} --save-job job.yaml")
    assert "printgen build job.yaml" in first.stderr, first.stderr
    colleague = shutil.copytree(folder, tmp_path / "colleague", ignore=shutil.ignore_patterns("*.pdf"))
    monkeypatch.chdir(colleague)
    again = run("build job.yaml", env=ELSEWHERE)
    assert again.exit_code == 0, again.stderr
    assert pdfs(colleague) == pdfs(folder) != {}


def test_the_environment_is_spelt_out(run):
    run("build board --save-job job.yaml", env=ELSEWHERE)
    assert "board.en.pdf: 1 sheet, A3" in run("build job.yaml").stderr


def test_inputs_outside_the_jobs_folder_are_named(refused, write, folder):
    draw_logo(folder / "logo.png")
    write("plan.csv", "player1,player2\nÅse,Bo\n")
    said = refused("board --data plan.csv --set logo=logo.png --save-job club/job.yaml", status=2)
    assert all(words in said for words in ("plan.csv", "logo.png", "save the job beside it, or copy it into"))
    assert not Path("club").exists()


def test_only_a_job_is_replaced(run, refused, layout):
    mine = Path(layout("front: [{text: Hello}]"))
    before = mine.read_bytes()
    assert "is no job" in refused("board --save-job mine.yaml", status=2)
    assert mine.read_bytes() == before
    for name in ("board", "score-sheet"):
        assert run(f"build {name} --save-job job.yaml").exit_code == 0
    assert "score-sheet" in Path("job.yaml").read_text("utf-8")


def test_a_failed_build_saves_no_job(refused):
    refused("board --paper A6 --up 4 --save-job job.yaml")
    assert not Path("job.yaml").exists()
