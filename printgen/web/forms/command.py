"""This module writes the command that does what a form asks for. Every value is quoted, so that it stays text."""

import os
import re
import shlex
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from printgen.job.options import OPTIONS
from printgen.messages.problems import flag


def command_line(command: str, name: str, options: Mapping[str, Any], uploads: list[Path]) -> str:
    """Return the command. An upload is named as if it lay in the folder where the command is run."""
    words = [command, f"./{name}" if name.startswith("-") else name]
    for option, value in options.items():
        if option in OPTIONS and OPTIONS[option].form == "switch":
            words += [str(flag(option))] if value == "yes" else []
            continue
        for text in _values(value):
            words += [f"{flag(option)}={text}"] if text.startswith("-") else [str(flag(option)), text]
    for path in uploads:
        words = [word.replace(str(path), path.name) for word in words]
    return " ".join(["printgen", *map(_quote_for_powershell if os.name == "nt" else shlex.quote, words)])


def _values(value: object) -> Iterator[str]:
    """Yield what follows the flag, once for each time that the option is given."""
    if isinstance(value, Mapping):
        yield from (f"{name}={text}" for name, items in value.items() for text in _values(items))
    elif isinstance(value, list):
        yield from value
    elif value is not None:
        yield str(value)


def _quote_for_powershell(word: str) -> str:
    """Quote a word for PowerShell. The quotes of cmd.exe would not keep a % as it is."""
    if re.fullmatch(r"(--)?[A-Za-z0-9][\w=-]*", word):
        return word
    return "'" + re.sub("['‘’‚‛]", r"\g<0>\g<0>", word) + "'"  # noqa: RUF001
