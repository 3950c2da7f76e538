"""This module writes the command that builds an occasion. Every value is quoted, so that it stays text."""

import os
import re
import shlex
from collections.abc import Mapping
from pathlib import Path


def build_command(job_file: Path, only: Mapping[str, list[str]]) -> str:
    """Return the command that builds a job file, or a part of it, from the folder where printgen was started."""
    words = ["build", str(job_file)]
    for name, values in only.items():
        for value in values:
            words += ["--only", f"{name}={value}"]
    return " ".join(["printgen", *map(_quote_for_powershell if os.name == "nt" else shlex.quote, words)])


def _quote_for_powershell(word: str) -> str:
    """Quote a word for PowerShell. The quotes of cmd.exe would not keep a % as it is."""
    if re.fullmatch(r"(--)?[A-Za-z0-9][\w=-]*", word):
        return word
    return "'" + re.sub("['‘’‚‛]", r"\g<0>\g<0>", word) + "'"  # noqa: RUF001
