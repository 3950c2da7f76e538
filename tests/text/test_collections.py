"""The choice of a face in a font collection."""

from pathlib import Path

import pytest
from fontTools.ttLib import TTCollection, TTFont


@pytest.fixture(autouse=True)
def collection(font):
    faces = TTCollection()
    for name in ("Wedge JP", "Wedge Mono SC", "Wedge SC"):
        face = TTFont(font(f"{name}.ttf", "李"))
        face["name"].setName(name, 4, 3, 1, 0x409)
        face["name"].removeNames(nameID=6)
        face["name"].setName(name.replace(" ", ""), 6, 3, 1, 0x409)
        faces.fonts.append(face)
    faces.save("all.ttc")


def face_of(pdf):
    return pdf[0].chars[0]["fontname"].partition("+")[2]


@pytest.mark.parametrize(("choice", "face"), [("sc", "WedgeSC"), ("1", "WedgeMonoSC"), ("Wedge JP", "WedgeJP")])
def test_a_face_is_chosen_by_name_or_number(build, layout, choice, face):
    pdf = build(layout("front: [李]") + f" --font 'all.ttc#{choice}'")
    assert face_of(pdf) == face
    assert "several fonts" not in pdf.notes


def test_a_note_says_how_to_choose(build, layout):
    pdf = build(layout("front: [李]") + " --font all.ttc")
    assert face_of(pdf) == "WedgeJP"
    assert "all.ttc#1" in pdf.notes
    assert '2 "Wedge SC"' in pdf.notes


def test_an_unknown_face_is_refused(refused, layout):
    assert 'all.ttc has no face "KR"' in refused(layout("front: [李]") + " --font all.ttc#KR")


def test_a_file_may_have_the_sign_in_its_name(build, layout):
    Path("Wedge SC.ttf").rename("v1.0#2.ttf")
    assert face_of(build(layout("front: [李]") + " --font v1.0#2.ttf")) == "Wedge"


def test_a_saved_job_keeps_the_face(build, run, layout):
    assert run(f"build {layout('front: [李]')} --font all.ttc#SC --save-job job.yaml").exit_code == 0
    assert face_of(build("job.yaml")) == "WedgeSC"


def test_a_layout_chooses_a_face(build, layout):
    fonts = "fonts: {own: {regular: all.ttc, bold: Wedge JP.ttf, face: SC}}\n"
    assert face_of(build(layout(fonts + "front: [{text: 李, style: {font: own}}]"))) == "WedgeSC"
