"""This module changes several files in a folder, whole or not at all, even if the process is killed.

Before a file is replaced, it is copied to an undo folder. Removing that folder is what makes the change final.
"""

import errno
import json
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from printgen.messages.message import _
from printgen.messages.problems import PrintgenError, error
from printgen.model.windows import patiently

_UNDO, _NAMES, _UNFINISHED = ".undo", ".names.json", ".unfinished"
_SHARING_VIOLATION = 32  # Windows' number for a file that another program holds


@contextmanager
def explaining_failures() -> Iterator[None]:
    """Turn a failure of the disk into an error that a person can act on."""
    try:
        yield
    except OSError as failure:
        raise _explained(failure) from failure


def write(path: Path, data: bytes) -> None:
    """Put a whole file in place."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f"{_UNFINISHED}-{os.urandom(6).hex()}")
    try:
        with temporary.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        patiently(partial(temporary.replace, path))
    finally:
        temporary.unlink(missing_ok=True)


def remove(path: Path) -> None:
    """Remove a file, if it is there."""
    patiently(partial(path.unlink, missing_ok=True))


def rename(folder: Path, target: Path) -> Path:
    """Rename a folder, and return its new path. Windows refuses while any file in it is open."""
    patiently(partial(folder.rename, target))
    return target


@contextmanager
def undoable(folder: Path, names: Iterable[str]) -> Iterator[None]:
    """Put these files back as they were if the block fails. If it is killed, `undo_unfinished` does."""
    undo_folder = folder / _UNDO
    undo_unfinished(folder)
    existed = {name: (folder / name).is_file() for name in names}
    try:
        for name in filter(existed.get, existed):
            write(undo_folder / name, (folder / name).read_bytes())
        write(undo_folder / _NAMES, json.dumps(existed).encode())
        yield
        remove(undo_folder / _NAMES)
    finally:
        undo_unfinished(folder)


def undo_unfinished(folder: Path) -> None:
    """Put back the files of a change that did not finish."""
    undo_folder = folder / _UNDO
    if (undo_folder / _NAMES).is_file():
        for name, existed in json.loads((undo_folder / _NAMES).read_bytes()).items():
            path, earlier = folder / name, undo_folder / name
            if not path.resolve().is_relative_to(folder.resolve()):
                continue
            if not existed:
                if path.is_file():
                    remove(path)
            # A file that is held open was never replaced, and cannot be now.
            elif earlier.is_file() and not (path.is_file() and path.read_bytes() == earlier.read_bytes()):
                patiently(partial(earlier.replace, path))
    shutil.rmtree(undo_folder, ignore_errors=True)


def _explained(failure: OSError) -> PrintgenError:
    name = Path(failure.filename2 or failure.filename or "").name
    if failure.errno == errno.ENOSPC:
        return error(_("the disk is full, so this was not saved"), hint=_("free some space, and try again"))
    is_held = getattr(failure, "winerror", None) == _SHARING_VIOLATION
    if is_held or (failure.filename2 and isinstance(failure, PermissionError)):
        return error(
            _("{file} is open in another program, so this was not saved", file=name),
            hint=_("close it there, and try again"),
        )
    return error(
        _("printgen cannot write in its folder, so this was not saved"),
        hint=_("start printgen in a folder of your own, such as Documents"),
    )
