"""Names for files and folders that any system can hold."""

import os
import re
import unicodedata
from collections.abc import Iterable
from itertools import count

from printgen.messages.message import _
from printgen.messages.problems import error, quoted

_MAX_STEM_LENGTH = 50
_WINDOWS_DEVICES = re.compile(r"(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[\d¹²³])(?= *(\.|$))", re.IGNORECASE)


def safe_file_name(name: str) -> str:
    """Return a name that any system can hold. werkzeug's secure_filename would lose æ, ø and other scripts."""
    stem, suffix = os.path.splitext(_plain(re.split(r"[/\\]", name)[-1]) or "file")  # noqa: PTH122
    return _plain(stem[:_MAX_STEM_LENGTH] + suffix[:10])  # the cut may end in a space, which Windows drops


def safe_folder_name(name: str) -> str:
    """Return a folder's name, or "" if nothing is left. A slash, as in "Friday 3/4", is no path here."""
    return _plain(_plain(re.sub(r"[/\\]", "-", unicodedata.normalize("NFC", name)))[:_MAX_STEM_LENGTH])


def is_safe_path(name: str) -> bool:
    """Return whether this names a file inside a folder, the same one on every system, and no hidden one."""
    return all(part and part == _plain(part) and len(part.encode()) < 256 for part in name.split("/"))


def check_path(name: str, reserved: str = "") -> None:
    """Raise an error unless the name is a safe path, and not the reserved one."""
    if not is_safe_path(name) or name.casefold() == reserved:
        raise error(_("an occasion cannot hold a file named {name}", name=quoted(name)), hint=_("rename the file"))


def unused_name(name: str, taken: Iterable[str]) -> str:
    """Return the name, with a number after it if it is taken. Windows and macOS ignore letter case."""
    folded = {unicodedata.normalize("NFC", other).casefold() for other in taken}
    candidates = (name if number == 1 else f"{name} ({number})" for number in count(1))
    return next(candidate for candidate in candidates if candidate.casefold() not in folded)


def _plain(name: str) -> str:
    name = "".join(
        character if character.isprintable() and character not in '<>:"|?*\\' else "_" for character in name
    ).strip(". ")
    return f"_{name}" if _WINDOWS_DEVICES.match(name) else name
