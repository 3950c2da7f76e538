"""This module reads what a print button asks for, which is the whole occasion or a part of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from werkzeug.datastructures import MultiDict

from printgen.job.description import list_items
from printgen.job.job import Job, Output
from printgen.messages.message import Message, _

# The values by which a reprint is chosen, with their labels.
REPRINT_BY: Mapping[str, Message] = {"round": _("Round"), "table": _("Table"), "number": _("Number")}


@dataclass(frozen=True)
class Wanted:
    only: dict[str, list[str]] = field(default_factory=dict)  # as for --only
    whole: tuple[str, ...] = ()  # the layouts that `only` does not cut
    layouts: tuple[str, ...] = ()  # if there are any, no others are printed
    card_holders: tuple[str, ...] = ()  # if there are any, no others get a player's card

    @property
    def options(self) -> dict[str, object]:
        return {"only": self.only} if self.only else {}

    @property
    def has_command(self) -> bool:
        """Return whether `printgen build` can choose this part of a job."""
        return not (self.whole or self.layouts)

    def part_of(self, job: Job) -> Job:
        """Return the wanted outputs of a job that was read with `options`."""
        outputs = []
        for output in job.outputs:
            names = {Path(layout).stem for layout in output.layouts}
            if not self.layouts or names.intersection(self.layouts):
                outputs.append(self._uncut(output, names) if names.intersection(self.whole) else output)
        return Job(tuple(outputs))

    def _uncut(self, output: Output, layouts: set[str]) -> Output:
        is_for_some = self.card_holders and layouts == {"player-card"}
        return output.changed({"only": {"name": list(self.card_holders)} if is_for_some else None})


def read_wanted(sent: MultiDict[str, str]) -> Wanted:
    """Return what the fields ask for. Commas part the values, so "2, 4-6" is a number and a range."""
    typed = {name: sent.get(name, "") for name in REPRINT_BY}
    if sent.get("by"):
        typed[sent["by"]] = sent.get("values", "")
    only = {name: values for name, text in typed.items() if (values := list_items(text))}
    return Wanted(only, tuple(sent.getlist("whole")), tuple(sent.getlist("layout")))
