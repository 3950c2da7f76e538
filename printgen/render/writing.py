"""Files are written beside their targets and then renamed, so that an earlier file stays whole."""

import contextlib
import errno
import os
import sys
from collections.abc import Iterable
from pathlib import Path

from printgen.messages.message import English
from printgen.messages.problems import PrintgenError, error


def write_all(files: Iterable[tuple[Path, bytes]], inputs: Iterable[Path] = ()) -> list[Path]:
    """No target is touched until all are on the disk, and none may be one of the inputs."""
    read = {_identity(path) for path in inputs} - {None}
    waiting: dict[Path, Path] = {}
    target, renaming = Path(), False
    try:
        for target, data in files:
            target.parent.mkdir(parents=True, exist_ok=True)
            if target.exists() and not target.is_file():
                raise error(
                    English(f"cannot write {target}: it is not a file"), hint=English("choose another name with -o")
                )
            if _identity(target) in read:
                raise error(
                    English(f"cannot write {target}: the job reads that file"),
                    hint=English("choose another place with -o"),
                )
            waiting[target] = target.with_name(f".printgen-{os.urandom(6).hex()}.tmp")
            with waiting[target].open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
        renaming = True
        for target, temporary in waiting.items():
            temporary.replace(target)
    except OSError as failure:
        raise explain(failure, target, renaming) from failure
    finally:
        for temporary in waiting.values():
            with contextlib.suppress(OSError):
                temporary.unlink()
    return list(waiting)


def remove_all(paths: Iterable[Path], inputs: Iterable[Path]) -> list[Path]:
    """Gives those that could be removed. An input never is."""
    read, removed = {_identity(path) for path in inputs}, []
    for path in paths:
        if _identity(path) not in read:
            with contextlib.suppress(OSError):
                path.unlink()
                removed.append(path)
    return removed


def _identity(path: Path) -> tuple[int, int] | None:
    """The same for every way to name a file."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return (status.st_dev, status.st_ino)


def write_to_standard_output(data: bytes) -> None:
    if sys.stdout is None:
        raise error(English("cannot write to standard output: it is closed"), hint=English("name a file with -o"))
    try:
        rest = memoryview(data)
        while rest:  # an unbuffered stream may take only some of it
            rest = rest[sys.stdout.buffer.write(rest) :]
        sys.stdout.buffer.flush()
    except OSError as failure:
        raise abandon_standard_output(failure) from failure


def abandon_standard_output(failure: OSError) -> PrintgenError:
    """What is still waiting to be written would fail again when the program ends, with a traceback."""
    with contextlib.suppress(OSError):
        sys.stdout.close()
    return explain(failure, "to standard output")


def write_new(target: Path, data: bytes) -> None:
    """Write a file only if there is none of that name."""
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        target.touch(exist_ok=False)
    except OSError as failure:
        if os.path.lexists(target):
            raise error(
                English(f"{target} is there already, and is left as it is"), hint=English("choose another name")
            ) from failure
        raise explain(failure, target) from failure
    try:
        write_all([(target, data)])
    except BaseException:
        target.unlink()
        raise


def explain(failure: OSError, target: Path | str, renaming: bool = False) -> PrintgenError:
    if renaming and failure.errno in (errno.EACCES, errno.EPERM, errno.EBUSY):
        return error(
            English(f"cannot replace {target}: a PDF viewer or another program seems to hold it open"),
            hint=English("close it there and build again, or choose another name with -o"),
        )
    if failure.errno == errno.ENOSPC:
        return error(
            English(f"cannot write {target}: the disk is full"),
            hint=English("free some space; earlier files are untouched"),
        )
    reason = "a file is in the way of its folder" if isinstance(failure, FileExistsError) else failure.strerror
    return error(English(f"cannot write {target}: {reason}"), hint=English("choose another place with -o"))
