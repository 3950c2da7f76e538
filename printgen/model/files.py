"""This module reads files within limits, and keeps a shared file from naming files outside its folder."""

import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from printgen.messages.message import English, _, for_command
from printgen.messages.problems import BadValueError, Place, Report, quoted

MB = 1_000_000
_GUESSES = {"sloppy-windows-1252": "Windows-1252", "macroman": "MacRoman"}


def read_bytes(path: Path, megabytes: int, report: Report) -> bytes:
    """Return the content of a file of at most this size, and record it in the report as one that was read."""
    report.files.add(path)
    try:
        if not path.is_file():
            raise BadValueError(
                for_command(_("there is no file {file}", file=path.name), f"there is no file {path}"),
                English("name one file, with no *") if "*" in path.name else _("check the name and the folder"),
            )
        if path.stat().st_size > megabytes * MB:
            raise BadValueError(
                _("{file} is over the limit of {megabytes} MB", file=path.name, megabytes=megabytes),
                _("use a smaller file"),
            )
        return path.read_bytes()
    except OSError as failure:
        raise BadValueError(
            _("cannot read {path}: {reason}", path=path, reason=str(failure.strerror)),
            _("close it in other programs, and check its permissions"),
        ) from failure


def file_identity(path: Path) -> tuple[int, int] | Path | None:
    """Return a value that is the same for every path to one file, or None if there is no such file."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    if not status.st_ino:  # some network and cloud drives do not number their files
        return Path(os.path.realpath(path))
    return (status.st_dev, status.st_ino)


Stamps = dict[Path, tuple[int, int] | None]


def file_stamps(paths: Iterable[Path]) -> Stamps:
    """Return a value for each file that changes when the file is saved, made or removed."""
    return {path: _stamp(path) for path in paths}


def _stamp(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return (status.st_mtime_ns, status.st_size)


class Decoded(NamedTuple):
    """The text of a file, and its encoding if that had to be guessed."""

    text: str
    guess: str = ""  # the encoding, if the bytes do not prove it

    def text_with_note(self, place: Place, report: Report, save_as: str = "UTF-8") -> str:
        """Return the text, and report a guessed encoding. That is only a note, as the guess is nearly always right."""
        if self.guess:
            words = (match[0] for match in re.finditer(r'[^\t\n\r ;,"]+', self.text))
            word = next(word for word in words if not word.isascii())
            message = _(
                "the file is not UTF-8, and was read as {encoding}, which gives {word}",
                encoding=self.guess,
                word=quoted(word),
            )
            report.note(message, place, _("if that looks wrong, save it as {save_as}", save_as=save_as))
        return self.text


def decode(data: bytes) -> Decoded:
    """Return the bytes as text, in UTF-8 if they can be, and else in the likeliest encoding."""
    not_text = BadValueError(_("the file is not plain text"), _("save it as text in UTF-8"))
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


def path_within(name: str, beside: Path, folder: Path) -> Path:
    """Return the path that `name` means in the file `beside`. Raise an error if it leads out of `folder`.

    Links are followed, so they cannot lead out either.
    """
    outside = BadValueError(
        _("{name} is not a file in the folder {folder}", name=quoted(name), folder=folder.absolute()),
        _("copy the file into that folder, or one inside it, and name it from there"),
    )
    path = beside.parent / name.replace("\\", "/")
    # The name alone is judged first: on Windows, merely resolving //host/share would contact the host.
    if "\0" in name or "://" in name or not _absolute(path).is_relative_to(_absolute(folder)):
        raise outside
    if re.search(r"[\x01-\x1f]", name) and not os.path.lexists(path):  # as "lists\names.csv" gives in YAML
        raise BadValueError(
            _("{name} has a line break or another code, which a file's name cannot have", name=quoted(name)),
            _("write it on one line, with / between the folders in place of a backslash"),
        )
    if not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder)):
        raise outside
    return path


def _absolute(path: Path) -> Path:
    return Path(os.path.normpath(path.absolute()))
