import ctypes
import gc
import os
import shlex
import signal
import sys
import textwrap
from pathlib import Path

import hypothesis
import pytest
from click.testing import CliRunner
from files import write_file, write_font
from reading import Pdf

from printgen.cli.main import main

hypothesis.settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=200)
hypothesis.settings.load_profile("seeded")


def pytest_configure():
    # Without bytecode, each worker and each subprocess would compile the package again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    sys.dont_write_bytecode = False
    # A run in the background inherits SIGINT as ignored, and would pass that on to the processes it interrupts.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    if hasattr(signal, "SIGHUP"):  # and so with a run under nohup
        signal.signal(signal.SIGHUP, signal.SIG_DFL)
    # Builds and PDF readers make many small objects. They are collected after each test, when most have gone.
    gc.set_threshold(2_000_000, 50, 100)
    if sys.platform == "win32" and hasattr(ctypes.windll.ntdll, "wine_get_version"):
        # Wine 8 ends the process at this call. Without it, shutil copies the bytes itself.
        vars(sys.modules["_winapi"]).pop("CopyFile2", None)


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers(config):
    """Start no workers when single files are named, as workers would cost more time than they save."""
    return 0 if all(".py" in argument for argument in config.args) else None


def pytest_collection_finish():
    gc.freeze()


def pytest_runtest_logfinish():
    gc.collect(0)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """Every test works in an empty folder, with none of the user's settings."""
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
    for name in ("PRINTGEN_LANG", "PRINTGEN_PAPER", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path / "work"


@pytest.fixture
def run():
    """A command line, as it is typed after `printgen`."""
    return lambda line, **how: CliRunner().invoke(main, shlex.split(line), catch_exceptions=False, **how)


@pytest.fixture
def build(run):
    def built(line):
        result = run(f"build {line} -o -")
        assert result.exit_code == 0, result.stderr
        return Pdf(result.stdout_bytes, result.stderr)

    return built


@pytest.fixture(scope="session")
def references():
    return {}


@pytest.fixture
def reference(build, folder, references):
    """A build that many tests compare with. It is made once for each command line and set of files in the folder."""

    def built(line):
        key = (line, *sorted((path.name, path.read_bytes()) for path in folder.iterdir()))
        if key not in references:
            references[key] = build(line)
        return references[key]

    return built


@pytest.fixture
def refused(run):
    """The message of a build that must fail, and write nothing."""

    def message(line, status=1):
        result = run(f"build {line}")
        assert result.exit_code == status, result.stderr
        assert not Path("output").exists()
        return result.stderr

    return message


@pytest.fixture
def write():
    return write_file


@pytest.fixture
def layout(write):
    """A layout file. The text begins on its second line."""
    return lambda text: write("mine.yaml", "format: 1\n" + textwrap.dedent(text).lstrip("\n"))


@pytest.fixture
def svg(write):
    def written(body, root='viewBox="0 0 40 40"', name="a.svg", before=""):
        spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
        return write(name, f"{before}<svg {spaces} {root}>{body}</svg>")

    return written


@pytest.fixture
def font():
    return write_font
