"""This module turns an occasion into the outputs of its job file."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from printgen.job.description import JobDescription, describe_layout
from printgen.messages.problems import PrintgenError, Report
from printgen.model.spans import normalise_name

if TYPE_CHECKING:
    from printgen.occasions.occasion import Item, Occasion

Keys = dict[str, Any]
_KEYS_OF_FILES = ("output", "format", "dpi")  # the way of printing decides an occasion's files


def outputs_of(occasion: "Occasion", folder: Path) -> list[Keys]:
    """Return an output for each ticked item, in order. The user's own layouts are read from the folder."""
    ticked = [(item, _described(item.layout, folder)) for item in occasion.items if item.is_ticked]
    players = _players(occasion, [job for item, job in ticked if job and item.prints_players])
    return [_output(item, job, occasion, players) for item, job in ticked]


def _described(layout: str, folder: Path) -> JobDescription | None:
    """Return a layout's description, or None if it has a mistake, which the build will name."""
    path = folder / layout
    try:
        return describe_layout(str(path) if path.suffix or "/" in layout else layout, Report())
    except PrintgenError:
        return None


def _players(occasion: "Occasion", jobs: list[JobDescription]) -> Keys:
    """Return the keys that give an output the players. All get the same, so that they agree on the tables."""
    if occasion.plan:
        return {"data": occasion.plan}
    if not occasion.players:
        return {}
    usual = min((job.seats.usual for job in jobs if job.seats), default=4)
    return {"data": occasion.players, "group": occasion.group or usual}


def _output(item: "Item", job: JobDescription | None, occasion: "Occasion", players: Keys) -> Keys:
    keys: Keys = {"layout": item.layout, **occasion.options, "printer": occasion.printer}
    if job and "lang" in keys and not Path(keys["lang"]).suffix and keys["lang"] not in job.languages:
        keys["lang"] = job.languages[0]  # a layout in one language is printed in that one
    if occasion.black_only:
        keys["ink"] = "grey"
    if item.data:
        keys["data"] = item.data
    elif item.prints_players and players:
        keys |= players
        if job and not job.seats and not job.layouts[0].file.gather:
            keys["gather"] = "table"
    keys |= item.options
    if item.gather:
        keys["gather"] = item.gather
    if item.copies:
        keys["copies"] = item.copies
    if values := _values(item, job, occasion):
        keys["set"] = values
    return {key: value for key, value in keys.items() if key not in _KEYS_OF_FILES}


def _values(item: "Item", job: JobDescription | None, occasion: "Occasion") -> dict[str, str]:
    """Return those of the occasion's values that the layout takes, and the item's own, which win."""
    taken = job.parameters.names() if job else {}
    own = {taken.get(normalise_name(name)) for name in item.values}
    shared = {
        name: value
        for name, value in occasion.values.items()
        if normalise_name(name) in taken and taken[normalise_name(name)] not in own
    }
    return shared | dict(item.values)
