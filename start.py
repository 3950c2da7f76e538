#!/usr/bin/env python3
# -*- coding: utf-8 -*-
"""Double-click this file to open printgen's page. Dobbeltklik på denne fil for at åbne printgen.

It keeps to the syntax of Python 2.7, so that an old Python gets far enough to say that it is too old.
"""

from __future__ import unicode_literals

import os
import signal
import subprocess
import sys
import tempfile
import time

PROJECT = os.path.dirname(os.path.abspath(__file__))
# This is emptied whenever it is out of date, so it is not .venv, which may be the user's.
ENVIRONMENT = os.path.join(PROJECT, ".start-venv")
PYTHON = os.path.join(ENVIRONMENT, "Scripts\\python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)

TOO_OLD = """Din Python er for gammel. Installér den nyeste fra python.org, og prøv igen. printgen kræver mindst 3.11.
Your Python is too old. Install the newest from python.org, and try again. printgen needs 3.11 or later."""
NOT_UNZIPPED = """Resten af printgen mangler. Pak hele zip-filen ud, og åbn start.py i den udpakkede mappe.
The rest of printgen is missing. Extract the whole zip file, and open start.py in the extracted folder."""
NO_VENV = """Din Python mangler modulet venv. Installér pakken python3-venv, og prøv igen.
Your Python lacks its venv module. Install the package python3-venv, and try again."""
CANNOT_WRITE = """printgen kan ikke gemme i sin mappe. Flyt den til fx Dokumenter, sørg for ledig plads, og prøv igen.
printgen cannot save in its folder. Move the folder to Documents, say, check that there is room, and try again."""
CANNOT_FETCH = """printgen kunne ikke hente de dele, der mangler. Tjek, at computeren er på internettet, og prøv igen.
printgen could not fetch the parts that it needs. Check that the computer is on the internet, and try again."""
SETTING_UP = """Gør printgen klar. Det kræver internet og kan tage et par minutter.
Setting up printgen. This needs the internet, and may take a few minutes."""
STARTING = """printgen åbner i din browser. Lad dette vindue stå åbent imens, og luk det, når du er færdig.
printgen opens in your browser. Leave this window open meanwhile, and close it when you are done."""
STOPPED = """printgen stoppede på grund af fejlen ovenfor.
printgen stopped because of the error above."""
PRESS_ENTER = "Tryk på Enter for at lukke. Press Enter to close."


class StartError(Exception):
    """A start error carries a message for the user, in Danish and English."""


def say(text, end="\n\n"):
    # type: (str, str) -> None
    encoding = sys.stdout.encoding or "ascii"
    sys.stdout.write((text + end).encode(encoding, "replace").decode(encoding))
    sys.stdout.flush()


def run_step(command, failure):
    # type: (list[str], str) -> None
    """Show a dot each second while the command runs. If it fails, show the end of its output."""
    with tempfile.TemporaryFile() as log:
        step = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log)
        while step.poll() is None:
            say(".", end="")
            time.sleep(1)
        if step.returncode:
            log.seek(0)
            say("\n" + "\n".join(log.read().decode(errors="replace").splitlines()[-5:]))
            raise StartError(failure)


def set_up():
    # type: () -> None
    """Install the libraries if needed. printgen itself runs from its folder, so a change takes effect at once."""
    import importlib.util
    import pathlib
    import tomllib

    project = tomllib.loads(pathlib.Path(PROJECT, "pyproject.toml").read_text("utf-8"))
    libraries = project["project"]["dependencies"]
    fingerprint = ascii([PROJECT, sys.version, libraries]).encode()
    fingerprint_file = pathlib.Path(ENVIRONMENT, "set-up-for.txt")
    if os.path.exists(PYTHON) and fingerprint_file.exists() and fingerprint_file.read_bytes() == fingerprint:
        return
    if not all(map(importlib.util.find_spec, ["venv", "ensurepip"])):
        raise StartError(NO_VENV)
    say(SETTING_UP)
    run_step([sys.executable, "-m", "venv", "--clear", ENVIRONMENT], CANNOT_WRITE)
    install = [PYTHON, "-m", "pip", "install", "--prefer-binary", "--retries=2", "--disable-pip-version-check"]
    run_step(install + libraries, CANNOT_FETCH)
    # Written last, so that a set-up which was cut off is done again.
    fingerprint_file.write_bytes(fingerprint)
    say("")


def open_page():
    # type: () -> None
    say(STARTING)
    command = [PYTHON, "-m", "printgen", "open"]
    page = subprocess.Popen(command + sys.argv[1:], cwd=PROJECT, env=dict(os.environ, PYTHONPATH=PROJECT))
    # Ctrl-C reaches the page too, which needs a moment to tidy up.
    on_interrupt = signal.signal(signal.SIGINT, signal.SIG_IGN)
    status = page.wait()
    signal.signal(signal.SIGINT, on_interrupt)
    if status not in (0, 128 + signal.SIGINT, -signal.SIGINT):
        raise StartError(STOPPED)


def main():
    # type: () -> int
    try:
        if sys.version_info < OLDEST_PYTHON:
            raise StartError(TOO_OLD)
        # From an unopened zip file, Windows copies this file alone to a temporary folder.
        if not all(os.path.exists(os.path.join(PROJECT, name)) for name in ("pyproject.toml", "printgen")):
            raise StartError(NOT_UNZIPPED)
        set_up()
        open_page()
        return 0
    except StartError as failure:
        say(failure.args[0])
    except OSError as failure:
        say(str(failure))
        say(STOPPED)
    # A window that a double-click opened would close before the message is read.
    if sys.stdin.isatty():
        say(PRESS_ENTER, end=" ")
        sys.stdin.readline()
    return 1


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
