"""An occasion's screen in a real browser, and the PDFs that it downloads."""

import re

import pytest
from browsing import beside, check_accessible, choose, downloaded, field, settled
from playwright.sync_api import expect
from reading import Pdf

from docs.update import draw_logo


def pdf(page, button="Get the PDF"):
    path = downloaded(page, page.get_by_role("button", name=button, exact=True))
    expect(page.locator("dialog#dialog")).to_contain_text(re.compile(r"100\s?%"))
    page.keyboard.press("Escape")
    return Pdf(path.read_bytes(), "")


def copies(page):
    return page.locator("[data-field$=' copies']").first


def test_two_clicks_give_the_commands_pdf_and_leave_no_folder(visit, opened, build, folder):
    page = choose(visit(server=opened), "Board")
    expect(page.locator("#reminders")).to_contain_text("on paper")
    expect(page.locator("#advice")).to_contain_text("100%")
    assert pdf(page).data == build("board --lang en").data
    assert not (folder / "occasions").exists()


def test_rules_paper_and_logo_are_said_once_for_all_that_is_ticked(visit, folder):
    draw_logo(folder / "it's a logo.png")
    page = choose(visit(), "Score sheet")
    field(page, "Name of the occasion").fill("Friday <b>games")
    field(page, "Paper").select_option("Letter")
    page.get_by_text("House rules", exact=True).click()
    page.locator("#field-set--hexagon").fill("77")
    field(page, "Logo").set_input_files("it's a logo.png")
    expect(page.locator(".chosen", has_text="it's a logo.png")).to_be_visible()
    field(page, "Bonus cards").check()
    expect(page.get_by_alt_text("Preview of Bonus cards")).to_be_visible()
    field(page, "Show").select_option(label="Score sheet")
    expect(page.get_by_alt_text("Preview of Score sheet")).to_be_visible()
    expect(page.locator("h1")).to_have_text("Friday <b>games")
    expect(page.locator(".problem")).to_have_count(0)
    printed = pdf(page)
    assert len(printed) == 2 and "Friday <b>games" in printed[0].text and printed.objects(Subtype="/Image")
    for sheet in printed:
        assert "77" in sheet.text and sorted(sheet.size) == pytest.approx([215.9, 279.4], abs=0.1)


def test_one_booklet_can_hold_several_games(visit):
    page = choose(visit(), "Board")
    field(page, "All in one booklet").check()
    field(page, "Yatzy").check()
    expect(page.get_by_alt_text("Preview of Board")).to_be_visible()
    settled(page)
    expect(page.locator("#advice")).to_contain_text("1 booklet of 4 pages")
    outside, inside = pdf(page)
    assert "©" in outside.text and "Yatzy" in inside.text and "©" not in inside.text


def test_the_browsers_language_decides_and_the_switch_keeps_the_form(visit):
    page = choose(visit("da-DK"), "Pointark")
    assert "Pointark" in pdf(page, "Hent PDF").text
    field(page, "Dato").fill("3. maj")
    page.get_by_role("link", name="English").click()
    expect(field(page, "Date")).to_have_value("3. maj")
    field(page, "Language on the paper").select_option("en")
    text = pdf(page).text
    assert "Score sheet" in text and "3. maj" in text


def test_an_american_browser_gets_letter(visit):
    assert pdf(choose(visit("en-US"), "Score sheet"))[0].size == pytest.approx((215.9, 279.4), abs=0.1)


def test_a_mistake_stands_beside_its_field_and_nothing_typed_is_lost(visit):
    page = choose(visit("da"), "Pointark")
    problems = page.locator("#field-score-sheet--copies-problems")
    field(page, "Dato").fill("3. maj")
    copies(page).fill("mange")
    page.get_by_role("button", name="Hent PDF").click()
    expect(copies(page)).to_be_focused()
    expect(problems).to_contain_text("tal")
    expect(copies(page)).to_have_attribute("aria-invalid", "true")
    page.reload()
    page.locator(".brand").click()
    page.go_back()
    expect(copies(page)).to_have_value("mange")
    expect(field(page, "Dato")).to_have_value("3. maj")
    expect(page.locator("#proof img")).to_be_visible()
    copies(page).fill("3")
    expect(problems).to_be_empty()
    assert len(pdf(page, "Hent PDF")) == 3


def test_a_value_that_clashed_is_saved_once_the_other_field_is_mended(visit):
    page = choose(visit(), "Score sheet")
    sheet = page.locator("[data-item=score-sheet]")
    sheet.get_by_text("For the printer").click()
    field(sheet, "Poster").select_option("2x2")
    field(sheet, "Per sheet").select_option("2")
    expect(beside(sheet, "Per sheet")).to_contain_text("Poster")
    field(sheet, "Poster").select_option("")
    copies(page).fill("4")
    assert len(pdf(page)) == 2


def test_an_older_answer_never_replaces_a_newer(visit):
    page, held = choose(visit(), "Score sheet"), []
    page.route("**/proof?*", lambda route: held.append((route, route.fetch())), times=1)
    copies(page).fill("7")
    while not held:
        page.wait_for_timeout(50)
    copies(page).fill("9")
    expect(page.locator("#pages")).to_have_text("of 9")
    with page.expect_event("requestfinished"):
        held[0][0].fulfill(response=held[0][1])
    page.wait_for_timeout(200)
    assert page.locator("#pages").inner_text() == "of 9"


def test_a_long_job_is_paged_and_its_build_can_be_stopped(visit):
    page = choose(visit(), "Score sheet")
    copies(page).fill("100000")
    expect(page.locator("#pages")).to_have_text("of 100,000")
    field(page, "Page").fill("99999")
    page.get_by_role("button", name="Next page").click()
    expect(page.get_by_alt_text("page 100000")).to_be_visible()
    page.get_by_role("button", name="Get the PDF").click()
    expect(page.locator("#progress")).to_contain_text("of 100,000")
    with page.expect_request(lambda sent: "/prints/" in sent.url and sent.method == "POST"):
        page.get_by_role("button", name="Stop").click()
    copies(page).fill("2")
    assert len(pdf(page)) == 2


def test_a_layout_in_the_folder_appears_and_its_saves_are_followed(visit, opened, layout):
    text = "label: Badge\nparameters: {who: Bo}\nfront: [text: %s $who]"
    layout(text % "Hello")
    page = choose(visit(server=opened), "Badge")
    field(page, "Who").fill("Åse")
    assert pdf(settled(page)).text == "Hello Åse"
    layout("parameters: {who: Bo}\nfront: [txet: Oops]")
    expect(page.locator("#general-problems")).to_contain_text("mine.yaml:3")
    layout(text % "Goodbye")
    expect(field(page, "Who")).to_have_value("Åse")
    assert pdf(page).text == "Goodbye Åse"


def test_two_tabs_merge_and_are_told_when_printgen_stops(visit, opened):
    one = choose(visit(server=opened), "Score sheet")
    other = one.context.new_page()
    other.goto(one.url)
    copies(one).fill("2")
    field(other, "Date").fill("3 May")
    expect(field(one, "Date")).to_have_value("3 May")
    expect(copies(other)).to_have_value("2")
    assert [sheet.text.count("3 May") for sheet in pdf(one)] == [1, 1]
    opened.process.terminate()
    opened.process.wait()
    copies(one).fill("4")
    expect(one.get_by_text("printgen is not running")).to_be_visible()


def test_the_keyboard_alone_gives_a_pdf(visit):
    page = visit()

    def tab_to(words):
        for _ in range(150):
            page.keyboard.press("Tab")
            if page.evaluate("document.activeElement.innerText").strip() == words:
                return
        pytest.fail(f"Tab never reaches {words}")

    tab_to("Score sheet")
    with page.expect_navigation(url="**/occasion/**"):
        page.keyboard.press("Enter")
    tab_to("Get the PDF")
    with page.expect_download():
        page.keyboard.press("Enter")
    expect(page.locator("#ready")).to_be_focused()


@pytest.mark.parametrize(("locale", "width", "name"), [("en", 1280, "board"), ("da", 340, "tile-tournament")])
def test_the_screen_is_accessible_and_fits_the_window(visit, shared_server, locale, width, name):
    page = visit(locale, width)
    page.goto(f"{shared_server.address}paper/{name}")
    page.wait_for_selector("#proof img")
    copies(page).fill("x")
    page.wait_for_selector("[aria-invalid=true]")
    check_accessible(settled(page))


def test_on_a_phone_the_form_comes_first_with_the_button_at_its_end(visit):
    page = choose(visit(width=390), "Board")
    page.locator("#proof").scroll_into_view_if_needed()
    tops = [page.locator(part).bounding_box()["y"] for part in ("#field-name", ".items", "#print", "#proof")]
    assert tops == sorted(tops)


def test_a_grid_of_a_finished_size_with_a_skipped_place(visit, build):
    page = choose(visit(), "Score sheet")
    page.locator("#field-score-sheet--up").select_option("2x2")
    page.get_by_text("For the printer", exact=True).first.click()
    field(page, "Finished size").first.fill("A6")
    field(page, "Places to skip").first.fill("1")
    assert pdf(page).text == build("score-sheet --lang en --up 2x2 --size A6 --skip 1").text
