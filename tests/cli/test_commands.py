import inspect
import io
import json
import os
import queue
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import fontpkg_source_sans_3
import jsonschema
import pytest
import yaml
from PIL import Image

import printgen
from printgen.cli.main import main
from printgen.messages.problems import Report

PROJECT = Path(__file__).parents[2]
BUILT_INS = sorted(path.stem for path in (PROJECT / "templates").glob("*/*.yaml"))
PRINTGEN = [sys.executable, "-m", "printgen"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("bord", 'did you mean "board"? Or choose from board, board-slip'),
        ("board --paper A9", "A3, A4, A5, A6, Letter"),
        ("board --lang fr", "choose from da, en"),
        ("board --set title=Mine", 'board has no parameter "title"'),
        ("--set hexgon=5", 'did you mean "hexagon"?'),
        ("board --set slip=bak", 'did you mean "back"?'),
        ("board --set fields", "NAME=VALUE"),
        ("board --copies 0", "the least is 1"),
        ("board --margin 12", "has no unit"),
        ("board -o board.docx", "neither a folder nor a .pdf file"),
        ("score-sheet --players 3", "--set players=VALUE"),
        ("score-sheet cup.xlsx", "--data cup.xlsx"),
        ("score-sheet --set event=Club night", "needs quotes"),
        ("school", 'did you mean "school.yaml"?'),
    ],
)
def test_bad_usage(refused, write, line, message):
    write("school.yaml", "")
    assert message in refused(line, 2)


def test_spellings(build):
    usual = build("bonus-cards --lang en --paper letter --ink grey --set backs=yes --bleed 2.5mm")
    assert build("Bonus-Cards --lang EN --paper 8,5x11IN --ink Gray --set BACKS=Ja --bleed 2,5mm").data == usual.data


def test_the_environment_gives_defaults(run):
    settings = {"PRINTGEN_LANG": "en", "PRINTGEN_PAPER": "letter"}
    assert "board.en.pdf: 1 sheet, Letter" in run("build board", env=settings).stderr
    assert "board.da.pdf: 1 sheet, A3" in run("build board --lang da --paper a3", env=settings).stderr


def test_no_color(run):
    assert "\x1b[" in run("build bord", color=True).stderr
    assert "\x1b[" not in run("build bord", color=True, env={"NO_COLOR": "1"}).stderr


def test_list(run):
    assert all(name in run("list").stdout for name in BUILT_INS)
    listed = " ".join(run("list score-sheet").stdout.split())
    assert "max-draws=3 Tiles that a player may draw in a turn (from 1 up to 56)" in listed
    assert "(a list, with commas between its items; also called navne)" in listed


def test_list_groups_the_parameters_and_gives_the_seats_one_line(run, layout):
    mine = layout(
        "parameters:\n  bonus: {default: 5, section: House rules}\n  round: {column-only: yes}\n"
        "  names: {fills: [p1, p2, p3]}\n  p1: ''\n  p2: ''\n  p3: ''\n  sides: {fills: [home, away]}\n"
        "  home: ''\n  away: ''\n  title: Cup\nfront: [A]"
    )
    lines = [line.strip().split("  ")[0] for line in run(f"list {mine}").stdout.splitlines()[2:]]
    assert [line for line in lines if line] == [
        *("Parameters for --set, with their defaults:", "names=", "sides=", "title=Cup"),
        *("House rules:", "bonus=5"),
        *("Meant for the columns of a spreadsheet:", "round=", "p1 ... p3", "home, away"),
    ]


@pytest.mark.parametrize(
    ("words", "offers"),
    [
        ("build bo", ["board", "board-slip", "bonus-cards", "board-tournament"]),
        ("build board --set slip=b", ["slip=back"]),
    ],
)
def test_completion(words, offers):
    asking = {"COMP_WORDS": f"printgen {words}", "COMP_CWORD": str(len(words.split()))}
    environment = os.environ | asking | {"_PRINTGEN_COMPLETE": "bash_complete"}
    said = subprocess.run(PRINTGEN, env=environment, capture_output=True, text=True).stdout
    assert said.split() == [f"plain,{offer}" for offer in offers]


@pytest.mark.parametrize(("flag", "answer"), [("--help", "preview"), ("--version", printgen.__version__)])
def test_help_and_version_load_no_heavy_library(flag, answer):
    result = subprocess.run([sys.executable, "-X", "importtime", *PRINTGEN[1:], flag], capture_output=True, text=True)
    assert answer in result.stdout
    assert "click" in result.stderr
    assert not [name for name in ("reportlab", "pdfium", "harfbuzz", "xlsxwriter") if name in result.stderr]


@pytest.mark.skipif(os.name != "posix", reason="Windows has no openpty")
def test_progress_shows_on_a_terminal_and_not_in_a_pipe(run):
    screen, terminal = os.openpty()
    with subprocess.Popen([*PRINTGEN, "build", "score-sheet", "--copies", "600"], stderr=terminal):
        shown = b""
        while b"600 sheets" not in shown and b"rror" not in shown:
            shown += os.read(screen, 4096)
    os.close(screen)
    os.close(terminal)
    assert b"100%" in shown
    assert len(run("build score-sheet --copies 600").stderr.splitlines()) == 1


@pytest.mark.parametrize("name", BUILT_INS)
def test_a_copy_builds_the_same_pages(run, build, name):
    assert run(f"new {name} mine.yaml").exit_code == 0
    text = Path("mine.yaml").read_text(encoding="utf-8")
    assert text.startswith("# yaml-language-server: $schema=printgen.schema.json")
    assert "\ntexts:\n" in text
    jsonschema.validate(yaml.safe_load(text), json.loads(Path("printgen.schema.json").read_text()))
    for options in ("", "--lang en --paper letter --copies 2"):
        assert build(f"mine.yaml {options} --strict").data == build(f"{name} {options}").data


def test_new_never_overwrites(run, write):
    assert run(f"new board {write('mine.yaml', 'mine')}").exit_code == 1
    assert Path("mine.yaml").read_text() == "mine"


def test_the_schema_takes_the_examples_and_refuses_a_typo(run):
    schema = json.loads(run("schema").stdout)
    jsonschema.Draft7Validator.check_schema(schema)
    validator = jsonschema.validators.validator_for(schema)(schema)
    for path in [*(PROJECT / "examples").glob("*.yaml"), *(PROJECT / "templates").glob("*/*.yaml")]:
        validator.validate(yaml.safe_load(path.read_text(encoding="utf-8")))
    assert not validator.is_valid({"format": 1, "front": [{"grid": {"colums": 7, "rows": 6}}]})
    assert all(key["description"] for key in schema["properties"].values())


def test_a_new_language_is_one_file(run, build, write):
    run("new texts sv.yaml")
    text = Path("sv.yaml").read_text(encoding="utf-8").replace("language: en", "language: SV")
    write("sv.yaml", text.replace("Score sheet", "Poängblad").replace("  score-date: Date\n", ""))
    pdf = build("score-sheet --lang sv.yaml")
    assert "Poängblad" in pdf.text
    assert pdf.reader.root_object["/Lang"] == "sv"
    assert 'the text "score-date" is not given in "sv"' in pdf.notes


def test_preview(run):
    assert run("preview score-sheet --copies 4 --pages 1,3- --dpi 50").exit_code == 0
    names = sorted(path.name for path in Path("output").iterdir())
    assert names == [f"score-sheet.da.{page}.png" for page in (1, 3, 4, "contact")]
    with Image.open("output/score-sheet.da.1.png") as picture:
        assert picture.size == (414, 585)
        assert picture.convert("L").getextrema()[0] < 80
    assert run("preview board --pages 2").exit_code == 2


def test_watch_follows_every_file_and_survives_a_broken_save(write):
    good = "format: 1\nuse: [parts.yaml]\nparameters: {who: }\nfront: [part: head, label: $who, image: logo.png]\n"
    write("mine.yaml", good)
    write("parts.yaml", "format: 1\nparts: {head: [One]}")
    write("people.csv", "who\nBo")
    Image.new("RGB", (2000, 200), "red").save("logo.png")
    said = queue.Queue()

    def next_round():
        lines = iter(lambda: said.get(timeout=60), "Watching for changes. Ctrl-C stops.\n")
        return "".join(lines), Path("output/mine.en.1.png").read_bytes()

    command = [*PRINTGEN, "preview", "mine.yaml", "--data", "people.csv", "--watch"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        listener = threading.Thread(target=lambda: [said.put(line) for line in process.stderr])
        listener.start()
        try:
            pictures = [next_round()[1]]
            write("mine.yaml", "format: 1\nfront: [")
            message, picture = next_round()
            assert "error:" in message
            assert picture == pictures[0]
            for save in (
                lambda: write("mine.yaml", good.replace("part: head", "part: head, More")),
                lambda: write("parts.yaml", "format: 1\nparts: {head: [Another]}"),
                lambda: write("people.csv", "who\nSøren"),
                lambda: Image.new("RGB", (2000, 300), "blue").save("logo.png"),
            ):
                save()
                pictures.append(next_round()[1])
        finally:
            process.terminate()
            listener.join()
    assert len(set(pictures)) == 5


def test_the_python_interface(build, capsys):
    settings = {"names": ["Holm, Åse", "Bo"], "binding": "20mm"}
    (pad,) = printgen.build("score-sheet", lang="en", copies=4, up=2, stack=True, set=settings)
    assert (pad.path, pad.sheets, pad.pages) == (Path("output/score-sheet.en.pdf"), 2, 2)
    assert "of its 15 rows" in pad.warnings[0]
    assert capsys.readouterr() == ("", "")
    same = build("score-sheet --lang en --copies 4 --up 2 --stack --set binding=20mm --set 'names=Holm, Åse;Bo'")
    assert pad.path.read_bytes() == same.data
    with pytest.raises(printgen.PrintgenError, match='did you mean "board"'):
        printgen.build("bord")


def test_python_takes_what_the_command_takes():
    options = {option.name for option in main.commands["build"].params}
    assert set(inspect.signature(printgen.build).parameters) == options
    assert Path(printgen.__file__).with_name("py.typed").exists()


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"set": ["a"]}, "set takes a dict"),
        ({"output": io.BytesIO()}, "output takes text, a number or a path, not BytesIO"),
        ({"set": {"names": {"Åse", "Bo"}}}, "set names takes a list"),
        ({"set": {"event": b"Cup"}}, "not bytes"),
        ({"paper": (210, 297)}, "paper takes text"),
    ],
)
def test_python_says_which_types_it_takes(folder, keywords, message):
    with pytest.raises(TypeError, match=message):
        printgen.build("score-sheet", **keywords)
    assert not list(folder.iterdir())


def test_several_fonts_serve_in_order(build, font):
    first, second = font("a.ttf", "李"), font("b.ttf", "李王")
    (page,) = build(f"score-sheet --set names=李,王 --font {first} --font {second}")
    faces = {char["text"]: char["fontname"] for char in page.chars if "Wedge" in char["fontname"]}
    assert list(faces) == ["李", "王"]
    assert faces["李"] != faces["王"]


def test_watch_removes_the_pictures_of_pages_that_are_gone(run, layout, write, monkeypatch):
    def twice(draw):
        draw(Report())
        layout("front: [One]")
        draw(Report())

    monkeypatch.setattr("printgen.cli.watching.watch", twice)
    write("output/mine.en.3.png", "somebody else's")
    assert run("preview --watch " + layout("front: [One]\nback: [Two]")).exit_code == 0
    assert sorted(path.name.split(".")[2] for path in Path("output").iterdir()) == ["1", "3", "contact"]


def test_the_font_is_found_in_a_folder_with_brackets(folder):
    shutil.copytree(Path(fontpkg_source_sans_3.__file__).parent, folder / "games [2026]" / "fontpkg_source_sans_3")
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(folder / "games [2026]"), str(PROJECT)])}
    assert subprocess.run([*PRINTGEN, "check", "board"], env=environment, capture_output=True).returncode == 0
