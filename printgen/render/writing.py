"""Files are written beside their targets and then renamed, so that an earlier file stays whole."""

import contextlib
import errno
import os
import sys
from collections.abc import Iterable
from contextvars import ContextVar
from functools import partial
from pathlib import Path

from printgen.messages.message import English
from printgen.messages.problems import PrintgenError, Problem, error, span
from printgen.model import windows
from printgen.model.files import file_identity

# A command that is stopped reads this, to say whether the earlier files are still there.
has_replaced_files = ContextVar("has_replaced_files", default=False)


def write_all(files: Iterable[tuple[Path, bytes]], inputs: Iterable[Path] = ()) -> list[Path]:
    """Write the files, and return their paths.

    No target is touched until all are on the disk, and none may be an input.
    """
    input_identities = {file_identity(path) for path in inputs} - {None}
    temporaries: dict[Path, Path] = {}
    target = Path()
    try:
        for target, data in files:
            check_name(target)
            target.parent.mkdir(parents=True, exist_ok=True)
            if target.exists() and not target.is_file():
                raise error(
                    English(f"cannot write {target}: it is not a file"), hint=English("choose another name with -o")
                )
            if file_identity(target) in input_identities:
                raise error(
                    English(f"cannot write {target}: the job reads that file"),
                    hint=English("choose another place with -o"),
                )
            temporaries[target] = target.with_name(f".printgen-{os.urandom(6).hex()}.tmp")
            with temporaries[target].open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
        for target in temporaries:
            check_replaceable(target)  # all of them first, so that a set is not left half new
        _put_in_place(temporaries)
    except OSError as failure:
        raise explain(failure, target) from failure
    finally:
        for temporary in temporaries.values():
            with contextlib.suppress(OSError):
                temporary.unlink()
    return list(temporaries)


def check_name(target: Path) -> None:
    """Raise an error if this is Windows, and the file or one of its folders has a name that it refuses."""
    if not windows.IS_WINDOWS:
        return
    for name in target.parts[1:] if target.anchor else target.parts:
        if fault := windows.name_fault(name):
            # The Command Prompt passes on "My folder\" with the last quote mark as a part of the name.
            hint = "leave out the \\ before the closing quote mark" if '"' in name else "choose another name"
            raise error(English(f"cannot write {target}: {fault}"), hint=English(hint))


def check_replaceable(target: Path) -> None:
    """Raise an error if Windows would refuse to write the file, or to replace the one that is there."""
    check_name(target)
    if not (windows.IS_WINDOWS and target.is_file()):
        return
    if not os.access(target, os.W_OK):
        hint = English("untick Read-only in its Properties, or choose another name with -o")
        raise error(English(f"cannot replace {target}: it is read-only"), hint=hint)
    try:
        windows.patiently(partial(target.rename, target))  # this changes nothing, and fails if the file is held open
    except OSError as failure:
        raise explain(failure, target, renaming=True) from failure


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
                windows.patiently(partial(temporary.replace, target))
        except OSError as failure:
            problems = list(explain(failure, target, renaming=True).problems)
            if written := list(temporaries)[:index]:
                problems.append(Problem(English(f"written before that: {span(written)}"), level="note"))
            raise PrintgenError(*problems) from failure


def remove_all(paths: Iterable[Path], inputs: Iterable[Path]) -> list[Path]:
    """Remove the files that are not inputs, and return those that could be removed."""
    input_identities, removed = {file_identity(path) for path in inputs}, []
    for path in paths:
        if file_identity(path) not in input_identities:
            with contextlib.suppress(OSError):
                path.unlink()
                removed.append(path)
    return removed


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
    if windows.IS_WINDOWS and failure.errno == errno.EINVAL:  # its way to say that the reader has gone
        failure = OSError(errno.EPIPE, os.strerror(errno.EPIPE))
    return explain(failure, "to standard output")


def write_new(target: Path, data: bytes) -> None:
    """Write a file only if there is none of that name."""
    check_name(target)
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
        likeliest = "Excel" if str(target).casefold().endswith(".xlsx") else "a PDF viewer"
        return error(
            English(f"cannot replace {target}: {likeliest} or another program seems to hold it open"),
            hint=English("close it there and try again, or choose another name with -o"),
        )
    if failure.errno == errno.ENOSPC:
        return error(
            English(f"cannot write {target}: the disk is full"),
            hint=English("free some space; earlier files are untouched"),
        )
    if windows.IS_WINDOWS and failure.errno == errno.ENOENT and _is_too_long(failure.filename):
        return error(
            English(f"cannot write {target}: the path is longer than Windows allows"),
            hint=English("choose a shorter name, or a folder that lies less deep"),
        )
    reason = "a file is in the way of its folder" if isinstance(failure, FileExistsError) else failure.strerror
    return error(English(f"cannot write {target}: {reason}"), hint=English("choose another place with -o"))


def _is_too_long(name: str | None) -> bool:
    return name is not None and len(str(Path(name).absolute())) > windows.MAX_PATH_LENGTH
