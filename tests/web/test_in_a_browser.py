"""The main jobs, done in a real browser, and the PDFs that it downloads."""

import re
import shlex
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from reading import Pdf

from docs.update import draw_logo

NAMES = ["Åse", "Søren", "Bo", "Karla", "Ida", "Emil", "Noor", "Otto", "Liv", "Viggo", "Alma", "Aksel", "Ebba"]


def settled(page):
    page.wait_for_selector("body:not(.busy)")
    return page


def choose(page, name):
    page.get_by_role("link", name=name, exact=True).first.click()
    page.wait_for_selector("#proof img, #plan > *, #general-problems > *")
    return settled(page)


def field(page, label):
    return page.get_by_label(label, exact=True)


def beside(page, label):
    return page.locator(f"[id='{field(page, label).get_attribute('id')}-problems']")


def downloaded(page, control):
    with page.expect_download() as download:
        control.click()
    download.value.save_as(download.value.suggested_filename)
    return Path(download.value.suggested_filename)


def pdf(page, button="Get the PDF"):
    path = downloaded(page, page.get_by_role("button", name=button, exact=True))
    expect(page.locator("dialog")).to_contain_text(re.compile(r"100\s?%"))
    page.keyboard.press("Escape")
    return Pdf(path.read_bytes(), "")


def upload(page, label, path):
    field(page, label).set_input_files(path)
    expect(page.locator(".chosen", has_text=Path(path).name)).to_be_visible()
    settled(page)


def test_two_clicks_give_the_commands_pdf(visit, build):
    page = choose(visit(), "Board")
    expect(page.locator(".stage")).to_contain_text("on paper")
    expect(page.locator("#advice")).to_contain_text("100%")
    assert pdf(page).data == build("board --lang en").data


def test_the_browsers_language_decides_and_the_switch_keeps_the_form(visit):
    page = choose(visit("da-DK"), "Pointark")
    field(page, "Navne").fill("Åse\nBo")
    assert "Pointark" in pdf(page, "Hent PDF").text
    page.get_by_role("link", name="English").click()
    expect(field(page, "Names")).to_have_value("Åse\nBo")
    assert all(words in pdf(page).text for words in ("Score sheet", "Åse"))


def test_an_american_browser_gets_letter(visit):
    assert pdf(choose(visit("en-US"), "Score sheet"))[0].size == pytest.approx((215.9, 279.4), abs=0.1)


def test_the_command_and_the_job_file_give_the_same_pdf(visit, run, folder):
    draw_logo(folder / "it's a logo.png")
    page = choose(visit(), "Score sheet")
    field(page, "Names").fill("\n".join(["<b>$(x)</b>", *NAMES]))
    field(page, "Per sheet").select_option("2")
    field(page, "Black ink only").check()
    page.get_by_text("Look", exact=True).click()
    upload(page, "Logo", "it's a logo.png")
    printed = pdf(page)
    assert len(printed) == 2 and "<b>$(x)</b>" in printed.text
    page.get_by_text("The same as a command").click()
    downloaded(page, page.get_by_role("link", name="names.txt"))
    job = downloaded(page, page.get_by_role("link", name="Save it as a job file"))
    command = shlex.join(shlex.split(page.locator(".command").inner_text())[1:])
    assert run(f"{command} -o -").stdout_bytes == run(f"build {job} -o -").stdout_bytes == printed.data


def test_a_mistake_stands_beside_its_field_and_nothing_typed_is_lost(visit):
    page = choose(visit("da"), "Pointark")
    field(page, "Navne").fill("Åse\nBo")
    field(page, "Antal").fill("mange")
    expect(beside(page, "Antal")).to_contain_text("tal")
    expect(field(page, "Antal")).to_have_attribute("aria-invalid", "true")
    page.get_by_role("button", name="Hent PDF").click()
    expect(field(page, "Antal")).to_be_focused()
    page.reload()
    page.get_by_role("link", name="Alle materialer").click()
    page.go_back()
    expect(field(page, "Antal")).to_have_value("mange")
    expect(field(page, "Navne")).to_have_value("Åse\nBo")
    field(page, "Antal").fill("3")
    expect(beside(page, "Antal")).to_be_empty()
    assert len(pdf(page, "Hent PDF")) == 3


def test_rows_and_columns_are_shown_and_can_be_corrected(visit, write):
    page = choose(visit(), "Score sheet")
    upload(page, "Spreadsheet", write("form.csv", "Name;Known as\nAnne;Holmie\nTest;Nemo\nBo;<i>Bobo\n"))
    expect(page.locator("#reading")).to_contain_text("3 rows are used")
    field(page, "Name").select_option(label="Not used")
    field(page, "Known as").select_option(label="Names to seat")
    expect(page.locator(".command")).to_contain_text("--column 'name=Known as'")
    page.get_by_role("checkbox", name="Row 3").uncheck()
    expect(page.locator("#reading")).to_contain_text("2 rows are used")
    page.reload()
    text = pdf(page).text
    assert [name for name in ("Anne", "Holmie", "Nemo", "<i>Bobo") if name in text] == ["Holmie", "<i>Bobo"]


def test_a_dropped_file_is_read_and_one_too_large_is_refused_at_once(visit):
    page = choose(visit(), "Score sheet")
    drop = """(contents) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([contents.text.repeat(contents.times)], "class.txt"));
        document.querySelector("#proof").dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
    }"""
    page.evaluate(drop, {"text": "x", "times": 20_000_001})
    expect(beside(page, "Spreadsheet")).to_contain_text("20 MB")
    page.evaluate(drop, {"text": "Åse\nBo\n", "times": 1})
    expect(page.locator("#reading")).to_contain_text("Åse")


def test_an_older_answer_never_replaces_a_newer(visit):
    page, held = choose(visit(), "Score sheet"), []
    page.route("**/proof/**", lambda route: held.append((route, route.fetch())), times=1)
    field(page, "Copies").fill("7")
    while not held:
        page.wait_for_timeout(50)
    field(page, "Copies").fill("9")
    expect(page.locator("#pages")).to_have_text("of 9")
    with page.expect_event("requestfinished"):
        held[0][0].fulfill(response=held[0][1])
    page.wait_for_timeout(200)
    assert page.locator("#pages").inner_text() == "of 9"


def test_a_long_job_is_paged_and_its_build_can_be_stopped(visit):
    page = choose(visit(), "Score sheet")
    field(page, "Copies").fill("100000")
    expect(page.locator("#pages")).to_have_text("of 100,000")
    field(page, "Page").fill("99999")
    page.get_by_role("button", name="Next page").click()
    expect(page.get_by_alt_text("page 100000")).to_be_visible()
    page.get_by_role("button", name="Get the PDF").click()
    expect(page.locator("#progress")).to_contain_text("of 100,000")
    with page.expect_response(lambda answer: "/builds/" in answer.url and answer.request.method == "POST"):
        page.get_by_role("button", name="Stop").click()
    field(page, "Copies").fill("2")
    assert len(pdf(page)) == 2


def test_a_tournament_from_names_to_paper_and_again_after_a_drop_out(visit):
    page = choose(visit(), "Plan a tournament")
    field(page, "Names").fill("\n".join(NAMES))
    expect(page.locator("#plan")).to_contain_text("Nobody meets twice")
    plan = downloaded(page, page.get_by_role("link", name="Save the plan"))
    first_round = page.locator(".rounds tbody").first.inner_text()
    page.get_by_role("link", name="On to the paper").click()
    paper = pdf(page)
    assert all(words in paper.text for words in ("Score sheet no. 12", "Round 3", "Standings", "Certificate", *NAMES))

    page = choose(visit(), "Plan a tournament")
    page.get_by_role("link", name="Change a plan that you have").click()
    expect(page.locator("#plan")).to_contain_text("Choose the plan that you saved")
    upload(page, "The plan so far", plan)
    field(page, "Viggo").uncheck()
    expect(page.locator("#plan")).to_contain_text("Left: Viggo")
    assert page.locator(".rounds tbody").first.inner_text() == first_round
    page.get_by_role("link", name="Paper for the rounds to come").click()
    expect(page.locator("#advice")).to_contain_text("Only a part is printed. Round: 2, 3.")
    expect(field(page, "Names")).to_be_hidden()
    later = pdf(page).text
    assert "Round 2" in later and "Round 3" in later
    assert "Viggo" not in later and "Round 1" not in later


def test_a_layout_in_the_folder_appears_and_its_saves_are_followed(visit, opened, layout):
    text = "label: Badge\nparameters: {who: Bo}\nfront: [text: %s $who]"
    layout(text % "Hello")
    page = choose(visit(server=opened), "Badge")
    field(page, "Who").fill("Åse")
    assert pdf(settled(page)).text == "Hello Åse"
    layout("front: [txet: Oops]")
    expect(page.locator("#general-problems")).to_contain_text("mine.yaml:2")
    layout(text % "Goodbye")
    expect(field(page, "Who")).to_have_value("Åse")
    assert pdf(page).text == "Goodbye Åse"


def test_two_tabs_keep_apart_and_are_told_when_printgen_stops(visit, opened):
    one = choose(visit(server=opened), "Score sheet")
    other = one.context.new_page()
    other.goto(one.url)
    field(one, "Copies").fill("2")
    field(other, "Copies").fill("3")
    assert (len(pdf(one)), len(pdf(other))) == (2, 3)
    opened.process.terminate()
    opened.process.wait()
    field(one, "Copies").fill("4")
    expect(one.get_by_text("printgen is not running")).to_be_visible()


def test_the_keyboard_alone_gives_a_pdf(visit):
    page = visit()

    def tab_to(words):
        for _ in range(30):
            page.keyboard.press("Tab")
            if page.evaluate("document.activeElement.innerText").strip() == words:
                return
        pytest.fail(f"Tab never reaches {words}")

    tab_to("Score sheet")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    tab_to("Get the PDF")
    with page.expect_download():
        page.keyboard.press("Enter")
    expect(page.locator("#ready")).to_be_focused()


@pytest.mark.parametrize(("locale", "width"), [("en", 1280), ("da", 340)])
def test_every_screen_is_accessible_and_fits_the_window(visit, shared_server, write, locale, width):
    page = visit(locale, width)

    def check():
        page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
        page.wait_for_function("() => document.getAnimations().length === 0")
        found = Axe().run(page)
        assert found.violations_count == 0, found.generate_report()
        assert page.evaluate("document.documentElement.scrollWidth") <= width

    check()
    names = write("names.csv", "Name,Club\n" + "".join(f"{name},Ribe\n" for name in NAMES))
    for address in ("paper/board?copies=x", "paper/tile-tournament", "tournament"):
        page.goto(shared_server.address + address)
        page.locator("#field-data").set_input_files(names)
        page.wait_for_selector("#reading table")
        settled(page)
        check()
    page.locator("#plan .advice a").click()
    page.wait_for_selector(".players")
    check()
    page.locator("#plan .primary").click()
    page.locator("[data-build]").last.click()
    page.wait_for_selector("#ready")
    expect(page.locator(".file b").first).to_have_text({"en": "Score sheet", "da": "Pointark"}[locale])
    expect(page.locator(".close")).to_be_in_viewport()
    check()


def test_a_first_answer_that_is_a_mistake_still_shows_the_material(visit, shared_server):
    page = visit()
    page.goto(shared_server.address + "paper/board?copies=x")
    expect(page.locator(".stand-in")).to_be_visible()
    field(page, "Copies").fill("1")
    expect(page.locator(".stand-in")).to_be_hidden()
