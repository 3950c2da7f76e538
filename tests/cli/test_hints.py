"""A mistake in the options is told in terms of the options, and every hint works when it is followed."""

import re
import shlex

import pytest


def followed(line, way):
    """The command line after doing what one way out says."""
    for step in way.split(" and "):
        verb, flag, value = re.fullmatch(r"(leave out|use|add) (--[\w-]+) ?(\S*)", step).groups()
        if verb == "leave out":
            line, count = re.subn(rf" {flag} {value}\S+", "", line, count=1)
            assert count
        else:
            line += f" {flag} {value}"
    return line


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("score-sheet --paper 80x110mm --bleed 3mm", "--paper 80x110mm"),
        ("board --up 4", "--up 4"),
        ("board --up 9 --paper A6", "--paper A6 and --up 9"),
        ("board --margin 80mm --set fields=3", "--margin 80mm"),
        ("tile-rules --up 4", "--up 4"),
        ("bonus-cards --up 10", "--up 10"),
        ("bonus-cards --paper 50x70mm", "--paper 50x70mm"),
        ("calibration --paper A6", "--paper A6"),
        ("tile-set --set size=300mm", "--set size=300mm"),
        ("score-sheet --set event=Cup --set binding=250mm", "--set binding=250mm"),
        ("board --poster 1x1", "--poster"),
        ("board --poster 2x2 --up 2", "--up"),
        ("score-sheet --duplex long", "--duplex"),
        ("board --duplex long", "--duplex"),
        ("bonus-cards --side back", "--side"),
        ("bonus-cards --fold gutter", "--fold"),
        ("board --fold gutter", "--fold"),
        ("bonus-cards --set backs=yes --fold gutter --duplex long", "--duplex"),
        ("bonus-cards --set backs=yes --fold gutter --up 9", "--up 9"),
        ("score-sheet --fold booklet --up 2", "--up"),
        ("score-sheet --fold booklet --paper piece", "--fold"),
        ("score-sheet --fold booklet --poster 2x2", "--fold"),
        ("board --fold booklet --paper A5", "--fold booklet"),
    ],
)
def test_every_way_out_works(run, line, named):
    result = run(f"check {line}")
    assert result.exit_code
    assert named in result.stderr.splitlines()[0]
    assert ".yaml" not in result.stderr
    (hint,) = re.findall("hint: (.*)", result.stderr)
    for way in hint.replace("or --", "or leave out --").split(", or "):
        assert run(f"check {followed(line, way)}").exit_code == 0, way


@pytest.mark.parametrize(
    ("setting", "message"),
    [("logo=gone.png", "--set logo: image: there is no file gone.png"), ("event=李", "--set event: field: the font")],
)
def test_a_faulty_value_is_named(refused, setting, message):
    said = refused(f"score-sheet --set table=1 --set {setting}")
    assert message in said
    assert ".yaml" not in said


def test_a_layout_of_ones_own_keeps_its_line(refused, layout):
    said = refused(layout("front: [{text: A, height: 200mm}]") + " --paper A5")
    assert "mine.yaml:2:" in said
    assert "hint: use --paper A4" in said


@pytest.mark.parametrize(
    ("option", "hint"),
    [("--rounds", "--set round=VALUE"), ("--copys", "mean --copies"), ("--pdfx", "--help"), ("--booklet", "--help")],
)
def test_an_unknown_option(run, refused, option, hint):
    assert hint in refused(f"score-sheet {option} 2", 2)
    advised = {"--set round=VALUE": "--set round=2", "mean --copies": "--copies 2"}.get(hint, hint)
    assert run(f"check score-sheet {advised}").exit_code == 0


def test_a_command_in_a_hint_survives_a_space(run):
    command = re.search("printgen (preview .*) --watch", run("new score-sheet 'my sheet.yaml'").stderr)[1]
    assert shlex.split(command) == ["preview", "my sheet.yaml"]


@pytest.mark.parametrize(
    ("text", "slip", "hint", "mended"),
    [
        ("front: [{flow: [{text: A, repeat: 99}], run-on: SLIP}]", "no", "`run-on: yes`", "yes"),
        ("front: [{text: A B C, height: 3mm, shrink: SLIP}]", "no", "`shrink: yes`", "yes"),
        ("front: ['SLIP']", "$number-A", "write ${number}-A", "${number}-A"),
        ("piece: {size: SLIP, radius: 50%}\nfront: [A]", "25mm", "such as 25x25mm", "25x25mm"),
        (
            "front: [{path: [[1%, 90%], [1%, 10%], [99%, 10%], [99%, 90%]], smooth: SLIP}]",
            "yes",
            "`smooth: 20mm`",
            "20mm",
        ),
    ],
)
def test_a_designers_hints_work(build, refused, layout, text, slip, hint, mended):
    assert hint in refused(layout(text.replace("SLIP", slip)))
    assert build(layout(text.replace("SLIP", mended)))[0].ink()


def test_a_number_to_reprint_needs_the_copies(build, refused):
    assert "give --copies" in refused("score-sheet --only number=7", 2)
    assert len(build("score-sheet --only number=7 --copies 9")) == 1


def test_the_hint_on_fewer_rows_names_the_size_that_was_given(build):
    assert "hint: a larger --size gives more" in build("score-sheet --size A6").notes


def test_a_layout_that_does_not_fit_is_named_once(refused, layout):
    mine = layout("piece: {size: 150x200mm}\nfront: [A]")
    error = refused(f"{mine} --paper A6").splitlines()[0]
    assert "mine does not fit with --paper A6" in error
    assert error.count("mine") == 1


def test_a_list_with_a_column_of_names_is_first_offered_tables(refused, write):
    write("class.csv", "Navn;Klasse\nAnn;4.B\nBo;4.B\nCy;4.B\n")
    assert "hint: for a plain list of names, add --group" in refused("score-sheet --data class.csv")


def test_a_pattern_is_refused_where_one_file_is_due(refused):
    assert "hint: name one file, with no *" in refused("score-sheet --data *.csv")
