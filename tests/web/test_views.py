"""What the page makes of a form, without a browser."""

import html
import re
import shutil
from pathlib import Path

import pytest
from reading import Pdf

from printgen.definition import catalogue
from printgen.web.app import create_app
from printgen.web.forms import command
from printgen.web.server.uploads import safe_file_name

EXAMPLES = Path(__file__).parents[2] / "examples"
BADGE = "parameters: {name: {}, club: {}, art: {type: file}}\npiece: {size: A6}\nfront: [text: $name from $club]"


@pytest.fixture
def client(tmp_path):
    (tmp_path / "uploads").mkdir()
    app = create_app(tmp_path / "uploads")
    app.testing = True
    return app.test_client()


@pytest.fixture
def upload(client):
    return lambda text, name="list.csv": client.post(f"/uploads/spreadsheet?name={name}", data=text).json["token"]


@pytest.fixture
def printed(client):
    def pdf(key, typed):
        answer = client.post(f"/build/{key}", data=typed).json
        address = answer.get("build")
        while "parts" not in answer:
            answer = client.get(address).json
        assert not answer["failed"], answer["problems"]
        return Pdf(client.get(f"{address}/0").data, "")

    return pdf


def problems(client, key, typed, language="en"):
    answer = client.post(f"/proof/{key}?ui={language}", data=typed).json
    return {where: html.unescape(said) for where, said in answer["problems"].items()}


@pytest.mark.parametrize("key", [*catalogue.layouts(), *catalogue.jobs()])
def test_every_built_in_has_a_picture_a_form_and_a_proof(client, key):
    assert f"/paper/{key}" in client.get("/").text
    assert client.get(f"/picture/{key}").mimetype == "image/png"
    assert "Hent PDF" in client.get(f"/paper/{key}?ui=da").text
    assert "data:image/png" in client.post(f"/proof/{key}").json["parts"]["proof"]


def test_the_shelf_has_the_folders_layouts_and_jobs_and_no_other_yaml(client, write, folder):
    shutil.copytree(EXAMPLES, folder / "examples")
    write("job.yaml", "format: 1\noutputs: [board]")
    write("broken.yaml", "format: 1\nfront: [")
    write("shared.yaml", "format: 1\ncolours: {}")
    write("other.yaml", "services: [")
    keys = set(re.findall(r'href="/paper/([^"]+\.yaml)"', client.get("/").text))
    assert {"job.yaml", "broken.yaml", "examples/yatzy.yaml"} <= keys
    assert keys.isdisjoint({"shared.yaml", "other.yaml"})


@pytest.mark.parametrize("name", sorted(path.name for path in EXAMPLES.glob("*.yaml")))
def test_every_example_has_a_proof_and_is_offered_its_own_spreadsheet_alone(client, folder, name):
    shutil.copytree(EXAMPLES, folder / "examples")
    assert "data:image/png" in client.post(f"/proof/examples/{name}?ui=da").json["parts"]["proof"]
    offered = re.findall(r'data-name="(.*?)"', client.get(f"/paper/examples/{name}").text)
    assert offered == [path.name for path in EXAMPLES.glob(name.replace(".yaml", ".csv"))]


def test_the_example_booklet_is_folded_on_the_page_and_has_both_languages(client, printed, folder):
    shutil.copytree(EXAMPLES, folder / "examples")
    assert "Rule booklet" in client.get("/").text
    menu = re.search('<select[^>]*name="fold".*?</select>', client.get("/paper/examples/morris.yaml").text, re.DOTALL)
    assert re.findall('value="(.*?)"', menu[0]) == ["booklet", "gutter"]
    assert "hæfte på 8 sider" in client.post("/proof/examples/morris.yaml?ui=da").json["parts"]["advice"]
    outside, _, _, middle = printed("examples/morris.yaml", {"lang": "da"})
    assert "Kort fortalt" in outside.text and "Sådan spiller I" in outside.text
    assert "Møller" in middle.text and "Så flytter I dem" in middle.text


def test_the_form_folds_tiles_and_leaves_out_guides(printed, layout):
    assert len(printed("bonus-cards", {"set backs": "yes", "fold": "gutter"})) == 2
    assert not printed("bonus-cards", {"no_guides": "yes"})[0].lines(dashed=True)
    assert "100%" in printed(layout("piece: {size: 300x300mm}\nfront: [Word]"), {"poster": "actual"}).text


def test_a_job_of_pictures_gives_a_pdf_on_the_page(printed, write):
    assert len(printed(write("job.yaml", "format: 1\noutputs: [{layout: board, format: png, dpi: 600}]"), {})) == 1


def test_a_jobs_own_paper_and_values_are_the_forms_defaults(printed, write):
    write("job.yaml", "format: 1\npaper: a5\nlang: da\nset: {event: Cup}\noutputs: [score-sheet]")
    pdf = printed("job.yaml", {})
    assert pdf[0].size == pytest.approx((148, 210), abs=0.1)
    assert "Turnering Cup" in pdf.text
    assert "Cup" not in printed("job.yaml", {"set event": ""}).text


@pytest.mark.parametrize(
    ("typed", "where", "words"),
    [
        ({"set hexagon": "lots"}, "field-set--hexagon", "lots"),
        ({"margin": "40"}, "field-margin", "mm"),
        ({"paper": "A6", "up": "9"}, "field-up", "Per sheet"),
        ({"set names": "Bo\n字"}, "field-set--names", "Font"),
        ({"set logo": "gone"}, "field-set--logo", "Choose it again"),
        ({"only": "5", "copies": "2"}, "field-only", "Choose by"),
        ({"only": "5"}, "field-only", "numbers only when there are several"),
        ({"duplex": "long"}, "field-duplex", "backs"),
    ],
)
def test_a_mistake_goes_to_its_field_in_the_pages_words(client, typed, where, words):
    said = problems(client, "score-sheet", typed)[where]
    assert words in said and "--" not in said


def test_an_uploads_problem_names_no_temporary_folder(client, upload, tmp_path):
    said = problems(client, "score-sheet", {"set logo": upload("no picture", "logo.png"), "data": upload('Name\n"Bo')})
    assert "Row 2" in said["field-data"]
    said = problems(client, "score-sheet", {"set logo": upload("no picture", "logo.png")}, "da")["field-set--logo"]
    assert "logo.png" in said and str(tmp_path) not in said


def test_an_uploaded_svg_is_drawn_or_refused_in_the_readers_language(client, upload, printed):
    logo = '<svg viewBox="0 0 9 9"><circle r="9" fill="#f00"/>{}</svg>'
    pdf = printed("score-sheet", {"set logo": upload(logo.format(""), "logo.svg")})
    assert any(b"1 0 0 rg" in form.get_data() for form in pdf.objects(Subtype="/Form"))
    said = problems(client, "score-sheet", {"set logo": upload(logo.format("<text>A</text>"), "logo.svg")}, "da")
    assert "bruger tekst, som printgen ikke kan tegne" in said["field-set--logo"]


@pytest.mark.parametrize("name", ["lang", "data", "font", "set logo", "set original"])
def test_a_path_from_the_page_is_never_opened(client, write, name):
    path = Path(write("secret.yaml", "format: 1\nlanguage: sv\ntexts: {}")).absolute()
    answer = client.post("/proof/board", data={name: str(path)}).json
    assert answer["failed"]
    assert re.search("no longer here|not among the choices", str(answer["problems"]))


def test_options_and_files_that_the_form_lacks_are_out_of_reach(client, printed, layout, folder, tmp_path):
    printed("board", {"output": "out.pdf", "save_job": "job.yaml"})
    assert list(folder.iterdir()) == []
    shutil.move(layout(BADGE), tmp_path / "outside.yaml")
    assert client.get("/paper/../outside.yaml").status_code == client.get("/files/..").status_code == 404


def test_a_cell_cannot_name_a_file_outside_its_upload(client, layout, upload, folder):
    said = problems(client, layout(BADGE), {"data": upload(f"name,art\nBo,{folder / 'mine.yaml'}")})
    assert "is not a file in" in said["field-data"]


def test_names_stay_text_in_the_page(client, upload):
    typed = {"set names": "</textarea><script>", "set event": '"><script>', "data": upload("Name\n<script>\nBo")}
    parts = client.post("/proof/score-sheet", data=typed).json["parts"]
    assert "<script>" not in client.get("/paper/score-sheet", query_string=typed).text + "".join(parts.values())
    assert "&lt;script&gt;" in parts["reading"]


@pytest.mark.parametrize(
    ("names", "group", "sheets"),
    [
        ("Åse", "", 1),
        ("Åse, Bo, Ida", "", 1),
        ("A\nB\nC\nD\nE\nF", "", 1),
        ("A\nB\nC\nD\nE\nF\nG", "", 2),
        ("A\nB\nC\nD", "2", 2),
    ],
)
def test_a_few_names_share_a_sheet_and_more_are_seated(printed, names, group, sheets):
    assert len(printed("score-sheet", {"set names": names, "group": group})) == sheets


def test_a_name_on_its_own_line_may_hold_a_comma(printed):
    assert "Holm, Åse" in printed("score-sheet", {"set names": "Holm, Åse\nBerg, Bo"}).text


@pytest.mark.parametrize(
    ("rows", "typed", "texts"),
    [
        ("Name,Team\nÅse,Ribe", {"column-1": "club"}, ["Åse from Ribe"]),
        ("Name,Club\nÅse,Ribe", {"column-0": "club", "column-1": "name"}, ["Ribe from Åse"]),
        ("Name,Club\nÅse,Ribe", {"column-1": "-"}, ["Åse from"]),
        ("=1+1;Ribe\nBo;Valby", {"column-0": "name", "column-1": "club"}, ["=1+1 from Ribe", "Bo from Valby"]),
        ("First name,Last name\nÅse,Holm\nBo,Berg", {"row-2": "no"}, ["Bo Berg from"]),
    ],
)
def test_corrections_decide_what_is_printed(printed, layout, upload, rows, typed, texts):
    pdf = printed(layout(BADGE), {"data": upload(rows), "up": "1", "paper": "piece", **typed})
    assert [page.text for page in pdf] == texts


def test_clubs_are_kept_apart_and_typed_names_join_the_list(client, upload):
    typed = {"data": upload("Name,Club\nA,Ribe\nB,Ribe\nC,Valby"), "column-1": ":apart", "group": "2", "rounds": "2"}
    plan = client.post("/tournament", data={**typed, "names": "D"}).json["parts"]["plan"]
    tables = [sorted(re.findall("<bdi>(.)", row)) for row in plan.split("<tr>") if "<bdi>" in row]
    assert len(tables) == 4 and ["A", "B"] not in tables and ["A", "D"] in tables


@pytest.mark.parametrize(
    ("name", "plain"),
    [
        ("..\\Søren\r\n.csv", "Søren__.csv"),
        ("NUL.txt", "_NUL.txt"),
        ("..", "file"),
        ("x" * 300 + ".xlsx", "x" * 50 + ".xlsx"),
    ],
)
def test_an_uploads_name_is_made_plain(name, plain):
    assert safe_file_name(name) == plain


def test_windows_gets_powershells_quotes():
    assert command._quote_for_powershell("event=Bo's $1, 50%") == "'event=Bo''s $1, 50%'"


@pytest.mark.parametrize(("language", "quoted"), [("en", '“"ten”'), ("da", '»"ten«')])
def test_what_was_typed_stands_in_the_languages_quote_marks(client, language, quoted):
    assert quoted in problems(client, "board", {"copies": '"ten'}, language)["field-copies"]


def unfolded(client, key):
    page = client.get(f"/paper/{key}").text.partition('class="main-fields"')[2].partition("<details")[0]
    return re.findall("<label for=.*?>(.*?)<", page)


@pytest.mark.parametrize("key", catalogue.jobs())
def test_a_jobs_form_begins_with_what_its_layouts_share(client, key):
    assert unfolded(client, key)[:3] == ["Event", "Date", "Names"]
    assert 'name="set place"' not in client.get(f"/paper/{key}").text


def test_large_print_follows_a_layouts_own_fields(client):
    labels = unfolded(client, "score-sheet")
    assert labels.index("Names") < labels.index("Large print")


def test_a_form_leaves_out_what_its_paper_has_no_use_for(client, printed):
    assert "Spreadsheet" not in unfolded(client, "tile-set")
    assert "Players at a table" not in client.get("/paper/diploma").text
    assert [len(printed("diploma", {"set names": ",".join("ABCDEFG"[:count])})) for count in (1, 7)] == [1, 7]


def test_the_seats_of_a_plan_have_danish_names(client, upload):
    answer = client.post("/proof/score-sheet?ui=da", data={"data": upload("player1,player2\nÅse,Bo")}).json
    assert "selected>Spiller 2<" in answer["parts"]["reading"]


def test_an_empty_spreadsheet_is_called_empty(client, upload):
    assert "The file is empty" in problems(client, "score-sheet", {"data": upload("\n")})["field-data"]


def test_a_changed_plan_is_the_same_in_both_languages(client):
    names = "Åse,Bo,Søren,Sue,Ærø,Ida,Øjvind,Otto,Zoe,Aage,Emil,Noor"
    first = client.post("/tournament", data={"names": names}).json["parts"]["plan"]
    typed = {"keep": re.search(r"keep=(\w+)", first)[1], "plays Bo": "no"}
    plans = [client.post(f"/tournament?ui={code}", data=typed).json["parts"]["plan"] for code in ("en", "da")]
    english, danish = (re.findall("<bdi>(.*?)<", plan) for plan in plans)
    assert english == danish and len(english) == 12 + 11 + 11


def test_a_build_that_dies_is_not_called_ready(client, monkeypatch, caplog):
    monkeypatch.setattr("printgen.web.server.builds.make", lambda *_: 1 / 0)
    address, answer = client.post("/build/board?ui=en").json["build"], {}
    while "parts" not in answer:
        answer = client.get(address).json
    assert answer["failed"]
    assert answer["parts"]["result"] == ""
    assert "No PDF was made" in answer["problems"]["general"]
    assert "ZeroDivisionError" in caplog.text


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
def test_an_authors_own_words_are_not_translated(client, layout, declared, shown):
    layout(f"parameters: {{outcome: {declared}}}\nfront: [text: $outcome]")
    page = client.get("/paper/mine.yaml?ui=da").text
    assert set(shown) <= set(re.findall(r">\s*(\w+)\s*<", page))


def test_a_few_pasted_names_lose_their_numbers(printed):
    plain = printed("score-sheet", {"set names": "Ann\nBo"})
    assert printed("score-sheet", {"set names": "1. Ann\n2. Bo"}).data == plain.data
