"""This module turns an occasion into the outputs of its job file."""

from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from printgen.job import catalogue
from printgen.job.description import JobDescription, describe_layout
from printgen.job.inputs.list_files import read_list
from printgen.job.job import read_output
from printgen.job.options import OPTIONS
from printgen.messages.problems import PrintgenError, Report
from printgen.model.spans import normalise_name
from printgen.occasions.occasion import Item, Occasion

Keys = dict[str, Any]
_OPTIONS_OF_FILES = ("output", "format", "dpi")  # the way of printing decides an occasion's files
_USUAL_GROUP = 4  # where no layout says how many play at a table


class _Seating(NamedTuple):
    """This says how a list of players is seated. A plan has its own tables, and needs none."""

    group: int | None = None
    players: int = 0


def outputs_of(occasion: Occasion, folder: Path) -> list[Keys]:
    """Return an output for each ticked item, in order. The list and the user's layouts are read from the folder."""
    ticked = [(item, described(item.layout, folder)) for item in occasion.items if item.is_ticked]
    seating = _seating(occasion, folder) if occasion.players and not occasion.plan else _Seating()
    return [_output(item, job, occasion, seating) for item, job in ticked]


def _seating(occasion: Occasion, folder: Path) -> _Seating:
    """Unless the person says otherwise, a few players share a table, and more get tables of the usual size.

    The first item with seats decides, ticked or not, so that a tick never seats anyone anew.
    """
    jobs = (described(item.layout, folder) for item in occasion.items if item.prints_players and not item.data)
    for job in jobs:
        if job and (seats := job.seats):
            players = 0
            with suppress(PrintgenError):  # the build tells what is wrong with the list
                players = len(read_list(folder / occasion.players, "en", job.parameters, True, False).rows)
            return _Seating(occasion.group or (seats.most if 0 < players <= seats.most else seats.usual), players)
    return _Seating(occasion.group or _USUAL_GROUP)


def described(layout: str, folder: Path) -> JobDescription | None:
    """Return a layout's description, or None if it has a mistake, which the build will name."""
    path = folder / layout
    try:
        return describe_layout(str(path) if path.suffix or "/" in layout else layout, Report())
    except PrintgenError:
        return None


def _output(item: Item, job: JobDescription | None, occasion: Occasion, seating: _Seating) -> Keys:
    options = _shared_options(item, job, occasion)
    if item.data:
        options["data"] = item.data
    elif item.prints_players and job:
        options |= _players(item, job, occasion, seating)
    options = with_its_fold(options | dict(item.options))
    options |= {"gather": item.gather or options.get("gather"), "copies": item.copies}
    options["set"] = options.get("set", {}) | _values(item, job, occasion)
    given = {name: value for name, value in options.items() if value and name not in _OPTIONS_OF_FILES}
    return {"layout": item.layout} | {OPTIONS[name].key if name in OPTIONS else name: given[name] for name in given}


def with_its_fold(options: Keys) -> Keys:
    """Return the options with the fold that one booklet needs, as the page asks for both with one switch."""
    if "together" in options and read_output([], {"fold": "booklet", "together": options["together"]}).press.together:
        return {"fold": "booklet"} | options
    return options


def _shared_options(item: Item, job: JobDescription | None, occasion: Occasion) -> Keys:
    """Return the occasion's options, without those that the item's own poster or fold rules out."""
    options = {"printer": occasion.printer, **occasion.options}
    for name in occasion.options:
        for clash in OPTIONS[name].clashes:
            if name != "paper" and (own := item.options.get(clash.other)) and clash.when_other(own):
                options.pop(name, None)
    language = options.get("lang")
    if job and language and not OPTIONS["lang"].names_a_file(language) and language not in job.languages:
        options["lang"] = job.languages[0]  # a layout in one language is printed in that one
    if occasion.black_only:
        options["ink"] = "grey"
    return options


def _players(item: Item, job: JobDescription, occasion: Occasion, seating: _Seating) -> Keys:
    """Return what gives a layout a copy for each table or each player, if it has a use for either."""
    layout = job.layouts[0]
    tables = {"data": occasion.plan or occasion.players, "group": seating.group}
    if not tables["data"]:
        return {}
    if job.seats and job.seats.counted_by and 0 < seating.players < job.seats.least:
        return tables | {"set": {job.seats.counted_by: str(job.seats.least)}}  # the other seats get lines to write on
    if job.seats or item.gather:
        return tables
    if "name" in job.parameters:
        return {"data": occasion.players}
    if layout.file.game and not layout.file.gather and not catalogue.suits_any_game(layout.path):
        return tables | {"gather": "table"}  # a game's rules or cards, which each table needs
    return {}


def _values(item: Item, job: JobDescription | None, occasion: Occasion) -> dict[str, str]:
    """Return those of the occasion's values that the layout takes, and the item's own, which win."""
    taken = job.parameters.names() if job else {}
    own = {taken.get(normalise_name(name)) for name in item.values}
    shared = {
        name: value
        for name, value in occasion.values.items()
        if normalise_name(name) in taken and taken[normalise_name(name)] not in own
    }
    return shared | dict(item.values)
