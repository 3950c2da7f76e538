"""An option or a value that changes nothing gets a note, and one that changes something gets none."""

import pytest

import printgen
from printgen.definition import catalogue


def notes(run, line):
    result = run(f"check {line} --strict")
    assert result.exit_code == 0, result.stderr
    return [line.removeprefix("note: ") for line in result.stderr.splitlines() if line.startswith("note: ")]


@pytest.mark.parametrize(
    ("line", "note"),
    [
        (
            "board tile-set calibration --set large-print=yes",
            "--set large-print does not apply to tile-set, calibration",
        ),
        ("board --seed 3", "--seed: nothing here is picked by chance, so it changes nothing"),
        ("calibration --start 3", "--start: nothing here prints its number, so it changes nothing"),
        ("board --format pdf --dpi 100", "--dpi: a PDF has no dpi, so it changes nothing"),
        ("diploma --set name=Bo --set navn=Ida", "--set gives name more than once, and only the last counts"),
        ("diploma --data all.csv --set place=9", "--set place changes nothing, as every row has a value of its own"),
        (
            "diploma --set names=Åse,Bo,Ida --set places=3",
            "diploma: the certificates for the places have no names, as the names are in no order of merit",
        ),
        ("diploma --data some.csv --set place=9", None),
        ("diploma --set places=3", None),
        ("board calibration --start 3", None),
        ("board mine.yaml --seed 3", None),
        ("job.yaml", None),
    ],
)
def test_notes(run, write, layout, line, note):
    write("all.csv", "name,place\nBo,1\nIda,2\n")
    write("some.csv", "name,place\nBo,1\nIda,\n")
    write("job.yaml", "format: 1\ndpi: 10\noutputs: [{layout: board, format: png}, {layout: board, format: pdf}]")
    layout("front: [{text: $item, repeat: {from: 1, to: 6, pick: 1}}]")
    assert notes(run, line) == ([note] if note else [])


@pytest.mark.parametrize("name", sorted(set(catalogue.layouts()) - {"tile-set"}))
def test_the_note_on_start_is_true(build, name):
    pdf = build(f"{name} --start 7 --copies 1")
    if "--start" in pdf.notes:
        assert pdf.data == build(f"{name} --copies 1").data


def test_no_rows_is_not_the_same_as_no_data():
    with pytest.raises(printgen.PrintgenError):
        printgen.build("board", data=())
