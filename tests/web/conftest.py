import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from functools import cache
from typing import NamedTuple
from urllib.request import ProxyHandler, build_opener

import pytest
from playwright.sync_api import expect, sync_playwright

from printgen.web.app import create_app

# The headless shell opens no windows, so it takes far less time.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")


class Opened(NamedTuple):
    process: subprocess.Popen
    address: str
    temporary: os.PathLike  # where its uploads go
    folder: os.PathLike  # where it was started


@contextmanager
def open_page(folder, temporary):
    """Run `printgen open` in a folder. It must print no traceback."""
    command = [sys.executable, "-m", "printgen", "open", "--no-browser"]
    environment = {name: value for name, value in os.environ.items() if not name.startswith("PRINTGEN_")}
    environment["TMPDIR"] = str(temporary)
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    own_console = getattr(subprocess, "CREATE_NO_WINDOW", 0)  # so that a Ctrl-C in it does not reach the tests
    with subprocess.Popen(
        command, cwd=folder, encoding="utf-8", env=environment, creationflags=own_console, **streams
    ) as process:
        yield Opened(process, re.search(r"http://\S+", process.stderr.readline())[0], temporary, folder)
        process.terminate()
        assert "Traceback" not in process.stderr.read()


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    """One `printgen open` for all the tests that neither stop it nor put files in its folder."""
    with open_page(tmp_path_factory.mktemp("served"), tmp_path_factory.mktemp("temporary")) as server:
        yield server


@pytest.fixture
def opened(folder, tmp_path_factory):
    """A `printgen open` for this test alone, started in the test's folder."""
    with open_page(folder, tmp_path_factory.mktemp("temporary")) as server:
        yield server


@pytest.fixture
def client(folder, tmp_path_factory):
    """The page without a browser, started in the test's folder."""
    app = create_app(tmp_path_factory.mktemp("temporary"))
    app.testing = True
    return app.test_client()


@pytest.fixture(scope="session")
def browser():
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if path is None:
        give_up = pytest.fail if os.environ.get("PRINTGEN_TEST_BROWSER") else pytest.skip
        give_up("the page's tests need Chromium or Chrome on PATH")
    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture(scope="session")
def pictures():
    """The first screen's pictures, fetched once. Each new visitor would otherwise have them all drawn again."""

    @cache
    def fetch(address):
        with build_opener(ProxyHandler({})).open(address) as answer:
            return {"body": answer.read(), "content_type": answer.headers["Content-Type"]}

    return fetch


@pytest.fixture
def visit(browser, shared_server, pictures):
    """A new visitor at the first screen. No script may fail, and nothing may be fetched from elsewhere."""
    contexts, faults = [], []

    def page_for(locale="en-GB", width=1280, server=shared_server):
        context = browser.new_context(locale=locale, viewport={"width": width, "height": 800})
        contexts.append(context)
        context.on("weberror", lambda failure: faults.append(failure.error))
        context.on("request", lambda sent: sent.url.startswith(server.address) or faults.append(sent.url))
        if server is shared_server:
            context.route(f"{server.address}picture/*", lambda route: route.fulfill(**pictures(route.request.url)))
        page = context.new_page()
        page.goto(server.address)
        return page

    yield page_for
    for context in contexts:
        context.close()
    assert faults == []
