"""Reading files within limits, and keeping a shared file to its own folder."""

import os
from pathlib import Path

from printgen.problems import BadValueError, Report, quoted

MB = 1_000_000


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


def decode(data: bytes) -> str:
    # Loaded here, as a job of built-in layouts has nothing to decode.
    from charset_normalizer import from_bytes

    # A short list of odd names must not count as too garbled, hence the threshold.
    match = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1).best()
    if match is None or "\0" in str(match):
        raise BadValueError("the file is not plain text", "save it as text in UTF-8")
    return str(match)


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
