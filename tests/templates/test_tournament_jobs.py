"""The built-in jobs give all the paper for a day from one plan."""

from pathlib import Path

import pytest
from reading import Pdf

# Sorted by table, as a secretary may leave it.
PLAN = """round,table,player1,player2,player3,sits-out
1,1,Åse,Bo,Ida,
2,1,Åse,Emil,Karla,
1,2,Emil,Noor,Karla,
2,2,Bo,Noor,Lars,
1,,,,,Lars
2,,,,,Ida
"""
NAMES = ["Bo", "Emil", "Ida", "Karla", "Lars", "Noor", "Åse"]
PIECES = ["seating-list", "player-card", "table-card", "standings", "diploma"]
JOBS = [("tile-tournament", "score-sheet", "tile-rules"), ("board-tournament", "board", "board-slip")]


def written():
    return {path.name: Pdf(path.read_bytes(), "") for path in Path("output").iterdir()}


@pytest.mark.parametrize("lang", ["da", "en"])
@pytest.mark.parametrize(("job", "sheet", "rules"), JOBS)
def test_a_plan_gives_sheets_in_piles_and_rules_for_each_table(run, build, write, job, sheet, rules, lang):
    said = run(f"build {job} --data {write('plan.csv', PLAN)} --set event=Cup --lang {lang} --strict")
    assert said.exit_code == 0, said.stderr
    files = written()
    cards = ["bonus-cards"] if job == "tile-tournament" else []
    assert set(files) == {f"{name}.{lang}.pdf" for name in (sheet, rules, *cards, *PIECES)}
    seated = [[name for name in NAMES if name in page.text.split()] for page in files[f"{sheet}.{lang}.pdf"]]
    assert seated == [["Bo", "Ida", "Åse"], ["Emil", "Karla", "Noor"], ["Emil", "Karla", "Åse"], ["Bo", "Lars", "Noor"]]
    one_round = "--set tournament=yes" if job == "tile-tournament" else ""
    assert files[f"{rules}.{lang}.pdf"].text == build(f"{rules} --copies 2 --lang {lang} {one_round}").text
    assert not any("400" in pdf.text for pdf in files.values())
    assert len(files[f"diploma.{lang}.pdf"]) == 3
    assert all("Cup" in files[f"{name}.{lang}.pdf"].text for name in (sheet, *PIECES))


def test_a_class_list_is_seated_once(run, write):
    names = write("class.txt", "\n".join(NAMES))
    assert run(f"build board-tournament --data {names} --group 3 --strict").exit_code == 0
    files = written()
    assert len(files["board.da.pdf"]) == len(files["table-card.da.pdf"]) == 3
    assert all(name in files[f"{piece}.da.pdf"].text for name in NAMES for piece in ("board", "seating-list"))


def test_a_list_of_names_is_not_taken_for_a_plan(refused, write):
    write("sign-up.csv", "Name\nÅse\nBo\n")
    said = refused("tile-tournament --data sign-up.csv --strict")
    assert "score-sheet gets no names" in said
    assert "printgen seat" in said


def test_a_round_is_reprinted_alone(run, write):
    run(f"build tile-tournament --data {write('plan.csv', PLAN)} --only round=2")
    assert set(written()) == {"score-sheet.da.round-2.pdf", "seating-list.da.round-2.pdf"}


def test_a_copy_of_a_job_prints_the_same(run, build, write):
    assert run("new tile-tournament mine.yaml").exit_code == 0
    data = f"--data {write('plan.csv', PLAN)}"
    assert build(f"mine.yaml {data}").data == build(f"tile-tournament {data}").data


@pytest.mark.parametrize("name", ["diploma", "tile-tournament"])
def test_a_file_comes_before_a_newer_built_in(build, write, name):
    write(name, "format: 1\nfront: [{text: My own}]")
    assert build(name).text == "My own"


def test_a_tile_tournament_has_cards_for_each_table_and_tiles_on_its_certificates(run, build, write):
    assert run(f"build tile-tournament --data {write('plan.csv', PLAN)} --up 2 --strict").exit_code == 0
    files = written()
    assert len(files["bonus-cards.da.pdf"]) == len(build("bonus-cards --copies 2"))
    assert files["bonus-cards.da.pdf"].text.count("+40") == 2 * build("bonus-cards").text.count("+40")
    assert files["diploma.da.pdf"].text == build("diploma --set places=3 --set emblem=tiles").text


@pytest.mark.parametrize("job", [job for job, _sheet, _rules in JOBS])
def test_a_note_and_large_print_reach_every_file(run, write, job):
    said = run(f"build {job} --data {write('plan.csv', PLAN)} --set note=Quay --set large-print=yes --strict")
    assert said.exit_code == 0, said.stderr
    for name, pdf in written().items():
        assert "Quay" in pdf.text, name
        # Only the note has a Q. Large cards lie on their side, where a letter's size is its width.
        sizes = [max(char["width"], char["height"]) for page in pdf for char in page.chars if char["text"] == "Q"]
        assert min(sizes) >= 13.99, name
