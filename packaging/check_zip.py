"""The built zip, used under Wine as a person would use it. .ci/windows sets Wine up and runs this on Linux."""

import io
import os
import re
import shutil
import signal
import subprocess
import sys
import zipfile
from contextlib import contextmanager
from pathlib import Path

import pypdf
import pytest
from playwright.sync_api import expect, sync_playwright
from windows import ZIP, pins

DRIVE = Path(os.environ["WINEPREFIX"], "drive_c")
USER = DRIVE / "users" / "Åse Ørum"
DESKTOP = USER / "Skrivebord"
LAUNCHERS = ["Start printgen.cmd", "printgen.cmd"]
STREAMS = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}


def unpack(name):
    shutil.unpack_archive(ZIP, DESKTOP / name)
    return DESKTOP / name


def type_in(folder, *command):
    return subprocess.run(["wine", "cmd", "/c", *command], cwd=folder, timeout=300, **STREAMS)


@contextmanager
def serving(folder, *command):
    """Yield the page's address, and then press Ctrl-C."""
    command = ["wine", "cmd", "/c", *command, "--no-browser"]
    with subprocess.Popen(command, cwd=folder, start_new_session=True, **STREAMS) as process:
        try:
            said = ""
            while not (address := re.search(r"http://\S+", said)):
                line = process.stdout.readline()
                assert line, said
                said += line
            assert r"C:\users\Åse Ørum\Documents\printgen" in said
            yield address[0]
        finally:
            os.killpg(process.pid, signal.SIGINT)
            assert "Traceback" not in process.communicate(timeout=60)[0]


@pytest.fixture(scope="module")
def unpacked():
    return unpack("spil & leg (1)")


@pytest.fixture
def page():
    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium-headless-shell"))
        page = browser.new_page(locale="en-GB")
        page.set_default_timeout(120_000)
        yield page


def test_every_part_has_its_licence_and_explorer_can_unpack_every_name():
    with zipfile.ZipFile(ZIP) as archive:
        names = archive.namelist()
    licensed = {name.split("/")[1].casefold().replace("_", "-") for name in names if name.startswith("licences/")}
    parts = pins("conda-packages.txt") + pins("wheels.txt")
    assert licensed == {"-".join(re.split("=+", pin)[:2]).replace("_", "-") for pin in parts}
    assert len({name.casefold() for name in names}) == len(names)
    assert max(map(len, names)) <= 130  # half of what Explorer allows a whole path


@pytest.mark.parametrize("launcher", LAUNCHERS)
def test_inside_the_zip_it_says_to_unpack_first(launcher):
    """Explorer copies only the file that was clicked to a temporary folder."""
    folder = USER / "Temp" / f"{launcher}.zip"
    with zipfile.ZipFile(ZIP) as archive:
        archive.extract(launcher, folder)
    done = type_in(folder, launcher)
    assert done.returncode == 1
    assert "Udpak alle" in done.stdout and "Extract All" in done.stdout


def test_the_kit_has_the_same_bytes_as_on_linux(unpacked, tmp_path):
    done = type_in(unpacked, "printgen", "build", "--strict")
    assert done.returncode == 0, done.stdout
    subprocess.run([sys.executable, "-m", "printgen", "build", "--strict"], cwd=tmp_path, check=True)
    kit = sorted(path.name for path in (tmp_path / "output").iterdir())
    assert len(kit) == 10 and sorted(path.name for path in (unpacked / "output").iterdir()) == kit
    for name in kit:
        assert (unpacked / "output" / name).read_bytes() == (tmp_path / "output" / name).read_bytes(), name


def test_the_command_gets_its_arguments_whole_and_gives_its_status(unpacked, monkeypatch):
    monkeypatch.setenv("PYTHONHOME", r"C:\another Python")
    done = type_in(unpacked, "printgen", "build", "score-sheet", "--set", "note=Åse & Søren", "-o", "Ærø 1.pdf")
    assert done.returncode == 0, done.stdout
    assert "Åse & Søren" in pypdf.PdfReader(unpacked / "Ærø 1.pdf").pages[0].extract_text()
    assert type_in(unpacked, "printgen", "--no-such-option").returncode == 2


def test_an_occasion_is_printed_and_the_next_version_finds_it(unpacked, page):
    with serving(unpacked, "Start printgen.cmd") as address:
        page.goto(address)
        expect(page.get_by_role("heading", name="Examples")).to_be_visible()
        page.goto(f"{address}paper/score-sheet")
        page.wait_for_selector("#proof img")
        page.get_by_label("Name of the occasion", exact=True).fill("Ærø: hvem vinder?")
        expect(page.locator("h1")).to_have_text("Ærø: hvem vinder?")
        page.get_by_label("Names", exact=True).fill("Åse\nSøren\nŁucja")
        page.get_by_label("Names", exact=True).blur()
        expect(page.locator("#player-list .name input")).to_have_count(3)
        page.wait_for_selector("body:not(.busy)")
        with page.expect_download() as download:
            page.get_by_role("button", name="Get the PDF", exact=True).click()
        text = pypdf.PdfReader(io.BytesIO(download.value.path().read_bytes())).pages[0].extract_text()
        assert all(words in text for words in ("Ærø: hvem vinder?", "Søren", "Łucja"))
    assert len(list(USER.glob("Documents/printgen/occasions/*/job.yaml"))) == 1
    assert not (unpacked / "occasions").exists()
    assert not list(USER.glob("Temp/printgen-*"))

    with serving(unpack("ny udgave"), "printgen", "open") as address:
        page.goto(address)
        expect(page.locator(".saved .name")).to_have_text(["Ærø: hvem vinder?"])
