"""An option is declared once, and reaches the command, job files, Python and the page from there."""

import inspect
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader

import printgen
from printgen.job.job import read_output
from printgen.job.options import OPTIONS
from printgen.messages.problems import UsageError

PROJECT = Path(__file__).parents[2]
RELEASED = """output format dpi lang paper margin set copies start seed data column group only up stack crop_marks
no_guides bleed duplex back_offset side fold poster ink font save_job strict"""


def test_build_shows_each_released_keyword_and_refuses_others():
    parameters = inspect.signature(printgen.build).parameters
    for name in RELEASED.split():
        assert parameters[name].kind == inspect.Parameter.KEYWORD_ONLY
        assert f"{name}: {OPTIONS[name].help}" in printgen.build.__doc__
    assert [str(parameters[name]) for name in ("copies", "stack")] == [
        "copies: int | None = None",
        "stack: bool = False",
    ]
    for unknown in ("copys", "destination", "is_die_cut", "layouts"):
        with pytest.raises(TypeError, match=f"unexpected keyword argument '{unknown}'"):
            printgen.build("score-sheet", **{unknown: None})


def test_a_declaration_names_only_options_that_exist():
    rules = [rule for option in OPTIONS.values() for rule in (*option.clashes, option.requires) if rule]
    assert rules
    assert {rule.other for rule in rules} <= OPTIONS.keys()


SETTINGS = ["up=1", "up=2", "stack=yes", "bleed=3mm", "bleed=0mm", "crop_marks=yes", "no_guides=yes", "duplex=long"]
SETTINGS += ["duplex=none", "side=back", "back_offset=1mm,0mm", "fold=gutter", "paper=piece", "paper=A5", "margin=9mm"]
CLASHES = {
    "fold=gutter": "duplex=long side=back back_offset=1mm,0mm paper=piece",
    "fold=booklet": "up=1 up=2 stack=yes paper=piece",
    "paper=piece": "up=2 stack=yes fold=gutter",
    "poster=2x2": "up=1 up=2 stack=yes bleed=3mm crop_marks=yes duplex=long side=back back_offset=1mm,0mm "
    "fold=gutter paper=piece",
}


@pytest.mark.parametrize("first", CLASHES)
def test_exactly_these_options_clash(first):
    refused = []
    for second in SETTINGS:
        try:
            read_output([], dict(setting.split("=") for setting in (first, second)))
        except UsageError:
            refused.append(second)
    assert refused == CLASHES[first].split()


DECLARATION = """
    shout: Annotated[
        bool, switch("Titles the PDF in capitals.", control=Control(_("Shout")), clashes=(_POSTER,))
    ] = False
"""
TRIAL = """
from pathlib import Path
from click.testing import CliRunner
import printgen
from printgen.cli.main import main
from printgen.web.app import create_app

printgen.build("calibration", shout=True, output="python.pdf", save_job="job.yaml")
printgen.build("job.yaml", output="job.pdf")
CliRunner().invoke(main, "build calibration --shout -o command.pdf")
print(CliRunner().invoke(main, "build calibration --shout --poster 2x2").stderr)
page = create_app(Path("uploads").absolute()).test_client()
address = page.get("/paper/calibration").location.partition("?")[0]
print(page.get(f"{address}?ui=da").text)
page.post(f"{address}field", data={"field": "calibration shout", "value": "yes"})
[saved] = Path("occasions").glob("*/job.yaml")
printgen.build(saved, output="page")
"""


def test_a_new_option_takes_three_files(folder):
    for name in ("printgen", "templates"):
        shutil.copytree(PROJECT / name, folder / name)
    additions = {
        "press/options.py": DECLARATION,
        "messages/locales/da/press.po": '\nmsgid "Shout"\nmsgstr "Versaler"\n',
    }
    for name, text in additions.items():
        with (folder / "printgen" / name).open("a", encoding="utf-8") as file:
            file.write(text)
    effect = folder / "printgen/job/build.py"
    code = effect.read_text("utf-8").replace("Metadata(title,", "Metadata(title.upper() if press.shout else title,")
    effect.write_text(code, "utf-8")

    trial = subprocess.run([sys.executable, "-X", "utf8", "-c", TRIAL], capture_output=True, encoding="utf-8")

    assert trial.returncode == 0, trial.stderr
    for name in ("python.pdf", "job.pdf", "command.pdf", "page/two-sided.pdf"):
        assert PdfReader(name).metadata.title.isupper()
    assert "so it does not go with --shout" in trial.stdout
    assert '<input type="checkbox" id="field-calibration--shout"' in trial.stdout
    assert '<label for="field-calibration--shout">Versaler</label>' in trial.stdout
