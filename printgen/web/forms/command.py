"""The command that gives what the form asks for, with every value quoted so that it stays text."""

import os
import re
import shlex
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from printgen.job.options import OPTIONS
from printgen.messages.problems import flag


def command_line(command: str, name: str, options: Mapping[str, Any], uploads: list[Path]) -> str:
    """An upload goes by its name alone, as if it lay in the folder where the command is run."""
    words = [command, f"./{name}" if name.startswith("-") else name]
    for option, value in options.items():
        if option in OPTIONS and OPTIONS[option].form == "switch":
            words += [str(flag(option))] if value == "yes" else []
            continue
        for one in _values(value):
            words += [f"{flag(option)}={one}"] if one.startswith("-") else [str(flag(option)), one]
    for path in uploads:
        words = [word.replace(str(path), path.name) for word in words]
    return " ".join(["printgen", *map(_for_powershell if os.name == "nt" else shlex.quote, words)])


def _values(value: object) -> Iterator[str]:
    if isinstance(value, Mapping):
        yield from (f"{name}={one}" for name, own in value.items() for one in _values(own))
    elif isinstance(value, list):
        yield from value
    elif value is not None:
        yield str(value)


def _for_powershell(word: str) -> str:
    """Windows' other shell has no quotes that keep % as it is."""
    if re.fullmatch(r"(--)?[A-Za-z0-9][\w=-]*", word):
        return word
    return "'" + re.sub("['‘’‚‛]", r"\g<0>\g<0>", word) + "'"  # noqa: RUF001
