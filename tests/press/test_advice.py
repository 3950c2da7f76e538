"""What a build says of printing, and of options that did nothing."""

import pytest

PLAIN = "piece: {size: 60x40mm}\nfront: [Front]"
BACKED = f"{PLAIN}\nback: [Back]"


@pytest.mark.parametrize(
    ("options", "note"),
    [
        ("--stack --up 1 --copies 4", "--stack changes nothing, as a sheet holds one piece"),
        ("--stack --copies 4", "--stack changes nothing, as the pieces fit on one sheet"),
        ("--paper piece --margin 9mm", "--margin changes nothing"),
        ("--paper piece --no-guides", "--no-guides changes nothing"),
        ("--side front --back-offset 1mm,1mm", "--back-offset changes nothing, as only the fronts"),
    ],
)
def test_an_option_that_does_nothing_gets_a_note(build, layout, options, note):
    assert note in build(f"{layout(BACKED)} {options} --strict").notes


def test_options_that_do_something_get_no_note(build, layout):
    options = "--stack --up 2 --copies 4 --margin 9mm --no-guides --back-offset 1mm,1mm --duplex short"
    assert "note:" not in build(f"{layout(BACKED)} {options}").notes


@pytest.mark.parametrize("option", ["--fold gutter", "--back-offset 1mm,1mm", "--duplex short", "--side back"])
def test_a_layout_that_an_option_for_backs_does_not_reach_is_named(run, layout, option):
    result = run(f"build {layout(BACKED)} score-sheet --lang en {option} -o out")
    (note,) = [line for line in result.stderr.splitlines() if "no backs" in line]
    assert note.startswith("note: score-sheet: ")


def test_the_booklets_of_all_layouts_in_a_file_are_counted(build, layout):
    mine = layout("front: [Front]\nback: [Back]")
    notes = build(f"{mine} score-sheet --lang en --fold booklet").notes
    assert "This makes 2 booklets of 4 pages." in notes
    assert notes.count("This makes") == 1


@pytest.mark.parametrize("options", ["", "--side front"])
def test_pictures_come_with_no_advice_on_turning_sheets(run, layout, options):
    result = run(f"build {layout(BACKED)} --format png --dpi 72 -o out {options}")
    assert "actual size" in result.output
    assert "edge" not in result.output
