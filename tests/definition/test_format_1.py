"""Files that were written for format 1 open, whole, in every release. Never edit them."""

import shutil
from pathlib import Path

import pytest
from openpyxl import load_workbook
from reading import Pdf


@pytest.fixture(autouse=True)
def released_files(folder):
    shutil.copytree(Path(__file__).parents[1] / "format-1", folder, dirs_exist_ok=True)


@pytest.mark.parametrize(
    ("line", "pages", "words"),
    [
        ("board.yaml --set fields=3 --set slip=back", 4, ["Felt 3", "Samlet stilling", "Ophavsret:"]),
        ("board-with-strip.yaml --set slip=back", 2, ["Spiller 3", "Når det er din tur", "Ophavsret:"]),
        ("score-sheet.yaml --set names=Åse,Bo --copies 2 --set cover=yes", 3, ["Pointblok", "Åse", "nr. 2", "+70"]),
        ("bonus-cards.yaml --lang en --set backs=yes", 2, ["1 + 3 + 5 + 70 = 79", "Play to"]),
        ("design.yaml --copies 2", 2, ["Move twice to", "No. 002", "Drawn 9 Drawn 2"]),
        ("own.yaml --lang sv", 2, ["Välkommen", "Start", "1. Throw 2. Move", "© The club"]),
    ],
)
def test_released_files_still_build(build, line, pages, words):
    pdf = build(f"{line} --strict")
    assert len(pdf) == pages
    assert [word for word in words if word not in pdf.text] == []


def test_a_released_job_still_builds_from_a_released_plan(run, folder):
    assert run("build job.yaml --strict").exit_code == 0
    pdf = Pdf((folder / "night.pdf").read_bytes())
    assert [word for word in ("Club night", "Round 3", "=1+1", "Standings", "Liv") if word not in pdf.text] == []


def test_a_released_plan_can_be_kept(run, build, write):
    write("now.txt", "Åse\nSøren\nBo\nKarla\n")
    assert run("seat now.txt --keep plan.xlsx --played 1 -o new.xlsx").exit_code == 0
    before, after = (build(f"seating-list --data {plan}") for plan in ("plan.xlsx", "new.xlsx"))
    assert after[0].text == before[0].text
    assert "=1+1" in before[1].text and "=1+1" not in after[1].text


def test_a_released_plan_with_results_keeps_all_that_it_remembers(run):
    result = run("seat --keep results.xlsx --by-standing --top 2 -o new.xlsx")
    assert "Round 4 is for the best 2" in result.stderr and "warning" not in result.stderr
    before, after = ([list(sheet.values) for sheet in load_workbook(plan)] for plan in ("results.xlsx", "new.xlsx"))
    assert (after[0][:-1], after[1]) == (before[0], before[1])
    assert {"Karla", "Søren", "yes"} < set(after[0][-1])


def test_the_names_of_later_elements_still_print_as_words(build, layout):
    assert build(layout("front:\n  - path\n  - qr")).text == "path qr"


def test_a_later_parameter_does_not_capture_a_text_of_that_name(build, layout):
    assert build(layout("use: [tournament]\ntexts: {emblem: Mine}\nfront: [$emblem]")).text == "Mine"
