"""What holds for every built-in layout, and for every PDF."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from pairs import every_pair
from reading import Pdf

KIT = ["board", "board-slip", "score-sheet", "bonus-cards", "tile-rules"]
BUILT_INS = [*KIT, "tile-set", "calibration"]
PAPERS = {"A4": [210, 297], "Letter": [215.9, 279.4]}


def test_a_bare_build_writes_the_kit_in_both_languages(run):
    result = run("build")
    names = {f"{layout}.{language}.pdf" for layout in KIT for language in ("da", "en")}
    assert {path.name for path in Path("output").iterdir()} == names
    assert result.stdout == ""
    assert len(result.stderr.splitlines()) == len(names)
    assert "board.da.pdf: 1 sheet, A4 landscape. Print at actual size" in result.stderr


@every_pair(name=BUILT_INS, language=["da", "en"], paper=PAPERS)
def test_built_ins_are_fit_to_print(build, name, language, paper):
    pdf = build(f"{name} --lang {language} --paper {paper} --strict")
    assert "note" not in pdf.notes
    assert len(pdf) == (1 if name in KIT else 2)
    assert pdf.reader.root_object["/Lang"] == language
    assert pdf.reader.metadata.title not in ("", "untitled", name)
    assert pdf.preferences["/PrintScaling"] == "/None"
    assert not pdf.objects(Subtype="/Image")
    assert not re.search(r"\$|\*\*", pdf.text)
    for page in pdf:
        assert sorted(page.size) == pytest.approx(PAPERS[paper], abs=0.01)
        assert page.clear_edge() >= 5.7
        assert min(char["size"] for char in page.chars if char["matrix"][1] == 0) >= 6.99
        assert min(shape["linewidth"] for shape in page.shapes if shape["stroke"]) >= 0.25
    fonts = pdf.objects(Type="/Font")
    assert all("/FontFile2" in descriptor for descriptor in pdf.objects(Type="/FontDescriptor"))
    assert {font["/BaseFont"][1:] for font in fonts} == {char["fontname"] for page in pdf for char in page.chars}


@every_pair(
    paper=PAPERS,
    language=["da", "en"],
    job=[
        "board --set fields=1",
        "board --set fields=5 --set slip=back",
        "board --set backs=yes --set slip=separate",
        "score-sheet --set players=2 --up 2 --set cover=yes --set binding=12mm --copies 3",
        "score-sheet --set players=3 --up 2 --crop-marks",
        "score-sheet --up 4 --set cover=yes --copies 3",
        "score-sheet --up 3",
        "bonus-cards --set backs=yes --bleed 3mm --set hexagon=999 --set target=99999",
        "calibration --set orientation=landscape",
    ],
)
def test_variants_keep_clear_of_the_edge(build, job, language, paper):
    pdf = build(f"{job} --lang {language} --paper {paper} --strict")
    assert min(page.clear_edge() for page in pdf if page.ink()) >= 5.7


def test_two_processes_write_the_same_bytes():
    def kit(seed):
        command = [sys.executable, "-m", "printgen", "build", "--copies", "2", "-o", "-"]
        return subprocess.run(
            command, env=os.environ | {"PYTHONHASHSEED": seed}, capture_output=True, check=True
        ).stdout

    first = kit("1")
    assert first == kit("2")
    assert len(Pdf(first)) >= 10


@pytest.mark.parametrize("language", ["da", "en"])
@pytest.mark.parametrize("name", ["score-sheet", "score-sheet --up 4", "bonus-cards", "tile-rules"])
def test_house_rules_change_all_material_alike(build, name, language):
    rules = "bridge=41 hexagon=55 double-hexagon=66 triple-hexagon=77 going-out=33 draw-penalty=-7 pass-penalty=12"
    settings = " ".join(f"--set {rule}" for rule in [*rules.split(), "target=500", "max-draws=8"])
    text = build(f"{name} --lang {language} {settings}").text
    text = re.sub(r"(?:koster|koster det|costs) (?=\d)", "−", text)
    text = re.sub(r"(?:får også|also score) (?=\d)", "+", text)
    assert set(re.findall(r"[+−]\d+", text)) == {"+41", "+55", "+66", "+77", "+33", "−7", "−12"}
    assert "500" in text
    assert "400" not in text
    assert re.search("(højst|at most|no more than) 8", text)


def test_hands_and_title_are_house_rules_too(build):
    pdf = build("tile-rules --lang en --set hand-two=11 --set hand-more=6 --set title=Triangles")
    assert "Two players take 11 tiles each" in pdf.text
    assert "With more players, take 6 each" in pdf.text
    assert pdf.reader.metadata.title == "Triangles: Rules"


@every_pair(name=["board-slip", "tile-rules"], language=["da", "en"], paper=PAPERS)
def test_large_print_has_every_word_in_14_pt(build, name, language, paper):
    large = build(f"{name} --lang {language} --paper {paper} --set large-print=yes --strict")
    assert min(char["size"] for page in large for char in page.chars) >= 13.99
    assert set(build(f"{name} --lang {language}").text.split()) <= set(large.text.split())
