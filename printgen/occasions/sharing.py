"""A job file may repeat itself for each output. This module moves what its items agree on up to the occasion."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, get_args

from printgen.messages.problems import PrintgenError, Report
from printgen.occasions.occasion import Occasion, Printer
from printgen.occasions.outputs import outputs_of
from printgen.tables.spreadsheets import Spreadsheet
from printgen.tournament.kept_plan import KeptPlan
from printgen.tournament.seat import open_plan

OCCASIONS_OPTIONS = ("lang", "paper", "font", "together")


def said_once(occasion: Occasion, folder: Path) -> Occasion:
    """Return an occasion that prints the same. Each move is tried, and kept only if no output changes."""
    outputs = _outputs(occasion, folder)
    occasion = _with_shared_printer(occasion)
    for name in OCCASIONS_OPTIONS:
        if _outputs(tried := _with_shared_option(occasion, name), folder) == outputs:
            occasion = tried
    for name in dict.fromkeys(name for item in occasion.items for name in item.values):
        is_repeated = sum(name in item.values for item in occasion.items) > 1 or len(occasion.items) == 1
        if is_repeated and _outputs(tried := _with_shared_value(occasion, name), folder) == outputs:
            occasion = tried
    if _outputs(tried := _with_shared_players(occasion, folder), folder) == outputs:
        occasion = tried
    return occasion


def plan_in(path: Path) -> KeptPlan | None:
    """Return the seating plan in a file, or None if it holds something else."""
    try:
        return open_plan(Spreadsheet(path, "en"), Report())
    except PrintgenError:
        return None


def _outputs(occasion: Occasion, folder: Path) -> list[dict[str, Any]]:
    """Return the outputs with their numbers as text, as they are when read from a job file."""
    outputs = outputs_of(occasion, folder)
    return [{key: str(value) if isinstance(value, int) else value for key, value in keys.items()} for keys in outputs]


def _with_shared_printer(occasion: Occasion) -> Occasion:
    printer = occasion.items[0].options.get("printer", "")
    if printer not in get_args(Printer) or any(item.options.get("printer") != printer for item in occasion.items):
        return occasion
    items = tuple(replace(item, options=_without(item.options, "printer")) for item in occasion.items)
    return replace(occasion, printer=printer, items=items)


def _with_shared_option(occasion: Occasion, name: str) -> Occasion:
    value = occasion.items[0].options.get(name)
    if value is None:
        return occasion
    items = [
        replace(item, options=_without(item.options, name)) if item.options.get(name) == value else item
        for item in occasion.items
    ]
    return replace(occasion, options={**occasion.options, name: value}, items=tuple(items))


def _with_shared_value(occasion: Occasion, name: str) -> Occasion:
    value = next(item.values[name] for item in occasion.items if name in item.values)
    items = tuple(replace(item, values=_without(item.values, name)) for item in occasion.items)
    return replace(occasion, values={**occasion.values, name: value}, items=items)


def _with_shared_players(occasion: Occasion, folder: Path) -> Occasion:
    """Return the occasion with the first list or plan that an item reads as its own."""
    first = next((item for item in occasion.items if item.data and isinstance(item.data, str)), None)
    if first is None:
        return occasion
    name = str(first.data)
    items = [
        replace(item, data="", options=_without(item.options, "group"))
        if item.data == name
        else replace(item, prints_players=False)
        for item in occasion.items
    ]
    if plan_in(folder / name):
        return replace(occasion, plan=name, is_tournament=True, items=tuple(items))
    group = first.options.get("group", "")
    return replace(occasion, players=name, group=int(group) if group.isdecimal() else None, items=tuple(items))


def _without(mapping: Mapping[str, Any], name: str) -> dict[str, Any]:
    return {key: value for key, value in mapping.items() if key != name}
