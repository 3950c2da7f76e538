"""The one button: its files, their names and steps, reprints, the command, and stopping."""

import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from browsing import check_accessible, choose, downloaded, field, settled
from playwright.sync_api import expect
from pypdf import PdfReader

from printgen.job.request import read_job
from printgen.messages.problems import Report
from printgen.occasions.occasion import Item, Occasion
from printgen.occasions.starting import Start
from printgen.occasions.store import Occasions
from printgen.web.app import create_app
from printgen.web.server import builds

PLAN = "round,table,player1,player2\n" + "".join(
    f"{round_},{table},Kim {'ABCD'[table - 1]}dal,Bo {'ABCD'[(table + round_) % 4]}holm\n"
    for round_ in (1, 2)
    for table in (1, 2, 3, 4)
)
EVENING = Occasion(
    name="Cup 26/27",
    game="tile-game",
    options={"lang": "en", "paper": "A4"},
    printer="one-sided",
    plan="plan.csv",
    items=(Item("score-sheet"), Item("bonus-cards", values={"backs": "yes"}, prints_players=False)),
)


@pytest.fixture
def occasion_at(visit, shared_server, tmp_path):
    """Save an occasion in the shared server's folder, and visit it."""

    def page_for(occasion=EVENING, **visitor):
        occasions = Occasions(shared_server.folder, tmp_path / "drafts")
        key = occasions.add(Start(occasion, {"plan.csv": PLAN.encode()}), is_saved=True)
        page = visit(**visitor)
        page.goto(f"{shared_server.address}occasion/{key}/")
        return settled(page)

    return page_for


def texts(path):
    return [page.extract_text() for page in PdfReader(path).pages]


def run_shown(command, server, folder):
    line = f'"{sys.executable}" -m {command.text_content()} -o "{folder}"'
    subprocess.run(line, shell=True, cwd=server.folder, check=True)


def test_one_button_gives_a_pdf_for_each_way_and_the_command_gives_the_same_bytes(occasion_at, shared_server, folder):
    page = occasion_at(locale="da-DK", width=390)
    page.locator("#print").click()
    files = page.locator("#result .file")
    expect(files.locator("h3")).to_have_text(["1 Enkeltsidet", "2 Forsider", "3 Bagsider"])
    expect(files.last).to_contain_text("Vend de printede forsider om den lange kant")
    saved = [downloaded(page, link) for link in files.locator("[download]").all()]
    assert [path.name for path in saved] == [
        f"Cup 26-27 - {way}.pdf" for way in ("enkeltsidet", "forsider", "bagsider")
    ]
    check_accessible(page)
    run_shown(page.locator("#command pre"), shared_server, folder / "built")
    for path, name in zip(saved, ("one-sided", "fronts", "backs"), strict=True):
        assert path.read_bytes() == (folder / "built" / f"{name}.pdf").read_bytes()


def test_a_reprint_by_round_and_a_range_of_tables(occasion_at, shared_server, folder):
    page = occasion_at()
    page.get_by_text("Reprint a part").click()
    part = page.locator("#reprint")
    part.get_by_role("button").click()
    expect(page.locator("#result")).to_contain_text("No part is chosen.")
    page.keyboard.press("Escape")
    field(part, "Round").fill("3")
    field(part, "Round").press("Enter")
    expect(page.locator("#result")).to_contain_text("Nothing that is ticked matches")
    page.keyboard.press("Escape")
    field(part, "Round").fill("2")
    field(part, "Table").fill("1, 3 - 4")
    path = downloaded(page, part.get_by_role("button"))
    assert path.name == "Cup 26-27 - round 2, table 1+3 - 4.pdf"
    pairs = [("Adal", "Dholm"), ("Cdal", "Bholm"), ("Ddal", "Cholm")]
    assert all(one in text and other in text for (one, other), text in zip(pairs, texts(path), strict=True))
    run_shown(page.locator("#result pre"), shared_server, folder / "built")
    assert [built.read_bytes() for built in (folder / "built").iterdir()] == [path.read_bytes()]


def test_a_single_board_comes_at_once_with_its_reminder_and_a_danish_name(visit):
    page = choose(visit("da-DK"), "Spilleplade")
    expect(page.locator("#reminders .reminder")).to_have_count(1)
    assert downloaded(page, page.locator("#print")).name == "Spilleplade.pdf"
    expect(page.locator("#result .reminder")).to_have_text(page.locator("#reminders .reminder").inner_text())


def test_leaving_the_page_stops_its_build(occasion_at, shared_server):
    page = occasion_at(replace(EVENING, plan="", items=(Item("score-sheet", copies=100_000),)))
    with page.expect_request("**/prints/*") as asked:
        page.locator("#print").click()
    page.goto(shared_server.address)
    answer = {}
    while "result" not in answer:  # each request waits for the build
        answer = page.request.get(asked.value.url).json()
    assert "The work was stopped" in answer["result"]


def test_a_build_that_nobody_asks_about_stops(monkeypatch):
    monkeypatch.setattr(builds, "MAX_SILENCE", -1)
    build = builds.Build(read_job(["board"], {}, Report()), None, "", "", [], "")
    builds.start_build(build, builds.RecentItems())
    build.ended.wait()
    assert [str(problem.message) for problem in build.problems] == ["the work was stopped"]


@pytest.mark.parametrize(
    ("query", "sheets", "cards"),
    [("round=2", 4, False), ("round=2&whole=player-card", 4, True), ("layout=diploma", 0, False)],
)
def test_a_button_can_ask_for_a_round_with_whole_items_or_for_one_item(folder, tmp_path, query, sheets, cards):
    app = create_app(tmp_path)
    items = Item("score-sheet"), Item("player-card"), Item("diploma", is_ticked=False)
    key = app.extensions["printgen"].occasions.add(Start(replace(EVENING, items=items), {"plan.csv": PLAN.encode()}))
    address = app.test_client().post(f"/occasion/{key}/print?{query}").json["build"]
    build = app.extensions["printgen"].builds[address.rpartition("/")[2]]
    build.ended.wait()
    [result] = build.results
    (folder / "part.pdf").write_bytes(result.pdf)
    assert sum("Total before" in text for text in texts(folder / "part.pdf")) == sheets
    assert ("player-card" in result.layouts, "diploma" in result.layouts) == (cards, not sheets)


def test_the_command_follows_the_name_and_the_button_prints_what_was_just_typed(occasion_at, shared_server):
    page = occasion_at(replace(EVENING, items=(Item("score-sheet"),)))
    field(page, "Name of the occasion").fill("Bo's cup")
    path = downloaded(page, page.locator("#print"))
    assert path.name == "Bo's cup.pdf"
    job = Path(shared_server.folder if sys.platform == "win32" else "", "occasions/Bo's cup/job.yaml")
    expect(page.locator("#command pre")).to_have_text(f'printgen build "{job}"')
