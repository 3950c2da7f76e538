"""The occasions of one folder. Each is known by a key, which stays when its folder is moved or renamed."""

import hashlib
import os
import re
import secrets
import shutil
import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime
from pathlib import Path
from typing import Any, NamedTuple

from printgen.job.job import Job
from printgen.job.request import read_job
from printgen.messages.message import _
from printgen.messages.problems import PrintgenError, Problem, Report, error
from printgen.model.files import file_stamps
from printgen.occasions import saving
from printgen.occasions.job_file import JOB_FILE, job_bytes, read_occasion, stated_key
from printgen.occasions.named_files import own_files
from printgen.occasions.names import check_path, safe_folder_name, unused_name
from printgen.occasions.occasion import Occasion
from printgen.occasions.starting import Start, originals, start_from

FOLDER = "occasions"  # in the folder where the page was started
_OPEN_IN_A_SPREADSHEET = ("~$*", ".~lock.*")


class UnknownOccasionError(LookupError):
    """No occasion has the key, as when it was deleted in another tab."""


class Opened(NamedTuple):
    folder: Path
    occasion: Occasion
    revision: str  # it changes with any of the occasion's files
    key: str = ""
    is_draft: bool = False

    @property
    def path(self) -> Path:
        return self.folder / JOB_FILE

    def job(self, report: Report, options: Mapping[str, object] = {}) -> Job:
        """Return the job that `printgen build` makes of the occasion's file with these options."""
        if not any(item.is_ticked for item in self.occasion.items):
            raise error(_("nothing is ticked"), hint=_("tick what you would like to print"))
        return read_job([str(self.path)], options, report)


class Listed(NamedTuple):
    key: str
    folder: Path
    changed: datetime
    occasion: Occasion | None  # None if the page cannot open it
    problem: Problem | None = None

    @property
    def name(self) -> str:
        """Return its name, with the number that tells its folder from a namesake's."""
        if not (self.occasion and self.occasion.name):
            return self.folder.name
        number = re.fullmatch(re.escape(safe_folder_name(self.occasion.name)) + r"( \(\d+\))", self.folder.name)
        return self.occasion.name + (number[1] if number else "")


class Occasions:
    """An occasion begins as a draft in a temporary folder, and is saved under `home` at its first change."""

    def __init__(self, home: Path, drafts: Path) -> None:
        self.home, self.folder, self._drafts = home, home / FOLDER, drafts
        self.lock = threading.RLock()  # hold it to read a file and change it as one step
        self._folders: dict[str, Path] = {}
        for folder in self._saved_folders():
            with suppress(OSError, ValueError):
                saving.undo_unfinished(folder)

    def start(self, names: Sequence[str], options: Mapping[str, Any] = {}, **fields: Any) -> str:
        """Begin a draft with these layouts or jobs, and return its key. A job's own options win over `options`."""
        with saving.explaining_failures():
            occasion, files = start_from(names, self.home)
        return self.add(Start(replace(occasion, options={**options, **occasion.options}, **fields), files))

    def add(self, start: Start, is_saved: bool = False) -> str:
        """Keep a new occasion with its files, and return its key."""
        key = secrets.token_hex(6)
        draft = self._drafts / key
        with self.lock, saving.explaining_failures():
            try:
                draft.mkdir(parents=True)
                _write(draft, key, start.occasion, start.files)
                self._folders[key] = self._saved(draft, start.occasion) if is_saved else draft
            finally:
                if key not in self._folders:
                    shutil.rmtree(draft, ignore_errors=True)
        return key

    def open(self, key: str) -> Opened:
        """Return the occasion as it is now. Raise UnknownOccasionError, or an error if its file was edited."""
        with self.lock:
            folder = self.folder_of(key)
            occasion = read_occasion(folder)
            with suppress(OSError, PrintgenError):  # the copies still serve
                self._follow_layouts(folder, key, occasion)
            return Opened(folder, occasion, _revision(folder), key, self._is_draft(folder))

    def change(self, key: str, edit: Callable[[Occasion], Occasion], files: Mapping[str, bytes | None] = {}) -> Opened:
        """Save an edit with these files, whole or not at all, and return the result. None removes a file."""
        with self.lock, saving.explaining_failures():
            before = self.open(key)
            occasion, folder = edit(before.occasion), before.folder
            if occasion == before.occasion and not files:
                return before
            if before.is_draft:
                trial = self._drafts / f"{key}-{secrets.token_hex(4)}"
                try:
                    _write(shutil.copytree(folder, trial, copy_function=_copy_file), key, occasion, files)
                    # The draft stays until the page stops, as a preview may be reading it.
                    self._folders[key] = self._saved(trial, occasion)
                finally:
                    shutil.rmtree(trial, ignore_errors=True)
            else:
                _write(folder, key, occasion, files)
                if occasion.name != before.occasion.name:
                    self._folders[key] = self._renamed(folder, occasion)
            return self.open(key)

    def listed(self) -> list[Listed]:
        """Return the saved occasions, with the one that was changed last first."""
        with self.lock:
            found = []
            for key, folder in self._scan().items():
                changed = datetime.fromtimestamp((folder / JOB_FILE).stat().st_mtime).astimezone()
                try:
                    found.append(Listed(key, folder, changed, read_occasion(folder)))
                except PrintgenError as failure:
                    found.append(Listed(key, folder, changed, None, failure.problems[0]))
        return sorted(found, key=lambda listed: listed.changed, reverse=True)

    def delete(self, key: str) -> None:
        """Remove an occasion. Its folder is hidden first, so that it never shows as half there."""
        with self.lock, saving.explaining_failures():
            folder = self.folder_of(key)
            try:
                hidden = saving.rename(folder, folder.with_name(f".deleted-{secrets.token_hex(4)}"))
            except PermissionError as failure:
                raise error(
                    _("the occasion is not deleted, as its folder is in use or protected"),
                    hint=_("close its files in other programs, and try again"),
                ) from failure
            del self._folders[key]
            if hidden.is_symlink():
                hidden.unlink()
            shutil.rmtree(hidden, ignore_errors=True)

    def folder_of(self, key: str) -> Path:
        with self.lock:
            if key not in self._folders or not (self._folders[key] / JOB_FILE).is_file():
                self._scan()
            if key not in self._folders:
                raise UnknownOccasionError(key)
            return self._folders[key]

    def _is_draft(self, folder: Path) -> bool:
        return folder.parent == self._drafts

    def _saved_folders(self) -> list[Path]:
        return sorted(path.parent for path in self.folder.glob(f"[!.]*/{JOB_FILE}") if path.is_file())

    def _scan(self) -> dict[str, Path]:
        """Find the saved occasions. A folder that was copied in a file manager gets a key of its own."""
        self._folders = {key: folder for key, folder in self._folders.items() if (folder / JOB_FILE).is_file()}
        known = set(self._folders.values())
        for folder in self._saved_folders():
            if folder not in known:
                key = stated_key(folder)
                if not key or key in self._folders:
                    key = hashlib.sha256(os.fsencode(folder.name) + key.encode()).hexdigest()[:12]
                self._folders[key] = folder
        return {key: folder for key, folder in self._folders.items() if not self._is_draft(folder)}

    def _free_folder(self, occasion: Occasion, own: Path | None = None) -> Path:
        name = safe_folder_name(occasion.name) or date.today().isoformat()
        return self.folder / unused_name(name, (path.name for path in self.folder.iterdir() if path != own))

    def _saved(self, draft: Path, occasion: Occasion) -> Path:
        """Move a draft among the saved. It may be on another disk, so it arrives under a hidden name."""
        self.folder.mkdir(exist_ok=True)
        arriving = self.folder / f".new-{secrets.token_hex(4)}"
        try:
            shutil.move(draft, arriving, copy_function=_copy_file)
            return saving.rename(arriving, self._free_folder(occasion))
        finally:
            shutil.rmtree(arriving, ignore_errors=True)

    def _renamed(self, folder: Path, occasion: Occasion) -> Path:
        """Name the folder after its occasion, unless another program is using it."""
        if not any(any(folder.glob(pattern)) for pattern in _OPEN_IN_A_SPREADSHEET):
            with suppress(OSError):
                return saving.rename(folder, self._free_folder(occasion, folder))
        return folder

    def _follow_layouts(self, folder: Path, key: str, occasion: Occasion) -> None:
        """Renew the copies of the person's layouts whose originals have been saved since."""
        newer = {}
        for item in occasion.items:
            for name, original in originals(item, self.home):
                copy = folder / name
                is_older = not copy.is_file() or copy.stat().st_mtime_ns <= _last_changed(original)
                if is_older and (not copy.is_file() or copy.read_bytes() != original.read_bytes()):
                    newer[name] = original.read_bytes()
        if newer:
            _write(folder, key, occasion, newer)


def _copy_file(source: str, target: str) -> None:
    """Copy a file with its times. shutil.copy2 would call a function of Windows that Wine lacks."""
    shutil.copyfile(source, target)
    shutil.copystat(source, target)


def _last_changed(path: Path) -> int:
    """Return when a file was saved or put in place. On Windows, st_ctime alone is when it was first made."""
    status = path.stat()
    return max(status.st_mtime_ns, status.st_ctime_ns)


def _revision(folder: Path) -> str:
    stamps = [(path.relative_to(folder), stamp) for path, stamp in file_stamps(own_files(folder)).items()]
    return hashlib.sha256((folder / JOB_FILE).read_bytes() + ascii(stamps).encode()).hexdigest()[:16]


def _write(folder: Path, key: str, occasion: Occasion, files: Mapping[str, bytes | None]) -> None:
    for name in files:
        check_path(name, reserved=JOB_FILE)
    if not files:
        saving.write(folder / JOB_FILE, job_bytes(occasion, key, folder))
        return
    with saving.undoable(folder, [*files, JOB_FILE]):
        # Removals come first: where letter case is ignored, a new Logo.svg is the logo.svg that it replaces.
        for name, data in sorted(files.items(), key=lambda file: file[1] is not None):
            if data is None:
                saving.remove(folder / name)
            else:
                saving.write(folder / name, data)
        saving.write(folder / JOB_FILE, job_bytes(occasion, key, folder))
