"""The shelf begins occasions, and keeps them to open, copy, download and delete."""

import re
import shutil
import zipfile
from pathlib import Path

import pytest
from browsing import check_accessible, choose, downloaded, field, settled
from playwright.sync_api import expect

NAME = "Name of the occasion"
AS_A_PAGE = {"Accept": "text/html"}
FROZEN = Path(__file__).parents[1] / "format-1" / "occasion"


@pytest.fixture
def club(folder):
    return shutil.copytree(FROZEN, folder / "occasions" / "Klubaften")


@pytest.fixture
def page(browser, opened):
    """A visitor on a phone at the shelf of the test's folder. Its pictures would take most of the time."""
    with browser.new_context(locale="en-GB", viewport={"width": 390, "height": 800}) as context:
        context.route(f"{opened.address}picture/*", lambda route: route.fulfill(path=FROZEN / "files/logo/dot.svg"))
        page = context.new_page()
        page.goto(opened.address)
        yield page


def key_of(client):
    return re.search(r"/occasion/(\w+)/", client.get("/").text)[1]


def test_the_shelf_has_the_folders_layouts_and_jobs_and_no_other_yaml(client, write):
    write("examples/yatzy.yaml", "format: 1\nfront: []")
    write("job.yaml", "format: 1\noutputs: [board]")
    write("broken.yaml", "format: 1\nfront: [")
    write("shared.yaml", "format: 1\ncolours: {}")
    write("other.yaml", "services: [")
    keys = set(re.findall(r'href="/paper/([^"]+\.yaml)"', client.get("/").text))
    assert keys == {"job.yaml", "broken.yaml", "examples/yatzy.yaml"}


def test_each_beginning_opens_a_draft_in_the_readers_language(client, folder):
    addresses = re.findall(r'href="(/begin/[^"]+)"', client.get("/?ui=da").text)
    store = client.application.extensions["printgen"].occasions
    begun = [store.open(client.get(address).location.split("/")[2]).occasion for address in addresses]
    assert {(occasion.game, occasion.is_tournament, occasion.items[0].layout) for occasion in begun} == {
        ("four-in-a-row", False, "board"),
        ("four-in-a-row", True, "board"),
        ("tile-game", False, "score-sheet"),
        ("tile-game", True, "score-sheet"),
    }
    assert {occasion.options["lang"] for occasion in begun} == {"da"}
    assert list(folder.iterdir()) == []


def test_an_occasion_without_a_name_is_known_by_what_it_prints(client):
    client.post(client.get("/paper/diploma").location + "field", data={"field": "paper", "value": "A3"})
    assert "Certificate ·" in client.get("/").text


def test_a_material_has_a_picture_and_a_broken_one_a_blank(client, write):
    write("broken.yaml", "format: 1\nfront: [")
    assert client.get("/picture/board-slip").mimetype == "image/png"
    with client.get("/picture/broken.yaml") as answer:
        assert answer.mimetype == "image/svg+xml"


def test_a_job_file_with_a_mistake_says_where(client, write):
    write("night.yaml", "format: 1\noutputs: [bord]")
    answer = client.get("/paper/night.yaml", headers=AS_A_PAGE)
    assert answer.status_code == 422
    assert "night.yaml:2" in answer.text and "board" in answer.text


def test_an_edited_occasion_gets_a_message_and_goes_on_as_a_copy(client, club):
    key, edited = key_of(client), (club / "job.yaml").read_bytes().replace(b"A4", b"A3")
    (club / "job.yaml").write_bytes(edited)
    assert "rettet uden for siden" in client.get(f"/occasion/{key}/?ui=da", headers=AS_A_PAGE).text
    refusal = client.post(f"/occasion/{key}/field?ui=en", data={"field": "name", "value": "Other"}).json
    assert refusal["failed"] and "edited outside the page" in refusal["problems"]["general"]
    assert "Go on with a copy" in client.get("/").text
    assert client.post(f"/occasion/{key}/copy", follow_redirects=True).status_code == 200
    assert (club / "job.yaml").read_bytes() == edited
    assert (club.with_name("Klubaften (2)") / "plan.xlsx").read_bytes() == (club / "plan.xlsx").read_bytes()


@pytest.mark.parametrize("address", ["/occasion/none/zip", "/occasion/none/delete", "/begin/none", "/paper/../a.yaml"])
def test_what_is_not_on_the_shelf_is_not_found(client, address):
    assert client.get(address).status_code == 404


def test_an_occasion_survives_back_reload_a_second_tab_and_a_killed_server(page, opened, folder, request):
    choose(page, "Board")
    assert list(folder.iterdir()) == []
    field(page, NAME).fill("Friday")
    settled(page).reload()
    expect(field(page, NAME)).to_have_value("Friday")
    page.go_back()
    expect(page.get_by_role("link", name="Friday")).to_be_visible()
    page.go_forward()
    second = page.context.new_page()
    second.goto(page.url)
    field(settled(second), NAME).fill("Saturday")
    settled(second).close()
    expect(field(page, NAME)).to_have_value("Saturday")
    address = page.url.removeprefix(opened.address)
    page.close()
    opened.process.kill()
    restarted = request.getfixturevalue("client")
    assert 'value="Saturday"' in restarted.get(f"/{address}").text


def test_an_occasion_is_copied_downloaded_deleted_and_opened_from_its_zip(club, page):
    page.get_by_role("link", name="Dansk").click()
    check_accessible(page)
    packed = downloaded(page, page.get_by_role("link", name="Hent som zip-fil"))
    with zipfile.ZipFile(packed) as archive:
        assert set(archive.namelist()) == {"job.yaml", "names.txt", "plan.xlsx", "files/logo/dot.svg"}
    assert packed.name == "Klubaften.zip"

    choose(page, "Kopiér til næste gang").go_back()
    assert not (club.with_name("Klubaften (2)") / "plan.xlsx").exists()
    expect(page.locator(".saved .name")).to_have_text(["Klubaften (2)", "Klubaften"])

    page.get_by_role("link", name="Slet", exact=True).last.click()
    expect(page.get_by_role("heading")).to_have_text("Vil du slette »Klubaften«?")
    check_accessible(page)
    assert club.exists()
    page.get_by_role("button", name="Slet arrangementet").press("Enter")
    expect(page.locator(".saved .name")).to_have_text(["Klubaften (2)"])
    assert not club.exists()

    page.locator(".opening [type=file]").set_input_files(packed)
    page.wait_for_url("**/occasion/**")
    assert (club / "plan.xlsx").read_bytes() == (FROZEN / "plan.xlsx").read_bytes()
