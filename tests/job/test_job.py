"""A job, as Python, a job file or a page would make one."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from reading import Pdf
from reportlab import rl_config
from reportlab.pdfbase import pdfmetrics

import printgen
from printgen.job.build import make
from printgen.job.job import Job, read_output
from printgen.messages.problems import Place, PrintgenError, Report


def made(layout, **options):
    return make(Job((read_output([layout], options),)), Report())


def test_each_output_has_its_own_rows_and_press_and_stays_in_memory(folder):
    rows = [{"Spiller 1": "Åse", "player2": "Bo"}, {"player2": "Ida", "player3": "Emil", "table": 7}]
    outputs = (read_output(["score-sheet"], {"data": rows, "paper": "A5"}), read_output(["tile-rules"], {}))
    sheets, rules = (Pdf(result.pdf) for result in make(Job(outputs), Report()))
    assert [("Åse" in page.text, "Ida" in page.text) for page in sheets] == [(True, False), (False, True)]
    assert (round(sheets[0].size[1]), round(rules[0].size[0])) == (210, 297)
    assert not list(folder.iterdir())


@pytest.mark.parametrize(
    ("options", "option", "place"),
    [
        ({"paper": "A9"}, "paper", None),
        ({"set": {"players": 99}}, "set players", None),
        ({"set": {"logo": "gone.png"}}, "set logo", None),
        ({"data": [{"players": 2}, {"players": 99}]}, "", Place("data", 3)),
    ],
)
def test_a_problem_says_what_is_at_fault(options, option, place):
    with pytest.raises(PrintgenError) as failure:
        made("score-sheet", **options)
    assert [(problem.option, problem.place) for problem in failure.value.problems] == [(option, place)]


def test_rows_from_python(build, write):
    (written,) = printgen.build("score-sheet", data=[{"names": ["Åse", "Bo"], "table": 3}])
    assert (
        written.path.read_bytes()
        == build("score-sheet --data " + write("a.csv", "names|table\nÅse,Bo|3".replace("|", ";"))).data
    )


def test_threads_give_the_same_bytes_and_leave_reportlab_alone():
    def state():
        return dict(vars(rl_config)), pdfmetrics.getRegisteredFontNames()

    before, names = state(), ["board", "score-sheet", "bonus-cards", "tile-rules"] * 4
    with ThreadPoolExecutor(8) as pool:
        together = list(pool.map(lambda name: made(name, copies=30)[0].pdf, names))
    assert together == [made(name, copies=30)[0].pdf for name in names[:4]] * 4
    assert state() == before
