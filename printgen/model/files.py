"""Reading files within limits, and keeping a shared file to its own folder."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from printgen.model.problems import BadValueError, Place, Report, quoted

MB = 1_000_000
_GUESSES = {"sloppy-windows-1252": "Windows-1252", "macroman": "MacRoman"}


def read_bytes(path: Path, megabytes: int, report: Report) -> bytes:
    report.files.add(path)
    try:
        if not path.is_file():
            raise BadValueError(f"there is no file {path}", "check the name and the folder")
        if path.stat().st_size > megabytes * MB:
            raise BadValueError(f"{path.name} is over the limit of {megabytes} MB", "use a smaller file")
        return path.read_bytes()
    except OSError as failure:
        raise BadValueError(
            f"cannot read {path}: {failure.strerror}", "close it in other programs, and check its permissions"
        ) from failure


class Decoded(NamedTuple):
    text: str
    guess: str = ""  # the encoding, if the bytes do not prove it

    def noted(self, place: Place, report: Report, save_as: str = "UTF-8") -> str:
        """The text. A guess is only a note, as it is nearly always right."""
        if self.guess:
            words = (match[0] for match in re.finditer(r'[^\t\n\r ;,"]+', self.text))
            word = next(word for word in words if not word.isascii())
            message = f"the file is not UTF-8, and was read as {self.guess}, which gives {quoted(word)}"
            report.note(message, place, f"if that looks wrong, save it as {save_as}")
        return self.text


def decode(data: bytes) -> Decoded:
    not_text = BadValueError("the file is not plain text", "save it as text in UTF-8")
    try:
        decoded = Decoded(data.decode("utf-8-sig"))
    except UnicodeDecodeError:
        # Loaded only now, as it takes longer to import than a layout takes to read.
        from ftfy import guess_bytes

        try:
            text, encoding = guess_bytes(data)
        except UnicodeDecodeError as failure:
            raise not_text from failure
        decoded = Decoded(text, _GUESSES.get(encoding, ""))
    if "\0" in decoded.text:
        raise not_text
    return decoded


def within(name: str, beside: Path, folder: Path) -> Path:
    """The file that `name` means in the file `beside`. Links are followed first, so none leads out."""
    outside = BadValueError(
        f"{quoted(name)} is not a file in the folder {folder.absolute()}",
        "copy the file into that folder, or one inside it, and name it from there",
    )
    path = beside.parent / name.replace("\\", "/")
    # The name alone is judged first: on Windows, merely resolving //host/share would contact the host.
    if "\0" in name or "://" in name or not _absolute(path).is_relative_to(_absolute(folder)):
        raise outside
    if not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder)):
        raise outside
    return path


def _absolute(path: Path) -> Path:
    return Path(os.path.normpath(path.absolute()))
