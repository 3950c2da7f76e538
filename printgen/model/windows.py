"""This module knows how files differ on Windows: which names it refuses, and that an open file cannot be moved."""

import os
import re
import time
from collections.abc import Callable

IS_WINDOWS = os.name == "nt"
MAX_PATH_LENGTH = 259  # unless an administrator has lifted the limit

_PAUSES = (0.01, 0.05, 0.15, 0.4)  # seconds
_FORBIDDEN_CHARACTER = re.compile(r'[<>:"/\\|?*\x00-\x1f]')
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[1-9¹²³]) *(?:\.|$)", re.IGNORECASE)


def name_fault(name: str) -> str:
    """Return why Windows cannot give a file or a folder this name, or nothing if it can.

    Windows does not always say so itself: it takes con.pdf for the console, and a colon for a file's hidden part.
    """
    if character := _FORBIDDEN_CHARACTER.search(name):
        shown = character[0] if character[0].isprintable() else "control character"
        return f"Windows allows no {shown} in a name"
    if device := _DEVICE.match(name):
        return f'Windows keeps the name "{device[1]}" for a device'
    if name != ".." and name.endswith((".", " ")):
        return "Windows allows no name to end in a full stop or a space"
    return ""


def patiently(action: Callable[[], object]) -> None:
    """Rename or remove a file. On Windows, wait a little if it is held, as a virus scanner does for a moment."""
    for pause in _PAUSES if IS_WINDOWS else ():
        try:
            action()
            return
        except PermissionError:
            time.sleep(pause)
    action()
