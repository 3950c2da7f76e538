"""Job files: what they build, which options win, and what they may read and write."""

import json
import textwrap
from pathlib import Path

import jsonschema
import pytest
import yaml
from files import link
from reading import Pdf

import printgen
from printgen.definition import catalogue

PLAN = "round,table,player1,player2,player3\n1,1,Åse,Bo,Ida\n1,2,Emil,Noor,Karla\n2,1,Åse,Emil,\n2,2,Bo,Noor,Ida\n"


@pytest.fixture
def job(write):
    """A job file in a folder of its own. The text begins on its second line."""
    return lambda text: write("club/job.yaml", "format: 1\n" + textwrap.dedent(text).lstrip("\n"))


def pdf(path):
    return Pdf(Path(path).read_bytes(), "")


def test_each_output_has_its_own_options_on_top_of_those_for_all(run, job, write):
    write("club/plan.csv", PLAN)
    name = job("""
        lang: en
        set: {event: Club night}
        outputs:
          - {layout: score-sheet, data: plan.csv, set: {date: Saturday}}
          - {layout: board, paper: letter, output: paper/boards.pdf}
          - tile-rules
    """)
    assert run(f"build {name} --strict").exit_code == 0
    sheets, boards = pdf("output/score-sheet.en.pdf"), pdf("club/paper/boards.pdf")
    assert len(sheets) == 4
    assert all(words in sheets[0].text for words in ("Club night", "Saturday", "Åse"))
    assert "Club night" in boards.text and "Saturday" not in boards.text
    assert min(boards[0].size) == pytest.approx(215.9, abs=0.1)
    assert Path("output/tile-rules.en.pdf").exists()


def test_the_command_line_applies_to_all_but_an_outputs_own_press_options_stand(run, job):
    name = job("""
        paper: A3
        outputs:
          - {layout: score-sheet, lang: da, set: {event: Old}}
          - {layout: board, paper: A4}
    """)
    said = run(f"build {name} --paper A5 --lang en --set event=New").stderr
    assert "score-sheet.en.pdf: 1 sheet, A5" in said and "board.en.pdf: 1 sheet, A4" in said
    assert "--paper does not apply to the outputs of the job that have their own" in said
    assert "New" in pdf("output/score-sheet.en.pdf").text


def test_a_job_comes_before_the_environment(run, job):
    name = job("paper: A5\noutputs: [score-sheet]")
    said = run(f"build {name}", env={"PRINTGEN_PAPER": "letter", "PRINTGEN_LANG": "en"}).stderr
    assert "score-sheet.en.pdf: 1 sheet, A5" in said


def test_a_job_is_built_beside_layouts_and_joined_in_one_file(build, job):
    assert len(build(f"{job('outputs: [score-sheet, {layout: board, copies: 2}]')} tile-rules")) == 4


@pytest.mark.parametrize(
    ("flag", "one", "other"),
    [("--duplex", "duplex: long", "duplex: short"), ("--side", "side: front", "side: back")],
)
def test_outputs_that_the_printer_treats_differently_are_not_joined(refused, job, flag, one, other):
    outputs = ", ".join(f"{{layout: board, set: {{backs: yes}}, {option}}}" for option in (one, other))
    said = refused(f"{job(f'outputs: [{outputs}]')} -o all.pdf", 2)
    assert f"outputs that differ in {flag} cannot be joined" in said
    assert not Path("all.pdf").exists()


def test_python_builds_a_job(job):
    written = printgen.build(job("outputs: [score-sheet, board]"), lang="en")
    assert [str(one.path) for one in written] == [str(Path(f"output/{n}.en.pdf")) for n in ("score-sheet", "board")]


def test_an_output_gathers_by_a_column_that_its_layout_lacks(run, job, write):
    name = job("outputs: [score-sheet, {layout: tile-rules, gather: table, up: 1}]")
    assert run(f"build {name} --data {write('plan.csv', PLAN)} --strict").exit_code == 0
    assert len(pdf("output/tile-rules.da.pdf")) == 2 * len(printgen_pages("tile-rules"))


def printgen_pages(layout):
    return pdf(printgen.build(layout, up=1, output="one.pdf")[0].path)


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        ("outputs:\n  - {layout: board, papr: A4}", "3:21", 'did you mean "paper"?'),
        ("outputs:\n  - {layout: board, paper: A9}", "3:28", "paper: "),
        ("outputs:\n  - layout: bord", "3:13", 'did you mean "board"?'),
        ("outputs:\n  - {paper: A4}", "3:5", 'lacks "layout"'),
        ("outputs: []", "2:10", "lists no outputs"),
        ("outputs:\n  - {layout: board, set: {feilds: 2}}", "3:35", 'did you mean "fields"?'),
        ("outputs:\n  - {layout: board, set: {fields: many}}", "3:35", "many"),
        ("outputs:\n  - {layout: board, group: 3}", "3:28", "add --data"),
        ("outputs:\n  - {layout: board, lang: fr}", "3:27", 'unknown language "fr"'),
        ("outputs:\n  - job.yaml", "3:5", "is a job"),
        ("outputs:\n  - {layout: board, output: '-'}", "3:29", "a job writes files"),
    ],
)
def test_a_mistake_is_told_with_its_line(refused, job, text, place, words):
    said = refused(job(text))
    assert f"job.yaml:{place}" in said
    assert words in said


@pytest.mark.parametrize(
    "keys",
    [
        "layout: ../mine.yaml",
        "layout: score-sheet, data: ../plan.csv",
        "layout: board, font: ../a.ttf",
        "layout: board, lang: ../texts.yaml",
        "layout: board, set: {logo: ../logo.png}",
        "layout: board, set: {original: ../plan.csv}",
        "layout: board, data: [{original: ../plan.csv}]",
        "layout: board, output: ../out.pdf",
        "layout: board, output: link/out.pdf",
    ],
)
def test_a_job_reads_and_writes_only_in_its_own_folder(refused, job, write, layout, folder, keys):
    layout("front: [{text: Hello}]")
    write("plan.csv", PLAN)
    name = job(f"outputs: [{{{keys}}}]")
    if "link/" in keys:
        link("club/link", folder)
    assert "is not a file in the folder" in refused(name)
    assert not Path("out.pdf").exists()


def test_the_schema_takes_jobs_and_finds_their_mistakes(run):
    validator = jsonschema.Draft202012Validator(json.loads(run("schema").stdout))
    for path in catalogue.jobs().values():
        validator.validate(yaml.safe_load(path.read_text("utf-8")))
    assert not validator.is_valid({"format": 1, "outputs": [{"layout": "board", "papr": "A4"}]})
    assert not validator.is_valid({"format": 1, "front": [], "paper": "A4"})


def test_a_job_that_is_named_twice_is_printed_twice(build, write):
    job = write("job.yaml", "format: 1\noutputs: [layout: board]")
    assert len(build(f"{job} {job}")) == 2


def test_an_empty_list_of_layouts_is_not_the_kit(refused, write):
    assert 'lacks "layout"' in refused(write("job.yaml", "format: 1\noutputs: [layout: []]"))


def test_a_preview_keeps_two_outputs_of_one_layout_apart(run, write):
    outputs = "[{layout: board, output: a.pdf}, {layout: board, output: b.pdf, ink: grey}]"
    assert run("preview --dpi 10 " + write("job.yaml", f"format: 1\noutputs: {outputs}")).exit_code == 0
    names = {path.name for path in Path("output").iterdir()}
    assert names == {f"board.{name}.{page}.png" for name in ("da", "da-2") for page in (1, "contact")}
