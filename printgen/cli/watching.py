"""This module rebuilds whenever a file that the last build read, or looked for, is saved."""

import time
from collections.abc import Callable

from printgen.cli import messages
from printgen.messages.problems import PrintgenError, Report
from printgen.model.files import Stamps, file_stamps

_PAUSE = 0.1  # seconds


def watch(rebuild: Callable[[Report], None]) -> None:
    """Rebuild after each save until Ctrl-C. The files are few and change between builds, so each is polled."""
    seen: Stamps = {}
    while True:
        report = Report()
        try:
            rebuild(report)
        except PrintgenError as failure:
            if not (report.files or seen):
                raise  # no save could mend it
            messages.show_failure(failure, report)
        # The stamps from before the build are kept, so that a save during it is not missed.
        seen = file_stamps(report.files) | seen
        messages.say("Watching for changes. Ctrl-C stops.")
        while (now := file_stamps(seen)) == seen:
            time.sleep(_PAUSE)
        while now != seen:  # an editor may save in several steps
            time.sleep(_PAUSE / 2)
            seen, now = now, file_stamps(seen)
