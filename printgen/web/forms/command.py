"""This module writes the command that builds an occasion. Every value is quoted, so that it stays text."""

from collections.abc import Mapping
from pathlib import Path

from printgen.messages.problems import as_typed
from printgen.model import windows


def build_command(job_file: Path, only: Mapping[str, list[str]]) -> str:
    """Return the command that builds a job file, or a part of it."""
    # From the Windows zip, the command is found only in its own folder, and the occasions are in Documents.
    words = ["build", str(job_file.absolute() if windows.IS_WINDOWS else job_file)]
    for name, values in only.items():
        for value in values:
            words += ["--only", f"{name}={value}"]
    return " ".join(["printgen", *map(as_typed, words)])
