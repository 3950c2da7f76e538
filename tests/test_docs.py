"""Every example in the manual and in examples/ builds, and the reference is what the code says."""

import re
import shutil
import textwrap
from pathlib import Path

import pytest
from organiser import type_points

from docs import update

PROJECT = Path(__file__).parent.parent
PAGES = {path.relative_to(PROJECT).as_posix(): path.read_text("utf-8") for path in update.pages()}


def blocks(text, kind):
    found = re.findall(rf"^ *```{kind}\n(.*?)^ *```", text, re.DOTALL | re.MULTILINE)
    return [textwrap.dedent(block) for block in found]


@pytest.fixture(autouse=True)
def files_of_the_manual(folder, write, font):
    update.draw_logo(folder / "logo.png")
    font("school.ttf", "Char ")
    for text in PAGES.values():
        for name, content in update.named_files(text):
            write(name, content)


LAYOUTS = {f"{name}-{index}": block for name, text in PAGES.items() for index, block in enumerate(blocks(text, "yaml"))}


@pytest.mark.parametrize("name", LAYOUTS)
def test_layouts_in_the_manual(build, write, name):
    text = LAYOUTS[name]
    whole = text if text.startswith("format:") else "format: 1\nfront:\n" + textwrap.indent(text, "  ")
    assert build(f"{write('example.yaml', whole)} --strict")[0].ink()


@pytest.mark.parametrize("name", [name for name, text in PAGES.items() if "```sh" in text])
def test_commands_in_the_manual(run, name):
    lines = [line.split("  #")[0] for block in blocks(PAGES[name], "sh") for line in block.splitlines()]
    for line in (line for line in lines if not line.startswith("python3 ")):
        result = run(line.removeprefix("printgen "))
        assert result.exit_code == 0, result.stderr
        assert "warning" not in result.stderr
        if "--by-standing" in line:  # the reader then types in that round's points
            type_points(re.search(r"-o (\S+)", line)[1])


def test_python_in_the_manual(capsys):
    (example,) = blocks(PAGES["docs/commands.md"], "python")
    exec(example, {})
    assert "score-sheet.en.pdf 10 " in capsys.readouterr().out


@pytest.mark.parametrize("name", [name for name, text in PAGES.items() if update.GENERATED.search(text)])
def test_the_generated_lists_are_up_to_date(name):
    assert update.updated(PAGES[name]) == PAGES[name], "run python docs/update.py"


def test_the_reference_has_every_element_once():
    found = [name for text in PAGES.values() for kind, name in update.GENERATED.findall(text) if kind == "keys"]
    assert sorted(found) == sorted(update.SPECS)


def links(name):
    """Return the file and the anchor of each link on a page."""
    page = PROJECT / name
    found = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", PAGES[name])
    return [((page.parent / file if file else page).resolve(), anchor) for file, anchor in found]


def anchors(page):
    prose = re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)
    headings = re.findall(r"^#+ (.*)", prose, re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("name", PAGES)
def test_links_lead_to_a_file_and_a_heading(name):
    for file, anchor in links(name):
        assert file.exists()
        assert not anchor or anchor in anchors(file), file


def test_the_readme_links_to_every_page():
    linked = {file for file, _ in links("README.md")}
    assert {page.resolve() for page in update.pages() if page.name != "README.md"} <= linked


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("yatzy", "Full house"),
        ("battleship", "A B C D E F G H I J"),
        ("dots-and-boxes", "Dots and boxes"),
        ("hex", "Hex"),
        ("snakes-and-ladders", "Finish"),
        ("go", "A B C D E F G H J"),
        ("tuck-box", "Bonus cards"),
        ("morris", "Nine Men’s Morris"),
        ("deck", "Copenhagen"),
        ("creatures", "Ink Trickster"),
        ("bingo", "Card 30"),
        ("tokens", "coins"),
        ("raffle", "No. 0100"),
    ],
)
def test_examples(build, folder, name, words, paper):
    """By the first command in each file's opening comment."""
    shutil.copytree(PROJECT / "examples", folder, dirs_exist_ok=True)
    command = re.search("printgen build (.*)", Path(f"{name}.yaml").read_text("utf-8"))[1]
    pdf = build(f"{command} --paper {paper} --lang en --strict")
    assert words in pdf.text
    assert pdf[0].clear_edge() >= 5.7
