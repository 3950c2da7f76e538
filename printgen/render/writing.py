"""Files are written beside their targets and then renamed, so that an earlier file stays whole."""

import contextlib
import errno
import os
import sys
from collections.abc import Iterable
from contextvars import ContextVar
from pathlib import Path

from printgen.messages.message import English
from printgen.messages.problems import PrintgenError, Problem, error, span

# A command that is stopped reads this, to say whether the earlier files are still there.
has_replaced_files = ContextVar("has_replaced_files", default=False)


def write_all(files: Iterable[tuple[Path, bytes]], inputs: Iterable[Path] = ()) -> list[Path]:
    """Write the files, and return their paths.

    No target is touched until all are on the disk, and none may be an input.
    """
    input_identities = {_identity(path) for path in inputs} - {None}
    temporaries: dict[Path, Path] = {}
    target = Path()
    try:
        for target, data in files:
            target.parent.mkdir(parents=True, exist_ok=True)
            if target.exists() and not target.is_file():
                raise error(
                    English(f"cannot write {target}: it is not a file"), hint=English("choose another name with -o")
                )
            if _identity(target) in input_identities:
                raise error(
                    English(f"cannot write {target}: the job reads that file"),
                    hint=English("choose another place with -o"),
                )
            temporaries[target] = target.with_name(f".printgen-{os.urandom(6).hex()}.tmp")
            with temporaries[target].open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
        _put_in_place(temporaries)
    except OSError as failure:
        raise explain(failure, target) from failure
    finally:
        for temporary in temporaries.values():
            with contextlib.suppress(OSError):
                temporary.unlink()
    return list(temporaries)


def _put_in_place(temporaries: dict[Path, Path]) -> None:
    """Rename each temporary file to its target. Ctrl-C waits until all are, so that a set is never half new."""
    interruption = None
    while True:
        try:
            _rename_remaining(temporaries)
            break
        except KeyboardInterrupt as stop:
            interruption = stop
    if interruption:
        raise interruption


def _rename_remaining(temporaries: dict[Path, Path]) -> None:
    for index, (target, temporary) in enumerate(temporaries.items()):
        has_replaced_files.set(True)
        try:
            if temporary.exists():
                temporary.replace(target)
        except OSError as failure:
            problems = list(explain(failure, target, renaming=True).problems)
            if written := list(temporaries)[:index]:
                problems.append(Problem(English(f"written before that: {span(written)}"), level="note"))
            raise PrintgenError(*problems) from failure


def remove_all(paths: Iterable[Path], inputs: Iterable[Path]) -> list[Path]:
    """Remove the files that are not inputs, and return those that could be removed."""
    input_identities, removed = {_identity(path) for path in inputs}, []
    for path in paths:
        if _identity(path) not in input_identities:
            with contextlib.suppress(OSError):
                path.unlink()
                removed.append(path)
    return removed


def _identity(path: Path) -> tuple[int, int] | None:
    """Return a value that is the same for every path to one file, or None if there is no such file."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return (status.st_dev, status.st_ino)


def write_to_standard_output(data: bytes) -> None:
    if sys.stdout is None:
        raise error(English("cannot write to standard output: it is closed"), hint=English("name a file with -o"))
    try:
        unwritten = memoryview(data)
        while unwritten:  # an unbuffered stream may take only some of it
            unwritten = unwritten[sys.stdout.buffer.write(unwritten) :]
        sys.stdout.buffer.flush()
    except OSError as failure:
        raise abandon_standard_output(failure) from failure


def abandon_standard_output(failure: OSError) -> PrintgenError:
    """Close standard output, and return the error to raise.

    Left open, it would fail again at exit, with a traceback.
    """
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
        if not target.stat().st_size:  # it still only holds the name
            target.unlink()
        raise


def explain(failure: OSError, target: Path | str, renaming: bool = False) -> PrintgenError:
    """Return the error that tells a person why a file could not be written, and what to do."""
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
