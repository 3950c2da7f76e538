"""--printer gives one PDF for each way of printing."""

import pytest
from pypdf import PdfReader

import printgen

MIXED = """format: 1
lang: en
outputs:
  - {layout: score-sheet, copies: 3}
  - {layout: bonus-cards, set: {backs: yes}}
  - {layout: tile-rules%s}
"""


def built(folder, printer, more=""):
    (folder / "job.yaml").write_text(MIXED % more)
    written = printgen.build(folder / "job.yaml", printer=printer, output=folder / printer)
    return {file.path.name: file for file in written}


def texts(file):
    return [page.extract_text() for page in PdfReader(file.path).pages]


def test_a_one_sided_printer_gets_the_fronts_and_backs_of_the_two_sided_file(folder):
    both, by_hand = built(folder, "two-sided"), built(folder, "one-sided")
    assert list(both) == ["one-sided.pdf", "two-sided.pdf"]
    assert list(by_hand) == ["one-sided.pdf", "fronts.pdf", "backs.pdf"]
    assert texts(by_hand["one-sided.pdf"]) == texts(both["one-sided.pdf"])
    assert all(texts(both["one-sided.pdf"]))
    assert texts(by_hand["fronts.pdf"]) == texts(both["two-sided.pdf"])[::2]
    assert texts(by_hand["backs.pdf"]) == texts(both["two-sided.pdf"])[1::2]
    assert "Cut" not in by_hand["fronts.pdf"].advice
    assert "Turn the printed fronts over on the long edge" in by_hand["backs.pdf"].advice
    assert "Cut" in by_hand["backs.pdf"].advice
    assert PdfReader(by_hand["backs.pdf"].path).viewer_preferences["/Duplex"] == "/Simplex"


@pytest.mark.parametrize(
    ("more", "names"),
    [
        (", paper: A3", ["one-sided.A4.pdf", "two-sided.A4.pdf", "one-sided.A3.pdf"]),
        (", ink: grey", ["one-sided.colour.pdf", "two-sided.colour.pdf", "one-sided.grey.pdf"]),
    ],
)
def test_another_paper_or_ink_is_another_way(folder, more, names):
    assert list(built(folder, "two-sided", more)) == names


def test_backs_on_sheets_of_their_own_are_one_sided(folder):
    (folder / "job.yaml").write_text((MIXED % "").replace("bonus-cards,", "bonus-cards, duplex: none,"))
    [file] = printgen.build(folder / "job.yaml", printer="two-sided", output=folder / "out")
    assert file.path.name == "one-sided.pdf"
    assert file.pages == file.sheets


def test_one_file_cannot_hold_the_ways(folder):
    with pytest.raises(printgen.PrintgenError, match="a PDF for each way of printing"):
        printgen.build("board", printer="one-sided", output=folder / "board.pdf")
