"""Names as people paste them, and files dropped anywhere."""

import base64
import html
import io
import re
import shutil
from pathlib import Path

import pytest
from browsing import check_accessible, field, settled
from playwright.sync_api import expect
from reading import Pdf

EXAMPLES = Path(__file__).parents[2] / "examples"
DECK = [EXAMPLES / "creatures.yaml", EXAMPLES / "creatures.csv", *sorted((EXAMPLES / "art").iterdir())]
BADGE = """format: 1
parameters: {name: {}, club: {}, art: {type: file}}
piece: {size: A6}
front: [text: $name from $club]
"""
LOGO = '<svg viewBox="0 0 9 9"><circle r="9" fill="#f00"/></svg>'
PLAN = "Round;Table;Player 1;Player 2;Points 1;Points 2\n1;1;Åse;Bo;{};{}\n1;2;Ida;Liv;;\n"
DROP = """(files) => {
  const dataTransfer = new DataTransfer();
  const bytes = (data) => Uint8Array.from(atob(data), (letter) => letter.charCodeAt());
  for (const [name, data] of files) dataTransfer.items.add(new File([bytes(data)], name));
  document.querySelector("h1").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def as_bytes(content):
    return content.encode() if isinstance(content, str) else content


def drop_on(page, files):
    page.evaluate(DROP, [[name, base64.b64encode(as_bytes(data)).decode()] for name, data in files.items()])


def paste(page, text):
    field(page, "Names").fill(text)
    for keys in ("ControlOrMeta+a", "ControlOrMeta+x", "ControlOrMeta+v"):
        field(page, "Names").press(keys)


def listed(page):
    return settled(page).locator("#player-list .name input").evaluate_all("(all) => all.map((input) => input.value)")


def score_sheet(visit, **options):
    page = visit(**options)
    page.goto(f"{page.url}paper/score-sheet")
    page.wait_for_selector("#proof img")
    return page


def printed(run):
    """The PDF that the command makes of the one saved occasion."""
    (job,) = Path("occasions").glob("*/job.yaml")
    result = run(f"build {job.as_posix()} -o printed/")
    assert result.exit_code == 0, result.stderr
    (path,) = Path("printed").glob("*.pdf")
    return Pdf(path.read_bytes(), result.stderr)


class Desk:
    """An occasion, used without a browser."""

    def __init__(self, client, run):
        self.client, self.run, self.address = client, run, "/"

    def begin(self, name):
        self.address = self.client.get(f"/paper/{name}").location
        return self

    def drop(self, files, **fields):
        uploads = [(io.BytesIO(as_bytes(data)), name) for name, data in files.items()]
        answer = self.client.post(f"{self.address}drops", data={"files": uploads, **fields}).json
        self.address = answer.get("go") or self.address
        return html.unescape(answer["said"])

    def post(self, path, **fields):
        return self.client.post(self.address + path, data=fields).json

    def screen(self):
        return self.client.get(self.address).text

    def printed(self):
        return printed(self.run)


@pytest.fixture
def desk(client, run):
    return Desk(client, run)


def test_pasted_names_are_shown_and_corrected_in_place(visit):
    page = score_sheet(visit, width=390)
    paste(page, "Players:\n1. Åse\n2. Søren;\n3. Bo 字\n4. <b>Ida</b>")
    assert listed(page) == ["Åse", "Søren", "Bo 字", "<b>Ida</b>"]
    expect(page.locator("#player-2-remark")).to_contain_text("cannot be printed")
    expect(field(page, "Name 3")).to_have_attribute("aria-invalid", "true")
    check_accessible(page)
    field(page, "Name 3").fill("Bo")
    expect(page.locator("#player-2-remark")).to_be_empty()
    page.get_by_role("button", name="Remove Åse").press("Enter")
    expect(field(page, "Name 1")).to_have_value("Søren")
    field(page, "Name 3").fill("Ida, Liv")
    page.get_by_role("button", name="Split it into several players").click()
    expect(field(page, "Name 4")).to_have_value("Liv")
    field(page, "Names").fill("Noor")
    field(page, "Names").press("Enter")
    field(page, "Names").fill("Emil")  # and no Enter
    field(page, "Name 1").click()
    expect(page.locator("#player-count")).to_have_text("6 players.")
    page.reload()
    assert listed(page) == ["Søren", "Bo", "Ida", "Liv", "Noor", "Emil"]


def test_a_list_dropped_on_the_shelf_begins_an_occasion_and_the_next_one_asks(visit):
    page = visit(locale="da-DK")
    drop_on(page, {"brev.docx": b"PK"})
    expect(page.locator("#dropped")).to_contain_text("kan ikke bruge brev.docx")
    drop_on(page, {"4a.csv": "Navn;Bord\nÅse;1\nBo;2\nIda;1\nLiv;2"})
    expect(page.locator("#player-count")).to_contain_text("ved 2 borde")
    expect(page.locator("#dropped")).to_contain_text("4a.csv")
    drop_on(page, {"flere.txt": "Emil"})
    page.get_by_role("button", name="Føj dem til").click()
    expect(page.locator("#player-count")).to_contain_text("5 spillere")
    check_accessible(settled(page))


def test_a_deck_dropped_as_a_folder_keeps_its_pictures_when_a_row_is_unticked(visit, opened, run, tmp_path):
    page = visit(server=opened)
    shutil.copytree(EXAMPLES / "art", tmp_path / "deck" / "art")
    for path in DECK[:2]:
        shutil.copy(path, tmp_path / "deck")
    browser = page.context.new_cdp_session(page)
    dragged = {"items": [], "files": [str(tmp_path / "deck")], "dragOperationsMask": 1}
    for step in ("dragEnter", "dragOver", "drop"):
        browser.send("Input.dispatchDragEvent", {"type": step, "x": 600, "y": 300, "data": dragged})
    page.wait_for_selector("#proof img")
    field(page, "Row 2").uncheck()
    expect(page.locator(".item-rows")).to_contain_text("5 rows are used")
    expect(settled(page).locator(".error")).to_have_count(0)
    text = printed(run).text
    assert "Firebird" in text and "Cinder Fox" not in text
    page.reload()
    expect(field(page, "Row 2")).not_to_be_checked()
    check_accessible(settled(page))


def test_a_drop_that_is_too_large_is_refused_before_it_is_sent(visit):
    page = visit()
    page.evaluate("document.getElementById('drops').dataset.megabytes = 0.001")
    drop_on(page, {"list.csv": "Bo\n" * 1000})
    expect(page.locator("#dropped .error")).to_contain_text("over the limit")


@pytest.mark.parametrize(
    ("names", "group", "sheets"),
    [("Åse", "", 1), ("Åse, Bo, Ida", "", 1), ("A,B,C,D,E,F", "", 1), ("A,B,C,D,E,F,G", "", 2), ("A,B,C,D", "2", 2)],
)
def test_a_few_names_share_a_sheet_and_more_are_seated(desk, names, group, sheets):
    desk.begin("score-sheet").post("players/add", text=names)
    desk.post("players/group", value=group)
    assert len(desk.printed()) == sheets


def column(desk, role):
    return re.findall(rf'<td class="{role}"><input [^>]*value="([^"]*)"', desk.screen())


@pytest.mark.parametrize(
    ("texts", "names", "clubs"),
    [
        (["Emma Holm, Aarhus\nBo Berg, Ribe"], ["Emma Holm", "Bo Berg"], ["Aarhus", "Ribe"]),
        (
            ["1. Emma Holm, Ribe BK\n2. Bo Berg, Ribe BK\n3. Ida"],
            ["Emma Holm", "Bo Berg", "Ida"],
            ["Ribe BK"] * 2 + [""],
        ),
        (["Emma, Ribe\nBo, Ribe"], ["Emma", "Bo"], ["Ribe", "Ribe"]),
        (["Emma Holm, Aarhus", "Bo, Ribe BK", "Ida"], ["Emma Holm", "Bo", "Ida"], ["Aarhus", "Ribe BK", ""]),
        (["Emma Holm, Bo Berg"], ["Emma Holm", "Bo Berg"], []),
    ],
)
def test_a_club_may_follow_a_comma(desk, texts, names, clubs):
    desk.begin("score-sheet")
    for text in texts:
        desk.post("players/add", text=text)
    assert (column(desk, "name"), column(desk, "club")) == (names, clubs)


def test_clubs_are_taken_from_all_the_commas_at_once_or_get_an_empty_column(visit):
    page = score_sheet(visit, width=390)
    paste(page, "Emma, Aarhus\nBo, Ribe")
    page.get_by_role("button", name="Add a column for clubs").click()
    expect(field(page, "Club 1")).to_be_focused()
    page.get_by_role("button", name="Take what follows each comma as a club").first.click()
    expect(field(page, "Club 2")).to_have_value("Ribe")
    assert listed(page) == ["Emma", "Bo"]


@pytest.mark.parametrize(
    "text",
    [
        "Bo Berg, Ribe\nIda Lund, Ribe\nBo Berg, Vejle",
        "Name;Club;Table\nBo Berg;Ribe;1\nIda;Ribe;1\nBo Berg;Vejle;2\nLiv;Ribe;2",
    ],
)
def test_the_previews_notes_count_rows_as_the_list_does_and_call_no_club_unused(desk, text):
    desk.begin("score-sheet").post("players/add", text=text)
    said = str(desk.client.get(f"{desk.address}proof").json["problems"])
    assert "rows 1, 3" in said and "Row 3" in said and "nused" not in said
    assert re.findall(r'class="number">(\d+)', desk.screen())[:3] == ["1", "2", "3"]


def test_a_correction_keeps_the_other_columns_and_the_tables(desk):
    desk.begin("score-sheet").drop({"a.csv": "Name;Club;Table\nÅse;Ribe;1\nBo;Vejle;2\nHolm, Ida;Ribe;1\nLiv;Ribe;2"})
    desk.post("players/cell", row=1, cells='["Bo", "Vejle", "2"]', column=0, value="=Bob")
    first, second = desk.printed()
    assert "Holm, Ida" in first.text and "=Bob" in second.text
    assert 'value="Vejle"' in desk.screen()


def test_a_correction_finds_its_row_after_another_tab_has_moved_it(desk):
    desk.begin("score-sheet").post("players/add", text="Åse, Bo, Ida")
    desk.post("players/remove", row=0, cells='["Åse"]')
    assert not desk.post("players/cell", row=1, cells='["Bo"]', column=0, value="Emil")["failed"]
    assert desk.post("players/remove", row=0, cells='["Åse"]')["failed"]
    assert all(name in desk.printed().text for name in ("Emil", "Ida"))


def test_a_dropped_font_makes_a_name_printable(desk, font):
    assert "cannot be printed" in desk.begin("score-sheet").post("players/add", text="字, Bo")["parts"]["player-list"]
    font("signs.ttf", "字")
    desk.drop({"signs.ttf": Path("signs.ttf").read_bytes()})
    assert "cannot be printed" not in desk.screen() and "字" in desk.printed().text


def test_a_list_and_a_logo_dropped_together_reach_the_paper(desk):
    desk.begin("score-sheet").drop({"../../names.txt": "Åse\nBo", "club.svg": LOGO})
    pdf = desk.printed()
    assert "Åse" in pdf.text and any(b"1 0 0 rg" in form.get_data() for form in pdf.objects(Subtype="/Form"))


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("empty.csv", "", "empty"),
        ("list.xlsx", "no workbook", "list.xlsx"),
        ("logo.png", "no picture", "logo.png"),
        ("font.ttf", "no font", "font.ttf"),
        ("other.yaml", "services: {}", "no use here for other.yaml"),
        ("a.zip", "no zip", "damaged"),
    ],
)
def test_a_file_of_no_use_gets_a_message_and_leaves_no_folder(desk, name, content, words):
    said = desk.drop({name: content})
    assert words in said and "problem error" in said and "printgen-" not in said
    assert desk.address == "/" and not Path("occasions").exists()


def test_a_dropped_plan_does_not_overwrite_points(desk):
    desk.begin("score-sheet").drop({"plan.csv": PLAN.format(7, 3)})
    assert "lacks points" in desk.drop({"old.csv": PLAN.format("", "")})
    assert "come from the plan" in desk.drop({"names.txt": "Emil\nNoor"})
    assert len(desk.printed()) == 2
    desk.post("players/without-plan")
    assert "Åse" not in desk.printed().text
    assert [path.read_text(encoding="utf-8") for path in Path("occasions").rglob("*.csv")] == [PLAN.format(7, 3)]


def test_a_dropped_zip_or_job_opens_as_an_occasion(desk, client):
    desk.drop(
        {"evening.yaml": "format: 1\noutputs: [{layout: board, data: lists/a.txt, group: 2}]", "a.txt": "Åse\nBo"}
    )
    assert "Åse" in desk.printed().text
    first = desk.address
    desk.drop({"evening.zip": client.get(f"{first}zip").data})
    assert desk.address != first and len(list(Path("occasions").glob("*/lists/a.txt"))) == 2


def test_a_decks_files_may_be_dropped_one_kind_at_a_time(desk):
    for paths in (DECK[:1], DECK[1:2], DECK[2:]):
        desk.drop({path.name: path.read_bytes() for path in paths})
    assert "Cinder Fox" in desk.printed().text


def test_a_layout_in_the_folder_is_offered_its_own_spreadsheet(desk, write):
    write("badge.csv", "Name,Club\nÅse,Ribe")
    assert "Use badge.csv" in desk.begin(write("badge.yaml", BADGE)).screen()
    desk.post("rows/0", action="use", value="badge.csv")
    assert desk.printed().text == "Åse from Ribe"


def test_a_spreadsheet_that_is_saved_after_a_correction_says_so(desk, write):
    write("badge.csv", "Name,Club\nÅse,Ribe\nBo,Valby")
    desk.begin(write("badge.yaml", BADGE)).post("rows/0", action="use", value="badge.csv")
    desk.post("rows/0", action="row", number=2, value="no")
    assert "Use the new rows" not in desk.screen()
    write("badge.csv", "Name,Club\nIda,Vejle")
    assert "Use the new rows" in desk.screen()
    desk.post("rows/0", action="reset")
    assert desk.printed().text == "Ida from Vejle"


@pytest.mark.parametrize(
    ("rows", "changes", "text"),
    [
        ("Name,Team\nÅse,Ribe", [("column", 1, "club")], "Åse from Ribe"),
        ("Name,Club\nÅse,Ribe", [("column", 0, "club"), ("column", 1, "name")], "Ribe from Åse"),
        ("Name,Club\nÅse,Ribe", [("column", 1, "-")], "Åse from"),
        ("=1+1;Ribe\nBo;Valby", [("column", 0, "name"), ("column", 1, "club"), ("row", 2, "no")], "=1+1 from Ribe"),
        ("First name,Last name\nÅse,Holm\nBo,Berg", [("row", 2, "no")], "Bo Berg from"),
        ("Name,Team\nÅse,Ribe\nBo,Valby", [("row", 2, "no"), ("column", 1, "club")], "Bo from Valby"),
        ("Name\nÅse\nBo", [("row", 2, "no"), ("row", 3, "no")], "Bo from"),
    ],
)
def test_corrections_to_an_items_rows_decide_what_is_printed(desk, rows, changes, text):
    desk.drop({"badge.yaml": BADGE, "people.csv": rows})
    for action, number, value in changes:
        desk.post("rows/0", action=action, number=number, value=value)
    assert desk.printed().text == text


def test_a_cell_cannot_name_a_file_outside_the_occasion(desk, client, folder):
    desk.drop({"badge.yaml": BADGE, "badge.csv": "name,art\nBo,../../../logo.svg", "logo.svg": LOGO})
    assert "is not a file in" in str(client.get(f"{desk.address}proof").json["problems"])
    assert list(folder.rglob("logo.svg")) == []


@pytest.mark.parametrize(
    ("game", "words", "sheets", "in_all"), [("tile-game", "Score sheet", 4, 6), ("four-in-a-row", "Åse", 1, 1)]
)
def test_an_evening_begins_with_a_games_worth_of_paper_and_no_more(desk, game, words, sheets, in_all):
    desk.address = desk.client.get(f"/begin/{game}").location
    desk.post("players/add", text="Åse, Bo, Ida")
    pages = list(desk.printed())
    assert (sum(words in page.text for page in pages), len(pages)) == (sheets, in_all)
