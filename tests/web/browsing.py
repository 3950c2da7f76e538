"""What the tests do in a browser, in the words of a person who uses the page."""

from pathlib import Path

from axe_playwright_python.sync_playwright import Axe


def settled(page):
    page.wait_for_selector("body:not(.busy)")
    return page


def choose(page, name):
    """Choose something on the shelf, and wait for its preview."""
    page.get_by_role("link", name=name, exact=True).or_(page.get_by_role("button", name=name, exact=True)).first.click()
    page.wait_for_selector("#proof img, .problems > *")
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


def check_accessible(page):
    """With every fold open, axe finds nothing, and nothing is wider than the window."""
    page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
    page.wait_for_function("() => document.getAnimations().length === 0")
    found = Axe().run(page)
    assert found.violations_count == 0, found.generate_report()
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
