"""Every example in the manual and in examples/ builds, and the reference is what the code says."""

import re
import shutil
import textwrap
from pathlib import Path

import pytest

from docs import update

PROJECT = Path(__file__).parent.parent
PAGES = {path.name: path.read_text("utf-8") for path in [PROJECT / "README.md", *sorted(PROJECT.glob("docs/*.md"))]}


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


def test_python_in_the_manual(capsys):
    (example,) = blocks(PAGES["commands.md"], "python")
    exec(example, {})
    assert "score-sheet.en.pdf 10 " in capsys.readouterr().out


@pytest.mark.parametrize("name", ["reference.md", "commands.md"])
def test_the_tables_are_up_to_date(name):
    assert update.updated(PAGES[name]) == PAGES[name], "run python docs/update.py"


def test_the_reference_has_every_element():
    assert {name for _, name in update.GENERATED.findall(PAGES["reference.md"])} == set(update.SPECS)


@pytest.mark.parametrize("name", PAGES)
def test_links_lead_somewhere(name):
    folder = PROJECT if name == "README.md" else PROJECT / "docs"
    assert [link for link in re.findall(r"\]\(([^)#]+)", PAGES[name]) if not (folder / link).exists()] == []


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
