import io
import re
from pathlib import Path

import openpyxl
import pypdfium2
import pytest
from browsing import check_accessible, downloaded, field, settled
from playwright.sync_api import expect

from printgen.occasions.store import Occasions
from printgen.web.forms.plan_file import results_at_risk

NAMES = ["Åse", "Søren", "Bo", "Karla", "Ida", "Emil", "Noor", "Lars", "Mette", "Ærø", "Øjvind", "Viggo"]
CLUBS = {name: ("Ribe", "Valby", "Skagen", "Odense")[index // 3] for index, name in enumerate(NAMES)}
SIGN_UPS = "Name,Club\n" + "".join(f"{name},{club}\n" for name, club in CLUBS.items())


def new_tournament(occasions, sign_ups=SIGN_UPS, job="tile-tournament"):
    key = occasions.start([job], {"lang": "en"}, is_tournament=True, players="players.csv")
    return occasions.change(key, lambda occasion: occasion, {"players.csv": sign_ups.encode()})


def tables_in(plan, number):
    """Each table of a round as {name: points}, read without printgen."""
    headings, *rows = openpyxl.load_workbook(plan).worksheets[0].values
    records = [dict(zip(headings, row, strict=True)) for row in rows]
    seats = range(1, 7)
    return [
        {row[f"player{seat}"]: row[f"points{seat}"] for seat in seats if row.get(f"player{seat}")}
        for row in records
        if row["round"] == number and row["player1"]
    ]


def type_in_spreadsheet(plan, heading, value):
    """Change a cell of the first table, and add a sheet of the person's own."""
    book = openpyxl.load_workbook(plan)
    sheet = book.worksheets[0]
    sheet.cell(2, [cell.value for cell in sheet[1]].index(heading) + 1, value)
    book.create_sheet("Prizes")["A1"] = "A cake"
    book.save(plan)


@pytest.fixture
def tournament(shared_server, tmp_path_factory):
    """A saved tournament in the server's folder."""
    return new_tournament(Occasions(shared_server.folder, tmp_path_factory.mktemp("drafts")))


@pytest.fixture
def day(visit, shared_server, tournament):
    def open_day(locale="en-GB", width=1280):
        page = visit(locale, width)
        page.goto(f"{shared_server.address}occasion/{tournament.key}/day")
        return page

    return open_day


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()
    return settled(page)


def planned(page, rounds=""):
    page.locator("#plan-rounds").select_option(rounds)
    page.locator("#plan-button").click()
    page.wait_for_selector("[data-seat]")
    return settled(page)


def type_points(page, points):
    page.locator("[data-seat]").first.focus()
    for number in points:
        page.keyboard.type(f"{number}\n")


def printed(page, name):
    press(page, name)
    page.wait_for_selector("#ready")
    links = page.locator("#result a[download]").evaluate_all("links => links.map((link) => link.href)")
    documents = [pypdfium2.PdfDocument(page.request.get(link).body()) for link in links]
    page.keyboard.press("Escape")
    return [sheet.get_textpage().get_text_range() for document in documents for sheet in document]


def test_a_whole_day_from_the_list_to_the_certificates(day, tournament):
    page, plan = planned(day()), tournament.folder / "plan.xlsx"
    type_points(page, range(10, 130, 10))
    expect(page.get_by_text("Saved")).to_have_count(3)
    first = tables_in(plan, 1)
    assert [points for table in first for points in table.values()] == list(range(10, 130, 10))
    assert all(len({CLUBS[name] for name in table}) == 4 for table in first)
    seated = [name for table in first for name in table]
    expect(page.locator("#day-standings tbody th")).to_have_text(seated[::-1])

    field(page, seated[0]).fill("200,5")  # a correction
    page.keyboard.press("Enter")
    expect(page.locator("#day-standings tbody tr").first).to_contain_text(re.compile(f"{seated[0]}.*200.5", re.DOTALL))

    page.get_by_text("Someone leaves or comes late").click()
    press(page, f"Strike {seated[1]}")
    field(page, "New player").fill("Vera <b>")
    field(page, "Club").fill("Ribe")
    press(page, "Add the player")
    press(page, "Seat round 2")
    expect(page.locator("#day-outcome")).to_contain_text("Joined: Vera <b>")
    second = tables_in(plan, 2)
    assert {name for table in second for name in table} == {*NAMES, "Vera <b>"} - {seated[1]}
    assert seated[0] in second[0] and [list(table) for table in tables_in(plan, 1)] == [list(table) for table in first]
    assert ("Vera <b>", None, "Ribe") in [row[:3] for row in openpyxl.load_workbook(plan)["tournament"].values]

    paper = printed(page, "Print round 2")
    sheets = [text for text in paper if "Score sheet" in text]
    assert len(sheets) == 3 and not any(seated[1] in text for text in sheets)
    assert any("Opponents" in text and "Vera <b>" in text and "200.5" in text for text in paper)  # new player cards

    type_points(page, [1] * 12)
    expect(page.get_by_text("Saved")).to_have_count(3)
    field(page, "How to seat").select_option(label="A final for the best 4")
    press(page, "Seat round 3")
    type_points(page, [1, 2, 3, 4])
    expect(page.get_by_text("Saved")).to_have_count(1)
    winners = list(tables_in(plan, 3)[0])[:0:-1]
    certificates = printed(page, "Print the winners' certificates")
    assert len(certificates) == 3 and all(name in text for name, text in zip(winners, certificates, strict=True))


def test_two_tabs_merge_and_neither_overwrites_the_other_unseen(day, tournament):
    one, plan = planned(day()), tournament.folder / "plan.xlsx"
    other = day()
    other.route("**/state?*", lambda route: route.fulfill(json={}))  # it has not looked yet
    type_points(one, [5])
    expect(one.get_by_text("Points are missing")).to_be_visible()
    type_points(other, [7, 8])
    expect(other.locator("#table-1-seat-1-refusal")).to_contain_text("changed elsewhere to “5”, so “7” is not saved")
    expect(other.locator("#table-1-seat-1")).to_have_value("5")
    expect(one.locator("#table-1-seat-2")).to_have_value("8")
    assert list(tables_in(plan, 1)[0].values()) == [5, 8, None, None]


def test_a_spreadsheet_may_hold_and_change_the_plan(day, tournament):
    page, plan = planned(day()), tournament.folder / "plan.xlsx"
    lock = tournament.folder / ".~lock.plan.xlsx#"
    lock.touch()
    type_points(page, [5])
    expect(page.locator("#table-1-seat-1-refusal")).to_contain_text("open in a spreadsheet")
    type_in_spreadsheet(plan, "points3", 30)
    lock.unlink()
    expect(page.locator("#table-1-seat-3")).to_have_value("30")
    expect(page.locator("#table-1-seat-1-refusal")).to_be_empty()
    assert list(tables_in(plan, 1)[0].values()) == [5, None, 30, None]
    (copy,) = (tournament.folder / "earlier-plans").iterdir()
    assert openpyxl.load_workbook(copy)["Prizes"]["A1"].value == "A cake"


def test_an_older_download_replaces_results_only_when_asked_twice(day, tournament):
    page, plan = planned(day()), tournament.folder / "plan.xlsx"
    page.get_by_text("The plan as a spreadsheet").click()
    older = downloaded(page, page.get_by_role("link", name="Download the plan"))
    assert older.read_bytes() == plan.read_bytes()
    page.locator("[data-seat]").first.fill("5")
    page.reload()  # without Enter
    expect(page.locator("[data-seat]").first).to_have_value("5")
    page.locator("#plan-file").set_input_files(older)
    expect(page.locator("#file-refusal")).to_contain_text("table 1 in round 1")
    assert 5 in tables_in(plan, 1)[0].values()
    press(page, "Use the file, and lose those points")
    expect(page.locator("[data-seat]").first).to_have_value("")


@pytest.mark.parametrize(("locale", "width"), [("en", 1280), ("da", 340)])
def test_the_day_is_accessible_and_fits_the_window(day, locale, width):
    page = day(locale, width)
    check_accessible(page)
    type_points(planned(page, "3"), [1, 2, 3, 4, "x"])
    page.wait_for_selector("[aria-invalid=true]")
    check_accessible(page)


class Organiser:
    """Someone who runs a day without a browser."""

    def __init__(self, client, **tournament):
        self.client, self.occasions = client, client.application.extensions["printgen"].occasions
        self.opened = new_tournament(self.occasions, **tournament)
        self.address, self.plan = f"/occasion/{self.opened.key}/day", self.opened.folder / "plan.xlsx"

    def sees(self):
        return self.client.get(f"{self.address}/state?ui=en").json

    def does(self, action, seen=None, ui="en", **typed):
        query = {"seen": seen or self.sees()["state"]["version"], "ui": ui}
        return self.client.post(f"{self.address}/{action}", query_string=query, data=typed).json

    def scores(self, points, was="", **more):
        player = next(iter(tables_in(self.plan, 1)[0]))
        return self.does("points", **{"round": 1, "table": 1, "player": player, "was": was, "points": points, **more})


@pytest.fixture
def organiser(client):
    organiser = Organiser(client)
    organiser.does("plan", group=4, rounds=3, apart="Club", seed=7)
    return organiser


def test_the_plan_is_the_commands(organiser, run):
    Path("players.csv").write_text(SIGN_UPS, "utf-8")
    run("seat players.csv --rounds 3 --apart Club --seed 7 -o day.xlsx")
    assert organiser.plan.read_bytes() == Path("day.xlsx").read_bytes()


def test_seating_again_keeps_clubs_apart_and_is_the_same_in_both_languages(organiser):
    first = tables_in(organiser.plan, 1)
    assert "Bo" in organiser.does("players", leave="Bo")["parts"]["day-next"]
    before, plans = organiser.plan.read_bytes(), []
    for code in ("en", "da"):
        organiser.plan.write_bytes(before)
        assert organiser.does("seat", ui=code, first=2)["refusal"] == ""
        plans.append(organiser.plan.read_bytes())
    later = tables_in(organiser.plan, 2) + tables_in(organiser.plan, 3)
    assert plans[0] == plans[1] and tables_in(organiser.plan, 1) == first
    assert len(later) == 6 and all("Bo" not in table and len({*map(CLUBS.get, table)}) == len(table) for table in later)
    assert not (organiser.opened.folder / "earlier-plans").exists()


@pytest.mark.parametrize(
    ("action", "typed", "words"),
    [
        ("players", {"join": " bo "}, "is playing already"),
        ("name", {"old": "Ida", "new": "BO"}, "is playing already"),
        ("unplan", {}, "changed elsewhere"),
        ("players", {"join": "-"}, "Type the player"),
        ("players", {"leave": "Bo", "seen": "older"}, "changed elsewhere"),
        ("seat", {"first": 2, "seen": "older"}, "changed elsewhere"),
        ("seat", {"first": 1}, "would be lost"),
        ("seat", {"first": 2, "how": 4}, "A result is missing"),
        ("plan", {"group": 4}, "changed elsewhere"),
        ("points", {"round": 1, "table": 1, "player": "Nobody", "points": 3}, "seating was changed"),
    ],
)
def test_a_refusal_says_why_and_leaves_the_plan(organiser, action, typed, words):
    organiser.scores("5")
    before = organiser.plan.read_bytes()
    assert words in organiser.does(action, **typed)["refusal"]
    assert organiser.plan.read_bytes() == before


def test_points_are_read_as_people_type_them(organiser):
    was = ""
    for typed, points in {"−3": -3, "0,5": 0.5, " 12 ": 12, "½": 0.5, "": None}.items():
        assert organiser.scores(typed, was)["refusal"] == ""
        assert next(iter(tables_in(organiser.plan, 1)[0].values())) == points
        was = typed
    for typed, words in {"ten": "not a number", "1.200": "two ways", "9" * 12: "not a number"}.items():
        assert words in organiser.scores(typed)["refusal"]


def test_a_damaged_plan_is_named_and_left_alone(organiser):
    type_in_spreadsheet(organiser.plan, "points1", "ten")
    before = organiser.plan.read_bytes()
    notice = organiser.sees()["parts"]["day-notices"]
    assert "plan.xlsx, row 2" in notice and "occasions" not in notice
    assert organiser.scores("5")["refusal"] and organiser.plan.read_bytes() == before


def test_a_dropped_plan_that_lacks_results_is_told_apart(organiser):
    older = Path("older.xlsx")
    older.write_bytes(organiser.plan.read_bytes())
    opened = organiser.occasions.open(organiser.opened.key)
    assert results_at_risk(opened, older) is None
    organiser.scores("5")
    assert "table 1 in round 1" in str(results_at_risk(opened, older))


def test_a_name_that_is_added_to_the_list_is_offered_with_its_club(organiser):
    (organiser.opened.folder / "players.csv").write_text(SIGN_UPS + "Vera,Ribe\n", "utf-8")
    assert "Add Vera" in organiser.sees()["parts"]["day-players"]
    organiser.does("players", join="Vera")
    assert ("Vera", None, "Ribe") in [row[:3] for row in openpyxl.load_workbook(organiser.plan)["tournament"].values]


def test_a_corrected_name_keeps_its_seat_and_points_and_is_no_newcomer(organiser):
    organiser.scores("5")
    old = next(iter(tables_in(organiser.plan, 1)[0]))
    organiser.does("name", old=old, new="Verra")
    players = organiser.does("name", old="Verra", new="Vera")["parts"]["day-players"]
    assert tables_in(organiser.plan, 1)[0]["Vera"] == 5
    assert any("Vera" in table for table in tables_in(organiser.plan, 3))
    assert old not in players and "on the list" not in players


def test_a_tournament_from_the_shelf_with_pasted_clubs_and_back_to_the_list(visit):
    page = visit()
    page.locator(".beginnings a[href$=tile-tournament]").click()
    page.wait_for_selector("#proof img")
    field(page, "Names").fill(SIGN_UPS.replace(",", "\t"))
    page.locator("[data-add-names]").click()
    expect(page.locator("#player-count")).to_contain_text("12")
    page.get_by_role("link", name="Plan the rounds, and type results").click()
    expect(planned(page, "2").locator("#day-outcome")).to_contain_text("Everyone is kept apart")
    page.get_by_text("Start again from the list").click()
    press(page, "Put the plan aside, to change the list")
    page.get_by_role("link", name="Change the list").click()
    expect(page.locator("#player-count")).to_contain_text("12")


def test_the_sizes_of_table_follow_the_game(client):
    form = Organiser(client, job="board-tournament").sees()["parts"]["day-start"]
    sizes = re.search(r'id="plan-group".*?</select>', form, re.DOTALL)[0]
    assert re.findall(r'value="(\d)"', sizes) == ["2", "3"]


def test_certificates_are_added_to_an_occasion_that_has_none(client):
    organiser = Organiser(client, job="score-sheet")
    organiser.does("plan", group=4)
    organiser.client.post(f"{organiser.address}/print/winners")
    items = organiser.occasions.open(organiser.opened.key).occasion.items
    assert [item.layout for item in items] == ["score-sheet", "diploma"]
    assert items[1].values == {"places": "3"}


def test_the_downloads_are_named_in_the_readers_language(organiser):
    for name in tables_in(organiser.plan, 1)[0]:
        organiser.scores("2,5", player=name)
    plan, standings = (organiser.client.get(f"{organiser.address}/{name}?ui=da") for name in ("plan", "standings"))
    assert "bordplan.xlsx" in plan.headers["Content-Disposition"]
    assert "stilling.xlsx" in standings.headers["Content-Disposition"]
    assert openpyxl.load_workbook(io.BytesIO(standings.data)).active["C2"].value == 2.5


def test_a_latecomer_is_said_to_be_added(organiser):
    answer = organiser.does("players", join="Vera")
    assert "Vera is added" in answer["outcome"] and "on the list" not in answer["parts"]["day-players"]


def test_a_player_who_has_left_gets_no_new_card(organiser):
    organiser.does("players", leave="Karla")
    organiser.does("seat", first=2)
    client, asked = organiser.client, "print?round=2&whole=player-card&layout=player-card"
    build = client.post(organiser.address.removesuffix("day") + asked).json["build"]
    while "result" not in (answer := client.get(build).json):
        pass
    cards = pypdfium2.PdfDocument(client.get(f"{build}/0/cards.pdf").data)
    text = " ".join(" ".join(sheet.get_textpage().get_text_range() for sheet in cards).split())
    assert sorted(re.findall(r"Total (\w+)", text)) == sorted(set(NAMES) - {"Karla"})
    assert "problem warning" not in answer["result"]


def test_the_account_of_a_new_round_folds_its_details_away(organiser):
    organiser.does("players", leave="Bo")
    shown, folded = organiser.does("seat", first=2)["outcome"].split("<details>")
    assert "Left: Bo." in shown and "first seat" in folded and shown.count("<p>") == 3


def test_the_shelf_leads_to_the_day_and_the_setup_shows_who_plays(organiser):
    assert f'href="{organiser.address}"' in organiser.client.get("/").text
    organiser.does("players", leave="Karla")
    organiser.does("players", join="Vera")
    setup = organiser.client.get(organiser.address.removesuffix("day")).text
    assert "12 players." in setup and "Vera" in setup and "Karla" not in setup and "plan.xlsx" not in setup
