import os
import re
import shutil
import subprocess
import sys
from typing import NamedTuple

import pytest
from playwright.sync_api import expect, sync_playwright

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")


class Opened(NamedTuple):
    process: subprocess.Popen
    address: str
    temporary: os.PathLike  # where its uploads go


@pytest.fixture
def opened(folder, tmp_path):
    """`printgen open`, started in the test's folder."""
    temporary = tmp_path / "temporary"
    temporary.mkdir()
    command = [sys.executable, "-m", "printgen", "open", "--no-browser"]
    environment = {**os.environ, "TMPDIR": str(temporary)}
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=environment) as process:
        yield Opened(process, re.search(r"http://\S+", process.stderr.readline())[0], temporary)
        process.terminate()
        assert "Traceback" not in process.stderr.read()


@pytest.fixture(scope="module")
def browser():
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if path is None:
        give_up = pytest.fail if os.environ.get("PRINTGEN_TEST_BROWSER") else pytest.skip
        give_up("the page's tests need Chromium or Chrome on PATH")
    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def visit(browser, opened):
    """A new visitor at the first screen. No script may fail, and nothing may be fetched from elsewhere."""
    contexts, faults = [], []

    def page_for(locale="en-GB", width=1280):
        context = browser.new_context(locale=locale, viewport={"width": width, "height": 800})
        contexts.append(context)
        context.on("weberror", lambda failure: faults.append(failure.error))
        context.on("request", lambda sent: sent.url.startswith(opened.address) or faults.append(sent.url))
        page = context.new_page()
        page.goto(opened.address)
        return page

    yield page_for
    for context in contexts:
        context.close()
    assert faults == []
