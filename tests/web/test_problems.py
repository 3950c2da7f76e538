"""What a person can get wrong in a field or an upload is told in their language, and in the page's terms."""

import os
import re
import shutil
import zipfile
from contextlib import chdir
from pathlib import Path

import pytest
import xlsxwriter
from files import write_file, write_font
from PIL import Image

from printgen.definition import catalogue
from printgen.definition.layout import load_layout
from printgen.job.build import make
from printgen.job.request import read_job
from printgen.messages.message import English, Joined, LayoutLabel, Pattern, Reworded
from printgen.messages.problems import PrintgenError, Report
from printgen.messages.translation import LANGUAGES, translated
from printgen.tables.spreadsheets import Spreadsheet
from printgen.tournament.seat import read_seat_options, seat
from printgen.tournament.summary import summary_lines
from printgen.web.server.uploads import Uploads
from printgen.web.views.problems import ProblemPresenter

# No value or upload here has any of these words, so one that is left was never translated.
ENGLISH = re.compile(r"(?<!-)\b(a|an|the|is|are|has|it|of|and|or|not|no|with|use|to|more|rows?|width|height)\b(?!-)")
LONG = "W" * 150
TEXTS = {
    "names.csv": "navn\nAnn\nBo\nCy\nDan\nEva\n",
    "one.csv": "Ann\n",
    "empty.csv": "",
    "headings.csv": "player1;player2\n",
    "quote.csv": 'player1;player2\n"Ann;Bo\nCy;Dan\n',
    "swallowed.csv": 'player1;player2\n"Ann;Bo\nCy";Dan\nEva;Finn\n',
    "wide.csv": "player1;player2\nAnn;Bo;Cy\n",
    "twice.csv": "round;player1;player2\n1;Ann;Bo\n1;Ann;Cy\n",
    "namesakes.csv": "navn\nAnn\nBo\nAnn\n",
    "same.csv": "player1;player1\nAnn;Bo\n",
    "strays.csv": "Klubaften\n\nplayer1;player2;qty;evnt;player9;;Navn\nAnn;Bo;2;x;Cy;y;Dan\nTotal: 2\n",
    "repeats.csv": "player1;player2\nAnn;Bo\nplayer1;player2\nplayer2;player1\nCy;Dan\n",
    "numbers.csv": "players;copies\n" + "Ann;1\n" * 12 + "3;1,5\n9;1\n",
    "none.csv": "player1;player2;copies\nAnn;Bo;0\n",
    "lone.csv": "player1\nAnn\n",
    "both.csv": "names;player1\nAnn, Bo;Cy\n",
    "cells.csv": "Ann;Bo\nCy;Dan\n",
    "form.csv": "Navn;Klub;table;Navn 2\nAnn;X;1;Eva\n;Y;1;\nBo;Z;2;\nSide 1\n",
    "clubs.csv": "navn;klub\nAnn;X\nBo;X\nCy;X\nDan;X\nEva;Y\n",
    "long.csv": f"player1;player2\n{LONG * 2};Bo\n李;Cy\n",
    "gaps.csv": "round;table;player1;player2\n1;1;Ann;Bo\n1;;Cy;Dan\n",
    "plan.csv": "round;table;player1;player2;x\n1;1;Ann;Bo;\n1;2;Cy;Dann;\n2;1;Ann;Cy;\n",
    "rounds.csv": "round;table;player1;player2\nx;1;Ann;Bo\n;2;Cy;Dan\n",
    "outside.csv": "player1;player2;logo\nAnn;Bo;../logo.png\n",
    "text.xlsx": "Ann",
    "broken.xlsx": "PK Ann",
    "binary.csv": "\0\0",
}
SPREADSHEETS = [*TEXTS, "latin.csv", "sheets.xlsx", "far.xlsx", "xlsb.xlsx", "missing.csv"]


def write_uploads():
    for name, text in TEXTS.items():
        write_file(name, text)
    write_file("latin.csv", "player1;player2\nSøren;Åse\n", "cp1252")
    with xlsxwriter.Workbook("sheets.xlsx") as book:
        for name in ("Hold 1", "Hold 2"):
            sheet = book.add_worksheet(name)
            for row, cells in enumerate([("player1", "player2"), ("Ann", "Bo"), ("Cy", "Dan"), ("Eva", "Finn")]):
                sheet.write_row(row, 0, cells)
            sheet.set_row(2, options={"hidden": True})
            sheet.write_formula(1, 2, "=1/0", value="#DIV/0!")
    with xlsxwriter.Workbook("far.xlsx", {"constant_memory": True}) as book:
        sheet = book.add_worksheet()
        sheet.write(0, 0, "navn")
        sheet.write(900_000, 0, "Ann")
    with zipfile.ZipFile("xlsb.xlsx", "w") as archive:
        archive.writestr("xl/workbook.bin", "")
    Image.new("RGB", (8, 8)).save("coarse.png")
    Image.radial_gradient("L").resize((900, 900)).save("whole.png")
    Path("short.png").write_bytes(Path("whole.png").read_bytes()[:2000])
    write_font("spare.ttf", "李")


@pytest.fixture(scope="module")
def uploads(tmp_path_factory):
    with chdir(tmp_path_factory.mktemp("uploads")):
        write_uploads()
        return Path.cwd()


@pytest.fixture(autouse=True)
def folder_with_uploads(uploads, folder):
    shutil.copytree(uploads, folder, dirs_exist_ok=True, copy_function=os.link)


def problems_of(layout, **options):
    report = Report()
    try:
        make(read_job([layout], {"lang": "en", **options}, report), report)
    except PrintgenError as failure:
        return report.problems_with(failure)
    return list(report.problems)


def untranslated(text):
    """The parts that are the same in every language, and a layout's words that the catalogue lacks."""
    if isinstance(text, Reworded):
        yield from untranslated(text.for_page)
    elif isinstance(text, Joined | Pattern):
        for part in (text.separator, *text.parts) if isinstance(text, Joined) else text.values.values():
            yield from untranslated(part)
    elif isinstance(text, str | English) or (isinstance(text, LayoutLabel) and translated(text, "da") == str(text)):
        yield str(text)


def check_words(text):
    assert not (text and isinstance(text, str | English))
    # "yes, no" are choices to type, as they are.
    assert not [part for part in untranslated(text) if ENGLISH.search(part.replace("yes, no", ""))], text
    for language in LANGUAGES:
        assert not re.search("--|`", translated(text, language))


def check(problems):
    for problem in problems:
        check_words(problem.message)
        check_words(problem.hint)
    return problems


BAD_OPTIONS = {
    "paper": ["A9", "A6x", "10x10mm", "60x60mm", "0x9mm"],
    "margin": ["5", "5km", "x", "-1mm", "9999mm", "90mm", "200mm"],
    "copies": ["x", "0", "1.000", "1,5", "9999999"],
    "start": ["-1"],
    "up": ["x", "500", "3x", "40x40", "9x9"],
    "skip": ["x", "1"],
    "size": ["x", "2x2mm", "20x20mm", "A3"],
    "bleed": ["30mm"],
    "duplex": ["x", "long"],
    "back_offset": ["1mm", "20mm,0mm", "1mm,1mm"],
    "side": ["back"],
    "fold": ["x", "gutter"],
    "poster": ["2", "1x1", "99x1"],
    "only": [{"x": "1"}, {"round": "9"}],
    "group": ["3"],
    "column": [{"name": "Navn"}],
    "lang": ["xx"],
    "font": [["names.csv"], ["spare.ttf"], ["missing.ttf"]],
}


@pytest.mark.parametrize(("option", "value"), [(name, one) for name, values in BAD_OPTIONS.items() for one in values])
def test_a_bad_option(option, value):
    problems = check(problems_of("score-sheet", **{option: value}))
    assert problems
    assert all(option in (problem.option, *problem.causes) for problem in problems)


@pytest.mark.parametrize(
    "options",
    [
        {"poster": "2x2", "up": "2"},
        {"poster": "2x2", "paper": "piece"},
        {"poster": "2x2", "paper": "50x50mm"},
        {"paper": "piece", "stack": True},
        {"fold": "booklet", "stack": True},
        {"fold": "gutter", "side": "back"},
        {"up": "8", "bleed": "20mm", "crop_marks": True, "paper": "A6"},
        {"set": {"players": "2", "names": "Ann, Bo, Cy"}},
        {"set": {"names": "Ann"}},
        {"set": {"names": "Ann;" * 30}},
        {"set": {"event": "x" * 10_001}},
        {"set": {"event": "\x07"}},
        {"set": {"evnt": "x"}},
        *({"set": {"logo": name}} for name in ("names.csv", "coarse.png", "short.png", "missing.png")),
        {"data": "names.csv", "group": "30"},
        {"data": "names.csv", "group": "3", "set": {"table": "7"}},
        {"data": "names.csv", "group": "3", "column": {"event": "navn"}},
        {"data": "names.csv", "column": {"player1": "nvn"}},
        {"data": "names.csv", "column": {"name": "navn"}},
        {"data": "twice.csv", "column": {"player1": "player2"}},
        {"data": "twice.csv", "only": {"round": ["1", "2"]}},
        {"data": "twice.csv", "copies": "99999"},
    ],
    ids=lambda options: str(options)[:60],
)
def test_fields_that_do_not_go_together(options):
    assert check(problems_of("score-sheet", **options))


@pytest.mark.parametrize(
    "body", ["<g>", "<text>x</text>", '<rect width="x"/>', '<circle r="1e99"/>', "<g>" * 200, "<g/>" * 20_001], ids=len
)
def test_an_svg_that_is_refused(svg, body):
    assert check(problems_of("score-sheet", set={"logo": svg(body, name="logo.svg")}))


@pytest.mark.parametrize("layout", catalogue.layouts())
def test_too_little_room(layout):
    ways = [{"paper": "30x30mm"}, {"up": "6"}, {"margin": "60mm"}]
    assert check([problem for options in ways for problem in problems_of(layout, **options)])


@pytest.mark.parametrize("layout", catalogue.layouts())
def test_bad_values_of_each_kind_of_parameter(layout):
    parameters = load_layout(catalogue.layouts()[layout], Report()).parameters
    for kind, name in {spec.kind: name for name, spec in reversed(parameters.items())}.items():
        for value in {"text": [LONG], "list": [f"{LONG}, 李"], "length": ["1mm", "900mm"]}.get(kind, ["x"]):
            check(problems_of(layout, set={name: value}))


@pytest.mark.parametrize(
    ("layout", "options"),
    [
        ("board", {"set": {"slip": "back", "backs": "yes"}}),
        ("board", {"set": {"names": "Ann, Bo, Cy, Dan"}}),
        ("board", {"paper": "A5"}),
        ("board", {"side": "back"}),
        ("diploma", {"set": {"place": "1", "places": "3"}}),
    ],
)
def test_a_built_ins_own_refusals_and_notes(layout, options):
    assert check(problems_of(layout, **options))


@pytest.mark.parametrize("name", ["names.csv", "binary.csv", "latin.csv"])
def test_a_text_that_is_not_the_original(name):
    assert check(problems_of("board-slip", set={"original": name}))


@pytest.mark.parametrize("name", SPREADSHEETS)
def test_a_bad_spreadsheet(name):
    ways = [("score-sheet", None), ("score-sheet", "3"), ("diploma", None), ("table-card", None)]
    assert check([problem for layout, group in ways for problem in problems_of(layout, data=name, group=group)])


@pytest.mark.parametrize("job", catalogue.jobs())
@pytest.mark.parametrize("options", [{"data": "names.csv"}, {"data": "gaps.csv"}, {"data": "twice.csv", "up": "9"}])
def test_a_tournament(job, options):
    assert check(problems_of(job, **options))


def told_of_seating(names, keep=None, **options):
    report = Report()
    try:
        seating = seat(
            Spreadsheet(Path(names), "en"), read_seat_options(**options), keep and Spreadsheet(Path(keep), "en"), report
        )
    except PrintgenError as failure:
        return check(report.problems_with(failure))
    for line in summary_lines(seating.summary):
        check_words(line)
    return [*check(list(report.problems)), *summary_lines(seating.summary)]


@pytest.mark.parametrize("name", SPREADSHEETS)
def test_seating_from_any_file(name):
    assert told_of_seating(name, rounds=2)
    assert told_of_seating(name, apart=["klub"], group=2, rounds=6)
    assert told_of_seating("names.csv", keep=name, played=1)


@pytest.mark.parametrize(
    "options",
    [{"rounds": "x"}, {"played": 1}, {"keep": "plan.csv"}, *({"keep": "plan.csv", "played": n} for n in (2, 3))],
)
def test_seating_with_a_bad_field(options):
    assert told_of_seating("names.csv", **options)


def advice(layout, **options):
    return make(read_job([layout], {"lang": "en", **options}, Report()), Report())[0].advice


@pytest.mark.parametrize(
    "options",
    [
        {"paper": "piece"},
        {"poster": "2x2"},
        {"poster": "actual"},
        {"poster": "2x1", "no_guides": True},
        {"fold": "booklet", "copies": "70", "duplex": "none"},
        {"fold": "gutter", "set": {"slip": "back"}},
        {"paper": "A3", "up": "2", "stack": True, "crop_marks": True},
        *({"set": {"slip": "back"}, "side": side} for side in (None, "front", "back")),
    ],
)
def test_the_advice(options):
    check_words(advice("board", **options))


def test_the_advice_in_words():
    words = advice("score-sheet", paper="8.5x10in", copies=2, up=1)
    assert str(words) == "2 sheets, 215.9x254 mm portrait. Print at actual size on one side."
    assert (
        translated(words, "da") == "2 ark, 215,9x254 mm på højkant. Print enkeltsidet i faktisk størrelse (100\u00a0%)."
    )


def test_a_problem_names_the_controls():
    problem = problems_of("score-sheet", set={"players": "2", "names": "Ann, Bo, Cy"})[0]
    assert problem.causes == ("set players",)
    assert translated(problem.message, "da", {"set players": "Spillere"}) == "»Spillere« er 2, men der er 3 navne"
    problem = problems_of("score-sheet", poster="2x2", up=2)[0]
    assert (
        ProblemPresenter("da", Uploads(Path("uploads")), {}, {}).translate(problem.hint)
        == "nulstil »Pr. ark«, eller nulstil »Plakat«"
    )


def test_a_layouts_own_words_are_no_pattern(layout):
    mine = layout("refuse: {message: 'no {such} thing', hint: '{0}'}\nfront: [text: x]")
    problem = problems_of(mine)[0]
    assert (translated(problem.message, "da"), translated(problem.hint, "da")) == ("mine: no {such} thing", "{0}")


def test_a_mistake_in_a_layout_stays_english(layout):
    problems = problems_of(layout("front: [{text: x, width: 12, algn: left}]"))
    assert problems
    for problem in problems:
        assert (translated(problem.message, "da"), translated(problem.hint, "da")) == (
            str(problem.message),
            str(problem.hint),
        )
