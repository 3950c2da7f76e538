"""This module rewrites an occasion's plan in place, and sees that nothing in it is overwritten unseen."""

import hashlib
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from printgen.messages.message import Message, _
from printgen.messages.problems import PrintgenError, Problem, Report, error
from printgen.model.files import file_stamps
from printgen.model.players import player_key
from printgen.occasions.occasion import Occasion
from printgen.occasions.store import Occasions, Opened
from printgen.tournament.files.plan_writing import plan_workbook
from printgen.tournament.kept_plan import KeptPlan
from printgen.tournament.plan import PlanRow
from printgen.tournament.results import results_missing_from, tables_in_words
from printgen.tournament.seat import plan_from_file

PLAN_NAME = "plan.xlsx"
EARLIER_PLANS = "earlier-plans"  # a folder in the occasion's


class PlanFile:
    """The file of an occasion's plan, as it was when this was made. The occasion may have no plan yet."""

    def __init__(self, opened: Opened) -> None:
        name = opened.occasion.plan
        self.path = opened.folder / name if name else None
        self._folder = opened.folder
        self._content = _content_of(self.path)
        self.version = digest(self._content)

    def read(self, report: Report) -> KeptPlan:
        if self.path is None:
            raise error(_("the occasion has no plan yet"))
        return plan_from_file(self.path, report)

    def readable_rows(self) -> list[PlanRow]:
        """Return the plan's rows, or none if it is missing or damaged."""
        try:
            return self.read(Report()).rows
        except PrintgenError:
            return []

    def remaining_players(self) -> tuple[str, ...]:
        """Return those who have a seat and still play, or nobody if none has left."""
        kept = self.read(Report())
        left = {player_key(entrant.name) for entrant in kept.players if entrant.has_left}
        seated = dict.fromkeys(name for row in kept.rows for name in row.names)
        return tuple(name for name in seated if player_key(name) not in left) if left else ()

    def lock(self) -> Problem | None:
        """Return the problem that a spreadsheet has the file open. Saving there would undo what is written here."""
        for mark in _lock_files(self.path) if self.path else ():
            if mark.exists():
                hint = _("save and close it there; if it is closed, delete the file {file} beside it", file=mark.name)
                return Problem(_("the plan is open in a spreadsheet, so it cannot be changed here"), None, hint)
        return None

    def write(self, occasions: Occasions, key: str, workbook: bytes, **changes: Any) -> None:
        """Put this workbook in the plan's place, with other changes to the occasion, unless it is in use or changed."""
        name = self.path.name if self.path and self.path.suffix.casefold() == ".xlsx" else PLAN_NAME
        self._change(occasions, key, {name: workbook}, plan=name, **changes)

    def put_aside(self, occasions: Occasions, key: str) -> None:
        """Leave the occasion without a plan."""
        removed = {self.path.relative_to(self._folder).as_posix(): None} if self.path else {}
        self._change(occasions, key, removed, plan="")

    def _change(self, occasions: Occasions, key: str, files: Mapping[str, bytes | None], **changes: Any) -> None:
        if problem := self.lock():
            raise PrintgenError(problem)

        def edit(occasion: Occasion) -> Occasion:
            if _content_of(self._folder / occasion.plan if occasion.plan else None) != self._content:
                raise changed_meanwhile()
            return replace(occasion, **changes)

        occasions.change(key, edit, {**self._copy_if_edited(), **files})

    def _copy_if_edited(self) -> dict[str, bytes]:
        """Return a copy of a file that a spreadsheet has saved, as its formulas and further sheets are not kept."""
        if self.path is None or not self._content:
            return {}
        try:
            if plan_workbook(self.read(Report())) == self._content:
                return {}
        except PrintgenError:
            pass  # a damaged file is worth a copy too
        return {f"{EARLIER_PLANS}/{self.version[:8]}{self.path.suffix}": self._content}


def changed_meanwhile() -> PrintgenError:
    return error(
        _("the plan was changed elsewhere, so nothing is done"), hint=_("look at it as it is now, and try again")
    )


def results_at_risk(opened: Opened, other_plan: Path) -> Problem | None:
    """Return why the plan in another file cannot just take the place of the occasion's, if there is a reason."""
    file = PlanFile(opened)
    if message := lost_results(file, plan_from_file(other_plan, Report())):
        hint = _("to use it all the same, choose it under “The plan as a spreadsheet” on the day's screen")
        return Problem(message, None, hint)
    return file.lock()


def lost_results(file: PlanFile, other: KeptPlan) -> Message | None:
    """Return a message that names the tables whose points would be lost if the other plan took the file's place."""
    if lost := results_missing_from(other.rows, file.readable_rows()):
        return _("the file lacks points that are typed here, or has others: {tables}", tables=tables_in_words(lost))
    return None


def stamp(opened: Opened) -> str:
    """Return a value that changes with the occasion, and when its plan is saved, opened or closed. It is cheap."""
    paths = [opened.folder / name for name in (opened.occasion.plan, opened.occasion.players) if name]
    marks = [mark for path in paths for mark in _lock_files(path)]
    return digest(repr((opened.revision, file_stamps([*paths, *marks]))).encode())


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def _lock_files(path: Path) -> tuple[Path, Path]:
    """Return the files by which Excel and LibreOffice mark this one as open."""
    return path.with_name(f"~${path.name}"), path.with_name(f".~lock.{path.name}#")


def _content_of(path: Path | None) -> bytes:
    try:
        return path.read_bytes() if path else b""
    except OSError:  # reading it as a plan tells why
        return b""
