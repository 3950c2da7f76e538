"""Builds that run beside the page, which can watch them and stop them."""

import secrets
import threading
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


class StoppedError(Exception):
    pass


@dataclass
class BuildProgress:
    """The progress of a build or a proof, and the way to stop it."""

    stage: str = ""
    done: int = 0
    total: int = 0
    is_stopped: bool = False

    def __call__(self, items: Iterable[T], total: int, label: str) -> Iterator[T]:
        self.stage, self.total = label, total
        for self.done, item in enumerate(items):
            if self.is_stopped:
                raise StoppedError
            yield item


@dataclass
class Build:
    job: Job
    remarker: ProblemPresenter
    reminders: list[Message]
    watch: BuildProgress = field(default_factory=BuildProgress)
    results: list[Result] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    ended: threading.Event = field(default_factory=threading.Event)

    def run(self) -> None:
        report = Report()
        try:
            self.results = make(self.job, report, self.watch)
            self.problems = list(report.problems)
        except PrintgenError as failure:
            self.problems = report.problems_with(failure)
        except MemoryError:
            hint = _("close other programs, or print fewer at a time")
            self.problems = [Problem(_("there is not enough memory for so much"), hint=hint)]
        except StoppedError:
            pass
        finally:
            self.ended.set()


class Latest(dict[str, T]):
    """Keeps the last few, as each may hold whole PDFs."""

    def __init__(self) -> None:
        self._lock = threading.Lock()

    def put(self, token: str, value: T) -> T | None:
        """What it takes the place of."""
        with self._lock:
            earlier = self.pop(token, None)
            self[token] = value
            if len(self) > _MAX_KEPT:
                del self[next(iter(self))]
        return earlier


def start_build(build: Build, builds: Latest[Build]) -> str:
    token = secrets.token_hex(8)
    builds.put(token, build)
    threading.Thread(target=build.run, daemon=True).start()
    return token
