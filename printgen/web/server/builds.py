"""A build runs in its own thread, so that the page can show its progress and stop it."""

import logging
import math
import secrets
import threading
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import TypeVar

from printgen.job.build import make
from printgen.job.job import Job
from printgen.job.results import Result
from printgen.messages.message import Message, _
from printgen.messages.problems import PrintgenError, Problem, Report
from printgen.web.views.problems import ProblemPresenter

T = TypeVar("T")
_MAX_KEPT = 8
MAX_SILENCE = 15.0  # seconds; a page that has not asked about its build for so long has gone without a word


class StoppedError(Exception):
    """The page has stopped the build."""


@dataclass
class BuildProgress:
    """This records how far a build or a proof has come, and stops it once `is_stopped` is set."""

    stage: str = ""
    done: int = 0
    total: int = 0
    is_stopped: bool = False
    deadline: float = math.inf  # it also stops at this time, on the monotonic clock

    def __call__(self, items: Iterable[T], total: int, label: str) -> Iterator[T]:
        self.stage, self.total = label, total
        for self.done, item in enumerate(items):
            if self.is_stopped or time.monotonic() > self.deadline:
                raise StoppedError
            yield item


@dataclass
class Build:
    """A build has a job, what the page says about its files, and in the end its results or problems."""

    job: Job
    presenter: ProblemPresenter
    title: str  # with which the files' names begin
    part: str  # what a reprint is of
    reminders: list[Message]
    command: str
    progress: BuildProgress = field(default_factory=BuildProgress)
    results: list[Result] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    ended: threading.Event = field(default_factory=threading.Event)

    def wait(self, seconds: float) -> bool:
        """Return whether the build ends within that time. It goes on only as long as someone waits for it."""
        self.progress.deadline = time.monotonic() + MAX_SILENCE
        return self.ended.wait(seconds)

    def run(self) -> None:
        report = Report()
        try:
            self.results = make(self.job, report, self.progress)
            self.problems = list(report.problems)
        except PrintgenError as failure:
            self.problems = report.problems_with(failure)
        except MemoryError:
            hint = _("close other programs, or print fewer at a time")
            self.problems = [Problem(_("there is not enough memory for so much"), hint=hint)]
        except StoppedError:
            self.problems = [Problem(_("the work was stopped"), hint=_("try again, and keep this page open"))]
        except Exception:
            logging.getLogger(__name__).exception("The build failed")
            hint = _("try again with other choices; the window in which printgen runs has the details")
            self.problems = [Problem(_("no PDF was made, because of a fault in printgen"), hint=hint)]
        finally:
            self.ended.set()


class RecentItems(dict[str, T]):
    """This dict keeps only its last few items, as each may hold whole PDFs."""

    def __init__(self) -> None:
        self._lock = threading.Lock()

    def put(self, token: str, value: T) -> T | None:
        """Store a value, and return the one that it replaces."""
        with self._lock:
            earlier = self.pop(token, None)
            self[token] = value
            if len(self) > _MAX_KEPT:
                del self[next(iter(self))]
        return earlier


def start_build(build: Build, builds: RecentItems[Build]) -> str:
    """Start the build, and return the token by which the page asks about it."""
    token = secrets.token_hex(8)
    builds.put(token, build)
    build.progress.deadline = time.monotonic() + MAX_SILENCE
    threading.Thread(target=build.run, daemon=True).start()
    return token
