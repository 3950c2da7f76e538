"""A proof of a page is that page of the finished PDF."""

import pytest
from reading import Pdf

from printgen.job.build import make
from printgen.job.proof import proof_of
from printgen.job.request import read_job
from printgen.messages.problems import PrintgenError, Report

CARD = """
    parameters: {name: {}}
    piece: {size: 63x88mm}
    front: [text: "$name is number $number"]
    back: [label: Back of $name]
"""


def job_of(*names, **options):
    return read_job(names, options, Report())


def words(page):
    return sorted((char["text"], round(char["x0"]), round(char["top"])) for char in page.chars)


def rows(count):
    return [{"name": f"Card{number}"} for number in range(count)]


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("score-sheet", {"copies": 450, "up": 2, "stack": True, "set": {"cover": "yes"}}),
        ("score-sheet", {"copies": 300, "only": {"number": ["7", "290"]}}),
        ("board", {"copies": 210, "poster": "2x1"}),
        ("mine.yaml", {"data": rows(400)}),
        ("mine.yaml", {"data": rows(400), "side": "back", "stack": True}),
        ("score-sheet", {"copies": 449, "fold": "booklet", "set": {"cover": "yes"}}),
        ("mine.yaml", {"data": rows(400), "fold": "booklet"}),
        ("mine.yaml", {"data": rows(400), "fold": "gutter"}),
    ],
)
def test_a_proof_is_the_page_of_the_whole(layout, name, options):
    layout(CARD)
    job = job_of(name, **options)
    (result,) = make(job, Report())
    whole = Pdf(result.pdf, "")
    for page in (1, 2, len(whole) - 1, len(whole)):
        proof = proof_of(job, 0, page, Report())
        assert (proof.pages, proof.advice) == (len(whole), result.advice)
        assert words(Pdf(proof.pdf, "")[0]) == words(whole[page - 1])


def test_a_late_row_is_composed_only_when_its_page_is_shown(layout):
    job = job_of(layout(CARD), data=[*rows(400), {"name": "字"}])
    assert proof_of(job, 0, 1, Report()).is_estimate
    with pytest.raises(PrintgenError, match="row 402"):
        proof_of(job, 0, 999, Report())


def test_a_job_shows_the_layouts_that_print_anything():
    plan = [{"round": number, "table": "1", "names": "Åse,Bo"} for number in "12"]
    proof = proof_of(job_of("tile-tournament", data=plan, only={"round": "2"}, lang="en"), 9, 1, Report())
    assert [layout.name for layout in proof.layouts] == ["score-sheet", "seating-list"]
    assert "Round 2" in Pdf(proof.pdf, "").text
    assert not proof.is_estimate
