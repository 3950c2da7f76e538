"""What the page makes of an occasion's form, without a browser."""

import html
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from reading import Pdf

from printgen.definition import catalogue
from printgen.job.build import make
from printgen.messages.problems import Report
from printgen.web.forms import command

EXAMPLES = Path(__file__).parents[2] / "examples"
BADGE = "parameters: {name: {}, club: {}, art: {type: file}}\npiece: {size: A6}\nfront: [text: $name from $club]"


class Screen:
    """An occasion's screen, used as page.js uses it."""

    def __init__(self, client, name, language):
        self.client, self.language = client, language
        self.occasions = client.application.extensions["printgen"].occasions
        self.key = self.occasions.start([name], {"lang": language, "paper": "A4"})
        self.refusals = {}

    def send(self, method, path, data=None, **query):
        query["ui"] = self.language
        return self.client.open(f"/occasion/{self.key}/{path}", method=method, data=data, query_string=query)

    def fill(self, typed):
        for field, value in typed.items():
            self.refusals |= self.send("POST", "field", {"field": field, "value": value}).json.get("problems", {})
        return self

    def upload(self, field, name, data):
        assert not self.send("POST", "field-file", data, field=field, name=name).json["failed"]
        return self

    def page(self):
        return self.send("GET", "").text

    def proof(self, **query):
        return self.send("GET", "proof", **query).json

    def problems(self):
        return {where: html.unescape(said) for where, said in (self.proof()["problems"] | self.refusals).items()}

    def opened(self):
        return self.occasions.open(self.key)

    def pages(self):
        assert not self.refusals
        return [page for result in make(self.opened().job(Report()), Report()) for page in Pdf(result.pdf, "")]

    def result(self):
        """What the dialog shows once the button has been pressed."""
        address, answer = self.send("POST", "print").json["build"], {}
        while "result" not in answer:
            answer = self.client.get(address).json
        return answer["result"]

    def text(self):
        return " ".join(page.text for page in self.pages())


@pytest.fixture
def screen(client):
    return lambda name, language="en": Screen(client, name, language)


@pytest.mark.parametrize("name", catalogue.layouts())
def test_every_built_in_has_a_picture_a_form_and_a_proof(client, screen, name):
    assert f"/paper/{name}" in client.get("/").text
    assert client.get(f"/picture/{name}").mimetype == "image/png"
    shown = screen(name, "da")
    assert "Hent PDF" in shown.page()
    assert "data:image/png" in shown.proof()["parts"]["proof"]


@pytest.mark.parametrize("name", catalogue.jobs())
def test_a_tournament_says_each_thing_once_and_pages_between_its_items(screen, name):
    shown = screen(name)
    fields = re.findall('data-field="(.*?)"', shown.page())
    for shared in ("paper", "lang", "set date", "set event", "set logo"):
        assert [field for field in fields if field.endswith(shared)] == [shared]
    answer = shown.proof(item="diploma")
    assert "Preview of Certificate" in answer["parts"]["proof"]
    assert answer["problems"] == {}


@pytest.mark.parametrize("name", sorted(path.name for path in EXAMPLES.glob("*.yaml")))
def test_every_example_has_a_form_and_a_proof(screen, folder, name):
    shutil.copytree(EXAMPLES, folder / "examples")
    shown = screen(f"examples/{name}", "da")
    assert "Indstillinger" in shown.page()
    assert "data:image/png" in shown.proof()["parts"]["proof"]


def test_the_example_booklet_is_folded_on_the_page_and_has_both_languages(client, screen, folder):
    shutil.copytree(EXAMPLES, folder / "examples")
    assert "Rule booklet" in client.get("/").text
    shown = screen("examples/morris.yaml", "da")
    assert 'value="booklet" selected' in shown.page()
    assert "hæfte på 8 sider" in shown.proof()["parts"]["advice"]
    outside, _, _, middle = shown.pages()
    assert "Kort fortalt" in outside.text and "Sådan spiller I" in outside.text
    assert "Møller" in middle.text and "Så flytter I dem" in middle.text


def test_one_switch_makes_the_ticked_items_one_booklet(screen):
    shown = screen("score-sheet", "da").fill({"diploma ticked": "yes", "together": "yes"})
    assert "Alt i ét hæfte" in shown.page()
    assert "1 hæfte på 4 sider" in shown.proof()["parts"]["advice"]
    outside, inside = shown.pages()
    assert "Spiller" in outside.text and "diplom" in inside.text.casefold()
    assert "hæfte" not in shown.fill({"together": "no"}).proof()["parts"]["advice"]


def test_a_value_reaches_every_item_that_takes_it_with_no_noise_from_the_others(screen):
    shown = screen("score-sheet").fill({"name": "Friday games", "set hexagon": "77", "paper": "Letter"})
    shown.fill({"bonus-cards ticked": "yes", "diploma ticked": "yes"})
    sheet, cards, diploma = shown.pages()
    assert "77" in sheet.text and "77" in cards.text
    assert "Friday games" in sheet.text and "Friday games" in diploma.text
    assert all(sorted(page.size) == pytest.approx([215.9, 279.4], abs=0.1) for page in (sheet, cards, diploma))
    assert shown.problems() == {}


def test_the_event_follows_the_name_until_it_is_given_its_own_words(screen):
    shown = screen("score-sheet").fill({"name": "Fri"}).fill({"name": "Friday"})
    assert "Friday" in shown.text()
    assert "Friday" not in shown.fill({"set event": "", "name": "Friday 2"}).text()


def test_a_preset_shows_in_the_fields_that_it_changes_and_can_be_overruled(screen):
    shown = screen("score-sheet")
    values = shown.send("POST", "field", {"field": "set simple", "value": "yes"}).json["values"]
    assert values["field-set--hexagon"] == "0"
    assert shown.fill({"set hexagon": "50"}).opened().occasion.values == {"simple": "yes", "hexagon": "50"}


@pytest.mark.parametrize("name", ["score-sheet", "tile-tournament"])
def test_another_game_brings_its_materials_and_the_first_keeps_its_settings(screen, name):
    shown = screen(name).fill({"name": "Cup", "score-sheet copies": "3", "game": "four-in-a-row"})
    assert "Preview of Board" in shown.proof()["parts"]["proof"]
    assert "score-sheet ticked" not in shown.page()
    assert "Cup" in shown.text() and "Score sheet" not in shown.text()
    items = shown.fill({"game": "tile-game"}).opened().occasion.items
    assert (items[0].layout, items[0].is_ticked, items[0].copies) == ("score-sheet", True, 3)


def test_the_form_folds_tiles_and_leaves_out_guides(screen, layout):
    assert len(screen("bonus-cards").fill({"bonus-cards set backs": "yes", "bonus-cards fold": "gutter"}).pages()) == 2
    assert not screen("bonus-cards").fill({"bonus-cards no_guides": "yes"}).pages()[0].lines(dashed=True)
    large = layout("piece: {size: 300x300mm}\nfront: [Word]")
    assert "100%" in screen(large).fill({"mine poster": "actual"}).text()


def test_a_jobs_own_paper_and_values_are_in_the_form(screen, write):
    shown = screen(write("job.yaml", "format: 1\npaper: a5\nlang: da\nset: {event: Cup}\noutputs: [score-sheet]"))
    assert 'value="A5" selected' in shown.page()
    assert shown.pages()[0].size == pytest.approx((148, 210), abs=0.1)
    assert "Anledning Cup" in shown.text()
    assert "Cup" not in shown.fill({"set event": ""}).text()


@pytest.mark.parametrize(
    ("typed", "where", "words"),
    [
        ({"set hexagon": "lots"}, "field-set--hexagon", "lots"),
        ({"margin": "40"}, "field-margin", "mm"),
        ({"paper": "A6", "score-sheet up": "9"}, "field-score-sheet--up", "Per sheet"),
        ({"set note": "字"}, "field-set--note", "Font"),
        ({"score-sheet side": "back"}, "field-score-sheet--side", "backs"),
        ({"score-sheet poster": "2x2", "score-sheet up": "2"}, "field-score-sheet--up", "Poster"),
        ({"score-sheet ticked": "no"}, "general", "Nothing is ticked"),
    ],
)
def test_a_mistake_goes_to_its_field_in_the_pages_words(screen, typed, where, words):
    said = screen("score-sheet").fill(typed).problems()[where]
    assert words in said and "--" not in said and "job.yaml" not in said


def test_a_refused_value_is_not_saved(screen, folder):
    assert screen("board").fill({"board copies": "many"}).refusals
    assert list(folder.iterdir()) == []


def test_an_uploads_problem_names_no_folder(screen):
    said = screen("score-sheet", "da").upload("set logo", "logo.png", "no picture").problems()["field-set--logo"]
    assert "logo.png" in said and "occasions" not in said and "files" not in said


def test_an_uploaded_svg_is_drawn_or_refused_in_the_readers_language(screen):
    logo = '<svg viewBox="0 0 9 9"><circle r="9" fill="#f00"/>{}</svg>'
    shown = screen("score-sheet", "da").upload("set logo", "logo.svg", logo.format(""))
    pdf = Pdf(make(shown.opened().job(Report()), Report())[0].pdf, "")
    assert any(b"1 0 0 rg" in form.get_data() for form in pdf.objects(Subtype="/Form"))
    said = shown.upload("set logo", "other.svg", logo.format("<text>A</text>")).problems()
    assert "bruger tekst, som printgen ikke kan tegne" in said["field-set--logo"]
    assert [path.name for path in shown.opened().folder.rglob("*.svg")] == ["other.svg"]
    assert shown.upload("set logo", "", "").problems() == {}


@pytest.mark.parametrize("name", ["lang", "font", "set logo", "set original"])
def test_a_path_from_the_page_is_never_opened(screen, write, name):
    path = Path(write("secret.yaml", "format: 1\nlanguage: sv\ntexts: {}")).absolute()
    assert "not among the choices" in str(screen("board").fill({name: str(path)}).refusals)


def test_options_and_files_that_the_form_lacks_are_out_of_reach(client, screen, layout, folder, tmp_path):
    shown = screen("board").fill({"output": "out.pdf", "board save_job": "job.yaml", "board data": "list.csv"})
    assert shown.opened().is_draft and list(folder.iterdir()) == []
    assert shown.send("POST", "field-file", "x", field="paper", name="x.txt").status_code == 404
    shutil.move(layout(BADGE), tmp_path / "outside.yaml")
    assert client.get("/paper/../outside.yaml").status_code == client.get("/occasion/../").status_code == 404


def test_what_is_typed_stays_text_in_the_page(screen):
    shown = screen("score-sheet").fill({"name": "</h1><script>", "set note": '"><script>', "margin": "<script>"})
    assert "<script>" not in shown.page() + "".join(shown.refusals.values())
    assert "&lt;script&gt;" in shown.page()


@pytest.mark.parametrize(("language", "quoted"), [("en", '“"ten”'), ("da", '»"ten«')])
def test_what_was_typed_stands_in_the_languages_quote_marks(screen, language, quoted):
    assert quoted in screen("board", language).fill({"board copies": '"ten'}).problems()["field-board--copies"]


@pytest.mark.parametrize(
    ("declared", "shown"),
    [
        ("{choices: [a, b], choice-labels: [Win, Draw]}", ["Win", "Draw"]),
        ("{choices: [a, b], choice-labels: [Tunnel, Bridge]}", ["Tunnel", "Bridge"]),
        ("{label: Draw}", ["Draw"]),
        ("{label: Place, help: Where we meet}", ["Place"]),
        ("{choices: [a, b], choice-labels: [Hexagon, Bridge]}", ["Sekskant", "Bro"]),
    ],
)
def test_an_authors_own_words_are_not_translated(screen, layout, declared, shown):
    page = screen(layout(f"parameters: {{outcome: {declared}}}\nfront: [text: $outcome]"), "da").page()
    assert set(shown) <= set(re.findall(r">\s*(\w+)\s*<", page))


@pytest.mark.parametrize("count", [1, 7])
def test_each_name_gets_a_certificate(screen, count):
    shown = screen("diploma")
    shown.send("POST", "players/add", {"text": ",".join("ABCDEFG"[:count])})
    assert len(shown.pages()) == count
    assert "diploma set players" not in shown.page()


def test_a_list_takes_the_place_of_the_number_of_players(screen):
    shown = screen("score-sheet")
    assert shown.proof()["idle"] == []
    shown.send("POST", "players/add", {"text": "Åse, Bo, Ida"})
    answer = shown.proof()
    assert answer["idle"] == ["field-score-sheet--set--players"]
    assert answer["parts"]["field-score-sheet--copies-help"] == "For each table"


def test_a_job_of_pictures_gives_a_pdf_on_the_page(client, screen, write):
    result = screen(write("job.yaml", "format: 1\noutputs: [{layout: board, format: png, dpi: 600}]")).result()
    assert len(Pdf(client.get(re.search('href="(/prints/.*?)"', result)[1]).data, "")) == 1


def test_a_build_that_dies_is_not_called_ready(screen, monkeypatch, caplog):
    monkeypatch.setattr("printgen.web.server.builds.make", lambda *_: 1 / 0)
    result = screen("board").result()
    assert "No PDF was made" in result and "/prints/" not in result
    assert "ZeroDivisionError" in caplog.text


def test_windows_gets_a_command_that_works_from_any_folder(monkeypatch, request, folder):
    monkeypatch.setattr("printgen.model.windows.IS_WINDOWS", True)
    shown = request.getfixturevalue("screen")("board").fill({"paper": "A3"})
    said = shown.send("GET", "print").json["parts"]["command"]
    assert "Run it in the Command Prompt" in said
    assert str(folder / "occasions") in said


def test_the_systems_shell_reads_the_command_as_it_was_meant(write):
    write("words.py", "import json, sys; print(json.dumps(sys.argv[1:]))")
    job, names = Path("Åse & Bo's (2)/job.yaml").absolute(), ["Bo's $1, 50%", 'Ib "Lund" & co', "a^b|c\\"]
    line = f'"{sys.executable}" words.py {command.build_command(job, {"name": names})}'
    words = json.loads(subprocess.check_output(line, shell=True))
    assert words[:3] == ["printgen", "build", str(job)]
    assert words[3:] == [word for name in names for word in ("--only", f"name={name}")]


def test_a_value_whose_parameter_is_gone_can_be_emptied(screen, layout):
    shown = screen(layout("parameters: {who: Bo}\nfront: [text: $who]")).fill({"mine set who": "Åse"})
    layout("front: [text: Hello]")
    said = shown.problems()["general"]
    assert "no field “who”" in said and "job.yaml" not in said
    assert "no longer has this field" in shown.page()
    assert shown.fill({"mine set who": ""}).text() == "Hello"


@pytest.mark.parametrize(("asked", "is_stopped"), [(1, False), (3, True)])
def test_a_preview_is_stopped_only_by_one_that_was_asked_for_later(screen, client, asked, is_stopped):
    shown = screen("player-card")
    shown.proof(tab="one", asked=2)
    _asked, progress = client.application.extensions["printgen"].proofs["one"]
    shown.proof(tab="one", asked=asked)
    assert progress.is_stopped == is_stopped
