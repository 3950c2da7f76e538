"""This module makes a new occasion from an earlier one. The two never share a file."""

import csv
import io
from dataclasses import replace
from pathlib import Path

from printgen.messages.problems import BadValueError, PrintgenError, Report
from printgen.occasions.job_file import JOB_FILE, EditedError, read_occasion
from printgen.occasions.named_files import own_files
from printgen.occasions.names import is_safe_path
from printgen.occasions.saving import explaining_failures
from printgen.occasions.sharing import plan_in
from printgen.occasions.starting import Start, from_job
from printgen.occasions.store import Opened
from printgen.tables.spreadsheets import Spreadsheet
from printgen.tournament.entrants import headings_of
from printgen.tournament.files.player_list import read_players
from printgen.tournament.kept_plan import KeptPlan

_EARLIER_PLANS = "earlier-plans/"


def from_folder(job: Path) -> Start:
    """Return all that is in a job file's folder. A file that the page did not write is read by its outputs."""
    files = _files(job.parent)
    files.pop(job.name, None)
    try:
        return Start(read_occasion(job.parent) if job.name == JOB_FILE else from_job(job).occasion, files)
    except EditedError:
        return Start(from_job(job).occasion, files)


def for_next_time(opened: Opened) -> Start:
    """Return the occasion with its players and settings, but without its date, its plan and its results."""
    occasion, files = opened.occasion, _files(opened.folder)
    spreadsheets = [occasion.plan, *(item.data for item in occasion.items if isinstance(item.data, str))]
    plans = {name: plan for name in spreadsheets if name and (plan := plan_in(opened.folder / name))}
    left_out = {occasion.plan, *plans}
    files = {name: data for name, data in files.items() if not (name in left_out or name.startswith(_EARLIER_PLANS))}
    players = occasion.players
    plan = next(iter(plans.values()), None)
    if plan and not {entrant.name for entrant in plan.players} <= _listed_names(opened):
        files.pop(players, None)
        players = f"{Path(players or 'players').stem}.csv"
        files[players] = _as_list(plan)
    items = []
    for item in occasion.items:
        data = "" if isinstance(item.data, str) and item.data in plans else item.data
        items.append(replace(item, data=data, values={key: item.values[key] for key in item.values if key != "date"}))
    values = {name: value for name, value in occasion.values.items() if name != "date"}
    is_tournament = occasion.is_tournament or bool(plans)
    return Start(
        replace(occasion, values=values, players=players, plan="", is_tournament=is_tournament, items=tuple(items)),
        files,
    )


def _files(folder: Path) -> dict[str, bytes]:
    names = (path.relative_to(folder).as_posix() for path in own_files(folder))
    with explaining_failures():
        return {name: (folder / name).read_bytes() for name in names if name != JOB_FILE and is_safe_path(name)}


def _listed_names(opened: Opened) -> set[str]:
    source = Spreadsheet(opened.folder / opened.occasion.players, "en")
    try:
        return {entrant.name for entrant in read_players(source.name, source.open(Report()), None, (), (), Report())}
    except (BadValueError, PrintgenError):
        return set()


def _as_list(plan: KeptPlan) -> bytes:
    """Return all of a plan's players as a list, with their clubs, and with those who joined on the day."""
    headings, text = headings_of(plan.players), io.StringIO()
    rows = [[entrant.name, *(entrant.cells.get(heading, "") for heading in headings)] for entrant in plan.players]
    csv.writer(text, delimiter=";", quoting=csv.QUOTE_ALL).writerows([["Name", *headings], *rows])
    return text.getvalue().encode("utf-8-sig")
